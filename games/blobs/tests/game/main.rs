//! Blob Wars, from its rules to its frames.

mod arena;
mod clocks;
mod controls;
mod cover;
mod melee;
mod nodes;
mod play;
mod puzzles;
mod review;
mod rules;
mod saves;
mod search;
mod tips;
mod uai;

use isocade_blobs::rules::Board;
use isocade_blobs::{BlobWars, Puzzles};
use isocade_shell::testing::Play;
use serde_json::{Value, json};

isocade_shell::contract_tests!(BlobWars, [Puzzles], BlobWars);

/// Red converts six by cloning from c3 to d4, and blue lives on at h8.
const BIG_CATCH: &str = "7o/8/8/2ooo3/2o1o3/2x1o3/8/8 x 0 1";
/// Once red clones from b7 to a7, blue is walled in and red is not.
const BLUE_WILL_PASS: &str = "1xx4/xxx4/oxx4/xxx4/xxx4/7/7 x 0 1";
/// Red wipes blue out by cloning from a1 to b1.
const RED_WINS: &str = "6/6/6/6/6/x1o3 x 0 1";
/// A jump from a1 to c1 lets blue wipe red out.
const RED_LOSES: &str = "6/6/6/6/4o1/x5 x 0 1";

fn board(fen: &str) -> Board {
    fen.parse().unwrap()
}

/// The position after `moves` from the FEN `start`.
fn position(start: &str, moves: &[&str]) -> Value {
    json!({"match": {"version": 1, "start": start, "moves": moves}, "helped": false})
}

/// A play that starts at `fen`.
fn play_from(fen: &str, header: &str) -> Play {
    GAME.play_from(position(fen, &[]), header)
}
