//! The floor of each venue. No material has a call or a look-up, so that each is compiled to vectors.

use isocade_engine::prelude::*;

use super::sample::{Row, Sample, ripple};
use super::venue::{Shades, Venue};

const PARQUET: Shades = &[0x08060f, 0x0f0b1c, 0x18122b, 0x231a3b, 0x30254e, 0x413465, 0x574a82];
const CARPET: Shades = &[0x0e0510, 0x1e0818, 0x320c20, 0x4a1028, 0x66162e, 0x862234];
const BRAID: Shades = &[0x140810, 0x2c1418, 0x4c2820, 0x744424, 0x9e6a2c];
const DECK: Shades = &[0x0a0916, 0x171428, 0x262038, 0x393048, 0x51455a, 0x706270];
const SEA: Shades = &[0x060a1e, 0x09132e, 0x0c1f44, 0x11305c, 0x1a4a7a, 0x3876a0, 0x8cc4dc];
const STEEL: Shades = &[0x07070f, 0x0f101c, 0x191b2b, 0x25293c, 0x353b50, 0x4d566b];
const LAVA: Shades = &[0x1a0812, 0x3c0c18, 0x6e141c, 0xa8281c, 0xdc541e, 0xf8922e, 0xffd060];

/// Where the deck ends, and the lair's floor: just inside a 640-pixel frame.
const BRINK: f32 = 24.9;

/// Paints a stretch of floor. `from_table` gives a sample's distance from the table's edge, in radii.
pub fn paint(venue: Venue, row: Row, pixels: &mut [u32], from_table: impl Fn(&Sample) -> f32 + Copy) {
    // The strip above the table stays dark, for the figures written on it.
    let behind_bar = 0.35 + 0.65 * math::progress(row.y, -13.0, -9.0);
    let exposure = move |at: &Sample| (0.3 + 0.7 * math::progress(from_table(at), 0.0, 1.4)) * behind_bar;
    let exposed = move |at: &Sample, (is_inlay, level): (bool, f32)| (is_inlay, level * exposure(at));
    match venue {
        Venue::Club => row.shade(pixels, PARQUET, move |at, _| parquet(at) * exposure(at)),
        Venue::Casino => row.inlay(pixels, [CARPET, BRAID], move |at| exposed(at, carpet(at))),
        Venue::Yacht => {
            let [(overboard, water), (aboard, planks)] = row.split(pixels, -BRINK);
            overboard.shade(water, SEA, move |at, _| sea(at) * exposure(at));
            aboard.shade(planks, DECK, move |at, _| deck(at) * exposure(at));
        }
        Venue::Lair => {
            let [(beyond, pixels), (floor, plates)] = row.split(pixels, 1.0 - BRINK);
            let [(pit, bars), (edge, stripes)] = beyond.split(pixels, 0.3 - BRINK);
            pit.inlay(bars, [LAVA, STEEL], move |at| exposed(at, grating(at)));
            edge.inlay(stripes, [STEEL, BRAID], move |at| exposed(at, hazard_stripes(at)));
            floor.shade(plates, STEEL, move |at, _| tread_plate(at) * exposure(at));
        }
    }
}

/// Herringbone, in moonlight that falls through a blind.
#[inline(always)]
fn parquet(at: &Sample) -> f32 {
    const COLUMN: f32 = 3.0;
    const PLANK: f32 = 1.5;
    let column = (at.point.x / COLUMN + 100.0) as i32;
    let across = at.point.x - (column - 100) as f32 * COLUMN;
    let down = at.point.y + if column % 2 == 0 { across } else { COLUMN - across } + 99.0;
    let plank = (down / PLANK) as i32;
    let is_joint = (across < at.grain) | (down - plank as f32 * PLANK < at.grain);
    let slat = (at.point.y * 0.36 - at.point.x * 0.13 + 99.0).fract();
    let moon = if slat < 0.55 { 0.26 * math::progress(at.point.x.abs(), 12.0, 27.0) } else { 0.0 };
    0.36 + 0.2 * math::noise(column, plank) + 0.3 * at.light + moon - 0.25 * f32::from(is_joint)
}

/// A gold trellis, with a flower in each lozenge.
#[inline(always)]
fn carpet(at: &Sample) -> (bool, f32) {
    let [x, y] = [at.point.x / 2.8, at.point.y / 3.6].map(|cells| ((cells + 50.0).fract() - 0.5).abs());
    let from_middle = x + y;
    let is_flower = (x.min(y) < 0.035) & (from_middle < 0.2) | (from_middle < 0.11);
    let is_braid = ((from_middle - 0.5).abs() < 0.025) | is_flower;
    let pile = 0.55 + 0.2 * f32::from(from_middle < 0.5) + 0.3 * at.light + 0.12 * at.speckle();
    (is_braid, if is_braid { 0.7 + 0.3 * at.light } else { pile })
}

#[inline(always)]
fn deck(at: &Sample) -> f32 {
    const PLANK: f32 = 0.9;
    let across = at.point.x / PLANK + 99.0;
    let along = at.point.y / 9.0 + 9.0 + math::noise(across as i32, 3);
    let is_caulk = (across.fract() * PLANK < at.grain) | (along.fract() * 9.0 < at.grain);
    let grain = 0.1 * math::noise(at.pixel.x, at.pixel.y >> 3);
    let plank = if is_caulk { 0.15 } else { 0.45 + 0.25 * math::noise(across as i32, along as i32) + grain };
    let gunwale = 0.6 + 0.8 * math::arc((at.point.x + BRINK) / 0.45);
    if at.point.x < 0.45 - BRINK { gunwale } else { plank }
}

#[inline(always)]
fn sea(at: &Sample) -> f32 {
    let swell = ripple(at.point.y + 99.0 + 0.25 * ripple(at.point.x + 99.0, 2.3), 1.3);
    let is_crest = (swell > 0.85) & (ripple(at.point.x + 99.0 + 1.7 * at.point.y, 3.1) > 0.1);
    let is_foam = -at.point.x - BRINK < 0.3 + 0.15 * ripple(at.point.y + 99.0, 1.9);
    if is_crest | is_foam { 0.88 } else { 0.5 + 0.1 * swell }
}

#[inline(always)]
fn tread_plate(at: &Sample) -> f32 {
    let IVec2 { x, y } = at.pixel;
    let slant = if (x.div_euclid(8) + y / 8) % 2 == 0 { x.rem_euclid(8) } else { 7 - x.rem_euclid(8) };
    let is_on_tread = |drop: i32| (y % 8 - slant == drop) & (2..6).contains(&slant);
    let tread = 0.35 * f32::from(is_on_tread(0)) - 0.25 * f32::from(is_on_tread(1));
    let is_seam = (x % 64 == 0) | (y % 64 == 0);
    if is_seam { 0.1 } else { 0.6 + 0.3 * at.light + tread }
}

#[inline(always)]
fn hazard_stripes(at: &Sample) -> (bool, f32) {
    let is_stripe = (at.point.x + at.point.y + 99.0).fract() < 0.5;
    (is_stripe, if is_stripe { 1.3 } else { 0.2 })
}

/// Steel bars, with the glow of the lava beneath them.
#[inline(always)]
fn grating(at: &Sample) -> (bool, f32) {
    let is_bar = (at.pixel.x.rem_euclid(9) < 2) | (at.pixel.y % 9 < 2);
    let flow = ripple(at.point.y + 99.0 + 1.4 * ripple(at.point.x + 99.0, 5.0), 6.5);
    (is_bar, if is_bar { 0.3 } else { 0.44 + 0.2 * flow })
}
