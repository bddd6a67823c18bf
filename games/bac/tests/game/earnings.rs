//! Medals and scores: when they are earned, what earns none, and that leaving loses none.

use isocade_shell::testing::Play;
use serde_json::{Value, json};

use crate::{ENGLISH_B, GAME, STAMPING, fill, hand_in};

fn medals(play: &Play) -> Value {
    play.stored("bac-records")["medals"].take()
}

/// The points and star of each line of the top ten.
fn top_ten(play: &Play) -> Value {
    let records = play.stored("bac-records");
    records["scores"].as_array().unwrap().iter().map(|line| json!([line["points"], line["marked"]])).collect()
}

/// On the tick that the last sheet of a faultless match against the hard rival is handed in.
fn great_match() -> Play {
    let mut play = hand_in("set letter=B\nset rounds=5\nset players=hard", ENGLISH_B);
    for _ in 1..5 {
        play.script(&format!("{STAMPING}\ntap @continue\n").repeat(2)).script(&fill(ENGLISH_B));
    }
    play
}

#[test]
fn leaving_during_the_stamps_loses_nothing() {
    let mut play = hand_in("set letter=B", ENGLISH_B);
    play.script("key Escape\nwait 30\ntap @quit");
    assert_eq!((medals(&play), top_ten(&play)), (json!([true, true, false]), json!([[110, false]])));
    assert_eq!(play.profile()["alphabet"], json!({"B": 0}));
}

#[test]
fn a_medal_is_announced_only_after_the_stamps() {
    hand_in("set letter=B", ENGLISH_B)
        .script("wait 140\nexpect sounds.ui-medal 0\nwait 30\nexpect sounds.ui-medal 1");
}

#[test]
fn the_last_medal_is_stored_at_once_and_announced_after_the_rivals_sheet() {
    let mut play = great_match();
    assert_eq!(medals(&play), json!([true, true, true]));
    play.script(&format!("{STAMPING}\ntap @continue\nwait 60\nexpect sounds.ui-medal 1"));
    play.script("wait 120\nexpect sounds.ui-medal 2").assert_says("Top of the Class");
}

#[test]
fn a_restart_asks_until_the_end_has_been_told() {
    for (steps, asks) in [(0, true), (1, true), (2, true), (3, true), (4, false)] {
        let told = [STAMPING, "tap @continue"].repeat(2)[..steps].join("\n");
        assert_eq!(great_match().script(&told).script("tap @restart").has_target("confirm"), asks, "{told}");
    }
    for (steps, asks) in [("wait 60", true), (STAMPING, false)] {
        let mut lone = hand_in("set letter=B", ENGLISH_B);
        assert_eq!(lone.script(steps).script("tap @restart").has_target("confirm"), asks, "{steps}");
    }
}

#[test]
fn a_decided_match_reaches_its_result_from_the_rules_alone() {
    let mut play = great_match();
    for sheets_left in [2, 1, 0] {
        let read_sheet = format!("{STAMPING}\ntap @continue\n");
        assert!(play.reopened().script(&read_sheet.repeat(sheets_left)).script("wait 60").says("You win!"));
        play.script(&read_sheet.repeat(sheets_left.min(1)));
    }
}

#[test]
fn each_round_begun_with_new_letter_has_its_own_line() {
    let mut play = hand_in("set letter=B", ["Brazil", "bear", "", "", "", ""]);
    play.script(STAMPING).script("tap @new-letter").script(&fill(ENGLISH_B));
    play.script("tap @new-letter\ntype b\ntap @new-letter").script(&fill(["Brazil", "", "", "", "", ""]));
    assert_eq!(top_ten(&play), json!([[110, false], [20, false], [10, false]]));
}

#[test]
fn a_word_vouched_for_once_is_starred_ever_after() {
    let answers = ["Brazil", "blorg", "Bob", "book", "baker", "banana"];
    let mut play = hand_in("set letter=B", answers);
    play.script(STAMPING).script("tap @vouch-animal\ntap @new-letter").script(&fill(answers));
    play.script(STAMPING).script("expect score 110\nexpect state.alphabet {}");
    assert_eq!(
        (medals(&play), top_ten(&play)),
        (json!([false, false, false]), json!([[110, true], [110, true]]))
    );
    assert!(play.says("★") && play.says("★ Your word: no medal."));
    play.script("tap @new-letter").script(&fill(ENGLISH_B));
    assert_eq!(medals(&play), json!([true, true, false]), "a sheet that does without it counts");
}

#[test]
fn a_word_that_the_lists_have_since_learnt_needs_no_star() {
    let profile =
        json!({"version": 1, "profile": {"words": [{"lang": "en", "category": "animal", "word": "bear"}]}});
    let mut play = GAME.play(&format!("set letter=B\nstored bac-profile {profile}"));
    assert_eq!(top_ten(play.script(&fill(ENGLISH_B))), json!([[110, false]]));
}
