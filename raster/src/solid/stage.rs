//! What is kept between frames: the depth buffer, and cached layers.

use glam::IVec2;

use super::target::Depth;
use super::{Camera, Light, Scene};
use crate::Image;

/// The working memory of 3D drawing. Keep one and begin a [`Scene`] on it each frame; it allocates only when the
/// image grows, and carries nothing from one picture to the next.
#[derive(Clone, Debug, Default)]
pub struct Stage {
    depth: Depth,
}

impl Stage {
    /// Starts a scene over whatever `image` already shows.
    pub fn begin<'a>(&'a mut self, image: &'a mut Image, camera: &Camera, light: &Light) -> Scene<'a> {
        self.depth.reset(image.size());
        Scene::new(image, &mut self.depth, camera, light)
    }

    /// Lays `layer` over `image` and starts a scene in which the layer's solids hide, and receive shadows from, what
    /// is drawn next. `camera` is the layer's own, or that camera panned.
    pub fn begin_with<'a>(
        &'a mut self,
        layer: &Layer,
        image: &'a mut Image,
        camera: &Camera,
        light: &Light,
    ) -> Scene<'a> {
        let offset = layer.drawn.map_or(IVec2::ZERO, |drawn| camera.origin() - drawn.camera.origin());
        image.blit(&layer.image, offset);
        self.depth.reset_to(image.size(), &layer.depth, offset);
        Scene::new(image, &mut self.depth, camera, light)
    }
}

/// Scenery that is drawn once and kept, colour and depth, for [`Stage::begin_with`].
///
/// It starts clear, so a moving backdrop can show round it; a still backdrop is best painted into it, through
/// [`Scene::image`]. For a view that scrolls, make it as large as the world, under a camera that stays put, or use
/// a [`Panorama`](super::Panorama).
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub(super) image: Image,
    pub(super) depth: Depth,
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
        draw: impl FnOnce(&mut Scene),
    ) {
        let recipe = Some(Recipe { revision, size, camera: *camera, light: *light });
        if self.drawn != recipe {
            self.image.reset(size.x, size.y);
            self.depth.reset(self.image.size());
            draw(&mut Scene::new(&mut self.image, &mut self.depth, camera, light));
            self.drawn = recipe;
        }
    }

    /// The picture, which also serves as a sprite or an icon.
    pub fn image(&self) -> &Image {
        &self.image
    }
}
