//! A class's files and its roster, for the page's classroom worker.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{each_from_js, to_js};
use crate::classroom::{Content, Inbox, Item, Roster, Sender, SentFile, Source, spreadsheet};
use crate::display::worded::Worded;
use crate::limits;
use crate::problem::{ClassNote, Limited, Result};

#[wasm_bindgen]
extern "C" {
    /// Without a file, it is an empty folder. Files that were brought together have the same `batch`.
    #[wasm_bindgen(typescript_type = "{ path: string; file: Blob | null; batch?: number }")]
    pub type Picked;
    #[wasm_bindgen(method, getter)]
    fn path(this: &Picked) -> String;
    #[wasm_bindgen(method, getter)]
    fn file(this: &Picked) -> Option<Blob>;

    #[wasm_bindgen(method, getter)]
    fn batch(this: &Picked) -> Option<u32>;

    type Blob;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Blob) -> f64;
    #[wasm_bindgen(method, js_name = slice)]
    fn part(this: &Blob, start: f64, end: f64) -> Blob;

    type FileReaderSync;
    #[wasm_bindgen(constructor)]
    fn new() -> FileReaderSync;
    #[wasm_bindgen(method, catch, js_name = readAsArrayBuffer)]
    fn read(this: &FileReaderSync, blob: &Blob) -> Result<JsValue, js_sys::Error>;
}

impl Source for Blob {
    fn slice(&self, start: u64, length: usize) -> io::Result<Vec<u8>> {
        let read = FileReaderSync::new().read(&self.part(start as f64, start as f64 + length as f64));
        Ok(Uint8Array::new(&read.map_err(|error| io::Error::other(String::from(error.name())))?).to_vec())
    }
}

thread_local! {
    static INBOX: RefCell<Rc<Inbox>> = RefCell::default();
}

/// The one that this worker opened last.
pub fn inbox() -> Rc<Inbox> {
    INBOX.with_borrow(Rc::clone)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InboxListing {
    senders: Vec<Sender>,
    /// That of each sender's delivery. The members of a group share one.
    paths: Vec<String>,
    notes: Vec<Worded<ClassNote>>,
    is_class: bool,
}

#[wasm_bindgen(js_name = openInbox)]
pub fn open_inbox(picked: Vec<Picked>) -> Result<Ts<InboxListing>> {
    if picked.len() > limits::CLASS_FILES {
        return Err(Limited::ClassFiles.exceeded().into());
    }
    let sent = |picked: &Picked| match picked.file() {
        Some(blob) => SentFile::new("", &picked.path(), blob.size() as u64, Content::Whole(Arc::new(blob))),
        None => SentFile::new("", &picked.path(), 0, Content::Folder),
    };
    let sorted = |batch: &[Picked]| Inbox::of(Item::at_top_of(batch.iter().filter_map(sent).collect()));
    let mut batches = picked.chunk_by(|a, b| a.batch() == b.batch());
    let first = sorted(batches.next().unwrap_or_default())?;
    let inbox = batches.try_fold(first, |inbox, later| sorted(later).map(|later| inbox.followed_by(later)))?;
    let (senders, paths) = inbox.deliveries.iter().map(|own| (own.sender.clone(), own.path.clone())).unzip();
    let listing = InboxListing { senders, paths, notes: inbox.notes.clone(), is_class: inbox.is_class };
    INBOX.set(Rc::new(inbox));
    Ok(to_js(&listing))
}

#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(bytes: &[u8]) -> Result<Ts<Roster>> {
    Ok(to_js(&Roster::read(bytes)?))
}

#[derive(Deserialize, Tsify)]
pub struct TextRow(Vec<String>);

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(rows: Vec<Ts<TextRow>>) -> Result<String> {
    Ok(spreadsheet::write(each_from_js(&rows)?.into_iter().map(|row| row.0.into_iter().map(Into::into).collect())))
}
