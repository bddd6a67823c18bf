//! The gold letters and the best times.

use isocade_shell::testing::Play;
use serde_json::json;

use crate::{ENGLISH_B, STAMPING, fill, hand_in};

fn faultless_after(seconds: u32, alphabet: &str) -> Play {
    let stored =
        format!("stored bac-profile {{\"version\":1,\"profile\":{{\"words\":[],\"alphabet\":{alphabet}}}}}");
    let mut play = hand_in(&format!("set letter=B\n{stored}\nwait {}", seconds * 60), ENGLISH_B);
    play.script(STAMPING);
    play
}

#[test]
fn a_faultless_sheet_turns_its_letter_gold_for_later_plays() {
    let mut play = hand_in("set letter=B\nwait 600", ENGLISH_B);
    assert!(!play.says("Best 0:10"), "it must wait for the stamps");
    play.script(STAMPING).assert_says("A gold B for your ruler!");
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
        let mut play = faultless_after(seconds, r#"{"A":10,"B":20}"#);
        play.assert_says(comment);
        assert_eq!(play.state()["alphabet"], json!({"A": 10, "B": kept}));
    }
}

#[test]
fn vouching_and_shared_notebooks_earn_no_letter() {
    let mut vouched = hand_in("set letter=B", ["Brazil", "blorg", "Bob", "book", "baker", "banana"]);
    vouched.script(STAMPING).script("tap @vouch-animal\nexpect score 110\nexpect state.alphabet {}");
    let mut shared = hand_in("set letter=B\nset players=2\ntap @ready", ENGLISH_B);
    shared.script("tap @ready").script(&fill(ENGLISH_B)).script("expect score 110\nexpect state.alphabet {}");
}

#[test]
fn a_profile_from_before_the_alphabet_keeps_its_words() {
    let words = r#"[{"lang":"en","category":"animal","word":"blorg"}]"#;
    let header =
        format!("set letter=B\nstored bac-profile {{\"version\":1,\"profile\":{{\"words\":{words}}}}}");
    assert_eq!(hand_in(&header, ["", "blorg", "", "", "", ""]).score(), 10);
}
