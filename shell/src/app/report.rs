//! The run report. Its keys are a public interface.

use std::collections::BTreeMap;

use isocade_engine::draw::Written;
use isocade_engine::prelude::*;
use isocade_engine::ui::{Id, Kind};
use serde::Serialize;
use serde_json::Value;

use super::App;
use crate::daily::Attempt;
use crate::launch::MENU;

/// Something that can be tapped, in pixels of the output frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Target {
    /// Its name, without the `@`.
    pub id: Id,
    /// Its sort.
    pub kind: Kind,
    /// Its place.
    #[serde(flatten)]
    pub rect: Rect,
}

/// How a run stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The game's id, or `menu`.
    pub game: &'static str,
    /// The seed of the play.
    pub seed: u64,
    /// Ticks so far.
    pub tick: u64,
    /// The score.
    pub score: u32,
    /// `playing`, `paused`, `won`, `lost` or `draw`.
    pub status: &'static str,
    /// On a kiosk, whether it is in attract mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attract: Option<bool>,
    /// In a daily challenge, which it is and how it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Attempt>,
    /// In a friend's challenge, the score to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<u32>,
    /// A hash of the frame's pixels.
    pub frame_hash: String,
    /// The strings on screen.
    pub text: Vec<String>,
    /// What can be tapped.
    pub targets: Vec<Target>,
    /// How often each sound has been cued.
    pub sounds: BTreeMap<&'static str, u64>,
    /// How often each vibration has been cued.
    pub haptics: BTreeMap<&'static str, u64>,
    /// The game's own figures.
    pub state: Value,
}

impl App {
    /// Draws the frame and reports on it.
    pub fn report(&mut self) -> Report {
        let (frame_hash, written) = self.transcribe();
        let text = written.into_iter().map(|written| written.text).collect();
        Report { frame_hash: format!("{frame_hash:016x}"), text, ..self.report_without_drawing() }
    }

    /// Draws the frame, and returns its hash and every string on it.
    pub fn transcribe(&mut self) -> (u64, Vec<Written>) {
        let (hash, mut written) = self.transcribe_all();
        written.retain(|it| !it.is_description);
        (hash, written)
    }

    pub(super) fn transcribe_all(&mut self) -> (u64, Vec<Written>) {
        self.display.scratch.transcript = Some(Vec::new());
        let hash = self.draw(1.0).hash();
        (hash, self.display.scratch.transcript.take().unwrap_or_default())
    }

    /// The report with `frame_hash` and `text` left empty.
    pub fn report_without_drawing(&self) -> Report {
        let session = self.session.as_ref();
        let play = session.map(|session| &session.play);
        let ended = session.filter(|session| session.is_over());
        let is_met = ended.and_then(|session| session.meets_goal());
        let status = match play.map_or(Status::Playing, |play| play.standing().status) {
            _ if is_met == Some(true) => "won",
            _ if is_met == Some(false) => "lost",
            Status::Playing if self.is_paused() => "paused",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Draw => "draw",
        };
        Report {
            game: self.playing().or_else(|| self.menus.game()).map_or(MENU, |game| game.id),
            seed: session.map_or(self.seed, |session| session.setup().seed),
            tick: self.ticks,
            score: play.map_or(0, |play| play.standing().score),
            status,
            attract: self.kiosk.as_ref().map(|kiosk| kiosk.attract.is_some()),
            daily: session.and_then(|session| session.attempt()),
            to_beat: session.and_then(|session| session.to_beat()),
            frame_hash: String::new(),
            text: Vec::new(),
            targets: self.targets(),
            sounds: self.cue_player.tally.sounds.clone(),
            haptics: self.cue_player.tally.haptics.clone(),
            state: play.map_or_else(|| self.menus.report(), |play| play.report(&self.screen())),
        }
    }

    /// What can be tapped now. A target that is partly off the frame is reported as its visible part.
    pub fn targets(&self) -> Vec<Target> {
        let screen = self.screen();
        let targets = self.layout().widgets().iter().map(|widget| Target {
            id: widget.id,
            kind: widget.kind,
            rect: screen.rect_to_output(widget.rect.intersection(screen.bounds)),
        });
        targets.filter(|target| !target.rect.is_empty()).collect()
    }
}
