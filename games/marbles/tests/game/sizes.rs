//! How much is stored, and how often.

use isocade_marbles::rules::{Heading, Piece, Track};
use isocade_shell::testing::Disk;
use serde_json::Value;

use crate::{GAME, crowd, paste, track_of};

/// A different track of 2,000 pieces for each `number`.
fn largest(number: usize) -> Track {
    let turned =
        |(index, piece): (usize, Piece)| Piece { heading: Heading::new((index == number).into()), ..piece };
    Track::new(crowd(2000).enumerate().map(turned)).unwrap()
}

fn values_in(json: &Value) -> usize {
    1 + match json {
        Value::Array(items) => items.iter().map(values_in).sum(),
        Value::Object(fields) => fields.values().map(values_in).sum(),
        _ => 0,
    }
}

fn bytes_written(script: &str) -> usize {
    let (launch, script) = GAME.launch(script);
    Disk::default().run(launch, script).observer.bytes_written
}

#[test]
fn the_fullest_library_makes_a_small_save_that_opens() {
    let mut play = GAME.play("");
    (0..100).for_each(|number| _ = play.script(&paste(&largest(number))));
    let save = play.script("tap @close").save();
    for json in [serde_json::from_str(&save).unwrap(), play.profile()] {
        let (bytes, values) = (json.to_string().len(), values_in(&json));
        assert!(bytes < 1_000_000 && values < 5_000, "{bytes} bytes, {values} values");
    }
    let mut loaded = GAME.play(&format!("state {save}"));
    assert_eq!(track_of(loaded.script("tap @undo\ntap @close\ntap @undo\ntap @undo")), largest(97));
}

#[test]
fn pasting_one_large_track_again_and_again_writes_it_once() {
    let bytes = bytes_written(&format!("{}\nwait 47\n", paste(&largest(0))).repeat(75));
    assert!((8_000..60_000).contains(&bytes), "{bytes}");
}

#[test]
fn a_minute_of_building_writes_under_100_kb() {
    let bytes = bytes_written(&format!("tap 320 200\n{}", "wait 178\ntap @next\n".repeat(19)));
    assert!((1_000..100_000).contains(&bytes), "{bytes}");
}
