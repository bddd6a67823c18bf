//! The window's shape, and what it means for the frame.

use isocade_engine::glam::UVec2;
use isocade_host::viewport::{Pane, Turn};
use isocade_shell::store::Scaling;

/// The window as Java measures it. The surface cannot say: it reports the size of our own buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// In pixels.
    pub size: UVec2,
    /// What cutouts and bars cover at the left, top, right and bottom, in pixels.
    pub covered: [u32; 4],
    /// The display's rate.
    pub millihertz: u32,
}

impl Window {
    pub(crate) fn pane(self, scaling: Scaling) -> Option<Pane> {
        Some(Pane::new(self.size, scaling, Turn::Upright)?.with_covered(self.covered))
    }
}
