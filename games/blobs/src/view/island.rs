//! The floating island, painted once: a layer cake under chequered turf, with roots of rock beneath.
//!
//! Each cell is a column, painted from the back to the front, so holes show their walls with no special case.

use isocade_engine::palette::{GOLD, PAPER, PINK, PURPLE, SAND, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use super::garden;
use super::theme::{MEADOW, Theme};
use crate::layout::{Grid, cell_at, spot};
use crate::rules::{Cell, CellSet};

/// The cake's layers: where each ends, as a share of its thickness, and its lit and shaded colours.
const LAYERS: [(f32, Color, Color); 5] = [
    (0.46, SAND[3], SAND[2]),
    (0.56, PAPER, PINK[5]),
    (0.7, PINK[3], PINK[2]),
    (0.92, WOOD[4], WOOD[3]),
    (1.0, WOOD[3], WOOD[2]),
];

pub fn paint(image: &mut Image, grid: &Grid, floor: CellSet) {
    paint_in(&MEADOW, image, grid, floor);
}

pub fn paint_in(theme: &Theme, image: &mut Image, grid: &Grid, floor: CellSet) {
    let cells = || grid.back_to_front().filter(|&cell| floor.contains(cell));
    let mut island = Image::new(image.width(), image.height());
    for cell in cells() {
        paint_root(theme, &mut island, grid, cell);
    }
    garden::paint(theme, &mut island, grid, floor);
    for cell in cells() {
        let is_open =
            |x| cell_at(grid.size, spot(grid.size, cell) + ivec2(x, 1)).is_none_or(|it| !floor.contains(it));
        for side in [-1, 1].into_iter().filter(|&side| is_open(side)) {
            paint_wall(theme, &mut island, grid, cell, side);
        }
        paint_turf(theme, &mut island, grid, cell);
    }
    image.blit(&island.outlined(PURPLE[0]), IVec2::NEG_ONE);
}

/// How many cells lie between `cell` and the nearest edge.
fn inset(grid: &Grid, cell: Cell) -> u8 {
    let last = grid.size.width() - 1;
    cell.file().min(cell.rank()).min(last - cell.file()).min(last - cell.rank())
}

/// Darkens what shows through `holes`, except those in the edge, which are open to the light.
pub fn shade_holes(image: &mut Image, grid: &Grid, holes: CellSet) {
    for cell in holes.iter().filter(|&cell| inset(grid, cell) > 0) {
        let middle = grid.ground(cell).as_ivec2();
        for x in -grid.half_tile.x..grid.half_tile.x {
            let reach = half_height(grid, x);
            let column = Rect::new(middle.x + x, middle.y - reach, 1, 2 * reach);
            image.fill_rect(column, PURPLE[0].with_alpha(125));
        }
    }
}

fn thickness(grid: &Grid) -> f32 {
    (grid.half_tile.element_sum() as f32 * 0.56).round()
}

/// How far a tile reaches above and below its middle, in the pixel column `x` from that middle.
fn half_height(grid: &Grid, x: i32) -> i32 {
    let half = grid.half_tile.as_vec2();
    (half.y * (1.0 - (x as f32 + 0.5).abs() / half.x)).round() as i32
}

/// A faceted spike. Those further in are longer, so that together they make an upturned peak.
fn paint_root(theme: &Theme, image: &mut Image, grid: &Grid, cell: Cell) {
    let (inset, half) = (f32::from(inset(grid, cell)), grid.half_tile.as_vec2());
    let vary = |salt| math::noise(cell.index() as i32, salt);
    let top = grid.ground(cell) + vec2(0.0, thickness(grid) - 1.0);
    let length = half.y * (1.5 + 0.9 * vary(2) + inset * 3.3);
    let tip = top + vec2(half.x * (0.4 * vary(3) - 0.2) - (top.x - grid.middle.x as f32) * 0.05, length);
    let haze = |color: Color| color.mix(theme.sky[0], inset * 0.16);
    let (ridge, rock) = (top + vec2(0.0, half.y), &theme.rock);
    for (side, face, facet) in [(-1.0, rock[3], rock[4]), (1.0, rock[1], rock[2])] {
        let corner = top + vec2(side * half.x, 0.0);
        let elbow = corner.lerp(tip, 0.55 + 0.2 * vary(4)) + vec2(side * half.x * 0.2, 0.0);
        image.fill_polygon(&[top, corner, elbow, tip, ridge], haze(face));
        image.fill_polygon(&[ridge.lerp(tip, 0.15), elbow, tip], haze(face.mix(facet, 0.55)));
    }
}

/// The left (-1) or right (1) wall of a cell: icing that drips over the layers.
fn paint_wall(theme: &Theme, image: &mut Image, grid: &Grid, cell: Cell, side: i32) {
    let (middle, thickness, grass) = (grid.ground(cell).as_ivec2(), thickness(grid), &theme.grass);
    let shade = |lit, shaded| if side < 0 { lit } else { shaded };
    for x in (0..grid.half_tile.x).map(|x| if side < 0 { -1 - x } else { x }) {
        let column = middle.x + x;
        let along = (column - grid.middle.x + 4096) as f32 / (thickness * 0.42);
        let drip = thickness * (0.16 + 0.3 * math::noise(along as i32, 7) * math::arc(along.fract()).sqrt());
        let sag = 0.03 * math::wave(along, 2.7);
        for depth in 0..thickness as i32 {
            let at = ivec2(column, middle.y + half_height(grid, x) + depth);
            let (below_icing, share) = (depth as f32 - drip, depth as f32 / thickness + sag);
            let (_, lit, shaded) = LAYERS.into_iter().find(|layer| share < layer.0).unwrap_or(LAYERS[4]);
            let is_crumb = math::noise(at.x / 2, at.y) < 0.06;
            let color = match below_icing {
                ..-1.0 => shade(grass[2].mix(grass[3], 0.45), grass[2].mix(grass[1], 0.35)),
                ..0.0 => shade(grass[1], grass[0]),
                ..2.0 => shade(lit, shaded).mix(WOOD[1], 0.4),
                _ => shade(lit, shaded).mix(WOOD[1], if is_crumb { 0.22 } else { 0.0 }),
            };
            image.plot(at, color);
        }
    }
}

/// A rounded cushion of mown grass, lit from behind, with tufts and now and then a clump of flowers.
fn paint_turf(theme: &Theme, image: &mut Image, grid: &Grid, cell: Cell) {
    let (middle, half, grass) = (grid.ground(cell).as_ivec2(), grid.half_tile, &theme.grass);
    let shade = usize::from((cell.file() + cell.rank() + 1) % 2);
    let [shadow, body, light] = theme.turf[shade];
    // How far a pixel lies from the middle, where the cushion ends at 1, and how far across its stripes.
    let measure = |x: i32, y: i32| {
        let place = (ivec2(x, y).as_vec2() + 0.5) / half.as_vec2();
        let axes = vec2(place.y + place.x, place.y - place.x);
        ((axes.abs() - 0.6).max(Vec2::ZERO).length() + 0.64, axes[shade])
    };
    for x in -half.x..half.x {
        let reach = half_height(grid, x);
        for y in -reach..reach {
            let (at, (out, across)) = (middle + ivec2(x, y), measure(x, y));
            let is_past = |rows: i32| measure(x, y + rows).0 > 1.0;
            let blade = math::noise(at.x, at.y / 2);
            let color = match () {
                () if out > 1.0 => grass[2].mix(grass[1], 0.35),
                () if is_past(-1) => light,
                () if is_past(if blade < 0.4 { 3 } else { 2 }) => shadow,
                () if blade < 0.05 => body.mix(shadow, 0.6),
                () if (across * 1.5 + 4.0).fract() + 0.2 * bayer(at.x, at.y) < 0.6 => body.mix(light, 0.35),
                () => body,
            };
            image.plot(at, color);
        }
    }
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
