//! The celebration of a solved puzzle and the first tips, round the classic game's show.

use isocade_engine::palette::GOLD;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::rules::Position;
use super::text;
use crate::controls::Controls;
use crate::rules::{Event, fit};
use crate::show as classic;
use crate::show::bursts::Burst;

/// How long the verdict shows before the result screen.
pub const RESULT_TICKS: u32 = classic::racing::STANDINGS_TICKS;
/// The end age at which each star comes.
pub const STAR_TICKS: [u32; 3] = [20, 42, 64];
/// The stored name of the tips of the first puzzle.
const FIRST_RUN: &str = "first-run";

/// What a newcomer should do next.
#[derive(Clone, Copy)]
pub enum Tip {
    /// Put a piece on the arrow at this point.
    Place(Vec3),
    Run,
}

impl Tip {
    pub fn text(self, position: &Position) -> Text {
        match self {
            Self::Place(_) if position.used() == 0 => text::TIP_PLACE,
            Self::Place(_) => text::TIP_JOIN,
            Self::Run => text::TIP_RUN,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub grid: classic::Show,
    is_newcomer: bool,
}

impl Show {
    pub fn new(seed: u64, position: &Position, tips: &Tips, has_map: bool) -> Self {
        let mut grid = classic::Show::new(seed, &position.grid, tips, None);
        if has_map {
            grid.notice.clear();
        }
        Self { grid, is_newcomer: !tips.has_seen(FIRST_RUN) }
    }

    /// Ends a tick, and returns where the view should head.
    pub fn answer(
        &mut self,
        context: &mut Context<Position>,
        events: &[Event],
        controls: &Controls,
        tick: &mut Tick,
    ) -> Option<Vec3> {
        let (status, end_age) = (context.standing().status, context.end_age());
        let Context { position, tips, .. } = context;
        let camera = controls.lens.camera(tick.screen);
        for event in events {
            self.grid.answer(event, &position.grid, &controls.lens, tick);
            if let Event::Solved(_) = event {
                tick.sound("fanfare");
                tips.mark(FIRST_RUN);
                self.is_newcomer = false;
                for (cup, _) in &position.stage.goal.cups {
                    Burst::Confetti(GOLD[4], 28).throw(
                        cup.origin() + Vec3::Y * 0.4,
                        &camera,
                        &mut self.grid.sparks,
                    );
                }
            }
        }
        if let Some(star) = STAR_TICKS.iter().position(|&due| due == end_age)
            && position.verdict().is_some_and(|verdict| verdict.is_ok_and(|stars| stars > star as u32))
        {
            tick.sound_with(
                "star",
                Tone { pitch: math::semitones([0.0, 4.0, 7.0][star]), ..Tone::default() },
            );
            tick.haptic(Haptic::SHORT);
        }
        self.grid.spectacle.end_tick(&position.grid, status, end_age, controls, tick)
    }

    /// Only the first puzzle has tips, and they give way to one on a mishap.
    pub fn tip(&self, position: &Position, controls: &Controls) -> Option<Tip> {
        let is_building = position.grid.race.is_none() && controls.bench.popup.is_none();
        let is_free = is_building && self.grid.tip(&position.grid, controls).is_none();
        let slot = fit::slots(position.grid.track()).next();
        (self.is_newcomer && position.stage.number() == 1 && is_free)
            .then(|| slot.map_or(Tip::Run, |end| Tip::Place(fit::slot_center(end))))
    }
}
