//! Four people at a kiosk.

use anyhow::{Result, bail};
use evdev::{AbsoluteAxisCode as Abs, KeyCode};
use isocade_vm_test::Order;

use super::{PADS, open};
use crate::hands::{axis, key};
use crate::machine::Machine;
use crate::mirror::Mirror;

/// The first pad moves its cursor, which keeps the lobby open.
const FOUR_JOIN: &str = "pad North\npad South\npad Down\npad2 South\npad3 South\npad4 South";
const FOUR_ARE_READY: &str = "pad South\npad2 South\npad3 South\npad4 South\nwait 400";
/// The heading of the table after an event, which is the same whoever has won.
const HEADING: [usize; 4] = [200, 4, 240, 44];
/// Far longer than an event, even if the guest drops ticks.
const MOST_TURNS: i32 = 600;

pub fn four_pads(machine: &mut Machine) -> Result<String> {
    open(machine)?;
    PADS.into_iter().try_for_each(|pad| machine.plug(pad))?;
    machine.press_pad("North South Down")?;
    PADS[1..].iter().try_for_each(|&pad| machine.press(pad, KeyCode::BTN_SOUTH))?;
    Mirror::kiosk(FOUR_JOIN)?.await_screen(machine)?;
    machine.screen("party-lobby")?;

    let practice = format!("{FOUR_JOIN}\n{FOUR_ARE_READY}");
    let table = Mirror::kiosk(&format!("{practice}\nuntil state.phase \"table\" within 9000"))?;
    PADS.into_iter().try_for_each(|pad| machine.press(pad, KeyCode::BTN_SOUTH))?;
    Mirror::kiosk(&practice)?.await_target(machine, "skip")?;
    machine.ask(Order::Unplug(PADS[2]))?;
    Mirror::kiosk(&format!("{practice}\nunplug3\nwait 1"))?.await_target(machine, "join-3")?;
    machine.plug(PADS[2])?;
    machine.press(PADS[2], KeyCode::BTN_SOUTH)?;

    for turn in 0..MOST_TURNS {
        for (number, pad) in (0..).zip(PADS) {
            let (x, y) = [(1, 0), (0, 1), (-1, 0), (0, -1)][(turn / 2 + number) as usize % 4];
            let stick = [axis(Abs::ABS_X, 30_000 * x), axis(Abs::ABS_Y, 30_000 * y)];
            machine.emit(pad, &[stick[0], stick[1], key(KeyCode::BTN_SOUTH, turn % 2 == 0)], 60)?;
        }
        if turn == 80 {
            machine.screen("party-event")?;
        }
        if table.check_area(machine, HEADING, "the table").is_ok() {
            machine.screen("party-table")?;
            return Ok(
                "four pads joined a cup, one dropped out and came back, and they played an event".to_owned()
            );
        }
    }
    bail!("the event never ended")
}
