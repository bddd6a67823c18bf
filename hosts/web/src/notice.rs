//! What the player is told about the browser.

use isocade_engine::Text;
use isocade_shell::App;
use serde::Deserialize;

use crate::text;

/// Something that happened outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    StorageBlocked,
    StorageFull,
    StoredAgain,
    SetAside,
    NewerSetAside,
    Recovered,
    NoSound,
}

impl Notice {
    /// Shows it for a few seconds, with the name of the document that it concerns, if any.
    pub fn tell(self, name: &str, app: &mut App) {
        match self {
            Self::StoredAgain => app.inform(self.headline(), name.to_owned()),
            _ => app.notify(self.headline(), name.to_owned()),
        }
    }

    fn headline(self) -> Text {
        match self {
            Self::StorageBlocked => text::STORAGE_BLOCKED,
            Self::StorageFull => text::STORAGE_FULL,
            Self::StoredAgain => text::STORED_AGAIN,
            Self::SetAside => text::SET_ASIDE,
            Self::NewerSetAside => text::NEWER_SET_ASIDE,
            Self::Recovered => text::RECOVERED,
            Self::NoSound => text::NO_SOUND,
        }
    }
}
