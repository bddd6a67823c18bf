//! A player with a good eye and a human hand: it takes four seconds over each shot, and misses its line by
//! half a degree (one standard deviation). It tries one shot in its head each tick.

use isocade_engine::glam::DVec2;
use isocade_engine::input::Phase;
use isocade_engine::prelude::*;

use crate::controls::Pull;
use crate::rules::physics::Pocket;
use crate::rules::tuning::PHYSICS;
use crate::rules::{CUE, Kind, Round, Shot, Spin};

const AIM_ERROR_DEGREES: f32 = 0.5;
/// From the balls stopping to the release: thinking, then the drag, then a steady hold.
const THINK_TICKS: u32 = seconds(2.0);
const DRAG_TICKS: u32 = seconds(1.25);
const HOLD_TICKS: u32 = seconds(0.75);
/// A shot is judged with this much error either way, too.
const DOUBT_DEGREES: f32 = 0.8;
/// The straight pots that it tries, each at these powers, before it looks round the cushions.
const POTS_TRIED: usize = 12;
const POT_POWERS: [f32; 3] = [0.5, 0.36, 0.72];
const FAN_POWER: f32 = 0.75;
/// What outcomes are worth, in bombs.
const SCRATCH_VALUE: f32 = -1.3;
const LOSS_VALUE: f32 = -20.0;
const POSITION_VALUE: f32 = 0.3;
/// It looks no further than a shot that pots however the error falls.
const SURE_VALUE: f32 = 1.0;

/// The bot's thoughts on the position before it.
#[derive(Debug, Default)]
pub struct Bot {
    /// The cue ball's place and the shots taken, which tell one position from the next.
    judged: Option<(DVec2, u32)>,
    pots: Vec<Shot>,
    ticks: u32,
    best: Option<(f32, Shot)>,
}

/// Plans the next inputs. `spin` is the one that is chosen, which it clears first.
pub fn play(round: &Round, spin: Spin, seed: u64, bot: &mut Bot, hands: &mut Hands) {
    if hands.tap_widget("no-spin") || spin != Spin::default() && hands.tap_widget("spin") {
        return;
    }
    let judged = Some((round.balls[CUE].position, round.shots));
    if !round.is_ready() {
        return hands.wait(1);
    }
    if bot.judged != judged {
        *bot = Bot { judged, pots: easiest_pots(round), ..Bot::default() };
    }
    if let Some((_, shot)) = bot.best.filter(|_| bot.ticks >= THINK_TICKS) {
        let mut random = Random::new(seed, &format!("aim {}", round.shots));
        // Twelve even draws sum to a bell curve with a deviation of one.
        let error = ((0..12).map(|_| random.unit()).sum::<f32>() - 6.0) * AIM_ERROR_DEGREES;
        drag(turned(shot, error), hands);
        bot.judged = None;
    } else {
        bot.think(round);
        bot.ticks += 1;
        hands.wait(1);
    }
}

impl Bot {
    fn think(&mut self, round: &Round) {
        let to_beat = self.best.map_or(f32::MIN, |(value, _)| value);
        if to_beat >= SURE_VALUE {
            return;
        }
        // Steps of the golden angle spread evenly, however many there are.
        let fan = Shot { angle: self.ticks as f32 * 2.399_963, power: FAN_POWER, spin: Spin::default() };
        let shot = self.pots.get(self.ticks as usize).copied().unwrap_or(fan);
        let exact = value(round, shot);
        if exact > to_beat {
            let [left, right] =
                [-DOUBT_DEGREES, DOUBT_DEGREES].map(|error| value(round, turned(shot, error)));
            let expected = exact / 2.0 + (left + right) / 4.0;
            if expected > to_beat {
                self.best = Some((expected, shot));
            }
        }
    }
}

fn turned(shot: Shot, degrees: f32) -> Shot {
    Shot { angle: shot.angle + degrees.to_radians(), ..shot }
}

fn drag(shot: Shot, hands: &mut Hands) {
    let start = hands.screen.bounds.center().as_vec2();
    hands.touch(Phase::Down, start);
    for tick in 1..=DRAG_TICKS {
        let left = 1.0 - math::ease_out(tick as f32 / DRAG_TICKS as f32);
        let offset = Pull::offset_for(turned(shot, 25.0 * left * left)) * (1.0 - left);
        hands.touch(Phase::Move, start + offset);
        hands.wait(1);
    }
    hands.wait(HOLD_TICKS);
    hands.touch(Phase::Up, start + Pull::offset_for(shot));
    hands.wait(1);
}

fn value(round: &Round, shot: Shot) -> f32 {
    let after = round.after(shot);
    if after.is_lost() {
        return LOSS_VALUE;
    }
    (round.bombs_left() - after.bombs_left()) as f32
        + SCRATCH_VALUE * (after.scratches - round.scratches) as f32
        + POSITION_VALUE * pots(&after).map(|(ease, _)| ease).fold(0.0, f32::max)
}

fn easiest_pots(round: &Round) -> Vec<Shot> {
    let mut pots: Vec<_> = pots(round).collect();
    pots.sort_by(|a, b| b.0.total_cmp(&a.0));
    let shots = pots.into_iter().take(POTS_TRIED).flat_map(|(_, way)| {
        let angle = math::atan2(way.y as f32, way.x as f32);
        POT_POWERS.map(|power| Shot { angle, power, spin: Spin::default() })
    });
    shots.collect()
}

/// Each straight pot by geometry alone: how easy it is, from 0 to 1, and the way to send the cue ball.
fn pots(round: &Round) -> impl Iterator<Item = (f32, DVec2)> {
    let cue = round.balls[CUE].position;
    let pot = move |bomb: DVec2, pocket: &Pocket| {
        let run = pocket.mouth.lerp(pocket.center, 0.25) - bomb;
        let way = bomb - run.normalize_or_zero() * 2.0 - cue;
        let fullness = way.normalize_or_zero().dot(run.normalize_or_zero());
        let ease = fullness * fullness / (1.0 + (way.length() + 4.0) * run.length() / 150.0);
        (fullness > 0.15).then_some((ease as f32, way))
    };
    let reds = round.in_play_of(Kind::Red);
    reds.flat_map(move |(_, bomb)| PHYSICS.table.pockets.iter().filter_map(move |it| pot(bomb.position, it)))
}
