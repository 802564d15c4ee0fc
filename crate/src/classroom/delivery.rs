//! All that one student sent.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::archive;
use super::file::{Content, SentFile};
use super::sender::Sender;
use crate::limits;
use crate::problem::{Limited, Problem, Result};

#[derive(Clone)]
pub struct Delivery {
    pub sender: Sender,
    /// That of the sender's folder or first file.
    pub path: String,
    pub(super) files: Arc<[SentFile]>,
}

/// An archive, a link or a folder that could not be opened.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Unread {
    pub path: String,
    #[tsify(type = "Refusal")]
    pub problem: Problem,
}

/// It holds the student's zips in memory, so it is dropped once their row is made.
#[derive(Default)]
pub struct Contents {
    /// In the order of their names, and with the files of each zip in its place.
    pub files: Vec<SentFile>,
    pub unread: Vec<Unread>,
    count: usize,
    bytes: u64,
}

impl Delivery {
    pub fn open(&self) -> Contents {
        let mut contents = Contents::default();
        if let Err(problem) = contents.add(self.files.to_vec(), 0) {
            contents.unread.push(Unread { path: self.path.clone(), problem });
        }
        contents.files.sort_by(|a, b| a.name.cmp(&b.name));
        contents
    }
}

impl Contents {
    /// Adds none of the files if they would pass a limit.
    fn add(&mut self, mut files: Vec<SentFile>, zips_around: usize) -> Result<()> {
        files.retain(|file| !file.is_folder());
        // A file that is too large to read is never unpacked, so it costs nothing.
        let most = |file: &SentFile| if file.is_archive() { limits::INNER_ZIP_BYTES } else { limits::FILE_BYTES };
        self.bytes += files.iter().filter(|file| file.size <= most(file) as u64).map(|file| file.size).sum::<u64>();
        self.count += files.len();
        self.check_limits()?;
        for file in files {
            let added = match &file.content {
                Content::Refused(error) => Err(error.clone().into()),
                _ if file.is_archive() => self.add_archive(&file, zips_around),
                _ => {
                    self.files.push(file);
                    continue;
                }
            };
            self.unread.extend(added.err().map(|problem| Unread { path: file.path, problem }));
        }
        Ok(())
    }

    fn add_archive(&mut self, archive: &SentFile, zips_around: usize) -> Result<()> {
        self.check_limits()?;
        if zips_around == limits::ZIP_NESTING {
            return Err(Limited::ZipNesting.exceeded().into());
        }
        let within = |file: SentFile| SentFile { name: format!("{}/{}", archive.name, file.name), ..file };
        self.add(archive::list(archive)?.0.into_iter().map(within).collect(), zips_around + 1)
    }

    fn check_limits(&self) -> Result<()> {
        match (self.count > limits::DELIVERY_FILES, self.bytes > limits::DELIVERY_BYTES as u64) {
            (true, _) => Err(Limited::DeliveryFiles.exceeded().into()),
            (_, true) => Err(Limited::DeliveryBytes.exceeded().into()),
            _ => Ok(()),
        }
    }
}
