//! Known pictures for each 2D call.

use glam::{Affine2, IVec2, Vec2, ivec2, vec2};
use isocade_raster::flat::{BakedError, Blit, Cutout, Mask, MaskView, Mottle, bayer};
use isocade_raster::{Color, Image, Rect};

const INK: Color = Color::WHITE;
/// See-through, so that a pixel blended twice shows.
const WASH: Color = Color::WHITE.with_alpha(100);
const RED: Color = Color::hex(0xff0000);
const GREEN: Color = Color::hex(0x00ff00);
const BLUE: Color = Color::hex(0x0000ff);
const LEGEND: [(char, Color); 5] = [('#', INK), ('o', WASH), ('r', RED), ('g', GREEN), ('b', BLUE)];

/// A picture whose rows are parted by any white space.
fn art(rows: &str) -> Image {
    Image::from_art(&rows.split_whitespace().collect::<Vec<_>>().join("\n"), &LEGEND)
}

fn text(image: &Image) -> String {
    let symbol = |&pixel: &u32| match LEGEND.iter().find(|entry| entry.1.pixel() == pixel) {
        Some(entry) => entry.0,
        None if pixel == 0 => '.',
        None => '?',
    };
    (0..image.height()).flat_map(|y| image.row(y).iter().map(symbol).chain(['\n'])).collect()
}

#[track_caller]
fn check(draw: impl FnOnce(&mut Image), expected: &str) {
    let expected = art(expected);
    let mut image = Image::new(expected.width(), expected.height());
    draw(&mut image);
    assert!(image == expected, "drew\n{}instead of\n{}", text(&image), text(&expected));
}

#[test]
fn rectangles() {
    check(|image| image.stroke_rect(Rect::new(1, 0, 4, 3), WASH), ".oooo. .o..o. .oooo. ......");
    check(|image| image.stroke_rect(Rect::new(0, 0, 1, 3), WASH), "o. o. o.");
    check(|image| image.fill_round_rect(image.bounds(), 1, WASH), ".ooo. ooooo .ooo.");
    check(
        |image| image.stroke_round_rect(image.bounds(), 6, 1, WASH),
        "....oooooo....
         ..oo......oo..
         .o..........o.
         .o..........o.
         o............o
         o............o
         o............o
         o............o
         .o..........o.
         .o..........o.
         ..oo......oo..
         ....oooooo....",
    );
    check(
        |image| image.stroke_round_rect(image.bounds(), 3, 2, WASH),
        "..oooooo..
         .oooooooo.
         ooo....ooo
         oo......oo
         ooo....ooo
         .oooooooo.
         ..oooooo..",
    );
}

#[test]
fn lines() {
    check(|image| image.line(ivec2(0, 0), ivec2(6, 2), WASH), "oo..... ..ooo.. .....oo");
    check(|image| image.line(ivec2(0, 3), ivec2(1, 0), WASH), ".o .o o. o.");
    check(|image| image.line(IVec2::ONE, IVec2::ONE, WASH), ".. .o");
    check(|image| image.line(IVec2::MIN, IVec2::MAX, WASH), "o.. .o. ..o");
}

#[test]
fn round_shapes() {
    check(|image| image.fill_circle(vec2(2.5, 2.5), 2.5, WASH), ".ooo. ooooo ooooo ooooo .ooo.");
    check(|image| image.stroke_circle(vec2(2.5, 2.5), 2.5, 1.0, WASH), ".ooo. o...o o...o o...o .ooo.");
    check(
        |image| image.fill_ellipse(vec2(4.0, 2.0), vec2(4.0, 2.0), WASH),
        ".oooooo. oooooooo oooooooo .oooooo.",
    );
    check(
        |image| image.fill_capsule(vec2(2.0, 2.0), vec2(5.0, 2.0), 2.0, WASH),
        ".ooooo. ooooooo ooooooo .ooooo.",
    );
    check(|image| image.fill_capsule(vec2(0.5, 0.5), vec2(3.5, 3.5), 0.9, WASH), "oo.. ooo. .ooo ..oo");
    check(|image| image.draw_mask(Mask::disc(3).view(), IVec2::ZERO, WASH), ".o. ooo .o.");
}

#[test]
fn polygons() {
    let cup =
        [(0, 0), (1, 0), (1, 2), (4, 2), (4, 1), (5, 1), (5, 3), (0, 3)].map(|p| IVec2::from(p).as_vec2());
    check(|image| image.fill_polygon(&cup, WASH), "o.... o...o ooooo");
}

#[test]
fn dithers() {
    check(|image| image.dither_rect(image.bounds(), WASH, 0.5), "o.o.o .o.o. o.o.o");
    check(|image| image.dither_rect(Rect::new(1, 0, 4, 3), WASH, 0.25), "..o.o ..... ..o.o");
    check(|image| image.gradient(image.bounds(), &[RED, GREEN, BLUE]), "rrrr rgrg gggg gbgb bbbb");
    let mut ranks: Vec<_> = (0..16).map(|i| (bayer(i % 4 - 7, i / 4 - 2) * 16.0) as i32).collect();
    ranks.sort();
    assert!(ranks.into_iter().eq(0..16));
}

#[test]
fn glows_fade_out_and_vignettes_fade_in() {
    let (mut glow, mut vignette) = (Image::new(61, 41), Image::new(61, 41));
    glow.glow(vec2(30.5, 20.5), vec2(28.0, 18.0), WASH);
    vignette.vignette(vec2(30.5, 20.5), vec2(28.0, 18.0), WASH);
    let alphas = |image: &Image| [(30, 20), (1, 20), (30, 1), (0, 0)].map(|(x, y)| image.row(y)[x] >> 24);
    assert_eq!(alphas(&glow), [100, 0, 0, 0]);
    assert_eq!(alphas(&vignette), [0, 100, 100, 100]);
    assert!(glow.pixels().iter().all(|pixel| (pixel >> 24) % 20 == 0));
    check(|image| image.vignette(Vec2::ONE, Vec2::ZERO, WASH), "oo oo");
}

#[test]
fn blits() {
    let sprite = &art("rg. .bo");
    let with = |options| move |image: &mut Image| image.blit_with(sprite, IVec2::ZERO, options);
    check(|image| image.blit(sprite, ivec2(-1, 1)), "... g.. bo.");
    check(with(Blit { flip_x: true, scale: 2, ..Blit::default() }), "..ggrr ..ggrr oobb.. oobb..");
    check(with(Blit { source: Some(Rect::new(1, 1, 9, 9)), ..Blit::default() }), "bo. ...");
    check(with(Blit { tint: INK, ..Blit::default() }), "##. .#o");
    let quarter_turn = Affine2::from_cols(Vec2::Y, Vec2::NEG_X, vec2(2.0, 0.0));
    check(|image| image.blit_transformed(sprite, quarter_turn, 1.0), ".r bg o.");
    check(|image| image.blit_transformed(sprite, Affine2::from_scale(vec2(2.0, 1.0)), 1.0), "rrgg.. ..bboo");
}

#[test]
fn transfers() {
    let over_blue = |image: &mut Image| {
        image.clear(BLUE);
        image.copy_from(&art("r.o"), ivec2(1, 1));
    };
    check(over_blue, "bbbb br.o");
    for (by, expected) in [(ivec2(1, 1), "rgb #rg o#o"), (ivec2(-1, -1), "o.b #r. o#r")] {
        let mut image = art("rgb #o. o#r");
        image.scroll(by);
        assert_eq!(image, art(expected));
    }
}

#[test]
fn art_and_outlines() {
    let ragged = Image::from_art("\n    r.x\r\n    g\n  ", &LEGEND);
    assert_eq!(ragged.pixels(), [0xffff_0000, 0, 0xffff_00ff, 0xff00_ff00, 0, 0]);
    assert_eq!(art("rg .o").outlined(INK), art(".##. #rg# .#o# ..#."));
    check(|image| image.draw_mask(Mask::from_art("x.\n.#").view(), IVec2::ZERO, WASH), "o. .o");
    check(|image| image.draw_mask(MaskView::new(2, 9, &[255; 3]), IVec2::ZERO, WASH), "oo ..");
}

#[test]
fn exports() {
    assert_eq!(art("ro").to_rgb(), [255, 0, 0, 100, 100, 100]);
    // The XXH64 digest of no bytes, with a seed of zero.
    assert_eq!(Image::new(0, 0).hash(), 0xef46_db37_51d8_e999);
    assert_ne!(art("rg").hash(), art("r g").hash());
    assert_ne!(art("rg").hash(), art("gr").hash());
}

#[test]
fn a_cutout_pastes_as_its_image_blits() {
    let mut sprite = art("..rr.. .rrbb. r.b..r ...... bbbbbb");
    sprite.plot(IVec2::new(2, 3), Color::WHITE.with_alpha(90));
    for at in (-7..9).flat_map(|x| (-6..7).map(move |y| IVec2::new(x, y))) {
        let mut blitted = Image::from_fn(8, 6, |x, y| Color::rgb(30 * x as u8, 40 * y as u8, 9));
        blitted.set_clip(Rect::new(1, 1, 6, 4));
        let mut pasted = blitted.clone();
        blitted.blit(&sprite, at);
        pasted.paste(&Cutout::from(&sprite), at);
        assert_eq!(pasted, blitted, "at {at}");
    }
}

#[test]
fn a_mottle_blends_its_corners() {
    let cell = |pixel: i32| (pixel.div_euclid(4), pixel.rem_euclid(4) as f32 / 4.0);
    let mottle = Mottle::new(Rect::new(-6, -3, 15, 11), cell, cell, |x, y| (16 * x * y + 4 * x) as f32);
    for (x, y) in (-6..9).flat_map(|x| (-3..8).map(move |y| (x, y))) {
        assert_eq!(mottle.at(x, y), (x * y + x) as f32, "at {x}, {y}");
    }
}

#[test]
fn baked_images_decode_or_say_why_not() {
    let bytes = b"ISI1\x02\0\x02\0\x81\0\0\xff\xff\x01\xff\0\0\xff\0\0\0\0";
    assert_eq!(Image::from_baked(bytes), Ok(art("rr b.")));
    for length in 0..bytes.len() {
        let error = if length < 8 { BakedError::NoHeader } else { BakedError::WrongLength };
        assert_eq!(Image::from_baked(&bytes[..length]), Err(error));
    }
    assert_eq!(Image::from_baked(b"ISI1\x01\0\x01\0\x81\0\0\0\0"), Err(BakedError::WrongLength));
    assert_eq!(Image::from_baked(b"ISI1\xff\xff\x01\0"), Err(BakedError::TooLarge));
}
