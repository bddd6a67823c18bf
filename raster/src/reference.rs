//! The three scenes that speed is measured on, drawn through the same calls as the games.
//!
//! `benches/peers/osmesa.c` draws the same pictures with Mesa's llvmpipe, and `scripts/compare` times both.

use glam::{IVec2, Vec3, vec3};

use crate::flat::Mask;
use crate::solid::{Camera, DepthBuffer, Light, Mesh, Pose, Shape, Style};
use crate::{Color, Image};

/// The size of every reference picture.
pub const SIZE: IVec2 = IVec2::new(640, 360);
/// The frame on which renderers are compared.
pub const COMPARED_FRAME: u32 = 100;

const BACKGROUND: Color = Color::rgb(16, 24, 40);
const COLORS: [Color; 4] =
    [Color::hex(0xe63333), Color::hex(0x3366e6), Color::hex(0x33cc4d), Color::hex(0xe6cc33)];
/// White light over a quarter of ambient.
const LIGHT: Light = Light {
    direction: vec3(-0.48, 0.64, 0.6),
    color: Color::WHITE,
    shadow: Color::hex(0x404040),
    haze: Color::BLACK,
    rim: Color::BLACK,
};
const SPRITES: u32 = 5000;
const SPRITE_SIDE: i32 = 8;

/// One of the scenes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// 1,024 Phong-lit boxes under a turning camera.
    Blocks,
    /// 64 meshes of 352 triangles, Phong-lit pixel by pixel, under a turning camera.
    Spheres,
    /// 5,000 moving, tinted, alpha-blended 8x8 sprites.
    Particles,
}

impl Workload {
    /// Every scene.
    pub const ALL: [Self; 3] = [Self::Blocks, Self::Spheres, Self::Particles];

    /// `blocks`, `spheres` or `particles`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Spheres => "spheres",
            Self::Particles => "particles",
        }
    }

    /// The scene with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|workload| workload.name() == name)
    }
}

/// A scene with its models, ready to draw any frame.
#[derive(Clone, Debug)]
pub struct Reference {
    workload: Workload,
    depth_buffer: DepthBuffer,
    block: Mesh,
    ball: Mesh,
    sprite: Mask,
}

impl Reference {
    /// Builds the models.
    pub fn new(workload: Workload) -> Self {
        Self {
            workload,
            depth_buffer: DepthBuffer::default(),
            block: Shape::cuboid_between(Vec3::ZERO, vec3(0.9, 1.0, 0.9)).into(),
            ball: Shape::sphere(1.9).into(),
            sprite: Mask::soft_disc(SPRITE_SIDE),
        }
    }

    /// Clears `image`, which should be of [`SIZE`], and draws the whole of frame number `frame`.
    pub fn draw(&mut self, image: &mut Image, frame: u32) {
        image.clear(BACKGROUND);
        match self.workload {
            Workload::Blocks => {
                let mut scene = self.depth_buffer.begin(image, &camera(frame), &LIGHT);
                for (i, j) in grid(32) {
                    let height = 0.5 * (1 + (7 * i + 13 * j) % 5) as f32;
                    let pose = Pose::at(vec3(i as f32 - 16.0, 0.0, j as f32 - 16.0))
                        .stretched(vec3(1.0, height, 1.0));
                    scene.mesh(&self.block, pose, Style::PHONG.tint(COLORS[(i + j) % 4]));
                }
            }
            Workload::Spheres => {
                let mut scene = self.depth_buffer.begin(image, &camera(frame), &LIGHT);
                for (i, j) in grid(8) {
                    let center = vec3(4.0 * i as f32 - 14.0, 0.0, 4.0 * j as f32 - 14.0);
                    scene.mesh(&self.ball, center, Style::PHONG.tint(COLORS[(i + j) % 4]));
                }
            }
            Workload::Particles => {
                let room = (SIZE - SPRITE_SIDE).as_uvec2();
                let (across, down) = (frame % room.x, frame % room.y * 2);
                for i in 0..SPRITES {
                    let at =
                        IVec2::new(((97 * i + across) % room.x) as i32, ((61 * i + down) % room.y) as i32);
                    image.draw_mask(self.sprite.view(), at, COLORS[i as usize % 4]);
                }
            }
        }
    }
}

fn camera(frame: u32) -> Camera {
    let yaw_degrees = 45.0 + 0.1 * frame as f32;
    Camera::new(yaw_degrees.to_radians(), 30f32.to_radians(), 14.0).looking_at(Vec3::ZERO, SIZE / 2)
}

fn grid(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).flat_map(move |i| (0..side).map(move |j| (i, j)))
}
