//! What the café buys and sells.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Money;
use super::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Supply {
    Coffee,
    Milk,
    Sugar,
}

impl Supply {
    pub const ALL: [Self; 3] = [Self::Coffee, Self::Milk, Self::Sugar];
}

/// A number for each supply: the inventory, an order or a recipe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an object with café, lait and sucre")]
pub struct Stock {
    #[serde(rename = "café")]
    coffee: u32,
    #[serde(rename = "lait")]
    milk: u32,
    #[serde(rename = "sucre")]
    sugar: u32,
}

impl Stock {
    pub const NONE: Self = Self::new(0, 0, 0);

    pub const fn new(coffee: u32, milk: u32, sugar: u32) -> Self {
        Self { coffee, milk, sugar }
    }

    pub fn from_fn(amount: impl FnMut(Supply) -> u32) -> Self {
        let [coffee, milk, sugar] = Supply::ALL.map(amount);
        Self { coffee, milk, sugar }
    }

    pub fn only(supply: Supply, amount: u32) -> Self {
        Self::from_fn(|it| if it == supply { amount } else { 0 })
    }

    /// The first supply of which there is less than `needed`.
    pub fn lacks(self, needed: Self) -> Option<Supply> {
        Supply::ALL.into_iter().find(|&it| self[it] < needed[it])
    }

    pub fn add(&mut self, more: Self) {
        *self = Self::from_fn(|it| (self[it] + more[it]).min(MAX_STOCK));
    }

    pub fn remove(&mut self, used: Self) {
        *self = Self::from_fn(|it| self[it].saturating_sub(used[it]));
    }
}

impl Index<Supply> for Stock {
    type Output = u32;

    fn index(&self, supply: Supply) -> &u32 {
        [&self.coffee, &self.milk, &self.sugar][supply as usize]
    }
}

impl IndexMut<Supply> for Stock {
    fn index_mut(&mut self, supply: Supply) -> &mut u32 {
        match supply {
            Supply::Coffee => &mut self.coffee,
            Supply::Milk => &mut self.milk,
            Supply::Sugar => &mut self.sugar,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drink {
    Espresso,
    Double,
    Latte,
    Frappe,
}

impl Drink {
    pub const ALL: [Self; 4] = [Self::Espresso, Self::Double, Self::Latte, Self::Frappe];

    pub fn recipe(self) -> Stock {
        match self {
            Self::Espresso => Stock::new(1, 0, 1),
            Self::Double => Stock::new(2, 0, 0),
            Self::Latte => Stock::new(1, 1, 0),
            Self::Frappe => Stock::new(1, 1, 2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Upgrade {
    Fridge,
    Sign,
    Piano,
    Machine,
    Terrace,
}

impl Upgrade {
    pub const ALL: [Self; 5] = [Self::Fridge, Self::Sign, Self::Piano, Self::Machine, Self::Terrace];

    pub fn price(self) -> Money {
        [FRIDGE_PRICE, SIGN_PRICE, PIANO_PRICE, MACHINE_PRICE, TERRACE_PRICE][self as usize]
    }
}
