//! The page of the words that the player has vouched for.

use isocade_shell::testing::Play;
use serde_json::{Value, json};

use crate::{GAME, STAMPING, assert_tidy_after_each, click, fill, stamped, with_profile};

/// Oldest first.
const WORDS: [(&str, &str, &str); 8] = [
    ("en", "animal", "blorg"),
    ("en", "job", "bard of Bath"),
    ("fr", "country", "Bordurie"),
    ("fr", "name", "Bécassine"),
    ("en", "object", "Wwwwwwwwww Wwwwwwwwww Wwwwwwwwww Wwwwwwwwww Wwwwwwwwww"),
    ("fr", "produce", "bibace"),
    ("fr", "job", "bouilleur de cru"),
    ("fr", "animal", "marsupilami"),
];

/// A script that leads to a marked sheet, with the first `count` of [`WORDS`] in the list.
fn marking(header: &str, count: usize) -> String {
    let words = WORDS.map(|(lang, category, word)| json!({"lang": lang, "category": category, "word": word}));
    format!("{}\n{header}\ntap @submit\n{STAMPING}", with_profile(json!({"words": words[..count]})))
}

fn marked(header: &str, count: usize) -> Play {
    GAME.play(&marking(header, count))
}

fn stored_words(play: &Play) -> Vec<Value> {
    play.profile()["words"].as_array().unwrap().iter().map(|it| it["word"].clone()).collect()
}

#[test]
fn each_device_alone_removes_a_word_and_leaves() {
    let mut by_mouse = marked("", 1);
    ["my-words", "word-1", "back"].into_iter().for_each(|id| _ = click(&mut by_mouse, id).script("wait 29"));
    let others = [
        ("size 360x480", "tap @my-words\ntap @word-1\ntap @back"),
        ("size 640x360", "key M\nkey Down\nkey Enter\nkey Escape"),
        ("size 640x360", "key Left\nkey Left\nkey Enter\nkey Tab\nkey Enter\nkey Backspace"),
        ("size 480x360", "pad West\npad Down\npad South\npad East"),
        ("size 360x480", "pad Right\npad South\npad Down\npad South\npad Up\npad South"),
    ];
    let others = others.map(|(size, steps)| (GAME.play(&format!("{}\n{steps}", marking(size, 1))), steps));
    for (mut play, steps) in others.into_iter().chain([(by_mouse, "the mouse")]) {
        assert!(stored_words(&play).is_empty() && play.has_target("continue"), "{steps}");
        play.script("tap @new-letter").script(&fill(["", "blorg", "", "", "", ""]));
        play.script("expect state.verdicts.animal \"unknown\"");
    }
}

#[test]
fn a_removed_word_keeps_its_row_and_can_be_put_back() {
    let mut play = marked("", 2);
    assert!(play.script("tap @my-words\ntap @word-1").says("Removed") && play.says("bard of Bath"));
    assert_eq!(stored_words(&play), ["blorg"]);
    assert_eq!(stored_words(play.script("tap @word-1")), ["blorg", "bard of Bath"]);
}

#[test]
fn pages_turn_both_ways_and_wrap() {
    let mut play = marked("", 8);
    play.script("tap @my-words");
    for (steps, page) in [("tap @page-next", "2/2"), ("pad R", "1/2"), ("pad L", "2/2")] {
        assert!(play.script(steps).says(page), "{steps}");
    }
    assert!(!play.has_target("word-3") && stored_words(play.script("tap @word-2"))[0] == "bard of Bath");
}

#[test]
fn removing_a_word_changes_no_marks_even_when_another_is_vouched_for() {
    let mut play = stamped("set letter=B", ["", "blorg", "", "bzzt", "", ""]);
    play.script("tap @vouch-animal\ntap @my-words\ntap @word-1\ntap @back\ntap @vouch-object");
    assert_eq!(stored_words(play.script("expect score 20\nexpect state.vouched true")), ["bzzt"]);
}

#[test]
fn a_kiosk_never_shows_it() {
    assert!(!marked("kiosk on", 8).has_target("my-words"));
    let save = marked("", 8).script("tap @my-words").save();
    assert!(!GAME.play(&format!("kiosk on\nstate {save}\nwait 30")).says("marsupilami"));
}

#[test]
fn it_is_tidy_in_every_size_whether_empty_or_full() {
    for long in (480..=800).step_by(40) {
        for size in [format!("{long}x360"), format!("360x{long}")] {
            for (lang, count) in [("en", 0), ("fr", 0), ("en", 8), ("fr", 8)] {
                let start = marking(&format!("size {size}\nlang {lang}"), count);
                assert_tidy_after_each(&start, &["", "pad West\nwait 30", "pad Down\npad South"]);
            }
        }
    }
}

#[test]
fn the_clock_marks_with_the_list_as_it_stands_even_after_a_load() {
    for (removal, score) in [("", 10), ("tap @word-1", 0)] {
        let mut play = marked("set rounds=5\nset seconds=2", 1);
        play.script(&format!("tap @my-words\n{removal}\ntap @back\ntap @continue\nkey Enter\ntype blorg"));
        let mut loaded =
            GAME.play(&format!("stored bac-profile {}\nstate {}", play.stored("bac-profile"), play.save()));
        assert_eq!([&mut play, &mut loaded].map(|play| play.script("wait 120").score()), [score; 2]);
    }
}
