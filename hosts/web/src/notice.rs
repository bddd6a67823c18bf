//! What the player is told about the browser.

use isocade_engine::Text;
use isocade_shell::App;
use serde::Deserialize;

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
            Self::StorageBlocked => Text::new(
                "This browser blocks storage, so progress lasts only while this page is open.",
                "Ce navigateur bloque le stockage\u{a0}: la progression sera perdue en quittant la page.",
            ),
            Self::StorageFull => Text::new(
                "The browser’s storage is full, so new progress is not being saved.",
                "Le stockage du navigateur est plein\u{a0}: la progression n’est plus enregistrée.",
            ),
            Self::StoredAgain => Text::new("Progress is saved again.", "L’enregistrement a repris."),
            Self::SetAside => Text::new(
                "Some stored data could not be used, and was set aside.",
                "Des données sont inutilisables\u{a0}; elles ont été mises de côté.",
            ),
            Self::NewerSetAside => Text::new(
                "Some stored data is from a newer Isocade, and was set aside.",
                "Des données viennent d’un Isocade plus récent\u{a0}; elles ont été mises de côté.",
            ),
            Self::Recovered => Text::new(
                "A fault restarted Isocade. The last save is safe.",
                "Une erreur a relancé Isocade. La dernière sauvegarde est intacte.",
            ),
            Self::NoSound => Text::new("Sound could not start.", "Le son n’a pas pu démarrer."),
        }
    }
}
