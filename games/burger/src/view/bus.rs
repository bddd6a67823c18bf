//! A party's bus: pulling in, waiting with its order in a bubble, and driving on.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Spot};

use super::art::icons::{Size, Subject};
use super::art::{TOY, vehicles};
use super::{Scene, badges};
use crate::layout::site::BUS_STOP;
use crate::layout::thing::Thing;
use crate::rules::Party;
use crate::rules::tuning::{PARTY_APPROACH_TICKS, PARTY_OFFER_TICKS};

/// Tiles from the stop to out of sight, behind it and ahead of it.
const APPROACH: f32 = 9.0;
const DEPARTURE: f32 = 19.0;

pub fn draw(solids: &mut solid::Pass, scene: Scene) {
    let Some(party) = scene.position.party else { return };
    let early = (party.ticks_left as f32 + scene.lag - PARTY_OFFER_TICKS as f32).max(0.0);
    let to_go = if party.is_accepted { 0.0 } else { early / PARTY_APPROACH_TICKS as f32 };
    let impatience = if party.is_accepted { 0.05 * math::wave(scene.time, 24.0).max(0.0) } else { 0.0 };
    bus(solids, scene, BUS_STOP + vec3(0.0, impatience, -APPROACH * to_go * to_go));
}

/// `life` runs from 0 at the stop to 1 out of sight.
pub fn leaving(solids: &mut solid::Pass, scene: Scene, life: f32) {
    bus(solids, scene, BUS_STOP + Vec3::Z * DEPARTURE * life * life);
}

fn bus(solids: &mut solid::Pass, scene: Scene, at: Vec3) {
    if scene.sees(at, 3.0) {
        let (squash, style) = scene.bounce(Thing::Bus, TOY);
        solids.shadow(Spot::rectangle(at.with_y(0.0), 1.2, 3.4, 0.3));
        solids.mesh(&vehicles::BUS, Pose::at(scene.snapped(at)).squashed(1.0 + (squash - 1.0) / 3.0), style);
    }
}

/// The inside of its bubble: the burgers that the party asks for, and the tip.
pub fn draw_order(canvas: &mut Canvas, body: Rect, party: Party) {
    let left = ivec2(body.x, body.center().y);
    Subject::Burger.paint(canvas, left + ivec2(14, 0), Size::Small);
    canvas.text(left + ivec2(27, -4), TextStyle::new(Face::Bold, INK), party.wanted);
    badges::tip_tag(canvas, left + ivec2(77, 0), party.tip());
}
