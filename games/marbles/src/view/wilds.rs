//! The cacti and rocks of the verge. There are many of few shapes, so each shape is drawn once and then stamped.

use std::sync::LazyLock;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Impostor, Light, Mesh, Pass, Shape, Style};

use super::models;
use super::terrain::GROUND;
use crate::rules::design::Design;
use crate::rules::{Kind, Piece};

/// Sand round the foot of a shape, so that its outline runs where it meets the ground.
static PLOT: LazyLock<Mesh> = LazyLock::new(|| Mesh::new([Shape::plane(0.9, 0.9).color(GROUND)]));
/// The plot is this low, so that the true ground hides it however a stamp's place is rounded.
const SUNK_PX: f32 = 0.5;

/// A rock and a cactus, at each heading.
#[derive(Default)]
pub struct Wilds([[Impostor; 4]; 2]);

impl Wilds {
    /// Draws a piece of wild scenery, in a scene that has this `light`.
    pub fn stamp(&mut self, scene: &mut Pass, piece: Piece, light: &Light) {
        let design = Design::of(piece.kind);
        let (min, max) = models::meshes(design).0.bounds();
        let reach = max.max(-min).with_y(0.0).max_element();
        let bounds = (vec3(-reach, min.y, -reach), vec3(reach, max.y, reach));
        let impostor =
            &mut self.0[usize::from(piece.kind == Kind::Cactus)][piece.heading.quarters() as usize];
        impostor.update(0, bounds, &scene.camera(), light, |alone| {
            let depth = piece.origin().y + SUNK_PX / alone.camera().pixels_per_unit();
            alone.mesh(&PLOT, Vec3::NEG_Y * depth, Style::UNLIT);
            models::draw_piece(alone, design, models::pose(Vec3::ZERO, piece.heading));
        });
        scene.impostor(impostor, piece.origin());
    }
}
