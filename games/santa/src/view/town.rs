//! The town in the valley, modelled in 3D and drawn once into strips that wrap round.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use isocade_engine::palette::{GOLD, GREEN, ORANGE, PINK, RED, SAND, TEAL, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Cutout, Mottle};
use isocade_engine::raster::solid::{self, Camera, DepthBuffer, Impostor, Light, Mesh, Pose, Shape, Style};

use super::MOONLIGHT;
use super::props::{self, turned};
use super::textures::{SNOW, billows};

/// The width after which each strip repeats.
pub const STRIP_WIDTH: i32 = 800;
/// What distance fades to.
pub const HAZE: Color = Color::hex(0x4a4c9c);

/// One depth of the panorama.
pub struct Strip {
    pub cutout: Cutout,
    /// Its top in the frame.
    pub y: i32,
    /// How far it scrolls for each metre run, in pixels.
    pub parallax: f64,
}

/// The plan of one strip of the town.
struct Quarter {
    /// The top and bottom of the strip in the frame, and the skyline of its ground.
    rows: (i32, i32, i32),
    pixels_per_metre: f32,
    /// From 0, clear, to 1, lost in the haze.
    distance: f32,
    streets: i32,
    parallax: f64,
}

const QUARTERS: [Quarter; 3] = [
    Quarter { rows: (126, 218, 158), pixels_per_metre: 6.0, distance: 0.55, streets: 4, parallax: 1.5 },
    Quarter { rows: (152, 300, 208), pixels_per_metre: 11.0, distance: 0.3, streets: 3, parallax: 3.5 },
    Quarter { rows: (216, 360, 280), pixels_per_metre: 18.0, distance: 0.08, streets: 3, parallax: 7.0 },
];

/// How many strips a panorama has: the mountains, and each quarter.
pub const DEPTHS: usize = 1 + QUARTERS.len();

/// One strip, counted from the furthest. `quarters` stand on all but that one.
pub fn strip(depth: usize, quarters: [&LazyLock<Models>; 3]) -> Strip {
    match depth.checked_sub(1) {
        None => mountains(STRIP_WIDTH),
        Some(index) => QUARTERS[index].paint(quarters[index], STRIP_WIDTH),
    }
}

/// The first `width` pixels of the two furthest strips.
pub fn horizon(width: i32) -> [Strip; 2] {
    [mountains(width), QUARTERS[0].paint(&COTTAGES, width)]
}

fn mountains(width: i32) -> Strip {
    let (top, height) = (84, 84);
    let zigzag = |x: i32, period: i32, shift: i32| {
        ((x + shift).rem_euclid(period) * 2 - period).abs() as f32 / period as f32
    };
    let massifs = billows(ivec2(width, 1), 4, 2, |point| point / 200.0);
    let ridge = |x: i32| {
        44.0 * zigzag(x, 160, 20) * massifs.at(x, 0).max(0.5)
            + 26.0 * zigzag(x, 400, 90)
            + 6.0 * zigzag(x, 32, 0)
    };
    let ridge: Vec<_> = (0..width).map(ridge).collect();
    let crags = billows(ivec2(width, height), 100, 4, |point| point / vec2(8.0, 9.0));
    let mut image = Image::new(width, height);
    for y in 0..height {
        let hazy = |rgb| Color::hex(rgb).mix(HAZE, ((y - 40) / 6) as f32 / 6.0).pixel();
        let ([lit_snow, snow], [lit_rock, rock]) =
            ([0x9ea8e4, 0x6468b8].map(hazy), [0x474a98, 0x363880].map(hazy));
        for (x, ((pixel, &ridge), crag)) in
            image.row_mut(y).iter_mut().zip(&ridge).zip(crags.row(y)).enumerate()
        {
            // The moon lights the faces that fall away to the right.
            let is_lit = (x as i32 + 20 + (14.0 * crag) as i32 - y / 4).rem_euclid(160) > 80;
            let (snow, rock) = if is_lit { (lit_snow, lit_rock) } else { (snow, rock) };
            let face = if (y as f32) < 34.0 + 26.0 * crag { snow } else { rock };
            *pixel = if (y as f32) < ridge { 0 } else { face };
        }
    }
    Strip { cutout: Cutout::from(&image), y: top, parallax: 0.4 }
}

impl Quarter {
    fn paint(&self, models: &Models, width: i32) -> Strip {
        let (top, bottom, skyline) = self.rows;
        let (ground, seed) = (models.ground[0].mix(models.ground[1], 1.5 * self.distance), skyline);
        let hills = billows(ivec2(STRIP_WIDTH, 1), 8, seed, |point| point / 100.0);
        let brow = |x: i32| (skyline - top) as f32 + 16.0 * hills.at(x, 0) - 8.0;
        let drifts = billows(ivec2(width, bottom - top), 16, seed, |point| point / vec2(50.0, 7.0));
        let (crest, drift) = (ground.mix(SNOW[1], 0.4), ground.mix(SNOW[1], 0.14));
        let (mut image, brows) = (Image::new(width, bottom - top), Vec::from_iter((0..width).map(brow)));
        let tones = [crest, drift, ground].map(Color::pixel);
        for y in 0..image.height() {
            ground_row(image.row_mut(y), y, &brows, &drifts, tones);
        }
        let light = Light {
            color: Color::hex(0x8e98dc).mix(Color::hex(0x9ca0e0), self.distance),
            shadow: Color::hex(0x38386c).mix(Color::BLACK, self.distance),
            haze: Color::hex(0x080820).mix(HAZE, 1.3 * self.distance),
            ..MOONLIGHT
        };
        let (camera, mut depth_buffer) =
            (Camera::new(-0.65, 0.4, self.pixels_per_metre), DepthBuffer::default());
        let mut scene = depth_buffer.begin(&mut image, &camera, &light);
        let (mut random, scale) = (Random::new(seed as u64, "town"), self.pixels_per_metre);
        let mut stamps = Stamps { light, made: BTreeMap::new() };
        for street in 0..self.streets {
            let mut x = random.between(0.0, 3.0) * scale;
            while x < STRIP_WIDTH as f32 - scale {
                let y = brow(x as i32) + scale * (0.7 + 1.6 * street as f32 + random.between(0.0, 0.7));
                let has_landmark = street == 0 && (x / scale) as i32 % 37 / 3 == 7;
                x += scale * models.plant(&mut scene, &mut stamps, vec2(x, y), has_landmark, &mut random);
            }
        }
        Strip { cutout: Cutout::from(&image), y: top, parallax: self.parallax }
    }
}

/// One row of the snow under a quarter's skyline, at `brows`. On its own, this is compiled to vectors.
#[inline(never)]
fn ground_row(row: &mut [u32], y: i32, brows: &[f32], drifts: &Mottle, [crest, drift, ground]: [u32; 3]) {
    for ((pixel, brow), drifts) in row.iter_mut().zip(brows).zip(drifts.row(y)) {
        let depth = y as f32 - brow;
        let snow = if (depth < 7.0) | (drifts > 0.66) { drift } else { ground };
        *pixel = u32::from(depth >= 0.0) * if depth < 2.0 { crest } else { snow };
    }
}

/// A quarter's models, each rendered once in each size and turn.
struct Stamps {
    light: Light,
    made: BTreeMap<(usize, bool, bool), Impostor>,
}

impl Stamps {
    fn of(
        &mut self,
        mesh: &Mesh,
        key @ (_, is_large, is_turned): (usize, bool, bool),
        camera: &Camera,
    ) -> &Impostor {
        let turn = if is_turned { -math::FRAC_PI_2 } else { 0.0 };
        let pose = Pose::IDENTITY.turned_y(turn).scaled(if is_large { 1.05 } else { 0.9 });
        let (min, max) = mesh.bounds();
        let (one, other) = (pose.point(min), pose.point(max));
        let draw = |scene: &mut solid::Pass| scene.mesh(mesh, pose, Style::FLAT);
        self.made.entry(key).or_default().update(
            0,
            (one.min(other), one.max(other)),
            camera,
            &self.light,
            draw,
        )
    }
}

/// What a quarter is made of.
pub struct Models {
    /// Near, and far off.
    pub ground: [Color; 2],
    pub buildings: [Mesh; 4],
    pub landmark: Mesh,
    /// What stands between the buildings, unlit and lit.
    pub filler: Mesh,
    pub lit_filler: Mesh,
}

pub static COTTAGES: LazyLock<Models> = LazyLock::new(Models::cottages);

impl Models {
    fn cottages() -> Self {
        let spire = turned(&[(0.72, 2.7), (0.0, 4.4)], 4, SNOW[3]).faceted().turned_y(math::PI / 4.0);
        let clock = Shape::cuboid(0.4, 0.4, 0.94).with(Shape::cuboid(0.94, 0.4, 0.4)).at(0.0, 2.05, 0.0);
        let tower =
            Shape::cuboid(0.9, 2.7, 0.9).color(SAND[4]).with(spire).with(clock.color(GOLD[5]).glowing());
        Self {
            ground: [0x3c4290, 0x666cbc].map(Color::hex),
            buildings: [(RED[3], 1), (SAND[3], 2), (TEAL[3], 1), (PINK[4], 2)]
                .map(|(walls, floors)| cottage(walls, floors).into()),
            landmark: cottage(SAND[4], 1).with(tower.at(-0.9, 0.0, 0.7)).into(),
            filler: fir().into(),
            // A light is two pixels wide at most.
            lit_filler: fir().with(baubles(4)).into(),
        }
    }

    /// Puts something at `pixel`, and again a strip to each side. Returns the metres to leave after it.
    fn plant(
        &self,
        scene: &mut solid::Pass,
        stamps: &mut Stamps,
        pixel: Vec2,
        is_landmark: bool,
        random: &mut Random,
    ) -> f32 {
        let (kind, mesh, room, is_lit) = match random.below(10) as usize {
            _ if is_landmark => (6, &self.landmark, 3.2, true),
            kind @ 0..4 => (kind, &self.buildings[kind], 2.9, true),
            4 => (4, &self.lit_filler, 1.9, true),
            _ => (5, &self.filler, 1.5, false),
        };
        let (camera, is_large) = (scene.camera(), random.between(0.0, 1.0) > 0.5);
        let is_turned = random.chance(0.4) && kind < self.buildings.len();
        for shift in [-STRIP_WIDTH, 0, STRIP_WIDTH] {
            let (pixel, scale) = (pixel + Vec2::X * shift as f32, camera.pixels_per_unit());
            if !scene.image().bounds().inset(-(3.0 * scale) as i32).contains(pixel) {
                continue;
            }
            if is_lit {
                let doorstep = pixel + Vec2::Y * 0.4 * scale;
                scene.image().glow(doorstep, vec2(2.2, 0.9) * scale, ORANGE[4].with_alpha(110));
            }
            if let Some(at) = camera.pick(pixel, 0.0) {
                scene.impostor(stamps.of(mesh, (kind, is_large, is_turned), &camera), at);
            }
        }
        room + random.between(0.0, 1.6)
    }
}

fn cottage(walls: Color, floors: u32) -> Shape {
    let eaves = 0.35 + 0.6 * floors as f32;
    let gable =
        [(-0.7, 0.0), (0.7, 0.0), (0.7, eaves), (0.0, eaves + 0.65), (-0.7, eaves)].map(|(x, y)| vec2(x, -y));
    let slope = Shape::cuboid_between(vec3(-0.1, 0.0, -1.0), vec3(1.15, 0.14, 1.0)).turned_z(-0.75);
    let windows = (0..floors).map(|floor| {
        let front = Shape::cuboid(0.28, 0.32, 1.84).at(0.3, 0.0, 0.0).paired();
        let side = [-0.5, 0.0, 0.5].map(|z| Shape::cuboid(1.44, 0.3, 0.24).at(0.0, 0.0, z));
        front.color(GOLD[4]).with(Shape::group(side).color(ORANGE[4])).at(0.0, 0.28 + 0.6 * floor as f32, 0.0)
    });
    let body = Shape::extrusion(&gable, 1.8).turned_x(math::FRAC_PI_2).at(0.0, 0.0, -0.9);
    Shape::group([
        body.color(walls.mix(WOOD[0], 0.3)),
        slope.at(0.0, eaves + 0.65, 0.0).paired(),
        Shape::cuboid(0.25, 0.7, 0.25).at(-0.3, eaves + 0.3, -0.4).color(RED[2]),
        Shape::group(windows).glowing(),
    ])
}

/// The radius and the height of the foot of each tier of a fir.
const TIERS: [(f32, f32); 3] = [(0.75, 0.2), (0.58, 0.75), (0.4, 1.3)];

/// A snowy fir, about two metres tall.
pub fn fir() -> Shape {
    let tiers = TIERS.map(|(radius, y)| {
        let boughs = turned(&[(radius, y), (0.0, y + 0.9)], 7, GREEN[1].mix(GREEN[2], 0.4));
        boughs.with(turned(&[(0.76 * radius, y + 0.25), (0.0, y + 0.95)], 7, SNOW[3]))
    });
    Shape::group(tiers).faceted().with(Shape::cuboid(0.18, 0.3, 0.18).color(WOOD[1]))
}

/// Lights and a star, to go on a [`fir`]. Each light has this many `sides`.
pub fn baubles(sides: u32) -> Shape {
    let lights = (0..21).map(|index| {
        let (radius, y) = TIERS[index % 3];
        let round = Vec2::from_angle(index as f32 * 0.93) * radius * 0.86;
        let color = [RED[3], GOLD[4], TEAL[4], PINK[4]][index % 4];
        Shape::sphere_with_sides(0.06, sides).at(round.x, y + 0.14, round.y).color(color)
    });
    let star = props::star().stretched(1.6, 1.6, 1.0).turned_y(-0.6).at(0.0, 2.33, 0.0);
    Shape::group(lights).with(star).glowing()
}
