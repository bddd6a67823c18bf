//! A layer that follows a roaming view.

use glam::IVec2;

use super::layer::{RIM_PX, Recipe};
use super::{Camera, Layer, Light, Mural, Pass};
use crate::Rect;

/// How far the layer moves at a time.
const STRIDE_PX: i32 = 24;
/// How far from the view the strips of dense scenery come in, and the length of their slices.
const LEAD_PX: i32 = 16;
const SLICE_PX: i32 = 160;

/// Still scenery of any extent, kept in a [`Layer`] a little larger than the frame. When the view leaves the layer,
/// the layer scrolls, and only the strip that comes into it is drawn.
#[derive(Clone, Debug, Default)]
pub struct Panorama {
    mural: Mural,
    /// Whether a strip is too dear for one frame. It is then drawn in slices, before it comes into view.
    pub is_dense: bool,
}

impl Panorama {
    /// Has `area` of the view through `camera` drawn again, for a change too small for a new revision.
    pub fn invalidate(&mut self, area: Rect, camera: &Camera) {
        if let Some(margin) = self.margin(camera) {
            self.mural.invalidate(area.offset(margin.x, margin.y));
        }
    }

    /// The layer for a view of size `frame` through `camera`; the other arguments are those of [`Layer::update`].
    ///
    /// `draw` is called for any part of the world, through `camera` panned, and must give a point the same pixel
    /// each time. All that a [`Pass`] draws does, as does 2D drawing at [`Camera::pixel`]. It must keep within the
    /// image's clip.
    pub fn update(
        &mut self,
        revision: u64,
        frame: IVec2,
        camera: &Camera,
        light: &Light,
        draw: impl FnMut(&mut Pass),
    ) -> &Layer {
        let border = RIM_PX + if self.is_dense { LEAD_PX } else { 0 };
        let size = frame + STRIDE_PX + 2 * border;
        let recipe = |margin| Recipe { revision, size, camera: camera.panned(margin), light: *light };
        let whole = Rect::new(0, 0, size.x, size.y);
        let is_near = |margin: &IVec2| margin.abs().cmplt(frame / 4 + border).all();
        let Some(mut margin) = self
            .margin(camera)
            .filter(is_near)
            .filter(|&margin| self.mural.layer.drawn == Some(recipe(margin)))
        else {
            let margin = border + STRIDE_PX / 2;
            self.mural.start(recipe(IVec2::splat(margin)));
            return self.mural.paint(Rect::new(margin, margin, frame.x, frame.y), draw);
        };

        // The room that a move makes all lies ahead.
        let shift = margin.map(|margin| match margin - border {
            room @ ..0 => STRIDE_PX - room,
            0..=STRIDE_PX => 0,
            room => -room,
        });
        for shift in [shift.with_y(0), shift.with_x(0)].into_iter().filter(|&shift| shift != IVec2::ZERO) {
            margin += shift;
            self.scroll(shift, recipe(margin));
        }
        let is_urgent = self.mural.is_stale_in(Rect::new(margin.x, margin.y, frame.x, frame.y));
        let longest = if self.is_dense { SLICE_PX } else { i32::MAX };
        let slice =
            self.mural.stale.first().map(|&it| Rect { w: it.w.min(longest), h: it.h.min(longest), ..it });
        self.mural.paint(if is_urgent { whole } else { slice.unwrap_or_default() }, draw)
    }

    /// From the layer's corner to that of the view through `camera`.
    fn margin(&self, camera: &Camera) -> Option<IVec2> {
        self.mural.layer.drawn.map(|drawn| drawn.camera.origin() - camera.origin())
    }

    /// Moves the layer's picture along one axis, to become that of `recipe`.
    fn scroll(&mut self, shift: IVec2, recipe: Recipe) {
        let Mural { layer, stale } = &mut self.mural;
        layer.image.scroll(shift);
        layer.depth.scroll(shift);
        layer.drawn = Some(recipe);
        let bounds = layer.image.bounds();
        stale.iter_mut().for_each(|area| *area = area.offset(shift.x, shift.y).intersection(bounds));
        stale.retain(|area| !area.is_empty());
        // The strip that has come in, and what was the rim beside it. Merged with a strip across it, it would be all.
        let offset = shift + shift.signum() * (RIM_PX - recipe.size);
        let strip = bounds.offset(offset.x, offset.y).intersection(bounds);
        self.mural.strike_off(strip, |_, _| {});
        self.mural.stale.push(strip);
    }
}
