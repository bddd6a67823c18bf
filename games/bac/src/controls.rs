//! The targets on screen, and the commands that touch, mouse, keys and pad give.

use isocade_engine::palette::{BLUE, GREEN, ORANGE, PURPLE};
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;

use crate::keyboard::{self, Cap};
use crate::lexicon::{Category, LONGEST_ANSWER};
use crate::my_words::{self, Request};
use crate::pen::{Edit, Stop};
use crate::rules::Phase;
use crate::{PetitBac, text};

/// What the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Edit(Edit),
    /// A tap on a field, this far across the frame.
    Point(Category, i32),
    Tab {
        is_backward: bool,
    },
    /// To the next field or the previous one, wrapping round.
    Cycle {
        is_backward: bool,
    },
    /// To the next field; from the last, it submits.
    Enter,
    Submit,
    NewLetter,
    /// Returns to the sheet that a new letter wiped.
    TakeBack,
    /// Brings down the remaining stamps at once.
    Hurry,
    Vouch(Category),
    MoveOn,
    OpenMyWords,
    MyWords(Request),
}

pub fn field_id(category: Category) -> Id {
    Id::new(format_args!("field-{}", category.id()))
}

pub fn vouch_id(category: Category) -> Id {
    Id::new(format_args!("vouch-{}", category.id()))
}

pub fn lay_out(game: &PetitBac, screen: &Screen, layout: &mut Layout) {
    let (contest, stage, lang) = (&game.contest, game.stage(screen), screen.lang);
    // On the last field, the keyboard's Next hands in the sheet.
    layout.about((contest.phase, contest.round_number(), game.pen.field.next().is_none()));
    if let Some(page) = game.my_words(screen) {
        layout.about("my words");
        return page.lay_out(&game.profile.words, &stage, lang, layout);
    }
    let new_letter =
        Widget::button("new-letter", stage.new_letter).label(text::NEW_LETTER.get(lang)).color(&BLUE);
    let new_letter = contest.can_change_letter().then_some(new_letter.silent());
    let takes_focus = !game.is_typing();
    if !takes_focus {
        layout.start_typing();
    }
    let mut add = |widget| layout.add(widget);
    match contest.phase {
        Phase::Writing(_) => {
            Category::ALL
                .into_iter()
                .for_each(|it| add(Widget::world(field_id(it), stage.field(it)).tappable()));
            let submit = Widget::button("submit", stage.submit).label(text::SUBMIT.get(lang)).color(&GREEN);
            add(submit.focusable(false).pad(PadButton::North).silent());
            // Select changes the letter, or takes back the change.
            let on_select = |button: Widget| button.focusable(false).pad(PadButton::Select);
            if contest.letter_set_aside().is_some() {
                let take_back = Widget::button("take-back", screen.corner(Corner::TopLeft, 0));
                add(on_select(take_back.icon(Icon::Undo).color(&ORANGE).silent()));
                new_letter.into_iter().for_each(|button| add(button.focusable(false)));
            } else {
                new_letter.into_iter().for_each(|button| add(on_select(button)));
            }
            if game.shows_keys(screen) {
                let first = Cap::of(contest.round.letter);
                for key in keyboard::keys(stage.keys, game.word_lang(screen)) {
                    add(if key.cap == first { key.widget().first_choice() } else { key.widget() });
                }
            }
        }
        // The button lies where the last player's fingers are still typing.
        Phase::Handover(_) if game.show.has_just_been_cut_short() => {}
        Phase::Handover(_) => {
            let ready = Widget::button("ready", stage.ready()).label(text::READY.get(lang)).color(&GREEN);
            add(ready.focusable(takes_focus).silent());
        }
        Phase::Marked(_) => {
            if game.show.is_stamped(contest) {
                let [go_on, book] = stage.marked_buttons(screen);
                let go_on = Widget::button("continue", go_on).label(text::CONTINUE.get(lang));
                add(go_on.color(&GREEN).focusable(takes_focus).first_choice().silent());
                if !screen.kiosk {
                    let book = Widget::button("my-words", book).icon(Icon::Book).color(&PURPLE);
                    add(book.focusable(takes_focus).letter('m').pad(PadButton::West).silent());
                }
                for category in Category::ALL.into_iter().filter(|&it| game.offers_vouching(it, screen)) {
                    let vouch = Widget::button(vouch_id(category), stage.vouch(category));
                    add(vouch.label(text::VOUCH.get(lang)).color(&ORANGE).focusable(takes_focus).silent());
                }
            }
            new_letter.into_iter().for_each(|button| add(button.focusable(takes_focus)));
        }
        Phase::Closed => {}
    }
}

/// This tick's commands, in order.
pub fn commands(game: &PetitBac, tick: &Tick) -> Vec<Command> {
    let mut commands = Vec::new();
    if game.contest.is_writing() {
        from_keys(game, tick.input, &mut commands);
    }
    commands.extend(tick.input.activations().filter_map(|chosen| from_widget(game, chosen.id, tick)));
    let is_tapped = tick.input.gestures().iter().any(|gesture| matches!(gesture, Gesture::Tap(_)));
    let is_urged = is_tapped || tick.input.pressed(Key::Enter) || tick.input.pressed(PadButton::South);
    if commands.is_empty() && is_urged && game.show.can_hurry(&game.contest) {
        commands.push(Command::Hurry);
    }
    commands
}

fn from_keys(game: &PetitBac, input: &Input, commands: &mut Vec<Command>) {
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
    let enter = match game.pen.stop {
        None => Command::Enter,
        Some(Stop::Submit) => Command::Submit,
        Some(Stop::NewLetter) => Command::NewLetter,
    };
    let regrets = game.contest.letter_set_aside().is_some() && game.contest.sheet().is_blank();
    let moves = [
        (regrets && input.typed().is_empty() && input.pressed(Key::Backspace), Command::TakeBack),
        (input.repeated(Key::Tab), Command::Tab { is_backward: input.held(Key::Shift) }),
        (input.repeated(Key::Up) || input.pressed(PadButton::L), Command::Cycle { is_backward: true }),
        (input.repeated(Key::Down), Command::Cycle { is_backward: false }),
        (input.pressed(Key::Enter), enter),
    ];
    commands.extend(moves.into_iter().filter_map(|(is_asked, command)| is_asked.then_some(command)));
}

fn from_widget(game: &PetitBac, id: Id, tick: &Tick) -> Option<Command> {
    let category_of = |name: fn(Category) -> Id| Category::ALL.into_iter().find(|&it| name(it) == id);
    if let Some(category) = category_of(field_id) {
        let tap = tick.input.gestures().iter().find_map(|gesture| match gesture {
            Gesture::Release(contact) => Some(contact.position.x as i32),
            _ => None,
        });
        return Some(Command::Point(category, tap.unwrap_or(tick.screen.bounds.w)));
    }
    let mut keys = keyboard::keys(game.stage(tick.screen).keys, game.word_lang(tick.screen));
    match (&*id, keys.find(|key| Id::new(key.cap) == id).map(|key| key.cap)) {
        (_, Some(Cap::Types(character))) => Some(Command::Edit(Edit::Type(character))),
        (_, Some(Cap::Erase)) => Some(Command::Edit(Edit::Backspace)),
        // The shoulder buttons browse the fields, and never submit.
        (_, Some(Cap::Next)) if tick.input.pressed(PadButton::R) => {
            Some(Command::Cycle { is_backward: false })
        }
        (_, Some(Cap::Next)) => Some(Command::Enter),
        ("submit", _) => Some(Command::Submit),
        ("new-letter", _) => Some(Command::NewLetter),
        ("take-back", _) => Some(Command::TakeBack),
        ("ready" | "continue", _) => Some(Command::MoveOn),
        ("my-words", _) => Some(Command::OpenMyWords),
        _ => category_of(vouch_id).map(Command::Vouch).or(my_words::request(id).map(Command::MyWords)),
    }
}
