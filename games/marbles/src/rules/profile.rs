//! What outlives a play: every track that the player has made or been sent, and the puzzles solved.

use std::collections::{BTreeMap, BTreeSet};

use arrayvec::ArrayString;
use isocade_engine::Unite;
use isocade_engine::prelude::*;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::catalogue::{self, Puzzle};
use super::{Track, Workshop};

/// How many tracks the player can keep by name.
pub const SLOTS: usize = 5;
/// The longest name, in characters.
pub const NAME_LENGTH: usize = 14;
/// With more recent tracks than this, the player is asked to delete the oldest.
const RECENT_ROOM: usize = 48;
/// Beyond this many, the oldest is deleted whatever the answer.
const MAX_RECENT: usize = 2 * RECENT_ROOM;

/// A track's name, with room for accents. An empty one shows as the slot's number.
pub type Name = ArrayString<{ 2 * NAME_LENGTH }>;

/// One kept track; the slot is free while it has no pieces.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Slot {
    pub name: Name,
    pub pieces: Track,
}

/// A track that another has replaced.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recent {
    /// That of the slot which it was in.
    #[serde(default, skip_serializing_if = "Name::is_empty")]
    pub name: Name,
    /// The number of the puzzle that it is work on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<u32>,
    pub pieces: Track,
}

/// The player's lasting things.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Profile {
    /// What is on the sandbox's grid. The first release did not keep it.
    track: Option<Track>,
    /// What is on the grid of each puzzle that has been worked on, by number.
    puzzles: BTreeMap<u32, Track>,
    pub slots: [Slot; SLOTS],
    pub last_raced: Track,
    /// Newest first.
    pub recent: Vec<Recent>,
    /// The recent track deleted last, which can be brought back.
    pub deleted: Option<Recent>,
    pub solved: BTreeSet<u32>,
    /// Whether a track has come to a full library, and the player has yet to be asked about it.
    #[serde(skip)]
    pub has_overflowed: bool,
}

impl Serialize for Profile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Profile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut profile = Self::deserialize(deserializer)?;
        profile.validate().map_err(D::Error::custom)?;
        if profile.track.is_none() {
            // In the first release this could be a track's only copy, and the next race would replace it.
            profile.add_recent(Recent { pieces: profile.last_raced.clone(), ..Recent::default() });
            profile.track = Some(Track::default());
        }
        Ok(profile)
    }
}

impl Profile {
    fn validate(&self) -> Result<(), Invalid> {
        Invalid::range("the number of recent tracks", self.recent.len(), 0, MAX_RECENT)?;
        let replaced =
            self.recent.iter().chain(&self.deleted).filter_map(|it| Some((it.puzzle?, &it.pieces)));
        for (number, track) in self.puzzles.iter().map(|(&number, track)| (number, track)).chain(replaced) {
            catalogue::stored_puzzle(number)?.allows(track).map_err(Invalid::because)?;
        }
        Ok(())
    }

    /// Every track that it keeps, the named ones first.
    fn tracks(&self) -> impl Iterator<Item = Recent> {
        let track = |name, puzzle, pieces: &Track| Recent { name, puzzle, pieces: pieces.clone() };
        let named = self.slots.iter().map(move |slot| track(slot.name, None, &slot.pieces));
        let work = self.puzzles.iter().map(move |(&number, pieces)| track(Name::new(), Some(number), pieces));
        let loose =
            self.track.iter().chain([&self.last_raced]).map(move |pieces| track(Name::new(), None, pieces));
        named.chain(work).chain(loose).chain(self.recent.iter().cloned())
    }

    /// What is on the grid of `puzzle`, or of the sandbox.
    pub fn grid(&self, puzzle: Option<&Puzzle>) -> Track {
        match puzzle {
            Some(puzzle) => self.puzzles.get(&puzzle.number).unwrap_or(&puzzle.given).clone(),
            None => self.track.clone().unwrap_or_default(),
        }
    }

    /// What a new game opens with: the sandbox's track, or the one that a showpiece has taken the place of.
    pub fn own_track(&self) -> Track {
        let track = self.grid(None);
        if !catalogue::is_showpiece(&track) {
            return track;
        }
        self.recent.iter().find(|it| it.puzzle.is_none()).map(|it| it.pieces.clone()).unwrap_or_default()
    }

    /// `puzzle` as the player left it.
    pub fn workshop(&self, puzzle: &'static Puzzle) -> Workshop {
        Workshop::new(self.grid(Some(puzzle)), Some(puzzle))
            .expect("work on a puzzle is checked as it is read and as it is edited")
    }

    /// Follows an edit of a grid.
    pub fn update(&mut self, puzzle: Option<&Puzzle>, track: &Track) {
        match puzzle {
            Some(puzzle) => drop(self.puzzles.insert(puzzle.number, track.clone())),
            None => self.track = Some(track.clone()),
        }
    }

    /// Puts another track on a grid. Returns whether the one that was there has gone to the recent tracks.
    pub fn replace(&mut self, puzzle: Option<&Puzzle>, track: &Track) -> bool {
        let old = Recent { puzzle: puzzle.map(|it| it.number), pieces: self.grid(puzzle), name: Name::new() };
        self.update(puzzle, track);
        old.pieces != *track && self.add_recent(old)
    }

    /// `track` as it comes from outside: pasted, unless it is one of the player's own coming back.
    pub fn receive(&self, track: &Track) -> Track {
        let recent = self.recent.iter().filter(|it| it.puzzle.is_none()).map(|it| &it.pieces);
        let named = self.slots.iter().map(|slot| &slot.pieces);
        let mut known = self.track.iter().chain(named).chain([&self.last_raced]).chain(recent);
        let twin = known.find(|&known| known == track);
        track.marked(|piece| twin.is_none_or(|twin| twin.is_pasted(piece)))
    }

    /// The track on card `index` of the named tracks: the slots, then the last raced.
    pub fn card(&self, index: usize) -> &Track {
        self.slots.get(index).map_or(&self.last_raced, |slot| &slot.pieces)
    }

    /// Puts `track` in a slot. Returns whether the one that was there has gone to the recent tracks.
    pub fn save(&mut self, slot: usize, track: &Track) -> bool {
        let Slot { name, pieces } = self.slots[slot].clone();
        self.slots[slot].pieces = track.clone();
        pieces != *track && self.add_recent(Recent { name, puzzle: None, pieces })
    }

    /// Puts `track` first among the recent ones, unless nothing of it is the player's. Returns whether it did.
    fn add_recent(&mut self, mut track: Recent) -> bool {
        let is_untouched = match track.puzzle.and_then(catalogue::puzzle) {
            Some(puzzle) => track.pieces == puzzle.given,
            None => track.pieces.is_empty() || catalogue::is_showpiece(&track.pieces),
        };
        if is_untouched {
            return false;
        }
        match self.recent.iter().position(|it| it.puzzle == track.puzzle && it.pieces == track.pieces) {
            Some(index) if track.name.is_empty() => track.name = self.recent.remove(index).name,
            Some(index) => drop(self.recent.remove(index)),
            None => self.has_overflowed = self.recent.len() >= RECENT_ROOM,
        }
        self.recent.insert(0, track);
        self.delete(MAX_RECENT);
        true
    }

    /// Deletes the recent track at `index`, if there is one.
    pub fn delete(&mut self, index: usize) {
        if index < self.recent.len() {
            self.deleted = Some(self.recent.remove(index));
        }
    }

    /// Brings back the track deleted last, as the newest.
    pub fn undelete(&mut self) {
        if let Some(track) = self.deleted.take() {
            self.add_recent(track);
            self.has_overflowed = false;
        }
    }
}

impl Unite for Profile {
    /// The other's tracks go to free slots and grids, or else to the recent ones, while those have room.
    fn unite(&mut self, other: Self) {
        if self.tracks().all(|track| track.pieces.is_empty()) {
            return *self = Self { solved: &self.solved | &other.solved, ..other };
        }
        self.solved.extend(&other.solved);
        for track in other.tracks() {
            if self.tracks().any(|own| own.puzzle == track.puzzle && own.pieces == track.pieces)
                || track.pieces.is_empty()
            {
                continue;
            }
            let free = self.slots.iter_mut().find(|slot| slot.pieces.is_empty());
            match (track.puzzle, free.filter(|_| !track.name.is_empty())) {
                (Some(number), _) if !self.puzzles.contains_key(&number) => {
                    drop(self.puzzles.insert(number, track.pieces))
                }
                (None, Some(slot)) => *slot = Slot { name: track.name, pieces: track.pieces },
                _ if self.recent.len() < MAX_RECENT => drop(self.add_recent(track)),
                _ => {}
            }
        }
    }
}
