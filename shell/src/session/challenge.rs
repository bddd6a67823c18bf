//! A play of a friend's challenge. It starts as a newcomer's would, and stores only its save and its ghost.

use isocade_engine::palette::{GREEN, TEAL};
use isocade_engine::prelude::*;

use super::Session;
use crate::cartridge::Games;
use crate::hud;
use crate::invitation::Invitation;
use crate::play::Play;
use crate::store::Shelf;
use crate::text::challenge as text;

/// The score to beat is on show for this long at the start.
const OPENING_TICKS: u32 = seconds(4.0);

impl Session {
    pub fn challenge(
        games: Games,
        Invitation { challenge, ghosts, .. }: Invitation,
        shelf: &mut Shelf,
    ) -> Self {
        let cartridge = challenge.game.edition(challenge.setup.options.mode().id);
        let id = cartridge.info.edition_id();
        shelf.edit_ghosts(id, |stored| stored.welcome(&ghosts));
        let mut session =
            Self::around(Play::new(cartridge, challenge.setup, shelf.newcomers_progress(games, id)));
        (session.to_beat, session.is_untouched, session.flow.earns_nothing) =
            (Some(challenge.goal), true, true);
        session
    }

    pub(super) fn has_challenge_strip(&self) -> bool {
        self.to_beat.is_some() && self.play.clock.played < OPENING_TICKS
    }
}

pub fn ending(to_beat: u32, score: u32, lang: Lang) -> Ending {
    let banner = match score.cmp(&to_beat) {
        std::cmp::Ordering::Greater => text::BEATEN,
        std::cmp::Ordering::Equal => text::LEVEL,
        std::cmp::Ordering::Less => text::SHORT,
    };
    Ending::new(banner.get(lang)).figure(text::TO_BEAT.get(lang), lang.number(to_beat.into()))
}

/// A thread along the top, and the figure itself if there is a `strip` for it.
pub fn draw(canvas: &mut Canvas, to_beat: u32, score: u32, strip: Option<Rect>) {
    let (lang, ramp) = (canvas.lang(), if score > to_beat { &GREEN } else { &TEAL });
    hud::draw_thread(canvas, 0, score as f32 / to_beat.max(1) as f32, ramp);
    if let Some(area) = strip {
        hud::draw_strip(canvas, area, ramp, fill!(text::BEAT, lang, score = lang.number(to_beat.into())));
    }
}
