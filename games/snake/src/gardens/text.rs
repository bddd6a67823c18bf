//! The strings of the table `gardens`, and which of them says what.

use std::fmt::Display;

use isocade_engine::prelude::*;
use isocade_engine::{EndingAction, TICKS_PER_SECOND, minutes_and_seconds};

use super::rules::{ALL_STARS, Fate, Garden, MAX_STARS, Position};
pub use crate::text::gardens::*;
pub use crate::text::{SCORE, start_prompt};

/// Seconds, to a tenth. It rounds up, so a time that reads as par has met it.
pub fn time(ticks: u32, lang: Lang) -> impl Display {
    lang.decimal(f64::from(ticks.div_ceil(seconds(0.1))) / 10.0, 1)
}

/// What went wrong, if anything did.
pub fn mishap(fate: Fate) -> Option<Text> {
    match fate {
        Fate::Home => None,
        Fate::Bitten => Some(mishap::BITTEN),
        Fate::Pricked => Some(mishap::PRICKED),
        Fate::Stuck => Some(mishap::STUCK),
        Fate::Potbound => Some(mishap::POTBOUND),
        Fate::Asleep => Some(mishap::ASLEEP),
    }
}

/// The result of an outing, with a way on whose target is `onward`.
pub fn ending(
    Position { stage, records, outing, .. }: &Position,
    onward: &'static str,
    lang: Lang,
) -> Ending {
    let garden = stage.garden();
    let (stars, most) = (records.stars_of(garden.stages()), Garden::LEVELS * usize::from(MAX_STARS));
    let ticks: u32 = outing.iter().map(|(_, run)| run.ticks).sum();
    let label = if stage.next().is_some() { NEXT_GARDEN } else { MAP };
    Ending::new(GARDENS[garden as usize].get(lang))
        .detail(FAREWELLS[garden as usize].get(lang))
        .figure(result::LEVELS.get(lang), outing.finished())
        .figure(TIME.get(lang), minutes_and_seconds(ticks / TICKS_PER_SECOND))
        .figure(result::STARS_HERE.get(lang), format_args!("{stars}/{most}"))
        .figure(result::STARS_IN_ALL.get(lang), format_args!("{}/{ALL_STARS}", records.stars()))
        .action(EndingAction { id: onward, label: label.get(lang).to_owned(), letter: None })
}
