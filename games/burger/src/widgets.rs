//! What can be tapped or focused, and where.

use isocade_engine::prelude::*;
use isocade_engine::ui::{BUTTON_SIDE, Id};
use serde::{Deserialize, Serialize};

use crate::coach::Lesson;
use crate::rules::{Purchase, Role, Standing};
use crate::thing::Thing;
use crate::{BurgerTycoon, text};

const ROUND_SIDE: i32 = 62;
/// A lesson's thing counts as out of view this near to an edge, where it is half hidden.
const LESSON_MARGIN: i32 = 24;
/// The ids of the markers at the left and right edges.
pub const MARKERS: [&str; 2] = ["look-left", "look-right"];

/// A page of the office.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    Staff,
    Upgrades,
    Books,
    /// The question before retiring.
    Retire,
}

impl Tab {
    /// The pages that have a tab, each with the id and the letter that open it from anywhere.
    pub const LISTED: [(Self, &str, char); 3] =
        [(Self::Staff, "hire", 'h'), (Self::Upgrades, "upgrades", 'u'), (Self::Books, "books", 'b')];

    /// What it sells.
    pub fn wares(self) -> &'static [Purchase] {
        match self {
            Self::Staff => &Purchase::STAFF,
            Self::Upgrades => &Purchase::UPGRADES,
            Self::Books | Self::Retire => &[],
        }
    }
}

/// The id of the button that makes a purchase.
pub fn purchase_id(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Hire(Role::Farmer) => "hire-farmer",
        Purchase::Hire(Role::Rancher) => "hire-rancher",
        Purchase::Hire(Role::Cook) => "hire-cook",
        Purchase::Plot => "buy-plot",
        Purchase::Irrigation => "buy-irrigation",
        Purchase::Pen => "buy-pen",
        Purchase::Feed => "buy-feed",
        Purchase::Speed => "speed",
        Purchase::Slicer => "buy-slicer",
        Purchase::Adverts => "buy-adverts",
        Purchase::Lamps => "buy-lamps",
        Purchase::Terrace => "buy-terrace",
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

/// The parts of the office's panel.
pub struct OfficePlan {
    pub panel: Rect,
    tabs: Rect,
    pub body: Rect,
    /// A line for advice and refusals.
    pub footer: Rect,
}

impl OfficePlan {
    pub fn new(screen: &Screen) -> Self {
        let mut room = screen.safe;
        room.cut_top(BUTTON_SIDE + 6);
        let panel = room.centered((room.w - 8).min(540), (room.h - 6).min(300));
        let mut body = panel.inset(8);
        let tabs = body.cut_top(BUTTON_SIDE + 5).cut_top(BUTTON_SIDE);
        let footer = body.cut_bottom(22);
        Self { panel, tabs, body, footer }
    }
}

impl BurgerTycoon {
    pub(crate) fn lay_out(&self, screen: &Screen, layout: &mut Layout) {
        // After a press, the same button confirms a warning or sells the next level at a higher price.
        layout.about((self.desk.office, self.desk.show.warned_purchase()));
        let purchases = Purchase::STAFF.into_iter().chain(Purchase::UPGRADES).chain([Purchase::Speed]);
        layout.about(purchases.map(|purchase| self.business.level(purchase)).sum::<u32>());
        match self.desk.office {
            _ if self.business.standing != Standing::Trading => {}
            Some(tab) => lay_out_office(tab, self.desk.errand, screen, layout),
            None => {
                self.lay_out_scene(screen, layout);
                lay_out_buttons(screen, layout);
            }
        }
    }

    /// What the marker at the left (0) or right (1) edge leads to: the lesson's thing, or else the most urgent.
    pub(crate) fn need_beyond(&self, side: usize, screen: &Screen) -> Option<Thing> {
        let taught = self.lesson_beyond(screen).filter(|&(beyond, _)| beyond == side);
        let urgent = || Thing::needy(&self.business).find(|&it| self.side_of(it, 0, screen) == Some(side));
        taught.map(|(_, thing)| thing).or_else(urgent)
    }

    /// The lesson's thing and the side that it lies on, if it is out of view.
    pub(crate) fn lesson_beyond(&self, screen: &Screen) -> Option<(usize, Thing)> {
        let thing = self.desk.coach.lesson?.0.goal()?;
        Some((self.side_of(thing, LESSON_MARGIN, screen)?, thing))
    }

    /// What the tip asks the player to press.
    pub(crate) fn tip_target(&self, screen: &Screen) -> Option<Id> {
        let (lesson, _) = self.desk.coach.lesson.filter(|_| self.is_running())?;
        match (self.lesson_beyond(screen), lesson) {
            (Some((side, _)), _) => Some(Id::new(MARKERS[side])),
            (None, Lesson::Buy(purchase)) => Some(Id::new(button_for(purchase))),
            (None, _) => lesson.chore().map(Thing::id),
        }
    }

    fn side_of(&self, thing: Thing, margin: i32, screen: &Screen) -> Option<usize> {
        let x = self.desk.viewport.camera(screen, 1.0).pixel(thing.position()).x;
        [x < screen.safe.x + margin, x > screen.safe.right() - margin]
            .into_iter()
            .position(|is_beyond| is_beyond)
    }

    fn lay_out_scene(&self, screen: &Screen, layout: &mut Layout) {
        let camera = self.desk.viewport.camera(screen, 1.0);
        let is_adult = |stall| self.business.cow(stall).is_some_and(|cow| cow.is_adult());
        let cursor = match self.desk.cursor {
            Thing::Cow(stall) if !is_adult(stall) => Thing::Pen(stall.pen() as u8),
            Thing::Bus if self.business.party.is_none() => Thing::Restaurant,
            thing => thing,
        };
        for thing in Thing::all(&self.business) {
            let takes_focus = match thing {
                Thing::Cow(stall) => is_adult(stall),
                Thing::PlotLot(_) | Thing::PenLot(_) => false,
                _ => true,
            };
            let widget = Widget::world(thing.id(), thing.rect(&camera)).focusable(takes_focus);
            layout.add(if thing == cursor { widget.first_choice() } else { widget });
        }
        for (side, corner) in [Corner::TopLeft, Corner::TopRight].into_iter().enumerate() {
            if self.need_beyond(side, screen).is_some() {
                let rect = screen.corner(corner, 0).offset(0, 112);
                layout.add(overlay(MARKERS[side], rect).tappable());
            }
        }
    }
}

/// A button that the view paints and the directions pass by.
fn overlay(id: &str, rect: Rect) -> Widget {
    Widget::button(id, rect).look(Look::Custom).focusable(false).silent()
}

fn lay_out_buttons(screen: &Screen, layout: &mut Layout) {
    let row = screen.safe.inset(Screen::MARGIN).cut_bottom(ROUND_SIDE);
    let round = |id, x| overlay(id, Rect { x, w: ROUND_SIDE, ..row });
    let pitch = ROUND_SIDE + 6;
    layout.add(round("hire", row.x).letter('h').pad(PadButton::West));
    layout.add(round("seed", row.x + pitch).letter('c').pad(PadButton::East));
    layout.add(round("upgrades", row.right() - ROUND_SIDE - pitch).letter('u'));
    layout.add(round("speed", row.right() - ROUND_SIDE).letter('f').pad(PadButton::North));
    layout.add(Widget::hud("books", screen.corner(Corner::TopRight, 1), Icon::Chart).letter('b').silent());
}

fn lay_out_office(open: Tab, errand: Option<Purchase>, screen: &Screen, layout: &mut Layout) {
    let (OfficePlan { mut tabs, mut body, .. }, lang) = (OfficePlan::new(screen), screen.lang);
    let close = tabs.cut_right(BUTTON_SIDE + 8).cut_right(BUTTON_SIDE);
    let close = Widget::button("close", close).icon(Icon::Close).color(&palette::RED);
    layout.add(close.focusable(open == Tab::Books).first_choice().pad(PadButton::East).back());
    for (column, (tab, id, letter)) in (0..).zip(Tab::LISTED) {
        let button = Widget::button(id, tabs.column(column, 3, 4)).label(text::tab(tab).get(lang));
        let button = button.focusable(false).selected(tab == open).letter(letter).silent();
        layout.add(match column - open as i32 {
            0 => button.color(&palette::ORANGE),
            -1 => button.pad(PadButton::L),
            1 => button.pad(PadButton::R),
            _ => button,
        });
    }
    for (index, &purchase) in (0..).zip(open.wares()) {
        let rect = match open {
            Tab::Staff => body.column(index, 3, 6),
            _ => body.row(index / 2, 4, 4).column(index % 2, 2, 6),
        };
        let card = Widget::button(purchase_id(purchase), rect).look(Look::Custom).silent();
        layout.add(if errand == Some(purchase) { card.first_choice() } else { card });
    }
    if open == Tab::Books {
        let rect = body.cut_bottom(BUTTON_SIDE).cut_right(170);
        layout.add(Widget::button("retire", rect).label(text::RETIRE.get(lang)).color(&palette::PURPLE));
    } else if open == Tab::Retire {
        let row = body.cut_bottom(BUTTON_SIDE + 20).cut_top(BUTTON_SIDE).inset_xy(30, 0);
        let answer =
            |id, column, label: Text| Widget::button(id, row.column(column, 2, 12)).label(label.get(lang));
        layout.add(answer("stay", 0, text::KEEP_PLAYING).color(&palette::GREEN));
        layout.add(answer("retire-now", 1, text::RETIRE).color(&palette::PURPLE));
    }
}
