use isocade_engine::glam::{IVec2, UVec2, ivec2, uvec2};
use isocade_engine::raster::Rect;
use isocade_engine::{FrameSize, Insets};
use isocade_shell::store::Scaling;

use super::handset::{Handset, PADDING};
use crate::painter::shrunk;
use crate::window::Window;

fn window(size: UVec2) -> Window {
    Window { size, ..Window::default() }
}

#[test]
fn a_fine_screen_gets_the_frame_doubled_with_red_first() {
    let mut handset = Handset::new();
    handset.resize(uvec2(1080, 2400));
    handset.android().pixels = Some(Vec::new());
    handset.skip(60);
    let frame = handset.app().draw(1.0).clone();
    let (size, pixels) = (handset.android().size, handset.android().pixels.take().unwrap());
    assert_eq!(size, ivec2(720, 1600));
    for (y, row) in (0..).zip(pixels.chunks((size.x + PADDING) as usize)) {
        for (x, pixel) in row[..size.x as usize].iter().enumerate() {
            let [_, red, green, blue] = frame.row(y / 2)[x / 2].to_be_bytes();
            assert_eq!(pixel.to_le_bytes()[..3], [red, green, blue], "at {x}, {y}");
        }
    }
    handset.tap("settings");
    assert!(handset.shows("Language"), "touches stay in the window's pixels");
}

#[test]
fn the_stretched_buffer_puts_the_picture_where_touches_expect_it() {
    let sides = [1, 7, 320, 480, 719, 720, 854, 1080, 1200, 1440, 1612, 2340, 3840];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        for scaling in [Scaling::Auto, Scaling::Whole, Scaling::Fit] {
            let pane = window(uvec2(width, height)).pane(scaling).unwrap();
            let full = pane.viewport(pane.best_frame());
            let small = shrunk(full);
            assert!(
                small.picture.size().cmple(full.source * 2).all() && small.window.cmple(full.window).all()
            );
            let corners =
                |picture: Rect| [picture.origin(), picture.origin() + picture.size()].map(|at| at.as_vec2());
            let stretch = full.window.as_vec2() / small.window.as_vec2();
            for (shown, meant) in corners(small.picture).into_iter().zip(corners(full.picture)) {
                assert!((shown - meant / stretch).abs().max_element() <= 1.0, "{full:?} as {small:?}");
                assert!(shown.cmple(small.window.as_vec2()).all());
            }
        }
    }
}

#[test]
fn a_cutout_shrinks_the_safe_area_by_whole_frame_pixels() {
    let mut handset = Handset::new();
    let notched = Window { covered: [0, 100, 0, 48], ..window(uvec2(1080, 2400)) };
    handset.lay_out(notched);
    assert_eq!(handset.app().safe_area(), Rect::new(0, 34, 360, 800 - 34 - 16));
    handset.lay_out(Window { covered: [0, 0, 100, 0], ..window(uvec2(2400, 1080)) });
    assert_eq!(handset.app().safe_area(), Rect::new(0, 0, 800 - 34, 360));
}

#[test]
fn a_border_hides_a_cutout_and_an_absurd_one_is_capped() {
    let insets = |left| {
        let window = Window { covered: [left, 0, 0, 0], ..window(uvec2(1800, 720)) };
        let (pane, frame) = (window.pane(Scaling::Auto).unwrap(), FrameSize::new(800, 360).unwrap());
        assert_eq!(pane.viewport(frame).picture.origin(), IVec2::X * 100);
        pane.insets(frame).left
    };
    assert_eq!([100, 101, 140, u32::MAX].map(insets), [0, 1, 20, Insets::MAX]);
}
