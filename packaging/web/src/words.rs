//! What the player is told about the browser.

use isocade_engine::Text;
use isocade_shell::App;
use serde::Deserialize;

/// Something that happened outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    StorageBlocked,
    NotStored,
    StoredAgain,
    SetAside,
    Recovered,
    NoSound,
}

impl News {
    /// Shows it for a few seconds.
    pub fn tell(self, detail: String, app: &mut App) {
        match self {
            Self::StoredAgain => app.inform(self.headline(), detail),
            _ => app.notify(self.headline(), detail),
        }
    }

    fn headline(self) -> Text {
        match self {
            Self::StorageBlocked => Text::new(
                "This browser blocks storage, so progress lasts only while this page is open.",
                "Ce navigateur bloque le stockage\u{a0}: la progression sera perdue en quittant la page.",
            ),
            Self::NotStored => Text::new(
                "The browser’s storage is full; what was saved before is safe.",
                "Le stockage du navigateur est plein\u{a0}; les données précédentes sont intactes.",
            ),
            Self::StoredAgain => Text::new("Progress is saved again.", "L’enregistrement a repris."),
            Self::SetAside => Text::new(
                "Some stored data could not be used, and was set aside.",
                "Des données sont inutilisables\u{a0}; elles ont été mises de côté.",
            ),
            Self::Recovered => Text::new(
                "A fault restarted Isocade. The last save is safe.",
                "Une erreur a relancé Isocade. La dernière sauvegarde est intacte.",
            ),
            Self::NoSound => Text::new("Sound could not start.", "Le son n’a pas pu démarrer."),
        }
    }
}
