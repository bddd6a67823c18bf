//! Carves a grid into unlit texels: an island of low walls, in a lake, under the tall wall of a vault.
//!
//! Walls are thinner than their cells, and set back from the north by their own height, so that their tops
//! cover no part of an open cell. Each column of pixels is scanned downwards: what follows a top is a face.

pub mod lake;
mod paving;
pub mod vault;

use isocade_engine::math::noise;
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Mottle;

pub use self::lake::stumps;
use super::sprites;
use super::theme::{Depth, Material, Texel};
use super::tiles::{Pending, TILE};
use crate::layout::Lattice;
use crate::rules::{Cell, Grid, START, Symbol};

/// From the floor down to the lake.
pub const CLIFF_PIXELS: i32 = 20;
/// Pillars divide the tall wall into bays this many cells wide.
pub const BAY_CELLS: i32 = 4;
/// How far a wall stands back from open cells beside it, in cells.
const SIDE_SETBACK: f32 = 0.13;
/// A thick wall holds a basin, this many cells in from its edges.
const BASIN_RIM: f32 = 0.56;
/// The border of the ground map, wide enough for every look at a neighbouring pixel.
const APRON_PIXELS: IVec2 = ivec2(4, 38);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Lake,
    Floor,
    Wall,
}

struct Mason {
    grid: Grid,
    lattice: Lattice,
    depth: Depth,
    /// The world pixels that `ground` covers.
    survey: Rect,
    ground: Vec<Ground>,
    moss: Mottle,
    cracks: Mottle,
    /// Long waves and short.
    swells: [Mottle; 2],
    /// The top of each broken column, and the moss on it.
    stumps: Vec<(IVec2, Mottle)>,
    ornaments: [Image; 3],
    /// The corners of the ornaments, which take turns.
    spots: Vec<IVec2>,
}

/// All that a level's texels depend on.
#[derive(Clone, Copy, PartialEq)]
pub struct Plan<'a> {
    pub grid: &'a Grid,
    pub lattice: Lattice,
    pub depth: Depth,
    /// The world pixels that they cover.
    pub area: Rect,
}

/// A level's texels. Carving them all takes many frames' time, so it goes a tile at a time.
pub struct Carving {
    mason: Mason,
    area: Rect,
    /// Row after row.
    pub texels: Vec<Texel>,
    pub pending: Pending,
}

impl Carving {
    /// With no tile carved yet. They will go outwards from where the hero starts.
    pub fn new(Plan { grid, lattice, depth, area }: Plan) -> Self {
        Self {
            mason: Mason::new(grid, lattice, depth, area),
            area,
            texels: vec![Texel::default(); (area.w * area.h) as usize],
            pending: Pending::new(area, lattice.middle(START.as_vec2()).as_ivec2()),
        }
    }

    pub fn plan(&self) -> Plan<'_> {
        let Mason { ref grid, lattice, depth, .. } = self.mason;
        Plan { grid, lattice, depth, area: self.area }
    }

    /// Carves the next tile that `is_wanted`, and says whether there was one.
    pub fn carve(&mut self, is_wanted: impl Fn(Rect) -> bool) -> bool {
        let Some(tile) = self.pending.take(is_wanted) else { return false };
        self.mason.carve(&mut self.texels, self.area, tile);
        if self.pending.is_done() {
            self.mason.ground = Vec::new();
        }
        true
    }
}

fn stump_area(top: IVec2) -> Rect {
    Rect::around(top + ivec2(0, 12), 56, 56)
}

/// Replaces the texels in `patch`, a part of `area`, wherever `paint` gives one.
fn overlay(texels: &mut [Texel], area: Rect, patch: Rect, paint: impl Fn(i32, i32) -> Option<Texel>) {
    for y in patch.y..patch.bottom() {
        for x in patch.x..patch.right() {
            let texel = &mut texels[((y - area.y) * area.w + x - area.x) as usize];
            *texel = paint(x, y).unwrap_or(*texel);
        }
    }
}

/// A whole number from 0 to `count - 1` that is fixed for a pair of integers.
fn pick(x: i32, y: i32, count: i32) -> i32 {
    (noise(x, y) * count as f32) as i32
}

/// Noise that varies smoothly over blotches of `size` pixels.
fn blotches(area: Rect, size: IVec2) -> Mottle {
    let cell = |pixel: i32, size: i32| (pixel.div_euclid(size), pixel.rem_euclid(size) as f32 / size as f32);
    Mottle::new(area, |x| cell(x, size.x), |y| cell(y, size.y), noise)
}

/// The tone of staggered bricks of `size`, about zero.
pub fn bricks(x: i32, y: i32, size: IVec2) -> i32 {
    let course = y.div_euclid(size.y);
    let along = x + course * size.x / 2;
    match (along.rem_euclid(size.x), y.rem_euclid(size.y)) {
        (0, _) => -3,
        (_, row) if row == size.y - 1 => -3,
        (_, row) => pick(along.div_euclid(size.x), course, 3) - 1 + i32::from(row == 0),
    }
}

impl Mason {
    fn new(grid: &Grid, lattice: Lattice, depth: Depth, area: Rect) -> Self {
        let survey = area.inset_xy(-APRON_PIXELS.x, -APRON_PIXELS.y);
        let [moss, cracks, long, short] =
            [(17, 11), (9, 7), (38, 9), (13, 4)].map(|size| blotches(survey, size.into()));
        let names = match depth {
            Depth::Crypt => ["headstone", "candles", "urn"],
            Depth::Cistern => ["mushrooms", "fern", "barrel"],
            Depth::Forge => ["anvil", "crystals", "ingots"],
        };
        let mut mason = Self {
            grid: grid.clone(),
            lattice,
            depth,
            survey,
            ground: Vec::new(),
            moss,
            cracks,
            swells: [long, short],
            stumps: stumps(grid, lattice).map(|top| (top, blotches(stump_area(top), ivec2(7, 9)))).collect(),
            ornaments: names.map(|name| sprites::still(name, lattice.zoom)),
            spots: Vec::new(),
        };
        let mut ground = Vec::with_capacity((survey.w * survey.h) as usize);
        for y in survey.y..survey.bottom() {
            let mut x = survey.x;
            while x < survey.right() {
                let point = mason.point(x, y);
                let length = mason.even_pixels(point).clamp(1, survey.right() - x);
                ground.extend(std::iter::repeat_n(mason.ground_under(point), length as usize));
                x += length;
            }
        }
        (mason.spots, mason.ground) = (mason.ornament_spots(), ground);
        mason
    }

    /// Fills in `tile` of the texels of `area`.
    fn carve(&self, texels: &mut [Texel], area: Rect, tile: Rect) {
        /// The lake is paler for this far beyond a cliff.
        const SHALLOWS_PIXELS: i32 = 6;

        let (height, mut last_tops) = (self.lattice.wall_height, [i32::MIN / 2; TILE.x as usize]);
        for y in (tile.y - SHALLOWS_PIXELS).max(area.y) - height - CLIFF_PIXELS..tile.bottom() {
            let start = ((y + height - self.survey.y) * self.survey.w + tile.x - self.survey.x) as usize;
            for (last_top, &ground) in last_tops.iter_mut().zip(&self.ground[start..][..tile.w as usize]) {
                *last_top = if ground == Ground::Wall { y } else { *last_top };
            }
            if y >= tile.y {
                let row =
                    &mut texels[((y - area.y) * area.w + tile.x - area.x) as usize..][..tile.w as usize];
                for ((x, texel), last_top) in (tile.x..).zip(row).zip(last_tops) {
                    *texel = self.texel(x, y, y - last_top);
                }
            }
        }
        for (top, moss) in &self.stumps {
            let patch = stump_area(*top).intersection(tile);
            overlay(texels, area, patch, |x, y| lake::stump(ivec2(x, y), *top, moss.at(x, y) > 0.7));
        }
        for (corner, sprite) in self.spots.iter().zip(self.ornaments.iter().cycle()) {
            let patch = Rect::new(corner.x, corner.y, sprite.width(), sprite.height()).intersection(tile);
            let pixel = |x: i32, y: i32| sprite.row(y - corner.y)[(x - corner.x) as usize];
            overlay(texels, area, patch, |x, y| Texel::painted(pixel(x, y)));
        }
    }

    /// How many pixels rightwards from `point` surely share its ground, which changes only at the edge of a cell or
    /// of a setback.
    fn even_pixels(&self, point: Vec2) -> i32 {
        /// Far more than any rounding, in pixels.
        const DOUBT: f32 = 0.01;
        // Rightwards is east, and a little north.
        let (step, north) = (self.lattice.unproject(Vec2::X).abs(), self.north_setback());
        let size = self.grid.size().as_vec2();
        let ashore = (vec2(-point.x, point.y - size.y) / step).max_element();
        if point.y < 0.0 || point.x >= size.x {
            return i32::MAX;
        } else if ashore > 1.0 {
            return ashore as i32;
        }
        let within = (point + 64.0) - (point + 64.0).as_ivec2().as_vec2();
        let east = [SIDE_SETBACK, 1.0 - SIDE_SETBACK].into_iter().find(|&edge| within.x < edge);
        let room =
            vec2(east.unwrap_or(1.0) - within.x, if within.y > north { within.y - north } else { within.y });
        ((room / step).min_element() - DOUBT) as i32 + 1
    }

    /// How far a wall stands back from an open cell to its north, in cells.
    fn north_setback(&self) -> f32 {
        self.lattice.wall_height as f32 / self.lattice.down.y as f32
    }

    /// The point of the board, in cells, under a world pixel.
    fn point(&self, x: i32, y: i32) -> Vec2 {
        self.lattice.unproject(vec2(x as f32 + 0.5, y as f32 + 0.45))
    }

    fn ground_under(&self, point: Vec2) -> Ground {
        if point.min_element() < 0.0 || !self.grid.contains(point.as_ivec2()) {
            return Ground::Lake;
        }
        let north = self.north_setback();
        let is_open =
            |dx: f32, dy: f32| self.grid.is_open(ivec2((point.x + dx) as i32, (point.y + dy) as i32));
        let is_floor =
            [-SIDE_SETBACK, SIDE_SETBACK].into_iter().any(|dx| is_open(dx, 0.0) || is_open(dx, -north));
        if is_floor { Ground::Floor } else { Ground::Wall }
    }

    fn ground_at(&self, x: i32, y: i32) -> Ground {
        self.ground[((y - self.survey.y) * self.survey.w + x - self.survey.x) as usize]
    }

    fn is_wall(&self, x: i32, y: i32) -> bool {
        self.ground_at(x, y) == Ground::Wall
    }

    /// `drop` is how far below the latest wall top of its column the pixel lies.
    fn texel(&self, x: i32, y: i32, drop: i32) -> Texel {
        let height = self.lattice.wall_height;
        match self.ground_at(x, y) {
            _ if drop == 0 => self.top(x, y + height),
            _ if drop <= height => self.face(x, y - drop + height, drop),
            Ground::Floor | Ground::Wall => self.floor(x, y),
            Ground::Lake if drop <= height + CLIFF_PIXELS => self.face(x, y - drop + height, drop),
            Ground::Lake => {
                let rise = (x * self.lattice.across.y).div_euclid(self.lattice.across.x) - y;
                match rise + CLIFF_PIXELS {
                    0.. => vault::wall(self.lattice, x, rise),
                    ashore => {
                        let swell = self.swells[0].at(x, y) * 0.7 + self.swells[1].at(x, y) * 0.3;
                        lake::water(swell, (-ashore).min(drop - height - CLIFF_PIXELS))
                    }
                }
            }
        }
    }

    /// The tone of the paving at a pixel, about zero, with `per_cell` slabs each way.
    #[inline]
    fn slabs(&self, x: i32, y: i32, per_cell: Vec2) -> (i32, Vec2) {
        let point = self.point(x, y) * per_cell + 8.0;
        let slab = point.as_ivec2();
        let within = (point - slab.as_vec2()) * self.lattice.cell_size().as_vec2() / per_cell;
        let tone = match within.min_element() {
            ..1.0 => -2,
            edge => pick(slab.x, slab.y, 2) + i32::from(edge < 2.0) - i32::from(noise(x, y) < 0.05),
        };
        (tone, point)
    }

    /// `x, y` is the pixel of ground beneath it.
    fn top(&self, x: i32, y: i32) -> Texel {
        let is_edge = |dx, dy| !self.is_wall(x + dx, y + dy);
        let moss = self.moss.at(x, y) + 0.16 * noise(x, y);
        let is_basin = |dx, dy| self.is_in_basin(self.point(x + dx, y + dy));
        let is_vein = self.depth == Depth::Forge && moss > 0.66 && (self.cracks.at(x, y) - 0.5).abs() < 0.05;
        match () {
            () if is_basin(0, 0) && !is_basin(-1, -3) => Material::Wall.tone(2),
            () if is_basin(0, 0) => lake::water(0.8 * self.swells[1].at(x, y), 4),
            () if is_edge(0, -1) || is_edge(-1, 0) => Material::Wall.tone(1),
            () if is_vein => Material::Liquid.tone(8),
            () if moss > 0.9 && self.depth != Depth::Forge => {
                Material::Moss.tone(if moss > 0.97 { 9 } else { 6 })
            }
            () if is_edge(0, 1) || is_edge(0, -2) || is_edge(-2, 0) => Material::Wall.tone(11),
            () if is_edge(1, 0) => Material::Wall.tone(9),
            () => Material::Wall.tone(7 + self.slabs(x, y, vec2(2.0, 1.0)).0),
        }
    }

    /// `x, foot` is the pixel of ground where this face stands.
    fn face(&self, x: i32, foot: i32, drop: i32) -> Texel {
        let height = self.lattice.wall_height;
        let faces_east = self.is_wall(x - 3, foot + 1);
        let along = if faces_east { foot } else { x };
        let ivy = (self.moss.at(x, foot) - 0.72) * 70.0 * noise(x, 7);
        if (drop as f32) < ivy {
            return Material::Moss.tone(3 + drop % 2);
        }
        let tone = match drop - height {
            0 => -3,
            ..0 => bricks(along, drop - 1, ivec2(9, 4)),
            below => bricks(along, below - 1, ivec2(14, 7)) + 1 - below / 7,
        };
        Material::Wall.tone(tone + if faces_east { 2 } else { 4 })
    }

    /// Whether `point` is far enough inside a wall to be in a basin.
    fn is_in_basin(&self, point: Vec2) -> bool {
        // The corners come first, as the likeliest to be open.
        let ways = [(-1, -1), (1, 1), (1, -1), (-1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)];
        ways.into_iter().map(|(x, y)| point + ivec2(x, y).as_vec2() * BASIN_RIM).all(|near| {
            let cell = near.as_ivec2();
            near.min_element() >= 0.0 && self.grid.contains(cell) && !self.grid.is_open(cell)
        })
    }

    /// Ornaments stand on walls with wall behind and before them, where they hide no floor and meet no torch.
    /// They are carved with the walls, so they cost a frame nothing.
    fn ornament_spots(&self) -> Vec<IVec2> {
        let is_dry = |wall: Cell| {
            let corners = [vec2(0.3, 0.3), vec2(0.7, 0.3), vec2(0.3, 0.7), vec2(0.7, 0.7)];
            corners.iter().all(|&near| !self.is_in_basin(wall.as_vec2() + near))
        };
        let spots = self.grid.find(Symbol::Wall).filter(|&wall| {
            let is_backed = [-1, 1].iter().all(|&way| !self.grid.is_open(wall + ivec2(0, way)));
            (wall.x + wall.y) % 2 == 0 && noise(wall.y, wall.x) < 0.8 && is_backed && is_dry(wall)
        });
        let corner = |(wall, sprite): (Cell, &Image)| {
            let foot = self.lattice.project(wall.as_vec2() + vec2(0.5, 0.66));
            sprites::corner(sprite, foot) - ivec2(0, self.lattice.wall_height)
        };
        spots.zip(self.ornaments.iter().cycle()).map(corner).collect()
    }
}
