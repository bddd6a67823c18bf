//! Starting, watching and stopping a race, and answering its events.

use isocade_engine::prelude::*;

use crate::desk::{CHEER_TICKS, Desk, HOP_TICKS, Notice};
use crate::effects::Burst;
use crate::rules::mishap::Mishap;
use crate::rules::{Event, Fate, Kind, Race, catalogue};
use crate::view::marble_colors;
use crate::{Marbles, layout};

const PUZZLE_MARBLES: u32 = 4;
/// Race ticks in one tick, when hurried.
const HURRY: u32 = 3;
const STANDINGS_REFRESH_TICKS: u32 = 15;
const PAN_PX_PER_TICK: f32 = 6.0;
/// The view aims this far ahead of the leader, to make up for its own lag.
const LOOK_AHEAD_S: f32 = 0.1;
const PODIUM_HEADROOM_M: f32 = 1.08;
/// For each firework, the tick of the celebration, and how far right of the winner's finish and above it.
const FIREWORKS: [(u32, Vec2); 6] = [
    (14, vec2(-1.3, 1.3)),
    (30, vec2(1.5, 1.5)),
    (48, vec2(-0.9, 1.9)),
    (64, vec2(1.9, 0.7)),
    (80, vec2(-1.8, 0.6)),
    (96, vec2(1.0, 1.8)),
];
/// A collision that changes a marble's speed by this much, in metres a second, is hard.
const HARD_HIT: f32 = 1.6;

impl Marbles {
    /// Starts a race, or says what is missing.
    pub(crate) fn start_race(&mut self) {
        let count = if self.workshop.puzzle().is_some() { PUZZLE_MARBLES } else { self.marble_count };
        self.race = Race::new(self.track(), count, self.seed ^ u64::from(self.races) << 32);
        match &self.race {
            Some(race) => {
                self.races = self.races.wrapping_add(1);
                self.desk.watch(race, self.workshop.track());
            }
            None => {
                let lacks = |kind| Race::missing(self.track()).any(|missing| missing == kind);
                self.desk.say(Notice::Missing { spawner: lacks(Kind::Spawner), finish: lacks(Kind::Finish) });
            }
        }
    }

    pub(super) fn press_play(&mut self, tick: &mut Tick) {
        self.start_race();
        if self.race.is_none() {
            tick.sound("ui-deny");
        } else if self.workshop.puzzle().is_none() && !catalogue::is_showpiece(self.track()) {
            self.profile.set_last_raced(self.workshop.track());
        }
    }

    pub(super) fn stop_race(&mut self) {
        self.race = None;
        self.desk.runners.clear();
        self.desk.lens.leave_race(self.workshop.track());
    }

    pub(super) fn spectate(&mut self, tick: &mut Tick) {
        let next = self.workshop.puzzle().and_then(|puzzle| catalogue::puzzle(puzzle.number + 1));
        if let Some(puzzle) = next.filter(|_| tick.activated("next-puzzle")) {
            return self.go_to(Some(puzzle));
        }
        if tick.activated("play") {
            self.stop_race();
            if let Some((_, mishap)) = self.desk.mishap {
                self.desk.lens.reveal(mishap.place, layout::clearing(tick.screen), tick.screen);
            }
            return;
        }
        if tick.activated("skip") {
            self.desk.skip_standings();
        }
        self.desk.is_hurried ^= tick.activated("hurry");
        self.desk.lens.is_following ^= tick.activated("follow");
        let push = tick.input.axis(Seat::Any);
        if push != Vec2::ZERO {
            self.desk.lens.is_following = false;
            self.desk.lens.pan(-push * PAN_PX_PER_TICK, self.workshop.track(), tick.screen);
        }
    }

    pub(crate) fn run_race(&mut self, tick: &mut Tick) {
        let (Some(race), desk) = (&mut self.race, &mut self.desk) else { return };
        for (runner, marble) in desk.runners.iter_mut().zip(race.marbles()) {
            let place = f32::from(runner.place);
            runner.row = math::approach(runner.row, place, 0.1 + 0.2 * (place - runner.row).abs());
            runner.trail.rotate_right(1);
            runner.trail[0] = marble.position;
            runner.home_ticks = HOP_TICKS.min(runner.home_ticks + u32::from(marble.time().is_some()));
        }
        if race.ticks().is_multiple_of(STANDINGS_REFRESH_TICKS) || race.finished() > 0 || race.is_over() {
            for (place, number) in (0..).zip(race.standings()) {
                desk.runners[number].place = place;
            }
        }
        desk.celebrate(race, tick);
        if race.is_over() {
            if desk.over_ticks == 0 {
                let track = self.workshop.track();
                desk.mishap = Mishap::of(race, track).map(|mishap| (track.fingerprint(), mishap));
            }
            let is_won = race.finished() > 0 && self.workshop.puzzle().is_none();
            match desk.mishap.filter(|_| !is_won && desk.lens.is_following) {
                Some((_, mishap)) => desk.lens.look_at(mishap.place),
                None => desk.follow(race),
            }
            return desk.linger();
        }
        let mut events = Vec::new();
        for _ in 0..if desk.is_hurried { HURRY } else { 1 } {
            race.tick(&mut |event| events.push(event));
        }
        for event in events {
            desk.answer(event, race, tick);
        }
        desk.follow(race);
        let speed = race.rolling_speed();
        if speed > 0.1 {
            tick.sound_loop(
                "roll",
                Tone { gain: (speed / 2.5).min(1.2), pitch: 0.55 + speed * 0.22, pan: 0.0 },
            );
        }
        if race.is_over() && self.status() == Status::Lost {
            tick.sound("flop");
        } else if let Some(puzzle) = self.workshop.puzzle().filter(|_| self.status() == Status::Won) {
            self.profile.solve(puzzle.number);
        }
    }
}

impl Desk {
    /// Keeps on the first marble still racing, once each finisher has had its moment; then on the podium.
    fn follow(&mut self, race: &Race) {
        let is_worth_watching = |&number: &usize| match race.marbles()[number].fate {
            Fate::Finished(_) => {
                self.cheer_ticks < CHEER_TICKS || self.runners[number].home_ticks < HOP_TICKS
            }
            _ => !race.marbles()[number].is_done(),
        };
        let standings = race.standings();
        let star = standings.iter().copied().find(is_worth_watching).filter(|_| !race.is_over());
        let winner = Some(standings[0]).filter(|_| race.finished() > 0 && !self.has_shown_standings());
        if let Some(number) = star.or(winner).filter(|_| self.lens.is_following) {
            let marble = race.marbles()[number];
            let ahead = match marble.fate {
                Fate::Rolling => marble.velocity.with_y(0.0) * LOOK_AHEAD_S,
                _ => Vec3::Y * PODIUM_HEADROOM_M,
            };
            let point = marble.position.with_y(marble.position.y.max(0.0)) + ahead;
            // A second stage of smoothing, so that bounces and changes of leader do not jolt the view.
            self.lens.look_at(self.lens.focus().lerp(point, if self.is_hurried { 0.4 } else { 0.16 }));
        }
    }

    /// Once there is a winner, lets off its fireworks.
    fn celebrate(&mut self, race: &Race, tick: &mut Tick) {
        if race.finished() == 0 || self.cheer_ticks == CHEER_TICKS {
            return;
        }
        self.cheer_ticks += 1;
        if let Some(index) = FIREWORKS.iter().position(|&(due, _)| due == self.cheer_ticks) {
            let (camera, winner, step) =
                (self.lens.camera(tick.screen), race.standings()[0], FIREWORKS[index].1);
            let place =
                race.marbles()[winner].position + camera.to_world(Vec3::X) * step.x + Vec3::Y * step.y;
            self.effects.burst(Burst::Firework(marble_colors(winner + index % 2 * index)), place, &camera);
            tick.sound_with("firework", Tone { pan: step.x / 3.0, ..Tone::default() });
        }
    }

    fn answer(&mut self, event: Event, race: &Race, tick: &mut Tick) {
        let (camera, bounds) = (self.lens.camera(tick.screen), tick.screen.bounds);
        let place = |number: usize| race.marbles()[number].position;
        // What happens out of sight is quieter.
        let tone = |number: usize, gain: f32| {
            let pixel = camera.project(place(number));
            let pan = (pixel.x / bounds.w as f32 - 0.5).clamp(-0.7, 0.7);
            Tone { gain: gain.min(1.3) * if bounds.contains(pixel) { 1.0 } else { 0.35 }, pitch: 1.0, pan }
        };
        match event {
            Event::Light => tick.sound("ui-count"),
            Event::Go => tick.sound("ui-go"),
            Event::Clack(number, force) | Event::Thud(number, force) => {
                let is_glass = matches!(event, Event::Clack(..));
                let (name, force) = if is_glass { ("clack", force) } else { ("thud", force / 2.0) };
                tick.sound_with(name, tone(number, 0.25 + force));
                if force > HARD_HIT && bounds.contains(camera.project(place(number))) {
                    tick.haptic(Haptic::SHORT);
                }
                if race.marbles()[number].is_on_sand() && !is_glass {
                    self.effects.burst(Burst::Dust, place(number), &camera);
                } else if force > HARD_HIT / 3.0 {
                    self.effects.burst(Burst::Sparks, place(number), &camera);
                }
            }
            Event::Entered(number, Kind::Booster | Kind::Jump) => {
                tick.sound_with("boost", tone(number, 1.0));
                self.effects.burst(Burst::Sparks, place(number), &camera);
            }
            Event::Entered(..) => {}
            Event::Lead(number) => tick.sound_with("lead", tone(number, 1.0)),
            Event::Fell(number) => tick.sound_with("fall", tone(number, 1.0)),
            Event::Finished(number) => {
                let is_winner = race.standings()[0] == number;
                let pitch = math::semitones(-(race.finished() as f32));
                match is_winner {
                    true => tick.sound("fanfare"),
                    false => tick.sound_with("home", Tone { pitch, ..tone(number, 1.0) }),
                }
                let confetti = Burst::Confetti(marble_colors(number)[3], if is_winner { 48 } else { 9 });
                self.effects.burst(confetti, place(number) + Vec3::Y * 0.5, &camera);
            }
        }
    }
}
