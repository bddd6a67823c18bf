//! The vault, on its island in the classic game's lake.
//!
//! Carving every pixel of a frame takes several frames' time. So the tall wall and the water are carved once, as small
//! tiles that repeat, and the rest is plain fills. A new size or vault then fits in one frame.

use std::sync::LazyLock;

use isocade_engine::palette::{GOLD, INK, ORANGE, RED, STONE, TEAL, WOOD};
use isocade_engine::party::{Colour, SEATS};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Mottle;

use super::art::{self, DIAMOND};
use super::scene::Scene;
use crate::heist::layout::{BERTH, Places, RIM, WALL_HEIGHT};
use crate::heist::rules::{CENTER, GATES, HOMES, Vault};
use crate::layout::Lattice;
use crate::rules::{Cell, Symbol};
use crate::view::masonry::{BAY_CELLS, CLIFF_PIXELS, bricks, lake, vault};
use crate::view::props;
use crate::view::sprites::{Sprites, stand, still};
use crate::view::theme::{Material, Shades, Texel, Theme};

/// Levels of light.
const DIM: usize = 2;
const BRIGHT: usize = 4;
const STOREY_PIXELS: i32 = 104;
const GLINTS: i32 = 14;

/// The floor plan, the places, the players' colours, and whether the alarm is ringing.
#[derive(Default)]
pub struct Cache(Picture<(u8, Places, [Colour; SEATS], bool)>);

struct Tiles {
    shades: Box<Shades>,
    wall: Image,
    /// Before the alarm, and in its red light.
    waters: [Image; 2],
    stump: Image,
    ornaments: [Image; 3],
}

static TILES: LazyLock<Tiles> = LazyLock::new(|| {
    let shades = Theme::of(1).shades();
    let tile = |width: i32, height: i32, level: usize, texel: &dyn Fn(i32, i32) -> Option<Texel>| {
        let mut image = Image::new(width, height);
        carve(&mut image, Rect::new(0, 0, width, height), &shades, level, texel);
        image
    };
    let (lattice, pond) = (Lattice::COMPACT, Rect::new(0, 0, 160, 80));
    // Their noise wraps round, so that the tile has no seam.
    let [long, short] = [ivec2(40, 10), ivec2(16, 4)].map(|size| {
        let (cell, period) =
            (|pixel: i32, size: i32| (pixel / size, (pixel % size) as f32 / size as f32), pond.size() / size);
        Mottle::new(
            pond,
            |x| cell(x, size.x),
            |y| cell(y, size.y),
            |x, y| math::noise(x % period.x, y % period.y),
        )
    });
    Tiles {
        wall: tile(2 * BAY_CELLS * lattice.across.x, STOREY_PIXELS, DIM, &|x, y| {
            Some(vault::wall(lattice, x, STOREY_PIXELS - 1 - y))
        }),
        waters: [Material::Liquid, Material::Cloth].map(|material| {
            tile(pond.w, pond.h, DIM, &|x, y| {
                let water = lake::water(0.7 * long.at(x, y) + 0.3 * short.at(x, y), pond.h);
                Some(material.tone((water.0 - Material::Liquid.tone(0).0).into()))
            })
        }),
        stump: tile(52, 48, BRIGHT, &|x, y| lake::stump(ivec2(x, y), ivec2(26, 10), false)),
        ornaments: ["fern", "candles", "mushrooms"].map(|name| still(name, 1)),
        shades,
    }
});

fn carve(
    image: &mut Image,
    area: Rect,
    shades: &Shades,
    level: usize,
    texel: &dyn Fn(i32, i32) -> Option<Texel>,
) {
    let area = area.intersection(image.bounds());
    for (x, y) in (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y))) {
        if let Some(texel) = texel(x, y) {
            image.row_mut(y)[x as usize] = shades[usize::from(texel.0)][level];
        }
    }
}

fn shade(material: Material, tone: i32) -> Color {
    Theme::of(1).shade(material, tone as f32, BRIGHT)
}

pub fn draw(canvas: &mut Canvas, scene: Scene, cache: &mut Cache) {
    let Scene { position, roster, places, time, .. } = scene;
    let colours = roster.players.map(|player| player.persona.colour);
    let key = (position.vault, *places, colours, position.is_alarmed());
    let picture = cache.0.get(canvas.size(), key, |image| {
        paint_surroundings(image, places, position.is_alarmed());
        paint_vault(image, places, position.vault());
        (0..SEATS).for_each(|seat| paint_jetty(image, places, seat, colours[seat]));
    });
    canvas.copy_from(picture, IVec2::ZERO);

    let (island, shore) = (island(places), shore(places));
    for glint in 0..GLINTS {
        let age = time / 150.0 + math::noise(glint, 0);
        let spot = vec2(math::noise(glint, 2 * age as i32 + 1), math::noise(glint, 2 * age as i32 + 2));
        let ripple = Rect::around(
            (spot * canvas.size().as_vec2()).as_ivec2(),
            (12.0 * math::arc(age.fract())) as i32,
            1,
        );
        if ripple.y > shore && !ripple.overlaps(Rect { h: island.h + CLIFF_PIXELS, ..island }) {
            canvas.fill_rect(ripple, foam(position.is_alarmed()));
        }
    }
    for torch in beacons(places, canvas.bounds()).chain(sconces(places)) {
        props::torch(
            canvas,
            Sprites::at(1),
            torch.as_vec2() - Vec2::Y * 4.0,
            time + (torch.x * 7 + torch.y) as f32,
        );
    }
    for (seat, player) in roster.players.iter().enumerate() {
        let bob = Vec2::Y * (1.2 * math::wave(time + 31.0 * seat as f32, 130.0)).round();
        let ahead = (CENTER - HOMES[seat]).signum().as_vec2() * places.offshore(seat).perp().abs();
        art::boat(
            canvas,
            player,
            places.middle(places.boat(seat)) + bob,
            ahead,
            position.thieves[seat].banked,
        );
    }
}

/// The light on the water.
fn foam(is_alarmed: bool) -> Color {
    if is_alarmed { RED[4] } else { TEAL[4] }.with_alpha(90)
}

/// The torches on the side parapets.
fn sconces(Places { floor, .. }: &Places) -> [IVec2; 4] {
    let reach = ivec2((floor.w + RIM) / 2, floor.h / 7);
    [ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), IVec2::ONE].map(|corner| floor.center() + corner * reach)
}

/// The floor with its parapet.
fn island(places: &Places) -> Rect {
    let outer = places.floor.inset(-RIM);
    Rect { y: outer.y - WALL_HEIGHT, h: outer.h + WALL_HEIGHT, ..outer }
}

/// Where the tall wall meets the water.
fn shore(places: &Places) -> i32 {
    island(places).y + if places.is_portrait { -BERTH - 14 } else { 12 }
}

/// The tops of the broken columns that stand in the lake, wherever it has room.
fn beacons(places: &Places, bounds: Rect) -> impl Iterator<Item = IVec2> {
    let (island, is_portrait) = (island(places), places.is_portrait);
    let spots = match is_portrait {
        true => [ivec2(0, 62), ivec2(-110, 112), ivec2(110, 112)]
            .map(|it| ivec2(island.center().x, island.bottom()) + it),
        false => [ivec2(island.x - 58, 0), ivec2(island.right() + 58, 0), ivec2(-100, 0)]
            .map(|it| it + ivec2(0, island.center().y)),
    };
    spots.into_iter().filter(move |top| bounds.inset(14).contains(top.as_vec2()))
}

fn paint_surroundings(image: &mut Image, places: &Places, is_alarmed: bool) {
    let (Tiles { wall, waters, stump, .. }, bounds, shore) = (&*TILES, image.bounds(), shore(places));
    let mut repeat = |tile: &Image, top: i32, bottom: i32| {
        let left = (bounds.center().x - tile.width() / 4).rem_euclid(tile.width()) - tile.width();
        for y in (top..bottom).step_by(tile.height() as usize) {
            (left..bounds.w).step_by(tile.width() as usize).for_each(|x| image.copy_from(tile, ivec2(x, y)));
        }
    };
    repeat(wall, shore.rem_euclid(STOREY_PIXELS) - STOREY_PIXELS, shore);
    repeat(&waters[usize::from(is_alarmed)], shore, bounds.h);
    if is_alarmed {
        image.fill_rect(Rect { h: shore, ..bounds }, RED[1].with_alpha(130));
    }
    let foam = foam(is_alarmed);
    image.fill_rect(Rect::new(0, shore, bounds.w, 1), foam);
    image.fill_rect(Rect::new(0, shore + 1, bounds.w, 7), INK.with_alpha(70));
    for top in beacons(places, bounds) {
        image.glow(top.as_vec2() + Vec2::Y * 14.0, vec2(64.0, 50.0), foam);
        image.blit(stump, top - ivec2(26, 10));
    }
    let island = island(places);
    image.fill_rect(Rect { y: island.bottom() + CLIFF_PIXELS, h: 10, ..island }, INK.with_alpha(70));
    image.fill_rect(Rect { y: island.bottom() + CLIFF_PIXELS, h: 2, ..island }, foam);
}

fn paint_vault(image: &mut Image, places: &Places, vault: &Vault) {
    let (island, floor) = (island(places), places.floor);
    let cliff = Rect { y: island.bottom(), h: CLIFF_PIXELS, ..island };
    let outline = island.union(cliff).inset(-1);

    image.fill_rect(outline, INK);
    carve(image, cliff, &TILES.shades, DIM, &|x, y| {
        let below = y - cliff.y;
        Some(Material::Floor.tone(4 + bricks(x, below, ivec2(14, 7)) - below / 7))
    });
    paint_top(image, island, [true; 4]);
    paint_face(image, Rect { y: floor.y - WALL_HEIGHT, h: WALL_HEIGHT, ..floor });
    image.stroke_rect(Rect { y: floor.y - WALL_HEIGHT, h: floor.h + WALL_HEIGHT, ..floor }.inset(-1), INK);

    vault.grid.cells().for_each(|cell| paint_slab(image, places.tile(cell), cell));
    image.glow(floor.middle(), floor.size().as_vec2() * 0.5, ORANGE[4].with_alpha(50));
    for torch in sconces(places) {
        image.glow(torch.as_vec2(), vec2(70.0, 52.0), ORANGE[3].with_alpha(70));
    }
    let inlay = [(5.0, shade(Material::Wall, 1)), (3.5, shade(Material::Wall, 7))];
    for corner in
        vault.grid.cells().filter(|cell| cell.min_element() > 0).map(|cell| places.tile(cell).origin())
    {
        for (radius, color) in inlay {
            image.fill_polygon(&DIAMOND.map(|it| corner.as_vec2() - 0.5 + it * radius), color);
        }
    }
    let seal = places.at(CENTER);
    for (radius, color) in
        [(0.46, GOLD[1]), (0.42, shade(Material::Wall, 4)), (0.3, GOLD[1]), (0.27, shade(Material::Wall, 5))]
    {
        image.fill_ellipse(seal, places.cell.as_vec2() * radius, color);
    }
    for grate in GATES.map(|cell| places.tile(cell).inset_xy(places.cell.x / 5, places.cell.y / 4)) {
        image.fill_rimmed(grate, 2, &[shade(Material::Wall, 6), shade(Material::Wall, 1)]);
        for x in (grate.x + 4..grate.right() - 3).step_by(5) {
            image.fill_rect(Rect { x, w: 2, ..grate }, shade(Material::Wall, 6));
        }
    }
    let shadow = INK.with_alpha(80);
    image.fill_rect(Rect { h: 4, ..floor }, shadow);
    image.fill_rect(Rect { y: floor.y + 4, w: 4, h: floor.h - 4, ..floor }, shadow);
    for cell in vault.grid.find(Symbol::Wall) {
        image.fill_rect(places.tile(cell).offset(3, 3).intersection(floor), shadow);
    }
    vault.grid.find(Symbol::Wall).for_each(|cell| paint_block(image, places, vault, cell));
}

/// Dark and quiet, so that gold and every player's colour stand out.
fn paint_slab(image: &mut Image, tile: Rect, cell: Cell) {
    let tone = 3 + (cell.x + cell.y) % 2;
    let stone = |step: i32| shade(Material::Wall, tone + step).mix(STONE[1], 0.35);
    let (inner, flaw) = (Rect { w: tile.w - 1, h: tile.h - 1, ..tile }, stone(-1));
    image.fill_rect(tile, shade(Material::Wall, 1));
    image.fill_rect(inner, stone(2));
    image.fill_rect(inner.offset(1, 1).intersection(inner), stone(0));
    for speck in 0..7 {
        let (seed, room) = (16 * cell.x + speck, inner.inset(4));
        let spot = vec2(math::noise(seed, cell.y), math::noise(seed, cell.y + 16)) * room.size().as_vec2();
        image.fill_rect(Rect::around(room.origin() + spot.as_ivec2(), 1 + speck % 4, 1), flaw);
    }
}

/// A wall lies wholly within its cell, so it hides nothing. It runs on into the walls beside it.
fn paint_block(image: &mut Image, places: &Places, vault: &Vault, cell: Cell) {
    let edges @ [up, down, left, right] = Direction::ALL.map(|way| {
        let next = cell + way.step();
        vault.grid.is_open(next) || !vault.grid.contains(next)
    });
    let mut top = places.tile(cell);
    image.fill_rect(top, INK);
    top.cut_top(up.into());
    top.cut_bottom(down.into());
    top.cut_left(left.into());
    top.cut_right(right.into());
    if down {
        paint_face(image, top.cut_bottom(WALL_HEIGHT));
    }
    paint_top(image, top, edges);
    let moss = [4, 6].map(|tone| shade(Material::Moss, tone));
    for tuft in (0..12).filter(|_| math::noise(cell.y, cell.x) < 0.6) {
        let (x, y) = (math::noise(tuft, cell.x), math::noise(tuft, 9 + cell.y));
        let spot = vec2(x * x * 0.6, 1.0 - y * y * 0.5) * (top.size() - 3).as_vec2();
        image.fill_rect(Rect::around(top.origin() + spot.as_ivec2() + 2, 4, 2), moss[tuft as usize % 2]);
    }
    let pick = (math::noise(cell.x, cell.y + 3) * 7.0) as usize;
    if let Some(ornament) = TILES.ornaments.get(pick) {
        stand(image, ornament, top.middle() + vec2(4.0 * (pick as f32 - 1.0), 5.0));
    }
}

/// Coping stones, bevelled on those `edges` that are free, in the order of [`Direction::ALL`].
fn paint_top(image: &mut Image, top: Rect, edges: [bool; 4]) {
    const STONE_SIZE: IVec2 = ivec2(24, 13);

    let [joint, dark, plain, pale, light] =
        [4, 5, 6, 7, 9].map(|tone| shade(Material::Floor, tone).mix(STONE[2], 0.3));
    image.fill_rect(top, joint);
    for row in top.y.div_euclid(STONE_SIZE.y)..=top.bottom() / STONE_SIZE.y {
        for column in top.x.div_euclid(STONE_SIZE.x) - 1..=top.right() / STONE_SIZE.x {
            let corner = ivec2(column, row) * STONE_SIZE + ivec2(row % 2 * STONE_SIZE.x / 2, 0);
            let stone = Rect::new(corner.x, corner.y, STONE_SIZE.x - 1, STONE_SIZE.y - 1).intersection(top);
            image.fill_rect(stone, if math::noise(column, row) < 0.5 { plain } else { pale });
        }
    }
    let bevels = [
        (Rect { h: 2, ..top }, light),
        (Rect { y: top.bottom() - 1, h: 1, ..top }, light),
        (Rect { w: 2, ..top }, light),
        (Rect { x: top.right() - 2, w: 2, ..top }, dark),
    ];
    bevels
        .into_iter()
        .zip(edges)
        .filter(|it| it.1)
        .for_each(|((rect, color), _)| image.fill_rect(rect, color));
}

fn paint_face(image: &mut Image, face: Rect) {
    carve(image, face, &TILES.shades, DIM, &|x, y| {
        Some(Material::Floor.tone(3 + bricks(x, y - face.y, ivec2(12, 5))))
    });
}

/// A deck with the player's shape, and planks out to their boat. It is wood, so that red's is no red cell.
fn paint_jetty(image: &mut Image, places: &Places, seat: usize, colour: Colour) {
    let (tile, ramp, way) = (places.tile(HOMES[seat]), colour.ramp(), places.offshore(seat));
    let reach = (places.middle(places.boat(seat)) - tile.middle()).dot(way);
    for plank in (0..reach as i32 - 6).step_by(5) {
        let size = (way.abs() * 6.0 + way.perp().abs() * 24.0).as_ivec2();
        let board = Rect::around((tile.middle() + way * plank as f32).as_ivec2(), size.x, size.y);
        image.fill_rimmed(board, 0, &[WOOD[0], WOOD[3 + plank as usize % 2]]);
    }
    image.fill_rimmed(tile, 0, &[INK, WOOD[4], WOOD[3]]);
    for y in (tile.y + 6..tile.bottom() - 3).step_by(6) {
        image.fill_rect(Rect { y, h: 1, ..tile.inset(1) }, WOOD[1]);
    }
    for (radius, color) in [(14.5, INK), (12.5, ramp[4]), (10.5, ramp[3])] {
        colour.fill_shape(image, tile.middle(), radius, color);
    }
}
