//! A session in a save state. Unlike a save, it is read only by the build that wrote it, and leaves nothing out.

use std::borrow::Cow;
use std::collections::BTreeMap;

use isocade_engine::party::Roster;
use isocade_engine::prelude::*;
use isocade_engine::{Course, Tips};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Flow, Overlay, Session};
use crate::cartridge::{Games, Source};
use crate::cup::find_playable;
use crate::daily::Attempt;
use crate::play::{Clock, Pace, Play};
use crate::store::Shelf;

/// All but the machine, which writes itself.
#[derive(Serialize, Deserialize)]
pub struct SessionState<'a> {
    game: Cow<'a, str>,
    seed: u64,
    options: Cow<'a, BTreeMap<String, String>>,
    roster: Roster,
    clock: Clock,
    /// Unless it is the one on the shelf.
    profile: Option<Cow<'a, Value>>,
    tick: u64,
    flow: Cow<'a, Flow>,
    is_fresh: bool,
    is_untouched: bool,
    is_bots: bool,
    has_place: bool,
    attempt: Option<Attempt>,
    to_beat: Option<u32>,
    is_cut_short: bool,
    is_slowed: bool,
    is_rewound: bool,
    uncounted: u32,
}

impl Session {
    pub fn state(&self, shelf: &Shelf) -> SessionState<'_> {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            play: Play { cartridge, ref machine, clock, ref profile, pace: _, layout: _, games: _ },
            tick,
            ref flow,
            is_fresh,
            is_untouched,
            is_bots,
            has_place,
            attempt,
            to_beat,
            is_cut_short,
            is_slowed,
            is_rewound,
            uncounted,
            tape: _,
            replay: _,
            offer: _,
            ending: _,
            overlay_layout: _,
            no_input: _,
        } = *self;
        let is_apart = flow.earns_nothing || shelf.profile(cartridge.info.edition_id()).is_null();
        SessionState {
            game: cartridge.info.id.into(),
            seed: machine.setup().seed,
            options: Cow::Borrowed(machine.setup().options.values()),
            roster: *machine.roster(),
            clock,
            profile: (is_apart && !profile.is_null()).then_some(Cow::Borrowed(profile)),
            tick,
            flow: Cow::Borrowed(flow),
            is_fresh,
            is_untouched,
            is_bots,
            has_place,
            attempt,
            to_beat,
            is_cut_short,
            is_slowed,
            is_rewound,
            uncounted,
        }
    }

    /// The session that gave `state`, whose machine wrote `rules` and `transient`.
    pub fn of_state(
        games: Games,
        state: SessionState,
        (rules, transient): (&Value, &Value),
        pace: Pace,
        shelf: &Shelf,
    ) -> Result<Self, Invalid> {
        let game =
            find_playable(games, &state.game).ok_or_else(|| Invalid::because("its game is unknown"))?;
        let setup =
            Course { seed: state.seed, options: state.options.into_owned() }.setup(game.info.options)?;
        let cartridge = game.edition(setup.options.mode().id);
        let is_challenge = state.attempt.is_some() || state.to_beat.is_some();
        let progress_of = if is_challenge { Shelf::newcomers_progress } else { Shelf::progress };
        let mut progress = progress_of(shelf, games, cartridge.info.edition_id());
        // The transient part has the tips that the play had seen.
        progress.tips = Tips::default();
        state.profile.into_iter().for_each(|profile| progress.profile = profile.into_owned());
        let mut play =
            Play::load(cartridge, setup, progress, Source::Save { rules, transient: Some(transient) })?;
        play.machine.seat(state.roster);
        (play.pace, play.clock) = (pace, state.clock);
        let mut session = Self {
            tick: state.tick,
            is_fresh: state.is_fresh,
            is_untouched: state.is_untouched,
            is_bots: state.is_bots,
            has_place: state.has_place,
            attempt: state.attempt,
            to_beat: state.to_beat,
            is_cut_short: state.is_cut_short,
            is_slowed: state.is_slowed,
            is_rewound: state.is_rewound,
            uncounted: state.uncounted,
            ..Self::around(play)
        };
        if state.flow.overlay == Some(Overlay::Sharing) {
            session.open_sharing();
        }
        session.flow = state.flow.into_owned();
        Ok(session)
    }
}
