//! Why a track or an edit is refused.

use std::fmt;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::tuning::{MAX_PASTED_MB, MAX_PIECES, TOP_LEVEL};

/// Why a track or an edit is refused. Cells are given as `x, z`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The text is neither a code nor a track file.
    NotATrack,
    /// Its end is missing.
    Truncated,
    /// A character of a code is wrong or missing.
    Mistyped,
    /// A file stops being JSON at this line.
    Syntax(u32),
    /// The piece of a file with this number, from 1, has no valid value for this field.
    BadField(u32, String),
    /// The text is longer than the limit.
    TooLong,
    /// A later release wrote it.
    Newer,
    /// No piece has this name.
    UnknownPiece(String),
    /// Two pieces share this cell at one height.
    Overlap(IVec2),
    /// A piece at this cell is not wholly on the map.
    OffMap(IVec2),
    /// A piece would go into the sand.
    TooLow,
    /// A piece is above the top level.
    TooHigh,
    /// There are more pieces than the limit.
    TooMany,
    /// The piece belongs to the puzzle.
    Locked,
    /// The puzzle has no more pieces of that kind.
    NoneLeft,
}

impl Fault {
    /// One sentence that names the cause.
    pub fn words(&self, lang: Lang) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write(lang, out))
    }

    fn write(&self, lang: Lang, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fill = |english, french, value: &dyn fmt::Display| {
            write!(out, "{}", Text::new(english, french).fill(lang, [value]))
        };
        let mut plain = |english, french| fill(english, french, &"");
        match self {
            Self::NotATrack => {
                plain("This is not a track code or file.", "Ce n’est ni un code ni un fichier de piste.")
            }
            Self::Truncated => plain(
                "The track is truncated: its end is missing.",
                "La piste est tronquée\u{a0}: il manque la fin.",
            ),
            Self::Mistyped => plain(
                "The code has a wrong or missing character.",
                "Le code contient un caractère erroné, ou il en manque un.",
            ),
            Self::Syntax(line) => fill(
                "The track file is malformed at line {}.",
                "Le fichier de piste est mal formé à la ligne {}.",
                line,
            ),
            Self::BadField(number, field) => {
                let words = Text::new(
                    "Piece {} of the file has no valid “{}”.",
                    "La pièce {} du fichier n’a pas de «\u{a0}{}\u{a0}» valide.",
                );
                write!(out, "{}", words.fill(lang, [number, field]))
            }
            Self::TooLong => fill(
                "Too long for a track: the limit is {}\u{a0}MB.",
                "Trop long pour une piste\u{a0}: la limite est de {}\u{a0}Mo.",
                &MAX_PASTED_MB,
            ),
            Self::Newer => {
                plain("The track comes from a newer version.", "La piste vient d’une version plus récente.")
            }
            Self::UnknownPiece(name) => fill("Unknown piece: {}.", "Pièce inconnue\u{a0}: {}.", name),
            Self::Overlap(cell) => {
                let cell = format_args!("{}, {}", cell.x, cell.y);
                fill("Two pieces overlap at cell {}.", "Deux pièces se chevauchent en case {}.", &cell)
            }
            Self::OffMap(cell) => {
                let cell = format_args!("{}, {}", cell.x, cell.y);
                fill("A piece lies off the map, at cell {}.", "Une pièce sort du terrain, en case {}.", &cell)
            }
            Self::TooLow => {
                plain("A piece cannot go below the sand.", "Une pièce ne peut pas passer sous le sable.")
            }
            Self::TooHigh => fill(
                "A piece cannot go above level {}.",
                "Une pièce ne peut pas dépasser le niveau {}.",
                &TOP_LEVEL,
            ),
            Self::TooMany => {
                let limit = lang.number(MAX_PIECES as i64);
                fill(
                    "Too many pieces: the limit is {}.",
                    "Trop de pièces\u{a0}: la limite est de {}.",
                    &limit,
                )
            }
            Self::Locked => plain("This piece is part of the puzzle.", "Cette pièce fait partie du défi."),
            Self::NoneLeft => plain("None of those left.", "Il n’en reste plus."),
        }
    }

    /// Text from outside, made short and plain enough to show.
    pub(super) fn quote(text: &str, most: usize) -> String {
        text.chars().take(most).map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' }).collect()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(Lang::En, out)
    }
}

impl std::error::Error for Fault {}
