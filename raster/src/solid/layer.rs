//! Scenery that is kept between frames.

use glam::IVec2;

use super::target::DepthBuffer;
use super::{Camera, Light, Pass};
use crate::Image;

impl DepthBuffer {
    /// Lays `layer` over `image` and starts a scene in which the layer's solids hide, and receive shadows from, what
    /// is drawn next. `camera` is the layer's own, or that camera panned.
    pub fn begin_with<'a>(
        &'a mut self,
        layer: &Layer,
        image: &'a mut Image,
        camera: &Camera,
        light: &Light,
    ) -> Pass<'a> {
        let offset = layer.drawn.map_or(IVec2::ZERO, |drawn| camera.origin() - drawn.camera.origin());
        image.blit(&layer.image, offset);
        self.reset_to(image.size(), &layer.depth, offset);
        Pass::new(image, self, camera, light)
    }
}

/// Scenery that is drawn once and kept, colour and depth, for [`DepthBuffer::begin_with`].
///
/// It starts clear, so a moving backdrop can show round it; a still backdrop is best painted into it, through
/// [`Pass::image`]. For a view that scrolls, make it as large as the world, under a camera that stays put, or use
/// a [`Panorama`](super::Panorama).
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub(super) image: Image,
    pub(super) depth: DepthBuffer,
    pub(super) drawn: Option<Recipe>,
}

/// Everything that a layer's picture depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Recipe {
    pub revision: u64,
    pub size: IVec2,
    pub camera: Camera,
    pub light: Light,
}

impl Layer {
    /// Calls `draw` on a cleared layer, unless the other arguments are those of the last call. `revision` stands for
    /// whatever else `draw` reads: a level number, a count of edits, a hash.
    pub fn update(
        &mut self,
        revision: u64,
        size: IVec2,
        camera: &Camera,
        light: &Light,
        draw: impl FnOnce(&mut Pass),
    ) {
        let recipe = Some(Recipe { revision, size, camera: *camera, light: *light });
        if self.drawn != recipe {
            self.image.reset(size.x, size.y);
            draw(&mut self.depth.begin(&mut self.image, camera, light));
            self.drawn = recipe;
        }
    }

    /// The picture, which also serves as a sprite or an icon.
    pub fn image(&self) -> &Image {
        &self.image
    }
}
