//! The screens that the contract tests do not reach.

use crate::{GAME, STAMPING, assert_tidy_after_each, fill};

#[test]
fn a_crowded_table_with_long_answers_is_tidy() {
    let long = "Wwwwwwwwww ".repeat(6);
    let answers = fill([&long, "wolf", "wolf", "watermelon", "x", "wagon"]);
    let others = "tap @ready\ntap @submit\n".repeat(3);
    let steps = ["", "tap @ready", &answers, &others, STAMPING, "tap @continue\nwait 170"];
    for size in ["480x360", "360x480", "360x780"] {
        for lang in ["en", "fr"] {
            let options = "set letter=W\nset players=4\nset rounds=5\nset seconds=999";
            assert_tidy_after_each(&format!("size {size}\nlang {lang}\n{options}"), &steps);
        }
    }
}

#[test]
fn a_rainbow_drawn_band_by_band_matches_one_drawn_at_once() {
    for size in ["640x360", "360x780"] {
        let [mut watched, mut unwatched] = [(); 2].map(|()| GAME.play(&format!("size {size}\nkey Home")));
        for _ in 0..5 {
            unwatched.script("type abc\nkey Enter");
            watched.script("type abc\nkey Enter").report();
        }
        assert_eq!(watched.report().frame_hash, unwatched.report().frame_hash, "{size}");
    }
}

#[test]
fn the_take_back_a_correction_and_a_record_are_tidy() {
    let misspelt = fill(["Belgqiue", "balaine", "", "", "bibliotécaire", "brocollis"]);
    let faultless = fill(["Belgique", "baleine", "Bob", "bol", "berger", "banane"]);
    let wipe = "type b\ntap @new-letter\nwait 60";
    let steps = [wipe, "pad Up", &misspelt, STAMPING, "tap @new-letter", &faultless, STAMPING];
    for size in ["480x360", "640x360", "360x480", "360x780"] {
        assert_tidy_after_each(&format!("size {size}\nlang fr\nset letter=B"), &steps);
    }
}
