//! The mode `deck`.

mod controls;
mod pad;
mod player;
mod routines;
mod rules;
mod saves;
mod words;

use isocade_bac::deck::rules::{Position, Profile};
use isocade_bac::{Buzzer, Deck, PetitBac};
use isocade_engine::Options;
use isocade_engine::prelude::*;
use isocade_shell::testing::Play;
use serde_json::json;

isocade_shell::contract_tests!(PetitBac, [Deck, Buzzer], Deck);

const COMMON: [&str; 6] = ["Brazil", "blackbird", "beer", "banjo", "boot", "birch"];
const RARE: [&str; 6] = ["Bhutan", "bittern", "Beaujolais", "bouzouki", "bolero", "banyan"];
/// Long enough for every stamp to land.
const STAMPING: &str = "wait 175";

fn new_position(seed: u32, players: &str, profile: &Profile) -> Position {
    let mut options = Options::new(Deck::INFO.options);
    options.set("mode", "deck").and_then(|()| options.set("players", players)).unwrap();
    Position::new(&Setup { seed: seed.into(), options }, profile)
}

/// A game whose first deal is in B, with the cards of [`COMMON`] and then `myth`.
fn dealt(players: &str, header: &str) -> Play {
    let mut position = json!(new_position(0, players, &Profile::default()));
    position["round"]["letter"] = json!("B");
    position["round"]["cards"] =
        json!(["country", "bird", "drink", "instrument", "clothing", "tree", "myth"]);
    GAME.play_from(position, &format!("set players={players}\n{header}"))
}

fn begun(players: &str, header: &str) -> Play {
    let mut play = dealt(players, header);
    play.script("tap @card-7\ntap @begin\nwait 30");
    play
}

fn handed_in(header: &str, answers: [&str; 6]) -> Play {
    let mut play = begun("1", header);
    play.script(&crate::fill(answers));
    play
}
