//! Petit Bac, played through the shell as a person would play it.

mod buzzer;
mod controls;
mod deck;
mod double_taps;
mod earnings;
mod looks;
mod matches;
mod my_words;
mod rules;
mod saves;
mod take_back;
mod words;

use isocade_bac::{Buzzer, Deck, PetitBac};
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::{Value, json};

const ENGLISH_B: [&str; 6] = ["Brazil", "bear", "Bob", "book", "baker", "banana"];
/// One of each kind of refusal, in French.
const FAULTY_B: [&str; 6] = ["Belgique", "blorg", "Paul", "", "banane", "brocolis"];
/// Full, once its animal is vouched for.
const UNLISTED_B: [&str; 6] = ["Brazil", "blorg", "Bob", "book", "baker", "banana"];
/// Long enough for every stamp to land.
const STAMPING: &str = "wait 170";
const READ_SHEET: &str = "wait 170\ntap @continue\n";

isocade_shell::contract_tests!(PetitBac, [Deck, Buzzer], PetitBac);

/// Types each answer and presses Enter, which on the last submits.
fn fill(answers: [&str; 6]) -> String {
    let steps = |answer: &str| match answer {
        "" => "key Enter\n".to_owned(),
        _ => format!("type {answer}\nkey Enter\n"),
    };
    answers.map(steps).concat()
}

fn hand_in(header: &str, answers: [&str; 6]) -> Play {
    GAME.play(&format!("{header}\n{}", fill(answers)))
}

fn stamped(header: &str, answers: [&str; 6]) -> Play {
    GAME.play(&format!("{header}\n{}{STAMPING}", fill(answers)))
}

/// A header for a round in B, played by someone with this profile.
fn with_profile(profile: Value) -> String {
    format!("set letter=B\nstored bac-profile {}", json!({"version": 1, "profile": profile}))
}

fn assert_tidy_after_each(header: &str, steps: &[&str]) {
    let mut play = GAME.play(header);
    steps.iter().for_each(|it| assert_tidy(&mut play.script(it).runner.app, &format!("{header}, {it:?}")));
}

fn click<'a>(play: &'a mut Play, id: &str) -> &'a mut Play {
    let at = play.middle_of(id);
    play.script(&format!("mouse move {} {}\nmouse left down\nwait 1\nmouse left up\nwait 1", at.x, at.y))
}
