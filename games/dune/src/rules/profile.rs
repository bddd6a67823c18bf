//! The endings found, which outlive a play.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::story::{STORY, SceneId};

/// Ids that this release does not know are kept.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    endings: BTreeSet<String>,
}

impl Profile {
    pub fn add(&mut self, ending: SceneId) {
        self.endings.insert(ending.id.to_owned());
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
