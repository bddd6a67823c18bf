//! Turns events into sounds, notices and short animations. An animation is only a kind, a place and an age.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use serde::{Deserialize, Serialize};

use crate::notice::{NOTICE_TICKS, Notice};
use crate::rules::tuning::*;
use crate::rules::{Business, Dollars, Event, Farewell, Lane, Purchase, Standing, Trouble};
use crate::site;
use crate::sound::heard_from;
use crate::thing::Thing;

pub const POKE_TICKS: u32 = seconds(0.35);
/// From paying to getting up from the table.
pub const MEAL_TICKS: u32 = seconds(15.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flourish {
    /// A thing bounces and flashes.
    Poke(Thing),
    /// Money floats up.
    Cash(Dollars),
    /// Cubes of grain jump out of a plot, and fly to the store unless a farmer has them.
    Grain {
        count: u32,
        carried: bool,
    },
    Dust,
    Sparkle,
    /// Crows scatter.
    Crows,
    /// A burger is tossed on to the counter.
    Toss,
    /// A burger is thrown from the counter to the bus.
    Throw,
    /// The bus drives on.
    Departure,
    /// A customer takes a burger to a seat on the terrace, eats it and leaves.
    Meal {
        look: u8,
        seat: u8,
    },
    /// A customer leaves.
    Exit {
        lane: Lane,
        look: u8,
        is_fed: bool,
    },
}

impl Flourish {
    pub fn ticks(self) -> u32 {
        match self {
            Self::Poke(_) => POKE_TICKS,
            Self::Toss => seconds(0.4),
            Self::Dust | Self::Sparkle | Self::Throw => seconds(0.6),
            Self::Departure => seconds(3.5),
            Self::Cash(_) | Self::Grain { .. } | Self::Crows => seconds(1.0),
            Self::Exit { .. } => seconds(6.5),
            Self::Meal { .. } => MEAL_TICKS + seconds(6.5),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Effect {
    pub flourish: Flourish,
    pub at: Vec3,
    pub age: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    /// Ticks of idle motion, which goes on when the business stands still.
    pub ticks: u32,
    /// Ticks since the business closed.
    pub closed_ticks: u32,
    /// Ticks since the office opened.
    pub office_ticks: u32,
    /// Ticks since the goal changed.
    pub goal_ticks: u32,
    /// The money in the top bar, which rolls towards the true amount.
    pub money: Dollars,
    /// With its age.
    pub notice: Option<(Notice, u32)>,
    pub effects: Vec<Effect>,
}

impl Show {
    pub fn new(business: &Business) -> Self {
        let (money, effects) = (business.money, Vec::new());
        Self {
            ticks: 0,
            closed_ticks: 0,
            office_ticks: 0,
            goal_ticks: NOTICE_TICKS,
            money,
            notice: None,
            effects,
        }
    }

    /// One tick. Animations wait while the office hides them.
    pub fn age(&mut self, business: &Business, is_scene_shown: bool) {
        for ticks in [&mut self.ticks, &mut self.closed_ticks, &mut self.office_ticks, &mut self.goal_ticks] {
            *ticks = ticks.saturating_add(1);
        }
        if business.standing == Standing::Trading {
            self.closed_ticks = 0;
        }
        let gap = business.money - self.money;
        self.money += gap / 3 + (gap % 3).signum();
        self.notice =
            self.notice.map(|(notice, age)| (notice, age + 1)).filter(|&(_, age)| age < NOTICE_TICKS);
        self.effects.retain_mut(|effect| {
            effect.age += u32::from(is_scene_shown);
            effect.age < effect.flourish.ticks()
        });
    }

    pub fn announce(&mut self, notice: Notice) {
        self.notice = Some((notice, 0));
    }

    /// The purchase that a second press would make despite its warning.
    pub fn warned_purchase(&self) -> Option<Purchase> {
        match self.notice? {
            (Notice::Rash(purchase), _) => Some(purchase),
            _ => None,
        }
    }

    pub fn poke(&mut self, thing: Thing) {
        self.effects.retain(|effect| effect.flourish != Flourish::Poke(thing));
        self.start(Flourish::Poke(thing), thing.position());
    }

    /// The seat that a customer fancies, unless someone is in it.
    fn free_seat(&self, look: u8) -> Option<u8> {
        let fancied = look % (2 * site::TABLES.len() as u8);
        let has_it = |effect: &Effect| matches!(effect.flourish, Flourish::Meal { seat, .. } if seat == fancied && effect.age < MEAL_TICKS);
        (!self.effects.iter().any(has_it)).then_some(fancied)
    }

    fn start(&mut self, flourish: Flourish, at: Vec3) {
        self.effects.push(Effect { flourish, at, age: 0 });
    }

    pub fn stage(&mut self, event: Event, camera: &Camera, tick: &mut Tick) {
        let screen = tick.screen;
        let heard = |at: Vec3| heard_from(at, camera, screen);
        let (cue, tone) = match event {
            Event::Sown(plot) => {
                self.start(Flourish::Dust, site::plot(plot));
                self.start(Flourish::Cash(-SEED_PRICE), site::plot(plot));
                ("sow", heard(site::plot(plot)))
            }
            Event::Ripened(plot) => {
                self.start(Flourish::Sparkle, site::plot(plot));
                ("ripe", heard(site::plot(plot)))
            }
            Event::Harvested { plot, grain, carried } => {
                self.start(Flourish::Grain { count: grain, carried }, site::plot(plot));
                ("rustle", heard(site::plot(plot)))
            }
            Event::Reared(stall) => {
                self.start(Flourish::Dust, site::stall(stall));
                ("moo", Tone { pitch: 1.5, ..heard(site::stall(stall)) })
            }
            Event::Grown(stall) => {
                self.start(Flourish::Sparkle, site::stall(stall));
                ("cowbell", heard(site::stall(stall)))
            }
            Event::Shipped(stall) => {
                self.start(Flourish::Dust, site::stall(stall));
                ("moo", heard(site::stall(stall)))
            }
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
                let at = site::queue(lane, distance);
                self.start(Flourish::Exit { lane, look: customer.look, is_fed: false }, at);
                (if lane == Lane::Counter { "grumble" } else { "honk" }, heard(at))
            }
            Event::PartyArrived(party) => self.headline(Notice::Party(party), "honk"),
            Event::PartyAccepted => self.headline(Notice::Catering, "rush"),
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
            Event::Cleared(Trouble::Crows(plot)) => {
                self.start(Flourish::Crows, site::plot(plot.into()));
                ("caw", heard(site::plot(plot.into())))
            }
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
                self.goal_ticks = 0;
                if reward > 0 {
                    self.announce(Notice::Reward(reward));
                }
                ("goal", Tone::default())
            }
            Event::Closed(standing) => {
                self.notice = None;
                tick.haptic(Haptic::LONG);
                (if standing == Standing::Bankrupt { "bankrupt" } else { "win" }, Tone::default())
            }
        };
        tick.sound_with(cue, tone);
    }

    fn headline(&mut self, notice: Notice, cue: &'static str) -> (&'static str, Tone) {
        self.announce(notice);
        (cue, Tone::default())
    }
}
