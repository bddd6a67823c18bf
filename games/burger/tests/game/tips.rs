//! The tips alone are enough to run the farm.

use isocade_burger::rules::Cow;
use isocade_burger::rules::tuning::COW_WORK;
use isocade_engine::seconds;
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;

use crate::{GAME, equipped};

/// How each tip that asks for a press begins.
const TIPS: [&str; 13] = [
    "Sow this",
    "Sow again",
    "Harvest the",
    "Rear a calf:",
    "Send it",
    "Follow it",
    "This way",
    "Repair",
    "Shoo",
    "Accept if",
    "Speed up",
    "Adverts bring",
    "Staff do",
];

/// Presses what the tip points at, if there is one. In the office, that is the card with the goal's star.
fn obey(play: &mut Play) {
    let Some(target) = play.state()["tip"].as_str().map(str::to_owned) else { return };
    let text = play.report().text;
    let is_tip = |line: &String| TIPS.iter().any(|tip| line.starts_with(tip));
    assert!(text.iter().any(is_tip), "no tip shows for @{target}: {text:?}");
    play.script(&format!("tap @{target}"));
    if !play.state()["office"].is_null() {
        play.script("key Enter\ntap @close");
    }
}

fn grown_cows(play: &Play) -> usize {
    let position = play.position();
    let stalls = position["pens"].as_array().unwrap().iter().flat_map(|pen| pen.as_array().unwrap());
    stalls.filter(|cow| cow["growth"] == COW_WORK).count()
}

#[test]
fn a_newcomer_who_only_obeys_the_tips_lasts_fifteen_days_and_leaves_no_cow_unsent() {
    for (seed, size, pause) in [
        (0, "480x360", 2.0),
        (1, "480x360", 3.0),
        (2, "480x360", 4.0),
        (3, "640x360", 3.0),
        (4, "360x780", 2.0),
    ] {
        let mut play = GAME.play(&format!("seed {seed}\nsize {size}\ndevice touch"));
        while play.status() == "playing" {
            obey(&mut play);
            play.runner.wait(seconds(pause));
        }
        println!("seed {seed}: bankrupt on day {} with {} sold", play.state()["day"], play.score());
        // Rent outgrows in the end any business that stops investing.
        assert!(play.state()["day"].as_u64() > Some(15), "seed {seed}: {}", play.state());
        assert_eq!(grown_cows(&play), 0, "seed {seed}: {}", play.state());
    }
}

#[test]
fn a_tip_whose_thing_is_out_of_view_leads_there_on_every_device() {
    let mut position = equipped([]);
    position.pens[0][0] = Some(Cow { growth: COW_WORK });
    for step in ["tap @look-left", "key 1", "pad L\npad L"] {
        let mut play =
            GAME.play_from(&position, "size 480x360\nkey 3\nwait 90\nexpect state.tip \"look-left\"");
        play.assert_says("This way: a cow is grown");
        assert_tidy(&mut play.runner.app, step);
        play.script(step).script("wait 90\nexpect state.tip \"cow-1\"");
        play.assert_says("Send it to the factory");
    }
}

#[test]
fn a_chore_that_was_learnt_is_named_again_only_once_it_is_neglected() {
    let mut position = equipped([]);
    (position.sold, position.goals_met, position.tally.shipped, position.tally.sown) = (60, 9, 20, 40);
    position.pens[0][0] = Some(Cow { growth: COW_WORK });
    GAME.play_from(&position, "wait 400\nexpect state.tip null\nwait 100\nexpect state.tip \"cow-1\"");
}

#[test]
fn a_tip_that_was_followed_or_read_does_not_come_back_in_a_later_play_unless_the_farm_stalls() {
    let restart = "tap @pause\ntap @restart\ntap @confirm\nwait 20\nexpect state.money 100";
    let mut play = GAME.play(&format!("wait 20\n{restart}\nexpect state.tip \"plot-1\""));
    play.script("tap @plot-1\nwait 20\nexpect state.tip \"plot-2\"").script(restart);
    play.script("expect state.tip null\nwait 480").assert_says("Sow this plot: $5");
    play.script("tap @plot-1\ntap @plot-2\nwait 490").assert_says("Harvest the grain");

    GAME.play(&format!("wait 250\n{restart}\nexpect state.tip null"));
}

#[test]
fn the_count_of_burgers_says_that_it_is_of_sales() {
    assert!(GAME.play("wait 1").says("Sold") && GAME.play("lang fr\nwait 1").says("Vendus"));
}
