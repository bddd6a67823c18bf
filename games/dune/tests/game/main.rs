//! Sands of Arrakis, played through the shell as a person would play it.

mod endings;
mod pages;
mod play;
mod rules;
mod saves;
mod story;
mod terminal;

use isocade_dune::rules::story::{STORY, StoryScene};
use isocade_engine::Lang;

isocade_shell::contract_tests!(isocade_dune::SandsOfArrakis);

/// Each scene in each language.
fn every_version() -> impl Iterator<Item = (&'static StoryScene, Lang)> {
    STORY.scenes.iter().flat_map(|scene| Lang::ALL.map(|lang| (scene, lang)))
}
