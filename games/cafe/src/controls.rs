//! What choosing each button does: it opens a sheet, changes the order being made up, or makes a move.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::widgets::{ACTION_IDS, SUPPLY_IDS, UPGRADE_IDS, has_buttons};
use crate::layout::{Places, Sheet};
use crate::rules::tuning::LOT;
use crate::rules::{Deal, Event, Move, Position, Stock, Supply, Upgrade};

/// Characters with a use: the actions, Confirm, restarting, and the letters that move.
const MEANINGFUL: &str = "1234 rwasd";

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub sheet: Sheet,
    pub sheet_age: Age,
    /// Not yet paid for. It lasts from sheet to sheet, until they are all closed.
    pub order: Stock,
}

/// What the player did that is no move.
#[derive(Clone, Copy, Debug)]
pub struct Feedback {
    /// Typed a character that has no use.
    pub is_stray: bool,
    /// Chose an action, which ends any day on show.
    pub skips_day: bool,
}

impl Controls {
    pub fn places(&self, screen: &Screen) -> Places {
        Places::new(screen, self.sheet, self.sheet_age)
    }

    pub fn read(
        &mut self,
        position: &Position,
        is_day_on_show: bool,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) -> Feedback {
        self.sheet_age.tick();
        let is_stray = has_buttons(position, is_day_on_show)
            && tick.input.shortcuts().chars().any(|shortcut| !MEANINGFUL.contains(shortcut));
        // Only the first choice counts: after it, the widgets that the others were made on may be gone.
        let Some(chosen) = tick.input.activations().next() else {
            return Feedback { is_stray, skips_day: false };
        };
        let among = |ids: &[&str]| ids.iter().position(|id| chosen.id == **id);
        let action = among(&ACTION_IDS);
        if let Some(index) = action {
            if is_day_on_show {
                tick.focus(ACTION_IDS[0]);
            }
            if position.books.outcome.is_none() {
                self.act(index + 1, is_day_on_show, tick, moves);
            }
        } else if let Some(index) = among(&SUPPLY_IDS) {
            let supply = Supply::ALL[index];
            self.order[supply] = stepped(self.order[supply], chosen.step).min(position.room_for(supply));
        } else if let Some(index) = among(&UPGRADE_IDS) {
            moves.push(Move::Make(Deal::Install(Upgrade::ALL[index])));
        } else {
            match &*chosen.id {
                "accept" => moves.push(Move::Make(Deal::Accept)),
                "buy" => moves.push(Move::Make(Deal::Buy(self.order))),
                "top-up" => {
                    self.order = position.top_up();
                    tick.focus("buy");
                }
                "upgrades" => self.open(Sheet::Upgrades, tick),
                "supplies" => self.open(Sheet::Supplies, tick),
                _ => {}
            }
        }
        Feedback { is_stray, skips_day: action.is_some() }
    }

    fn act(&mut self, number: usize, is_day_on_show: bool, tick: &mut Tick, moves: &mut Moves<Move>) {
        match (number, self.sheet) {
            (1, Sheet::Supplies) => self.open(Sheet::Home, tick),
            (1, Sheet::Upgrades) | (3, Sheet::Statistics) => self.close(tick),
            (1, _) => self.open(Sheet::Supplies, tick),
            (2, _) if is_day_on_show => {}
            // The shop already counts the order in the stock, so opening without it would be a trap.
            (2, _) => moves.push(Move::Trade(self.order)),
            (3, _) => self.open(Sheet::Statistics, tick),
            _ => tick.leave(),
        }
    }

    /// Puts away the sheet that a move was made from, unless the move was refused.
    pub fn answer(&mut self, event: &Event, tick: &mut Tick) {
        match event {
            Event::Dealt(Deal::Buy(_), _) | Event::Traded(_) => {
                self.open(Sheet::Home, tick);
                tick.focus(ACTION_IDS[1]);
            }
            Event::Dealt(..) => self.close(tick),
            Event::Refused(_) => {}
        }
    }

    fn open(&mut self, sheet: Sheet, tick: &mut Tick) {
        if self.sheet != sheet {
            (self.sheet, self.sheet_age) = (sheet, Age(0));
        }
        if sheet == Sheet::Home {
            self.order = Stock::NONE;
        }
        tick.focus(match sheet {
            Sheet::Home => ACTION_IDS[0],
            Sheet::Supplies => SUPPLY_IDS[0],
            Sheet::Upgrades => UPGRADE_IDS[0],
            Sheet::Statistics => ACTION_IDS[2],
        });
    }

    /// Leaves the upgrades or the statistics: for the shop if an order waits there, and else for the room.
    fn close(&mut self, tick: &mut Tick) {
        self.open(if self.order == Stock::NONE { Sheet::Home } else { Sheet::Supplies }, tick);
    }
}

/// The next whole lot above or below `quantity`.
fn stepped(quantity: u32, step: i32) -> u32 {
    if step > 0 { (quantity / LOT + 1) * LOT } else { quantity.saturating_sub(1) / LOT * LOT }
}
