//! What stands still: the mesa, its wild scenery and the track.

use std::sync::LazyLock;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Mesh, Pose, Scene, Shape, Style};

use super::models::{self, MODELS};
use crate::rules::design::Design;
use crate::rules::tuning::{MAP_CELLS, VERGE_CELLS};
use crate::rules::{Heading, Piece, Support, Track, wild_scenery};

const LOW: i32 = -VERGE_CELLS;
const HIGH: i32 = MAP_CELLS + VERGE_CELLS;
const GROUND: Color = Color::hex(0xf2c680);
const GRID: Color = SAND[2];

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

/// The sand and its cliffs, with the grid at a strength from 0 to 1.
pub fn draw_mesa(scene: &mut Scene, grid: f32) {
    let (camera, middle) = (scene.camera(), vec3(0.5, 0.0, 0.5) * MAP_CELLS as f32);
    for heading in Heading::ALL.into_iter().filter(|it| camera.to_view(it.rotate(Vec3::X)).z > 0.0) {
        scene.mesh(&MESA.1, models::pose(middle, heading), Style::FLAT);
    }
    scene.mesh(&MESA.0, middle, Style::UNLIT);
    let cells = || (LOW..HIGH).flat_map(|z| (LOW..HIGH).map(move |x| ivec2(x, z)));
    let sight = scene.image().bounds().inset(-(0.9 * camera.pixels_per_unit()) as i32);
    for cell in cells() {
        if sight.contains(camera.project(Piece::floor(cell, 0))) {
            paint_sand(scene.image(), &camera, cell);
        }
    }
    let ground = |x: i32, z: i32| camera.pixel(vec3(x as f32, 0.0, z as f32));
    for line in 0..=MAP_CELLS {
        let strength = if line % MAP_CELLS == 0 { 1.0 } else { 0.55 * grid };
        scene.image().line(ground(line, 0), ground(line, MAP_CELLS), GRID.faded(strength));
        scene.image().line(ground(0, line), ground(MAP_CELLS, line), GRID.faded(strength));
    }
    let corners = [(LOW, LOW), (HIGH, LOW), (HIGH, HIGH), (LOW, HIGH), (LOW, LOW)].map(|(x, z)| ground(x, z));
    for edge in corners.windows(2) {
        for (drop, color) in [(-1, WOOD[2]), (0, SAND[5]), (1, SAND[4])] {
            scene.image().line(edge[0] + IVec2::Y * drop, edge[1] + IVec2::Y * drop, color);
        }
    }
    for piece in cells().filter_map(wild_scenery) {
        models::draw_piece(scene, Design::of(piece.kind), models::pose_of(piece));
    }
}

/// Where `point` appears, to a fraction of a pixel so coarse that no pan rounds it another way.
fn project_steadily(camera: &Camera, point: Vec3) -> Vec2 {
    const SUBPIXELS: f32 = 1024.0;
    let from_origin = camera.panned(-camera.origin()).project(point);
    (from_origin * SUBPIXELS).as_ivec2().as_vec2() / SUBPIXELS + camera.origin().as_vec2()
}

/// One cell's tone, ripples and grit.
fn paint_sand(image: &mut Image, camera: &Camera, cell: IVec2) {
    let at = |x: f32, z: f32| project_steadily(camera, vec3(cell.x as f32 + x, 0.0, cell.y as f32 + z));
    let lot = |salt: i32| math::noise(cell.x * 16 + salt, cell.y);
    let is_verge = cell.min_element() < 0 || cell.max_element() >= MAP_CELLS;
    let dune = math::sin(cell.x as f32 * 0.55 + 1.6 * math::sin(cell.y as f32 * 0.4));
    let tone = match (is_verge, cell.element_sum() % 2 == 0) {
        (true, _) => Some(SAND[3].mix(SAND[2], 0.3)),
        (false, true) => Some(GROUND.mix(SAND[4], 0.4 + 0.25 * dune)),
        (false, false) => None,
    };
    if let Some(tone) = tone {
        image.fill_polygon(&[at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)], tone);
    }
    let scale = camera.pixels_per_unit() / 45.0;
    let spot = |salt: i32| at(0.25 + 0.5 * lot(salt), 0.25 + 0.5 * lot(salt + 1)).floor().as_ivec2();
    if dune + lot(0) > 0.75 {
        let (start, length) = (spot(1), (7.0 * scale) as i32);
        for (dx, dy, w) in
            [(-length, 0, length), (0, -1, length), (-length / 2, (3.0 * scale) as i32, length)]
        {
            image.fill_rect(Rect::new(start.x + dx, start.y + dy, w, 1), SAND[5].faded(0.75));
            image.fill_rect(Rect::new(start.x + dx + 1, start.y + dy + 1, w, 1), SAND[2].faded(0.45));
        }
    }
    (3..6).for_each(|grain| image.plot(spot(2 * grain), SAND[2].faded(0.7)));
    let (place, size) = (spot(12), (2.5 * scale).ceil() as i32);
    match lot(14) * if is_verge { 0.25 } else { 1.0 } {
        ..0.05 => {
            for lean in -2..=2_i32 {
                let tip = place + ivec2(lean * size * 2 / 3, lean.abs() * size / 3 - 2 * size);
                image.line(place, tip, if lean % 2 == 0 { GREEN[2].mix(SAND[1], 0.45) } else { GOLD[2] });
            }
        }
        0.05..0.11 => {
            image.fill_round_rect(Rect::new(place.x, place.y, size + 2, size), 1, SAND[1].mix(SAND[2], 0.4));
            image.fill_rect(Rect::new(place.x + 1, place.y, size - 1, 1), SAND[5]);
        }
        _ => {}
    }
}

/// Every piece in sight, with its supports. Those of `left_out` are drawn, but not the piece itself.
pub fn draw_track(scene: &mut Scene, track: &Track, left_out: Option<Piece>) {
    let (camera, sight) = (scene.camera(), scene.image().bounds());
    for (index, &piece) in track.pieces().iter().enumerate() {
        if !column_area(&camera, piece.cell, piece.top(), piece.reach().max_element()).overlaps(sight) {
            continue;
        }
        let design = track.design(index);
        draw_supports(scene, design, piece, track.support(index));
        if left_out != Some(piece) {
            models::draw_piece(scene, design, models::pose_of(piece));
        }
    }
}

fn draw_supports(scene: &mut Scene, design: &Design, piece: Piece, support: Support) {
    let (wood, stone) = (models::inked(scene, WOOD[1]), models::inked(scene, SAND[1]));
    let mut previous = None;
    for top in design.posts(piece, support) {
        let foot = top.with_y(0.0);
        scene.mesh(&MODELS.post, Pose::at(foot).stretched(vec3(1.0, top.y, 1.0)), wood);
        scene.mesh(&MODELS.footing, foot, stone);
        if let Some(other) = previous.replace(top).filter(|_| support == Support::Straddle) {
            let beam = Pose::at(top).stretched(vec3(1.0, top.distance(other), 1.0)).turned_x(math::FRAC_PI_2);
            scene.mesh(&MODELS.post, beam.facing(other - top), wood);
        }
    }
}
