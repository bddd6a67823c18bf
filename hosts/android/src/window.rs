//! The window's shape, and what it means for the frame.

use isocade_engine::glam::UVec2;
use isocade_host::viewport::{Pane, Turn};
use isocade_shell::store::Scaling;

/// The window as Java measures it. The surface cannot say: it reports the size of our own buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// In pixels.
    pub size: UVec2,
    /// What cutouts and bars cover at the left and top, in pixels.
    pub covered_before: UVec2,
    /// The same at the right and bottom.
    pub covered_after: UVec2,
    /// The display's rate.
    pub millihertz: u32,
}

impl Window {
    pub(crate) fn pane(self, scaling: Scaling) -> Option<Pane> {
        let Self { size, covered_before: before, covered_after: after, .. } = self;
        Some(Pane::new(size, scaling, Turn::Upright)?.with_covered([before.x, before.y, after.x, after.y]))
    }
}
