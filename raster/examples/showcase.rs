//! Draws every 3D look on one island: `cargo run -p isocade-raster --example showcase -- showcase.png`.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use glam::{Vec3, vec2, vec3};
use isocade_raster::solid::{Billboard, Camera, DepthBuffer, Light, Mesh, Pass, Pose, Shape, Spot, Style};
use isocade_raster::{Color, Image};

const INK: Color = Color::hex(0x241838);
const RED: Color = Color::hex(0xe83b4a);
const BLUE: Color = Color::hex(0x3d8bf2);
const GOLD: Color = Color::hex(0xf7b733);
const GREEN: Color = Color::hex(0x38a852);
const WOOD: Color = Color::hex(0xb87848);

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: showcase OUT.png")?;
    let mut frame = Image::new(640, 360);
    frame.gradient(frame.bounds(), &[0x3f78d8, 0x54a0e8, 0x78c8f0, 0xb0ecf4].map(Color::hex));
    let camera = Camera::isometric(64.0).looking_at(vec3(0.0, 0.1, 0.0), frame.bounds().center());
    let mut depth_buffer = DepthBuffer::default();
    let mut scene = depth_buffer.begin(&mut frame, &camera, &Light::DAY);
    island(&mut scene);
    models(&mut scene);
    spheres(&mut scene);
    sprites(&mut scene);
    save_png(&frame, path.as_ref())
}

fn island(scene: &mut Pass) {
    let tile = Mesh::new([Shape::bevelled(1.0, 0.25, 1.0, 0.05).at(0.0, -0.25, 0.0)]);
    let soil = Mesh::new([Shape::cuboid(8.9, 0.5, 8.9).at(0.0, -0.75, 0.0).tiled(18.0, 1.0)]);
    let bricks = Image::from_fn(16, 16, |x, y| match (y % 8, (x + y / 8 * 8) % 16) {
        (0, _) | (_, 0) => Color::hex(0x8a5438),
        _ => WOOD,
    });
    scene.outlined(INK, |scene| {
        scene.mesh(&soil, Vec3::ZERO, Style::FLAT.texture(&bricks));
        for (x, z) in (-4..=4).flat_map(|x| (-4..=4).map(move |z| (x, z))) {
            let color = Color::hex(if (x + z) % 2 == 0 { 0x8cd85c } else { 0x6cc24a });
            scene.mesh(&tile, vec3(x as f32, 0.0, z as f32), Style::FLAT.tint(color));
        }
    });
}

fn models(scene: &mut Pass) {
    let skin = Color::hex(0xffc8a0);
    let gnome = Shape::group([
        Shape::capsule(0.13, 0.4).at(0.17, 0.0, 0.0).paired().color(Color::hex(0x484060)),
        Shape::ellipsoid(0.46, 0.44, 0.42).at(0.0, 0.6, 0.0).color(RED),
        Shape::tube(0.1, &[vec3(0.35, 0.85, 0.0), vec3(0.55, 0.7, 0.05), vec3(0.6, 0.5, 0.15)])
            .paired()
            .color(RED),
        Shape::sphere(0.3).at(0.0, 1.2, 0.0).color(skin),
        Shape::ellipsoid(0.27, 0.26, 0.2).at(0.0, 0.96, 0.22),
        Shape::sphere_with_sides(0.04, 6).at(0.11, 1.27, 0.27).paired().color(INK),
        Shape::torus(0.25, 0.07)
            .with(Shape::cone(0.26, 0.55).color(RED))
            .turned_x(-0.35)
            .at(0.0, 1.42, -0.06),
    ]);
    let tier = |i: f32| Shape::cone(0.75 - 0.17 * i, 0.85).at(0.0, 0.35 + 0.45 * i, 0.0).color(GREEN);
    let fir = Shape::group([Shape::cylinder(0.14, 0.4).color(WOOD), tier(0.0), tier(1.0), tier(2.0)]);
    let house = Shape::group([
        Shape::cuboid(1.6, 1.0, 1.4).color(Color::hex(0xfff0d8)),
        Shape::sweep(
            &[vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 0.7)],
            &[vec3(0.0, 1.0, 0.85), vec3(0.0, 1.0, -0.85)],
        )
        .painted(|_, normal| if normal.y > 0.1 { RED } else { WOOD }),
        Shape::cuboid(0.4, 0.65, 0.06).at(-0.3, 0.0, 0.7).color(WOOD),
        Shape::cuboid(0.06, 0.35, 0.5).at(0.8, 0.3, 0.0).color(Color::hex(0xffe070)).glowing(),
    ]);
    let flask = [(0.0, 0.0), (0.26, 0.0), (0.28, 0.45), (0.22, 0.6), (0.1, 0.72), (0.09, 1.0), (0.0, 1.0)];
    let bottle = Shape::lathe(&flask.map(Into::into), 12).color(Color::hex(0x30c890));
    let trough = [
        (-0.36, 0.3),
        (-0.27, 0.0),
        (0.27, 0.0),
        (0.36, 0.3),
        (0.28, 0.3),
        (0.16, 0.1),
        (-0.16, 0.1),
        (-0.28, 0.3),
    ];
    let bend: Vec<_> = (0..=8)
        .map(|i| Pose::IDENTITY.turned_y(i as f32 * 0.2).point(vec3(0.0, 0.5 - i as f32 * 0.06, 1.3)))
        .collect();
    let star: Vec<_> = Shape::circle(0.5, 10)
        .iter()
        .zip([1.0, 0.5].iter().cycle())
        .map(|(point, scale)| point * scale)
        .collect();

    let placed = [
        (gnome.clone(), Pose::at(vec3(-1.0, 0.0, 0.0)).turned_y(0.6), Style::TOON),
        (gnome.clone(), Pose::at(vec3(-2.2, 0.0, 2.2)).scaled(0.55).turned_y(1.2), Style::TOON),
        (
            gnome,
            Pose::at(vec3(0.0, 0.0, -1.6)).turned_y(0.9),
            Style::TOON.opacity(0.5).flash(Color::WHITE, 0.4),
        ),
        (fir.clone(), Pose::at(vec3(-3.4, 0.0, 0.3)), Style::TOON),
        (fir, Pose::at(vec3(-0.6, 0.0, -3.5)).scaled(0.8), Style::FLAT),
        (house, Pose::at(vec3(-3.0, 0.0, -2.8)), Style::FLAT),
        (bottle, Pose::at(vec3(-3.6, 0.0, 3.4)), Style::GLOSSY),
        (
            Shape::sweep(&trough.map(Into::into), &bend).color(GOLD),
            Pose::at(vec3(1.9, 0.0, -3.6)),
            Style::TOON,
        ),
        (Shape::extrusion(&star, 0.15).color(GOLD), Pose::at(vec3(3.6, 0.0, 1.2)), Style::TOON),
        (Shape::torus(0.35, 0.16).color(Color::hex(0xc868e8)), Pose::at(vec3(3.4, 0.16, -0.6)), Style::PHONG),
    ]
    .map(|(shape, pose, style)| (Mesh::from(shape), pose, style));
    for (mesh, pose, _) in &placed {
        scene.cast_shadow(mesh, *pose, 0.0, 0.6);
    }
    for (mesh, pose, style) in &placed {
        scene.mesh(mesh, *pose, style.outline(INK));
    }
}

fn spheres(scene: &mut Pass) {
    for (foot, color, height) in [
        (vec3(1.0, 0.0, 2.0), RED, 0.85),
        (vec3(2.0, 0.0, 1.0), BLUE, 1.1),
        (vec3(3.0, 0.0, 3.0), GOLD, 0.75),
    ] {
        let body = Pose::at(foot + Vec3::Y * 0.42 * height).scaled(0.46).squashed(height).turned_y(0.8);
        scene.shadow(Spot::round(foot, 0.7));
        scene.ellipsoid(body, Style::JELLY.tint(color).outline(color.mix(INK, 0.75)));
        for side in [-1.0, 1.0] {
            let eye = body * Pose::at(vec3(0.32 * side, 0.25, 0.85)).stretched(vec3(0.22, 0.3, 0.15));
            scene.ellipsoid(eye, Style::UNLIT);
            scene.ellipsoid(eye * Pose::at(vec3(0.0, 0.0, 0.6)).scaled(0.6), Style::UNLIT.tint(INK));
        }
    }
    let decal = Image::from_fn(32, 32, |x, y| match (x - 16, y - 16) {
        (-3..=3, -5..=-4) | (2..=3, -3..=-1) | (0..=1, 0..=4) => INK,
        (x, y) if x * x + y * y + x + y < 70 => Color::WHITE,
        _ => Color::CLEAR,
    });
    for (i, color) in [RED, Color::hex(0x383050), Color::WHITE].into_iter().enumerate() {
        let foot = vec3(i as f32 - 1.0, 0.0, 3.7);
        scene.shadow(Spot::round(foot, 0.42));
        let pose = Pose::at(foot + Vec3::Y * 0.28).scaled(0.28).turned_x(-0.5).turned_y(0.8 * i as f32 + 0.6);
        scene.ellipsoid(pose, Style::GLOSSY.tint(color).texture(&decal).outline(INK));
    }
    for (i, color) in [BLUE, GREEN, RED].into_iter().enumerate() {
        let center = Pose::at(vec3(1.9, 0.0, -3.6)).turned_y(0.25 + 0.5 * i as f32).point(vec3(
            0.0,
            0.7 - 0.15 * i as f32,
            1.3,
        ));
        scene.shadow(Spot::round(center, 0.25));
        scene.sphere(center, 0.17, Style::JELLY.tint(color).outline(INK));
    }
}

fn sprites(scene: &mut Pass) {
    let flame =
        Image::from_fn(11, 18, |x, y| match (x - 5) * (x - 5) * 18 / (y + 1) + (y - 11) * (y - 11) / 2 {
            0..8 => Color::hex(0xfff0a0),
            8..24 => Color::hex(0xff8c30),
            _ => Color::CLEAR,
        });
    scene
        .light_pool(Spot::round(vec3(-0.4, 0.0, 1.9), 0.9).softness(1.0).strength(0.6), Color::hex(0xffa040));
    scene.billboard(Billboard::standing(&flame), vec3(-0.4, 0.0, 1.9));
}

fn save_png(image: &Image, path: &Path) -> Result<(), Box<dyn Error>> {
    let file = File::create(path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    let mut encoder = png::Encoder::new(file, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&image.to_rgb())?)
}
