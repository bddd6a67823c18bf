//! The sheet of upgrades.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::portraits::{Portraits, UPGRADE_SIZE};
use super::slate::{self, CHALK, TITLE};
use super::things::stamp;
use crate::layout::widgets::UPGRADE_IDS;
use crate::rules::{Position, Upgrade};
use crate::text;

pub fn draw(position: &Position, portraits: &mut Portraits, area: Rect, canvas: &mut Canvas) {
    let lang = canvas.lang();
    slate::paint(canvas, area, &ORANGE);
    for widget in canvas.widgets() {
        let Some(index) = UPGRADE_IDS.iter().position(|id| widget.id == **id) else { continue };
        let upgrade = Upgrade::ALL[index];
        let mut face = canvas.paint_widget(widget, Look::Raised(&NIGHT)).inset_xy(6, 1);
        canvas.text(face.cut_bottom(15).origin(), CHALK, text::benefit(upgrade, lang));
        let stand = face.cut_left(UPGRADE_SIZE.x);
        canvas.fill_circle(stand.middle(), 22.0, NIGHT[4].with_alpha(130));
        stamp(canvas, portraits.upgrade(upgrade), stand.center());
        let name = ivec2(face.x + 8, face.center().y - 16);
        canvas.text(name, TITLE.color(PAPER), text::upgrade(upgrade, lang));
        if position.owns(upgrade) {
            canvas.text(name + ivec2(0, 18), TITLE.color(GREEN[4]), text::INSTALLED.get(lang));
        } else {
            let ramp = if upgrade.price() > position.books.balance { &RED } else { &GOLD };
            let price = text::money(upgrade.price(), lang);
            canvas.text(name + ivec2(0, 16), TextStyle::banner(Face::Heading, ramp), price);
        }
    }
}
