//! The crest woven into each table's cloth. All are large and tone on tone, so that none passes for a ball.

use isocade_engine::draw::star_outline;
use isocade_engine::prelude::*;

use super::sketch::Sketch;
use crate::layout::Places;

/// How far a crest reaches from the middle of the table, in ball radii.
const REACH: Vec2 = vec2(11.0, 7.0);
// The threads, told apart by these stand-in colours.
const PALE: Color = Color::WHITE;
const DARK: Color = Color::BLACK;
const BARE: Color = Color::hex(0x808080);

/// In the order of the tables.
const CRESTS: [fn(&mut Sketch); 12] =
    [gunsight, keg, eye, lasers, skyline, shield, diamond, star, roulette, two_hats, mine, trefoil];

/// A crest, ready to be read a row at a time.
pub struct Emblem {
    threads: Image,
    corner: IVec2,
}

impl Emblem {
    /// What lies within `frame` of the crest of the table with this number.
    pub fn new(table: u32, places: Places, frame: Rect) -> Self {
        let size = (2.0 * REACH * places.scale).as_ivec2();
        let area = Rect::around(places.origin.as_ivec2(), size.x, size.y).intersection(frame);
        let mut threads = Image::new(area.w, if area.is_empty() { 0 } else { area.h });
        let origin = places.origin - area.origin().as_vec2();
        let mut sketch = Sketch::new(&mut threads, Places { origin, ..places }, 0.0);
        laurels(&mut sketch);
        CRESTS[table.saturating_sub(1) as usize % CRESTS.len()](&mut sketch);
        Self { threads, corner: area.origin() }
    }

    /// Where it crosses the `row` of pixels that begins at `start`, writes the bits of each thread's tone: 1 if it is
    /// paler than the cloth, -1 if darker, or else 0.
    pub fn weave(&self, start: IVec2, row: &mut [u32]) {
        let within = start - self.corner;
        if !(0..self.threads.height()).contains(&within.y) {
            return;
        }
        let threads = self.threads.row(within.y).iter().skip(within.x.max(0) as usize);
        for (tone, &thread) in row.iter_mut().skip((-within.x).max(0) as usize).zip(threads) {
            *tone = (f32::from(thread == PALE.pixel()) - f32::from(thread == DARK.pixel())).to_bits();
        }
    }
}

/// The wings and double ring that frame every crest.
fn laurels(sketch: &mut Sketch) {
    for side in [-1.0, 1.0] {
        for (y, reach) in [(-1.3, 10.8), (-0.3, 9.7), (0.7, 8.6), (1.7, 7.5)] {
            let feather = [(4.0, y - 0.36), (reach, y - 0.36), (reach - 0.75, y + 0.36), (4.0, y + 0.36)];
            sketch.shape(feather.map(|(x, y)| (x * side, y + 0.17)), DARK);
            sketch.shape(feather.map(|(x, y)| (x * side, y)), PALE);
        }
    }
    sketch.discs(&[(6.1, BARE), (5.8, PALE), (5.6, DARK), (4.9, PALE), (4.8, BARE)]);
    sketch.wheel(36, |sketch, _| sketch.disc(5.25, 0.0, 0.12, PALE));
}

fn gunsight(sketch: &mut Sketch) {
    sketch.ring(3.7, 0.5, DARK);
    sketch.ring(3.2, 0.25, PALE);
    sketch.ring(1.8, 0.12, PALE);
    sketch.wheel(4, |sketch, _| sketch.shape([(0.5, 0.0), (4.5, -0.4), (4.5, 0.4)], PALE));
}

fn keg(sketch: &mut Sketch) {
    let half = [(1.9, -3.4), (2.6, -1.8), (2.8, 0.0), (2.6, 1.8), (1.9, 3.4), (0.0, 3.4), (0.0, -3.4)];
    for side in [-1.0, 1.0] {
        sketch.shape(half.map(|(x, y)| (x * side, y)), DARK);
        sketch.stroke(&half.map(|(x, y)| (x * side, y))[..6], 0.12, PALE);
    }
    for (y, width) in [(-3.4, 2.0), (-2.0, 2.6), (2.0, 2.6)] {
        sketch.slab(0.0, y, (width, 0.22), PALE);
    }
    for (x, lean) in [-1.5, 0.0, 1.5].into_iter().flat_map(|x| [(x, -0.45), (x, 0.45)]) {
        sketch.stroke(&[(x - lean, -0.7), (x + lean, 0.7)], 0.14, PALE);
    }
}

fn eye(sketch: &mut Sketch) {
    sketch.wheel(16, |sketch, _| sketch.shape([(2.8, -0.3), (4.5, 0.0), (2.8, 0.3)], DARK));
    let lids = std::array::from_fn::<_, 24, _>(|index| {
        let (along, side) = ((index % 12) as f32 / 6.0 - 1.0, if index < 12 { 1.0 } else { -1.0 });
        (4.4 * along * side, 2.4 * (1.0 - along * along) * side)
    });
    sketch.shape(lids, PALE);
    sketch.disc(0.0, 0.0, 2.1, DARK);
    sketch.ring(1.6, 0.12, PALE);
}

fn lasers(sketch: &mut Sketch) {
    sketch.disc(0.0, 0.0, 4.5, DARK);
    let bounces = [(-2.6, -3.0), (3.4, -1.9), (-3.9, -0.4), (3.8, 1.0), (-3.2, 2.2), (2.2, 3.3)];
    sketch.stroke(&bounces, 0.13, PALE);
    bounces.into_iter().for_each(|(x, y)| sketch.slab(x, y, (0.3, 0.4), PALE));
}

fn skyline(sketch: &mut Sketch) {
    sketch.disc(0.0, 0.0, 4.5, PALE);
    sketch.stroke(&[(0.0, -4.2), (0.0, -2.0)], 0.1, DARK);
    for (x, top) in [(-2.9, 0.0), (-1.45, -1.4), (0.0, -2.8), (1.45, -0.7), (2.9, -1.4)] {
        sketch.slab(x, (top + 2.8) / 2.0, (0.66, (2.8 - top) / 2.0), DARK);
        for y in (0..8).map(|floor| top + 0.5 + 0.7 * floor as f32).filter(|&y| y < 2.4) {
            [-0.27, 0.27].into_iter().for_each(|side| sketch.slab(x + side, y, (0.12, 0.16), PALE));
        }
    }
    sketch.shape([(-3.6, 2.7), (3.6, 2.7), (2.3, 3.9), (0.0, 4.5), (-2.3, 3.9)], DARK);
}

fn shield(sketch: &mut Sketch) {
    let half = [(0.0, -3.9), (1.4, -3.1), (3.0, -2.9), (3.0, 0.6), (2.0, 2.7), (0.0, 4.1)];
    for (side, field, charge) in [(-1.0, PALE, DARK), (1.0, DARK, PALE)] {
        let half = half.map(|(x, y)| (x * side, y));
        sketch.shape(half, field);
        sketch.stroke(&half, 0.15, charge);
        for y in [-1.6, 0.2] {
            sketch.shape([(0.0, y), (2.2 * side, y + 1.0), (2.2 * side, y + 1.8), (0.0, y + 0.8)], charge);
        }
    }
}

fn diamond(sketch: &mut Sketch) {
    let rim = [(-2.2, -2.9), (2.2, -2.9), (3.9, -0.9), (0.0, 4.0), (-3.9, -0.9), (-2.2, -2.9)];
    sketch.shape(rim, DARK);
    sketch.shape([(0.0, -2.9), (1.5, -0.9), (0.0, 4.0), (-1.5, -0.9)], PALE);
    sketch.stroke(&rim, 0.13, PALE);
    let facets = [(-2.2, -2.9), (-1.5, -0.9), (-3.9, -0.9), (3.9, -0.9), (1.5, -0.9), (2.2, -2.9)];
    sketch.stroke(&facets, 0.1, PALE);
    sketch.slab(0.0, -0.9, (1.4, 0.1), DARK);
}

fn star(sketch: &mut Sketch) {
    sketch.shape(star_outline(4.7).map(Into::into), PALE);
    sketch.wheel(5, |sketch, _| sketch.shape([(0.0, 0.0), (0.0, -4.6), (1.27, -1.75)], DARK));
}

fn roulette(sketch: &mut Sketch) {
    sketch.wheel(18, |sketch, slot| {
        sketch.shape([(0.0, 0.0), (4.5, -0.8), (4.5, 0.8)], if slot % 2 == 0 { PALE } else { DARK });
    });
    sketch.discs(&[(3.0, PALE), (2.8, BARE)]);
    sketch.wheel(4, |sketch, _| {
        sketch.stroke(&[(0.0, 0.0), (1.4, 1.4)], 0.16, DARK);
        sketch.disc(1.45, 1.45, 0.4, DARK);
    });
}

fn two_hats(sketch: &mut Sketch) {
    for (x, coat, trim) in [(-2.0, DARK, PALE), (2.0, PALE, DARK)] {
        sketch.place(x, 0.0, x / 16.0);
        sketch.disc(0.0, 0.0, 1.25, coat);
        sketch.shape([(-1.2, -1.0), (-0.9, -2.8), (0.0, -2.5), (0.9, -2.8), (1.2, -1.0)], coat);
        sketch.stroke(&[(-1.8, -0.9), (1.8, -0.9)], 0.2, coat);
        sketch.slab(0.0, -1.35, (1.1, 0.17), trim);
        for side in [-1.0, 1.0] {
            sketch.slab(0.52 * side, -0.1, (0.42, 0.24), trim);
            sketch.shape([(0.0, 3.2), (0.2 * side, 1.7), (1.8 * side, 0.8), (1.5 * side, 2.5)], coat);
        }
    }
}

fn mine(sketch: &mut Sketch) {
    sketch.wheel(8, |sketch, _| {
        sketch.slab(3.3, 0.0, (0.8, 0.25), DARK);
        sketch.disc(4.1, 0.0, 0.4, PALE);
    });
    sketch.disc(0.0, 0.0, 3.0, DARK);
    sketch.ring(3.0, 0.15, PALE);
    sketch.wheel(12, |sketch, _| sketch.disc(2.2, 0.0, 0.17, PALE));
}

fn trefoil(sketch: &mut Sketch) {
    sketch.disc(0.0, 0.0, 4.5, PALE);
    let blade = [(0.0, 0.0), (-2.05, 3.55), (-1.06, 3.96), (0.0, 4.1), (1.06, 3.96), (2.05, 3.55)];
    sketch.wheel(3, |sketch, _| sketch.shape(blade, DARK));
    sketch.discs(&[(1.25, PALE), (0.8, DARK)]);
}
