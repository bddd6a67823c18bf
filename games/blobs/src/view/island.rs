//! The floating island, painted once: a layer cake under chequered turf, with roots of rock beneath.
//!
//! Each cell is a column, painted from the back to the front, so holes show their walls with no special case.

use isocade_engine::palette::{PAPER, PINK, PURPLE, SAND, WOOD};
use isocade_engine::prelude::*;

use super::theme::{MEADOW, Theme};
use super::turf::Turf;
use super::{garden, tile};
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

/// An island in a picture of its own size, which is kept wherever in the frame the island moves.
#[derive(Default)]
pub struct Sprite(Picture<(Grid, CellSet, Color)>);

impl Sprite {
    /// `pits` gives the holes to darken, which must follow from `floor`.
    pub fn draw(
        &mut self,
        image: &mut Image,
        theme: &Theme,
        grid: &Grid,
        floor: CellSet,
        pits: impl FnOnce() -> CellSet,
    ) {
        let area = bounds(grid, floor).inset(-1);
        let grid = Grid { middle: grid.middle - area.origin(), ..*grid };
        let picture = self.0.get(area.size(), (grid, floor, theme.sky[0]), |image| {
            paint_in(theme, image, &grid, floor);
            shade_holes(image, &grid, pits());
        });
        image.blit(picture, area.origin());
    }
}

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
    let (turf, wall) = (Turf::new(theme, grid, image.width()), Wall::new(theme, grid));
    for cell in cells() {
        let is_open =
            |x| cell_at(grid.size, spot(grid.size, cell) + ivec2(x, 1)).is_none_or(|it| !floor.contains(it));
        for side in [-1, 1].into_iter().filter(|&side| is_open(side)) {
            wall.paint(&mut island, cell, side);
        }
        turf.paint(&mut island, cell);
    }
    // Outlining is dear by the pixel, so the empty sky is cut away first.
    let area = bounds(grid, floor).intersection(island.bounds());
    let mut cropped = Image::new(area.w, area.h);
    cropped.copy_from(&island, -area.origin());
    image.blit(&cropped.outlined(PURPLE[0]), area.origin() - 1);
}

/// A box that holds all of an island but its outline.
fn bounds(grid: &Grid, floor: CellSet) -> Rect {
    floor.iter().map(|cell| extent(grid, cell)).reduce(Rect::union).unwrap_or_default()
}

/// A box that holds a cell's column, from the tallest tree behind it to the tip of its root.
fn extent(grid: &Grid, cell: Cell) -> Rect {
    let (middle, half, unit) = (grid.ground(cell).as_ivec2(), grid.half_tile, grid.blob_radius() as i32 + 1);
    let side = (half.x * 5 / 4).max(half.x / 2 + unit * 5 / 4) + 2;
    let above = half.y.max(half.y / 2 + unit * 13 / 4) + 2;
    let below = (thickness(grid) + root_length(grid, cell)) as i32 + 2;
    Rect::new(middle.x - side, middle.y - above, 2 * side, above + below)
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
        for (y, reach) in tile::rows(grid.half_tile) {
            image.fill_rect(
                Rect::new(middle.x - reach, middle.y + y, 2 * reach, 1),
                PURPLE[0].with_alpha(125),
            );
        }
    }
}

fn thickness(grid: &Grid) -> f32 {
    (grid.half_tile.element_sum() as f32 * 0.56).round()
}

/// Roots further in are longer, so that together they make an upturned peak.
fn root_length(grid: &Grid, cell: Cell) -> f32 {
    let vary = math::noise(cell.index() as i32, 2);
    grid.half_tile.y as f32 * (1.5 + 0.9 * vary + f32::from(inset(grid, cell)) * 3.3)
}

/// A faceted spike.
fn paint_root(theme: &Theme, image: &mut Image, grid: &Grid, cell: Cell) {
    let (inset, half) = (f32::from(inset(grid, cell)), grid.half_tile.as_vec2());
    let vary = |salt| math::noise(cell.index() as i32, salt);
    let top = grid.ground(cell) + vec2(0.0, thickness(grid) - 1.0);
    let length = root_length(grid, cell);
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

/// The side of the cake: icing that drips over the layers.
struct Wall<'a> {
    grid: &'a Grid,
    /// For the left side and the right: the icing, and its lower edge.
    icing: [[u32; 2]; 2],
    /// For each side and layer: its sponge, a crumb, and the icing's shadow on it.
    layers: [[[u32; 3]; LAYERS.len()]; 2],
}

impl<'a> Wall<'a> {
    fn new(Theme { grass, .. }: &Theme, grid: &'a Grid) -> Self {
        let icing = [[grass[2].mix(grass[3], 0.45), grass[1]], [grass[2].mix(grass[1], 0.35), grass[0]]];
        let tones = |color: Color| [0.0, 0.22, 0.4].map(|amount| color.mix(WOOD[1], amount).pixel());
        let layers = [LAYERS.map(|(_, lit, _)| tones(lit)), LAYERS.map(|(_, _, shaded)| tones(shaded))];
        Self { grid, icing: icing.map(|side| side.map(Color::pixel)), layers }
    }

    /// The left (-1) or right (1) wall of a cell.
    fn paint(&self, image: &mut Image, cell: Cell, side: i32) {
        let (grid, size, shade) = (self.grid, image.size(), usize::from(side > 0));
        let (middle, thickness) = (grid.ground(cell).as_ivec2(), thickness(grid));
        let ([icing, icing_edge], layers, pixels) =
            (self.icing[shade], &self.layers[shade], image.pixels_mut());
        let columns = (0..grid.half_tile.x).map(|x| middle.x + if side < 0 { -1 - x } else { x });
        for x in columns.filter(|x| (0..size.x).contains(x)) {
            let along = (x - grid.middle.x + 4096) as f32 / (thickness * 0.42);
            let drip =
                thickness * (0.16 + 0.3 * math::noise(along as i32, 7) * math::arc(along.fract()).sqrt());
            let sag = 0.03 * math::wave(along, 2.7);
            let (top, mut layer) = (middle.y + tile::half_height(grid.half_tile, x - middle.x), 0);
            for y in top.max(0)..(top + thickness as i32).min(size.y) {
                let depth = (y - top) as f32;
                while layer + 1 < LAYERS.len() && depth / thickness + sag >= LAYERS[layer].0 {
                    layer += 1;
                }
                let [sponge, crumb, shadow] = layers[layer];
                pixels[(y * size.x + x) as usize] = match depth - drip {
                    ..-1.0 => icing,
                    ..0.0 => icing_edge,
                    ..2.0 => shadow,
                    _ if math::noise(x / 2, y) < 0.06 => crumb,
                    _ => sponge,
                };
            }
        }
    }
}
