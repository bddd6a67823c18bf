//! Houses are made of bays: four metres of tiled roof over four metres of wall.
//!
//! Texturing half the frame would cost as much as all else together. A bay is a whole number of pixels long, so
//! each kind is rendered once and its instances are stamped as sprites.

use isocade_engine::palette::{BLUE, Ramp, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Cutout;
use isocade_engine::raster::solid::{self, DepthBuffer, Mesh, Pose, Shape, Style};

use super::MOONLIGHT;
use super::textures::{self, BAY_METRES, SNOW, STOREY_METRES, Tiling};
use crate::layout;
use crate::rules::Roof;
use crate::rules::tuning::WIDE_HALF_WIDTH;

/// Enough to leave the bottom of the frame.
const STOREYS: f32 = 4.0;
/// How far the eaves stand out from the walls.
const OVERHANG: f32 = 0.25;
/// Multiplies what faces away from the moon.
const SHADED: Color = Color::hex(0xd2d4f4);

/// Something rendered through the roof's camera.
pub struct Stamp {
    cutout: Cutout,
    /// Where the world's origin is in the image.
    origin: IVec2,
}

impl Stamp {
    /// Renders what `draw` puts in the box from `min` to `max`.
    pub fn new(min: Vec3, max: Vec3, draw: impl FnOnce(&mut solid::Pass)) -> Self {
        let camera = layout::camera(1.0);
        let corners =
            (0..8).map(|i| camera.pixel(Vec3::select([i & 1 > 0, i & 2 > 0, i & 4 > 0].into(), max, min)));
        let (low, high) =
            corners.fold((IVec2::MAX, IVec2::MIN), |(low, high), at| (low.min(at - 1), high.max(at + 1)));
        let mut image = Image::new(high.x - low.x, high.y - low.y);
        draw(&mut DepthBuffer::default().begin(&mut image, &camera.panned(-low), &MOONLIGHT));
        Self { cutout: Cutout::from(&image), origin: -low }
    }

    /// Paints it as if moved to `z`. It leaves no depth.
    pub fn press(&self, scene: &mut solid::Pass, z: f32) {
        let corner = scene.camera().pixel(Vec3::Z * z) - self.origin;
        scene.image().paste(&self.cutout, corner);
    }
}

/// The bays of one width and colour of house.
pub struct Bays {
    /// They alternate, so that the snow does not visibly repeat.
    roofs: [Stamp; 2],
    wall: Stamp,
}

impl Bays {
    pub fn new(half_width: f32, clay: &Ramp, facade: &Image, seed: i32) -> Self {
        let (eaves, x) = (Roof::height(half_width), OVERHANG - half_width);
        let (low, high) = (vec3(x, eaves - STOREYS * STOREY_METRES, 0.0), vec3(x, eaves, BAY_METRES));
        let tiling = textures::tiling(half_width, clay, seed);
        let stamp = |bay| {
            let (min, max) =
                (vec3(-half_width - 0.1, eaves - 0.7, 0.0), vec3(half_width + 0.1, 0.1, BAY_METRES));
            Stamp::new(min, max, |scene| roof(scene, half_width, &tiling, bay, 0.0))
        };
        Self {
            roofs: [0, 1].map(stamp),
            wall: Stamp::new(low, high, |scene| wall(scene, half_width, facade, 0.0)),
        }
    }

    /// Paints a house from Z = `start`. It leaves no depth.
    pub fn press(&self, scene: &mut solid::Pass, start: f32, length: f32) {
        let bays = || (0..(length / BAY_METRES) as usize).map(|bay| (bay, start + bay as f32 * BAY_METRES));
        bays().for_each(|(_, z)| self.wall.press(scene, z));
        bays().for_each(|(bay, z)| self.roofs[bay % 2].press(scene, z));
    }
}

/// The right slope of a roof that starts at Z = 0.
pub fn slope(half_width: f32, length: f32) -> Shape {
    let eaves = vec3(half_width, Roof::height(half_width), 0.0);
    Shape::quad([eaves + Vec3::Z * length, eaves, Vec3::ZERO, Vec3::Z * length])
}

/// The left wall under it, which is the one in view.
pub fn side_wall(half_width: f32, length: f32) -> Shape {
    let top = vec3(OVERHANG - half_width, Roof::height(half_width), 0.0);
    let foot = top - Vec3::Y * STOREYS * STOREY_METRES;
    Shape::quad([foot, foot + Vec3::Z * length, top + Vec3::Z * length, top])
}

/// Renders the slopes, gutters and icicles of an even or an odd `bay` at `z`. It allocates.
pub fn roof(scene: &mut solid::Pass, half_width: f32, tiling: &Tiling, bay: i32, z: f32) {
    let mesh = Mesh::from(slope(half_width, BAY_METRES));
    for (side, tint, tiles) in [(1.0, Color::WHITE, bay), (-1.0, SHADED, bay + 1)] {
        let pose = Pose::at(Vec3::Z * z).stretched(vec3(side, 1.0, 1.0));
        scene.mesh(&mesh, pose, Style::UNLIT.texture(&tiling[tiles as usize % 2]).tint(tint));
    }
    let eaves = Roof::height(half_width);
    let gutter = Shape::cuboid(0.1, 0.18, BAY_METRES).at(half_width, eaves - 0.16, BAY_METRES / 2.0);
    // Snow in the gutters draws the true edge, which dark tiles would lose against the night.
    let lip = Shape::cuboid(0.13, 0.06, BAY_METRES).at(half_width, eaves + 0.02, BAY_METRES / 2.0);
    // It hides the seam, where the tiles' texture would wrap round to the eaves.
    let crest = Shape::cuboid(0.05, 0.03, BAY_METRES).at(0.0, -0.01, BAY_METRES / 2.0);
    let snow = lip.paired().with(crest).color(SNOW[4]).glowing();
    let icicles = (0..12).map(|index| {
        let top = vec3(-half_width, eaves - 0.14, BAY_METRES * index as f32 / 12.0);
        let drop = 0.12 + 0.4 * math::noise(index, bay % 2);
        Shape::triangle([top, top + vec3(0.0, -drop, 0.07), top + Vec3::Z * 0.15])
    });
    let ice = Shape::group(icicles).color(BLUE[5].mix(SNOW[1], 0.4)).glowing();
    scene.mesh(&Mesh::new([gutter.paired().color(WOOD[1]), snow, ice]), Vec3::Z * z, Style::FLAT);
}

/// The front wall of a wide house that ends at Z = 0.
pub fn gable(facade: &Image) -> Stamp {
    let (x, top, z) = (WIDE_HALF_WIDTH - OVERHANG, Roof::height(WIDE_HALF_WIDTH), -0.1);
    let foot = top - STOREYS * STOREY_METRES;
    let corners = [vec3(-x, foot, z), vec3(x, foot, z), vec3(x, top, z), vec3(-x, top, z)];
    let attic = Shape::triangle([corners[3], corners[2], Vec3::Z * z]).color(WOOD[0]);
    Stamp::new(corners[0], vec3(x, 0.0, z), |scene| {
        let wall = Shape::quad(corners).tiled(1.5, STOREYS);
        scene.mesh(&wall.into(), Vec3::ZERO, Style::UNLIT.texture(facade).tint(SHADED));
        scene.mesh(&attic.into(), Vec3::ZERO, Style::UNLIT);
    })
}

/// Renders the wall of a bay at `z`. It allocates.
pub fn wall(scene: &mut solid::Pass, half_width: f32, facade: &Image, z: f32) {
    let mesh = side_wall(half_width, BAY_METRES).tiled(1.0, STOREYS).into();
    scene.mesh(&mesh, Vec3::Z * z, Style::UNLIT.texture(facade));
}
