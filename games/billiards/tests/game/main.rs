//! Blast Billiards, tested from its physics up to its pixels.

mod controls;
mod looks;
mod physics;
mod play;
mod progress;
mod rules;
mod saves;
mod start;

use isocade_billiards::Billiards;
use isocade_billiards::rules::{Round, Shot, Spin};
use isocade_shell::testing::{Harness, Play};
use serde_json::Value;

const GAME: Harness = isocade_shell::harness!(Billiards);

isocade_shell::contract_tests!(GAME);

fn shot(degrees: f32, power: f32) -> Shot {
    Shot { angle: degrees.to_radians(), power, spin: Spin::default() }
}

fn after(round: &Round, shot: Shot) -> Round {
    let mut round = round.clone();
    round.shoot(shot, &mut |_| {});
    round.settled()
}

fn round_of(play: &Play) -> Round {
    let mut save: Value = serde_json::from_str(&play.save()).unwrap();
    serde_json::from_value(save["rules"]["round"].take()).unwrap()
}

fn number(play: &Play, key: &str) -> f64 {
    play.state()[key].as_f64().unwrap()
}

fn wait_for_rest(play: &mut Play) {
    while play.state()["moving"] == true {
        play.script("wait 5");
    }
}
