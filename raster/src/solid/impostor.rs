//! Solids that are drawn once, and then stamped with their depth.

use fearless_simd::{Level, dispatch, prelude::*};
use glam::{IVec2, Vec3};

use super::lanes::{Ints, LANES, load};
use super::target::{EMPTY, Target, key, store_where};
use super::{Camera, Layer, Light, Pass};
use crate::Rect;

/// A picture of opaque solids that keeps their depth, for [`Pass::impostor`]. It stands in for them wherever they
/// move without turning, at a fraction of the cost, and always lands on a whole pixel.
#[derive(Clone, Debug, Default)]
pub struct Impostor {
    layer: Layer,
    /// Where the solids' origin is in the layer.
    origin: IVec2,
}

/// The impostors of one model in `PAGES` poses, or of that many copies that each change pose now and then.
#[derive(Clone, Debug)]
pub struct Flipbook<const PAGES: usize> {
    pages: [Impostor; PAGES],
    bounds: (Vec3, Vec3),
    /// The scale at which every page has its memory.
    reserved: f32,
}

impl<const PAGES: usize> Flipbook<PAGES> {
    /// For a model that stays within `bounds`, a box round the world's origin.
    pub fn new(bounds: (Vec3, Vec3)) -> Self {
        Self { pages: std::array::from_fn(|_| Impostor::default()), bounds, reserved: 0.0 }
    }

    /// Gets the memory of all pages together, so that turning to a new one allocates nothing.
    pub fn reserve(&mut self, camera: &Camera) {
        if std::mem::replace(&mut self.reserved, camera.pixels_per_unit()) != camera.pixels_per_unit() {
            let size = camera.area_of(self.bounds.0, self.bounds.1).size().max(IVec2::splat(LANES as i32));
            self.pages.iter_mut().for_each(|page| page.layer.reserve(size));
        }
    }

    /// Stamps `page` at `position`, first calling `draw` for it unless it has that `revision` already.
    pub fn stamp(
        &mut self,
        pass: &mut Pass,
        (page, revision): (usize, u64),
        position: Vec3,
        draw: impl FnOnce(&mut Pass),
    ) {
        let (camera, light) = (pass.camera(), pass.light());
        self.reserve(&camera);
        pass.impostor(
            self.pages[page % PAGES].update(revision, self.bounds, &camera, &light, draw),
            position,
        );
    }
}

impl Impostor {
    /// Calls `draw`, unless the other arguments are those of the last call, whatever the camera's pan. It must draw
    /// within `bounds`, a box round the world's origin. `revision` stands for whatever else it reads.
    pub fn update(
        &mut self,
        revision: u64,
        (min, max): (Vec3, Vec3),
        camera: &Camera,
        light: &Light,
        draw: impl FnOnce(&mut Pass),
    ) -> &Self {
        let area = camera.area_of(min, max);
        let camera = camera.panned(-area.origin());
        self.origin = camera.origin();
        self.layer.update(revision, area.size().max(IVec2::splat(LANES as i32)), &camera, light, draw);
        self
    }

    /// Returns the area that was touched.
    pub(super) fn draw(&self, level: Level, target: &mut Target, anchor: Vec3, tag: i32) -> Option<Rect> {
        let Layer { image, depth, .. } = &self.layer;
        let (corner, half_size) =
            (anchor.truncate().round() - self.origin.as_vec2(), image.size().as_vec2() / 2.0);
        let claimed = target.claim((corner + half_size).extend(anchor.z), half_size.extend(0.0))?;
        let corner = corner.as_ivec2() + target.origin;
        let area = depth.used.offset(corner.x, corner.y).intersection(claimed);
        if area.is_empty() {
            return None;
        }
        let (source, nearer): (&[i32], _) = (bytemuck::cast_slice(image.pixels()), key(anchor.z));
        dispatch!(level, simd => for run in target.runs(area.y, area.x, area.right()) {
            let (lanes, from) = (run.lanes(simd), run.at - corner);
            // A run that overhangs reads into the rows beside its own, in lanes that are not used.
            let (mut key_at, mut pixel_at) = (depth.index(from.with_x(0)) as i32 + from.x, from.y * image.width() + from.x);
            for (keys, pixels) in target.column(run.at, area.h) {
                let own = load(simd, &depth.keys, key_at);
                let key = own + nearer;
                let shown = lanes & own.simd_gt(EMPTY) & key.simd_ge(Ints::from_slice(simd, keys));
                store_where(shown, key | tag, keys);
                store_where(shown, load(simd, source, pixel_at), pixels);
                (key_at, pixel_at) = (key_at + depth.stride() as i32, pixel_at + image.width());
            }
        });
        Some(claimed)
    }
}
