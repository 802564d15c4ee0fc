//! A file that was sent. It is read on demand, wherever it lies.

use std::io;
use std::sync::Arc;

use super::archive::Packed;
use super::text::on_one_line;
use crate::limits;
use crate::problem::{ClassError, Limited, Problem, Result};

/// A zip's name is repeated in the path of each of its files, so a longer one is cut.
const NAME_CHARACTERS: usize = 500;

/// A file on disk, in the browser or in memory.
pub trait Source: Send + Sync {
    /// The range lies within the file.
    fn slice(&self, start: u64, length: usize) -> io::Result<Vec<u8>>;
}

impl Source for Vec<u8> {
    fn slice(&self, start: u64, length: usize) -> io::Result<Vec<u8>> {
        Ok(self[start as usize..][..length].to_vec())
    }
}

#[derive(Clone)]
pub enum Content {
    /// It is listed so that a sender with an empty folder is not lost.
    Folder,
    Refused(ClassError),
    Whole(Arc<dyn Source>),
    Packed(Packed),
}

#[derive(Clone)]
pub struct SentFile {
    /// From the path that the user gave, and through any zips.
    pub path: String,
    /// The end of the path, within the folder or the delivery that holds it.
    pub name: String,
    pub size: u64,
    pub(super) content: Content,
}

/// What systems, editors and tools leave beside a student's work.
pub fn is_litter(name: &str) -> bool {
    const NAMES: &str = "__MACOSX .DS_Store Thumbs.db desktop.ini .git .idea .vscode __pycache__ .ipynb_checkpoints \
                         .mypy_cache .pytest_cache venv .venv site-packages node_modules";
    ["._", ".#", "~$"].iter().any(|start| name.starts_with(start)) || NAMES.split(' ').any(|litter| litter == name)
}

pub(super) fn unreadable(error: io::Error) -> Problem {
    ClassError::UnreadableFile { reason: error.to_string() }.into()
}

/// In lower case, and empty if there is none.
pub(super) fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

impl SentFile {
    /// The file `name` in the folder or zip at `parent`. Of litter, only the folder that holds it is left.
    pub fn new(parent: &str, name: &str, size: u64, content: Content) -> Option<SentFile> {
        let parts: Vec<&str> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let kept = parts.iter().take_while(|part| !is_litter(part));
        // A path that climbs would seem to be another student's.
        let kept: Vec<&str> = kept.map(|&part| if part == ".." { "__" } else { part }).collect();
        let (size, content) = if kept.len() < parts.len() { (0, Content::Folder) } else { (size, content) };
        let name: String = on_one_line(&kept.join("/")).chars().take(NAME_CHARACTERS).collect();
        let slash = if parent.is_empty() || parent.ends_with('/') { "" } else { "/" };
        (!name.is_empty()).then(|| SentFile { path: format!("{parent}{slash}{name}"), name, size, content })
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        if self.size > limits::FILE_BYTES as u64 {
            return Err(Limited::FileBytes.exceeded().into());
        }
        self.read_whole()
    }

    /// No more than `size` is read, so the caller checks that first.
    pub(super) fn read_whole(&self) -> Result<Vec<u8>> {
        match &self.content {
            Content::Folder => Ok(Vec::new()),
            Content::Refused(error) => Err(error.clone().into()),
            Content::Whole(source) => source.slice(0, self.size as usize).map_err(unreadable),
            Content::Packed(packed) => packed.unpack(self.size),
        }
    }

    pub(super) fn is_packed(&self) -> bool {
        matches!(self.content, Content::Packed(_))
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub(super) fn is_archive(&self) -> bool {
        !self.is_folder()
            && matches!(&*extension(&self.name), "zip" | "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz")
    }
}
