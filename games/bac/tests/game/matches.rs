//! Five rounds, rivals, and passing the notebook round.

use std::collections::BTreeSet;

use isocade_shell::testing::rounds;

use crate::{ENGLISH_B, GAME, READ_SHEET, fill, hand_in};

#[test]
fn a_match_adds_up_five_different_letters() {
    let mut play = GAME.play("set rounds=5\nset seconds=10");
    let mut letters = BTreeSet::new();
    while play.status() == "playing" {
        letters.insert(play.bot(100).state()["letter"].to_string());
    }
    assert_eq!((letters.len(), play.score(), play.status()), (5, 550, "won"));
}

#[test]
fn blank_sheets_lose_a_match() {
    let mut play = GAME.play("set rounds=5\nset players=easy");
    for _ in 0..5 {
        play.script("expect status \"playing\"\ntap @submit").script(&READ_SHEET.repeat(2));
    }
    play.script("wait 60\nexpect status \"lost\"").assert_says("Snail wins!");
}

#[test]
fn the_bot_beats_the_hard_rival() {
    assert_eq!(GAME.play("set rounds=5\nset players=hard").bot_to_end().status(), "won");
}

#[test]
fn each_rival_outscores_the_one_before() {
    let count = rounds(40, 2000);
    let means = ["easy", "medium", "hard"].map(|level| {
        let points = |seed| {
            GAME.play(&format!("seed {seed}\nset players={level}\ntap @submit")).state()["totals"][1].as_u64()
        };
        (0..count).filter_map(points).sum::<u64>() / u64::from(count)
    });
    println!("mean points a round: {means:?}");
    let [easy, medium, hard] = means;
    assert!(easy >= 25 && easy + 10 < medium && medium + 10 < hard && hard < 105, "{means:?}");
}

#[test]
fn the_next_player_sees_neither_the_letter_nor_the_last_sheet() {
    let mut play = hand_in("set letter=B\nset players=2\ntap @ready", ENGLISH_B);
    play.script("wait 600\nexpect state.phase \"handover\"\nexpect state.time_left 120");
    assert!(play.says("Player 2") && !play.says("B") && !play.says("Brazil"));
    assert!(!play.script("key Enter").has_target("new-letter"));
    play.script("type Belgium\ntap @submit\nexpect state.totals [110, 10]\nexpect status \"won\"");
}

#[test]
fn equal_points_go_to_the_quicker_player_or_draw() {
    for (delay, banner) in [(0, "A draw"), (120, "Player 2 wins!")] {
        let mut play = hand_in(&format!("set letter=B\nset players=2\ntap @ready\nwait {delay}"), ENGLISH_B);
        play.script("tap @ready").script(&fill(ENGLISH_B));
        play.script(&READ_SHEET.repeat(2)).script("wait 60").assert_says(banner);
    }
}

#[test]
fn no_letter_can_be_dodged_in_a_match() {
    for header in ["set rounds=5", "set players=easy", "set players=2\ntap @ready"] {
        let mut play = GAME.play(header);
        let letter = play.state()["letter"].clone();
        assert!(!play.has_target("new-letter"), "{header}");
        assert_eq!(play.script("pad Select").state()["letter"], letter);
    }
}

#[test]
fn notes_give_the_round_the_letters_so_far_and_the_progress_of_the_rival() {
    let mut play = GAME.play("set rounds=5\nset players=hard");
    let first = play.state()["letter"].as_str().unwrap().to_owned();
    assert!(play.says("Round 1/5") && play.says("0/6"));
    play.script("wait 4000").assert_says("Done");
    play.script("tap @submit").script(&READ_SHEET.repeat(2));
    assert!(play.says("Round 2/5") && play.says(&first));
}
