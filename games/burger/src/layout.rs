//! Where things are on this screen, and which of them can be tapped or focused.

pub mod office;
pub mod site;
pub mod thing;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use serde::{Deserialize, Serialize};

use self::office::Tab;
use self::thing::Thing;
use crate::rules::{Position, Purchase};

const ROUND_SIDE: i32 = 62;
/// A tip's thing counts as out of view this near to an edge, where it is half hidden.
const TIP_MARGIN: i32 = 24;
/// The ids of the markers at the left and right edges.
pub const MARKERS: [&str; 2] = ["look-left", "look-right"];

/// What the player has chosen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Selection {
    /// What keys and pad point at.
    pub cursor: Thing,
    /// The open page of the office. The business stands still meanwhile.
    pub office: Option<Tab>,
    /// The purchase that the office was opened for.
    pub errand: Option<Purchase>,
}

impl Default for Selection {
    fn default() -> Self {
        Self { cursor: Thing::Plot(0), office: None, errand: None }
    }
}

/// What the game is telling the player, where that changes what a press does.
#[derive(Clone, Copy, Debug)]
pub struct Prompts {
    /// The purchase that a second press would make despite its warning.
    pub warned: Option<Purchase>,
    /// The thing that the tip leads to.
    pub taught: Option<Thing>,
}

/// The part of the strip that is on this screen, as of the latest tick.
#[derive(Clone, Copy, Debug)]
pub struct Places {
    pub screen: Screen,
    pub camera: Camera,
}

impl Places {
    /// What the marker at the left (0) or right (1) edge leads to: the tip's thing, or else the most urgent.
    pub fn need_beyond(&self, side: usize, position: &Position, taught: Option<Thing>) -> Option<Thing> {
        let urgent = || Thing::needy(position).find(|&thing| self.side_of(thing, 0) == Some(side));
        taught.filter(|&thing| self.marker_for(thing) == Some(side)).or_else(urgent)
    }

    /// The side of the marker that a tip about `thing` points at, while that is out of view.
    pub fn marker_for(&self, thing: Thing) -> Option<usize> {
        self.side_of(thing, TIP_MARGIN)
    }

    fn side_of(&self, thing: Thing, margin: i32) -> Option<usize> {
        let (x, safe) = (self.camera.pixel(thing.center()).x, self.screen.safe);
        [x < safe.x + margin, x > safe.right() - margin].into_iter().position(|is_beyond| is_beyond)
    }
}

/// The id of the round button that leads to a purchase.
pub fn button_for(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Hire(_) => "hire",
        Purchase::Speed => "speed",
        _ => "upgrades",
    }
}

pub fn lay_out(
    position: &Position,
    places: &Places,
    selection: Selection,
    prompts: Prompts,
    layout: &mut Layout,
) {
    let screen = &places.screen;
    // After a press, the same button confirms a warning or sells the next level at a higher price.
    layout.about((selection.office, prompts.warned));
    layout.about(Purchase::all().map(|purchase| position.level(purchase)).sum::<u32>());
    // Under the goal, where it covers only treetops, unless the warning of a bill is there.
    let has_room = selection.office.is_none() && position.spare_money() >= 0;
    layout.lesson = has_room.then_some(Rect { h: 104, ..screen.safe });
    match selection.office {
        _ if !position.is_trading() => {}
        Some(tab) => office::lay_out(tab, selection.errand, screen, layout),
        None => {
            lay_out_things(position, &places.camera, selection.cursor, layout);
            lay_out_markers(position, places, prompts.taught, layout);
            lay_out_buttons(screen, layout);
        }
    }
}

fn lay_out_things(position: &Position, camera: &Camera, cursor: Thing, layout: &mut Layout) {
    let is_adult = |stall| position.cow(stall).is_some_and(|cow| cow.is_adult());
    let cursor = match cursor {
        Thing::Cow(stall) if !is_adult(stall) => Thing::Pen(stall.pen()),
        Thing::Bus if position.party.is_none() => Thing::Restaurant,
        thing => thing,
    };
    for thing in Thing::all(position) {
        let takes_focus = match thing {
            Thing::Cow(stall) => is_adult(stall),
            Thing::PlotLot(_) | Thing::PenLot(_) => false,
            _ => true,
        };
        let widget = Widget::world(thing.id(), thing.rect(camera)).focusable(takes_focus);
        layout.add(if thing == cursor { widget.first_choice() } else { widget });
    }
}

fn lay_out_markers(position: &Position, places: &Places, taught: Option<Thing>, layout: &mut Layout) {
    for (side, corner) in [Corner::TopLeft, Corner::TopRight].into_iter().enumerate() {
        if places.need_beyond(side, position, taught).is_some() {
            let rect = places.screen.corner(corner, 0).offset(0, 112);
            layout.add(overlay(MARKERS[side], rect).tappable());
        }
    }
}

/// A button that the view paints and the directions pass by.
fn overlay(id: &str, rect: Rect) -> Widget {
    Widget::button(id, rect).look(Look::Custom).focusable(false).silent()
}

fn lay_out_buttons(screen: &Screen, layout: &mut Layout) {
    let row = screen.safe.inset(Screen::MARGIN).cut_bottom(ROUND_SIDE);
    let round = |id, x| overlay(id, screen.handed(Rect { x, w: ROUND_SIDE, ..row }));
    let pitch = ROUND_SIDE + 6;
    layout.add(round("hire", row.x).letter('h').pad(PadButton::West));
    layout.add(round("seed", row.x + pitch).letter('c').pad(PadButton::East));
    layout.add(round("upgrades", row.right() - ROUND_SIDE - pitch).letter('u'));
    layout.add(round("speed", row.right() - ROUND_SIDE).letter('f').pad(PadButton::North));
    layout.add(Widget::hud("books", screen.corner(Corner::TopRight, 1), Icon::Chart).letter('b').silent());
}
