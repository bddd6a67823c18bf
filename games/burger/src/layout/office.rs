//! The office: its pages, its panel and its widgets.

use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;
use serde::{Deserialize, Serialize};

use crate::rules::{Purchase, Role};
use crate::text;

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

/// The parts of the office's panel.
pub struct Sheet {
    pub panel: Rect,
    tabs: Rect,
    pub body: Rect,
    /// A line for advice and refusals.
    pub footer: Rect,
}

impl Sheet {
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

pub fn lay_out(open: Tab, errand: Option<Purchase>, screen: &Screen, layout: &mut Layout) {
    let (Sheet { mut tabs, mut body, .. }, lang) = (Sheet::new(screen), screen.lang);
    let close = tabs.cut_right(BUTTON_SIDE + 8).cut_right(BUTTON_SIDE);
    let close = Widget::button("close", close).icon(Icon::Close).color(&palette::RED);
    layout.add(close.focusable(open == Tab::Books).first_choice().pad(PadButton::East).back());
    for (column, (tab, id, letter)) in (0..).zip(Tab::LISTED) {
        let button =
            Widget::button(id, tabs.column(column, 3, 4)).label(text::office::TABS[tab as usize].get(lang));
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
        let retire = Widget::button("retire", rect).label(text::office::RETIRE.get(lang));
        layout.add(retire.color(&palette::PURPLE));
    } else if open == Tab::Retire {
        let row = body.cut_bottom(BUTTON_SIDE + 20).cut_top(BUTTON_SIDE).inset_xy(30, 0);
        let answer =
            |id, column, label: Text| Widget::button(id, row.column(column, 2, 12)).label(label.get(lang));
        layout.add(answer("stay", 0, text::KEEP_PLAYING).color(&palette::GREEN));
        layout.add(answer("retire-now", 1, text::office::RETIRE).color(&palette::PURPLE));
    }
}
