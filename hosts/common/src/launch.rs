//! How the app starts when a person is playing.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use isocade_engine::Lang;
use isocade_shell::{Entry, Launch};

/// `launch` with title cards and countdowns. Of the system's `locales`, best first, the first that we have gives
/// the language.
pub fn for_player(mut launch: Launch, locales: &[String], fresh_seed: u32) -> Launch {
    launch.header.countdown = true;
    Launch {
        entry: Entry::TitleCard,
        system_lang: best_lang(locales),
        fresh_seed: fresh_seed.into(),
        ..launch
    }
}

/// The first of `locales` that the collection has, or else English. `fr-CA` and `fr_FR` are French.
pub fn best_lang(locales: &[String]) -> Lang {
    locales.iter().find_map(|locale| locale.split(['-', '_']).next()?.parse().ok()).unwrap_or_default()
}

/// 32 bits, so that it can be read out and typed. Std seeds its hash keys from the system, so this is not for wasm.
pub fn fresh_seed() -> u32 {
    RandomState::new().hash_one(SystemTime::now()) as u32
}

/// The wall clock, in the system's time zone.
#[cfg(not(target_family = "wasm"))]
pub fn local_time() -> isocade_shell::LocalTime {
    let now = jiff::ZonedDateTime::now();
    isocade_shell::LocalTime { date: now.date(), minute: 60 * now.hour() as u16 + now.minute() as u16 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_we_have_is_taken() {
        let best = |tags: &[&str]| best_lang(&tags.iter().map(|&tag| tag.to_owned()).collect::<Vec<_>>());
        assert_eq!(
            [best(&["br", "fr-CA", "en"]), best(&["en-GB", "fr"]), best(&[])],
            [Lang::Fr, Lang::En, Lang::En]
        );
    }
}
