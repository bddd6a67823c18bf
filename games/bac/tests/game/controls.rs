//! Each device alone, and text that is hard to swallow.

use isocade_bac::lexicon::{Category, LONGEST_ANSWER};
use isocade_engine::ui::Kind;
use isocade_shell::testing::Play;

use crate::{ENGLISH_B, GAME, STAMPING, click};

fn country(play: &Play) -> String {
    play.state()["answers"]["country"].as_str().unwrap().to_owned()
}

/// The keys to press for [`ENGLISH_B`].
fn keys() -> impl Iterator<Item = String> {
    let word_keys =
        |word: &str| word.to_lowercase().chars().map(String::from).chain(["next".into()]).collect::<Vec<_>>();
    ENGLISH_B.into_iter().flat_map(word_keys).map(|key| format!("key-{key}"))
}

#[test]
fn touch_alone() {
    for size in ["360x780", "480x360"] {
        let mut play =
            GAME.play(&format!("size {size}\nset letter=B\ntap @field-country\ntap @key-q\ntap @key-erase"));
        keys().for_each(|key| _ = play.script(&format!("tap @{key}")));
        assert!(play.script(&format!("expect score 110\n{STAMPING}\ntap @continue")).has_target("quit"));
    }
}

#[test]
fn mouse_alone() {
    let mut play = GAME.play("set letter=B\nmouse move 1 1\nwait 1");
    for id in keys().chain(["continue".into()]) {
        click(play.script(if id == "continue" { STAMPING } else { "" }), &id);
    }
    assert!(play.score() == 110 && play.has_target("quit"));
}

#[test]
fn pad_alone_wraps_returns_to_the_letter_and_erases() {
    const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl<", "zxcvbnm >"];
    let place = |letter| (0..).zip(ROWS).find_map(|(row, keys)| Some((keys.find(letter)?, row))).unwrap();
    let mut play = GAME.play("set letter=B\ndevice pad\npad South\npad West\npad East\npad East");
    for word in ENGLISH_B {
        let mut from: (usize, usize) = place('b');
        for to in word.to_lowercase().chars().map(place) {
            // Only ever down, and right along the top row, so that both ways wrap.
            let moves = [("Down", (3 - from.1) % 3), ("Right", (10 + to.0 - from.0) % 10), ("Down", to.1)];
            play.script(&moves.map(|(way, count)| format!("pad {way}\n").repeat(count)).concat());
            play.script("pad South");
            from = to;
        }
        play.script("pad R");
    }
    play.script("expect state.field \"country\"\npad L\nexpect state.field \"produce\"");
    play.script("pad North\nexpect score 110");
    assert!(play.script(STAMPING).script("pad South").has_target("quit"));
    // A held erase button repeats.
    assert_eq!(country(&GAME.play("type abcdef\npad Up\npad East down\nwait 60")), "");
}

#[test]
fn keys_alone_reach_every_field_and_both_buttons() {
    let mut play = GAME.play("type a");
    for category in Category::ALL {
        play.script(&format!("expect state.field \"{}\"\nkey Tab", category.id()));
    }
    assert_eq!(country(play.script("key Tab\nkey Enter")), "");
    play.script("key Shift down\nkey Tab\nkey Tab\nkey Shift up\nkey Enter\nexpect status \"won\"");
    assert!(play.script(STAMPING).script("key Enter").has_target("quit"));
}

#[test]
fn the_caret_moves_and_edits() {
    let mut play =
        GAME.play("type résl\nkey Left\ntype i\nkey Home\ntype Bx\nkey Backspace\nkey End\ntype s");
    assert_eq!(country(play.script("key Left\nkey Delete")), "Brésil");
    play.script("tap 108 115\nexpect state.caret 0");
}

#[test]
fn odd_text_is_tidied_and_stays_text() {
    let cases = [
        ("Bre\u{301}sil", "Brésil"),
        ("  Côte \u{a0} d’Ivoire", "Côte d’Ivoire"),
        ("Chad 🇹🇩🙂\u{200d}\u{202e}", "Chad "),
        ("\u{301}{}%s<b>\\n", "{}%s<b>\\n"),
    ];
    for (text, kept) in cases {
        let mut play = GAME.play(&format!("paste {}", serde_json::json!(text)));
        assert_eq!(country(play.script("wait 1")), kept);
        play.assert_says(kept);
    }
    assert_eq!(country(&GAME.play("type Bre\u{301}sil🙂")), "Brésil");
    assert_eq!(country(&GAME.play(&format!("type {}", "w".repeat(500)))).len(), LONGEST_ANSWER);
}

#[test]
fn typing_is_never_a_shortcut_even_after_time_runs_out() {
    let mut play =
        GAME.play("set seconds=1\nkey R\nkey P\nkey Space\nkey W\nexpect state.answers.country \"rp w\"");
    play.script(&"key R\nkey Space\nkey Enter\nwait 20\n".repeat(20));
    play.script("expect state.phase \"marked\"\nwait 60\nkey R\nexpect status \"playing\"");
}

#[test]
fn our_keyboard_follows_the_language_and_covers_no_field() {
    let frames =
        ["480x360", "480x360\ninsets 0 24 0 24", "640x360", "360x480", "360x600", "360x640", "360x800"];
    for frame in frames {
        for (lang, first) in [("en", "key-q"), ("fr", "key-a")] {
            let play = GAME.play(&format!("lang {lang}\nsize {frame}\nwait 1\ntap @field-produce"));
            let targets = play.runner.app.targets();
            let keys: Vec<_> = targets.iter().filter(|target| target.kind == Kind::Key).collect();
            let fields: Vec<_> = targets.iter().filter(|target| target.id.starts_with("field-")).collect();
            assert!(&*keys[0].id == first && fields.len() == Category::COUNT);
            for field in fields {
                assert!(field.rect.h >= 44 && keys.iter().all(|it| !it.rect.overlaps(field.rect)), "{frame}");
            }
        }
    }
}
