//! Under any moves, an account kept from the events alone agrees with the business.

use isocade_burger::bot::strategy::Strategy;
use isocade_burger::rules::{Condition, Event, Farewell, Move, Position, Purchase, Role, Stall};
use isocade_engine::{Random, Rules, seconds};
use isocade_shell::testing::rounds;

use crate::empire;

#[derive(Debug, Default, PartialEq)]
struct Account {
    money: i64,
    grain: i64,
    cows: i64,
    meat: i64,
    patties: i64,
    burgers: i64,
    sold: i64,
}

impl Account {
    fn of(position: &Position) -> Self {
        let held = |role| position.crew(role).map(|worker| i64::from(worker.load)).sum::<i64>();
        Self {
            money: position.money,
            grain: i64::from(position.grain) + held(Role::Farmer) + held(Role::Rancher),
            cows: position.cows().count() as i64,
            meat: position.factory.meat().into(),
            patties: held(Role::Cook),
            burgers: position.burgers.into(),
            sold: position.sold.into(),
        }
    }

    fn enter(&mut self, event: Event) {
        match event {
            Event::Sown(_) => self.money -= 5,
            Event::Harvested { grain, .. } => self.grain += i64::from(grain),
            Event::Reared(_) => (self.grain, self.cows) = (self.grain - 4, self.cows + 1),
            Event::Shipped(_) => (self.cows, self.meat) = (self.cows - 1, self.meat + 1),
            Event::Cut(patties) => {
                (self.meat, self.patties) = (self.meat - 1, self.patties + i64::from(patties))
            }
            Event::Grilled(_) => (self.patties, self.burgers) = (self.patties - 1, self.burgers + 1),
            Event::Sold(..) | Event::Catered => {
                (self.burgers, self.sold, self.money) = (self.burgers - 1, self.sold + 1, self.money + 15);
            }
            Event::Bought(_, amount) | Event::Billed(amount) => self.money -= amount,
            Event::GoalMet(reward) | Event::PartyLeft(Farewell::Fed(reward)) => self.money += reward,
            _ => {}
        }
    }
}

fn any_move(random: &mut Random, position: &Position) -> Move {
    let number = random.below(12) as usize;
    match random.below(12) {
        0..3 => Move::Tend(number),
        3 => Move::Rear(number),
        4..6 => Move::Ship(Stall(number as u8)),
        6 => Move::Choose(position.seed.other()),
        7 if random.chance(0.1) => Move::Buy(Purchase::all().nth(number).unwrap()),
        7 if random.chance(0.5) => Move::Cater,
        7 => Move::CarryOn,
        _ => Strategy::SOUND.next_move(position).unwrap_or(Move::Repair),
    }
}

#[test]
fn goods_and_money_are_conserved_and_a_refusal_changes_nothing() {
    let mut sold = 0;
    for seed in 0..u64::from(rounds(6, 400)) {
        let mut position = if seed % 2 == 0 { Position::opening(seed, 60) } else { empire() };
        let (mut random, mut account, mut events) =
            (Random::new(seed, "moves"), Account::of(&position), Vec::new());
        for tick in 0..seconds(600.0) {
            if random.chance(0.05) {
                let (before, chosen) = (position.clone(), any_move(&mut random, &position));
                if position.attempt(chosen, &mut events).is_err() {
                    assert_eq!((&position, events.len()), (&before, 0), "{chosen:?}");
                }
            }
            position.tick(&mut events);
            events.drain(..).for_each(|event| account.enter(event));
            assert_eq!(account, Account::of(&position), "seed {seed}, tick {tick}");
            assert_eq!(position.money < 0, position.condition == Condition::Bankrupt);
            if tick % 97 == 0 {
                assert_eq!(position.validate(), Ok(()), "seed {seed}, tick {tick}");
            }
        }
        sold += position.sold;
    }
    assert!(sold > 1000, "only {sold} burgers went down the chain");
}
