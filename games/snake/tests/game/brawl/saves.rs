//! Every position that play reaches opens again, and impossible ones are refused by name.

use isocade_engine::Options;
use isocade_engine::party::{Contest, Lineup, Strength};
use isocade_engine::prelude::*;
use isocade_shell::run::Runner;
use isocade_shell::testing::rounds;
use isocade_snake::Brawl;
use isocade_snake::brawl::rules::{Move, Position};
use serde_json::{Value, json};

use super::GAME;

#[test]
fn every_position_of_a_round_is_valid() {
    let setup = Setup { seed: 0, options: Options::new(Brawl::INFO.options) };
    for seed in 0..rounds(4, 300) {
        let strength = Some(Strength::ALL[seed as usize % 3]);
        let mut position = Position::between(Lineup([None, strength, strength, strength]), seed.into());
        let mut random = Random::new(seed.into(), "mashing");
        while !position.is_over() {
            let turn = Move::Turn(Direction::ALL[random.below(4) as usize]);
            for mv in [turn, Move::Act].into_iter().filter(|_| random.chance(0.1)) {
                position.play(Seat::One, mv, &mut Vec::new());
            }
            position.tick(&mut Vec::new());
            assert_eq!(position.clone().validated(&setup, &()).err(), None, "seed {seed}, {position:?}");
        }
    }
}

#[test]
fn each_impossible_field_is_refused_with_its_cause() {
    let save: Value = serde_json::from_str(&GAME.play("wait 5").save()).unwrap();
    let head = save["rules"]["brawlers"][0]["path"][0].clone();
    let cases = [
        ("/ticks", json!(9000), "ticks is 9000"),
        ("/apples/0", json!([22, 0]), "in the hedge"),
        ("/apples/0", head, "taken twice"),
        ("/molehills", json!([{"cell": [1, 1], "seat": 4, "since": 0}]), "seat is 4"),
        ("/brawlers/1/length", json!(13), "length is 13"),
        ("/brawlers/1/path", json!([]), "the length of the path is 0"),
        ("/brawlers/1/path/2", json!([i32::MIN, 0]), "in the hedge"),
        ("/brawlers/1/path/2", json!([0, 0]), "the path breaks"),
        ("/brawlers/2/turns", json!(["up", "up"]), "not a quarter turn"),
        ("/brawlers/2/since", json!(6), "since is 6"),
        ("/brawlers/3/charges", json!(4), "charges is 4"),
        ("/brawlers/3/points", json!(1000), "points is 1000"),
    ];
    for (path, value, cause) in cases {
        let mut save = save.clone();
        *save["rules"].pointer_mut(path).unwrap() = value;
        let refusal = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(path).to_string();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}
