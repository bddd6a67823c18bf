//! Turns events into sounds, notices, tips and short animations.

mod effect;
mod notice;
mod sound;
mod tips;
mod weak_link;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::effect::{Effect, Flourish, MEAL_TICKS, POKE_TICKS};
pub use self::notice::{NOTICE_TICKS, Notice};
use self::tips::Guide;
pub use self::tips::Tip;
use self::weak_link::WeakLink;
use crate::controls::Feedback;
use crate::layout::thing::Thing;
use crate::layout::{Places, Prompts, site};
use crate::rules::tuning::*;
use crate::rules::{Condition, Dollars, Event, Farewell, Lane, Position, Trouble};

/// How long the ending plays in the scene before the result screen.
pub const FINALE_TICKS: u32 = seconds(2.5);
/// Idle motion starts over after this long, while an `f32` still tells fractions of a tick apart.
pub const IDLE_LOOP_TICKS: u32 = seconds(3600.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    /// Ticks of idle motion, which goes on when the business stands still.
    pub clock: u32,
    /// Since the office opened.
    pub office_age: Age,
    /// Since the goal changed.
    pub goal_age: Age,
    /// The money in the top bar, which rolls towards the true amount.
    pub money: Dollars,
    pub notice: Timed<Notice>,
    pub effects: Vec<Effect>,
    pub guide: Guide,
    pub weak_link: WeakLink,
}

impl Show {
    pub fn new(position: &Position, seen: &Tips) -> Self {
        Self {
            clock: 0,
            office_age: Age::OLD,
            goal_age: Age::OLD,
            money: position.money,
            notice: Timed::default(),
            effects: Vec::new(),
            guide: Guide::new(seen),
            weak_link: WeakLink::default(),
        }
    }

    pub fn prompts(&self) -> Prompts {
        let warned = match self.notice.value() {
            Some(&Notice::Rash(purchase)) => Some(purchase),
            _ => None,
        };
        Prompts { warned, taught: self.guide.tip.value().and_then(|tip| tip.goal()) }
    }

    /// Begins a tick. Animations wait while the office hides them.
    pub fn age(&mut self, position: &Position, is_scene_shown: bool) {
        self.clock = (self.clock + 1) % IDLE_LOOP_TICKS;
        self.office_age.tick();
        self.goal_age.tick();
        let gap = position.money - self.money;
        self.money += gap / 3 + (gap % 3).signum();
        self.notice.tick(NOTICE_TICKS);
        self.effects.retain_mut(|effect| {
            effect.age += u32::from(is_scene_shown);
            effect.age < effect.flourish.ticks()
        });
    }

    pub fn acknowledge(&mut self, feedback: Feedback, tick: &mut Tick) {
        match feedback {
            Feedback::Asked(thing) => return self.notice.start(Notice::About(thing)),
            Feedback::Warned(purchase) => {
                self.notice.start(Notice::Rash(purchase));
                return tick.sound("alarm");
            }
            Feedback::Touched(thing) => {
                self.effects.retain(|effect| effect.flourish != Flourish::Poke(thing));
                self.start(Flourish::Poke(thing), thing.center());
            }
            Feedback::OpenedOffice => {
                self.office_age = Age(0);
                self.notice.clear();
            }
            Feedback::TurnedPage => self.notice.clear(),
            Feedback::Looked => {}
        }
        tick.sound("click");
    }

    /// Ends a tick of trading.
    pub fn watch(&mut self, position: &Position, places: &Places, seen: &mut Tips, tick: &mut Tick) {
        sound::ambience(position, places, tick);
        sound::count_down(position, tick);
        self.weak_link.watch(position);
        self.guide.watch(position, places, self.weak_link.neglected.is_some(), seen);
    }

    /// The seat that a customer fancies, unless someone is in it.
    fn free_seat(&self, look: u8) -> Option<u8> {
        let fancied = look % (2 * site::TABLES.len() as u8);
        let mut eating = self.effects.iter().filter(|effect| effect.age < MEAL_TICKS);
        let is_taken = eating.any(|it| matches!(it.flourish, Flourish::Meal { seat, .. } if seat == fancied));
        (!is_taken).then_some(fancied)
    }

    fn start(&mut self, flourish: Flourish, at: Vec3) {
        self.effects.push(Effect { flourish, at, age: 0 });
    }

    pub fn answer(&mut self, event: Event, places: &Places, seen: &mut Tips, tick: &mut Tick) {
        self.guide.hear(event, seen);
        let heard = |at: Vec3| sound::heard_from(at, places);
        // Starts an animation, and gives the tone of a sound from the same place.
        let mut animate = |flourish, at| {
            self.start(flourish, at);
            heard(at)
        };
        let (cue, tone) = match event {
            Event::Refused(refusal) => self.headline(Notice::Refused(refusal), "refuse"),
            Event::Chosen(crop) => self.headline(Notice::Seed(crop), "click"),
            Event::Sown(plot) => {
                let tone = animate(Flourish::Dust, site::plot(plot));
                self.start(Flourish::Cash(-SEED_PRICE), site::plot(plot));
                ("sow", tone)
            }
            Event::Ripened(plot) => ("ripe", animate(Flourish::Sparkle, site::plot(plot))),
            Event::Harvested { plot, grain, carried } => {
                ("rustle", animate(Flourish::Grain { count: grain, carried }, site::plot(plot)))
            }
            Event::Reared(stall) => {
                ("moo", Tone { pitch: 1.5, ..animate(Flourish::Dust, site::stall(stall)) })
            }
            Event::Grown(stall) => ("cowbell", animate(Flourish::Sparkle, site::stall(stall))),
            Event::Shipped(stall) => ("moo", animate(Flourish::Dust, site::stall(stall))),
            Event::Minced => ("clunk", heard(site::FACTORY)),
            Event::Cut(_) => ("sizzle", heard(site::COUNTER)),
            Event::Grilled(grill) => {
                self.start(Flourish::Toss, site::grill(grill));
                ("flip", heard(site::COUNTER))
            }
            Event::Sold(lane, customer) => {
                let at = site::queue(lane, 0.0);
                let look = customer.look;
                let seat = self.free_seat(look).filter(|_| lane == Lane::Counter);
                let exit = Flourish::Exit { lane, look, is_fed: true };
                self.start(seat.map_or(exit, |seat| Flourish::Meal { look, seat }), at);
                self.start(Flourish::Cash(BURGER_PRICE), at.with_y(0.8));
                ("cash", heard(at))
            }
            Event::WalkedOut(lane, customer, distance) => {
                let exit = Flourish::Exit { lane, look: customer.look, is_fed: false };
                let cue = if lane == Lane::Counter { "grumble" } else { "honk" };
                (cue, animate(exit, site::queue(lane, distance)))
            }
            Event::PartyArrived(party) => self.headline(Notice::Party(party), "honk"),
            Event::PartyAccepted => self.headline(Notice::About(Thing::Bus), "rush"),
            Event::Catered => {
                self.start(Flourish::Throw, site::COUNTER);
                ("cash", heard(site::BUS_STOP))
            }
            Event::PartyLeft(farewell) => {
                self.start(Flourish::Departure, site::BUS_STOP);
                match farewell {
                    Farewell::Declined => ("honk", heard(site::BUS_STOP)),
                    Farewell::LetDown => self.headline(Notice::LetDown, "grumble"),
                    Farewell::Fed(tip) => {
                        self.start(Flourish::Cash(tip), site::BUS_STOP.with_y(1.5));
                        self.headline(Notice::Tipped(tip), "goal")
                    }
                }
            }
            Event::Cleared(Trouble::Crows(plot)) => ("caw", animate(Flourish::Crows, site::plot(plot))),
            Event::Cleared(Trouble::Jam) => {
                self.start(Flourish::Sparkle, Thing::Factory.top());
                ("clunk", heard(site::FACTORY))
            }
            Event::Cleared(Trouble::Drought) => ("ripe", Tone::default()),
            Event::Bought(purchase, _) => self.headline(Notice::Bought(purchase), "buy"),
            Event::Billed(amount) => self.headline(Notice::Billed(amount), "bill"),
            Event::Rush(phase) => self.headline(Notice::Rush(phase), "rush"),
            Event::Struck(trouble) => {
                tick.haptic(Haptic::SHORT);
                self.headline(Notice::Struck(trouble), "alarm")
            }
            Event::GoalMet(reward) => {
                self.goal_age = Age(0);
                if reward > 0 {
                    self.notice.start(Notice::Reward(reward));
                }
                ("goal", Tone::default())
            }
            Event::Closed(condition) => {
                self.notice.clear();
                tick.haptic(Haptic::LONG);
                (if condition == Condition::Bankrupt { "bankrupt" } else { "win" }, Tone::default())
            }
        };
        tick.sound_with(cue, tone);
    }

    fn headline(&mut self, notice: Notice, cue: &'static str) -> (&'static str, Tone) {
        self.notice.start(notice);
        (cue, Tone::default())
    }
}
