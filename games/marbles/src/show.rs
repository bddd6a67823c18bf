//! What events set going: notices, dust, sounds and tips.

pub mod bursts;
pub mod colors;
pub mod racing;
pub mod tips;

use isocade_engine::draw::Sparks;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::bursts::Burst;
use self::colors::piece_colors;
use self::racing::Spectacle;
use self::tips::{Learned, Tip};
use crate::controls::{Controls, Feedback};
use crate::layout::lens::Lens;
use crate::rules::{Edit, End, Event, Fault, Flow, Kind, Move, Piece, Position, Track, Workshop, fit};
use crate::text::Notice;

/// How long a new piece takes to drop into place.
pub const DROP_TICKS: u32 = 16;
/// How long the marker of the next cell pulses after the latest edit.
const PULSE_TICKS: u32 = seconds(6.0);
/// Clearing breaks up at most this many pieces on screen.
const MOST_BURSTS: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub notice: Timed<Notice>,
    /// The piece that is dropping into place, and so is no part of the scenery yet.
    pub dropping: Timed<Piece>,
    /// Since the latest edit.
    pulse: Age,
    pub sparks: Sparks,
    pub spectacle: Spectacle,
    learned: Learned,
}

impl Show {
    /// Any `news` of the library comes before the goal of a puzzle.
    pub fn new(seed: u64, position: &Position, tips: &Tips, news: Option<Notice>) -> Self {
        let mut show = Self {
            notice: Timed::default(),
            dropping: Timed::default(),
            pulse: Age(0),
            sparks: Sparks::new(seed, 256),
            spectacle: Spectacle::default(),
            learned: Learned::new(tips),
        };
        show.open(&position.workshop);
        show.say(news);
        show.watch(position);
        show
    }

    /// Begins a tick, once the controls have given their `feedback`. Any move leaves a race, which otherwise `rolls_on`.
    pub fn begin_tick(
        &mut self,
        position: &Position,
        controls: &Controls,
        feedback: Vec<Feedback>,
        rolls_on: bool,
        tick: &mut Tick,
    ) {
        self.age();
        feedback.into_iter().for_each(|feedback| self.acknowledge(feedback, tick));
        if let Some(race) = position.race.as_ref().filter(|_| rolls_on) {
            self.spectacle.begin_tick(race, &controls.lens, &mut self.sparks, tick);
        }
    }

    fn age(&mut self) {
        let is_brief =
            matches!(self.notice.value(), Some(Notice::Tool(_) | Notice::Saved | Notice::Imported(false)));
        let is_clue = matches!(self.notice.value(), Some(Notice::Brief(_)));
        self.notice.tick(seconds(if is_clue {
            12.0
        } else if is_brief {
            3.0
        } else {
            5.0
        }));
        self.dropping.tick(DROP_TICKS);
        self.pulse.tick();
        self.sparks.tick();
    }

    pub fn say(&mut self, notice: Option<Notice>) {
        notice.into_iter().for_each(|notice| self.notice.start(notice));
    }

    fn acknowledge(&mut self, feedback: Feedback, tick: &mut Tick) {
        match feedback {
            Feedback::Say(Notice::Fault(fault)) => self.refuse(fault, tick),
            Feedback::Say(notice) => self.notice.start(notice),
            Feedback::Hush => self.notice.clear(),
            Feedback::Pulse => self.pulse = Age(0),
            Feedback::SkipStandings => self.spectacle.skip_standings(),
        }
    }

    pub fn answer(&mut self, event: &Event, position: &Position, lens: &Lens, tick: &mut Tick) {
        match event {
            Event::Edited(mv, inverse) => self.edit(mv, inverse.as_ref(), &position.workshop, lens, tick),
            Event::Refused(fault) => self.refuse(fault.clone(), tick),
            Event::Opened(workshop, _) => self.open(workshop),
            Event::Started => self.watch(position),
            &Event::Race(incident) => {
                if let Some(race) = &position.race {
                    racing::answer(incident, race, &lens.camera(tick.screen), &mut self.sparks, tick);
                }
            }
            Event::Stopped => {
                self.spectacle.runners.clear();
                // After a try is when a machine's clue is wanted.
                let workshop = &position.workshop;
                self.say(workshop.feed().and(workshop.puzzle_number()).map(Notice::Brief));
            }
            Event::Solved(_) => {}
        }
    }

    fn open(&mut self, workshop: &Workshop) {
        self.settle();
        self.spectacle.runners.clear();
        let goal = if workshop.feed().is_some() { Notice::Brief } else { Notice::Puzzle };
        self.say(workshop.puzzle_number().map(goal));
    }

    /// Drops what was being shown of the track as it was.
    fn settle(&mut self) {
        self.notice.clear();
        self.dropping.clear();
        self.pulse = Age(0);
    }

    /// Turns to the race, if there is one.
    fn watch(&mut self, position: &Position) {
        let Some(race) = &position.race else { return };
        self.spectacle = Spectacle::new(race);
        self.notice.clear();
    }

    fn refuse(&mut self, fault: Fault, tick: &mut Tick) {
        tick.sound("ui-deny");
        self.notice.start(Notice::Fault(fault));
    }

    fn edit(&mut self, mv: &Move, inverse: Option<&Edit>, workshop: &Workshop, lens: &Lens, tick: &mut Tick) {
        let (track, camera) = (workshop.track(), &lens.camera(tick.screen));
        let pitch = match *mv {
            Move::Place(piece) | Move::Shift(_, piece) => {
                let pitch = math::semitones(piece.level as f32 * 0.5);
                tick.sound_with("place", Tone { pitch, ..Tone::default() });
                tick.haptic(Haptic::SHORT);
                Burst::Dust.throw(piece.origin(), camera, &mut self.sparks);
                if matches!(mv, Move::Place(_)) {
                    self.settle();
                    self.say(climbs(piece, track).then_some(Notice::Climbs));
                }
                self.pulse = Age(0);
                return self.dropping.start(piece);
            }
            Move::Load(_) | Move::Import(_) => {
                tick.sound("place");
                return self.open(workshop);
            }
            Move::Remove(_) => 1.0,
            Move::Undo(_) => 0.8,
            Move::Redo(_) => 1.1,
            _ => 0.6,
        };
        tick.sound_with("remove", Tone { pitch, ..Tone::default() });
        let gone = inverse.map_or(&[][..], Edit::pieces).iter().filter(|&&piece| !track.contains(piece));
        for piece in gone.take(MOST_BURSTS) {
            let chips = Burst::Chips(piece_colors(piece.kind)[3]);
            chips.throw(piece.origin() + Vec3::Y * 0.2, camera, &mut self.sparks);
        }
        match mv {
            Move::Remove(_) => self.dropping.clear(),
            _ => self.settle(),
        }
        self.say(matches!(mv, Move::Clear).then_some(Notice::Cleared));
    }

    pub fn tip(&self, position: &Position, controls: &Controls) -> Option<Tip> {
        if position.race.is_some() || controls.bench.popup.is_some() {
            return None;
        }
        let mend = self.spectacle.mishap_on(position.track()).map(Tip::Mend);
        mend.or_else(|| Tip::for_builder(position, controls.bench.hand.tool, self.learned))
    }

    /// Whether a notice or `tip` has the strip above the bar, which holds one thing at a time.
    pub fn is_strip_taken(&self, tip: Option<Tip>) -> bool {
        self.notice.value().is_some() || matches!(tip, Some(Tip::Take(_)))
    }

    /// Ticks since the latest edit. It stops with the pulse, so that the frame can be still.
    pub fn pulse_ticks(&self) -> u32 {
        self.pulse.0.min(PULSE_TICKS)
    }

    pub fn is_pulsing(&self) -> bool {
        self.pulse.0 < PULSE_TICKS
    }

    pub fn is_still(&self) -> bool {
        self.sparks.is_empty() && self.notice.value().is_none() && !self.is_pulsing()
    }
}

/// Whether `piece` is a ramp that had to go up from the sand.
fn climbs(piece: Piece, track: &Track) -> bool {
    let is_uphill = |end: End| end.flow == Flow::In && fit::flow_at(track, end) == Flow::Out;
    piece.kind == Kind::Ramp && piece.level == 0 && fit::slot_after(track, piece).is_some_and(is_uphill)
}
