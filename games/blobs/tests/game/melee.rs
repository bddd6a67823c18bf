//! The mode `melee`.

use isocade_blobs::melee::rules::{Island, Position, TURN_TICKS, TURNS, computer};
use isocade_blobs::rules::Cell;
use isocade_blobs::{BlobWars, Melee, Puzzles};
use isocade_engine::party::{Contest, Lineup, Strength};
use isocade_engine::prelude::*;
use isocade_shell::testing::{Play, rounds};
use serde_json::json;

isocade_shell::contract_tests!(BlobWars, [Puzzles, Melee], Melee);
isocade_shell::party_tests!(Position);

/// Four people, on an island given rank by rank from the first.
fn on(ranks: &str) -> Play {
    let mut position = GAME.play("set players=4").position();
    position["island"] = json!(format!("{:.<64}", ranks.replace('/', "")));
    GAME.play_from(position, "set players=4")
}

fn island(play: &Play) -> String {
    play.state()["island"].as_str().unwrap().to_owned()
}

/// Presses the seat's button with its cursor on `cell`.
fn land(play: &mut Play, pad: &str, seat: usize, cell: &str) {
    let mut random = Random::new(0, "wander");
    while play.state()["cursors"][seat] != cell {
        play.script(&format!("{pad} {}", random.pick(&Direction::ALL).unwrap().button().name()));
    }
    play.script(&format!("{pad} South"));
}

#[test]
fn a_seat_has_one_move_a_turn_and_then_each_blob_scores() {
    let mut play = GAME.play("set players=4\npad South\npad South\npad2 South");
    assert_eq!(play.state()["blobs"], json!([3, 3, 2, 2]));
    play.script("expect sounds.deny 1\nwait 180\npad South");
    assert_eq!(play.state()["blobs"][0], 4);
    assert_eq!([0, 1, 2].map(|seat| play.figure(&format!("seats/{seat}/points"))), [3.0, 3.0, 2.0]);
}

#[test]
fn a_jump_converts_every_colour_and_leaves_its_cell() {
    let mut play = on("1..2..../..34..../......../......../......../......../......../2.3.4...");
    land(&mut play, "pad", 0, "c1");
    assert!(island(&play).starts_with("..11......11...."), "{}", island(&play));
}

#[test]
fn a_colour_that_is_wiped_out_drops_in_anywhere() {
    let mut play = on("1......./......../......../......../......../......../......../2.3.....");
    play.script("pad4 South");
    assert_eq!(play.state()["blobs"][3].as_u64().map(|blobs| blobs > 0), Some(true));
}

#[test]
fn a_crowded_island_costs_the_largest_colour() {
    let mut play = on(&["1".repeat(30), "2".repeat(12), "3".repeat(10), "4".repeat(10)].concat());
    play.script("wait 180\nexpect state.seats.0.points 30");
    assert_eq!(play.state()["blobs"], json!([25, 12, 10, 10]));
}

#[test]
fn someone_alone_taps_a_cell() {
    let mut play = GAME.play("");
    let start: Island = serde_json::from_value(play.state()["island"].take()).unwrap();
    let to = start.targets(0).iter().last().unwrap();
    play.script(&format!("tap @{to}"));
    assert_eq!(island(&play).as_bytes()[to.index()], b'1');
}

/// The share of rounds that a person wins against normal computers, landing at `tick` of each turn where `choose` says.
fn wins(tick: u32, choose: impl Fn(&Island, &mut Random) -> Option<Cell>) -> f64 {
    let (count, rival) = (rounds(100, 1000), Some(Strength::Normal));
    let is_won = |&seed: &u32| {
        let mut position = Position::between(Lineup([None, rival, rival, rival]), seed.into());
        let mut random = Random::new(seed.into(), "routine");
        for now in 0..TURNS * TURN_TICKS {
            if let Some(to) =
                (now % TURN_TICKS == tick).then(|| choose(&position.island, &mut random)).flatten()
            {
                position.play(Seat::One, to, &mut Vec::new());
            }
            position.tick(&mut Vec::new());
        }
        position.standing().status == Status::Won
    };
    (0..count).filter(is_won).count() as f64 / f64::from(count)
}

#[test]
fn care_beats_greed_and_greed_beats_mashing() {
    let idle = wins(0, |_, _| None);
    let mashing = wins(0, |island, random| random.pick(&Vec::from_iter(island.targets(0).iter())).copied());
    let greedy = wins(30, |island, _| island.targets(0).iter().max_by_key(|&to| island.gain(0, to)));
    let careful = wins(160, |island, random| computer::choose(island, 0, Strength::Hard, random));
    println!("idle {idle}, mashing {mashing}, greedy {greedy}, careful {careful}");
    assert!(idle == 0.0 && mashing < 0.1 && greedy > mashing && careful > greedy + 0.2);
}
