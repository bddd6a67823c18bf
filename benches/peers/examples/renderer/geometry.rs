//! The solid scenes as lists of triangles, anticlockwise from outside.

use std::array;
use std::f32::consts::{PI, TAU};

use crate::PALETTE;

pub type Vec3 = [f32; 3];

#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub color: Vec3,
}

pub fn blocks() -> Vec<Vertex> {
    /// A corner's number has a bit for each of X, Y and Z.
    const SIDES: [([u8; 4], Vec3); 6] = [
        ([0, 4, 6, 2], [-1.0, 0.0, 0.0]),
        ([5, 1, 3, 7], [1.0, 0.0, 0.0]),
        ([0, 1, 5, 4], [0.0, -1.0, 0.0]),
        ([6, 7, 3, 2], [0.0, 1.0, 0.0]),
        ([1, 0, 2, 3], [0.0, 0.0, -1.0]),
        ([4, 5, 7, 6], [0.0, 0.0, 1.0]),
    ];
    let mut vertices = Vec::new();
    for (i, j) in grid(32, 32) {
        let origin = [i as f32 - 16.0, 0.0, j as f32 - 16.0];
        let size = [0.9, 0.5 * (1 + (7 * i + 13 * j) % 5) as f32, 0.9];
        for ([a, b, c, d], normal) in SIDES {
            vertices.extend([a, b, c, a, c, d].map(|corner| Vertex {
                position: array::from_fn(|axis| origin[axis] + size[axis] * f32::from(corner >> axis & 1)),
                normal,
                color: PALETTE[(i + j) % 4],
            }));
        }
    }
    vertices
}

pub fn spheres() -> Vec<Vertex> {
    const RADIUS: f32 = 1.9;
    const RINGS: usize = 12;
    const SIDES: usize = 16;
    let mut vertices = Vec::new();
    for (i, j) in grid(8, 8) {
        let center = [4.0 * i as f32 - 14.0, 0.0, 4.0 * j as f32 - 14.0];
        let vertex = |(ring, side): (usize, usize)| {
            let (up, out) = (PI * (ring as f32 / RINGS as f32 - 0.5)).sin_cos();
            let (sine, cosine) = (TAU * (side % SIDES) as f32 / SIDES as f32).sin_cos();
            let normal = [out * cosine, up, -out * sine];
            let position = array::from_fn(|axis| center[axis] + RADIUS * normal[axis]);
            Vertex { position, normal, color: PALETTE[(i + j) % 4] }
        };
        for (ring, side) in grid(RINGS, SIDES) {
            if ring > 0 {
                vertices.extend([(ring, side), (ring, side + 1), (ring + 1, side + 1)].map(vertex));
            }
            if ring < RINGS - 1 {
                vertices.extend([(ring, side), (ring + 1, side + 1), (ring + 1, side)].map(vertex));
            }
        }
    }
    vertices
}

fn grid(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}
