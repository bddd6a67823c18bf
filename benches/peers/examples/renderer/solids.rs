//! `blocks` and `spheres` through euc: one draw call, back faces culled, and flat faces lit at their corners only.

use euc::buffer::Buffer2d;
use euc::rasterizer::{BackfaceCullingEnabled, Triangles};
use euc::{Pipeline, Target};

use crate::geometry::{Vec3, Vertex};
use crate::{BACKGROUND, HEIGHT, Renderer, WIDTH};

const TO_LIGHT: Vec3 = [-0.48, 0.64, 0.6];
const PIXELS_PER_UNIT: f32 = 14.0;
const DEPTH_RANGE: f32 = 32.0;

pub struct Euc<const IS_SMOOTH: bool> {
    vertices: Vec<Vertex>,
    color: Buffer2d<[u8; 4]>,
    depth: Buffer2d<f32>,
}

impl<const IS_SMOOTH: bool> Euc<IS_SMOOTH> {
    pub fn new(vertices: Vec<Vertex>) -> Self {
        let size = [WIDTH, HEIGHT].map(usize::from);
        Self { vertices, color: Buffer2d::new(size, [0; 4]), depth: Buffer2d::new(size, 0.0) }
    }
}

impl<const IS_SMOOTH: bool> Renderer for Euc<IS_SMOOTH> {
    fn draw(&mut self, frame: u32) {
        let [red, green, blue] = BACKGROUND;
        self.color.clear([red, green, blue, 0]);
        self.depth.clear(f32::MAX);
        Shader::<IS_SMOOTH>::at(frame).draw::<Triangles<_, BackfaceCullingEnabled>, _>(
            &self.vertices,
            &mut self.color,
            Some(&mut self.depth),
        );
    }

    fn pixels(&self) -> &[u8] {
        self.color.as_ref().as_flattened()
    }
}

struct Shader<const IS_SMOOTH: bool> {
    right_up_toward: [Vec3; 3],
}

impl<const IS_SMOOTH: bool> Shader<IS_SMOOTH> {
    fn at(frame: u32) -> Self {
        let (sine, cosine) = (45.0 + 0.1 * frame as f32).to_radians().sin_cos();
        let (tilt, level) = 30f32.to_radians().sin_cos();
        let right_up_toward = [
            [cosine, 0.0, -sine],
            [-tilt * sine, level, -tilt * cosine],
            [level * sine, tilt, level * cosine],
        ];
        Self { right_up_toward }
    }
}

type Triple = (f32, f32, f32);

impl<const IS_SMOOTH: bool> Pipeline for Shader<IS_SMOOTH> {
    type Vertex = Vertex;
    /// A normal and a colour. A flat face's colour is already lit, and its normal goes unused.
    type VsOut = (Triple, Triple);
    type Pixel = [u8; 4];

    #[inline(always)]
    fn vert(&self, vertex: &Vertex) -> ([f32; 4], Self::VsOut) {
        let [[x, y, z], normal] =
            [vertex.position, vertex.normal].map(|it| self.right_up_toward.map(|axis| dot(axis, it)));
        let [across, up] = [WIDTH, HEIGHT].map(|side| 2.0 * PIXELS_PER_UNIT / f32::from(side));
        let color = if IS_SMOOTH { vertex.color } else { phong(normal, vertex.color) };
        ([x * across, y * up, -z / DEPTH_RANGE, 1.0], (normal.into(), color.into()))
    }

    #[inline(always)]
    fn frag(&self, &(normal, color): &Self::VsOut) -> [u8; 4] {
        let lit = if IS_SMOOTH { phong(normalize(normal.into()), color.into()) } else { color.into() };
        let [red, green, blue] = lit.map(|channel| (channel * 255.0 + 0.5) as u8);
        [red, green, blue, 0]
    }
}

#[inline(always)]
fn phong(normal: Vec3, color: Vec3) -> Vec3 {
    let cosine = dot(normal, TO_LIGHT);
    let shine = (2.0 * cosine * normal[2] - TO_LIGHT[2]).max(0.0);
    // Its 32nd power is then out of sight, and would only be a slow denormal.
    let shine = if shine < 0.5 { 0.0 } else { (0..5).fold(shine, |power, _| power * power) };
    color.map(|channel| channel * (0.25 + 0.75 * cosine.max(0.0)) + 0.5 * shine)
}

#[inline(always)]
fn normalize(vector: Vec3) -> Vec3 {
    let scale = 1.0 / dot(vector, vector).sqrt();
    vector.map(|part| part * scale)
}

#[inline(always)]
fn dot(a: Vec3, b: Vec3) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
