use isocade_engine::Screen;
use isocade_engine::glam::vec2;
use isocade_shell::Launch;
use isocade_shell::testing::{Disk, Harness};

use super::*;

const SOUTH: Change = Change::Button(Button::Standard(PadButton::South), true);

fn events_with(dead_zone: u8, changes: &[(usize, Change)]) -> Vec<Event> {
    let (mut pads, mut app) =
        (Pads::default(), App::new(Launch::new(isocade_registry::GAMES, Default::default())).unwrap());
    app.edit_settings(|settings| settings.dead_zone = dead_zone);
    let report = |&(device, change)| Report { device, model: String::new(), code: 0, change };
    changes.iter().flat_map(|change| pads.take(&report(change), &mut app)).collect()
}

fn events(changes: &[(usize, Change)]) -> Vec<Event> {
    events_with(Screen::USUAL_DEAD_ZONE_PERCENT, changes)
}

fn first(button: PadButton, down: bool) -> Event {
    Event::Button { pad: Pad::First, button, down }
}

fn south(pad: Pad) -> Event {
    Event::Button { pad, button: PadButton::South, down: true }
}

#[test]
fn seats_go_by_first_use_and_are_freed_by_unplugging() {
    let unplugged = Change::Unplugged;
    let changes = [
        (7, SOUTH),
        (2, SOUTH),
        (9, SOUTH),
        (4, SOUTH),
        (5, SOUTH),
        (5, unplugged),
        (7, unplugged),
        (5, SOUTH),
    ];
    let mut expected = Pad::ALL.map(south).to_vec();
    expected.extend([Event::Unplug(Pad::First), south(Pad::First)]);
    assert_eq!(events(&changes), expected);
}

#[test]
fn pads_that_drop_out_together_get_their_own_seats_back() {
    let (mut pads, mut app) =
        (Pads::default(), App::new(Launch::new(isocade_registry::GAMES, Default::default())).unwrap());
    let mut take = |device, model: &str, change| {
        pads.take(&Report { device, model: model.to_owned(), code: 0, change }, &mut app)
    };
    let plugged = [(0, "a"), (1, "a"), (2, "b")];
    for change in [SOUTH, Change::Unplugged] {
        plugged.into_iter().for_each(|(device, model)| drop(take(device, model, change)));
    }
    // One comes back under a new number, and is known by its model.
    let back = [(8, "b"), (1, "a"), (0, "a")].map(|(device, model)| take(device, model, SOUTH));
    assert_eq!(back, [Pad::Third, Pad::Second, Pad::First].map(|pad| vec![south(pad)]));
}

#[test]
fn drift_resting_triggers_and_unknown_parts_take_no_seat() {
    let noise = [
        Change::Axis(Axis::StickX, 0.2),
        Change::Axis(Axis::StickY, f32::NAN),
        Change::Axis(Axis::LeftTrigger, -1.0),
        Change::Axis(Axis::Unknown, 1.0),
        Change::Button(Button::Unknown, true),
    ];
    let changes: Vec<_> = noise.into_iter().map(|change| (0, change)).chain([(1, SOUTH)]).collect();
    assert_eq!(events(&changes), [first(PadButton::South, true)]);
}

#[test]
fn a_hat_is_a_d_pad() {
    let hat = |axis, value| (0, Change::Axis(axis, value));
    assert_eq!(
        events(&[hat(Axis::HatY, 1.0), hat(Axis::HatY, 0.0), hat(Axis::HatX, -1.0), hat(Axis::HatX, 1.0)]),
        [
            (PadButton::Up, true),
            (PadButton::Up, false),
            (PadButton::Left, true),
            (PadButton::Left, false),
            (PadButton::Right, true)
        ]
        .map(|(button, down)| first(button, down))
    );
}

#[test]
fn the_stick_has_y_down() {
    let stick = |x, y| Event::Stick { pad: Pad::First, position: vec2(x, y) };
    let tilts = [(Axis::StickY, 0.75), (Axis::StickX, f32::NAN), (Axis::StickX, 3.0)];
    let changes = tilts.map(|(axis, value)| (0, Change::Axis(axis, value)));
    assert_eq!(events(&changes), [stick(0.0, -0.75), stick(1.0, -0.75)]);
}

#[test]
fn a_shoulder_and_its_trigger_are_one_button() {
    let shoulder = |down| (0, Change::Button(Button::Standard(PadButton::L), down));
    let trigger = |value| (0, Change::Axis(Axis::LeftTrigger, value));
    let changes = [shoulder(true), trigger(1.0), shoulder(false), trigger(-1.0)];
    assert_eq!(events(&changes[..3]), [first(PadButton::L, true)]);
    assert_eq!(events(&changes), [first(PadButton::L, true), first(PadButton::L, false)]);
}

#[test]
fn a_stick_inside_the_dead_zone_takes_no_seat_and_makes_no_event() {
    let lean = |x| (0, Change::Axis(Axis::StickX, x));
    let stick = |x| Event::Stick { pad: Pad::First, position: vec2(x, 0.0) };
    assert_eq!(events_with(60, &[lean(0.55), (1, SOUTH)]), [first(PadButton::South, true)]);
    assert_eq!(events_with(60, &[0.55, 0.9, 0.56, 0.54, 0.55].map(lean)), [stick(0.9), stick(0.0)]);
    assert_eq!(events_with(10, &[0.2, 0.55, 0.2].map(lean)), [stick(0.55), stick(0.2)]);
}

#[test]
fn the_press_that_swaps_confirm_and_cancel_is_released_as_it_began() {
    let games = Harness::new(isocade_registry::GAMES);
    let mut runner = Disk::default().boot(&games, "game menu\ntap @settings\ntap @controls");
    let mut pads = Pads::default();
    let mut south = |down, app: &mut App| {
        let change = Change::Button(Button::Standard(PadButton::South), down);
        pads.take(&Report { device: 0, model: String::new(), code: 0, change }, app)
    };
    assert_eq!(south(true, &mut runner.app), [first(PadButton::South, true)]);
    runner.script("tap @swap");
    let events = [false, true, false].map(|down| south(down, &mut runner.app)).concat();
    assert_eq!(
        events,
        [first(PadButton::South, false), first(PadButton::East, true), first(PadButton::East, false)]
    );
}
