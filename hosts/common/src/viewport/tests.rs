use isocade_engine::glam::uvec2;
use isocade_engine::raster::Color;

use super::*;

fn best(width: u32, height: u32, scaling: Scaling, turn: Turn) -> (String, Viewport) {
    let pane = Pane::new(uvec2(width, height), scaling, turn).unwrap();
    (pane.best_frame().to_string(), pane.viewport(pane.best_frame()))
}

#[test]
fn a_pane_in_landscape_borders_a_tall_window_and_leaves_a_wide_one_alone() {
    let pane = |width, height, turn| Pane::new(uvec2(width, height), Scaling::Auto, turn).unwrap();
    let tall = pane(1080, 1920, Turn::Upright).in_landscape();
    assert_eq!(tall.viewport(tall.best_frame()).picture, Rect::new(0, 555, 1080, 810));
    assert_eq!(pane(1920, 1080, Turn::Quarter).in_landscape().best_frame().to_string(), "480x360");
    assert_eq!(pane(1920, 1080, Turn::Upright).in_landscape().best_frame().to_string(), "640x360");
}

#[test]
fn common_windows_get_the_frame_and_scale_that_suit_them() {
    let cases = [
        (1920, 1080, Scaling::Auto, "640x360", Rect::new(0, 0, 1920, 1080)),
        (1366, 768, Scaling::Auto, "683x360", Rect::new(0, 24, 1366, 720)),
        (1366, 768, Scaling::Fit, "640x360", Rect::new(0, 0, 1366, 768)),
        (1600, 900, Scaling::Auto, "640x360", Rect::new(0, 0, 1600, 900)),
        (1600, 900, Scaling::Whole, "800x360", Rect::new(0, 90, 1600, 720)),
        (800, 600, Scaling::Auto, "480x360", Rect::new(0, 0, 800, 600)),
        (3440, 1440, Scaling::Auto, "800x360", Rect::new(120, 0, 3200, 1440)),
        (1080, 2340, Scaling::Auto, "360x780", Rect::new(0, 0, 1080, 2340)),
        (1000, 1000, Scaling::Auto, "500x360", Rect::new(0, 140, 1000, 720)),
        (320, 180, Scaling::Whole, "640x360", Rect::new(0, 0, 320, 180)),
    ];
    for (width, height, scaling, frame, picture) in cases {
        let (chosen, viewport) = best(width, height, scaling, Turn::Upright);
        assert_eq!((chosen.as_str(), viewport.picture), (frame, picture), "{width}x{height} {scaling:?}");
    }
}

#[test]
fn a_screen_on_its_side_gets_a_portrait_frame() {
    let (frame, viewport) = best(1920, 1080, Scaling::Auto, Turn::Quarter);
    assert_eq!((frame.as_str(), viewport.picture), ("360x640", Rect::new(0, 0, 1920, 1080)));
}

#[test]
fn the_picture_stays_inside_any_window() {
    assert_eq!(Pane::new(uvec2(0, 720), Scaling::Auto, Turn::Upright), None);
    let sides = [1, 2, 7, 359, 360, 361, 799, 1080, 8192, 65_536, u32::MAX];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        for scaling in [Scaling::Auto, Scaling::Whole, Scaling::Fit] {
            let pane = Pane::new(uvec2(width, height), scaling, Turn::Upright).unwrap();
            for frame in [pane.best_frame(), FrameSize::default(), FrameSize::default().turned()] {
                let Viewport { window, picture, .. } = pane.viewport(frame);
                let is_inside = Rect::new(0, 0, window.x, window.y).encloses(picture);
                assert!(is_inside && !picture.is_empty(), "{frame} in {width}x{height}: {picture:?}");
            }
        }
    }
}

#[test]
fn a_pointer_finds_the_pixel_that_is_shown_under_it() {
    let frame = Image::from_fn(640, 360, |x, y| Color::hex((y * 640 + x) as u32));
    let mut spare = Image::default();
    for turn in [Turn::Upright, Turn::Quarter, Turn::Half, Turn::ThreeQuarters] {
        let viewport =
            Pane::new(uvec2(1400, 1300), Scaling::Whole, turn).unwrap().viewport(FrameSize::default());
        let shown = turn.apply(&frame, &mut spare);
        for at in [ivec2(0, 0), ivec2(17, 301), shown.size() - 1] {
            let point = viewport.frame_point((viewport.picture.origin() + at * 2 + 1).as_vec2());
            assert_eq!(point.fract(), Vec2::splat(0.5));
            let under = frame.row(point.y as i32)[point.x as usize];
            assert_eq!(under, shown.row(at.y)[at.x as usize], "{turn:?} at {at}");
        }
        assert!(!frame.bounds().contains(viewport.frame_point(Vec2::ZERO)));
    }
}
