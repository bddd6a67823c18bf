//! Blast Billiards, tested from its physics up to its pixels.

mod controls;
mod fuses;
mod looks;
mod physics;
mod play;
mod progress;
mod rules;
mod saves;
mod start;
mod versus;

use isocade_billiards::rules::{Round, Shot, Spin};
use isocade_billiards::{Billiards, Fuses};
use isocade_shell::testing::Play;

isocade_shell::contract_tests!(Billiards, [Fuses], Billiards);

/// On table 3 the black bomb lies straight ahead.
const HIT_THE_MOLE: &str = "drag 300 200 220 200 5\nwait 40";

fn shot(degrees: f32, power: f32) -> Shot {
    Shot { angle: degrees.to_radians(), power, spin: Spin::default() }
}

fn round_of(play: &Play) -> Round {
    serde_json::from_value(play.position()["round"].take()).unwrap()
}

fn wait_for_rest(play: &mut Play) {
    while play.state()["moving"] == true {
        play.script("wait 5");
    }
}
