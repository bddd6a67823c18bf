//! The top of a cell: a rounded cushion of mown grass, lit from behind, with tufts and now and then flowers.
//!
//! Every cushion has the same shape, which is measured once. Only the blades of grass differ from cell to cell.

use isocade_engine::palette::{GOLD, PAPER, PINK};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer_rows;

use super::theme::Theme;
use super::tile;
use crate::layout::Grid;
use crate::rules::Cell;

/// A row of pixels across a cushion. Each measure has its own list, so that painting is compiled to vectors.
struct Row {
    /// How far below the middle it is.
    y: i32,
    /// The pixel of the gap between cushions or of the lit far edge, on a light tile and a dark one. 0 on the top.
    rims: [Vec<u32>; 2],
    /// The share of blades that the near edge's shadow covers.
    shadows: Vec<f32>,
    /// The place across the stripes of a light tile and of a dark one, from 0 to 1.
    stripes: [Vec<f32>; 2],
}

pub struct Turf<'a> {
    theme: &'a Theme,
    grid: &'a Grid,
    /// From the top down.
    rows: Vec<Row>,
    dither: [Vec<f32>; 4],
}

impl<'a> Turf<'a> {
    /// For an image of this `width`.
    pub fn new(theme: &'a Theme, grid: &'a Grid, width: i32) -> Self {
        let (half, gap) = (grid.half_tile.as_vec2(), theme.grass[2].mix(theme.grass[1], 0.35));
        let axes = |x: i32, y: i32| {
            let place = (ivec2(x, y).as_vec2() + 0.5) / half;
            vec2(place.y + place.x, place.y - place.x)
        };
        let is_out = |x, y| (axes(x, y).abs() - 0.6).max(Vec2::ZERO).length() + 0.64 > 1.0;
        let row = |(y, reach): (i32, i32)| {
            let rim = |x, light: Color| match () {
                () if is_out(x, y) => gap.pixel(),
                () if is_out(x, y - 1) => light.pixel(),
                () => 0,
            };
            let shadow = |x| match () {
                () if is_out(x, y + 2) => 1.0,
                () if is_out(x, y + 3) => 0.4,
                () => 0.0,
            };
            let stripe = |x, shade: usize| (axes(x, y) * 1.5 + 4.0).fract()[shade];
            Row {
                y,
                rims: theme.turf.map(|[.., light]| (-reach..reach).map(|x| rim(x, light)).collect()),
                shadows: (-reach..reach).map(shadow).collect(),
                stripes: [0, 1].map(|shade| (-reach..reach).map(|x| stripe(x, shade)).collect()),
            }
        };
        Self { theme, grid, rows: tile::rows(grid.half_tile).map(row).collect(), dither: bayer_rows(width) }
    }

    pub fn paint(&self, image: &mut Image, cell: Cell) {
        let middle = self.grid.ground(cell).as_ivec2();
        let shade = usize::from((cell.file() + cell.rank() + 1) % 2);
        let [shadow, body, light] = self.theme.turf[shade];
        let [shadow, speck, stripe, body] =
            [shadow, body.mix(shadow, 0.6), body.mix(light, 0.35), body].map(Color::pixel);
        for row in &self.rows {
            let length = row.shadows.len() as i32;
            let whole = Rect::new(middle.x - length / 2, middle.y + row.y, length, 1);
            let Rect { x, y, w, h } = whole.intersection(image.bounds());
            if w == 0 || h == 0 {
                continue;
            }
            let (skipped, count) = ((x - whole.x) as usize, w as usize);
            let (rims, shadows) = (&row.rims[shade][skipped..][..count], &row.shadows[skipped..][..count]);
            let stripes = &row.stripes[shade][skipped..][..count];
            let dither = &self.dither[y as usize % 4][x as usize..][..count];
            let pixels = &mut image.row_mut(y)[x as usize..][..count];
            for at in 0..count {
                let blade = math::noise(x + at as i32, y / 2);
                let mown = if stripes[at] + 0.2 * dither[at] < 0.6 { stripe } else { body };
                let lit = if blade < 0.05 { speck } else { mown };
                let top = if blade < shadows[at] { shadow } else { lit };
                pixels[at] = if rims[at] == 0 { top } else { rims[at] };
            }
        }
        self.paint_plants(image, cell, shade);
    }

    fn paint_plants(&self, image: &mut Image, cell: Cell, shade: usize) {
        let (middle, half, grass) =
            (self.grid.ground(cell).as_ivec2(), self.grid.half_tile, &self.theme.grass);
        let [shadow, _, light] = self.theme.turf[shade];
        let bloom = math::noise(cell.index() as i32, 15);
        for index in 0..(half.x / 7).min(4) {
            let vary = |salt| math::noise(cell.index() as i32 * 4 + index, salt);
            let (u, v) = (vary(11) * 0.56 - 0.3, vary(12) * 0.56 - 0.3);
            let at = middle + (vec2(u - v, u + v) * half.as_vec2()).as_ivec2();
            if bloom < 0.3 && index > 0 {
                let petal = [PAPER, PINK[4], PINK[5]][(bloom * 10.0) as usize % 3];
                image.fill_rect(Rect::new(at.x - 2, at.y + 1, 6, 2), grass[2]);
                image.fill_rect(Rect::new(at.x - 2, at.y - 1, 5, 2), petal);
                image.fill_rect(Rect::new(at.x - 1, at.y - 2, 3, 4), petal);
                image.fill_rect(Rect::new(at.x, at.y - 1, 1, 2), GOLD[2]);
            } else if vary(13) < 0.45 {
                for (x, y) in [(-2, -1), (-1, 0), (1, 0), (1, -1), (2, -2)] {
                    image.plot(at + ivec2(x, y), shadow);
                    image.plot(at + ivec2(x, y - 1), light);
                }
            }
        }
    }
}
