//! An app in a save state, apart from its shelf. Notices and sound are about the world outside, and stay as they are.

use isocade_engine::input::{DoubleTapGuard, SavedTaps};
use isocade_engine::prelude::*;
use isocade_engine::{FrameSize, SOURCE_HASH, math, raster};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::App;
use super::caption::Caption;
use crate::menus::state::MenusState;
use crate::session::Session;
use crate::session::state::SessionState;
use crate::store::Shelf;
use crate::{Cartridge, Games, with_cup};

#[derive(Serialize, Deserialize)]
struct AppState<'a> {
    seed: u64,
    ticks: u64,
    lang: Lang,
    size: IVec2,
    today: Option<Date>,
    clock_date: Option<Date>,
    is_date_fixed: bool,
    fade: u32,
    /// Its place among [`captions`], and the ticks that it has left.
    caption: Option<(u32, u32)>,
    taps: SavedTaps,
    menus: MenusState,
    session: Option<SessionState<'a>>,
}

fn captions(games: Games) -> impl Iterator<Item = Text> {
    games.iter().flat_map(|game| game.info.extras.captions).map(|&(_, words)| words)
}

/// The same for two builds only if each can read the other's states.
pub fn build_hash(games: Games) -> u64 {
    let editions = with_cup(games).flat_map(Cartridge::editions).map(|it| it.info.source_hash);
    let sources = editions.chain([env!("ISOCADE_SOURCE_HASH"), SOURCE_HASH, raster::SOURCE_HASH]);
    math::stable_hash(sources.flat_map(str::bytes))
}

impl App {
    /// Writes a JSON array of the app, and the two parts of its machine if it has one.
    pub(super) fn write_state(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        let screen = self.screen();
        let place = |words| Some((0..).zip(captions(self.games)).find(|&(_, it)| it == words)?.0);
        let state = AppState {
            seed: self.seed,
            ticks: self.ticks,
            lang: self.lang,
            size: self.display.size.pixels(),
            today: self.shelf.today,
            clock_date: self.clock_date,
            is_date_fixed: self.is_date_fixed,
            fade: self.display.fade,
            caption: self.caption.0.and_then(|(words, ticks)| Some((place(words)?, ticks))),
            taps: self.double_taps.save(self.layout(), |point| screen.point_at_output(point)),
            menus: self.menus.state(),
            session: self.session.as_ref().map(|session| session.state(&self.shelf)),
        };
        out.push(b'[');
        serde_json::to_writer(&mut *out, &state)?;
        match &self.session {
            Some(session) => {
                out.push(b',');
                session.play.machine.write_position(out)?;
                out.push(b',');
                session.play.machine.write_transient(out)?;
            }
            None => out.extend(b",null,null"),
        }
        out.push(b']');
        Ok(())
    }

    /// Goes to a state that was written with `shelf`, in `lang` if one is given. On an error nothing has changed.
    pub(super) fn read_state(
        &mut self,
        json: &[u8],
        shelf: Shelf,
        lang: Option<Lang>,
    ) -> Result<(), Invalid> {
        let (state, rules, transient): (AppState, Value, Value) =
            serde_json::from_slice(json).map_err(Invalid::because)?;
        let size = FrameSize::new(state.size.x, state.size.y)
            .ok_or_else(|| Invalid::because("its size is wrong"))?;
        let session = |it| Session::of_state(self.games, it, (&rules, &transient), self.pace, &shelf);
        let mut session = state.session.map(session).transpose()?;
        self.menus.restore(state.menus, &shelf)?;
        if let Some((session, replaced)) = session.as_mut().zip(self.session.as_mut()) {
            session.play.machine.take_cache(&mut *replaced.play.machine);
        }
        (self.session, self.shelf) = (session, shelf.on(state.today));
        (self.seed, self.ticks, self.lang) = (state.seed, state.ticks, lang.unwrap_or(state.lang));
        (self.clock_date, self.is_date_fixed) = (state.clock_date, state.is_date_fixed);
        (self.display.size, self.display.fade) = (size, state.fade);
        let caption = |(place, ticks)| Some((captions(self.games).nth(place as usize)?, ticks));
        self.caption = Caption(state.caption.and_then(caption));
        self.lay_out();
        self.double_taps = DoubleTapGuard::restored(state.taps, self.layout());
        Ok(())
    }
}
