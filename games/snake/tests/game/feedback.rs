//! What answers a growing snake: milestones, the hours, goals and the warning of a crash.

use isocade_shell::testing::Play;

use crate::GAME;
use crate::position::{self, STEP};

/// About to eat, with `points` so far.
fn hungry(header: &str, points: usize) -> Play {
    GAME.play(&format!("{header}\nstate {}", position::scoring(points)))
}

fn profile(key: &str, best: u32) -> String {
    format!(r#"stored snake-profile {{"version": 1, "profile": {{"{key}": {best}}}}}"#)
}

/// The colour of a patch of lawn that no snake here comes near, as red, green and blue.
fn lawn_color(play: &mut Play) -> [u8; 3] {
    let [_, color @ ..] = play.runner.app.draw(1.0).row(250)[350].to_be_bytes();
    color
}

#[test]
fn every_hundred_points_is_cheered_and_some_bring_a_new_hour() {
    hungry("", 80).script(STEP).script("expect score 90\nexpect sounds.milestone 0");
    for (points, words) in [(90, "10 apples!"), (190, "Golden hour"), (490, "Dusk falls"), (990, "Moonlight")]
    {
        hungry("", points).script(STEP).script("expect sounds.milestone 1").assert_says(words);
    }
}

#[test]
fn night_falls_by_degrees_and_a_restart_brings_back_the_morning() {
    let mut play = hungry("", 990);
    let dusk = lawn_color(&mut play);
    assert_eq!(lawn_color(play.script(STEP)), dusk);
    let night = lawn_color(play.script("wait 70"));
    assert!(night[1] < dusk[1], "{night:?} after {dusk:?}");
    assert_eq!(night, lawn_color(&mut hungry("", 1000)));
    assert_eq!(lawn_color(play.script("wait 300\nkey R")), lawn_color(&mut GAME.play("")));
}

#[test]
fn a_finished_round_sets_the_score_to_beat() {
    let mut play = hungry("", 20);
    let points = play.assert_says("Goal").script("wait 400\nexpect status \"lost\"").score();
    play.script("key R").assert_says("To beat").assert_says(&points.to_string());
}

#[test]
fn a_round_that_is_restarted_or_left_sets_it_too() {
    let mut play = hungry("", 20);
    play.script(STEP).script("key R\ntap @confirm\nexpect score 0").assert_says("To beat").assert_says("30");
    let mut play = hungry("", 20);
    play.script(STEP).script("tap @pause\ntap @quit");
    assert_eq!(play.profile()["40x30 classic 8"], 30);
}

#[test]
fn a_round_that_is_carried_on_does_not_chase_its_own_score() {
    hungry(&profile("40x30 classic 8", 30), 30).script(STEP).script("expect score 40\nexpect sounds.best 0");
}

#[test]
fn the_best_is_beaten_by_passing_it_not_by_matching_it() {
    let mut play = hungry(&profile("40x30 classic 8", 50), 40);
    play.script(STEP).script("expect sounds.best 0").assert_says("To beat");
    while play.score() == 50 && play.status() == "playing" {
        play.bot(1);
    }
    play.script("expect sounds.best 1").assert_says("Best beaten!").assert_says("Goal");
}

#[test]
fn a_best_under_other_options_is_no_target() {
    for key in ["20x15 classic 8", "40x30 wrap 8", "40x30 classic 12"] {
        hungry(&profile(key, 50), 0).assert_says("Goal");
    }
}

#[test]
fn goals_go_on_through_the_night_and_end_at_a_full_field() {
    for (points, goal) in [(0, "200"), (200, "500"), (990, "1000"), (1000, "1500"), (2490, "2500")] {
        hungry("", points).assert_says(goal);
    }
    GAME.play(&format!("state {}", position::crowded(20, 15, 5))).assert_says("2970");
}

#[test]
fn the_kerb_turns_red_ahead_of_a_crash_until_a_turn_is_queued() {
    let is_red_after = |script: &str| {
        let mut play = GAME.play(script);
        // Where the starting row meets the right edge.
        let [_, red, green, _] = play.runner.app.draw(1.0).row(185)[541].to_be_bytes();
        red / 2 > green
    };
    assert!(is_red_after("wait 137"));
    for script in ["wait 100", "wait 137\nkey Up", "set arena=wrap\nwait 137"] {
        assert!(!is_red_after(script), "{script}");
    }
}
