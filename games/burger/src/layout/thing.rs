//! The things in the scene that can be tapped: where each is, what it is called, and which one a tap means.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use isocade_engine::ui::Id;
use serde::{Deserialize, Serialize};

use super::site::{self, FACTORY, PEN_SIDE, PENS, PLOT_SIDE};
use crate::rules::tuning::FULL_STORE;
use crate::rules::{Party, Position, Purchase, Role, Stall, Trouble};

/// A stretch of the strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Farm,
    Factory,
    Restaurant,
}

impl Zone {
    pub const ALL: [Self; 3] = [Self::Farm, Self::Factory, Self::Restaurant];

    /// What the cursor lands on.
    pub fn landmark(self, position: &Position) -> Thing {
        match self {
            Self::Farm => Thing::Pen(0),
            Self::Factory => Thing::Factory,
            Self::Restaurant if position.party.is_some_and(Party::is_asking) => Thing::Bus,
            Self::Restaurant => Thing::Restaurant,
        }
    }
}

/// Something in the scene that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Plot(usize),
    Pen(usize),
    Cow(Stall),
    Factory,
    Restaurant,
    /// A party's bus, while it stands at the stop.
    Bus,
    /// The next plot for sale.
    PlotLot(usize),
    /// The next pen for sale.
    PenLot(usize),
}

impl Thing {
    /// All that there are now.
    pub fn all(position: &Position) -> impl Iterator<Item = Self> {
        let (plots, pens) = (position.plots.len(), position.pens.len());
        ((0..plots).map(Self::Plot).chain((0..pens).map(Self::Pen)))
            .chain(position.cows().map(|(stall, _)| Self::Cow(stall)))
            .chain([Self::Factory, Self::Restaurant])
            .chain(position.party.filter(|party| party.is_parked()).map(|_| Self::Bus))
            .chain(position.price(Purchase::Plot).map(|_| Self::PlotLot(plots)))
            .chain(position.price(Purchase::Pen).map(|_| Self::PenLot(pens)))
    }

    /// The things that want the player's attention, most urgent first. Chores that staff will do are left out,
    /// and so is sowing with the money for the bill.
    pub fn needy(position: &Position) -> impl Iterator<Item = Self> {
        let trouble = match position.trouble() {
            Some(Trouble::Jam) => Some(Self::Factory),
            Some(Trouble::Crows(plot)) => Some(Self::Plot(plot)),
            _ => None,
        };
        let [farms, ranches] = [Role::Farmer, Role::Rancher].map(|role| !position.employs(role));
        let sows = farms && position.can_spare_seed();
        let plots = (0..).zip(&position.plots).filter(move |(_, plot)| {
            (sows && plot.planting.is_none()) || (farms && plot.is_ripe() && position.grain < FULL_STORE)
        });
        let cows = position.adults().filter(move |_| ranches && position.factory.takes_cattle());
        let pens = (0..position.pens.len()).filter(move |&pen| ranches && position.can_rear(pen));
        let mut customers = position.queues.iter().flat_map(|queue| &queue.0);
        let is_restless = customers.any(|place| 2 * place.item.waited > position.patience_ticks());
        let bus = position.party.filter(|party| party.is_asking()).map(|_| Self::Bus);
        (trouble.into_iter().chain(bus).chain(cows.map(Self::Cow)))
            .chain(plots.map(|(index, _)| Self::Plot(index)))
            .chain(pens.map(Self::Pen))
            .chain(is_restless.then_some(Self::Restaurant))
    }

    /// What a tap at `pixel` means. A grown cow comes before its pen, and a calf is part of it, so that tapping
    /// a pen anywhere else buys a calf. A bubble stands for its thing, and a near miss goes to the closest.
    pub fn under(pixel: Vec2, position: &Position, camera: &Camera) -> Option<Self> {
        let ground = camera.pick(pixel, 0.15)?;
        let is_there = |thing: &Self| thing.rect(camera).contains(pixel);
        let nearness = |thing: &Self| pixel.distance_squared(thing.rect(camera).center().as_vec2()) as u32;
        let covers = |thing: &Self| {
            let offset = (ground - thing.center()).abs();
            vec2(offset.x, offset.z).cmple(thing.footprint() / 2.0).all()
        };
        let fixtures = || Self::all(position).filter(|thing| !matches!(thing, Self::Cow(_)));
        (position.adults().map(Self::Cow).filter(is_there).min_by_key(nearness))
            .or_else(|| Self::needy(position).find(|thing| thing.bubble(camera).contains(pixel)))
            .or_else(|| fixtures().find(covers))
            .or_else(|| fixtures().filter(is_there).min_by_key(nearness))
    }

    /// What buys it, if it is for sale.
    pub fn for_sale(self) -> Option<Purchase> {
        match self {
            Self::PlotLot(_) => Some(Purchase::Plot),
            Self::PenLot(_) => Some(Purchase::Pen),
            _ => None,
        }
    }

    /// The middle of its footprint.
    pub fn center(self) -> Vec3 {
        match self {
            Self::Plot(index) | Self::PlotLot(index) => site::plot(index),
            Self::Pen(index) | Self::PenLot(index) => PENS[index],
            Self::Cow(place) => site::stall(place),
            Self::Factory => FACTORY,
            Self::Restaurant => vec3(26.0, 0.0, -27.4),
            Self::Bus => site::BUS_STOP,
        }
    }

    /// The ground that it covers, along X and Z.
    pub fn footprint(self) -> Vec2 {
        match self {
            Self::Plot(_) | Self::PlotLot(_) => Vec2::splat(PLOT_SIDE),
            Self::Pen(_) | Self::PenLot(_) => Vec2::splat(PEN_SIDE),
            Self::Cow(_) => Vec2::splat(1.4),
            Self::Factory => Vec2::splat(5.4),
            Self::Restaurant => Vec2::splat(7.2),
            Self::Bus => vec2(1.4, 3.6),
        }
    }

    /// Where a bubble over it points.
    pub fn top(self) -> Vec3 {
        self.center().with_y(match self {
            Self::Cow(_) => 1.25,
            Self::Factory => 2.8,
            Self::Restaurant => 1.5,
            Self::Bus => 1.9,
            Self::Plot(_) => 0.8,
            _ => 0.25,
        })
    }

    /// The bubble that says what it needs.
    pub fn bubble(self, camera: &Camera) -> Rect {
        let tip = camera.pixel(self.top());
        let width = if self == Self::Bus { 108 } else { 26 };
        Rect::new(tip.x - width / 2, tip.y - 28, width, 24)
    }

    /// Its target on screen.
    pub fn rect(self, camera: &Camera) -> Rect {
        let (lift, size) = match self {
            Self::Plot(_) | Self::PlotLot(_) => (0.15, vec2(2.2, 1.6)),
            Self::Pen(_) | Self::PenLot(_) => (-0.15, vec2(3.4, 2.0)),
            Self::Cow(_) => (0.85, vec2(1.56, 1.56)),
            Self::Bus => (1.0, vec2(3.6, 2.6)),
            Self::Factory | Self::Restaurant => (1.2, vec2(6.4, 4.8)),
        };
        let size = (size * camera.pixels_per_unit()).round().as_ivec2();
        Rect::around(camera.pixel(self.center().with_y(lift)), size.x, size.y)
    }

    pub fn zone(self) -> Zone {
        match self {
            Self::Factory => Zone::Factory,
            Self::Restaurant | Self::Bus => Zone::Restaurant,
            _ => Zone::Farm,
        }
    }

    /// Its target id.
    pub fn id(self) -> Id {
        match self {
            Self::Plot(index) => Id::new(format_args!("plot-{}", index + 1)),
            Self::Pen(0) => Id::new("pen"),
            Self::Pen(index) => Id::new(format_args!("pen-{}", index + 1)),
            Self::Cow(stall) => Id::new(format_args!("cow-{}", stall.0 + 1)),
            Self::Factory => Id::new("factory"),
            Self::Restaurant => Id::new("restaurant"),
            Self::Bus => Id::new("bus"),
            Self::PlotLot(_) => Id::new("lot-plot"),
            Self::PenLot(_) => Id::new("lot-pen"),
        }
    }
}
