//! The endings found, which outlive a run.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::story::{STORY, SceneId};

/// The game's profile. Ids that this release does not know are kept.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Gallery {
    endings: BTreeSet<String>,
}

impl Gallery {
    /// Adds `scene` if it is an ending, and says whether it is a new one.
    pub(crate) fn note(&mut self, scene: SceneId) -> bool {
        scene.fate.is_some() && self.endings.insert(scene.id.to_owned())
    }

    pub(crate) fn has(&self, ending: SceneId) -> bool {
        self.endings.contains(ending.id)
    }

    pub(crate) fn count(&self) -> usize {
        STORY.endings().filter(|&ending| self.has(ending)).count()
    }
}

/// Whether a stored [`Gallery`] has `ending`. The title card asks on every frame, so nothing is copied.
pub fn is_stored(ending: SceneId, profile: &Value) -> bool {
    profile["endings"].as_array().is_some_and(|ids| ids.iter().any(|id| id == ending.id))
}
