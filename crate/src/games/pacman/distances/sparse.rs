//! An array that starts as zeros and takes memory only where it is written, so that a huge maze has none to clear.

const PAGE: usize = 256;

type Page = [u16; PAGE];

#[derive(Default)]
pub struct Sparse {
    pages: Vec<Option<Box<Page>>>,
    written_pages: usize,
}

impl Sparse {
    #[inline(always)]
    pub fn get(&self, index: usize) -> u16 {
        match self.pages.get(index / PAGE) {
            Some(Some(page)) => page[index % PAGE],
            _ => 0,
        }
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: u16) {
        match self.pages.get_mut(index / PAGE) {
            Some(Some(page)) => page[index % PAGE] = value,
            _ => self.add_page(index / PAGE)[index % PAGE] = value,
        }
    }

    #[cold]
    fn add_page(&mut self, number: usize) -> &mut Page {
        self.pages.resize_with(self.pages.len().max(number + 1), || None);
        self.written_pages += 1;
        self.pages[number].insert(Box::new([0; PAGE]))
    }

    pub fn bytes(&self) -> usize {
        self.pages.capacity() * size_of::<Box<Page>>() + self.written_pages * size_of::<Page>()
    }
}
