//! Petit Bac: six words that start with one letter, against the clock.
//!
//! `controls` turns input into commands, `play` carries them out on the `rules`, and `show` answers with
//! sound, stamps and sparks. `view` paints the result where `stage` has placed it. [`lexicon`] holds the
//! words, and also serves `isocade words`.

mod bot;
mod controls;
mod game;
mod info;
mod keyboard;
pub mod lexicon;
mod my_words;
mod pen;
mod play;
mod report_card;
mod rules;
mod show;
mod stage;
mod text;
mod view;

pub use game::PetitBac;
