//! One entry of a folder or a zip, with all that lies below it.

use std::collections::BTreeMap;

use super::archive;
use super::file::{Content, SentFile};
use super::text::on_one_line;
use crate::problem::{ClassNote, Result};

pub struct Item {
    pub(super) name: String,
    pub(super) path: String,
    pub(super) is_folder: bool,
    /// A folder's files, named from within it, or else the file itself.
    pub(super) files: Vec<SentFile>,
}

impl Item {
    /// A file that the user named. `name` is the last part of its path.
    pub fn file(path: &str, name: &str, size: u64, content: Content) -> Item {
        Item::of(SentFile { path: on_one_line(path), name: on_one_line(name), size, content })
    }

    /// A folder that the user named, with the size and content of each path below it.
    pub fn folder(path: &str, name: &str, below: impl Iterator<Item = (String, (u64, Content))>) -> Item {
        let path = on_one_line(path);
        let files = below.filter_map(|(name, (size, content))| SentFile::new(&path, &name, size, content)).collect();
        Item { name: on_one_line(name), path, is_folder: true, files }
    }

    fn of(file: SentFile) -> Item {
        Item { name: file.name.clone(), path: file.path.clone(), is_folder: false, files: vec![file] }
    }

    /// The top level of these files, in the order of their paths. Two files of one name stay two.
    pub fn at_top_of(files: Vec<SentFile>) -> Vec<Item> {
        let mut items = Vec::new();
        let mut folders = BTreeMap::new();
        for file in files {
            let Some((name, rest)) = file.name.split_once('/').or(file.is_folder().then_some((&file.name, ""))) else {
                items.push(Item::of(file));
                continue;
            };
            let path = || file.path[..file.path.len() - file.name.len() + name.len()].to_owned();
            let new = || Item { name: name.into(), path: path(), is_folder: true, files: Vec::new() };
            let folder = folders.entry(name.to_owned()).or_insert_with(new);
            if !rest.is_empty() {
                folder.files.push(SentFile { name: rest.into(), ..file });
            }
        }
        items.extend(folders.into_values());
        items.sort_by(|a, b| a.name.cmp(&b.name));
        items
    }

    pub(super) fn is_archive(&self) -> bool {
        !self.is_folder && self.files[0].is_archive()
    }

    pub(super) fn is_container(&self) -> bool {
        self.is_folder || self.is_archive()
    }

    /// The items one level down, of which a plain file has none.
    pub(super) fn inside(&self) -> Result<(Vec<Item>, Option<ClassNote>)> {
        let (files, note) = match self.is_archive() {
            true => archive::list(&self.files[0])?,
            false => (if self.is_folder { self.files.clone() } else { Vec::new() }, None),
        };
        Ok((Item::at_top_of(files), note))
    }
}
