//! The window's buttons. Every device reaches the same ones.

use isocade_engine::palette::{GREEN, ORANGE, TEAL, WOOD};
use isocade_engine::prelude::*;

use super::{Places, Sheet, ShopButton};
use crate::rules::{Deal, Position, Stock, Supply, Upgrade};
use crate::text::{self, shop};

pub const ACTION_IDS: [&str; 4] = ["action-1", "action-2", "action-3", "action-4"];
pub const SUPPLY_IDS: [&str; 3] = ["coffee", "milk", "sugar"];
pub const UPGRADE_IDS: [&str; 5] = ["fridge", "sign", "piano", "machine", "terrace"];

/// The last day is acted out under the same buttons as any other, so that nothing gives it away.
pub fn has_buttons(position: &Position, is_day_on_show: bool) -> bool {
    position.books.outcome.is_none() || is_day_on_show
}

pub fn lay_out(
    position: &Position,
    places: &Places,
    order: Stock,
    is_day_on_show: bool,
    layout: &mut Layout,
) {
    let (sheet, lang) = (places.open, places.screen.lang);
    let action = |index: usize, digit| {
        Widget::button(ACTION_IDS[index], places.action(index)).look(Look::Custom).letter(digit)
    };
    // The same buttons open a sheet and close it, skip one day and start the next.
    layout.about((sheet, position.books.day, is_day_on_show));
    if !has_buttons(position, is_day_on_show) {
        return;
    }
    match sheet {
        Sheet::Home if !is_day_on_show && position.open_offer().is_some() => {
            let gain = text::gain(-position.cost(Deal::Accept), lang);
            let offer = Widget::button("accept", places.offer_button()).look(Look::Custom).silent();
            layout.add(offer.label(fill!(text::board::ACCEPT, lang, gain)));
        }
        Sheet::Supplies => lay_out_supplies(position, order, places, lang, layout),
        Sheet::Upgrades => {
            for (index, upgrade) in Upgrade::ALL.into_iter().enumerate() {
                let row = Widget::button(UPGRADE_IDS[index], places.upgrade_card(index)).look(Look::Custom);
                layout.add(row.enabled(!position.owns(upgrade)).silent());
            }
            let back = Widget::button("supplies", places.upgrade_card(Upgrade::ALL.len())).icon(Icon::Back);
            layout.add(back.label(text::BACK.get(lang)).color(&WOOD).back());
        }
        Sheet::Home | Sheet::Statistics => {}
    }
    // The action that opened a sheet also closes it, and so do Escape and Cancel.
    let closing = |widget: Widget, own| if sheet == own { widget.selected(true).back() } else { widget };
    layout.add(closing(action(0, '1').pad(PadButton::West).first_choice(), Sheet::Supplies));
    layout.add(action(1, '2').pad(PadButton::North).silent());
    layout.add(closing(action(2, '3').pad(PadButton::R), Sheet::Statistics));
    layout.add(action(3, '4'));
}

fn lay_out_supplies(position: &Position, order: Stock, places: &Places, lang: Lang, layout: &mut Layout) {
    for (index, supply) in Supply::ALL.into_iter().enumerate() {
        // Its label never changes, or a quick second tap would be taken for one on another button.
        let (rect, label) = (places.supply_row(index)[1], shop::BUY.get(lang));
        let stepper = Widget::stepper(SUPPLY_IDS[index], rect, label, order[supply]);
        layout.add(stepper.repeats());
    }
    let button = |id, slot, ramp| Widget::button(id, places.shop_button(slot)).color(ramp);
    let total = text::money(position.cost(Deal::Buy(order)), lang);
    let buy = button("buy", ShopButton::Pay, &GREEN).silent();
    layout.add(match order {
        Stock::NONE => buy.label(shop::PAY.get(lang)).enabled(false),
        _ => buy.label(fill!(shop::PAY_TOTAL, lang, total)),
    });
    let top_up = button("top-up", ShopButton::TopUp, &TEAL).label(shop::TOP_UP.get(lang));
    layout.add(top_up.enabled(position.top_up() != Stock::NONE));
    layout.add(button("upgrades", ShopButton::Upgrades, &ORANGE).label(text::UPGRADES.get(lang)));
}
