//! Scenery that is kept between frames.

use glam::IVec2;

use super::target::DepthBuffer;
use super::{Camera, Light, Pass};
use crate::{Color, Image, Rect};

/// An outline needs the pixels beside it, so the rim of any area that is drawn may be wrong. This much is thrown away.
pub(super) const RIM_PX: i32 = 8;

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
/// [`Pass::image`]. For a view that scrolls, use a [`Mural`](super::Mural) as large as the world, or a
/// [`Panorama`](super::Panorama).
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub(super) image: Image,
    pub(super) depth: DepthBuffer,
    pub(super) drawn: Option<Recipe>,
    /// The pixels and keys round an area that is being drawn again.
    rim: Vec<i32>,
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

    /// Empties it, with the memory for a picture of `size`.
    pub(super) fn reserve(&mut self, size: IVec2) {
        self.image.reset(size.x, size.y);
        self.depth.reset(self.image.size());
        self.drawn = None;
    }

    /// Makes it the clear layer of `recipe`, ready to be drawn in parts.
    pub(super) fn start(&mut self, recipe: Recipe) {
        self.reserve(recipe.size);
        self.drawn = Some(recipe);
        self.rim.reserve(4 * (RIM_PX * self.image.size().element_sum()) as usize);
    }

    /// Draws `area` again. `draw` must keep within the clip that it finds, and is quicker if it culls by it.
    pub(super) fn redraw(&mut self, area: Rect, draw: impl FnOnce(&mut Pass)) {
        let Self { image, depth, rim, drawn: Some(recipe) } = self else { return };
        let rimmed = area.inset(-RIM_PX).intersection(image.bounds());
        let rows = || rimmed.without(area).flat_map(|part| (part.y..part.bottom()).map(move |y| (part, y)));
        let columns = |part: Rect| part.x as usize..part.right() as usize;
        for (part, y) in rows() {
            rim.extend_from_slice(bytemuck::cast_slice(&image.row(y)[columns(part)]));
            rim.extend_from_slice(depth.row_mut(part, y));
        }
        image.set_clip(rimmed);
        image.clear(Color::CLEAR);
        depth.clear(rimmed.intersection(depth.used));
        draw(&mut Pass::new(image, depth, &recipe.camera, &recipe.light));
        image.set_clip(image.bounds());

        let mut kept = &rim[..];
        for (part, y) in rows() {
            let (pixels, rest) = kept.split_at(part.w as usize);
            let (keys, rest) = rest.split_at(part.w as usize);
            image.row_mut(y)[columns(part)].copy_from_slice(bytemuck::cast_slice(pixels));
            depth.row_mut(part, y).copy_from_slice(keys);
            kept = rest;
        }
        rim.clear();
    }

    /// The picture, which also serves as a sprite or an icon.
    pub fn image(&self) -> &Image {
        &self.image
    }
}
