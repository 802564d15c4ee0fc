mod archives;
mod layouts;
mod rosters;

use std::io::{Cursor, Write};
use std::sync::Arc;

use itertools::Itertools;
use zip::write::SimpleFileOptions;

use super::{Content, Delivery, Inbox, Item};
use crate::problem::Result;

/// A name that ends in a slash is a folder.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    // Written as a stream, like a course site's, so each file's sizes follow its data.
    let mut writer = zip::ZipWriter::new_stream(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner().into_inner()
}

fn zip_of_names(names: &[&str]) -> Vec<u8> {
    zip(&names.iter().map(|name| (*name, &b""[..])).collect_vec())
}

fn file(name: &str, bytes: Vec<u8>) -> Item {
    Item::file(name, name, bytes.len() as u64, Content::Whole(Arc::new(bytes)))
}

fn inbox(zip: Vec<u8>) -> Result<Inbox> {
    Inbox::of(vec![file("class.zip", zip)])
}

/// A line for each delivery, with its files and then the causes of what could not be opened.
fn rows(inbox: &Inbox) -> Vec<String> {
    let row = |delivery: &Delivery| {
        let contents = delivery.open();
        let causes = contents.unread.iter().map(|unread| format!("({})", unread.problem));
        format!(
            "{}: {}",
            delivery.sender.label,
            contents.files.iter().map(|file| file.name.clone()).chain(causes).join(" ")
        )
    };
    inbox.deliveries.iter().map(row).collect()
}

/// For what the zip's writer refuses to write.
fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    for at in bytes.windows(from.len()).positions(|window| window == from).collect_vec() {
        bytes[at..at + to.len()].copy_from_slice(to);
    }
    bytes
}
