//! What outlives a play: the endings found, the scenes read and the acts reached.

use std::collections::{BTreeMap, BTreeSet};

use isocade_engine::Unite;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::story::{Letter, Origin, STORY, SceneId};
use super::{Bookmark, Position};

/// Ids that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    endings: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    origins: BTreeMap<String, Reading>,
}

/// How much of one origin's story is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Reading {
    /// Each scene seen, with the choices tried in it, the latest last.
    scenes: BTreeMap<String, Vec<Letter>>,
    /// The latest way into each act after the first, by its number.
    acts: BTreeMap<u8, Stored>,
}

/// A bookmark with scenes that this release does not know is kept, and not offered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Known(Bookmark),
    Unknown(Value),
}

impl Profile {
    /// Takes in the whole of a play so far, which may come from a save that it has never seen.
    pub fn note(&mut self, position: &Position) {
        if position.is_over() {
            self.endings.insert(position.scene.id.to_owned());
        }
        if position.trail.is_empty() {
            return;
        }
        let reading = self.origins.entry(position.origin.id().to_owned()).or_default();
        reading.scenes.entry(position.scene.id.to_owned()).or_default();
        for step in &position.trail {
            let tried = reading.scenes.entry(step.scene.id.to_owned()).or_default();
            tried.retain(|&letter| letter != step.choice);
            tried.push(step.choice);
        }
        for act in 1..position.origin.tale().acts.len() {
            reading.acts.extend(position.bookmark(act).map(|it| (act as u8 + 1, Stored::Known(it))));
        }
    }

    /// The choices that `origin` has made in `scene`, the latest last.
    pub fn tried(&self, origin: Origin, scene: SceneId) -> &[Letter] {
        self.origins.get(origin.id()).and_then(|it| it.scenes.get(scene.id)).map_or(&[], Vec::as_slice)
    }

    /// Whether the map shows `scene` to the player of `position`.
    pub fn knows(&self, position: &Position, scene: SceneId) -> bool {
        let is_seen = |reading: &Reading| reading.scenes.contains_key(scene.id);
        scene == position.scene
            || self.has(scene)
            || self.origins.get(position.origin.id()).is_some_and(is_seen)
    }

    /// Whether `origin` can start again from `act`, which counts from 0.
    pub fn has_reached(&self, origin: Origin, act: usize) -> bool {
        act == 0 || self.stored(origin, act).is_some()
    }

    pub fn bookmark(&self, origin: Origin, act: usize) -> Option<Bookmark> {
        if act == 0 { Some(Bookmark::opening(origin)) } else { self.stored(origin, act).cloned() }
    }

    fn stored(&self, origin: Origin, act: usize) -> Option<&Bookmark> {
        match self.origins.get(origin.id())?.acts.get(&u8::try_from(act + 1).ok()?)? {
            Stored::Known(bookmark) => bookmark.suits(origin).then_some(bookmark),
            Stored::Unknown(_) => None,
        }
    }

    /// What skipping would choose: the same as last time, unless that is locked or could end the story.
    pub fn habit(&self, position: &Position) -> Option<Letter> {
        let &letter = self.tried(position.origin, position.scene).last()?;
        let (_, branch) = position.open_choices().find(|(open, _)| *open == letter)?;
        (position.aid.is_none() && position.is_safe(branch)).then_some(letter)
    }

    pub fn has(&self, ending: SceneId) -> bool {
        self.endings.contains(ending.id)
    }

    pub fn count(&self) -> usize {
        STORY.endings().filter(|&ending| self.has(ending)).count()
    }
}

/// Whether a stored [`Profile`] has `ending`. The title card asks on every frame, so nothing is copied.
pub fn is_stored(ending: SceneId, profile: &Value) -> bool {
    profile["endings"].as_array().is_some_and(|ids| ids.iter().any(|id| id == ending.id))
}

impl Unite for Profile {
    /// The latest choice in a scene, and the way into an act, stay this one's.
    fn unite(&mut self, other: Self) {
        self.endings.extend(other.endings);
        for (origin, theirs) in other.origins {
            let own = self.origins.entry(origin).or_default();
            for (scene, mut letters) in theirs.scenes {
                let tried = own.scenes.entry(scene).or_default();
                letters.retain(|letter| !tried.contains(letter));
                tried.splice(..0, letters);
            }
            theirs.acts.into_iter().for_each(|(act, bookmark)| _ = own.acts.entry(act).or_insert(bookmark));
        }
    }
}
