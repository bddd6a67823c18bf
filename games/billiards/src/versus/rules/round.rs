//! One round: four cues on one table, the fuses, the points and the clock.

use isocade_engine::glam::{DVec2, dvec2};
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::funnel;
use super::sight::{self, Balls, Sight, owner};
use super::tuning::*;
use crate::rules::physics::{Ball, Impact};
use crate::rules::tuning::STEPS_PER_TICK;

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// Points the cue that way, and locks on to a ball there after passing over so many.
    Aim(Vec2, u8),
    Shoot,
}

/// Something to show or sound. Seats and balls are named by their indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The seat picked another ball.
    Locked(usize),
    /// It pressed while its cue was not ready.
    Refused(usize),
    Struck {
        seat: usize,
        at: DVec2,
        velocity: DVec2,
    },
    Impact(Impact),
    /// The fall of `ball` in `hole` gave `seat` these points. If it is a cue ball, its owner lost them.
    Scored {
        seat: usize,
        points: u32,
        ball: usize,
        hole: DVec2,
    },
    /// The ball is back on the table.
    Landed(usize),
    /// The bomb's fuse ran out.
    Blew(usize),
    Finale,
    Overtime,
    Ended,
}

/// One seat's cue and tally.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cue {
    /// The direction last pushed.
    pub heading: DVec2,
    /// The ball that it is locked on to.
    pub target: Option<u8>,
    /// For how many ticks its aim has been undisturbed.
    pub steady: u32,
    /// Ticks until it can shoot again.
    pub reload: u32,
    pub points: u32,
    pub jackpots: u32,
    pub has_sunk_leader: bool,
}

impl Cue {
    pub fn target(&self) -> Option<usize> {
        self.target.map(usize::from)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// Since the start.
    pub ticks: u32,
    pub cues: [Cue; SEATS],
    pub balls: Balls,
    /// For each ball, the ticks until it comes back, or for a bomb on the table, until it blows.
    pub timers: [u32; BALLS],
    /// For each moving ball, the tick and the seat of the latest shot that has reached it.
    pub shots: [Option<(u32, u8)>; BALLS],
    random: Random,
}

impl Round {
    /// Each seat is dealt a quarter of the table, and all four are mirror images.
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed, "table");
        let mut quarters = [dvec2(1.0, 1.0), dvec2(-1.0, 1.0), dvec2(1.0, -1.0), dvec2(-1.0, -1.0)];
        random.shuffle(&mut quarters);
        let balls = std::array::from_fn(|ball| match owner(ball) {
            Some(seat) => Ball::at(OPENING[ball / SEATS] * quarters[seat]),
            None => Ball { pocketed: true, ..Ball::default() },
        });
        // The two sets of bombs blow apart, and the second jackpot waits for the finale.
        let timers = std::array::from_fn(|ball| match ball {
            FIRST_JACKPOT => JACKPOT_RETURN_TICKS,
            _ => [0, FUSE_TICKS * 3 / 4, FUSE_TICKS, ROUND_TICKS][ball / SEATS],
        });
        // Cues start on bare cloth, so that the first push is seen to pick a ball.
        let cues = quarters.map(|quarter| Cue { heading: dvec2(quarter.x, 0.0), ..Cue::default() });
        Self { ticks: 0, cues, balls, timers, shots: [None; BALLS], random }
    }

    pub fn points(&self) -> [u32; SEATS] {
        self.cues.each_ref().map(|cue| cue.points)
    }

    /// The seat that is ahead of all the others.
    pub fn leader(&self) -> Option<usize> {
        let points = self.points();
        (0..SEATS).find(|&seat| points.iter().filter(|&&other| other >= points[seat]).count() == 1)
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= ROUND_TICKS && (self.leader().is_some() || self.ticks >= ROUND_TICKS + OVERTIME_TICKS)
    }

    pub fn is_finale(&self) -> bool {
        self.ticks >= ROUND_TICKS - FINALE_TICKS
    }

    /// Of the round, or of its tie-break.
    pub fn ticks_left(&self) -> u32 {
        let end = ROUND_TICKS + if self.ticks < ROUND_TICKS { 0 } else { OVERTIME_TICKS };
        if self.is_over() { 0 } else { end - self.ticks }
    }

    pub fn can_shoot(&self, seat: usize) -> bool {
        self.cues[seat].reload == 0 && !self.balls[seat].pocketed && !self.is_over()
    }

    /// What potting `ball` brings.
    pub fn worth(&self, ball: usize) -> u32 {
        match ball {
            FIRST_JACKPOT.. => JACKPOT_POINTS,
            SEATS.. => BOMB_POINTS,
            _ if self.leader() == Some(ball) => CROWN_POINTS.min(self.cues[ball].points),
            _ => THEFT_POINTS.min(self.cues[ball].points),
        }
    }

    /// The shot of `seat` as it stood `lag` ticks ago, for frames between ticks.
    pub fn sight(&self, seat: usize, lag: f32) -> Sight {
        let cue = &self.cues[seat];
        Sight::of(&self.balls, seat, cue.target(), cue.heading, (cue.steady as f32 - lag).max(0.0))
    }

    /// The hole in which a shot by `seat` would now put its target.
    pub fn lit_hole(&self, seat: usize) -> Option<DVec2> {
        (self.can_shoot(seat) && self.cues[seat].steady > 0).then(|| self.sight(seat, 0.0).hole)?
    }

    pub fn play(&mut self, seat: usize, mv: Move, events: &mut Vec<Event>) {
        match mv {
            _ if self.is_over() => {}
            Move::Aim(way, skip) => {
                let Some(way) = way.as_dvec2().try_normalize() else { return };
                self.cues[seat].heading = way;
                if self.lock(seat, skip) {
                    events.push(Event::Locked(seat));
                }
            }
            Move::Shoot if self.can_shoot(seat) => {
                let Sight { way, speed, .. } = self.sight(seat, 0.0);
                self.balls[seat].strike(way * speed, TIP);
                self.shots[seat] = Some((self.ticks, seat as u8));
                self.cues[seat] = Cue { target: None, steady: 0, reload: RELOAD_TICKS, ..self.cues[seat] };
                events.push(Event::Struck { seat, at: self.balls[seat].position, velocity: way * speed });
            }
            Move::Shoot => events.push(Event::Refused(seat)),
        }
    }

    /// Picks a target along the heading, and says whether that is a change.
    fn lock(&mut self, seat: usize, skip: u8) -> bool {
        let cue = &mut self.cues[seat];
        let target = sight::pick(&self.balls, seat, cue.heading, skip).filter(|_| !self.balls[seat].pocketed);
        let has_changed = target != cue.target();
        if has_changed {
            (cue.target, cue.steady) = (target.map(|ball| ball as u8), 0);
        }
        has_changed
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.roll(events);
        (0..BALLS).for_each(|ball| self.count_down(ball, events));
        (0..SEATS).for_each(|seat| self.steady(seat));
        if self.is_over() {
            self.balls = self.balls.map(|ball| Ball { pocketed: ball.pocketed, ..Ball::at(ball.position) });
            events.push(Event::Ended);
        } else if self.ticks == ROUND_TICKS {
            events.push(Event::Overtime);
        } else if self.ticks == ROUND_TICKS - FINALE_TICKS {
            for ball in FIRST_JACKPOT..BALLS {
                self.timers[ball] = if self.balls[ball].pocketed { 0 } else { FUSE_TICKS };
            }
            events.push(Event::Finale);
        }
    }

    fn roll(&mut self, events: &mut Vec<Event>) {
        for (index, (ball, shot)) in self.balls.iter_mut().zip(&mut self.shots).enumerate() {
            if !ball.is_moving() {
                *shot = None;
            } else if shot.is_some_and(|(_, seat)| usize::from(seat) != index) {
                // No pocket helps a player's own cue ball in.
                funnel::steer(ball);
            }
        }
        let first = events.len();
        for _ in 0..STEPS_PER_TICK {
            PHYSICS.step(&mut self.balls, |impact| events.push(Event::Impact(impact)));
        }
        for index in first..events.len() {
            match events[index] {
                Event::Impact(Impact::Balls { pair: [a, b], .. }) => self.pass_on_shot(a, b),
                Event::Impact(Impact::Pocket { ball, hole, .. }) => self.score(ball, hole, events),
                _ => {}
            }
        }
    }

    /// Two balls that meet both belong to the later shot. Shots of the same tick each keep their own.
    fn pass_on_shot(&mut self, a: usize, b: usize) {
        let [first, second] = [a, b].map(|ball| self.shots[ball].map(|(tick, _)| tick));
        if first != second {
            let later = self.shots[if first > second { a } else { b }];
            (self.shots[a], self.shots[b]) = (later, later);
        }
    }

    fn score(&mut self, ball: usize, hole: DVec2, events: &mut Vec<Event>) {
        self.send_away(ball);
        let shooter = self.shots[ball].map(|(_, seat)| usize::from(seat));
        let scorer =
            if ball < SEATS { shooter.filter(|&seat| seat != ball) } else { owner(ball).or(shooter) };
        let Some(seat) = scorer else { return };
        let points = self.worth(ball);
        if ball < SEATS {
            self.cues[seat].has_sunk_leader |= self.leader() == Some(ball);
            self.cues[ball].points -= points;
        }
        let cue = &mut self.cues[seat];
        cue.points = (cue.points + points).min(MAX_POINTS);
        cue.jackpots = cue.jackpots.saturating_add(u32::from(ball >= FIRST_JACKPOT));
        events.push(Event::Scored { seat, points, ball, hole });
    }

    fn send_away(&mut self, ball: usize) {
        self.balls[ball] = Ball { pocketed: true, ..Ball::at(self.balls[ball].position) };
        self.timers[ball] = match ball {
            ..SEATS => SUNK_TICKS,
            FIRST_JACKPOT.. if !self.is_finale() => JACKPOT_RETURN_TICKS,
            _ => BOMB_RETURN_TICKS,
        };
    }

    fn count_down(&mut self, ball: usize, events: &mut Vec<Event>) {
        if self.timers[ball] > 0 {
            self.timers[ball] -= 1;
        } else if self.balls[ball].pocketed {
            self.land(ball, events);
        } else if ball >= SEATS {
            self.blow(ball);
            events.push(Event::Blew(ball));
        }
    }

    /// Tries one spot. If that is taken, the next tick tries another.
    fn land(&mut self, ball: usize, events: &mut Vec<Event>) {
        let spot =
            vec2(self.random.between(-1.0, 1.0), self.random.between(-1.0, 1.0)).as_dvec2() * LANDING_AREA;
        if self.balls.iter().all(|other| other.pocketed || other.position.distance(spot) >= LANDING_CLEARANCE)
        {
            self.balls[ball] = Ball::at(spot);
            self.timers[ball] = if ball < SEATS { 0 } else { FUSE_TICKS };
            events.push(Event::Landed(ball));
        }
    }

    fn blow(&mut self, bomb: usize) {
        self.send_away(bomb);
        let heart = self.balls[bomb].position;
        for ball in self.balls.iter_mut().filter(|ball| !ball.pocketed) {
            let (way, distance) = (ball.position - heart).normalize_and_length();
            if distance < BLAST_REACH {
                ball.strike(way * BLAST_SPEED * (1.2 - distance / BLAST_REACH), DVec2::ZERO);
            }
        }
    }

    /// Lets the aim of `seat` settle for a tick, unless something disturbs it.
    fn steady(&mut self, seat: usize) {
        let Self { cues, balls, .. } = self;
        let cue = &mut cues[seat];
        cue.reload = cue.reload.saturating_sub(1);
        if balls[seat].pocketed || cue.target().is_some_and(|ball| balls[ball].pocketed) {
            (cue.target, cue.steady) = (None, 0);
        }
        let is_slow = |ball: usize| balls[ball].velocity.length_squared() < STEADY_SPEED * STEADY_SPEED;
        let is_ready = cue.reload == 0 && !balls[seat].pocketed && is_slow(seat);
        cue.steady = if is_ready && cue.target().is_none_or(is_slow) { cue.steady + 1 } else { 0 };
        // A stick that is still held gets what lies its way now.
        if cue.target.is_none() && cue.steady == 1 && self.ticks > 1 {
            self.lock(seat, 0);
        }
    }
}
