//! What every game's tests are written with: scripted plays, and the checks that all games must pass.
//! See `docs/development.md`.

pub mod checks;
mod disk;
pub mod monkey;
mod play;

pub use disk::Disk;
pub use play::{Harness, Play};

/// `short` in ordinary test runs, and `long` under `scripts/soak`.
pub fn rounds(short: u32, long: u32) -> u32 {
    if std::env::var_os("ISOCADE_SOAK").is_some() { long } else { short }
}

/// Declares `GAME`, a [`Harness`] for a game, and a test for each of the [`checks`] that every game must pass.
/// A game with editions lists them, and says which to test: `contract_tests!(Maze, [Depths], Depths)`.
#[macro_export]
macro_rules! contract_tests {
    (@each $($check:ident)*) => {
        $(#[test]
        fn $check() {
            $crate::testing::checks::$check(&GAME);
        })*
    };
    (@of $game:ty, $harness:expr) => {
        const GAME: $crate::testing::Harness = $harness;

        #[test]
        fn moves_alone_repeat_a_play() {
            $crate::testing::checks::moves_alone_repeat_a_play::<$game>(&GAME);
        }

        $crate::contract_tests!(@each
            random_input_never_panics
            a_loaded_save_carries_on_exactly
            damaged_saves_never_panic
            a_recording_repeats_the_run
            every_vector_level_and_a_cold_cache_give_the_same_pixels
            a_still_game_does_not_change
            a_waiting_game_stays_where_it_is
            steady_drawing_allocates_nothing
            screens_are_tidy_in_every_language_and_size
            each_device_alone_can_start_pause_and_leave
            the_song_passes_its_audit
        );
    };
    ($game:ty) => {
        $crate::contract_tests!(@of $game, $crate::testing::Harness::new(&[$crate::Cartridge::of::<$game>()]));
    };
    ($game:ty, [$($edition:ty),*], $tested:ty) => {
        $crate::contract_tests!(@of $tested, $crate::testing::Harness::new(&[
            $crate::Cartridge::of::<$game>().with(&[$($crate::Cartridge::of::<$edition>()),*])
        ]).of_edition(<$tested as isocade_engine::Game>::INFO));
    };
}

/// After [`contract_tests!`], declares a test for each check of a party mode with these rules.
#[macro_export]
macro_rules! party_tests {
    (@each $rules:ty: $($check:ident)*) => {
        $(#[test]
        fn $check() {
            $crate::testing::checks::party::$check::<$rules>();
        })*
    };
    ($rules:ty) => {
        #[test]
        fn a_pad_acts_only_for_its_own_seat() {
            $crate::testing::checks::party::a_pad_acts_only_for_its_own_seat(&GAME);
        }

        $crate::party_tests!(@each $rules:
            no_seat_is_favoured stronger_computers_win_more a_round_ends_though_nobody_plays
        );
    };
}
