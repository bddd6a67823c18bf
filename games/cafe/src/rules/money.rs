//! Money, in whole cents so that every sum is exact. Files hold it in euros.

use std::ops::{Add, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// Beyond this many euros, a float no longer tells cents apart reliably.
const READABLE_EUROS: f64 = 1e9;
/// What sums of floats in another program may have left on a whole number of cents.
const FLOAT_NOISE_CENTS: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Money(i64);

impl Money {
    pub const ZERO: Self = Self(0);

    pub const fn euros(euros: i64) -> Self {
        Self(euros * 100)
    }

    pub const fn cents(cents: u32) -> Self {
        Self(cents as i64)
    }

    /// This share of it, to the nearest cent.
    pub fn percent(self, percent: u32) -> Self {
        Self((self.0 * i64::from(percent) + 50).div_euclid(100))
    }

    /// Its size beside `whole`, for gauges and charts.
    pub fn share_of(self, whole: Self) -> f32 {
        self.0 as f32 / whole.0 as f32
    }
}

impl From<Money> for f64 {
    fn from(money: Money) -> Self {
        money.0 as f64 / 100.0
    }
}

impl TryFrom<f64> for Money {
    type Error = String;

    fn try_from(euros: f64) -> Result<Self, String> {
        let cents = (euros * 100.0).round();
        if euros.abs() > READABLE_EUROS {
            Err(format!("{euros:e} is too large an amount"))
        } else if (euros * 100.0 - cents).abs() <= FLOAT_NOISE_CENTS {
            Ok(Self(cents as i64))
        } else {
            Err(format!("{euros} is not a whole number of cents"))
        }
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<u32> for Money {
    type Output = Self;

    fn mul(self, count: u32) -> Self {
        Self(self.0 * i64::from(count))
    }
}
