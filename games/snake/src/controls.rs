//! Turns keys, pads, swipes and clicks into turns.

use isocade_engine::prelude::*;
use isocade_engine::words;

use crate::rules::{Player, Round};
use crate::stage::Stage;

const RETRY: &str = "retry";
/// A thumb that has rested on a stone this long is not starting a swipe, and need not lift to be obeyed.
const STONE_REST_TICKS: u32 = 3;

/// The target id of the stepping stone that steers `direction`.
pub fn stone_id(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

/// The stones take only taps, so that a swipe may start anywhere.
pub fn lay_out_stones(stage: &Stage, layout: &mut Layout) {
    for (direction, rect) in stage.stones() {
        let stone = Widget::button(stone_id(direction), rect).look(Look::Custom);
        layout.add(stone.tappable().focusable(false).silent());
    }
}

/// A button under the verdict, which answers to what the result screen's will. It takes only taps, since even
/// a short or looping drag across it is steering that came too late.
pub fn lay_out_retry(stage: &Stage, lang: Lang, layout: &mut Layout) {
    let button =
        Widget::button(RETRY, stage.retry_button()).icon(Icon::Restart).label(words::RESTART.get(lang));
    layout.add(button.color(&palette::GREEN).tappable().pad(PadButton::Start).focusable(false));
}

/// Asks for a new round with the same options, if that button was chosen.
pub fn obey_retry(round: &Round, tick: &mut Tick) {
    if tick.activated(RETRY) {
        tick.start_with("players", round.snakes.len());
    }
}

/// Whether a finger or the mouse pressed or swiped on this tick.
pub fn is_pointing(input: &Input) -> bool {
    input.gestures().iter().any(|gesture| matches!(gesture, Gesture::Press(_) | Gesture::Swipe(..)))
}

/// The directions asked for on this tick, of which the rules take only the turns.
pub fn turns(input: &Input, round: &Round, stage: &Stage) -> Vec<(Player, Direction)> {
    let seats: &[Seat] = if round.settings.is_duel { &[Seat::One, Seat::Two] } else { &[Seat::Any] };
    let mut turns = Vec::new();
    for (player, &seat) in seats.iter().enumerate() {
        turns.extend(input.turns(seat).map(|direction| (player, direction)));
    }
    let owner = |point| if round.settings.is_duel { stage.side_of(point) } else { 0 };
    for gesture in input.gestures() {
        match *gesture {
            Gesture::Swipe(contact, direction) => turns.push((owner(contact.start), direction)),
            // A finger's tap is too often a swipe that fell short.
            Gesture::Tap(point) if input.device() == Device::Mouse => {
                turns.push((0, way_toward(point, round, stage)));
            }
            _ => {}
        }
    }
    let resting = input.contacts().filter(|contact| contact.ticks == STONE_REST_TICKS && !contact.dragged);
    for id in resting.filter_map(|contact| contact.widget).chain(input.activations().map(|it| it.id)) {
        let stone = Direction::ALL.into_iter().find(|&direction| id == *stone_id(direction));
        turns.extend(stone.map(|direction| (0, direction)));
    }
    turns
}

/// The quarter turn to whichever side of the first snake `point` lies on; straight on if it is in line.
fn way_toward(point: Vec2, round: &Round, stage: &Stage) -> Direction {
    let snake = &round.snakes[0];
    let side = snake.final_heading().step().perp().as_vec2();
    let aside = (point - stage.center_of(snake.head())).dot(side);
    if aside.abs() > stage.cell_pixels() / 2.0 {
        Direction::nearest(side * aside)
    } else {
        snake.final_heading()
    }
}
