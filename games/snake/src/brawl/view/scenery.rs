//! The garden and its hedge. Each closing plants more bushes on the same picture.

use isocade_engine::palette::{GOLD, GREEN, PAPER, PINK, PURPLE, RED};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Cutout;

use super::{Scene, figures};
use crate::brawl::layout::Pitch;
use crate::brawl::rules::hedge::{self, CLOSINGS, WARNING_TICKS};
use crate::layout::Places;
use crate::rules::Cell;
use crate::view::garden::{Pond, grounds, lawn, plants};
use crate::view::scatter::{chance, pick, scatter};
use crate::view::{SHADOW, wildlife};

/// A shoot's sizes as a share of a bush's. It swells through all but the first in the last ticks of its warning.
const SHOOTS: [f32; 3] = [0.6, 0.8, 1.0];
const SWELLING_TICKS: f32 = 5.0;
const PULSE_TICKS: f32 = 30.0;

#[derive(Debug, Default)]
pub struct Cache {
    image: Image,
    painted_for: Option<(IVec2, Pitch)>,
    /// How many closings the image has had.
    stage: usize,
    bushes: [Cutout; 5],
    shoots: [Cutout; SHOOTS.len()],
}

pub fn draw(canvas: &mut Canvas, scene @ Scene { position, pitch, show, .. }: Scene, cache: &mut Cache) {
    let (size, stage) = (canvas.size(), hedge::stage(position.ticks));
    if cache.painted_for != Some((size, *pitch)) || cache.stage > stage {
        cache.paint(size, pitch);
    }
    while cache.stage < stage {
        cache.stage += 1;
        cache.plant(pitch, hedge::lawn_of(cache.stage - 1), hedge::lawn_of(cache.stage));
    }
    canvas.copy_from(&cache.image, IVec2::ZERO);
    if let Some(pond) = Pond::of(&beds(pitch), canvas.bounds()) {
        let time = canvas.time(show.clock);
        wildlife::paint_pond_life(canvas, pond, time);
    }
    if hedge::coming_lawn(position.ticks) != position.lawn() {
        draw_shoots(canvas, scene, cache);
    }
}

/// Marks the cells that the hedge is about to take.
fn draw_shoots(canvas: &mut Canvas, scene @ Scene { position, pitch, .. }: Scene, cache: &Cache) {
    let (lawn, coming) = (position.lawn(), hedge::coming_lawn(position.ticks));
    let age = scene.age(canvas, CLOSINGS[cache.stage] - WARNING_TICKS);
    let pulse = if canvas.screen.reduced_motion { 0.0 } else { math::wave(age, PULSE_TICKS) };
    let tint = RED[3].faded((0.72 + 0.14 * pulse) * math::progress(age, 0.0, 10.0));
    pitch.area_of(lawn).without(pitch.area_of(coming)).for_each(|strip| canvas.fill_rect(strip, tint));
    let swellings_left = ((WARNING_TICKS as f32 - age) / SWELLING_TICKS) as usize;
    let shoot = &cache.shoots[(SHOOTS.len() - 1).saturating_sub(swellings_left)];
    for cell in ring(lawn, coming) {
        let quiver = (1.2 * math::wave(age + 5.0 * cell.element_sum() as f32, 16.0)) as i32;
        canvas.paste(shoot, corner(pitch, cell) + ivec2(quiver, 0));
    }
}

impl Cache {
    fn paint_sprites(&mut self, cell: i32) {
        let sprite = |paint: &dyn Fn(&mut Image, Vec2)| {
            let mut image = Image::new(2 * cell, 2 * cell);
            paint(&mut image, Vec2::splat(cell as f32));
            Cutout::from(&image)
        };
        // A bush's leaves follow from its place, so a shift gives another.
        let kinds = [(0.0, None), (1.0, None), (-1.0, None), (1.0, Some(&PINK)), (-1.0, Some(&PURPLE))];
        self.bushes = kinds.map(|(shift, bloom)| {
            sprite(&|image, center| figures::bush(image, center + vec2(shift, 0.0), cell as f32, bloom))
        });
        self.shoots =
            SHOOTS.map(|scale| sprite(&|image, center| figures::shoot(image, center, scale * cell as f32)));
    }

    fn paint(&mut self, size: IVec2, pitch: &Pitch) {
        let cell = pitch.places.cell;
        if self.painted_for.is_none_or(|(_, old)| old.places.cell != cell) {
            self.paint_sprites(cell);
        }
        (self.painted_for, self.stage) = (Some((size, *pitch)), 0);

        self.image.reset(size.x, size.y);
        grounds::paint(&mut self.image, &beds(pitch));
        paint_lawn(&mut self.image, pitch.places.lawn, cell);
        self.plant(pitch, hedge::lawn_of(0).inset(-1), hedge::lawn_of(0));
        let (frame, border) = (self.image.bounds(), pitch.places.lawn.inset(-cell));
        for margin in wildlife::margins(border, frame).filter(|margin| margin.w < frame.w || margin.h > 60) {
            let drop = if margin.h == frame.h { 76.0 } else { margin.h as f32 - 34.0 };
            let from = margin.origin().as_vec2() + vec2(0.0, drop);
            figures::bunting(&mut self.image, from, from + vec2(margin.w as f32, 0.0), 18.0);
        }
    }

    /// Fills what lies between two lawns with hedge.
    fn plant(&mut self, pitch: &Pitch, outer: Rect, inner: Rect) {
        let open = pitch.area_of(inner);
        pitch.area_of(outer).intersection(pitch.places.lawn).without(open).for_each(|strip| {
            self.image.fill_rect(strip, GREEN[0]);
        });
        for cell in ring(outer, inner) {
            let kind = pick(&[0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4], cell.as_vec2(), 1);
            self.image.paste(&self.bushes[kind], corner(pitch, cell));
        }
        self.image.stroke_round_rect(open, 0, 2, SHADOW);
    }
}

/// Plainer than the classic lawn, since four snakes are enough to look at.
pub fn paint_lawn(image: &mut Image, area: Rect, cell: i32) {
    image.set_clip(area);
    lawn::mow(image, area, cell, area);
    for at in scatter(area, 13) {
        match chance(at, 1) {
            ..0.03 => plants::daisy(image, at.as_ivec2(), PAPER.with_alpha(170)),
            ..0.05 => plants::daisy(image, at.as_ivec2(), GOLD[4].with_alpha(170)),
            ..0.5 => plants::tuft(image, at, GREEN[5].with_alpha(48)),
            _ => plants::tuft(image, at, GREEN[1].with_alpha(48)),
        }
    }
    // Chalked as a sports field is.
    let chalk = PAPER.with_alpha(70);
    image.stroke_circle(area.middle(), 2.5 * cell as f32, 2.0, chalk);
    image.fill_circle(area.middle(), 3.0, chalk);
    image.set_clip(image.bounds());
}

/// What the classic grounds are laid round. They may run a little way under the hedge.
fn beds(pitch: &Pitch) -> Places {
    Places { lawn: pitch.places.lawn.inset(2), ..pitch.places }
}

fn ring(outer: Rect, inner: Rect) -> impl Iterator<Item = Cell> {
    hedge::cells(outer).filter(move |&cell| !hedge::holds(inner, cell))
}

/// Where a sprite two cells wide goes.
fn corner(pitch: &Pitch, cell: Cell) -> IVec2 {
    pitch.center_of(cell).as_ivec2() - pitch.places.cell
}
