//! The meshes, built once and instanced.

use std::sync::{LazyLock, OnceLock};

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Mesh, Pose, Scene, Shape, Style};

use super::meshing::{self, piece_colors};
use crate::rules::design::{Design, GANTRY, POST_M};
use crate::rules::form::Form;
use crate::rules::{Heading, Kind, Piece};

/// Below this scale, outlines would swallow what they surround.
const LEAST_OUTLINED_PX_PER_M: f32 = 20.0;

pub struct Models {
    /// The solid and the glass of each design that has been drawn.
    pieces: Vec<OnceLock<(Mesh, Mesh)>>,
    /// A metre tall.
    pub post: Mesh,
    pub footing: Mesh,
    /// Points along +X.
    pub arrow: Mesh,
    /// The four corners of a cell.
    pub brackets: Mesh,
    /// A cat's eye, and the stripe of the second eight marbles.
    pub decals: [Image; 2],
}

pub static MODELS: LazyLock<Models> = LazyLock::new(|| {
    let arrow =
        [(-0.26, -0.09), (0.0, -0.09), (0.0, -0.24), (0.3, 0.0), (0.0, 0.24), (0.0, 0.09), (-0.26, 0.09)];
    let corner = [(0.47, 0.47), (0.22, 0.47), (0.22, 0.4), (0.4, 0.4), (0.4, 0.22), (0.47, 0.22)];
    let corner = Shape::extrusion(&corner.map(Vec2::from), 0.02);
    Models {
        pieces: Design::all().iter().map(|_| OnceLock::new()).collect(),
        post: Mesh::new([Shape::cuboid(2.0 * POST_M, 1.0, 2.0 * POST_M).color(WOOD[4])]),
        footing: Mesh::new([Shape::bevelled(0.24, 0.09, 0.24, 0.03).color(SAND[5])]),
        arrow: Mesh::new([Shape::extrusion(&arrow.map(Vec2::from), 0.05)]),
        brackets: Mesh::new((0..4_u8).map(|turn| corner.clone().turned_y(f32::from(turn) * math::FRAC_PI_2))),
        decals: [decal(1.6, 150), decal(3.0, 255)],
    }
});

fn meshes(design: &Design) -> &'static (Mesh, Mesh) {
    MODELS.pieces[design.number].get_or_init(|| {
        let ramp = piece_colors(design.kind);
        let solid = design.parts.iter().map(|&(form, material)| meshing::solid(form, material, ramp));
        let glass = design.parts.iter().map(|&(form, material)| meshing::glass(form, material));
        (Mesh::new(solid.chain([paintwork(design)])), Mesh::new(glass))
    })
}

/// A wavy white band that tapers to its ends.
fn decal(half_width: f32, alpha: u8) -> Image {
    Image::from_fn(24, 24, |x, y| {
        let along = (x as f32 + 0.5) / 24.0;
        let is_inside =
            (y as f32 - 11.5 - 3.0 * math::wave(along, 1.0)).abs() < half_width * (0.3 + math::arc(along));
        if is_inside { Color::WHITE.with_alpha(alpha) } else { Color::CLEAR }
    })
}

/// Markings that have no thickness, and so are no part of the design.
fn paintwork(design: &Design) -> Shape {
    let Some(&(Form::Trough(trough), _)) = design.parts.first() else { return Shape::default() };
    // Just proud of the lining, from the middle of the floor up one wall.
    let strip = |side: f32, face: u8, along: [f32; 2], length: f32| {
        let point = |edge: u8, along: f32| match edge.checked_sub(1) {
            None => trough.point(along, 1.0, 0.0, -0.012).with_z(0.0),
            Some(step) => trough.point(along, side, f32::from(step) * 0.45, -0.012),
        };
        let [near, far] = along;
        Shape::quad([
            point(face, near),
            point(face + 1, far),
            point(face + 1, far + length),
            point(face, near + length),
        ])
        .two_sided()
    };
    let halves = [-1.0, 1.0].into_iter().flat_map(|side| (0..4).map(move |face| (side, face)));
    let chevron = |tip: f32| {
        let back = move |edge: u8| tip - 0.065 * f32::from(edge);
        halves.clone().map(move |(side, face)| {
            strip(side, face, [back(face), back(face + 1)], 0.13).color(ORANGE[3]).glowing()
        })
    };
    let squares = |row: u8| {
        halves.clone().map(move |(side, face)| {
            let is_dark = (face + row + u8::from(side < 0.0)).is_multiple_of(2);
            strip(side, face, [0.21 + 0.12 * f32::from(row); 2], 0.12).color(if is_dark {
                NIGHT[1]
            } else {
                Color::WHITE
            })
        })
    };
    match design.kind {
        Kind::Booster | Kind::Jump => Shape::group([0.28, 0.56, 0.84].into_iter().flat_map(chevron)),
        Kind::Finish => Shape::group((0..4).flat_map(squares)),
        Kind::Spawner => {
            let middle = GANTRY.0.midpoint(GANTRY.1);
            let disc = |radius: f32, depth: f32| {
                Shape::cylinder(radius, depth).faceted().at(0.0, -depth / 2.0, 0.0).turned_z(math::FRAC_PI_2)
            };
            let lamp = |(z, color)| {
                disc(0.125, 0.07)
                    .color(NIGHT[0])
                    .with(disc(0.09, 0.085).color(color).glowing())
                    .posed(middle.with_z(z))
            };
            Shape::group([(0.28, RED[3]), (0.0, GOLD[4]), (-0.28, GREEN[4])].map(lamp))
        }
        _ => Shape::default(),
    }
}

/// Upright at `position`, with +X along `heading`.
pub fn pose(position: Vec3, heading: Heading) -> Pose {
    Pose::at(position).turned_y(-heading.quarters() as f32 * math::FRAC_PI_2)
}

pub fn pose_of(piece: Piece) -> Pose {
    pose(piece.origin(), piece.heading)
}

/// Flat shading, with an outline where the scale allows.
pub fn inked(scene: &Scene, ink: Color) -> Style<'static> {
    if scene.camera().pixels_per_unit() < LEAST_OUTLINED_PX_PER_M {
        Style::FLAT
    } else {
        Style::FLAT.outline(ink)
    }
}

/// Draws a piece in its own colours.
pub fn draw_piece(scene: &mut Scene, design: &Design, pose: Pose) {
    draw_styled(scene, design, pose, inked(scene, piece_colors(design.kind)[0]));
}

pub fn draw_styled(scene: &mut Scene, design: &Design, pose: Pose, style: Style) {
    let (solid, glass) = meshes(design);
    scene.mesh(solid, pose, style);
    scene.mesh(glass, pose, Style::UNLIT.opacity(0.25));
}

/// The corners of the box round a design.
pub fn bounds(design: &Design) -> (Vec3, Vec3) {
    meshes(design).0.bounds()
}
