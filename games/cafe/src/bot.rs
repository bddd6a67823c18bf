//! The bot: `strategy` decides, and this taps the buttons that carry it out.

pub mod strategy;

use isocade_engine::prelude::*;

use crate::controls::Controls;
use crate::layout::Sheet;
use crate::layout::widgets::{ACTION_IDS, SUPPLY_IDS, UPGRADE_IDS};
use crate::rules::{Deal, Position, Supply};
use crate::show::Show;

/// Slow enough for someone watching to follow.
const PAUSE_TICKS: u32 = 14;
const STEP_TICKS: u32 = 2;

pub(crate) fn play(position: &Position, controls: &Controls, show: &Show, hands: &mut Hands) {
    if show.day.is_some() {
        return hands.wait(PAUSE_TICKS);
    }
    let id = match (strategy::next_deal(position), controls.sheet) {
        (None, _) => ACTION_IDS[1],
        (Some(Deal::Accept), Sheet::Home) => "accept",
        (Some(Deal::Install(_)), Sheet::Supplies) => "upgrades",
        (Some(Deal::Install(upgrade)), Sheet::Upgrades) => UPGRADE_IDS[upgrade as usize],
        (Some(Deal::Buy(wanted)), Sheet::Supplies) => {
            match Supply::ALL.into_iter().find(|&it| controls.order[it] != wanted[it]) {
                Some(supply) => return step(supply, controls.order[supply] < wanted[supply], hands),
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
