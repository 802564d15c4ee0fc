//! Lists of plain numbers as bytes, to cross from a worker to the page. Both ends are the same build.

use bytemuck::{CheckedBitPattern, NoUninit};

#[derive(Default)]
pub struct Packer(pub Vec<u8>);

impl Packer {
    pub fn add<T: NoUninit>(&mut self, items: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        self.0.extend((bytes.len() as u32).to_le_bytes());
        self.0.extend_from_slice(bytes);
    }
}

pub struct Unpacker<'b>(pub &'b [u8]);

impl Unpacker<'_> {
    /// The next list.
    pub fn take<T: CheckedBitPattern>(&mut self) -> Option<Vec<T>> {
        let (length, rest) = self.0.split_first_chunk()?;
        let (bytes, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        self.0 = rest;
        bytes.chunks(size_of::<T>()).map(|item| bytemuck::checked::try_pod_read_unaligned(item).ok()).collect()
    }
}
