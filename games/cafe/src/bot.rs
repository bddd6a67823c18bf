//! The bot: `strategy` decides, and this taps the buttons that carry it out.

#[cfg(test)]
mod balance;
mod strategy;

use isocade_engine::prelude::*;

use crate::controls::{ACTION_IDS, SUPPLY_IDS, UPGRADE_IDS};
use crate::desk::{Desk, Sheet};
use crate::rules::{Business, Deal, Supply};

/// Slow enough for someone watching to follow.
const PAUSE_TICKS: u32 = 14;
const STEP_TICKS: u32 = 2;

pub fn play(business: &Business, desk: &Desk, hands: &mut Hands) {
    if desk.show.is_some() {
        return hands.wait(PAUSE_TICKS);
    }
    let id = match (strategy::next_deal(business), desk.sheet) {
        (None, _) => ACTION_IDS[1],
        (Some(Deal::Accept), Sheet::Home) => "accept",
        (Some(Deal::Install(_)), Sheet::Supplies) => "upgrades",
        (Some(Deal::Install(upgrade)), Sheet::Upgrades) => UPGRADE_IDS[upgrade as usize],
        (Some(Deal::Buy(wanted)), Sheet::Supplies) => {
            match Supply::ALL.into_iter().find(|&it| desk.order[it] != wanted[it]) {
                Some(supply) => return step(supply, desk.order[supply] < wanted[supply], hands),
                None => "buy",
            }
        }
        (Some(_), _) => ACTION_IDS[0],
    };
    hands.tap_widget(id);
    hands.wait(PAUSE_TICKS);
}

fn step(supply: Supply, is_up: bool, hands: &mut Hands) {
    if let Some(stepper) = hands.layout.find(SUPPLY_IDS[supply as usize]) {
        let reach = (stepper.rect.w / 2 - 12) as f32;
        hands.tap(stepper.rect.middle() + Vec2::X * if is_up { reach } else { -reach });
    }
    hands.wait(STEP_TICKS);
}
