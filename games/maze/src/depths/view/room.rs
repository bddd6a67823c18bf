//! The room, and what lies on its floor. Its blocks can break, so they are sprites, and floors of one theme share the
//! carved room.

use isocade_engine::FrameSize;
use isocade_engine::draw::twinkle;
use isocade_engine::palette::{GOLD, INK, PAPER, TEAL};
use isocade_engine::prelude::*;

use super::art::{self, ART};
use super::scene::Scene;
use crate::depths::rules::{Cells, Phase, SIZE};
use crate::depths::show::OPENING_TICKS;
use crate::depths::show::{EFFECT_TICKS, Effect};
use crate::layout::Lattice;
use crate::rules::{Grid, Symbol};
use crate::view::light::{Pool, Scenery};
use crate::view::masonry::{Carving, Plan};
use crate::view::props;
use crate::view::sprites::{Sprites, stand};
use crate::view::theme::{Material, Theme};

/// Tiles of scenery that a frame makes ahead of need: those that the iris is about to show, and any others.
const TILES_AHEAD: [usize; 2] = [6, 2];
const BLOCK_HEIGHT: i32 = 10;
/// The lantern's reach in cells, when it is out and when it is full.
const LANTERN_CELLS: [f32; 2] = [0.7, 3.0];

/// Kinds of block, each with the middle of its cell in the middle of its image.
pub type Blocks = [Image; 3];

#[derive(Default)]
pub struct Cache {
    room: Option<Room>,
    /// The next floor's, if it has another theme.
    below: Option<Room>,
}

impl Cache {
    /// The room at `depth`, for a frame that shows the world pixels of `view`. It is made wherever it shows
    /// through the `iris`, which is a centre and a radius.
    fn room(&mut self, depth: u32, lattice: Lattice, view: Rect, iris: Option<(Vec2, f32)>) -> &Room {
        let (here, next) = (theme(depth), theme(depth + 1));
        self.room.take_if(|room| !room.suits(here, lattice, view));
        let is_new = self.room.is_none();
        let room = self.room.get_or_insert_with(|| {
            let ready = self.below.take().filter(|room| room.suits(here, lattice, view));
            ready.unwrap_or_else(|| Room::new(here, lattice, view))
        });
        let is_in_iris = |tile: Rect| {
            // With a margin for the shake.
            let (corner, size) = (tile.origin().as_vec2() - 12.0, tile.size().as_vec2() + 24.0);
            iris.is_none_or(|(center, radius)| center.clamp(corner, corner + size).distance(center) <= radius)
        };
        while room.scenery.bake(|tile| tile.overlaps(view) && is_in_iris(tile)) {}
        let is_busy = is_new
            || room.bake(TILES_AHEAD[0], |tile| tile.overlaps(view))
            || room.bake(TILES_AHEAD[1], |_| true);
        if !is_busy && iris.is_none() && next.depth != here.depth {
            match self.below.as_mut().filter(|room| room.suits(next, lattice, view)) {
                Some(below) => _ = below.bake(TILES_AHEAD[1], |_| true),
                None => self.below = Some(Room::new(next, lattice, view)),
            }
        }
        room
    }
}

struct Room {
    scenery: Scenery,
    blocks: Blocks,
}

impl Room {
    /// It reaches as far as the longest frame would show, so that stretching the window carves nothing again.
    fn new(theme: &Theme, lattice: Lattice, view: Rect) -> Self {
        /// The shortest frames have the room a little off their middle.
        const LEEWAY: i32 = 8;
        let spare = (FrameSize::LONG.end() - view.w.max(view.h)).max(0) / 2 + LEEWAY;
        let area = if view.w > view.h { view.inset_xy(-spare, 0) } else { view.inset_xy(0, -spare) };
        let mut grid = Grid::solid(SIZE);
        Cells::ROOM.iter().for_each(|cell| grid.set(cell, Symbol::Floor));
        let carving = Carving::new(Plan { grid: &grid, lattice, depth: theme.depth, area });
        Self { scenery: Scenery::new(carving, theme), blocks: blocks(lattice, theme) }
    }

    fn suits(&self, theme: &Theme, lattice: Lattice, view: Rect) -> bool {
        let plan = self.scenery.plan();
        (plan.lattice, plan.depth, plan.area.intersection(view)) == (lattice, theme.depth, view)
    }

    /// Makes up to `most` tiles that are wanted, and says whether there were any.
    fn bake(&mut self, most: usize, is_wanted: impl Fn(Rect) -> bool) -> bool {
        (0..most).take_while(|_| self.scenery.bake(&is_wanted)).count() > 0
    }
}

fn theme(depth: u32) -> &'static Theme {
    Theme::of(depth.div_ceil(3).min(3))
}

/// The radius of what shows round the hero, while a floor is opening.
pub fn iris(canvas: &Canvas, scene: Scene) -> Option<f32> {
    let opening = canvas.time(scene.show.floor_age.0) / OPENING_TICKS as f32;
    (opening < 1.0 && !canvas.screen.reduced_motion).then(|| 70.0 + 1500.0 * math::ease_in(opening))
}

pub fn draw<'a>(canvas: &mut Canvas, scene: Scene, iris: Option<f32>, cache: &'a mut Cache) -> &'a Blocks {
    let Scene { floor, show, places, .. } = scene;
    let (lattice, offset) = (places.lattice, places.offset);
    let view = canvas.bounds().offset(-offset.x, -offset.y);
    let iris = iris.map(|radius| (lattice.middle(floor.hero.cell.as_vec2()), radius));
    let Room { scenery, blocks } = cache.room(scene.position.depth, lattice, view, iris);

    let time = if canvas.screen.reduced_motion { 0.0 } else { scene.time };
    let oil = if scene.position.phase() == Phase::Fallen { 0.0 } else { floor.oil_left() as f32 / 20.0 };
    let reach =
        math::lerp(LANTERN_CELLS[0], LANTERN_CELLS[1], oil.min(1.0)) * (1.0 + 0.03 * math::wave(time, 47.0));
    let hero = lattice.middle(show.hero.glide.place(canvas.time(show.hero.glide.age.0)));
    let lantern = Pool { center: hero, radius: reach * lattice.across.x as f32, strength: 105.0 };
    let glare = show.effects.iter().rev().find_map(|&(effect, age)| match effect {
        Effect::Blast(cell, _) if !canvas.screen.reduced_motion => Some(Pool {
            center: lattice.middle(cell.as_vec2()),
            radius: 3.5 * lattice.across.x as f32,
            strength: 255.0 * (1.0 - age.0 as f32 / EFFECT_TICKS as f32),
        }),
        _ => None,
    });
    scenery.paint(canvas, offset, time, &[Some(lantern), glare]);
    for &torch in &scenery.torches {
        props::torch(canvas, Sprites::at(1), torch + offset.as_vec2(), scene.time + torch.x * 7.0 + 4096.0);
    }
    // Some paving has smaller slabs, and a player must be able to count cells.
    let corner = |x: i32, y: i32| lattice.project(ivec2(x, y).as_vec2()).as_ivec2() + offset;
    let columns = (2..SIZE.x - 1).map(|x| (corner(x, 1), corner(x, SIZE.y - 1)));
    let rows = (2..SIZE.y - 1).map(|y| (corner(1, y), corner(SIZE.x - 1, y)));
    columns.chain(rows).for_each(|(from, to)| canvas.line(from, to, INK.with_alpha(60)));
    let size = lattice.cell_size().as_vec2();
    show.soot.iter().for_each(|cell| canvas.glow(scene.at(cell), size, INK.with_alpha(140)));
    blocks
}

/// Cracked blocks of the theme's stone, with their shadows.
fn blocks(lattice: Lattice, theme: &Theme) -> Blocks {
    let size = lattice.cell_size() + ivec2(16, 2 * BLOCK_HEIGHT + 4);
    let tones: [u32; 16] = std::array::from_fn(|tone| theme.shade(Material::Wall, tone as f32, 4).pixel());
    let point = |x: i32, y: i32| lattice.unproject((ivec2(x, y) - size / 2).as_vec2() + 0.5);
    let covers = |x, y| (point(x, y) - vec2(0.0, 0.1)).abs().cmplt(vec2(0.45, 0.37)).all();
    // The rows of ground that a block stands on in each column, with a spare column on either side.
    let footing: Vec<_> = (-1..=size.x)
        .map(|x| {
            let mut rows = (0..size.y).filter(|&y| covers(x, y));
            rows.next().map(|first| (first, rows.next_back().unwrap_or(first)))
        })
        .collect();
    // How far below the block's top a pixel is, if it is on the block.
    let drop_at = |x: i32, y: i32| {
        let (first, last) = footing[(x + 1) as usize]?;
        (first - BLOCK_HEIGHT..=last).contains(&y).then(|| (y + BLOCK_HEIGHT - last).max(0))
    };
    [0, 1, 2].map(|variant| {
        let mut image = Image::new(size.x, size.y);
        for y in 0..size.y {
            let crack = size.x / 2 + 5 * (variant - 1) + (6.0 * math::noise(y / 3, variant)) as i32 - y / 4;
            for x in 0..size.x {
                let Some(drop) = drop_at(x, y) else {
                    image.plot(ivec2(x, y), INK.with_alpha(if covers(x - 3, y - 3) { 90 } else { 0 }));
                    continue;
                };
                let is_top = |dx, dy| covers(x + dx, y + dy + BLOCK_HEIGHT);
                let is_rim = [(1, 0), (-1, 0), (0, 1), (0, -1)]
                    .iter()
                    .any(|(dx, dy)| drop_at(x + dx, y + dy).is_none());
                let speckle = usize::from(math::noise(x + 64 * variant, y) < 0.08);
                image.row_mut(y)[x as usize] = tones[match drop {
                    _ if is_rim => 0,
                    0 if !is_top(0, 1) || !is_top(0, -2) || !is_top(-2, 0) => 12,
                    0 if x == crack || (y == 16 + variant && (1..7).contains(&(x - crack))) => 3,
                    0 => 9 - speckle + usize::from(x == crack + 1),
                    _ if drop % 5 == 0 || (x + drop / 5 * 6 + 3 * variant) % 12 == 0 => 2,
                    _ => 5 + usize::from(drop % 5 == 1) - speckle,
                }];
            }
        }
        image
    })
}

/// The stairs, traps and treasure, which lie too flat to hide anyone.
pub fn draw_fittings(canvas: &mut Canvas, scene: Scene) {
    let (Scene { floor, show, time, .. }, sprites) = (scene, Sprites::at(1));
    let (exit, is_open) = (scene.at(floor.exit), floor.guardian().is_none());
    art::stairs(canvas, scene.corners(floor.exit, 0.4), is_open);
    if is_open {
        canvas.glow(exit - vec2(0.0, 4.0), Vec2::splat(30.0), TEAL[4].with_alpha(60));
        for mote in 0..4 {
            let rise = (time / 90.0 + mote as f32 / 4.0).fract();
            let place = exit + vec2(28.0 * math::noise(mote, 3) - 14.0, 6.0 - 30.0 * rise);
            twinkle(canvas, place.as_ivec2(), (3.0 * math::arc(rise)) as i32, PAPER);
        }
    }
    for cell in (show.bones - floor.traps - Cells::of(floor.exit)).iter() {
        stand(canvas, &sprites.bones, scene.at(cell) + vec2(-6.0, 9.0));
    }
    floor.traps.iter().for_each(|cell| stand(canvas, &sprites.trap, scene.at(cell) + vec2(1.0, 7.0)));
    let coins = floor.coins.iter().map(|cell| (cell, &ART.coin));
    for (cell, sprite) in coins.chain(floor.key.map(|cell| (cell, &ART.key))) {
        let bob = 1.5 * math::wave(time + (cell.x * 17) as f32, 80.0);
        props::shadow(canvas, scene.at(cell) + vec2(0.0, 8.0), 6.0);
        stand(canvas, sprite, scene.at(cell) + vec2(0.0, 3.0 + bob));
    }
    if let Some(chest) = floor.chest.map(|cell| scene.at(cell)) {
        if floor.hero.keys > 0 {
            canvas.glow(chest, Vec2::splat(24.0), GOLD[4].with_alpha(150));
        }
        props::shadow(canvas, chest + vec2(0.0, 9.0), 15.0);
        stand(canvas, &ART.chest, chest + vec2(0.0, 9.0));
    }
}
