//! The game as the shell sees it.

use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use isocade_engine::{EndingAction, minutes_and_seconds};
use serde::{Deserialize, Serialize};

use crate::coach::Coach;
use crate::rules::{Business, Crop, Dollars, Event, LADDER, Party, Purchase, Standing, Trouble};
use crate::show::Show;
use crate::thing::Thing;
use crate::viewport::Viewport;
use crate::widgets::Tab;
use crate::{bot, info, sound, text, view};

/// How long the ending plays in the scene before the result screen.
const CURTAIN_TICKS: u32 = seconds(2.5);

/// Burger Tycoon.
#[derive(Debug)]
pub struct BurgerTycoon {
    pub(crate) business: Business,
    pub(crate) desk: Desk,
    /// This tick's events; kept only for its memory.
    pub(crate) events: Vec<Event>,
}

/// All that the player has in front of them besides the business: the transient part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Desk {
    pub(crate) viewport: Viewport,
    /// What keys and pad point at.
    pub(crate) cursor: Thing,
    /// The open page of the office. The business stands still meanwhile.
    pub(crate) office: Option<Tab>,
    /// The purchase that the office was opened for.
    pub(crate) errand: Option<Purchase>,
    pub(crate) show: Show,
    pub(crate) coach: Coach,
}

impl Desk {
    fn new(business: &Business) -> Self {
        Self {
            viewport: Viewport::default(),
            cursor: Thing::Plot(0),
            office: None,
            errand: None,
            show: Show::new(business),
            coach: Coach::default(),
        }
    }
}

#[derive(Serialize)]
struct Report {
    money: Dollars,
    grain: u32,
    meat: u32,
    burgers: u32,
    sold: u32,
    camera_x: f32,
    zoom: f32,
    day: u32,
    bill: Dollars,
    bill_ticks: u32,
    goals_met: u32,
    stars: u32,
    seed: Crop,
    plots: usize,
    pens: usize,
    cows: usize,
    staff: usize,
    speed: u32,
    customers: usize,
    setback: Option<Trouble>,
    party: Option<Party>,
    office: Option<Tab>,
    cursor: Id,
    tip: Option<Id>,
}

impl BurgerTycoon {
    /// Whether the rules are advancing.
    pub(crate) fn is_running(&self) -> bool {
        self.business.standing == Standing::Trading && self.desk.office.is_none()
    }

    fn has_climbed_ladder(&self) -> bool {
        self.business.goal().is_none()
    }
}

impl Game for BurgerTycoon {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Business;
    type Transient = Desk;
    type Profile = ();
    type Cache = view::Cache;
    type Bot = bot::Memory;

    fn new(setup: &Setup, (): ()) -> Self {
        let business = Business::new(setup.seed, info::rent_percent(&setup.options));
        Self { desk: Desk::new(&business), business, events: Vec::new() }
    }

    fn rules(&self) -> impl Serialize {
        &self.business
    }

    fn transient(&self) -> impl Serialize {
        &self.desk
    }

    fn restore(_: &Setup, (): (), business: Business, desk: Option<Desk>) -> Result<Self, Invalid> {
        business.validate()?;
        Ok(Self { desk: desk.unwrap_or_else(|| Desk::new(&business)), business, events: Vec::new() })
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        self.lay_out(screen, layout);
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.desk.show.age(&self.business, self.desk.office.is_none());
        self.obey(tick);
        if self.is_running() {
            self.business.tick(&mut self.events);
        }
        if self.business.standing != Standing::Trading {
            self.desk.office = None;
            self.desk.viewport.center_on(Thing::Restaurant.position(), tick.screen);
        }
        let camera = self.desk.viewport.camera(tick.screen, 1.0);
        for event in self.events.drain(..) {
            self.desk.show.stage(event, &camera, tick);
        }
        if self.is_running() {
            sound::ambience(&self.business, &camera, tick);
            sound::count_down(&self.business, tick);
            let sees_restaurant = tick.screen.bounds.contains(camera.project(Thing::Restaurant.position()));
            self.desk.coach.watch(&self.business, sees_restaurant);
        }
    }

    fn draw(&self, cache: &mut Self::Cache, canvas: &mut Canvas) {
        view::draw(self, cache, canvas);
    }

    /// Under the goal, where it covers only treetops, unless the warning of a bill is there.
    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        (self.desk.office.is_none() && self.business.spare_money() >= 0)
            .then_some(Rect { h: 104, ..screen.safe })
    }

    fn status(&self) -> Status {
        match self.business.standing {
            Standing::Trading => Status::Playing,
            Standing::Bankrupt => Status::Lost,
            Standing::Retired if !self.has_climbed_ladder() => Status::Draw,
            Standing::Won | Standing::Retired => Status::Won,
        }
    }

    fn can_carry_on(&self) -> bool {
        self.business.standing == Standing::Won
    }

    fn stake(&self) -> Stake {
        match self.business.standing {
            Standing::Trading if self.has_climbed_ladder() => Stake::Run,
            Standing::Bankrupt | Standing::Retired if self.desk.show.closed_ticks >= CURTAIN_TICKS => {
                Stake::Nothing
            }
            _ => Stake::Play,
        }
    }

    fn score(&self) -> u32 {
        self.business.sold
    }

    fn ranking(&self) -> Ranking {
        if self.business.rent_percent < 100 { Ranking::Marked } else { Ranking::Ranked }
    }

    fn medals(&self) -> [bool; 3] {
        [self.business.sold >= info::BRONZE_SALES, self.has_climbed_ladder(), self.business.won_briskly()]
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        let business = &self.business;
        if self.desk.show.closed_ticks < CURTAIN_TICKS {
            return None;
        }
        let (banner, detail) = text::ending(business, lang)?;
        let carry_on = self.can_carry_on().then(|| EndingAction {
            id: "endless",
            label: text::KEEP_PLAYING.get(lang).to_owned(),
            letter: Some('c'),
        });
        let ending = Ending::new(banner)
            .detail(detail)
            .figure(text::TIME.get(lang), minutes_and_seconds(business.clock.div_ceil(seconds(1.0))))
            .figure(text::GOALS.get(lang), format_args!("{}/{}", business.goals_met, LADDER.len()))
            .figure(text::CASH.get(lang), text::dollars(business.money, lang))
            .figure(text::WALKOUTS.get(lang), lang.number(business.tally.walkouts.into()));
        Some(ending.action(carry_on))
    }

    fn report(&self, screen: &Screen) -> impl Serialize {
        let business = &self.business;
        Report {
            money: business.money,
            grain: business.grain,
            meat: business.factory.meat(),
            burgers: business.burgers,
            sold: business.sold,
            camera_x: self.desk.viewport.left(screen).round(),
            zoom: self.desk.viewport.scale(),
            day: business.day() + 1,
            bill: business.bill(),
            bill_ticks: business.ticks_to_bill(),
            goals_met: business.goals_met,
            stars: business.stars(),
            seed: business.seed,
            plots: business.plots.len(),
            pens: business.pens.len(),
            cows: business.cows().count(),
            staff: business.staff.len() - 1,
            speed: business.levels.speed,
            customers: business.queues.iter().map(|queue| queue.count()).sum(),
            setback: business.trouble(),
            party: business.party,
            office: self.desk.office,
            cursor: self.desk.cursor.id(),
            tip: self.tip_target(screen),
        }
    }

    fn bot(&self, memory: &mut Self::Bot, hands: &mut Hands) {
        bot::play(self, memory, hands);
    }
}
