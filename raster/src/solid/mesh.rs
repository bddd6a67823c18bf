//! Finished models, laid out for the vector kernels.
//!
//! Faces are stored eight to a batch with their corners written out, so drawing loads whole vectors and never
//! follows an index. A shared corner is transformed once for each face, from the same bits to the same bits.

use std::collections::BTreeMap;

use glam::{Mat3, Vec3};

use super::Shape;
use super::camera::REACH_PX;
use super::lanes::LANES;
use super::shape::Face;
use crate::Color;

/// A model that is ready to draw. Build it once, keep it, and draw it any number of times.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub(super) parts: Vec<Part>,
    min: Vec3,
    max: Vec3,
}

/// The faces of one kind.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub kind: Kind,
    pub batches: Vec<Batch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    FlatQuads,
    FlatTriangles,
    /// Triangles of one colour, which are lit pixel by pixel.
    Smooth(Color),
}

/// Up to eight faces, one to a lane.
#[derive(Clone, Debug, Default)]
#[repr(C, align(32))]
pub(super) struct Batch {
    pub positions: [[[f32; LANES]; 3]; 4],
    pub face_normal: [[f32; LANES]; 3],
    /// `0xRRGGBB`, with the sign bit set if the face glows.
    pub paint: [i32; LANES],
    pub normals: [[[f32; LANES]; 3]; 3],
    pub uvs: [[[f32; LANES]; 2]; 4],
    pub len: usize,
}

impl Mesh {
    /// Joins shapes into a model. Faces that have no area or are not finite are left out.
    pub fn new(shapes: impl IntoIterator<Item = Shape>) -> Self {
        Shape::group(shapes).into()
    }

    /// The least and greatest corners of the box round the model.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.min, self.max)
    }

    /// The positions, with equal ones merged, and the triangles that index them, as a collider takes them.
    pub fn triangles(&self) -> (Vec<Vec3>, Vec<[u32; 3]>) {
        let (mut positions, mut triangles, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
        for part in &self.parts {
            for (batch, lane) in
                part.batches.iter().flat_map(|batch| (0..batch.len).map(move |lane| (batch, lane)))
            {
                let mut index = |corner: usize| {
                    // Adding zero makes the two zeros one key.
                    let position = batch.positions[corner].map(|axis| axis[lane] + 0.0);
                    *known.entry(position.map(f32::to_bits)).or_insert_with(|| {
                        positions.push(Vec3::from(position));
                        positions.len() as u32 - 1
                    })
                };
                triangles.push([0, 1, 2].map(&mut index));
                if part.kind == Kind::FlatQuads {
                    triangles.push([0, 2, 3].map(&mut index));
                }
            }
        }
        (positions, triangles)
    }

    /// The middle and half the size of a box round the model under `matrix`. `None` if a term of the transform is
    /// so large that rounding could carry a corner out of the box.
    pub(super) fn screen_box(&self, matrix: Mat3) -> Option<(Vec3, Vec3)> {
        let magnitudes = matrix.abs();
        let within_reach = (magnitudes * self.max.max(-self.min)).cmplt(Vec3::splat(REACH_PX as f32)).all();
        within_reach
            .then(|| (matrix * ((self.min + self.max) / 2.0), magnitudes * ((self.max - self.min) / 2.0)))
    }

    fn push(&mut self, face: &Face) {
        if self.parts.is_empty() {
            (self.min, self.max) = (Vec3::MAX, Vec3::MIN);
        }
        for corner in face.corners() {
            (self.min, self.max) = (self.min.min(corner.position), self.max.max(corner.position));
        }
        let kind = match face.corners().len() {
            4 => Kind::FlatQuads,
            _ if face.smooth && !face.glows => Kind::Smooth(face.color),
            _ => Kind::FlatTriangles,
        };
        let index = self.parts.iter().position(|part| part.kind == kind).unwrap_or_else(|| {
            self.parts.push(Part { kind, batches: Vec::new() });
            self.parts.len() - 1
        });
        let batches = &mut self.parts[index].batches;
        if batches.last().is_none_or(|batch| batch.len == LANES) {
            batches.push(Batch::default());
        }
        let last = batches.len() - 1;
        batches[last].push(face);
    }
}

impl From<Shape> for Mesh {
    fn from(shape: Shape) -> Self {
        let mut mesh = Self::default();
        shape.faces.iter().filter(|face| face.normal() != Vec3::ZERO).for_each(|face| mesh.push(face));
        mesh
    }
}

impl Batch {
    /// Fills the spare lanes too, so that every lane holds a real face.
    fn push(&mut self, face: &Face) {
        let first = self.len;
        let fill = |axes: &mut [[f32; LANES]], values: &[f32]| {
            axes.iter_mut().zip(values).for_each(|(axis, &value)| axis[first..].fill(value));
        };
        for (i, corner) in face.corners().iter().enumerate() {
            fill(&mut self.positions[i], &corner.position.to_array());
            fill(&mut self.uvs[i], &corner.uv.to_array());
        }
        for (axes, corner) in self.normals.iter_mut().zip(face.corners()) {
            fill(axes, &corner.normal.to_array());
        }
        fill(&mut self.face_normal, &face.normal().to_array());
        let [red, green, blue, _] = face.color.channels();
        self.paint[first..].fill(i32::from_be_bytes([u8::from(face.glows) << 7, red, green, blue]));
        self.len += 1;
    }
}
