//! Where a sound comes from, and the sounds that no one event makes.

use isocade_engine::prelude::*;

use crate::layout::{Places, site};
use crate::rules::{Job, LAST_CALL_TICKS, Position, Role, Rush};

/// A sound comes from its side of the frame, and is fainter from beyond the edge.
pub fn heard_from(at: Vec3, Places { screen, camera }: &Places) -> Tone {
    let across = camera.project(at).x / screen.bounds.w as f32 * 2.0 - 1.0;
    let gain = math::lerp(1.0, 0.35, math::progress(across.abs(), 0.9, 2.0));
    Tone { gain, pan: (across * 0.5).clamp(-0.8, 0.8), pitch: 1.0 }
}

/// The sounds that last: machines at work, and the band hurrying in a rush hour.
pub fn ambience(position: &Position, places: &Places, tick: &mut Tick) {
    if position.is_mincing() {
        tick.sound_loop("machine", heard_from(site::FACTORY, places));
    }
    if position.crew(Role::Cook).any(|cook| matches!(cook.job, Job::Site(_)) && cook.work > 0) {
        tick.sound_loop("grill", heard_from(site::COUNTER, places));
    }
    if position.rush() == Some(Rush::On) {
        tick.music(1.15, 0.0, 1.0);
    }
}

/// Ticks off the last seconds before a bill that the cash does not cover.
pub fn count_down(position: &Position, tick: &mut Tick) {
    let left = position.ticks_to_bill();
    if left <= LAST_CALL_TICKS && left.is_multiple_of(seconds(1.0)) && position.money < position.bill() {
        tick.sound("tock");
    }
}
