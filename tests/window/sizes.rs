//! Windows of awkward sizes.

use std::fs;

use isocade_engine::glam::{UVec2, ivec2, uvec2};
use isocade_engine::raster::{Color, Image};
use isocade_host::upscale::Upscaler;
use isocade_host::viewport::{Pane, Turn};
use isocade_shell::store::Scaling;

use crate::PRESENTERS;
use crate::mirror::{self, settle};
use crate::program::Program;
use crate::xvfb::Xvfb;

/// Resizes the window, and waits until it shows the launcher as the upscaler draws it.
fn resize_and_check(program: &Program, size: UVec2, scaling: Scaling, scanlines: bool) {
    program.xvfb.xdotool(&format!("windowsize {} {} {}", program.window, size.x, size.y));
    let (pane, mut mirror) = (Pane::new(size, scaling, Turn::Upright).unwrap(), mirror::launcher());
    settle(&mut mirror, &format!("wait 1\nsize {}", pane.best_frame()));
    let mut pixels = vec![0; size.element_product() as usize];
    Upscaler::new(pane.viewport(pane.best_frame()), scanlines).draw(mirror.app.draw(1.0), &mut pixels);
    let color = |x, y| Color::hex(pixels[y as usize * size.x as usize + x as usize]);
    program.xvfb.wait_to_show(
        &format!("the launcher at {size}"),
        &Image::from_fn(size.x as i32, size.y as i32, color),
    );
}

#[test]
fn every_presenter_scales_to_the_same_pixels() {
    for presenter in PRESENTERS {
        let xvfb = Xvfb::new();
        fs::create_dir(xvfb.path("data")).unwrap();
        fs::write(xvfb.path("data/settings.json"), r#"{"version": 1, "scaling": "fit", "scanlines": true}"#)
            .unwrap();
        let program = Program::start(&xvfb, &format!("--mute --presenter {presenter}"));
        for size in [uvec2(1366, 768), uvec2(701, 799), uvec2(1390, 401), uvec2(211, 97)] {
            resize_and_check(&program, size, Scaling::Fit, true);
        }
        assert_eq!(program.stop("TERM"), "");
    }
}

#[test]
fn tiny_huge_and_restless_windows_carry_on() {
    for presenter in PRESENTERS {
        let xvfb = Xvfb::new();
        let program = Program::start(&xvfb, &format!("--mute --presenter {presenter}"));
        let resize = |width, height| format!("windowsize {} {width} {height}", program.window);
        let drag: Vec<_> = (0..60)
            .map(|step| format!("{} sleep 0.0{}", resize(400 + step * 9, 300 + step), step % 6))
            .collect();
        xvfb.xdotool(&drag.join(" "));
        resize_and_check(&program, uvec2(1, 1), Scaling::Auto, false);
        assert_eq!(program.complaints(), "");

        for (width, height) in [(20_000, 2), (20_000, 20_000)] {
            xvfb.xdotool(&resize(width, height));
            program.wait_until_asleep();
        }
        resize_and_check(&program, uvec2(1366, 768), Scaling::Auto, false);
        let complaints = program.stop("TERM");
        let expected =
            "isocade: warning: the GPU presenter failed (the window is too large); using the software one\n";
        assert_eq!(complaints, if *presenter == "gpu" { expected } else { "" });
    }
}

#[test]
fn the_first_window_fits_its_monitor() {
    for (screen, window) in
        [(ivec2(800, 480), "711x400"), (ivec2(480, 800), "464x261"), (ivec2(1920, 1080), "1280x720")]
    {
        let xvfb = Xvfb::of_size(screen);
        let program = Program::start(&xvfb, "--mute --presenter software");
        let geometry = xvfb.xdotool(&format!("getwindowgeometry {}", program.window));
        assert!(geometry.ends_with(&format!("Geometry: {window}")), "{geometry}");
    }
}
