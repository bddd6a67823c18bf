//! The cover: a monument of a burger, with the whole chain gathered round it.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer, Mesh, Pose, Spot, Style};

use super::art::animals::{self, Stance};
use super::art::people::{self, Gait, Outfit};
use super::art::{SUN, TOY, buildings, goods, props};
use super::ground::spot;
use super::sky;
use crate::rules::Role;

pub fn cover(image: &mut Image) {
    let (bounds, size) = (image.bounds(), image.size().as_vec2());
    let sun = size * vec2(0.5, 0.55);
    image.gradient(bounds, &[BLUE[3], BLUE[4], BLUE[5], GOLD[5]]);
    for ray in 0..12 {
        let edge = |turn: f32| sun + Vec2::from_angle(math::TAU * (ray as f32 + turn) / 12.0) * size.x * 2.0;
        image.fill_polygon(&[sun, edge(0.0), edge(0.5)], Color::WHITE.with_alpha(48));
    }
    if bounds.h > 90 {
        sky::cloud(image, (size * vec2(0.06, 0.14)).as_ivec2(), 44);
        sky::cloud(image, (size * vec2(0.72, 0.08)).as_ivec2(), 36);
    }
    for (drop, color) in [(0.0, GREEN[5]), (0.02, GREEN[4])] {
        image.fill_ellipse(size * vec2(0.5, 1.1 + drop), size * vec2(0.95, 0.6), color);
    }

    let camera = Camera::new(math::PI / 4.0, 0.42, (size.y / 4.6).min(size.x / 7.0));
    let camera = camera.looking_at(Vec3::ZERO, (size * vec2(0.5, 0.76)).as_ivec2());
    let mut depth_buffer = DepthBuffer::default();
    let solids = &mut depth_buffer.begin(image, &camera, &SUN);
    let (cow, cook) = (spot(-2.9, 1.8), spot(2.8, 1.9));
    for (at, radius) in [(Vec3::ZERO, 2.0), (cow, 1.0), (cook, 0.6)] {
        solids.shadow(Spot::round(at, radius).strength(0.6).on_backdrop());
    }
    let backdrop: [(&Mesh, _, _); 4] = [
        (&buildings::BARN, spot(-3.7, -3.4), 0.5),
        (&buildings::FACTORY, spot(3.8, -3.4), 0.36),
        (&props::TREE, spot(-5.8, -2.2), 0.7),
        (&props::PINE, spot(6.2, -2.0), 0.7),
    ];
    for (mesh, at, scale) in backdrop {
        solids.mesh(mesh, Pose::at(at).scaled(scale), TOY);
    }
    solids.mesh(&goods::SHOW_BURGER, Pose::IDENTITY.stretched(vec3(6.2, 7.2, 6.2)).turned_y(0.2), TOY);
    let grown = Stance { age: 1.0, ..Stance::default() };
    animals::cow(solids, Pose::at(cow).scaled(1.35).turned_y(1.25), grown, Style::FLAT);
    let cheer = Gait { step: 0.0, arms: Some([2.8, 0.3]) };
    people::person(solids, Pose::at(cook).scaled(1.45).turned_y(0.45), Outfit::staff(Role::Cook, 2), cheer);
    for stalk in 0..10 {
        let across = (4.3 + 0.45 * (stalk / 2) as f32) * if stalk % 2 == 0 { 1.0 } else { -1.0 };
        let pose = Pose::at(spot(across, 3.0 + math::noise(stalk, 0))).scaled(1.7).turned_y(0.8);
        solids.mesh(&goods::WHEAT, pose, Style::FLAT.tint(GOLD[4]).outline(GOLD[0]));
    }
}
