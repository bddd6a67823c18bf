//! The part of the strip that is in view: panning with inertia, gliding to a place, and zoom.
//!
//! Lengths are in strip pixels, which are frame pixels at the usual zoom.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use serde::{Deserialize, Serialize};

use crate::layout::Places;
use crate::layout::site::{self, TILE_WIDTH};

/// Zoom snaps to tile widths that are multiples of this, which keep every edge regular and the scenery cached.
const TILE_STEP: f32 = 4.0;
const ZOOM_RANGE: [f32; 2] = [0.9, 1.2];
/// The share of its speed that a fling keeps each tick.
const COAST: f32 = 0.93;
const FASTEST_FLING: f32 = 40.0;
const SLOWEST_FLING: f32 = 0.15;
/// The share of the way that a glide covers each tick.
const GLIDE: f32 = 0.16;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Viewport {
    /// The frame's left edge.
    left: Tween<f32>,
    velocity: f32,
    /// Where the left edge is gliding to.
    goal: Option<f32>,
    zoom: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { left: Tween::new(0.0), velocity: 0.0, goal: None, zoom: 1.0 }
    }
}

impl Viewport {
    /// Frame pixels to a strip pixel.
    pub fn scale(&self) -> f32 {
        (self.zoom * TILE_WIDTH / TILE_STEP).round() * TILE_STEP / TILE_WIDTH
    }

    pub fn left(&self, screen: &Screen) -> f32 {
        self.clamped(self.left.now, screen)
    }

    pub fn is_moving(&self) -> bool {
        self.velocity != 0.0 || self.goal.is_some()
    }

    pub fn places(&self, screen: &Screen) -> Places {
        Places { screen: *screen, camera: self.camera(screen, 1.0) }
    }

    /// The camera `fraction` of the way from the previous tick to the latest.
    pub fn camera(&self, screen: &Screen, fraction: f32) -> Camera {
        let left = self.clamped(self.left.at(fraction), screen);
        site::camera(self.scale()).panned(ivec2(-(left * self.scale()) as i32, 0))
    }

    /// One tick. `drag` is how far a held finger moved, in frame pixels; `None` when nothing holds the view.
    pub fn tick(&mut self, drag: Option<f32>, screen: &Screen) {
        self.left.before = self.left(screen);
        let mut step = self.velocity;
        if let Some(drag) = drag {
            step = -drag / self.scale();
            self.velocity = math::lerp(self.velocity, step, 0.5).clamp(-FASTEST_FLING, FASTEST_FLING);
            self.goal = None;
        } else if let Some(goal) = self.goal {
            let way = self.clamped(goal, screen) - self.left.before;
            step = if way.abs() < 1.0 { way } else { way * GLIDE + way.signum() * 0.5 };
            self.goal = self.goal.filter(|_| step != way);
        } else {
            self.velocity *= COAST;
        }
        self.left.now = self.clamped(self.left.before + step, screen);
        if self.velocity.abs() < SLOWEST_FLING || self.left.now != self.left.before + step {
            self.velocity = 0.0;
        }
    }

    /// Zooms about the frame column `pivot`.
    pub fn zoom_by(&mut self, factor: f32, pivot: f32, screen: &Screen) {
        let (left, before) = (self.left(screen), self.scale());
        self.zoom = (self.zoom * factor).clamp(ZOOM_RANGE[0], ZOOM_RANGE[1]);
        self.left.now = self.clamped(left + pivot / before - pivot / self.scale(), screen);
    }

    /// Glides until `point` is in the middle.
    pub fn center_on(&mut self, point: Vec3, screen: &Screen) {
        self.bring_within(0.0, point, screen);
    }

    /// Glides just far enough for `point` to be well inside the frame.
    pub fn reveal(&mut self, point: Vec3, screen: &Screen) {
        self.bring_within(self.width(screen) / 2.0 - 150.0, point, screen);
    }

    fn bring_within(&mut self, slack: f32, point: Vec3, screen: &Screen) {
        let centred = site::strip_x(point) - self.width(screen) / 2.0;
        let from = self.goal.unwrap_or(self.left.now);
        (self.goal, self.velocity) = (Some(from.clamp(centred - slack, centred + slack)), 0.0);
    }

    fn width(&self, screen: &Screen) -> f32 {
        screen.bounds.w as f32 / self.scale()
    }

    fn clamped(&self, left: f32, screen: &Screen) -> f32 {
        left.min(site::STRIP_WIDTH - self.width(screen)).max(0.0)
    }
}
