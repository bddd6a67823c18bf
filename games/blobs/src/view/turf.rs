//! The top of a cell: a rounded cushion of mown grass, lit from behind, with tufts and now and then flowers.
//!
//! Every cushion has the same shape, which is measured once. Only the blades of grass differ from cell to cell.

use isocade_engine::palette::{GOLD, PAPER, PINK};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use super::theme::Theme;
use super::tile;
use crate::layout::Grid;
use crate::rules::Cell;

/// Where a pixel lies on its cushion.
#[derive(Clone, Copy)]
enum Part {
    /// Between cushions.
    Gap,
    /// The far edge.
    Lit,
    /// The top, with its place across the stripes of a light tile and of a dark one, from 0 to 1, and whether the
    /// near edge's shadow covers it beside a short blade and beside a long one.
    Top { stripes: [f32; 2], is_shaded: [bool; 2] },
}

pub struct Turf<'a> {
    theme: &'a Theme,
    grid: &'a Grid,
    /// From the top down: how far below the middle each row is, and its pixels.
    rows: Vec<(i32, Vec<Part>)>,
}

impl<'a> Turf<'a> {
    pub fn new(theme: &'a Theme, grid: &'a Grid) -> Self {
        let half = grid.half_tile.as_vec2();
        let axes = |x: i32, y: i32| {
            let place = (ivec2(x, y).as_vec2() + 0.5) / half;
            vec2(place.y + place.x, place.y - place.x)
        };
        let is_out = |x, y| (axes(x, y).abs() - 0.6).max(Vec2::ZERO).length() + 0.64 > 1.0;
        let part = |x, y| match () {
            () if is_out(x, y) => Part::Gap,
            () if is_out(x, y - 1) => Part::Lit,
            () => Part::Top {
                stripes: (axes(x, y) * 1.5 + 4.0).fract().to_array(),
                is_shaded: [is_out(x, y + 2), is_out(x, y + 3)],
            },
        };
        let row = |(y, reach): (i32, i32)| (y, (-reach..reach).map(|x| part(x, y)).collect());
        Self { theme, grid, rows: tile::rows(grid.half_tile).map(row).collect() }
    }

    pub fn paint(&self, image: &mut Image, cell: Cell) {
        let (middle, grass) = (self.grid.ground(cell).as_ivec2(), &self.theme.grass);
        let shade = usize::from((cell.file() + cell.rank() + 1) % 2);
        let [shadow, body, light] = self.theme.turf[shade];
        let [gap, speck, stripe] =
            [grass[2].mix(grass[1], 0.35), body.mix(shadow, 0.6), body.mix(light, 0.35)].map(Color::pixel);
        let [shadow, body, light] = [shadow, body, light].map(Color::pixel);
        for (y, parts) in &self.rows {
            let (y, left) = (middle.y + y, middle.x - parts.len() as i32 / 2);
            if !(0..image.height()).contains(&y) {
                continue;
            }
            let (first, dither) = (left.clamp(0, image.width()), [0, 1, 2, 3].map(|x| 0.2 * bayer(x, y)));
            let parts = parts.get((first - left) as usize..).unwrap_or_default();
            for (x, (pixel, part)) in (first..).zip(image.row_mut(y)[first as usize..].iter_mut().zip(parts))
            {
                *pixel = match part {
                    Part::Gap => gap,
                    Part::Lit => light,
                    Part::Top { stripes, is_shaded } => match math::noise(x, y / 2) {
                        blade if is_shaded[usize::from(blade < 0.4)] => shadow,
                        ..0.05 => speck,
                        _ if stripes[shade] + dither[x as usize % 4] < 0.6 => stripe,
                        _ => body,
                    },
                };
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
