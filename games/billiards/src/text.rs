//! The strings of the tables in `text/`, and which of them says what.

use isocade_engine::EndingAction;
use isocade_engine::prelude::*;

use crate::rules::{LAST_TABLE, Outcome, Position, Round};

isocade_engine::text_tables!();

pub fn table_name(round: &Round) -> Text {
    TABLES[round.table as usize - 1]
}

pub fn ending(position: &Position, lang: Lang) -> Ending {
    let round @ &Round { table, .. } = &position.round;
    let cleared = fill!(result::CLEARED, lang, table, name = table_name(round).get(lang));
    let lost = |detail: Text| Ending::new(result::LOST.get(lang)).detail(detail.get(lang));
    let ending = match round.outcome {
        None => return Ending::default(),
        Some(Outcome::Cleared) => Ending::new(result::WON.get(lang)).detail(cleared),
        Some(Outcome::TimeUp) => lost(result::TIME_UP),
        Some(Outcome::BlackBomb) => lost(result::BLACK_BOMB),
    };
    let pocketed = usize::from(round.reds) - round.bombs_left();
    let mut ending = ending
        .figure(result::BOMBS.get(lang), format_args!("{pocketed}/{}", round.reds))
        .figure(result::SHOTS.get(lang), round.shots)
        .figure(result::SCRATCHES.get(lang), round.scratches);
    if let Some(tenths) = round.tenths_left() {
        let seconds = lang.decimal(f64::from(tenths) / 10.0, 1);
        ending = ending.figure(result::TIME_LEFT.get(lang), fill!(self::SECONDS, lang, seconds));
    }
    let action =
        |id, label: Text, letter| EndingAction { id, label: label.get(lang).into(), letter: Some(letter) };
    ending.action(if round.is_lost() {
        position.can_undo().then(|| action("undo", result::UNDO, 'u'))
    } else {
        (table < LAST_TABLE).then(|| action("next", result::NEXT, 't'))
    })
}
