//! Plays the sound strategy with one finger, at two taps a second, and swipes to whatever is out of reach.

pub mod strategy;

use isocade_engine::input::Phase;
use isocade_engine::prelude::*;

use self::strategy::Strategy;
use crate::controls::Controls;
use crate::layout::office::{Tab, purchase_id};
use crate::layout::thing::Thing;
use crate::rules::{Move, Position, Purchase};

/// From the start of one tap to the start of the next.
const BEAT_TICKS: u32 = seconds(0.5);
/// The ticks that a tap itself takes.
const TAP_TICKS: u32 = 2;
const SWIPE_TICKS: u32 = 22;
/// After this many beats with nothing to do, it goes to watch the customers.
const BORED_BEATS: u32 = 5;

#[derive(Debug, Default)]
pub struct Bot {
    idle_beats: u32,
}

pub(crate) fn play(position: &Position, controls: &Controls, bot: &mut Bot, hands: &mut Hands) {
    let chosen = Strategy::SOUND.next_move(position);
    bot.idle_beats = if chosen.is_some() { 0 } else { bot.idle_beats + 1 };
    match (chosen, controls.selection.office) {
        (Some(Move::Buy(purchase)), _) if purchase != Purchase::Speed => shop(purchase, hands),
        (_, Some(_)) => press("close", hands),
        (Some(Move::Buy(purchase)), None) => press(purchase_id(purchase), hands),
        (Some(Move::Choose(_)), None) => press("seed", hands),
        (Some(Move::Tend(plot)), None) => reach(Thing::Plot(plot), controls, hands),
        (Some(Move::Rear(pen)), None) => reach(Thing::Pen(pen), controls, hands),
        (Some(Move::Ship(stall)), None) => reach(Thing::Cow(stall), controls, hands),
        (Some(Move::Repair), None) => reach(Thing::Factory, controls, hands),
        (Some(Move::Cater), None) => reach(Thing::Bus, controls, hands),
        _ if bot.idle_beats > BORED_BEATS && position.sold > 0 => {
            swipe_towards(middle(Thing::Restaurant, controls, hands).x, hands);
        }
        _ => hands.wait(BEAT_TICKS),
    }
}

fn press(id: &str, hands: &mut Hands) {
    hands.tap_widget(id);
    hands.wait(BEAT_TICKS - TAP_TICKS);
}

fn shop(purchase: Purchase, hands: &mut Hands) {
    let card = purchase_id(purchase);
    let tab = Tab::LISTED.into_iter().find(|(tab, ..)| tab.wares().contains(&purchase));
    let unopened = tab.filter(|_| hands.layout.find(card).is_none());
    press(unopened.map_or(card, |(_, id, _)| id), hands);
}

fn middle(thing: Thing, controls: &Controls, hands: &Hands) -> Vec2 {
    thing.rect(&controls.viewport.camera(hands.screen, 1.0)).center().as_vec2()
}

fn reach(thing: Thing, controls: &Controls, hands: &mut Hands) {
    let point = middle(thing, controls, hands);
    let is_clear = hands.screen.bounds.inset(8).contains(point) && hands.layout.hit(point).is_none();
    if is_clear && !controls.viewport.is_moving() {
        hands.tap(point);
        hands.wait(BEAT_TICKS - TAP_TICKS);
    } else {
        swipe_towards(point.x, hands);
    }
}

/// Drags the column `x` towards the middle, slowing to a stop so that the view does not fly on.
fn swipe_towards(x: f32, hands: &mut Hands) {
    let bounds = hands.screen.bounds;
    let (center, longest) = (bounds.center().as_vec2(), bounds.w as f32 * 0.75);
    let way = vec2((center.x - x).clamp(-longest, longest), 0.0);
    if way.x.abs() < 24.0 {
        return hands.wait(BEAT_TICKS);
    }
    let from = center - way / 2.0;
    hands.touch(Phase::Down, from);
    for tick in 1..=BEAT_TICKS {
        hands.wait(1);
        hands.touch(Phase::Move, from + way * math::ease_in_out(tick as f32 / SWIPE_TICKS as f32));
    }
    hands.touch(Phase::Up, from + way);
    hands.wait(1);
}
