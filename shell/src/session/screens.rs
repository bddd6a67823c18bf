//! What a session shows: the play, and whichever of its own screens is over it.

use isocade_engine::prelude::*;

use super::podium::Podium;
use super::{
    Flow, Overlay, Session, challenge, daily, initials, join, lobby, pause, reader, result, rewind, sharing,
};
use crate::menus::{access, dialog, records, settings};
use crate::store::Shelf;
use crate::{hud, text};

impl Session {
    /// Brings the layouts up to date with the state and `screen`.
    pub fn lay_out(&mut self, screen: &Screen, shelf: &Shelf) {
        self.play.lay_out(screen);
        self.replay.iter_mut().for_each(|replay| replay.play.lay_out(screen));
        if self.is_challenge() {
            self.info().extras.not_in_dailies.iter().for_each(|id| self.play.layout.remove(id));
        }
        self.overlay_layout.clear();
        if !self.flow.overlay.is_some_and(Overlay::is_of_result) {
            self.ending = None;
        } else if self.ending.as_ref().is_none_or(|(lang, _)| *lang != screen.lang) {
            let score = self.play.standing().score;
            let ending = match (self.attempt, self.to_beat) {
                (Some(attempt), _) => daily::ending(attempt, score, screen.lang),
                (_, Some(to_beat)) => challenge::ending(to_beat, score, screen.lang),
                _ if self.is_cut_short => Ending::new(text::TIME_IS_UP.get(screen.lang)),
                _ => self.play.machine.ending(screen.lang),
            };
            self.ending = Some((screen.lang, ending));
        }
        let mut layout = std::mem::take(&mut self.overlay_layout);
        layout.about(self.flow.overlay.as_ref().map(std::mem::discriminant));
        match self.flow.overlay {
            None => hud::lay_out(self.info(), self.is_over(), screen, &mut self.play.layout),
            Some(Overlay::Join(_)) => join::lay_out(self.info(), screen, &mut layout),
            Some(Overlay::Lobby(lobby)) => lobby::lay_out(&lobby, self.info(), screen, &mut layout),
            Some(Overlay::Pause) => pause::lay_out(self.info(), screen, &mut layout),
            Some(Overlay::Reminder) => records::lay_out(screen, &mut layout),
            Some(Overlay::Settings) => settings::lay_out(shelf.settings(), screen, &mut layout),
            Some(Overlay::Access) => access::lay_out(shelf.settings(), screen, &mut layout),
            Some(Overlay::Reader(_)) => reader::lay_out(screen, &mut layout),
            Some(Overlay::Rewind) => {}
            Some(Overlay::Sharing) => sharing::lay_out(self.sharing_choices(), screen, &mut layout),
            Some(Overlay::Replay { .. }) => sharing::lay_out_replay(screen, &mut layout),
            Some(Overlay::ConfirmRestart { .. }) => {
                self.restart_question(screen).lay_out(screen, &mut layout)
            }
            Some(Overlay::Result) => {
                self.result(screen, shelf).iter().for_each(|it| it.lay_out(screen, &mut layout))
            }
            Some(Overlay::Initials(_)) => initials::lay_out(self.initials(), screen, &mut layout),
        }
        self.overlay_layout = layout;
        let layout = if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play.layout };
        let remembered = self.flow.game_focus.filter(|_| self.flow.overlay.is_none());
        self.flow.input.set_focus(self.flow.input.focus().or(remembered), layout);
    }

    fn restart_question(&self, screen: &Screen) -> dialog::Dialog {
        let kept = self.info().extras.kept.filter(|_| self.play.standing().stake == Stake::Kept);
        let note = match self.attempt {
            Some(_) => text::daily::WILL_END,
            None => kept.unwrap_or(if screen.kiosk { text::WILL_BE_LOST } else { dialog::RESTART.note }),
        };
        dialog::Dialog { note, ..dialog::RESTART }
    }

    fn result(&self, screen: &Screen, shelf: &Shelf) -> Option<result::Card<'_>> {
        Some(result::Card {
            info: self.info(),
            ending: &self.ending.as_ref()?.1,
            verdict: self.flow.verdict?,
            status: self.meets_goal().map_or(self.play.standing().status, |is_met| {
                if is_met { Status::Won } else { Status::Lost }
            }),
            can_rewind: self.can_rewind(screen),
            can_share: !screen.kiosk && self.attempt.is_none(),
            score: self.play.standing().score,
            podium: self.play.standing().points.map(|points| Podium {
                roster: *self.play.machine.roster(),
                points,
                has_cup: self.is_cup(),
            }),
            medals_won: self.flow.medals_won,
            medals_owned: (!self.is_challenge()).then(|| {
                shelf.records(self.info().edition_id()).map_or([false; 3], |records| records.medals)
            }),
        })
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf) {
        let (Flow { overlay, overlay_ticks, .. }, is_paused) =
            (&self.flow, self.is_paused() || self.is_cut_short);
        match overlay {
            None => self.play.draw(canvas, &self.flow.input, is_paused),
            // These hide the whole game.
            Some(Overlay::Lobby(_) | Overlay::Reminder | Overlay::Reader(_)) => {}
            Some(Overlay::Replay { .. }) if self.replay.is_some() => {}
            Some(_) => self.play.draw(canvas, &self.no_input, is_paused),
        }

        let mut canvas = canvas.with_widgets(&self.overlay_layout, &self.flow.input);
        let age = canvas.time(*overlay_ticks);
        match *overlay {
            None => {
                self.play.draw_hud(
                    &mut canvas,
                    self.flow.new_medal,
                    !self.attempt.is_some_and(daily::has_strip) && !self.has_challenge_strip(),
                );
                let (score, area) = (self.play.standing().score, self.play.layout.lesson);
                self.attempt.into_iter().for_each(|attempt| daily::draw(&mut canvas, attempt, score, area));
                let strip = self.has_challenge_strip().then(|| hud::room_for_strip(&canvas.screen, area));
                self.to_beat
                    .into_iter()
                    .for_each(|to_beat| challenge::draw(&mut canvas, to_beat, score, strip));
            }
            Some(Overlay::Join(joined)) => {
                self.play.rivals().into_iter().for_each(|rivals| join::draw(&mut canvas, rivals, joined))
            }
            Some(Overlay::Lobby(lobby)) => lobby::draw(&mut canvas, &lobby, self.info()),
            Some(Overlay::Pause) => {
                pause::draw(&mut canvas, self.play.machine.on_stage(), age);
                let (score, safe) = (self.play.standing().score, canvas.screen.safe);
                self.attempt.into_iter().for_each(|it| daily::draw_strip(&mut canvas, it, score, safe));
                self.to_beat.into_iter().for_each(|it| challenge::draw(&mut canvas, it, score, Some(safe)));
                if self.can_rewind(&canvas.screen) {
                    rewind::draw_advice(&mut canvas);
                }
            }
            Some(Overlay::Reminder) => pause::draw_reminder(&mut canvas, &self.play),
            Some(Overlay::Settings) => settings::draw(&mut canvas),
            Some(Overlay::Access) => access::draw(&mut canvas),
            Some(Overlay::Reader(page)) => {
                let written = canvas.transcribing(|canvas| self.play.draw(canvas, &self.no_input, true));
                reader::draw(&mut canvas, &written, page);
            }
            Some(Overlay::Rewind) => rewind::draw(&mut canvas, self.tape.share(), age),
            Some(Overlay::Sharing) => sharing::draw(&mut canvas, self.offer.as_ref().map_or("", |it| &it.1)),
            Some(Overlay::Replay { .. }) => {
                self.replay.iter_mut().for_each(|it| sharing::draw_replay(&mut canvas, it, &self.no_input))
            }
            Some(Overlay::ConfirmRestart { .. }) => self.restart_question(&canvas.screen).draw(&mut canvas),
            Some(Overlay::Result) => {
                self.result(&canvas.screen, shelf).iter().for_each(|card| card.draw(&mut canvas, age))
            }
            Some(Overlay::Initials(cursor)) => initials::draw(&mut canvas, self.initials(), cursor),
        }
        self.flow.hold.into_iter().for_each(|hold| hold.draw(&mut canvas, self.play.cartridge.info));
    }
}
