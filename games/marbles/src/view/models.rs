//! The meshes, built once and instanced.

use std::sync::{LazyLock, OnceLock};

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Mesh, Pass, Pose, Shape, Style};

use super::{meshing, trimmings};
use crate::rules::design::{Design, POST_M};
use crate::rules::{Heading, Kind, Piece};
use crate::show::colors::piece_colors;

/// Below this scale, outlines would swallow what they surround.
const LEAST_OUTLINED_PX_PER_M: f32 = 20.0;

pub struct Models {
    /// The solid and the glass of each design that has been drawn.
    pieces: Vec<OnceLock<(Mesh, Mesh)>>,
    /// A metre tall.
    pub post: Mesh,
    pub footing: Mesh,
    /// The cradle at the top of a post.
    pub braces: Mesh,
    /// Points along +X.
    pub arrow: Mesh,
    /// The four corners of a cell.
    pub brackets: Mesh,
    /// The swirl in a marble's glass.
    pub swirl: Image,
}

pub static MODELS: LazyLock<Models> = LazyLock::new(|| {
    let arrow =
        [(-0.26, -0.09), (0.0, -0.09), (0.0, -0.24), (0.3, 0.0), (0.0, 0.24), (0.0, 0.09), (-0.26, 0.09)];
    let corner = [(0.47, 0.47), (0.22, 0.47), (0.22, 0.4), (0.4, 0.4), (0.4, 0.22), (0.47, 0.22)];
    let corner = Shape::extrusion(&corner.map(Vec2::from), 0.02);
    let brace = |lean: f32| Shape::cuboid(0.05, 0.38, 0.05).turned_x(lean).at(0.0, -0.36, 0.0).color(WOOD[4]);
    let collar = Shape::cuboid(0.13, 0.1, 0.13).at(0.0, -0.44, 0.0).color(GOLD[4]);
    let beam = Shape::cuboid(0.08, 0.07, 0.6).at(0.0, -0.05, 0.0).color(WOOD[4]);
    Models {
        braces: Mesh::new([brace(0.55), brace(-0.55), beam, collar]),
        pieces: Design::all().iter().map(|_| OnceLock::new()).collect(),
        post: Mesh::new([Shape::cuboid(2.0 * POST_M, 1.0, 2.0 * POST_M).color(WOOD[4])]),
        footing: Mesh::new([Shape::bevelled(0.24, 0.09, 0.24, 0.03).color(SAND[5])]),
        arrow: Mesh::new([Shape::extrusion(&arrow.map(Vec2::from), 0.05)]),
        brackets: Mesh::new((0..4_u8).map(|turn| corner.clone().turned_y(f32::from(turn) * math::FRAC_PI_2))),
        swirl: swirl(),
    }
});

/// The solid and the glass of `design`.
pub fn meshes(design: &Design) -> &'static (Mesh, Mesh) {
    MODELS.pieces[design.number].get_or_init(|| {
        let ramp = piece_colors(design.kind);
        let solid = design.parts.iter().map(|&(form, material)| meshing::solid(form, material, ramp));
        let glass = design.parts.iter().map(|&(form, material)| meshing::glass(form, material));
        (Mesh::new(solid.chain([trimmings::of(design)])), Mesh::new(glass))
    })
}

/// A wavy white band that tapers to its ends.
fn swirl() -> Image {
    Image::from_fn(24, 24, |x, y| {
        let along = (x as f32 + 0.5) / 24.0;
        let is_inside =
            (y as f32 - 11.5 - 3.0 * math::wave(along, 1.0)).abs() < 1.6 * (0.3 + math::arc(along));
        if is_inside { Color::WHITE.with_alpha(150) } else { Color::CLEAR }
    })
}

/// Upright at `position`, with +X along `heading`.
pub fn pose(position: Vec3, heading: Heading) -> Pose {
    Pose::at(position).turned_y(-heading.quarters() as f32 * math::FRAC_PI_2)
}

pub fn pose_of(piece: Piece) -> Pose {
    pose(piece.origin(), piece.heading)
}

/// Flat shading, with an outline where the scale allows.
pub fn inked(scene: &Pass, ink: Color) -> Style<'static> {
    let is_small = scene.camera().pixels_per_unit() < LEAST_OUTLINED_PX_PER_M;
    if is_small { Style::FLAT } else { Style::FLAT.outline(ink) }
}

/// Draws a piece in its own colours.
pub fn draw_piece(scene: &mut Pass, design: &Design, pose: Pose) {
    draw_styled(scene, design, pose, inked(scene, piece_colors(design.kind)[0]));
}

pub fn draw_styled(scene: &mut Pass, design: &Design, pose: Pose, style: Style) {
    let (solid, glass) = meshes(design);
    scene.mesh(solid, pose, style);
    // No pane of a channel is in front of a marble, so none need be seen through.
    scene.mesh(glass, pose, Style::UNLIT.opacity(if design.kind == Kind::Channel { 1.0 } else { 0.25 }));
}
