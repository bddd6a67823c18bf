//! What the player can do, why it may be refused, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{
    Condition, Crop, Customer, Dollars, Farewell, Lane, Party, Position, Purchase, Rush, Stall, Trouble,
};

/// One decision. Plots and pens are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Shoos the crows from a plot, or harvests it, or sows it.
    Tend(usize),
    /// Spends grain on a calf for a pen.
    Rear(usize),
    /// Sends a grown cow to the factory.
    Ship(Stall),
    /// Clears a jam in the factory.
    Repair,
    /// Takes a bus party's order.
    Cater,
    /// Chooses what is sown from now on.
    Choose(Crop),
    /// Hires or upgrades.
    Buy(Purchase),
    /// Ends the play.
    Retire,
    /// Plays on after the win.
    CarryOn,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It costs more than the player has.
    Money {
        price: Dollars,
    },
    /// There is too little grain for a calf.
    Grain,
    Unripe,
    StoreFull,
    PenFull,
    /// The cow is not grown.
    TooYoung,
    ConveyorFull,
    /// There is no further level.
    SoldOut,
    /// There is no such thing, or nothing to do to it.
    Nothing,
}

/// Something that happened, for the show to answer. Every change in goods or money has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A move changed nothing.
    Refused(Refusal),
    /// This is what will be sown from now on.
    Chosen(Crop),
    /// A plot was sown, for the price of seed.
    Sown(usize),
    Ripened(usize),
    Harvested {
        plot: usize,
        grain: u32,
        /// Whether a farmer has it to carry; otherwise it is in store.
        carried: bool,
    },
    /// Grain was spent on a calf.
    Reared(Stall),
    Grown(Stall),
    /// A cow left for the factory.
    Shipped(Stall),
    /// A slab left the factory.
    Minced,
    /// A cook cut a slab into this many patties.
    Cut(u32),
    /// The grill with this number made a burger.
    Grilled(usize),
    /// A customer paid for a burger.
    Sold(Lane, Customer),
    /// A customer gave up, this many tiles from the counter.
    WalkedOut(Lane, Customer, f32),
    /// A bus party stopped, and asks for burgers.
    PartyArrived(Party),
    /// Its order was taken.
    PartyAccepted,
    /// It paid for one burger.
    Catered,
    /// It drove on.
    PartyLeft(Farewell),
    /// Something was bought at this price.
    Bought(Purchase, Dollars),
    /// Rent and wages were paid.
    Billed(Dollars),
    /// A goal was met, for this reward.
    GoalMet(Dollars),
    /// A rush hour was announced, or began.
    Rush(Rush),
    /// A setback began.
    Struck(Trouble),
    /// A setback ended.
    Cleared(Trouble),
    Closed(Condition),
}

impl Position {
    /// Makes a move, or says why not and changes nothing.
    pub fn attempt(&mut self, chosen: Move, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (self.condition, chosen) {
            (Condition::Won, Move::CarryOn) => self.condition = Condition::Trading,
            (Condition::Won | Condition::Bankrupt | Condition::Retired, _) | (_, Move::CarryOn) => {
                return Err(Refusal::Nothing);
            }
            (_, Move::Tend(plot)) => self.tend(plot, events)?,
            (_, Move::Rear(pen)) => self.rear_from_store(pen, events)?,
            (_, Move::Ship(stall)) => self.ship(stall, events)?,
            (_, Move::Repair) => self.clear(Trouble::Jam, events)?,
            (_, Move::Cater) => self.accept_party(events)?,
            (_, Move::Choose(crop)) => {
                self.seed = crop;
                events.push(Event::Chosen(crop));
            }
            (_, Move::Buy(purchase)) => self.buy(purchase, events)?,
            (_, Move::Retire) => self.close(Condition::Retired, events),
        }
        Ok(())
    }

    pub(super) fn close(&mut self, condition: Condition, events: &mut Vec<Event>) {
        self.condition = condition;
        events.push(Event::Closed(condition));
    }
}
