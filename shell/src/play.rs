//! One play of one game, with its countdown and its lesson. It has no menus, and stores nothing.

use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use isocade_engine::{AnyMachine, Cue, party};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::cartridge::{Cartridge, Games, Progress, Source};
use crate::hud;

/// The allowances that are made for a person, which a script does without unless it asks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pace {
    /// Whether a real-time game counts down when it is handed over or resumed.
    pub counts_down: bool,
    /// Whether a game's clock holds until the first move.
    pub holds: bool,
    /// Whether a real-time game can be rewound.
    pub rewinds: bool,
    /// Whether the host does the rewinding, so that a play keeps no tape.
    pub is_untaped: bool,
}

/// A play's own counters. They go in the transient part of a save.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    /// Ticks left before the rules run.
    pub countdown: u32,
    /// Ticks that they have run for.
    pub played: u32,
}

pub(crate) struct Play {
    pub cartridge: &'static Cartridge,
    pub machine: Box<dyn AnyMachine>,
    pub pace: Pace,
    pub clock: Clock,
    pub layout: Layout,
    /// The profile that the game has now, which a save carries for computers that have none.
    pub profile: Value,
    pub games: Games,
}

/// A copy carries on exactly, with an empty cache.
impl Clone for Play {
    fn clone(&self) -> Self {
        let Self { cartridge, machine, pace, clock, .. } = self;
        let progress = Progress { profile: self.profile.clone(), games: self.games, ..Progress::default() };
        let mut copy = Self::new(cartridge, machine.setup().clone(), progress);
        copy.machine.restore(&machine.snapshot());
        copy.machine.seat(*machine.roster());
        Self { pace: *pace, clock: *clock, layout: self.layout.clone(), ..copy }
    }
}

impl Play {
    pub fn new(cartridge: &'static Cartridge, setup: Setup, progress: Progress) -> Self {
        Self::around(cartridge, (cartridge.start)(setup, &progress), progress)
    }

    pub fn load(
        cartridge: &'static Cartridge,
        setup: Setup,
        progress: Progress,
        source: Source,
    ) -> Result<Self, Invalid> {
        Ok(Self::around(cartridge, (cartridge.load)(setup, &progress, source)?, progress))
    }

    fn around(cartridge: &'static Cartridge, machine: Box<dyn AnyMachine>, progress: Progress) -> Self {
        let (pace, clock, layout) = Default::default();
        Self { cartridge, machine, pace, clock, layout, profile: progress.profile, games: progress.games }
    }

    /// Starts again: with `progress` as another player, and without it carrying over what the game likes.
    pub fn restart(&mut self, setup: Setup, progress: Option<Progress>) {
        match progress {
            Some(progress) => {
                let roster = *self.machine.roster();
                (self.machine, self.profile) = ((self.cartridge.start)(setup, &progress), progress.profile);
                if roster.people() == self.machine.roster().people() {
                    self.machine.seat(roster);
                }
            }
            None => self.machine.restart(setup),
        }
        // Someone who restarts has had the lesson.
        self.clock.played = self.clock.played.min(hud::LESSON_TICKS);
        self.start_countdown();
    }

    pub fn standing(&self) -> Standing {
        self.machine.standing()
    }

    pub fn is_over(&self) -> bool {
        self.standing().is_over()
    }

    /// How many seats people have, in party play; otherwise none.
    pub fn people(&self) -> usize {
        self.machine.roster().people()
    }

    /// Who has each seat, if two play at once.
    pub fn rivals(&self) -> Option<[Rival; 2]> {
        self.cartridge.info.extras.rivals.filter(|_| self.machine.setup().options.number("players") > 1)
    }

    pub fn start_countdown(&mut self) {
        let is_running = self.machine.on_stage().real_time && !self.is_over() && !self.awaits_first_move();
        self.clock.countdown = if self.pace.counts_down && is_running { hud::COUNTDOWN_TICKS } else { 0 };
    }

    fn awaits_first_move(&self) -> bool {
        self.pace.holds && self.machine.activity().awaits_first_move
    }

    /// Whether only the player can move the game on, or bring up its result.
    pub fn awaits_player(&self) -> bool {
        let activity = self.machine.activity();
        let is_result_coming = self.is_over() && activity.result_delay.is_some();
        let is_waiting = activity.awaits_player || self.awaits_first_move();
        is_waiting && !is_result_coming && self.clock.countdown == 0
    }

    /// Whether the rules stand still, for a countdown or a first move.
    pub fn is_held(&self) -> bool {
        self.clock.countdown > 0 || self.awaits_first_move()
    }

    /// Whether the countdown and the lesson are over.
    pub fn has_settled(&self) -> bool {
        self.clock.countdown == 0 && self.clock.played >= hud::LESSON_TICKS
    }

    pub fn skip_lesson(&mut self) {
        self.clock.played = hud::LESSON_TICKS;
    }

    /// Advances a tick. Returns where the game asks for the focus to go.
    pub fn tick(&mut self, input: &Input, screen: &Screen, cues: &mut Vec<Cue>) -> Option<Id> {
        let is_waiting = self.awaits_first_move();
        let is_held = is_waiting || self.clock.countdown > 0;
        let mut tick = Tick::new(input, screen, cues);
        tick.is_held = is_held;
        self.machine.tick(&mut tick);
        if !is_held {
            self.clock.played = self.clock.played.saturating_add(1);
        } else if !is_waiting {
            hud::countdown_sound(self.clock.countdown).into_iter().for_each(|name| tick.sound(name));
            self.clock.countdown -= 1;
        }
        tick.requested_focus()
    }

    pub fn lay_out(&mut self, screen: &Screen) {
        let (layout, safe) = (&mut self.layout, screen.safe);
        layout.clear();
        layout.about(self.machine.setup().seed);
        (layout.lesson, layout.countdown) = (Some(safe), ivec2(safe.center().x, safe.y + safe.h * 3 / 10));
        self.machine.layout(screen, layout);
    }

    /// Draws the game and its widgets.
    pub fn draw(&mut self, canvas: &mut Canvas, input: &Input, is_paused: bool) {
        let mut canvas = canvas.with_widgets(&self.layout, input);
        if is_paused || self.is_held() {
            canvas.fraction = 1.0;
        }
        self.machine.draw(&mut canvas);
        if self.machine.on_stage().real_time {
            let field = party::field(&canvas.screen);
            party::draw_touches(&mut canvas, field, self.machine.roster(), input);
        }
        canvas.paint_widgets();
    }

    /// The `state` of the run report.
    pub fn report(&self, screen: &Screen) -> Value {
        let mut state = self.machine.report(screen);
        if let Some((state, points)) = state.as_object_mut().zip(self.standing().points) {
            let seats = points.into_iter().zip(self.machine.roster().players);
            let seats = seats.map(|(points, it)| json!({"points": points, "is_computer": it.is_computer}));
            state.insert("seats".to_owned(), seats.collect());
        }
        state
    }

    /// Draws the countdown, and the lesson or else a medal with the ticks since it was announced.
    pub fn draw_hud(&self, canvas: &mut Canvas, new_medal: Option<(u8, u32)>, has_room_to_teach: bool) {
        let info = self.cartridge.info;
        match (new_medal, self.layout.lesson) {
            (Some((medal, ticks)), area) => {
                hud::draw_new_medal(canvas, info, area.unwrap_or(canvas.screen.safe), medal.into(), ticks)
            }
            (None, Some(area)) if has_room_to_teach && !self.is_over() => {
                hud::draw_lesson(canvas, info, area, self.clock.played)
            }
            _ => {}
        }
        hud::draw_countdown(canvas, self.layout.countdown, self.clock.countdown);
    }
}
