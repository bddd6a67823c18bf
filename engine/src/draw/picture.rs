//! A picture that is painted once and reused.

use glam::IVec2;
use isocade_raster::Image;

/// A cached image that is painted again only when its size or `Key` changes. Put in the key everything
/// that the painting depends on.
#[derive(Clone, Debug)]
pub struct Picture<Key = ()> {
    image: Image,
    key: Option<Key>,
}

impl<Key> Default for Picture<Key> {
    fn default() -> Self {
        Self { image: Image::default(), key: None }
    }
}

impl<Key: PartialEq> Picture<Key> {
    /// The image for `key`. If it is stale, `paint` gets a clear one of `size` first.
    pub fn get(&mut self, size: IVec2, key: Key, paint: impl FnOnce(&mut Image)) -> &Image {
        if self.key.as_ref() != Some(&key) || self.image.size() != size {
            self.image.reset(size.x, size.y);
            paint(&mut self.image);
            self.key = Some(key);
        }
        &self.image
    }
}
