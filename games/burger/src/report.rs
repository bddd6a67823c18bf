//! The `state` of the run report. Its keys are public.

use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use serde::Serialize;

use crate::controls::Controls;
use crate::layout::office::Tab;
use crate::layout::thing::Thing;
use crate::layout::{MARKERS, Places, button_for};
use crate::rules::{Crop, Dollars, Party, Position, Trouble};
use crate::show::{Show, Tip};

#[derive(Serialize)]
pub struct State {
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

impl State {
    pub fn of(position: &Position, controls: &Controls, show: &Show, screen: &Screen) -> Self {
        let tip = show.guide.tip.value().filter(|_| controls.is_running(position));
        Self {
            money: position.money,
            grain: position.grain,
            meat: position.factory.meat(),
            burgers: position.burgers,
            sold: position.sold,
            camera_x: controls.viewport.left(screen).round(),
            zoom: controls.viewport.scale(),
            day: position.day() + 1,
            bill: position.bill(),
            bill_ticks: position.ticks_to_bill(),
            goals_met: position.goals_met,
            stars: position.stars(),
            seed: position.seed,
            plots: position.plots.len(),
            pens: position.pens.len(),
            cows: position.cows().count(),
            staff: position.staff.len() - 1,
            speed: position.levels.speed,
            customers: position.queues.iter().map(|queue| queue.count()).sum(),
            setback: position.trouble(),
            party: position.party,
            office: controls.selection.office,
            cursor: controls.selection.cursor.id(),
            tip: tip.and_then(|&tip| target_of(tip, &controls.viewport.places(screen))),
        }
    }
}

/// What `tip` asks the player to press.
fn target_of(tip: Tip, places: &Places) -> Option<Id> {
    match (tip.goal().and_then(|thing| places.marker_for(thing)), tip) {
        (Some(side), _) => Some(Id::new(MARKERS[side])),
        (None, Tip::Buy(purchase)) => Some(Id::new(button_for(purchase))),
        (None, _) => tip.chore().map(Thing::id),
    }
}
