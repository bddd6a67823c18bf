//! The commands that touch, mouse, keys and pad give.

use isocade_engine::prelude::*;
use isocade_engine::ui::Id;

use super::pen::{Edit, Step, Stop};
use crate::layout::keyboard::{self, Cap};
use crate::layout::widgets::{field_id, vouch_id};
use crate::layout::{Page, Places};
use crate::rules::lexicon::{Category, LONGEST_ANSWER};
use crate::rules::{Move, Position};

/// What the player asks for.
pub enum Command {
    /// A move that needs nothing more of the controls.
    Make(Move),
    Edit(Edit),
    /// A tap on a field, this far across the frame.
    Point(Category, i32),
    Step(Step),
    /// To the next field; from the last, it submits.
    Enter,
    /// A new letter once the sheet is marked, which is another play.
    StartAgain,
    /// Brings down the remaining stamps at once.
    Hurry,
    /// A button of the player's words.
    Browse(Id),
}

/// This tick's commands, in order.
pub fn read(position: &Position, stop: Option<Stop>, can_hurry: bool, tick: &Tick) -> Vec<Command> {
    let mut commands = Vec::new();
    if position.is_writing() {
        from_keys(position, stop, tick.input, &mut commands);
    }
    commands.extend(tick.input.activations().filter_map(|chosen| from_widget(position, chosen.id, tick)));
    let is_tapped = tick.input.gestures().iter().any(|gesture| matches!(gesture, Gesture::Tap(_)));
    let is_urged = is_tapped || tick.input.pressed(Key::Enter) || tick.input.pressed(PadButton::South);
    if commands.is_empty() && is_urged && can_hurry {
        commands.push(Command::Hurry);
    }
    commands
}

fn from_keys(position: &Position, stop: Option<Stop>, input: &Input, commands: &mut Vec<Command>) {
    const EDITS: [(Key, Edit); 6] = [
        (Key::Backspace, Edit::Backspace),
        (Key::Delete, Edit::Delete),
        (Key::Left, Edit::Left),
        (Key::Right, Edit::Right),
        (Key::Home, Edit::Home),
        (Key::End, Edit::End),
    ];
    let pasted = input.pasted().and_then(|text| text.trim_start().lines().next()).unwrap_or_default();
    // Twice the length, since each letter may come with its accent apart.
    let characters = input.typed().chars().chain(pasted.chars()).take(2 * LONGEST_ANSWER);
    commands.extend(characters.map(|character| Command::Edit(Edit::Type(character))));
    commands
        .extend(EDITS.into_iter().filter(|&(key, _)| input.repeated(key)).map(|(_, it)| Command::Edit(it)));
    let enter = match stop {
        None => Command::Enter,
        Some(Stop::Submit) => Command::Make(Move::Submit),
        Some(Stop::NewLetter) => Command::Make(Move::ChangeLetter),
    };
    let regrets = position.letter_set_aside().is_some() && position.sheet().is_blank();
    let moves = [
        (regrets && input.typed().is_empty() && input.pressed(Key::Backspace), Command::Make(Move::TakeBack)),
        (input.repeated(Key::Tab), Command::Step(Step::Tab { is_backward: input.held(Key::Shift) })),
        (input.repeated(Key::Up) || input.pressed(PadButton::L), Command::Step(Step::Previous)),
        (input.repeated(Key::Down), Command::Step(Step::Next)),
        (input.pressed(Key::Enter), enter),
    ];
    commands.extend(moves.into_iter().filter_map(|(is_asked, command)| is_asked.then_some(command)));
}

fn from_widget(position: &Position, id: Id, tick: &Tick) -> Option<Command> {
    let category_of = |name: fn(Category) -> Id| Category::ALL.into_iter().find(|&it| name(it) == id);
    if let Some(category) = category_of(field_id) {
        let tap = tick.input.gestures().iter().find_map(|gesture| match gesture {
            Gesture::Release(contact) => Some(contact.position.x as i32),
            _ => None,
        });
        return Some(Command::Point(category, tap.unwrap_or(tick.screen.bounds.w)));
    }
    let area = Places::new(tick.screen, Page::AboveKeys).keys;
    let mut keys = keyboard::keys(area, position.word_lang(tick.screen.lang));
    match (&*id, keys.find(|key| Id::new(key.cap) == id).map(|key| key.cap)) {
        (_, Some(Cap::Types(character))) => Some(Command::Edit(Edit::Type(character))),
        (_, Some(Cap::Erase)) => Some(Command::Edit(Edit::Backspace)),
        // The shoulder buttons browse the fields, and never submit.
        (_, Some(Cap::Next)) if tick.input.pressed(PadButton::R) => Some(Command::Step(Step::Next)),
        (_, Some(Cap::Next)) => Some(Command::Enter),
        ("submit", _) => Some(Command::Make(Move::Submit)),
        ("new-letter", _) if position.is_decided() => Some(Command::StartAgain),
        ("new-letter", _) => Some(Command::Make(Move::ChangeLetter)),
        ("take-back", _) => Some(Command::Make(Move::TakeBack)),
        ("ready" | "continue", _) => Some(Command::Make(Move::Continue)),
        ("my-words" | "back" | "page-previous" | "page-next", _) => Some(Command::Browse(id)),
        _ if id.starts_with("word-") => Some(Command::Browse(id)),
        _ => category_of(vouch_id).map(|it| Command::Make(Move::Vouch(it))),
    }
}
