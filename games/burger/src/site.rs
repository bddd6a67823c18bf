//! Where everything stands, in tiles. The strip runs across the picture, along +X and -Z at once.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use serde::{Deserialize, Serialize};

use crate::rules::tuning::*;
use crate::rules::{Business, Lane, Purchase, Role, Stall};

/// Where the field lane and the ranch lane meet.
pub const CROSSROADS: Vec3 = vec3(4.5, 0.0, -5.75);
pub const GRAIN_STORE: Vec3 = vec3(5.1, 0.0, -7.3);
pub const WINDMILL: Vec3 = vec3(6.0, 0.0, -12.6);
pub const PLOT_SIDE: f32 = 2.0;
pub const PEN_SIDE: f32 = 4.0;
pub const PENS: [Vec3; 3] = [vec3(9.6, 0.0, -3.2), vec3(8.6, 0.0, -8.3), vec3(13.0, 0.0, -8.3)];
pub const FACTORY: Vec3 = vec3(16.2, 0.0, -16.0);
pub const POND: Vec3 = vec3(20.3, 0.0, -10.2);
pub const BELT_HEIGHT: f32 = 0.4;
/// From where cows board to just inside the factory.
pub const CATTLE_BELT: [Vec3; 2] = [vec3(16.2, BELT_HEIGHT, -6.3), vec3(16.2, BELT_HEIGHT, -12.9)];
/// From just inside the factory, round a corner, to the kitchen.
pub const SLAB_BELT: [Vec3; 3] =
    [vec3(18.3, BELT_HEIGHT, -16.0), vec3(22.4, BELT_HEIGHT, -16.0), vec3(22.4, BELT_HEIGHT, -26.9)];
pub const PRESS: Vec3 = vec3(20.7, 0.0, -16.0);
pub const RESTAURANT: Vec3 = vec3(26.0, 0.0, -29.6);
const KITCHEN: Vec3 = vec3(23.2, 0.0, -27.2);
/// The middle of the counter's top.
pub const COUNTER: Vec3 = vec3(26.4, 0.62, -24.3);
pub const ROAD_X: f32 = 30.5;

pub fn plot(index: usize) -> Vec3 {
    CROSSROADS + vec3(if index.is_multiple_of(2) { 1.45 } else { -1.45 }, 0.0, PLOT_ROWS[index / 2])
}

/// The left, right and far corners of a pen, which leaves its middle free to be tapped.
pub fn stall(stall: Stall) -> Vec3 {
    PENS[stall.pen()] + [vec3(-1.0, 0.0, 1.1), vec3(1.1, 0.0, -1.0), vec3(-1.05, 0.0, -1.05)][stall.corner()]
}

pub fn grill(index: usize) -> Vec3 {
    KITCHEN + vec3(GRILLS[index], 0.0, 0.85)
}

/// The depot of a role, and the way that its lane runs from there.
pub fn lane(role: Role) -> (Vec3, Vec3) {
    match role {
        Role::Farmer => (CROSSROADS, Vec3::Z),
        Role::Rancher => (CROSSROADS, Vec3::X),
        Role::Cook => (KITCHEN, Vec3::X),
    }
}

/// The point `distance` tiles back from where a lane is served.
pub fn queue(lane: Lane, distance: f32) -> Vec3 {
    match lane {
        Lane::Counter => vec3(27.2, 0.0, -23.3 + distance),
        Lane::DriveThrough => vec3(ROAD_X, 0.0, -25.2 - distance),
    }
}

/// The point `distance` tiles along `path`, and the way that the path runs there.
pub fn along(path: &[Vec3], mut distance: f32) -> (Vec3, Vec3) {
    let mut reached = (path[0], Vec3::Z);
    for leg in path.windows(2) {
        let (length, heading) = (leg[0].distance(leg[1]), (leg[1] - leg[0]).normalize_or(Vec3::Z));
        reached = (leg[0] + heading * distance.min(length), heading);
        distance -= length;
        if distance <= 0.0 {
            break;
        }
    }
    reached
}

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
    pub fn landmark(self) -> Thing {
        [Thing::Pen(0), Thing::Factory, Thing::Restaurant][self as usize]
    }
}

/// Something in the scene that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Plot(u8),
    Pen(u8),
    Cow(Stall),
    Factory,
    Restaurant,
    /// The next plot for sale.
    PlotLot(u8),
    /// The next pen for sale.
    PenLot(u8),
}

impl Thing {
    /// All that there are now.
    pub fn all(business: &Business) -> impl Iterator<Item = Self> {
        let (plots, pens) = (business.plots.len() as u8, business.pens.len() as u8);
        ((0..plots).map(Self::Plot).chain((0..pens).map(Self::Pen)))
            .chain(business.cows().map(|(stall, _)| Self::Cow(stall)))
            .chain([Self::Factory, Self::Restaurant])
            .chain(business.price(Purchase::Plot).map(|_| Self::PlotLot(plots)))
            .chain(business.price(Purchase::Pen).map(|_| Self::PenLot(pens)))
    }

    /// What a tap at `pixel` means. A grown cow comes before its pen, and a calf is part of it, so that tapping
    /// a pen anywhere else buys a calf. A near miss goes to the closest thing.
    pub fn under(pixel: Vec2, business: &Business, camera: &Camera) -> Option<Self> {
        let ground = camera.pick(pixel, 0.15)?;
        let is_there = |thing: &Self| thing.rect(camera).contains(pixel);
        let nearness = |thing: &Self| pixel.distance_squared(thing.rect(camera).center().as_vec2()) as u32;
        let covers = |thing: &Self| (ground - thing.position()).abs().max_element() <= thing.side() / 2.0;
        let fixtures = || Self::all(business).filter(|thing| !matches!(thing, Self::Cow(_)));
        (business.adults().map(Self::Cow).filter(is_there).min_by_key(nearness))
            .or_else(|| fixtures().find(covers))
            .or_else(|| fixtures().filter(is_there).min_by_key(nearness))
    }

    /// The middle of its footprint.
    pub fn position(self) -> Vec3 {
        match self {
            Self::Plot(index) | Self::PlotLot(index) => plot(index.into()),
            Self::Pen(index) | Self::PenLot(index) => PENS[usize::from(index)],
            Self::Cow(place) => stall(place),
            Self::Factory => FACTORY,
            Self::Restaurant => vec3(26.0, 0.0, -27.4),
        }
    }

    /// The side of its footprint.
    pub fn side(self) -> f32 {
        match self {
            Self::Plot(_) | Self::PlotLot(_) => PLOT_SIDE,
            Self::Pen(_) | Self::PenLot(_) => PEN_SIDE,
            Self::Cow(_) => 1.4,
            Self::Factory => 5.4,
            Self::Restaurant => 7.2,
        }
    }

    /// Where a bubble over it points.
    pub fn top(self) -> Vec3 {
        self.position().with_y(match self {
            Self::Cow(_) => 1.25,
            Self::Factory | Self::Restaurant => 2.8,
            _ => 0.7,
        })
    }

    /// Its target on screen.
    pub fn rect(self, camera: &Camera) -> Rect {
        let (lift, size) = match self {
            Self::Plot(_) | Self::PlotLot(_) => (0.15, vec2(2.2, 1.6)),
            Self::Pen(_) | Self::PenLot(_) => (-0.15, vec2(3.4, 2.0)),
            Self::Cow(_) => (0.85, vec2(1.56, 1.56)),
            Self::Factory | Self::Restaurant => (1.2, vec2(6.4, 4.8)),
        };
        let size = (size * camera.pixels_per_unit()).round().as_ivec2();
        Rect::around(camera.pixel(self.position().with_y(lift)), size.x, size.y)
    }

    pub fn zone(self) -> Zone {
        match self {
            Self::Factory => Zone::Factory,
            Self::Restaurant => Zone::Restaurant,
            _ => Zone::Farm,
        }
    }

    /// Its target id.
    pub fn id(self) -> isocade_engine::ui::Id {
        use isocade_engine::ui::Id;
        match self {
            Self::Plot(index) => Id::new(format_args!("plot-{}", index + 1)),
            Self::Pen(0) => Id::new("pen"),
            Self::Pen(index) => Id::new(format_args!("pen-{}", index + 1)),
            Self::Cow(stall) => Id::new(format_args!("cow-{}", stall.0 + 1)),
            Self::Factory => Id::new("factory"),
            Self::Restaurant => Id::new("restaurant"),
            Self::PlotLot(_) => Id::new("lot-plot"),
            Self::PenLot(_) => Id::new("lot-pen"),
        }
    }
}
