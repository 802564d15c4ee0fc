//! A class's files and its roster, on disk.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::course::with_forward_slashes;
use super::input;
use super::output::{self, Fallible};
use crate::classroom::{Content, Inbox, Item, Roster, Source, decode_names, is_litter};
use crate::limits;
use crate::problem::{ClassError, Limited};

/// It is opened for each slice, so that threads share nothing and a class holds no file open.
impl Source for PathBuf {
    fn slice(&self, start: u64, length: usize) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(self)?, vec![0; length]);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }
}

pub fn roster(path: &Path) -> Fallible<Roster> {
    let roster = input::read_with(path, Roster::read)?;
    roster.notes.iter().for_each(|note| output::note(format!("{}: {}", path.display(), note.english)));
    Ok(roster)
}

pub fn inbox(paths: &[PathBuf]) -> Fallible<Inbox> {
    let items = paths.iter().map(|path| item(path)).collect::<Fallible<_>>()?;
    let inbox = Inbox::of(items).map_err(|problem| format!("{}: {problem}", paths[0].display()))?;
    inbox.notes.iter().for_each(|note| output::note(&note.english));
    Ok(inbox)
}

fn item(path: &Path) -> Fallible<Item> {
    let shown = with_forward_slashes(path);
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let name = path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
    if path.is_file() {
        return Ok(Item::file(&shown, &name, path.metadata()?.len(), Content::Whole(Arc::new(path.to_owned()))));
    }
    if !path.is_dir() {
        // Standard input and a pipe can be read only once.
        let bytes = input::read_with(path, |bytes| Ok(bytes.to_vec()))?;
        return Ok(Item::file(&shown, &name, bytes.len() as u64, Content::Whole(Arc::new(bytes))));
    }
    let (mut names, mut entries) = (Vec::new(), Vec::new());
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy());
    for entry in WalkDir::new(path).into_iter().filter_entry(is_wanted) {
        let (below, found) = match &entry {
            Ok(entry) => (entry.path(), content_of(entry, &real)),
            Err(error) => (
                error.path().unwrap_or(path),
                Some((0, unreadable(error.io_error().map_or(io::ErrorKind::Other, io::Error::kind)))),
            ),
        };
        let Some(found) = found else { continue };
        let parts: Vec<&[u8]> = below.strip_prefix(path)?.iter().map(|part| part.as_encoded_bytes()).collect();
        if let (true, Err(error)) = (parts.is_empty(), &entry) {
            return Err(error.to_string().into());
        }
        // A folder that cannot be listed has just been noted as an empty one.
        if entry.is_err() && names.last() == Some(&parts.join(&b'/')) {
            names.pop();
            entries.pop();
        }
        names.push(parts.join(&b'/'));
        entries.push(found);
        if names.len() > limits::CLASS_FILES {
            return Err(format!("{shown}: {}", Limited::ClassFiles.exceeded()).into());
        }
    }
    let (names, note) = decode_names(&names);
    note.iter().for_each(output::note);
    Ok(Item::folder(&shown, &name, names.into_iter().zip(entries)))
}

fn unreadable(error: impl ToString) -> Content {
    Content::Refused(ClassError::UnreadableFile { reason: error.to_string() })
}

fn content_of(entry: &DirEntry, root: &Path) -> Option<(u64, Content)> {
    let path = entry.path();
    if entry.file_type().is_dir() {
        return Some((0, Content::Folder));
    }
    if entry.file_type().is_file() {
        let whole = |metadata: std::fs::Metadata| (metadata.len(), Content::Whole(Arc::new(path.to_owned())));
        return Some(path.symlink_metadata().map_or_else(|error| (0, unreadable(error)), whole));
    }
    // A link that was handed in could lead to a classmate's file, or to the solution. It is reported where it may stand
    // for a student or their work.
    let is_work =
        path.extension().is_some_and(|own| ["py", "ipynb", "md", "txt", "zip"].iter().any(|kind| own == *kind));
    let leads_out = path.is_dir() && path.canonicalize().is_ok_and(|target| !target.starts_with(root));
    let matters = entry.path_is_symlink() && entry.depth() > 0 && (is_work || entry.depth() <= 2 || leads_out);
    matters.then_some((0, Content::Refused(ClassError::FileIsLink)))
}
