//! Reading zips in place. Nothing is written to disk, and no more is unpacked than a zip's directory declares.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

use zip::read::{Config, read_zipfile_from_stream_with_options};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipReadOptions};

use super::file::{Content, SentFile, Source, extension, unreadable};
use super::text::decode_names;
use crate::limits;
use crate::problem::{ClassError, ClassNote, Limited, Problem, Result};

/// Each slice of a browser's file is a call to another process, so slices are not made smaller than this.
const BLOCK_BYTES: u64 = 64 << 10;
/// An entry's header, with the longest name and extra field that it can have.
const HEADER_BYTES: u64 = 30 + 2 * 0xFFFF;

struct Archive {
    source: Arc<dyn Source>,
    size: u64,
}

/// Unlike a `BufReader`, it keeps its block when it seeks.
struct Reader<'a> {
    archive: &'a Archive,
    position: u64,
    block_start: u64,
    block: Vec<u8>,
}

impl Archive {
    fn reader(&self, position: u64) -> Reader<'_> {
        Reader { archive: self, position, block_start: 0, block: Vec::new() }
    }
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Archive { source, size } = self.archive;
        if self.position >= *size {
            return Ok(0);
        }
        if !(self.block_start..self.block_start + self.block.len() as u64).contains(&self.position) {
            self.block = source.slice(self.position, BLOCK_BYTES.min(size - self.position) as usize)?;
            self.block_start = self.position;
        }
        let count = (&self.block[(self.position - self.block_start) as usize..]).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Reader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.archive.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

/// Where a file lies in its zip.
#[derive(Clone)]
pub struct Packed {
    archive: Arc<Archive>,
    start: u64,
    packed_size: u64,
    checksum: u32,
}

impl Packed {
    pub fn unpack(&self, size: u64) -> Result<Vec<u8>> {
        let mut reader = self.archive.reader(self.start).take(self.packed_size.saturating_add(HEADER_BYTES));
        let options = ZipReadOptions::new()
            .override_compressed_size(self.packed_size)
            .override_uncompressed_size(size)
            .override_crc(self.checksum);
        let entry = read_zipfile_from_stream_with_options(&mut reader, options).map_err(damaged)?;
        let mut bytes = Vec::with_capacity(size as usize);
        let read = entry.ok_or(ClassError::DamagedZip)?.take(size + 1).read_to_end(&mut bytes);
        if read.is_ok_and(|count| count as u64 == size) { Ok(bytes) } else { Err(ClassError::DamagedZip.into()) }
    }
}

fn damaged(error: ZipError) -> Problem {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => ClassError::OtherArchive.into(),
        _ => ClassError::DamagedZip.into(),
    }
}

/// A zip within a zip has to be unpacked into memory. Any other is read where it lies.
fn open(file: &SentFile) -> Result<Archive> {
    let source = match &file.content {
        Content::Refused(error) => return Err(error.clone().into()),
        _ if extension(&file.name) != "zip" => return Err(ClassError::OtherArchive.into()),
        Content::Whole(source) => source.clone(),
        _ if file.size > limits::INNER_ZIP_BYTES as u64 => return Err(Limited::InnerZipBytes.exceeded().into()),
        _ => Arc::new(file.read_whole()?),
    };
    // Students rename other archives when a site asks for a zip.
    let start = source.slice(0, file.size.min(4) as usize).map_err(unreadable)?;
    if [&b"Rar!"[..], b"7z\xBC\xAF", b"\x1F\x8B"].iter().any(|magic| start.starts_with(magic)) {
        return Err(ClassError::OtherArchive.into());
    }
    Ok(Archive { source, size: file.size })
}

/// Lists the files in an archive, and unpacks none of them.
pub fn list(file: &SentFile) -> Result<(Vec<SentFile>, Option<ClassNote>)> {
    let archive = Arc::new(open(file)?);
    // A `ZipArchive` would keep only the last of two files that have one name.
    let mut zip = ZipIterable::try_new(archive.reader(0), Config::default()).map_err(damaged)?;
    if zip.len() > limits::CLASS_FILES {
        return Err(Limited::ClassFiles.exceeded().into());
    }
    // This leaves room for litter, which does not count.
    if file.is_packed() && zip.len() > 5 * limits::DELIVERY_FILES {
        return Err(Limited::DeliveryFiles.exceeded().into());
    }
    let (mut names, mut entries) = (Vec::new(), Vec::new());
    for entry in zip.files().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let (start, packed_size, checksum) = (entry.header_start(), entry.compressed_size(), entry.crc32());
        let content = match () {
            // A link holds only a path, and matters only where it stands for code.
            () if entry.is_symlink() && entry.name_raw().ends_with(b".py") => Content::Refused(ClassError::FileIsLink),
            () if entry.is_dir() => Content::Folder,
            () if entry.encrypted() => Content::Refused(ClassError::EncryptedZip),
            () if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) => {
                Content::Refused(ClassError::OtherArchive)
            }
            // No packer makes a file much larger, and such an entry could take long to yield nothing.
            () if packed_size / 2 > entry.size().saturating_add(1024) => Content::Refused(ClassError::DamagedZip),
            () => Content::Packed(Packed { archive: archive.clone(), start, packed_size, checksum }),
        };
        names.push(entry.name_raw().to_vec());
        entries.push((entry.size(), content));
    }
    let (names, note) = decode_names(&names);
    let sent =
        |(name, (size, content)): (String, _)| SentFile::new(&file.path, &name.replace('\\', "/"), size, content);
    let mut files: Vec<SentFile> = names.into_iter().zip(entries).filter_map(sent).collect();
    files.dedup_by(|a, b| a.is_folder() && b.is_folder() && a.name == b.name);
    // One cause for the whole zip says more than the same for each of its files.
    let mut contents = files.iter().filter(|file| !file.is_folder() && file.size > 0).map(|file| &file.content);
    if let Some(Content::Refused(error)) = contents.next()
        && *error != ClassError::FileIsLink
        && contents.all(|content| matches!(content, Content::Refused(_)))
    {
        return Err(error.clone().into());
    }
    Ok((files, note))
}
