//! How a frame's time grows with ten times the triangles and sprites, on a screen of the same size.

use std::hint::black_box;

use isocade_engine::glam::{Vec3, ivec2, vec3};
use isocade_engine::raster::flat::Mask;
use isocade_engine::raster::reference::SIZE;
use isocade_engine::raster::solid::{Camera, DepthBuffer, Light, Mesh, Pose, Shape, Style};
use isocade_engine::raster::{Color, Image};

use crate::outcome::Outcome;
use crate::rig::Rig;
use crate::table::Table;
use crate::timing::{best_of, median_ms};

const FRAMES: u32 = 100;
/// The width of the field of solids, as in the reference scenes.
const FIELD: f32 = 32.0;
const TINT: Color = Color::hex(0x3366e6);

type DrawFrame = dyn FnMut(&mut Image, u32);

/// Something to draw, and how many triangles or sprites it has.
struct Load {
    count: usize,
    draw: Box<DrawFrame>,
}

pub fn measure(rig: &Rig) -> Outcome<String> {
    let block = || Shape::cuboid(0.9, 1.5, 0.9);
    let ball = |sides| Shape::sphere_with_sides(0.475, sides);
    let headings = ["Work", "Count", "ms", "Larger count", "ms", "Time grows"];
    let mut table = Table::new("Ten times the work", headings);
    let mut image = Image::new(SIZE.x, SIZE.y);
    for (name, mut loads) in [
        ("Triangles, in more and smaller boxes", [field(block(), 32), field(block(), 101)]),
        ("Triangles, in more and smaller spheres", [field(ball(16), 8), field(ball(16), 25)]),
        ("Triangles, in finer spheres", [field(ball(16), 8), field(ball(50), 8)]),
        ("Sprites, 8x8", [sprites(5_000), sprites(50_000)]),
    ] {
        let mut time = |load: &mut Load| {
            median_ms(FRAMES, |frame| {
                image.clear(Color::BLACK);
                (load.draw)(black_box(&mut image), frame);
            })
        };
        let [small_ms, large_ms] = best_of(rig.rounds, || loads.each_mut().map(&mut time));
        table.add([
            name.to_owned(),
            loads[0].count.to_string(),
            format!("{small_ms:.2}"),
            loads[1].count.to_string(),
            format!("{large_ms:.2}"),
            format!("{:.1}x", large_ms / small_ms),
        ]);
    }
    Ok(table.to_string())
}

/// `side` by `side` copies of a shape that fits a unit square, scaled to fill the field, under a turning camera.
fn field(shape: Shape, side: usize) -> Load {
    let (mesh, mut depth_buffer, cell) = (Mesh::from(shape), DepthBuffer::default(), FIELD / side as f32);
    let count = side * side * mesh.triangles().1.len();
    let draw = move |image: &mut Image, frame| {
        let camera = Camera::new((45.0 + 0.1 * frame as f32).to_radians(), 30f32.to_radians(), 14.0);
        let camera = camera.looking_at(vec3(FIELD, 0.0, FIELD) / 2.0, SIZE / 2);
        let mut scene = depth_buffer.begin(image, &camera, &Light::DAY);
        for index in 0..side * side {
            let at = vec3((index / side) as f32 + 0.5, 0.0, (index % side) as f32 + 0.5) * cell;
            scene.mesh(&mesh, Pose::at(at).stretched(Vec3::splat(cell)), Style::PHONG.tint(TINT));
        }
    };
    Load { count, draw: Box::new(draw) }
}

fn sprites(count: usize) -> Load {
    let (sprite, room) = (Mask::soft_disc(8), SIZE - 8);
    let draw = move |image: &mut Image, frame| {
        for index in 0..count as i32 {
            image.draw_mask(sprite.view(), (ivec2(97, 61) * index + frame as i32) % room, TINT);
        }
    };
    Load { count, draw: Box::new(draw) }
}
