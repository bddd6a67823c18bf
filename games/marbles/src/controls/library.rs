//! Input in the library: showpieces, puzzles, named and recent tracks, and sharing.

use isocade_engine::prelude::*;
use isocade_engine::{Share, Stored};

use super::io::{Feedback, Io};
use crate::layout::library::{TABS, Tab, key_character, recent_page};
use crate::layout::widgets::Popup;
use crate::rules::catalogue::{self, Puzzle};
use crate::rules::profile::{NAME_LENGTH, Name};
use crate::rules::{Move, Profile, Track, exchange};
use crate::text::Notice;

/// Reads the page `tab`, and returns what is open after that. A move that opens a grid will close it.
pub fn browse(tab: Tab, profile: &mut Stored<Profile>, io: &mut Io) -> Option<Popup> {
    let Some(id) = io.tick.input.activations().next().map(|activation| activation.id) else {
        return Some(Popup::Library(tab));
    };
    let (index, track) = (|prefix| id.number_after(prefix)?.checked_sub(1), io.position.track());
    let mut next = tab;
    io.feedback.push(Feedback::Hush);
    if let Some((_, tab, _)) = TABS.into_iter().find(|&(own, ..)| id == *own) {
        next = tab;
    } else if let Some(track) = index("track-").and_then(|index| catalogue::showpieces().get(index)) {
        load(None, track.clone(), profile, io);
    } else if let Some(puzzle) = index("puzzle-").and_then(|index| catalogue::puzzles().get(index)) {
        open(Some(puzzle), profile, io);
    } else if let Some(slot) = index("slot-") {
        next = Tab::Slots(slot, false);
        io.tick.focus(if profile.card(slot).is_empty() { "save" } else { "load" });
    } else if let Some(chosen) = index("recent-") {
        next = Tab::Recent(chosen, false);
        io.tick.focus("load");
    }
    match (&*id, tab) {
        ("close", _) => return None,
        ("sandbox", _) => open(None, profile, io),
        ("copy", _) => io.tick.share(Share::Copy(exchange::to_code(track))),
        ("export", _) => {
            let contents = exchange::to_json(track);
            io.tick.share(Share::File { stem: "marble-track", extension: "json", contents: contents.into() });
        }
        ("paste", _) => io.tick.share(Share::Paste),
        ("open-file", _) => io.tick.share(Share::Open),
        ("load", Tab::Slots(slot, _)) => load(None, profile.card(slot).clone(), profile, io),
        ("save", Tab::Slots(slot, is_confirming)) => next = save(slot, is_confirming, profile, io),
        ("rename", Tab::Slots(slot, _)) => return Some(Popup::Naming(slot, profile.slots[slot].name)),
        (_, Tab::Recent(chosen, is_confirming)) => {
            next = use_recent(&id, chosen, is_confirming, profile, io).unwrap_or(next)
        }
        _ => {}
    }
    Some(Popup::Library(next))
}

/// Goes to the grid of `puzzle`, or of the sandbox, as the player left it.
pub fn open(puzzle: Option<&Puzzle>, profile: &Profile, io: &mut Io) {
    let work = |it: &Puzzle| Move::OpenPuzzle(it.number, profile.grid(puzzle));
    io.moves.push(puzzle.map_or(Move::OpenSandbox, work));
}

/// Puts `track` on the grid of `puzzle`, or of the sandbox. Undo or the library brings the old one back.
fn load(puzzle: Option<&Puzzle>, track: Track, profile: &Profile, io: &mut Io) {
    open(puzzle, profile, io);
    io.moves.push(Move::Load(track));
}

fn save(slot: usize, is_confirming: bool, profile: &mut Stored<Profile>, io: &mut Io) -> Tab {
    let (held, track) = (profile.card(slot), io.position.track());
    if !is_confirming && !held.is_empty() && held != track {
        return Tab::Slots(slot, true);
    }
    let has_replaced = !held.is_identical(track) && profile.edit().save(slot, track);
    io.feedback.push(Feedback::Say(if has_replaced { Notice::Replaced } else { Notice::Saved }));
    Tab::Slots(slot, false)
}

/// Answers the button `id` under the recent tracks, and returns the page that it leads to, if any.
fn use_recent(
    id: &str,
    chosen: usize,
    is_confirming: bool,
    profile: &mut Stored<Profile>,
    io: &mut Io,
) -> Option<Tab> {
    let page = recent_page(profile, chosen);
    let next = match id {
        "load" => {
            let recent = profile.recent.get(chosen)?;
            load(recent.puzzle.and_then(catalogue::puzzle), recent.pieces.clone(), profile, io);
            return None;
        }
        "newer" => recent_page(profile, page.start.saturating_sub(1)).start,
        "older" => page.end,
        "delete" if !is_confirming => return Some(Tab::Recent(chosen, true)),
        "delete" => {
            profile.edit().delete(chosen);
            io.tick.sound("remove");
            chosen.min(profile.recent.len().saturating_sub(1))
        }
        "undelete" => {
            profile.edit().undelete();
            0
        }
        _ => return None,
    };
    Some(Tab::Recent(next, false))
}

/// Reads the keyboard that names `slot`, and returns what is open after that.
pub fn rename(slot: usize, before: Name, profile: &mut Stored<Profile>, tick: &mut Tick) -> Popup {
    let (input, mut name) = (tick.input, before);
    let keys = input.activations().filter_map(|key| match &*key.id {
        "space" => Some(' '),
        _ => key_character(key.id.number_after("key-")?),
    });
    for letter in input.typed().chars().chain(keys).filter(|&letter| Face::Bold.has_glyph(letter)) {
        if name.chars().count() < NAME_LENGTH && name.try_push(letter).is_err() {
            break;
        }
    }
    if tick.activated("erase") || input.repeated(Key::Backspace) {
        name.pop();
    }
    if name != before {
        tick.sound("turn");
    }
    let is_done = tick.activated("done") || input.pressed(Key::Enter);
    if is_done {
        let name = Name::from(name.trim()).unwrap_or(name);
        if profile.slots[slot].name != name {
            profile.edit().slots[slot].name = name;
        }
        tick.sound("ui-select");
    }
    match is_done || tick.activated("close") {
        true => Popup::Library(Tab::Slots(slot, false)),
        false => Popup::Naming(slot, name),
    }
}
