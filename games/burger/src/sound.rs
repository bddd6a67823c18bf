//! Where a sound comes from, and the sounds that no one event makes.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use crate::rules::{Business, Job, LAST_CALL_TICKS, Role, Rush};
use crate::site;

/// A sound comes from its side of the frame, and is fainter from beyond the edge.
pub fn heard_from(at: Vec3, camera: &Camera, screen: &Screen) -> Tone {
    let across = camera.project(at).x / screen.bounds.w as f32 * 2.0 - 1.0;
    let gain = math::lerp(1.0, 0.35, math::progress(across.abs(), 0.9, 2.0));
    Tone { gain, pan: (across * 0.5).clamp(-0.8, 0.8), pitch: 1.0 }
}

/// The sounds that last: machines at work, and the band hurrying in a rush hour.
pub fn ambience(business: &Business, camera: &Camera, tick: &mut Tick) {
    if business.is_mincing() {
        tick.sound_loop("machine", heard_from(site::FACTORY, camera, tick.screen));
    }
    if business.crew(Role::Cook).any(|cook| matches!(cook.job, Job::Site(_)) && cook.work > 0) {
        tick.sound_loop("grill", heard_from(site::COUNTER, camera, tick.screen));
    }
    if business.rush() == Some(Rush::On) {
        tick.music(1.15, 0.0, 1.0);
    }
}

/// Ticks off the last seconds before a bill that the cash does not cover.
pub fn count_down(business: &Business, tick: &mut Tick) {
    let left = business.ticks_to_bill();
    if left <= LAST_CALL_TICKS && left.is_multiple_of(seconds(1.0)) && business.money < business.bill() {
        tick.sound("tock");
    }
}
