//! Free-form outlines, stroked and scan-converted by tiny-skia.
//!
//! tiny-skia solves cubics with the platform's trigonometry, so curves are flattened here and it sees only
//! straight segments. It draws coverage alone; the blend is ours. Paths allocate: draw them into a cached
//! layer.

use glam::{IVec2, Vec2};
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Stroke, Transform};

use super::MaskView;
use crate::{Color, Image};

/// Coordinates and widths are clamped to this, inside the range of tiny-skia's fixed-point numbers.
const LIMIT_PX: f32 = 16_384.0;
/// How far a flattened curve may stray from the true one.
const TOLERANCE_PX: f32 = 0.05;

/// How the edge of a path meets the pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    /// Each pixel is in or out.
    #[default]
    Crisp,
    /// Anti-aliased.
    Smooth,
}

/// Contours of lines and curves. Points are clamped to ±16,384; with one that is not finite,
/// nothing is drawn.
///
/// ```
/// # use glam::vec2;
/// # use isocade_raster::{Color, Image, flat::{Edge, Path}};
/// let mut hill = Path::new();
/// hill.move_to(vec2(0.0, 8.0)).quad_to(vec2(8.0, -8.0), vec2(16.0, 8.0)).close();
/// Image::new(16, 8).fill_path(&hill, Color::WHITE, Edge::Crisp);
/// ```
#[derive(Clone, Debug)]
pub struct Path {
    segments: PathBuilder,
    start: Vec2,
    pen: Vec2,
    broken: bool,
}

impl Default for Path {
    fn default() -> Self {
        Self::new()
    }
}

impl Path {
    /// An empty path, with the pen at the origin.
    pub fn new() -> Self {
        // Not `PathBuilder::default()`, which panics later if the first segment has no move before it.
        Self { segments: PathBuilder::new(), start: Vec2::ZERO, pen: Vec2::ZERO, broken: false }
    }

    /// Starts a contour.
    pub fn move_to(&mut self, to: Vec2) -> &mut Self {
        self.start = self.move_pen(to);
        self.segments.move_to(self.pen.x, self.pen.y);
        self
    }

    /// Adds a straight segment.
    pub fn line_to(&mut self, to: Vec2) -> &mut Self {
        let to = self.move_pen(to);
        self.segments.line_to(to.x, to.y);
        self
    }

    /// Adds a quadratic Bézier curve.
    pub fn quad_to(&mut self, control: Vec2, to: Vec2) -> &mut Self {
        self.cubic_to(self.pen.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to)
    }

    /// Adds a cubic Bézier curve.
    pub fn cubic_to(&mut self, first: Vec2, second: Vec2, to: Vec2) -> &mut Self {
        let from = self.pen;
        // Wang's bound on the number of equal steps.
        let bend = (from - 2.0 * first + second).length().max((first - 2.0 * second + to).length());
        let steps = ((0.75 * bend / TOLERANCE_PX).sqrt() as u32).clamp(1, 255) + 1;
        for step in 1..steps {
            let t = step as f32 / steps as f32;
            let (a, b, c) = (from.lerp(first, t), first.lerp(second, t), second.lerp(to, t));
            self.line_to(a.lerp(b, t).lerp(b.lerp(c, t), t));
        }
        self.line_to(to)
    }

    /// Joins the contour back to its start.
    pub fn close(&mut self) -> &mut Self {
        self.segments.close();
        self.pen = self.start;
        self
    }

    fn move_pen(&mut self, to: Vec2) -> Vec2 {
        if to.is_finite() {
            self.pen = to.clamp(Vec2::splat(-LIMIT_PX), Vec2::splat(LIMIT_PX));
        } else {
            self.broken = true;
        }
        self.pen
    }

    fn finish(&self) -> Option<tiny_skia::Path> {
        if self.broken { None } else { self.segments.clone().finish() }
    }
}

impl Image {
    /// Fills a path by the non-zero winding rule.
    pub fn fill_path(&mut self, path: &Path, color: Color, edge: Edge) {
        if let Some(outline) = path.finish() {
            self.fill_outline(&outline, color, edge);
        }
    }

    /// Draws a line `width` pixels thick, centred on a path, with round ends and joins.
    pub fn stroke_path(&mut self, path: &Path, width: f32, color: Color, edge: Edge) {
        let width = width.clamp(0.0, LIMIT_PX);
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(outline) = path.finish().and_then(|path| path.stroke(&stroke, 1.0)) {
            self.fill_outline(&outline, color, edge);
        }
    }

    fn fill_outline(&mut self, outline: &tiny_skia::Path, color: Color, edge: Edge) {
        // Cut to the image and not to the clip: cutting moves edges slightly, and a clip must
        // only hide pixels.
        let bounds = outline.bounds();
        let corner = Vec2::new(bounds.left(), bounds.top()).as_ivec2().clamp(IVec2::ZERO, self.size());
        let end = Vec2::new(bounds.right(), bounds.bottom()).ceil().as_ivec2().clamp(corner, self.size());
        let size = end - corner;
        let Some(mut mask) = tiny_skia::Mask::new(size.x as u32, size.y as u32) else { return };
        let shift = Transform::from_translate(-corner.x as f32, -corner.y as f32);
        mask.fill_path(outline, FillRule::Winding, edge == Edge::Smooth, shift);
        self.draw_mask(MaskView::new(size.x, size.y, mask.data()), corner, color);
    }
}
