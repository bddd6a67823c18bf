//! Medals, scores and gold letters: when they are earned, what earns none, and that leaving loses none.

use isocade_shell::testing::Play;
use serde_json::{Value, json};

use crate::{ENGLISH_B, READ_SHEET, STAMPING, UNLISTED_B, fill, hand_in, stamped, with_profile};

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
        play.script(&READ_SHEET.repeat(2)).script(&fill(ENGLISH_B));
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
fn the_last_medal_is_stored_at_once_and_announced_after_the_rivals_sheet() {
    let mut play = great_match();
    assert_eq!(medals(&play), json!([true, true, true]));
    play.script(READ_SHEET).script("wait 60\nexpect sounds.ui-medal 1");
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
        assert!(play.reopened().script(&READ_SHEET.repeat(sheets_left)).script("wait 60").says("You win!"));
        play.script(&READ_SHEET.repeat(sheets_left.min(1)));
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
    let mut play = stamped("set letter=B", UNLISTED_B);
    play.script("tap @vouch-animal\nexpect score 110\nexpect state.alphabet {}\ntap @new-letter");
    play.script(&fill(UNLISTED_B)).script(STAMPING).script("expect score 110\nexpect state.alphabet {}");
    assert_eq!(medals(&play), json!([false, false, false]));
    assert_eq!(top_ten(&play), json!([[110, true], [110, true]]));
    assert!(play.says("★") && play.says("★ Your word: no medal."));
    play.script("tap @new-letter").script(&fill(ENGLISH_B));
    assert_eq!(medals(&play), json!([true, true, false]), "a sheet that does without it counts");
}

#[test]
fn a_profile_from_before_the_alphabet_keeps_its_words_and_one_now_listed_needs_no_star() {
    for (word, is_starred) in [("blorg", true), ("bear", false)] {
        let header = with_profile(json!({"words": [{"lang": "en", "category": "animal", "word": word}]}));
        let play = hand_in(&header, ["Brazil", word, "Bob", "book", "baker", "banana"]);
        assert_eq!(top_ten(&play), json!([[110, is_starred]]));
    }
}

#[test]
fn a_faultless_sheet_shows_its_medal_and_gold_letter_after_the_stamps_and_keeps_them() {
    let mut play = hand_in("set letter=B\nwait 600", ENGLISH_B);
    assert!(!play.says("Best 0:10"), "it must wait for the stamps");
    play.script("wait 140\nexpect sounds.ui-medal 0\nwait 30\nexpect sounds.ui-medal 1");
    play.assert_says("A gold B for your ruler!");
    play.script("tap @continue\nwait 120").assert_says("1/26");
    play.script("tap @restart\nexpect state.alphabet.B 10").assert_says("Best 0:10");
}

#[test]
fn only_a_quicker_sheet_replaces_a_time() {
    for (seconds, comment, kept) in [
        (5, "Your best time yet: 0:05", 5),
        (15, "Best for this letter: 0:15", 15),
        (25, "Handed in after 0:25.", 20),
    ] {
        let header = with_profile(json!({"words": [], "alphabet": {"A": 10, "B": 20}}));
        let mut play = stamped(&format!("{header}\nwait {}", seconds * 60), ENGLISH_B);
        assert_eq!(play.assert_says(comment).state()["alphabet"], json!({"A": 10, "B": kept}));
    }
}

#[test]
fn a_shared_notebook_earns_no_letter() {
    let mut shared = hand_in("set letter=B\nset players=2\ntap @ready", ENGLISH_B);
    shared.script("tap @ready").script(&fill(ENGLISH_B)).script("expect score 110\nexpect state.alphabet {}");
}
