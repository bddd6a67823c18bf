//! Rows of pixels that suit vectors.

use std::ops::{Deref, DerefMut, Range};

/// The pixels in a cache line, and in the widest vector.
pub const WIDEST: usize = 16;

/// Pixels that start on a cache line, so that no vector straddles two, with a vector of slack at their end.
pub struct Line {
    memory: Vec<u32>,
    used: Range<usize>,
}

impl Line {
    pub fn new(length: usize) -> Self {
        let memory = vec![0; length + 2 * WIDEST];
        let start = WIDEST - memory.as_ptr().addr() / size_of::<u32>() % WIDEST;
        Self { memory, used: start..start + length + WIDEST }
    }
}

impl FromIterator<u32> for Line {
    fn from_iter<Pixels: IntoIterator<Item = u32>>(pixels: Pixels) -> Self {
        let pixels = Vec::from_iter(pixels);
        let mut line = Self::new(pixels.len());
        line[..pixels.len()].copy_from_slice(&pixels);
        line
    }
}

impl Deref for Line {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.memory[self.used.clone()]
    }
}

impl DerefMut for Line {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.used.clone()]
    }
}
