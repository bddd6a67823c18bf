//! Blob Wars, from its rules to its frames.

mod arena;
mod controls;
mod goldens;
mod perft;
mod play;
mod rules;
mod saves;
mod search;
mod teaching;
mod uai;

use isocade_shell::testing::{Harness, Play};
use serde_json::{Value, json};

const GAME: Harness = isocade_shell::harness!(isocade_blobs::BlobWars);
isocade_shell::contract_tests!(GAME);

/// Red converts six by cloning from c3 to d4, and blue lives on at h8.
const BIG_CATCH: &str = "7o/8/8/2ooo3/2o1o3/2x1o3/8/8 x 0 1";
/// Once red clones from b7 to a7, blue is walled in and red is not.
const BLUE_WILL_PASS: &str = "1xx4/xxx4/oxx4/xxx4/xxx4/7/7 x 0 1";
/// Red wipes blue out by cloning from a1 to b1.
const RED_WINS: &str = "6/6/6/6/6/x1o3 x 0 1";
/// A jump from a1 to c1 lets blue wipe red out.
const RED_LOSES: &str = "6/6/6/6/4o1/x5 x 0 1";

/// A new game's save, made with the options in `header`, with its lasting part replaced.
fn save_with(header: &str, rules: Value) -> Value {
    let mut save: Value = serde_json::from_str(&GAME.play(header).save()).unwrap();
    save["rules"] = rules;
    save
}

/// A play that starts at `fen`.
fn play_from(fen: &str, header: &str) -> Play {
    let rules = json!({"match": {"version": 1, "start": fen, "moves": []}, "helped": false});
    GAME.play(&format!("state {}\n{header}", save_with(header, rules)))
}

fn shows(play: &mut Play, words: &str) -> bool {
    play.report().text.iter().any(|text| text == words)
}
