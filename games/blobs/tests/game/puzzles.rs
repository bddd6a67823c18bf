//! The mode `puzzles`.

mod play;
mod proofs;
mod routines;

use isocade_blobs::{BlobWars, Puzzles};

isocade_shell::contract_tests!(BlobWars, [Puzzles], Puzzles);
