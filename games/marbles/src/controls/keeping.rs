//! Keeping each track in the profile. The shell may drop a save at any time, so it is never an edit behind.
//!
//! The profile is large, and is stored whole: it is edited only for a real change.

use isocade_engine::Stored;

use crate::rules::catalogue::{self, Puzzle};
use crate::rules::{Edit, Event, Move, Position, Profile, Track};
use crate::text::Notice;

/// Returns whether the track that was on this grid has gone to the library.
fn replace(profile: &mut Stored<Profile>, puzzle: Option<&Puzzle>, track: &Track) -> bool {
    !profile.grid(puzzle).is_identical(track) && profile.edit().replace(puzzle, track)
}

/// Puts the tracks of a new play on the profile's grids. Returns whether the open one sent another to the library.
pub fn keep_opening_tracks(profile: &mut Stored<Profile>, position: &Position) -> bool {
    if position.workshop.puzzle().is_some() {
        replace(profile, None, &position.shelved);
    }
    replace(profile, position.workshop.puzzle(), position.track())
}

/// Keeps what the `events` of a tick have changed, and returns what there is to say about it.
pub fn follow(profile: &mut Stored<Profile>, position: &Position, events: &[Event]) -> Option<Notice> {
    let (puzzle, track) = (position.workshop.puzzle(), position.track());
    let (mut notice, mut has_edited) = (None, false);
    for event in events {
        match event {
            Event::Edited(mv, inverse) => {
                has_edited = true;
                let has_replaced = matches!(inverse, Some(Edit::Whole(_))) && replace(profile, puzzle, track);
                notice = match mv {
                    Move::Import(_) => Some(Notice::Imported(has_replaced)),
                    Move::Load(_) if has_replaced => Some(Notice::Replaced),
                    _ => None,
                };
            }
            Event::Started if puzzle.is_some() || catalogue::is_showpiece(track) => {}
            Event::Started if !profile.last_raced.is_identical(track) => {
                profile.edit().last_raced = track.clone()
            }
            Event::Solved(number) => _ = profile.edit().solved.insert(*number),
            _ => {}
        }
    }
    if has_edited && !profile.grid(puzzle).is_identical(track) {
        profile.edit().update(puzzle, track);
    }
    notice
}
