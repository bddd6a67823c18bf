//! `particles` through the 2D renderers. Each gets its best case: sprites that are tinted beforehand, placed on
//! whole pixels and sampled without a filter.

use std::sync::Arc;

use tiny_skia::{PixmapPaint, Transform};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, Rect};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, RasterizerSettings, RenderContext, Resources, TargetInit};

use crate::{BACKGROUND, HEIGHT, PALETTE, Renderer, WIDTH};

const SPRITES: u32 = 5000;
const SIDE: u16 = 8;

/// Each sprite's place in the palette, and its top left corner.
fn placements(frame: u32) -> impl Iterator<Item = (usize, i32, i32)> {
    let [across, down] = [WIDTH, HEIGHT].map(|side| u32::from(side - SIDE));
    (0..SPRITES).map(move |i| {
        (i as usize % PALETTE.len(), ((97 * i + frame) % across) as i32, ((61 * i + 2 * frame) % down) as i32)
    })
}

/// Paints a soft disc, as premultiplied red, green, blue and alpha.
fn paint_disc(bytes: &mut [u8], [red, green, blue]: [f32; 3]) {
    let radius = f32::from(SIDE) / 2.0;
    for (index, pixel) in (0..).zip(bytes.as_chunks_mut().0) {
        let [x, y] = [index % SIDE, index / SIDE].map(|at| f32::from(at) + 0.5 - radius);
        let alpha = (255.0 * (1.0 - x.hypot(y) / radius)).max(0.0).floor();
        *pixel = [red, green, blue, 1.0].map(|channel| (channel * alpha).round() as u8);
    }
}

pub struct TinySkia {
    picture: tiny_skia::Pixmap,
    sprites: [tiny_skia::Pixmap; PALETTE.len()],
}

impl TinySkia {
    pub fn new() -> Self {
        let pixmap = |width: u16, height: u16| {
            tiny_skia::Pixmap::new(width.into(), height.into()).expect("the sizes are not zero")
        };
        let sprites = PALETTE.map(|color| {
            let mut sprite = pixmap(SIDE, SIDE);
            paint_disc(sprite.data_mut(), color);
            sprite
        });
        Self { picture: pixmap(WIDTH, HEIGHT), sprites }
    }
}

impl Renderer for TinySkia {
    fn draw(&mut self, frame: u32) {
        let [red, green, blue] = BACKGROUND;
        self.picture.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        let paint = PixmapPaint::default();
        for (color, x, y) in placements(frame) {
            self.picture.draw_pixmap(x, y, self.sprites[color].as_ref(), &paint, Transform::identity(), None);
        }
    }

    fn pixels(&self) -> &[u8] {
        self.picture.data()
    }
}

pub struct VelloCpu {
    context: RenderContext,
    resources: Resources,
    picture: vello_cpu::Pixmap,
    sprites: [Image; PALETTE.len()],
}

impl VelloCpu {
    pub fn new() -> Self {
        let sprites = PALETTE.map(|color| {
            let mut sprite = vello_cpu::Pixmap::new(SIDE, SIDE);
            paint_disc(sprite.data_as_u8_slice_mut(), color);
            let sampler = ImageSampler::new().with_quality(ImageQuality::Low);
            Image { image: ImageSource::Pixmap(Arc::new(sprite)), sampler }
        });
        Self {
            context: RenderContext::new(WIDTH, HEIGHT),
            resources: Resources::new(),
            picture: vello_cpu::Pixmap::new(WIDTH, HEIGHT),
            sprites,
        }
    }
}

impl Renderer for VelloCpu {
    fn draw(&mut self, frame: u32) {
        self.context.reset();
        for (color, x, y) in placements(frame) {
            self.context.set_transform(Affine::translate((f64::from(x), f64::from(y))));
            self.context.set_paint(self.sprites[color].clone());
            self.context.fill_rect(&Rect::new(0.0, 0.0, SIDE.into(), SIDE.into()));
        }
        self.context.flush();
        let [red, green, blue] = BACKGROUND;
        let target_init = TargetInit::Clear(AlphaColor::from_rgb8(red, green, blue));
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.render_with(&mut self.picture, &mut self.resources, settings);
    }

    fn pixels(&self) -> &[u8] {
        self.picture.data_as_u8_slice()
    }
}
