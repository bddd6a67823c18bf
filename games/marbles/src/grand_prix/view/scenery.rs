//! What stands still: the desert, and the track on its posts.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer, Mesh, Pass, Pose, Shape, Style};

use crate::grand_prix::layout::{self, LIFT};
use crate::grand_prix::rules::Circuit;
use crate::grand_prix::rules::circuit::{ROWS, STATIONS};
use crate::rules::Kind;
use crate::rules::design::Design;
use crate::view::models::{self, MODELS};
use crate::view::sky::Sky;
use crate::view::{SUN, world};

/// Dark, so that every player's colour stands out on it.
const ROAD: Color = STONE[1];
const SHADOW: Color = Color::hex(0x4a2a58).with_alpha(70);
const KERB_WIDTH: f32 = 0.3;
/// The track's section from left to right: a share of its half width, a distance beyond that, and a height.
const SECTION: [(f32, f32, f32); 10] = [
    (-1.0, -KERB_WIDTH, -0.45),
    (-1.0, -KERB_WIDTH, 0.24),
    (-1.0, 0.0, 0.24),
    (-1.0, 0.0, 0.0),
    (-0.55, 0.0, 0.0),
    (0.55, 0.0, 0.0),
    (1.0, 0.0, 0.0),
    (1.0, 0.0, 0.24),
    (1.0, KERB_WIDTH, 0.24),
    (1.0, KERB_WIDTH, -0.45),
];

/// Fills `image` with the classic game's sky and mesa, which meet at the row `edge`. `seed` picks the stretch of sand.
pub fn paint_desert(image: &mut Image, edge: i32, seed: u64) {
    let size = image.size();
    let mut sky = Image::new(size.x, edge * 2);
    Sky::default().draw(&mut sky, size / 2, 0);
    image.blit(&sky, IVec2::ZERO);
    let target = vec3(10.0 + (seed % 5) as f32, 0.0, -1.0);
    let camera = Camera::new(0.0, 0.6, 48.0).looking_at(target, ivec2(size.x / 2, edge));
    world::draw_mesa(&mut DepthBuffer::default().begin(image, &camera, &SUN), world::Grid::Faint);
}

/// The track's shape, which no camera changes.
pub struct Model {
    /// The corners of the [`SECTION`] at each station.
    sections: Vec<[Vec3; SECTION.len()]>,
    mesh: Mesh,
}

impl Model {
    pub fn new(circuit: &Circuit) -> Self {
        let step = circuit.length / STATIONS as f32;
        let section = |index: usize| {
            let (along, half_width) = (index as f32 * step, circuit.stations[index].half_width);
            SECTION.map(|(share, out, up)| {
                layout::floor(circuit, vec2(along, share * half_width + out)) + Vec3::Y * up
            })
        };
        let sections = Vec::from_iter((0..STATIONS).map(section));
        let strips = (0..STATIONS).flat_map(|index| {
            let (from, to) = (&sections[index], &sections[(index + 1) % STATIONS]);
            (0..SECTION.len() - 1).map(move |strip| {
                Shape::quad([from[strip], from[strip + 1], to[strip + 1], to[strip]])
                    .color(paint(index, strip))
            })
        });
        Self { mesh: Mesh::new(strips), sections }
    }

    /// In long stretches, since a polygon costs by its rows.
    fn paint_shadow(&self, image: &mut Image, camera: &Camera) {
        const SPANS: usize = STATIONS / 12;
        let on_sand = |point: Vec3| camera.project(vec3(point.x + 0.35 * point.y, 0.0, point.z + 0.25));
        for first in (0..STATIONS).step_by(SPANS) {
            let kerb =
                |corner: usize| (first..=first + SPANS).map(move |it| self.sections[it % STATIONS][corner]);
            let outline = Vec::from_iter(kerb(1).chain(kerb(8).rev()).map(on_sand));
            image.fill_polygon(&outline, SHADOW);
        }
    }
}

pub fn draw_track(scene: &mut Pass, circuit: &Circuit, model: &Model) {
    let camera = scene.camera();
    model.paint_shadow(scene.image(), &camera);
    let (wood, stone) = (Style::FLAT.outline(WOOD[1]), Style::FLAT.outline(SAND[1]));
    let pairs = model.sections.iter().step_by(5).flat_map(|it| [(it[0], it[9]), (it[9], it[0])]);
    for (top, _) in pairs.filter(|&(top, opposite)| !is_behind_track(&camera, top, opposite)) {
        scene.mesh(&MODELS.post, Pose::at(top.with_y(0.0)).stretched(vec3(2.6, top.y + 0.3, 2.6)), wood);
        scene.mesh(&MODELS.footing, Pose::at(top.with_y(0.0)).scaled(2.2), stone);
    }
    scene.mesh(&model.mesh, Vec3::ZERO, Style::FLAT.outline(INK));
    paint_markings(scene.image(), &camera, circuit);
    for row in 0..ROWS {
        let Some(across) = circuit.cacti[row] else { continue };
        let foot = layout::floor(circuit, vec2(circuit.row_along(row), across));
        let unit = camera.pixels_per_unit();
        for (drop, size, color) in [(1.5, 0.66, INK.faded(0.6)), (0.0, 0.6, SAND[3]), (-1.0, 0.42, SAND[4])] {
            scene.image().fill_ellipse(
                camera.project(foot) + Vec2::Y * drop,
                vec2(1.0, 0.7) * size * unit,
                color,
            );
        }
        let pose = Pose::at(foot).scaled(2.1);
        models::draw_styled(scene, Design::of(Kind::Cactus), pose, Style::FLAT.outline(GREEN[0]));
    }
}

/// Whether the post under `top` is hidden, footing and all, by a stretch that runs across the view.
fn is_behind_track(camera: &Camera, top: Vec3, opposite: Vec3) -> bool {
    let toe = vec3(top.x, 0.0, top.z + 0.6);
    opposite.z - top.z > 0.8 * top.distance(opposite) && camera.project(toe).y < camera.project(opposite).y
}

/// The colour of one strip of the [`SECTION`], after the station `index`.
fn paint(index: usize, strip: usize) -> Color {
    let is_lift = (LIFT.0..LIFT.1).contains(&(index as f32 / STATIONS as f32));
    let stripes = if is_lift { [GOLD[3], NIGHT[1]] } else { [ORANGE[3], PAPER] };
    match strip {
        0 | 8 => ORANGE[2],
        3..=5 if is_lift => ROAD.mix(INK, if index.is_multiple_of(2) { 0.45 } else { 0.3 }),
        4 => ROAD.mix(STONE[2], if index % 6 < 3 { 0.3 } else { 0.2 }),
        3 | 5 => ROAD,
        _ => stripes[index / 2 % 2],
    }
}

/// The chequered line, and arrows on the way down.
fn paint_markings(image: &mut Image, camera: &Camera, circuit: &Circuit) {
    const CHECKS: i32 = 8;
    for share in [0.06, 0.44, 0.55, 0.66, 0.77, 0.88] {
        paint_arrow(image, camera, circuit, share, PAPER.faded(0.2));
    }
    let mut patch = |corner: Vec2, size: Vec2, color: Color| {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|it| corner + it * size);
        image.fill_polygon(&corners.map(|place| camera.project(layout::floor(circuit, place))), color);
    };
    let half_width = circuit.at(0.0).half_width - 0.1;
    let side = 2.0 * half_width / CHECKS as f32;
    for (row, column) in (0..3).flat_map(|row| (0..CHECKS).map(move |column| (row, column))) {
        let corner = ivec2(row, column).as_vec2() * side - vec2(0.1, half_width);
        patch(corner, Vec2::splat(side), if (row + column) % 2 == 0 { PAPER } else { INK });
    }
}

/// Arrows that run up the lift.
pub fn paint_belt(image: &mut Image, camera: &Camera, circuit: &Circuit, time: f32) {
    const ARROWS: u8 = 5;
    for arrow in 0..ARROWS {
        let share = (f32::from(arrow) + time / 24.0 % 1.0) / f32::from(ARROWS);
        let color = GOLD[3].faded((3.0 * math::arc(share)).min(1.0) * 0.45);
        paint_arrow(image, camera, circuit, math::lerp(LIFT.0, LIFT.1, share), color);
    }
}

/// One that points the way, at this `share` of a lap.
fn paint_arrow(image: &mut Image, camera: &Camera, circuit: &Circuit, share: f32, color: Color) {
    let outline = [(-0.4, -0.7), (0.2, 0.0), (-0.4, 0.7), (0.0, 0.7), (0.6, 0.0), (0.0, -0.7)];
    let corners = outline.map(|(x, y)| layout::floor(circuit, vec2(share * circuit.length + x, y)));
    image.fill_polygon(&corners.map(|corner| camera.project(corner)), color);
}
