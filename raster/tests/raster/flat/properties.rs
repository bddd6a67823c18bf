//! What holds for every 2D call, at any coordinates and at every vector level.

use glam::{Affine2, IVec2, Vec2};
use isocade_raster::flat::{Blit, Cutout, Mask, Particle, Particles, Shape};
use isocade_raster::{Color, Image, Rect, simd};
use proptest::array::uniform;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn int() -> impl Strategy<Value = i32> {
    prop_oneof![12 => -6..30, 1 => any::<i32>(), 1 => select(&[i32::MIN, i32::MAX, -4096, 4096][..])]
}

fn float() -> impl Strategy<Value = f32> {
    let extremes = &[0.0, 1e-30, 3e4, -3e4, 1e10, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN][..];
    prop_oneof![12 => -6.0..30.0_f32, 4 => (-6..30).prop_map(|n| n as f32 / 2.0), 1 => select(extremes)]
}

fn point() -> impl Strategy<Value = IVec2> {
    (-12..20, -12..20).prop_map(IVec2::from)
}

fn clip() -> impl Strategy<Value = Rect> {
    (-2..12, -2..12, prop_oneof![3 => 0..30, 1 => 250..300], 0..20)
        .prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

fn color() -> impl Strategy<Value = Color> {
    let alpha = prop_oneof![3 => any::<u8>(), 2 => Just(255), 1 => Just(0)];
    (0..1_u32 << 24, alpha).prop_map(|(rgb, alpha)| Color::hex(rgb).with_alpha(alpha))
}

/// Noise with clear and opaque rows. Some are wider than the strips that the kernels work in.
fn image() -> impl Strategy<Value = Image> {
    (prop_oneof![9 => 0..36, 1 => 250..300], 0..24, any::<u32>()).prop_map(|(width, height, mut state)| {
        Image::from_fn(width, height, |_, y| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let alphas = [(state >> 24) as u8, 255, (state >> 16) as u8, 0];
            Color::hex(state >> 4).with_alpha(alphas[y as usize % 4])
        })
    })
}

/// Arguments enough for any call.
#[derive(Debug)]
struct Arguments {
    ints: [i32; 8],
    floats: [f32; 8],
    colors: [Color; 3],
    sprite: Image,
}

fn arguments() -> impl Strategy<Value = Arguments> {
    (uniform(int()), uniform(float()), uniform(color()), image())
        .prop_map(|(ints, floats, colors, sprite)| Arguments { ints, floats, colors, sprite })
}

fn alpha_mask(image: &Image) -> Mask {
    Mask::from_fn(image.width(), image.height(), |x, y| (image.row(y)[x as usize] >> 24) as u8)
}

/// Gives `test` every drawing call in turn, with its name.
fn for_each_call(arguments: &Arguments, test: impl Fn(&str, &dyn Fn(&mut Image))) {
    let &Arguments { ints: n, floats: f, colors, ref sprite } = arguments;
    let (rect, at, to) = (Rect::new(n[0], n[1], n[2], n[3]), IVec2::new(n[0], n[1]), IVec2::new(n[2], n[3]));
    let points @ [a, b, c, d] = [0, 2, 4, 6].map(|i| Vec2::new(f[i], f[i + 1]));
    let (color, share, mask) = (colors[0], f[7] / 16.0, alpha_mask(sprite));
    let source = (n[7] % 2 == 0).then_some(Rect::new(n[2] / 2, n[3] / 2, n[4], n[5]));
    let blit = Blit { source, scale: n[6] / 6, flip_x: n[5] % 2 == 0, opacity: share, tint: colors[1] };
    let transform = Affine2::from_cols(a / 9.0, b / 9.0, c);
    let mut particles = Particles::with_capacity(4);
    let particle = Particle { position: a, velocity: b / 8.0, size: f[4], color, ..Particle::default() };
    for shape in [Shape::Soft, Shape::Spark, Shape::Confetti, Shape::Heart] {
        particles.emit(Particle { shape, ..particle });
    }
    particles.tick();

    test("clear", &|image| image.clear(color));
    test("fill_rect", &|image| image.fill_rect(rect, color));
    test("stroke_rect", &|image| image.stroke_rect(rect, color));
    test("fill_round_rect", &|image| image.fill_round_rect(rect, n[4], color));
    test("stroke_round_rect", &|image| image.stroke_round_rect(rect, n[4], n[5] / 4, color));
    test("plot", &|image| image.plot(at, color));
    test("line", &|image| image.line(at, to, color));
    test("fill_circle", &|image| image.fill_circle(a, f[2], color));
    test("stroke_circle", &|image| image.stroke_circle(a, f[2], f[3] / 4.0, color));
    test("fill_ellipse", &|image| image.fill_ellipse(a, b, color));
    test("fill_capsule", &|image| image.fill_capsule(a, b, f[4], color));
    test("fill_polygon", &|image| image.fill_polygon(&points, color));
    test("gradient", &|image| image.gradient(rect, &colors[..(n[4] & 3) as usize]));
    test("dither_rect", &|image| image.dither_rect(rect, color, share));
    test("glow", &|image| image.glow(a, b, color));
    test("vignette", &|image| image.vignette(a, b, color));
    test("blit", &|image| image.blit(sprite, at));
    test("paste", &|image| image.paste(&Cutout::from(sprite), at));
    test("blit_with", &|image| image.blit_with(sprite, at, blit));
    test("blit_transformed", &|image| image.blit_transformed(sprite, transform, share));
    test("copy_from", &|image| image.copy_from(sprite, at));
    test("draw_mask", &|image| image.draw_mask(mask.view(), at, color));
    test("add_mask", &|image| image.add_mask(mask.view(), at, color));
    test("particles", &|image| particles.draw(image, d / 8.0, share));
}

fn drawn(image: &Image, draw: impl FnOnce(&mut Image)) -> Image {
    let mut image = image.clone();
    draw(&mut image);
    image
}

fn points_of(image: &Image) -> impl Iterator<Item = IVec2> {
    (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| IVec2::new(x, y)))
}

fn pixel(image: &Image, at: IVec2) -> u32 {
    if image.bounds().contains(at.as_vec2()) { image.row(at.y)[at.x as usize] } else { 0 }
}

/// Alpha, red, green and blue, from 0 to 1.
fn channels(pixel: u32) -> [f32; 4] {
    pixel.to_be_bytes().map(|channel| f32::from(channel) / 255.0)
}

/// Checks a call against plain source-over in floating point, where `top` gives what is laid on each pixel.
/// Each rounding on the way may cost half a level.
#[track_caller]
fn assert_over(
    before: &Image,
    draw: impl FnOnce(&mut Image),
    roundings: u8,
    top: impl Fn(IVec2) -> [f32; 4],
) {
    let after = drawn(before, draw);
    for at in points_of(before) {
        let (top, bottom, actual) = (top(at), channels(pixel(before, at)), channels(pixel(&after, at)));
        for i in 0..4 {
            let error = (top[i] + bottom[i] * (1.0 - top[0]) - actual[i]).abs() * 255.0;
            assert!(error <= 0.501 * f32::from(roundings), "channel {i} at {at} is {error} levels off");
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_clip_hides_pixels_and_changes_no_others(image in image(), arguments in arguments(), clip in clip()) {
        for_each_call(&arguments, |name, draw| {
            let whole = drawn(&image, draw);
            let clipped = drawn(&drawn(&image, |image| image.set_clip(clip)), draw);
            for at in points_of(&image) {
                let expected = if clip.contains(at.as_vec2()) { &whole } else { &image };
                assert_eq!(pixel(&clipped, at), pixel(expected, at), "{name} at {at}");
            }
        });
    }

    #[test]
    fn every_level_equals_scalar(image in image(), arguments in arguments()) {
        for_each_call(&arguments, |name, draw| {
            let mut scalar = None;
            simd::for_each_level(|level| {
                let result = drawn(&image, draw);
                assert!(*scalar.get_or_insert_with(|| result.clone()) == result, "{name} at {level}");
            });
        });
    }

    #[test]
    fn pixels_stay_premultiplied_and_never_lose_alpha(image in image(), arguments in arguments()) {
        for_each_call(&arguments, |name, draw| {
            let replaces = matches!(name, "clear" | "copy_from");
            for (before, after) in image.pixels().iter().zip(drawn(&image, draw).pixels()) {
                let [alpha, rgb @ ..] = after.to_be_bytes();
                assert!(rgb.iter().all(|&channel| channel <= alpha), "{name}");
                assert!(replaces || u32::from(alpha) >= before >> 24, "{name}");
            }
        });
    }

    #[test]
    fn blends_match_plain_arithmetic(image in image(), sprite in image(), at in point(), color in color()) {
        let (paint, mask) = (channels(color.pixel()), alpha_mask(&sprite));
        let rect = sprite.bounds().offset(at.x, at.y);
        let flat = |point: IVec2| if rect.contains(point.as_vec2()) { paint } else { [0.0; 4] };
        let source = |point| channels(pixel(&sprite, point - at));
        let masked = |point| paint.map(|channel| channel * source(point)[0]);

        assert_over(&image, |image| image.fill_rect(rect, color), 1, flat);
        assert_over(&image, |image| image.blit(&sprite, at), 1, source);
        assert_over(&image, |image| image.draw_mask(mask.view(), at, color), 3, masked);

        let options = Blit { opacity: 0.6, tint: color, ..Blit::default() };
        assert_over(&image, |image| image.blit_with(&sprite, at, options), 5, |point| {
            std::array::from_fn(|i| 0.6 * (source(point)[i] * (1.0 - paint[0]) + masked(point)[i]))
        });

        let added = drawn(&image, |image| image.add_mask(mask.view(), at, color));
        for point in points_of(&image) {
            let (before, after) = (channels(pixel(&image, point)), channels(pixel(&added, point)));
            for i in 0..4 {
                prop_assert!(((before[i] + masked(point)[i]).min(1.0) - after[i]).abs() * 255.0 <= 0.501);
            }
        }
    }

    #[test]
    fn both_ways_to_scale_agree(
        image in image(), sprite in image(), at in point(), scale in 1..5_i32, flip_x: bool,
    ) {
        let (across, shift) = if flip_x { (-scale, scale * sprite.width()) } else { (scale, 0) };
        let transform = Affine2::from_translation((at + IVec2::X * shift).as_vec2())
            * Affine2::from_scale(IVec2::new(across, scale).as_vec2());
        let options = Blit { scale, flip_x, ..Blit::default() };
        let by_option = drawn(&image, |image| image.blit_with(&sprite, at, options));
        prop_assert!(by_option == drawn(&image, |image| image.blit_transformed(&sprite, transform, 1.0)));
    }

    #[test]
    fn scrolling_and_turning_move_each_pixel(image in image(), by in [int(), int()], clip in clip()) {
        let (by, clip) = (IVec2::from(by), clip.intersection(image.bounds()));
        let scrolled = drawn(&drawn(&image, |image| image.set_clip(clip)), |image| image.scroll(by));
        let turned = drawn(&Image::new(3, 3), |turned| turned.turn_from(&image));
        prop_assert_eq!(turned.size(), IVec2::new(image.height(), image.width()));
        for at in points_of(&image) {
            let from = at.saturating_sub(by);
            let moves = clip.contains(at.as_vec2()) && clip.contains(from.as_vec2());
            prop_assert_eq!(pixel(&scrolled, at), pixel(&image, if moves { from } else { at }));
            prop_assert_eq!(pixel(&turned, IVec2::new(image.height() - 1 - at.y, at.x)), pixel(&image, at));
        }
    }

    #[test]
    fn rounded_strokes_line_the_fill_evenly(w in 1..30, h in 1..30, radius in 0..16, width in 1..6) {
        let color = Color::WHITE.with_alpha(100);
        let outline = |image: &mut Image| image.stroke_round_rect(image.bounds(), radius, width, color);
        let (stroke, upright) = (drawn(&Image::new(w, h), outline), drawn(&Image::new(h, w), outline));
        prop_assert!(drawn(&Image::default(), |image| image.turn_from(&upright)) == stroke);

        let fill = drawn(&Image::new(w, h), |image| image.fill_round_rect(image.bounds(), radius, color));
        for at in points_of(&fill) {
            let on_rim = IVec2::AXES.iter().any(|&d| pixel(&fill, at + d) == 0 || pixel(&fill, at - d) == 0);
            prop_assert!(pixel(&stroke, at) == pixel(&fill, at) || (pixel(&stroke, at) == 0 && !on_rim));
        }
    }

    #[test]
    fn a_fan_of_triangles_covers_each_pixel_once(hub in [0..40, 0..40]) {
        let (hub, color) = (IVec2::from(hub).as_vec2() / 2.0, Color::WHITE.with_alpha(100));
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| corner * 20.0);
        let mut image = Image::new(20, 20);
        for i in 0..4 {
            image.fill_polygon(&[hub, corners[i], corners[(i + 1) % 4]], color);
        }
        prop_assert!(image.pixels().iter().all(|&pixel| pixel == color.pixel()));
    }
}
