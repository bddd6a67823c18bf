//! What stands still: the mesa, its wild scenery and the track.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Mesh, Pass, Pose, Shape, Style};

use super::flora;
use super::models::{self, MODELS};
use super::terrain::{self, Floor, GROUND};
use crate::rules::design::Design;
use crate::rules::tuning::{MAP_CELLS, VERGE_CELLS};
use crate::rules::{Heading, Piece, Support, Track, wild_scenery};

const LOW: i32 = -VERGE_CELLS;
const HIGH: i32 = MAP_CELLS + VERGE_CELLS;
const GRID: Color = SAND[1];
const SHADOW: Color = Color::hex(0x4a2a58).with_alpha(64);
/// A shorter post has no room for braces.
const LEAST_BRACED_M: f32 = 0.7;

/// The top of the mesa, and one of its four cliffs.
static MESA: LazyLock<(Mesh, Mesh)> = LazyLock::new(|| {
    const STRATA: [(f32, Color); 9] = [
        (0.18, SAND[3]),
        (0.7, ORANGE[3]),
        (1.0, SAND[3]),
        (2.1, ORANGE[2]),
        (2.4, ORANGE[3]),
        (4.0, ORANGE[1]),
        (4.5, ORANGE[2]),
        (8.0, WOOD[2]),
        (24.0, WOOD[1]),
    ];
    let side = (HIGH - LOW) as f32;
    let buttress = |column: i32| {
        let depth =
            move |layer: usize| STRATA[layer].0 * (0.85 + 0.3 * math::noise(column / 2, layer as i32));
        (0..STRATA.len()).map(move |layer| {
            let top = layer.checked_sub(1).map_or(0.0, depth);
            let out = layer as f32 * (0.03 + 0.07 * math::noise(column, 40));
            let corner = vec3(side / 2.0 - 0.1, -depth(layer), column as f32 - side / 2.0);
            let far = vec3(side / 2.0 + out, -top - 0.002, corner.z + 1.0);
            Shape::cuboid_between(corner, far)
                .color(STRATA[layer].1.mix(SAND[2], 0.2 + 0.2 * math::noise(column, 41)))
        })
    };
    (Mesh::new([Shape::plane(side, side).color(GROUND)]), Mesh::new((0..HIGH - LOW).flat_map(buttress)))
});

/// The pixels that may show whatever stands on `cell` below the level `top`, and spreads `reach` cells round it.
pub fn column_area(camera: &Camera, cell: IVec2, top: i32, reach: i32) -> Rect {
    let [top, foot] = [top, 0].map(|level| camera.pixel(Piece::floor(cell, level)));
    let margin = ((0.9 + 1.5 * reach as f32) * camera.pixels_per_unit()) as i32;
    Rect::new(top.x, top.y, 1, foot.y - top.y + 1).inset(-margin)
}

/// The points at the height of the sand that show in the corners of `area`.
fn ground_corners(camera: &Camera, area: Rect) -> impl Iterator<Item = Option<Vec3>> {
    let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|it| area.origin() + it * area.size());
    corners.into_iter().map(|corner| camera.pick(corner.as_vec2(), 0.0))
}

/// Whether the top of the mesa fills `area`, so that neither sky nor cliff can show there.
fn is_all_ground(camera: &Camera, area: Rect) -> bool {
    let is_on_mesa = |point: Vec3| [point.x, point.z].iter().all(|it| (LOW as f32..HIGH as f32).contains(it));
    ground_corners(camera, area.inset(-2)).all(|corner| corner.is_some_and(is_on_mesa))
}

/// A band of `frame` outside which the mesa hides all the sky.
pub fn rows_with_sky(camera: &Camera, frame: Rect) -> Rect {
    const BAND_PX: i32 = 24;
    let bands = (0..frame.h).step_by(BAND_PX as usize).map(|y| Rect { y, h: BAND_PX, ..frame });
    bands.filter(|&band| !is_all_ground(camera, band)).fold(Rect::default(), Rect::union)
}

/// The cells of the mesa that may show in `area`, row by row.
fn cells_in(camera: &Camera, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
    let cells = ground_corners(camera, area).map(|corner| Piece::cell_at(corner.unwrap_or_default()));
    let (min, max) = cells.fold((IVec2::MAX, IVec2::MIN), |(min, max), cell| (min.min(cell), max.max(cell)));
    let (first, last) = (min.max(IVec2::splat(LOW)), max.min(IVec2::splat(HIGH - 1)));
    (first.y..=last.y).flat_map(move |z| (first.x..=last.x).map(move |x| ivec2(x, z)))
}

/// How plainly the cells are marked.
#[derive(Clone, Copy, PartialEq)]
pub enum Grid {
    Faint,
    /// For building, over ground that is paler for it.
    Plain,
}

/// The sand, its cliffs and its wild scenery.
pub fn draw_mesa(scene: &mut Pass, grid: Grid) {
    draw_ground(scene, grid);
    for piece in wilds_in_sight(scene) {
        models::draw_piece(scene, Design::of(piece.kind), models::pose_of(piece));
    }
}

/// The wild scenery that may show in the clip.
pub fn wilds_in_sight(scene: &mut Pass) -> impl Iterator<Item = Piece> + use<> {
    let camera = scene.camera();
    let within_reach = scene.image().clip().inset(-(1.2 * camera.pixels_per_unit()) as i32 - 4);
    cells_in(&camera, within_reach).filter_map(wild_scenery)
}

/// The sand and its cliffs alone.
pub fn draw_ground(scene: &mut Pass, grid: Grid) {
    let (camera, middle) = (scene.camera(), vec3(0.5, 0.0, 0.5) * MAP_CELLS as f32);
    let (bounds, px_per_m) = (scene.image().clip(), camera.pixels_per_unit());
    if !is_all_ground(&camera, bounds) {
        for heading in (0..4).map(Heading::new).filter(|it| camera.to_view(it.rotate(Vec3::X)).z > 0.0) {
            scene.mesh(&MESA.1, models::pose(middle, heading), Style::FLAT);
        }
    }
    scene.mesh(&MESA.0, middle, Style::UNLIT);
    let floor = Floor::new(&camera);
    terrain::paint(scene.image(), floor, if grid == Grid::Plain { 0.3 } else { 0.0 });
    draw_lines(scene, grid);
    let within = |metres: f32| bounds.inset(-(metres * px_per_m) as i32 - 4);
    let near = within(flora::REACH_M + 0.75);
    for cell in cells_in(&camera, within(flora::REACH_M)) {
        if near.contains(floor.pixel(cell.as_vec2() + 0.5)) {
            flora::paint(scene.image(), floor, cell);
        }
    }
}

/// The grid, and the lip of the cliffs.
fn draw_lines(scene: &mut Pass, grid: Grid) {
    let camera = scene.camera();
    let ground = |x: i32, z: i32| camera.pixel(vec3(x as f32, 0.0, z as f32));
    // Lines close together need less ink.
    let ink = if grid == Grid::Plain { 0.2 + (camera.pixels_per_unit() / 130.0).min(0.35) } else { 0.12 };
    for line in 0..=MAP_CELLS {
        let strength = if line % MAP_CELLS == 0 { 0.7 } else { ink };
        scene.image().line(ground(line, 0), ground(line, MAP_CELLS), GRID.faded(strength));
        scene.image().line(ground(0, line), ground(MAP_CELLS, line), GRID.faded(strength));
    }
    let corners = [(LOW, LOW), (HIGH, LOW), (HIGH, HIGH), (LOW, HIGH), (LOW, LOW)].map(|(x, z)| ground(x, z));
    for edge in corners.windows(2) {
        for (drop, color) in [(-1, WOOD[2]), (0, SAND[5]), (1, SAND[4])] {
            scene.image().line(edge[0] + IVec2::Y * drop, edge[1] + IVec2::Y * drop, color);
        }
    }
}

/// Every piece in sight, with its supports. Those of `left_out` are drawn, but not the piece itself.
pub fn draw_track(scene: &mut Pass, track: &Track, left_out: Option<Piece>) {
    let (camera, sight) = (scene.camera(), scene.image().clip());
    draw_shadows(scene, track);
    for (index, &piece) in track.pieces().iter().enumerate() {
        let mut column = column_area(&camera, piece.cell, piece.top(), piece.reach().max_element());
        if !column.overlaps(sight) {
            continue;
        }
        // Under a high piece there are only its supports.
        column.h -= camera.pixel(Piece::floor(piece.cell, 0)).y - camera.pixel(piece.origin()).y;
        let design = track.design(index);
        draw_supports(scene, design, piece, track.support(index));
        if left_out != Some(piece) && column.overlaps(sight) {
            models::draw_piece(scene, design, models::pose_of(piece));
        }
    }
}

/// The plan of the track, on the sand straight beneath it. The gap between a piece and its shadow is its height.
fn draw_shadows(scene: &mut Pass, track: &Track) {
    const HALF_WIDTH_M: f32 = 0.3;
    let (camera, sight) = (scene.camera(), scene.image().clip());
    for &piece in track.pieces().iter().filter(|piece| !piece.kind.is_scenery()) {
        let is_lowest = || track.column(piece.cell).all(|(_, other)| other.level >= piece.level);
        if !column_area(&camera, piece.cell, 0, piece.reach().max_element()).overlaps(sight) || !is_lowest() {
            continue;
        }
        let mut shade = |corners: &[Vec2], heading: Heading| {
            let on_sand = |it: &Vec2| piece.origin().with_y(0.0) + heading.rotate(vec3(it.x, 0.0, it.y));
            let pixels: ArrayVec<_, 8> =
                corners.iter().map(|it| camera.pixel(on_sand(it)).as_vec2()).collect();
            scene.image().fill_polygon(&pixels, SHADOW);
        };
        let half = piece.kind.reach().as_vec2() + HALF_WIDTH_M;
        let (long, short) = (half, if half.y > 1.0 { half * 0.45 } else { half });
        let quarter = [vec2(long.x, short.y), vec2(short.x, long.y)];
        let outline =
            [(0, 1, 1), (1, 1, 1), (1, -1, 1), (0, -1, 1), (0, -1, -1), (1, -1, -1), (1, 1, -1), (0, 1, -1)];
        shade(&outline.map(|(corner, x, z)| quarter[corner] * ivec2(x, z).as_vec2()), piece.heading);
        for end in piece.ends() {
            let (offset, ahead) = (end.cell - piece.cell, end.heading.step());
            let middle = vec2(offset.dot(ahead) as f32, ahead.perp_dot(offset) as f32);
            let stub = [(HALF_WIDTH_M, -1.0), (0.5, -1.0), (0.5, 1.0), (HALF_WIDTH_M, 1.0)];
            shade(&stub.map(|(x, side)| middle + vec2(x, side * HALF_WIDTH_M)), end.heading);
        }
    }
}

fn draw_supports(scene: &mut Pass, design: &Design, piece: Piece, support: Support) {
    let (wood, stone) = (models::inked(scene, WOOD[1]), models::inked(scene, SAND[1]));
    let mut previous = None;
    for top in design.posts(piece, support) {
        let foot = top.with_y(0.0);
        scene.mesh(&MODELS.post, Pose::at(foot).stretched(vec3(1.0, top.y, 1.0)), wood);
        scene.mesh(&MODELS.footing, foot, stone);
        if support == Support::Posts && top.y > LEAST_BRACED_M {
            scene.mesh(&MODELS.braces, models::pose(top, piece.heading), wood);
        }
        if let Some(other) = previous.replace(top).filter(|_| support == Support::Straddle) {
            let beam = Pose::at(top).stretched(vec3(1.0, top.distance(other), 1.0)).turned_x(math::FRAC_PI_2);
            scene.mesh(&MODELS.post, beam.facing(other - top), wood);
        }
    }
}
