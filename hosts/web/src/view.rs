//! Where the frame sits on the page.

use isocade_engine::glam::ivec2;
use isocade_engine::raster::{Color, Image, Rect};
use isocade_host::upscale::Upscaler;
use isocade_host::viewport::{Pane, Turn, Viewport};
use isocade_shell::store::Scaling;

use crate::protocol::{Placement, Window};

impl Window {
    /// Its pane, unless it has no area, as in a hidden frame.
    pub fn pane(self, scaling: Scaling) -> Option<Pane> {
        Some(Pane::new(self.size, scaling, Turn::Upright)?.with_covered(self.insets.map(u32::from)))
    }
}

impl Placement {
    pub fn new(viewport: Viewport, has_scanlines: bool) -> Self {
        let shades = if has_scanlines { shades(viewport) } else { Vec::new() };
        Self { frame: viewport.source, picture: viewport.picture, shades }
    }
}

/// Has the desktop's upscaler enlarge one white column, so that the scanlines are the same as there.
fn shades(viewport: Viewport) -> Vec<u8> {
    let (rows, height) = (viewport.source.y, viewport.picture.h);
    let picture = Rect::new(0, 0, 1, height);
    let column = Viewport { window: picture.size(), picture, source: ivec2(1, rows), ..viewport };
    let mut lit = vec![0; height as usize];
    Upscaler::new(column, true).draw(&Image::from_fn(1, rows, |_, _| Color::WHITE), &mut lit);
    lit.into_iter().map(|pixel| !(pixel as u8)).collect()
}

#[cfg(test)]
mod tests {
    use isocade_engine::glam::uvec2;

    use super::*;

    fn viewport(window: Window) -> Viewport {
        let pane = window.pane(Scaling::Auto).unwrap();
        pane.viewport(pane.best_frame())
    }

    #[test]
    fn a_notch_is_measured_in_frame_pixels_beyond_the_border() {
        let tall = Window { size: uvec2(1080, 2520), insets: [0, 91, 3000, 40] };
        assert_eq!(viewport(tall).picture, Rect::new(0, 60, 1080, 2400));
        let pane = tall.pane(Scaling::Auto).unwrap();
        assert_eq!(
            pane.insets(pane.best_frame()),
            isocade_engine::Insets { left: 0, top: 11, right: 64, bottom: 0 }
        );
    }

    #[test]
    fn scanlines_darken_the_last_third_of_each_row() {
        let viewport = viewport(Window { size: uvec2(1920, 1080), insets: [0; 4] });
        assert_eq!(Placement::new(viewport, true).shades, [0, 0, 80].repeat(360));
        assert!(Placement::new(viewport, false).shades.is_empty());
    }
}
