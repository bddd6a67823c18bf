//! Petit Bac, played through the shell as a person would play it.

mod alphabet;
mod controls;
mod double_taps;
mod earnings;
mod looks;
mod matches;
mod my_words;
mod rules;
mod saves;
mod take_back;
mod words;

use isocade_shell::testing::Play;

const ENGLISH_B: [&str; 6] = ["Brazil", "bear", "Bob", "book", "baker", "banana"];
/// One of each kind of refusal, in French.
const FAULTY_B: [&str; 6] = ["Belgique", "blorg", "Paul", "", "banane", "brocolis"];
/// Long enough for every stamp to land.
const STAMPING: &str = "wait 170";

isocade_shell::contract_tests!(isocade_bac::PetitBac);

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

fn click<'a>(play: &'a mut Play, id: &str) -> &'a mut Play {
    let at = play.middle_of(id);
    play.script(&format!("mouse move {} {}\nmouse left down\nwait 1\nmouse left up\nwait 1", at.x, at.y))
}
