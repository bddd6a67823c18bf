//! The `state` of the run report. Its keys are public, and it also loads as a save.

use serde::Serialize;

use crate::rules::{Books, Incident, Money, Morning, Position, Stock, Upgrade, Weather};

#[derive(Serialize)]
pub struct State<'a> {
    balance: Money,
    inventory: Stock,
    day: u32,
    reputation: i32,
    upgrades: &'a [Upgrade],
    weather: Weather,
    event: Option<Incident>,
}

impl<'a> State<'a> {
    pub fn of(position: &'a Position) -> Self {
        let Books { balance, inventory, day, reputation, ref upgrades, .. } = position.books;
        let Morning { weather, incident, .. } = position.today();
        Self { balance, inventory, day, reputation, upgrades, weather, event: incident }
    }
}
