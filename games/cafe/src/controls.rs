//! The window's buttons, and what choosing each does. Every device reaches the same widgets.

use isocade_engine::palette::{GREEN, ORANGE, TEAL, WOOD};
use isocade_engine::prelude::*;

use crate::desk::{Desk, Sheet};
use crate::plan::{Plan, ShopButton};
use crate::rules::tuning::LOT;
use crate::rules::{Business, Deal, Refusal, Stock, Supply, Upgrade};
use crate::text::{self, Note};

pub const ACTION_IDS: [&str; 4] = ["action-1", "action-2", "action-3", "action-4"];
pub const SUPPLY_IDS: [&str; 3] = ["coffee", "milk", "sugar"];
pub const UPGRADE_IDS: [&str; 5] = ["fridge", "sign", "piano", "machine", "terrace"];
/// Characters with a use: the actions, Confirm, restarting, and the letters that move.
const MEANINGFUL: &str = "1234 rwasd";

pub fn lay_out(business: &Business, desk: &Desk, screen: &Screen, layout: &mut Layout) {
    let (plan, lang) = (Plan::new(screen, desk), screen.lang);
    let action = |index: usize, digit| {
        Widget::button(ACTION_IDS[index], plan.action(index)).look(Look::Custom).letter(digit)
    };
    // The same buttons open a sheet and close it, skip one day and start the next.
    layout.about((desk.sheet, business.books.day, desk.show.is_some()));
    // The last day is acted out under the same buttons as any other, so that nothing gives it away.
    if business.books.outcome.is_some() && desk.show.is_none() {
        return;
    }
    match desk.sheet {
        Sheet::Home if desk.show.is_none() && business.open_offer().is_some() => {
            let gain = (-business.cost(Deal::Accept)).signed(lang);
            let offer = Widget::button("accept", plan.offer_button()).look(Look::Custom).silent();
            layout.add(offer.label(Text::new("Accept: {}", "Accepter\u{a0}: {}").fill(lang, [&gain])));
        }
        Sheet::Supplies => lay_out_supplies(business, desk.order, &plan, lang, layout),
        Sheet::Upgrades => {
            for (index, upgrade) in Upgrade::ALL.into_iter().enumerate() {
                let row = Widget::button(UPGRADE_IDS[index], plan.upgrade_card(index)).look(Look::Custom);
                layout.add(row.enabled(!business.owns(upgrade)).silent());
            }
            let back = Widget::button("supplies", plan.upgrade_card(Upgrade::ALL.len())).icon(Icon::Back);
            layout.add(back.label(text::BACK.get(lang)).color(&WOOD).back());
        }
        Sheet::Home | Sheet::Statistics => {}
    }
    // The action that opened a sheet also closes it, and so do Escape and Cancel.
    let closing =
        |widget: Widget, sheet| if desk.sheet == sheet { widget.selected(true).back() } else { widget };
    layout.add(closing(action(0, '1').pad(PadButton::West).first_choice(), Sheet::Supplies));
    layout.add(action(1, '2').pad(PadButton::North).silent());
    layout.add(closing(action(2, '3').pad(PadButton::R), Sheet::Statistics));
    layout.add(action(3, '4'));
}

fn lay_out_supplies(business: &Business, order: Stock, plan: &Plan, lang: Lang, layout: &mut Layout) {
    for (index, supply) in Supply::ALL.into_iter().enumerate() {
        // Its label never changes, or a quick second tap would be taken for one on another button.
        let (rect, label) = (plan.supply_row(index)[1], lang.pick("Buy", "Acheter"));
        let stepper = Widget::stepper(SUPPLY_IDS[index], rect, label, order[supply]);
        layout.add(stepper.repeats());
    }
    let button = |id, slot, ramp| Widget::button(id, plan.shop_button(slot)).color(ramp);
    let (pay, total) = (lang.pick("Pay", "Payer"), business.cost(Deal::Buy(order)).shown(lang));
    let buy = button("buy", ShopButton::Pay, &GREEN).silent();
    layout.add(match order {
        Stock::NONE => buy.label(pay).enabled(false),
        _ => buy.label(format_args!("{pay} {total}")),
    });
    let top_up = button("top-up", ShopButton::TopUp, &TEAL).label(lang.pick("Top up", "Compléter"));
    layout.add(top_up.enabled(business.top_up() != Stock::NONE));
    layout.add(button("upgrades", ShopButton::Upgrades, &ORANGE).label(text::UPGRADES.get(lang)));
}

pub fn apply(business: &mut Business, desk: &mut Desk, tick: &mut Tick) {
    let is_stray = |shortcut: char| !MEANINGFUL.contains(shortcut);
    let has_buttons = business.books.outcome.is_none() || desk.show.is_some();
    if has_buttons && tick.input.shortcuts().chars().any(is_stray) {
        desk.refuse(Refusal::Invalid, tick);
    }
    // Only the first choice counts: after it, the widgets that the others were made on may be gone.
    let Some(chosen) = tick.input.activations().next() else { return };
    let among = |ids: &[&str]| ids.iter().position(|id| chosen.id == **id);
    if chosen.id == *ACTION_IDS[1] && desk.order != Stock::NONE {
        // The shop already counts the order in the stock, so opening without it would be a trap.
        make(Deal::Buy(desk.order), business, desk, tick);
        if desk.sheet == Sheet::Home {
            act(2, business, desk, tick);
        }
    } else if let Some(index) = among(&ACTION_IDS) {
        act(index + 1, business, desk, tick);
    } else if let Some(index) = among(&SUPPLY_IDS) {
        let supply = Supply::ALL[index];
        desk.order[supply] = stepped(desk.order[supply], chosen.step).min(business.room_for(supply));
    } else if let Some(index) = among(&UPGRADE_IDS) {
        make(Deal::Install(Upgrade::ALL[index]), business, desk, tick);
    } else {
        match &*chosen.id {
            "accept" => make(Deal::Accept, business, desk, tick),
            "buy" => make(Deal::Buy(desk.order), business, desk, tick),
            "top-up" => {
                desk.order = business.top_up();
                tick.focus("buy");
            }
            "upgrades" => open(Sheet::Upgrades, desk, tick),
            "supplies" => open(Sheet::Supplies, desk, tick),
            _ => {}
        }
    }
}

/// The next whole lot above or below `quantity`.
fn stepped(quantity: u32, step: i32) -> u32 {
    if step > 0 { (quantity / LOT + 1) * LOT } else { quantity.saturating_sub(1) / LOT * LOT }
}

fn act(number: usize, business: &mut Business, desk: &mut Desk, tick: &mut Tick) {
    let was_on_show = desk.show.is_some();
    desk.end_show(business, tick);
    match (number, desk.sheet) {
        _ if business.books.outcome.is_some() => {}
        (1, Sheet::Supplies) => open(Sheet::Home, desk, tick),
        (1, Sheet::Upgrades) | (3, Sheet::Statistics) => close(desk, tick),
        (1, _) => open(Sheet::Supplies, desk, tick),
        (2, _) if was_on_show => {}
        (2, _) => {
            desk.start_show(business, tick);
            tick.focus(ACTION_IDS[1]);
        }
        (3, _) => open(Sheet::Statistics, desk, tick),
        _ => tick.leave(),
    }
}

fn open(sheet: Sheet, desk: &mut Desk, tick: &mut Tick) {
    desk.open(sheet);
    if sheet == Sheet::Statistics && desk.note == Note::Goal {
        desk.write(Note::Standing);
    }
    tick.focus(match sheet {
        Sheet::Home => ACTION_IDS[0],
        Sheet::Supplies => SUPPLY_IDS[0],
        Sheet::Upgrades => UPGRADE_IDS[0],
        Sheet::Statistics => ACTION_IDS[2],
    });
}

/// Leaves the upgrades or the statistics: for the shop if an order waits there, and else for the room.
fn close(desk: &mut Desk, tick: &mut Tick) {
    open(if desk.order == Stock::NONE { Sheet::Home } else { Sheet::Supplies }, desk, tick);
}

fn make(deal: Deal, business: &mut Business, desk: &mut Desk, tick: &mut Tick) {
    match business.make(deal) {
        Ok(cost) => {
            desk.write(Note::Dealt(deal, cost));
            if let Deal::Buy(_) = deal {
                open(Sheet::Home, desk, tick);
                desk.has_bought = true;
                tick.sound("till");
                tick.focus(ACTION_IDS[1]);
            } else {
                close(desk, tick);
                tick.sound("upgrade");
            }
        }
        Err(refusal) => desk.refuse(refusal, tick),
    }
}
