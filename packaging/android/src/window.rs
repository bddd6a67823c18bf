//! The window's shape, and what it means for the frame.

use isocade::host::viewport::{Pane, Turn, Viewport};
use isocade_engine::Insets;
use isocade_engine::glam::UVec2;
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
        Pane::new(self.size, scaling, Turn::Upright)
    }

    /// The frame pixels that are covered, even in part. A border round the picture takes its share first.
    pub(crate) fn insets(self, Viewport { window, picture, source, .. }: Viewport) -> Insets {
        let in_frame = |covered: UVec2, border: UVec2| {
            let covered = covered.min(Pane::LARGEST).saturating_sub(border) * source.as_uvec2();
            let size = picture.size().as_uvec2();
            ((covered + size - 1) / size).to_array().map(|side| side.min(Insets::MAX.into()) as u8)
        };
        let [left, top] = in_frame(self.covered_before, picture.origin().as_uvec2());
        let [right, bottom] =
            in_frame(self.covered_after, (window - picture.origin() - picture.size()).as_uvec2());
        Insets { left, top, right, bottom }
    }
}
