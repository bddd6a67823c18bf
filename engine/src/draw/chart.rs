//! The lines of charts, smoothed by tiny-skia.

use glam::{Vec2, vec2};
use isocade_raster::flat::MaskView;
use isocade_raster::{Color, Rect};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use super::Canvas;
use crate::math;

const LINE_WIDTH: f32 = 2.0;
const POINT_RADIUS: f32 = 1.8;
/// A line at the edge of its plot reaches this far past it.
const MARGIN: i32 = 3;
const AREA_ALPHA: u8 = 48;
/// No screen shows more lines at once.
const MOST_KEPT: usize = 2;

/// The lines last drawn, each with a hash of its shape, and then its area and its stroke.
#[derive(Clone, Debug, Default)]
pub(super) struct Curves(Vec<(u64, [Mask; 2])>);

impl Canvas<'_> {
    /// Joins `points` across `plot`, and shades down to the level `base`. Both run from 0 to 1, rightwards and upwards.
    pub fn chart_line(
        &mut self,
        plot: Rect,
        points: impl Iterator<Item = Vec2> + Clone,
        base: f32,
        color: Color,
    ) {
        let (area, span) = (plot.inset(-MARGIN), (plot.size() - 1).as_vec2());
        let pixel = |point: Vec2| vec2(point.x, 1.0 - point.y).clamp(Vec2::ZERO, Vec2::ONE) * span + 0.5;
        let (points, base) =
            (points.map(|it| pixel(it) + MARGIN as f32), pixel(Vec2::Y * base).y + MARGIN as f32);
        let numbers = points.clone().flat_map(|it| it.to_array()).chain([base, span.x, span.y]);
        let (key, kept) = (math::stable_hash(numbers.flat_map(f32::to_le_bytes)), &mut self.scratch.curves.0);
        if kept.iter().all(|curve| curve.0 != key) {
            kept.splice(0..0, masks(area, points, base).map(|masks| (key, masks)));
            kept.truncate(MOST_KEPT);
        }
        let masks = kept.iter().filter(|curve| curve.0 == key).flat_map(|curve| &curve.1);
        for (mask, color) in masks.zip([color.with_alpha(AREA_ALPHA), color]) {
            self.image.draw_mask(MaskView::new(area.w, area.h, mask.data()), area.origin(), color);
        }
    }
}

fn masks(area: Rect, points: impl Iterator<Item = Vec2> + Clone, base: f32) -> Option<[Mask; 2]> {
    let (first, last) = (points.clone().next()?, points.clone().last()?);
    let (mut line, mut dots) = (PathBuilder::new(), PathBuilder::new());
    line.move_to(first.x, first.y);
    for point in points {
        line.line_to(point.x, point.y);
        dots.push_circle(point.x, point.y, POINT_RADIUS);
    }
    let mut shade = line.clone();
    [last.x, first.x].into_iter().for_each(|x| shade.line_to(x, base));
    let pen = Stroke {
        width: LINE_WIDTH,
        line_cap: LineCap::Round,
        line_join: LineJoin::Bevel,
        ..Stroke::default()
    };
    let blank = Mask::new(area.w.try_into().ok()?, area.h.try_into().ok()?)?;
    let mut masks = [blank.clone(), blank];
    let stroke = line.finish().and_then(|line| line.stroke(&pen, 1.0));
    for (mask, path) in [(0, shade.finish()), (1, stroke), (1, dots.finish())] {
        let has_area = |path: &&tiny_skia::Path| path.bounds().width() > 0.0 && path.bounds().height() > 0.0;
        for path in path.iter().filter(has_area) {
            masks[mask].fill_path(path, FillRule::Winding, true, Transform::identity());
        }
    }
    Some(masks)
}
