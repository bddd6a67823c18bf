//! The drawing calls.

use fearless_simd::Level;
use glam::{Mat3, Vec3};

use super::ellipsoid::Ellipsoid;
use super::instance::Instance;
use super::lanes::channels;
use super::shade::{Lighting, Shader};
use super::spot::Wash;
use super::style::unit;
use super::target::{DepthBuffer, TO_OUTLINE, Target, key};
use super::{Billboard, Camera, Impostor, Light, Mesh, Pose, Spot, Style, outline};
use crate::{Color, Image, Rect, simd};

/// One picture being drawn, from [`DepthBuffer::begin`]. Each call draws at once, inside the image's clip,
/// and there is nothing to finish. What is off screen costs next to nothing; what is not finite is skipped.
///
/// Solids can come in any order. Shadows, light pools and see-through things act on what is already drawn.
pub struct Pass<'a> {
    image: &'a mut Image,
    depth: &'a mut DepthBuffer,
    camera: Camera,
    to_screen: Mat3,
    light: Light,
    lighting: Lighting,
    level: Level,
    /// While an outline is being gathered, the area of what it will surround.
    silhouette: Option<Rect>,
}

impl DepthBuffer {
    /// Starts a scene over whatever `image` already shows.
    pub fn begin<'a>(&'a mut self, image: &'a mut Image, camera: &Camera, light: &Light) -> Pass<'a> {
        self.reset(image.size());
        Pass::new(image, self, camera, light)
    }
}

impl<'a> Pass<'a> {
    pub(super) fn new(
        image: &'a mut Image,
        depth: &'a mut DepthBuffer,
        camera: &Camera,
        light: &Light,
    ) -> Self {
        let (to_screen, lighting) = (camera.to_screen(), Lighting::new(light));
        let (camera, light) = (*camera, *light);
        Self { image, depth, camera, to_screen, light, lighting, level: simd::level(), silhouette: None }
    }

    /// The camera that the scene began with.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// The image, for 2D drawing between solids. That neither tests nor changes depth.
    pub fn image(&mut self) -> &mut Image {
        self.image
    }

    /// Lights whatever is drawn from now on with `light`.
    pub fn set_light(&mut self, light: &Light) {
        (self.light, self.lighting) = (*light, Lighting::new(light));
    }

    pub(super) fn light(&self) -> Light {
        self.light
    }

    /// Draws an instance of `mesh`.
    pub fn mesh(&mut self, mesh: &Mesh, pose: impl Into<Pose>, style: Style) {
        self.solid(Some(mesh), &pose.into(), &style);
    }

    /// Draws an exact sphere, in the colour of the style's tint.
    pub fn sphere(&mut self, center: Vec3, radius: f32, style: Style) {
        self.ellipsoid(Pose::at(center).scaled(radius), style);
    }

    /// Draws the exact sphere of radius 1 under `pose`, which may stretch it and turns its decal.
    pub fn ellipsoid(&mut self, pose: Pose, style: Style) {
        self.solid(None, &pose, &style);
    }

    /// Draws a sprite at a place in the world.
    pub fn billboard(&mut self, sprite: Billboard, position: Vec3) {
        let (level, camera, tag) = (self.level, self.camera, self.tag());
        if let Some(area) = sprite.draw(level, &mut self.target(), &camera, position, tag) {
            self.silhouette = self.silhouette.map(|others| others.union(area));
        }
    }

    /// Draws the solids of `impostor`, which was made through this camera, with their origin at `position`.
    pub fn impostor(&mut self, impostor: &Impostor, position: Vec3) {
        let (level, anchor, tag) = (self.level, self.to_screen * position, self.tag());
        if let Some(area) = impostor.draw(level, &mut self.target(), anchor, tag) {
            self.silhouette = self.silhouette.map(|others| others.union(area));
        }
    }

    /// Puts one outline round all that `draw` draws, with no lines between the parts: a snake, a jointed figure.
    pub fn outlined(&mut self, color: Color, draw: impl FnOnce(&mut Self)) {
        let outermost = self.start_outline();
        draw(self);
        if outermost {
            self.finish_outline(color, false);
        }
    }

    /// Darkens what is already drawn beneath `spot`, towards the light's shadow colour.
    pub fn shadow(&mut self, spot: Spot) {
        let (level, camera, wash) = (self.level, self.camera, self.shade());
        spot.draw(level, &mut self.target(), &camera, wash);
    }

    /// Brightens what is already drawn beneath `spot`, as a lamp of this colour would.
    pub fn light_pool(&mut self, spot: Spot, color: Color) {
        let (level, camera) = (self.level, self.camera);
        let wash = Wash {
            deepening: 0.0,
            factor: 0.9 + channels(color) * (0.5 / 255.0),
            offset: channels(color) * 0.4,
        };
        spot.draw(level, &mut self.target(), &camera, wash);
    }

    /// Throws the crisp shadow of `mesh`, along the light, on whatever is already drawn level at `height`.
    /// It costs more than the mesh itself, so it suits a [`Layer`](super::Layer) or a few figures.
    pub fn cast_shadow(&mut self, mesh: &Mesh, pose: impl Into<Pose>, height: f32, strength: f32) {
        self.cast(mesh, pose.into(), height, unit(strength));
    }

    /// Whether `point` is inside the clip and not hidden by what is drawn so far.
    pub fn is_visible(&self, point: Vec3) -> bool {
        let pixel = self.camera.project(point);
        self.image.clip().intersection(self.depth.bounds()).contains(pixel)
            && key((self.to_screen * point).z + 1.5) >= self.depth.keys[self.depth.index(pixel.as_ivec2())]
    }

    /// Draws a mesh, or without one the exact unit sphere.
    fn solid(&mut self, mesh: Option<&Mesh>, pose: &Pose, style: &Style) {
        let (matrix, mut position) = (self.to_screen * pose.matrix, self.to_screen * pose.position);
        if style.snapped {
            position = position.truncate().round().extend(position.z);
        }
        let extent = match mesh {
            Some(mesh) => mesh.screen_box(matrix),
            None => Some((Vec3::ZERO, Vec3::from_array([0, 1, 2].map(|axis| matrix.row(axis).length())))),
        };
        let Some((center, half_size)) = extent else { return };
        let Some(area) = self.target().claim(position + center, half_size) else { return };
        let normal_matrix = self.camera.rotation() * pose.normal_matrix();
        if !normal_matrix.is_finite() {
            return;
        }
        let style =
            &Style { texture: style.texture.filter(|texture| !texture.pixels().is_empty()), ..*style };
        // The holes in a see-through solid would each be outlined.
        let opaque = style.opacity == 1.0;
        let outline = style.outline.filter(|_| opaque && self.start_outline());
        let tag = if opaque { self.tag() } else { 0 };
        self.silhouette = self.silhouette.map(|others| others.union(area));

        let shader = Shader { light: &self.lighting, style };
        let target = &mut Target::new(self.image, self.depth, self.camera.origin());
        if let Some(mesh) = mesh {
            let instance = Instance {
                matrix,
                position,
                normal_matrix,
                mirrored: pose.mirrors(),
                to_viewer: normal_matrix.row(2).normalize_or_zero(),
                shader,
                tag,
                marks: false,
            };
            instance.draw(self.level, target, mesh);
        } else if let Some(ellipsoid) = Ellipsoid::new(matrix, position, normal_matrix) {
            ellipsoid.draw(self.level, target, area, shader, tag);
        }
        if let Some(color) = outline {
            self.finish_outline(color, mesh.is_some());
        }
    }

    fn cast(&mut self, mesh: &Mesh, pose: Pose, height: f32, strength: f32) {
        // A low light would throw shadows across the whole scene.
        let to_light = self.camera.to_world(self.lighting.direction);
        let slide = -to_light.with_y(0.0) / to_light.y.max(0.3);
        let flatten =
            Pose { matrix: Mat3::from_cols(Vec3::X, slide, Vec3::Z), position: (Vec3::Y - slide) * height }
                * pose;
        let (matrix, position) = (self.to_screen * flatten.matrix, self.to_screen * flatten.position);
        let Some((center, half_size)) = mesh.screen_box(matrix) else { return };
        let (wash, shader) = (self.shade(), Shader { light: &self.lighting, style: &Style::UNLIT });
        let target = &mut Target::new(self.image, self.depth, self.camera.origin());
        if let Some(area) = target.area(position + center, half_size) {
            let (normal_matrix, mirrored) = (Mat3::IDENTITY, pose.mirrors());
            let to_viewer = Vec3::ZERO;
            Instance { matrix, position, normal_matrix, mirrored, to_viewer, shader, tag: 0, marks: true }
                .draw(self.level, target, mesh);
            wash.cover_marks(self.level, target, area, strength);
        }
    }

    fn shade(&self) -> Wash {
        Wash { deepening: 1.0, factor: self.lighting.shadow, offset: self.lighting.haze }
    }

    fn target(&mut self) -> Target<'_> {
        Target::new(self.image, self.depth, self.camera.origin())
    }

    fn tag(&self) -> i32 {
        if self.silhouette.is_some() { TO_OUTLINE } else { 0 }
    }

    /// False if an outline is being gathered already.
    fn start_outline(&mut self) -> bool {
        let outermost = self.silhouette.is_none();
        self.silhouette.get_or_insert_default();
        outermost
    }

    fn finish_outline(&mut self, color: Color, overlaps: bool) {
        let (level, area) = (self.level, self.silhouette.take().unwrap_or_default());
        let target = &mut self.target();
        outline::draw(level, target, area.intersection(target.clip), color, overlaps);
    }
}
