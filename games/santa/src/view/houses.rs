//! The houses under him: instanced slopes of tiles, walls, eaves with their lights, and planks.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, ORANGE, PURPLE, RED, TEAL, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Mask;
use isocade_engine::raster::solid::{Mesh, Pose, Scene, Shape, Style};

use super::art::BUILDINGS;
use super::flicker;
use super::textures::{self, SNOW, TILES_METRES, WALL_METRES};
use crate::rules::tuning::*;
use crate::rules::{Roof, Stretch};

/// Enough to leave the bottom of the frame.
const STOREYS: f32 = 5.0;
const OVERHANG: f32 = 0.25;
const BULB_SPACING: f32 = 2.0 / 3.0;
/// The slope that faces away from the moon.
const SHADED: Color = Color::hex(0xd2d4f4);

/// The models of one size of house, which starts at Z = 0.
struct Frame {
    /// The right slope. The left is the same model, turned round.
    slope: Mesh,
    side_wall: Mesh,
    gable: Mesh,
    trim: Mesh,
}

/// The pictures of one colour of house.
struct Paint {
    wide_tiles: Image,
    narrow_tiles: Image,
    wall: Image,
}

pub struct Buildings {
    wide: Frame,
    narrow: Frame,
    short: Frame,
    paints: [Paint; 3],
    planks: Mesh,
    halo: Mask,
}

impl Buildings {
    pub fn new() -> Self {
        let paints = [(&RED, 0x4a3a70, &GREEN, 1), (&TEAL, 0x6a3050, &TEAL, 5), (&ORANGE, 0x34447c, &RED, 9)];
        Self {
            wide: Frame::new(Stretch::Plain),
            narrow: Frame::new(Stretch::Narrow),
            short: Frame::new(Stretch::Planks),
            paints: paints.map(|(clay, stone, shutters, seed)| Paint {
                wide_tiles: textures::tiles(WIDE_HALF_WIDTH, clay, seed),
                narrow_tiles: textures::tiles(NARROW_HALF_WIDTH, clay, seed),
                wall: textures::wall(Color::hex(stone), shutters),
            }),
            planks: planks(),
            halo: Mask::soft_disc(17),
        }
    }
}

impl Frame {
    fn new(stretch: Stretch) -> Self {
        let (half, length) = (stretch.half_width(), stretch.length());
        let (eaves, wall) = (Roof::height(half), half - OVERHANG);
        let (top, front) = (Roof::height(wall) - 0.05, length - 0.1);
        let bottom = top - STOREYS * WALL_METRES.y;
        let slope =
            Shape::quad([vec3(half, eaves, length), vec3(half, eaves, 0.0), Vec3::ZERO, Vec3::Z * length]);
        let side = [
            vec3(-wall, bottom, 0.0),
            vec3(-wall, bottom, length),
            vec3(-wall, top, length),
            vec3(-wall, top, 0.0),
        ];
        let gable = [
            vec3(-wall, bottom, front),
            vec3(wall, bottom, front),
            vec3(wall, top, front),
            vec3(-wall, top, front),
        ];
        let attic = Shape::triangle([gable[3], gable[2], vec3(0.0, -0.05, front)]).color(WOOD[0]);
        let icicles = (0..(length * 3.0) as i32).map(|index| {
            let (top, drop) =
                (vec3(-half, eaves - 0.14, index as f32 / 3.0), 0.12 + 0.4 * math::noise(index, 1));
            Shape::triangle([top, top + vec3(0.0, -drop, 0.07), top + Vec3::Z * 0.15])
                .color(BLUE[5].mix(SNOW[1], 0.4))
        });
        let gutter = |x: f32| {
            Shape::cuboid_between(vec3(x - 0.05, eaves - 0.16, 0.0), vec3(x + 0.05, eaves + 0.02, length))
        };
        let verge = |depth: f32, low: f32, high: f32| {
            let board =
                Shape::cuboid_between(vec3(0.0, low, length - depth), vec3(half * 1.04, high, length + 0.02));
            board.turned_z(-math::atan2(PITCH, 1.0)).paired()
        };
        let trim = Mesh::new([
            Shape::group(icicles).glowing(),
            gutter(-half).with(gutter(half)).color(WOOD[1]),
            verge(0.2, -0.22, 0.0).color(WOOD[2]),
            verge(0.26, -0.01, 0.06).color(SNOW[4]),
        ]);
        Self {
            slope: slope.tiled(length / TILES_METRES, 1.0).into(),
            side_wall: Shape::quad(side).tiled(length / WALL_METRES.x, STOREYS).into(),
            gable: Mesh::new([
                Shape::quad(gable).tiled(half.floor() / 2.0 + 0.5 * (half / 2.0).floor(), STOREYS),
                attic,
            ]),
            trim,
        }
    }
}

fn planks() -> Mesh {
    let (start, end, width) = (PLANKS_START - 0.5, HOUSE_LENGTH + 0.5, PLANKS_HALF_WIDTH / 2.0);
    let half = [(0.0, 3, 0.0), (width, 4, 0.2)].map(|(x, shade, stagger)| {
        let board = Shape::cuboid_between(
            vec3(x + 0.02, -0.08, start + stagger),
            vec3(x + width, 0.07, end + stagger),
        );
        let nails = [start + 0.25, end - 0.2]
            .map(|z| Shape::plane(0.08, 0.08).at(x + width / 2.0, 0.08, z + stagger));
        board.color(WOOD[shade]).with(Shape::group(nails).color(WOOD[0]))
    });
    let battens = [1.4, 2.5, 3.6]
        .map(|z| Shape::cuboid(PLANKS_HALF_WIDTH + 0.06, 0.1, 0.14).at(width + 0.03, 0.0, start + z));
    Shape::group(half)
        .with(Shape::group(battens).color(WOOD[2]))
        .turned_z(-math::atan2(PITCH, 1.0))
        .paired()
        .into()
}

pub fn draw(scene: &mut Scene, roof: &Roof, time: f32) {
    for (index, (start, house)) in roof.placed_houses().enumerate() {
        let next = roof.houses.get(index + 1).map(|next| next.stretch);
        let shows_gable = house.stretch == Stretch::Planks || next == Some(Stretch::Narrow);
        building(scene, house.stretch, start, roof.passed % 3 + index as u32, shows_gable);
    }
    for (start, house) in roof.placed_houses() {
        lights(scene, house.stretch, start, time);
    }
}

/// The house with this `number`, from Z = `start`.
pub fn building(scene: &mut Scene, stretch: Stretch, start: f32, number: u32, shows_gable: bool) {
    let (art, at) = (&*BUILDINGS, Vec3::Z * start);
    let paint = &art.paints[((number + 2) % 3) as usize];
    let (frame, tiles) = match stretch {
        Stretch::Narrow => (&art.narrow, &paint.narrow_tiles),
        Stretch::Planks => (&art.short, &paint.wide_tiles),
        Stretch::Plain | Stretch::Dormers | Stretch::Gusts(_) => (&art.wide, &paint.wide_tiles),
    };
    let turned = Pose::at(at + Vec3::Z * stretch.length()).stretched(vec3(-1.0, 1.0, -1.0));
    scene.mesh(&frame.slope, at, Style::UNLIT.texture(tiles));
    scene.mesh(&frame.slope, turned, Style::UNLIT.texture(tiles).tint(SHADED));
    scene.mesh(&frame.trim, at, Style::FLAT);
    scene.mesh(&frame.side_wall, at, Style::UNLIT.texture(&paint.wall));
    if shows_gable {
        scene.mesh(&frame.gable, at, Style::UNLIT.texture(&paint.wall).tint(SHADED));
    }
    if stretch == Stretch::Planks {
        scene.mesh(&art.planks, at, Style::FLAT.outline(INK));
    }
}

/// The strings of bulbs that mark both edges.
pub fn lights(scene: &mut Scene, stretch: Stretch, start: f32, time: f32) {
    let (camera, half) = (scene.camera(), stretch.half_width());
    for index in 0..(stretch.length() / BULB_SPACING).round() as i32 {
        for x in [-half, half] {
            let point = vec3(x, Roof::height(half) + 0.06, start + (index as f32 + 0.5) * BULB_SPACING);
            if !scene.is_visible(point) {
                continue;
            }
            let (at, ramp) = (camera.pixel(point), [&GOLD, &RED, &GREEN, &PURPLE][index as usize % 4]);
            let brightness = 0.55 + 0.25 * flicker(time, 110.0, index);
            let image = scene.image();
            image.add_mask(BUILDINGS.halo.view(), at - 8, ramp[3].faded(brightness));
            image.fill_round_rect(Rect::around(at, 5, 5), 2, ramp[4]);
            image.fill_rect(Rect::around(at, 2, 2), ramp[5]);
        }
    }
}

/// Boot prints, oldest first, which fill in as they age.
pub fn footprints(scene: &mut Scene, roof: &Roof, prints: &[Vec2]) {
    let camera = scene.camera();
    for (age, print) in prints.iter().rev().enumerate() {
        if print.x.abs() < roof.half_width(print.y) - 0.2 {
            let at =
                |ahead: f32| camera.pixel(vec3(print.x, Roof::height(print.x), print.y + ahead)).as_vec2();
            let (image, depth) = (scene.image(), 1.0 - age as f32 / 20.0);
            image.fill_capsule(at(-0.06) + Vec2::Y, at(0.14) + Vec2::Y, 4.0, SNOW[4].faded(depth));
            image.fill_capsule(at(-0.06), at(0.14), 3.5, SNOW[0].faded(0.85 * depth));
        }
    }
}
