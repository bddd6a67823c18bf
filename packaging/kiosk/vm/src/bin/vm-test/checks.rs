//! The checks. Each says what it saw, and each but the first starts from a kiosk of its own.

mod mishaps;
mod owner;
mod party;
mod visitors;

use anyhow::{Result, bail};
use evdev::AbsoluteAxisCode as Abs;
use isocade_vm_test::{Gadget, Order};
use serde_json::{Value, json};

use crate::hands::{axis, finger};
use crate::machine::{DATA, Machine};
use crate::mirror::Mirror;

type Check = fn(&mut Machine) -> Result<String>;

pub const ALL: [(&str, Check); 16] = [
    ("boot", visitors::boot),
    ("pad", visitors::pad),
    ("party", party::four_pads),
    ("touch", visitors::touch),
    ("encoder", visitors::encoder),
    ("sound", visitors::sound),
    ("rotation", visitors::rotation),
    ("sleep", visitors::sleep),
    ("console", visitors::console),
    ("keys", mishaps::keys),
    ("screen", mishaps::screen),
    ("hang", mishaps::hang),
    ("mistake", mishaps::mistake),
    ("ways-out", owner::ways_out),
    ("shutdown", owner::shutdown),
    ("power-cuts", mishaps::power_cuts),
];

const PADS: [Gadget; 4] = [Gadget::Pad, Gadget::OtherPad(2), Gadget::OtherPad(3), Gadget::OtherPad(4)];
const CODE: &str = "staff42";
const BUTTONS: &str = "Select L R Select";
const PIN: &str = "2468";
/// Santa is the first game. He falls off his roof in ten seconds, and with most seeds has a score by then.
const SANTAS_RESULT: &str = "seed 1\ntap @game-santa\nuntil status \"lost\" within 9000\nwait 300";

/// Starts the kiosk afresh: with no records, no gadgets, the owner's three secrets, and these `settings`.
fn restart(machine: &mut Machine, settings: Value) -> Result<()> {
    let buttons = Vec::from_iter(BUTTONS.split(' '));
    let mut config = json!({"idle_seconds": 3600, "exit_code": CODE, "exit_buttons": buttons, "pin": PIN});
    settings.as_object().into_iter().flatten().for_each(|(key, value)| config[key] = value.clone());
    machine.run("systemctl stop isocade-kiosk")?;
    for gadget in PADS.into_iter().chain([Gadget::Encoder, Gadget::Touch, Gadget::Keyboard, Gadget::Mouse]) {
        machine.ask(Order::Unplug(gadget)).ok();
    }
    machine.run(&format!(
        "rm -f {DATA}/* /etc/default/keyboard; echo '{config}' >/etc/isocade/kiosk.json; sync"
    ))?;
    machine.run("systemctl start isocade-kiosk").map(drop)
}

/// The same with no other settings, up to the launcher.
fn open(machine: &mut Machine) -> Result<()> {
    restart(machine, json!({}))?;
    await_launcher(machine)
}

fn await_launcher(machine: &mut Machine) -> Result<()> {
    Mirror::kiosk("")?.await_screen(machine)
}

/// Plays the Santa that has just been started, and others after it, until one scores and its result is up.
fn score_at_santa(machine: &mut Machine, gadget: Gadget) -> Result<()> {
    let result = Mirror::kiosk(SANTAS_RESULT)?;
    for _ in 0..12 {
        // After the countdown, a nudge each way.
        machine.run("sleep 3")?;
        for way in [-1, 1] {
            match gadget {
                Gadget::Touch => {
                    machine.pulse(gadget, &finger(0, Some((320 + 100 * way, 330))), &finger(0, None))
                }
                _ => machine.pulse(gadget, &[axis(Abs::ABS_X, 20_000 * way)], &[axis(Abs::ABS_X, 0)]),
            }?;
        }
        result.await_target(machine, "quit")?;
        machine.run("sleep 1")?;
        if result.check_target(machine, "initials").is_ok() {
            return Ok(());
        }
        match gadget {
            Gadget::Touch => machine.tap(result.middle_of("restart")?),
            _ => machine.press_pad("Start"),
        }?;
    }
    bail!("no game scored")
}

/// Waits until the kiosk has stopped in good order, and the login prompt's console is up.
fn await_login(machine: &mut Machine, status: u8) -> Result<()> {
    machine.await_output("systemctl show -P MainPID isocade-kiosk", "0")?;
    machine.await_output("cat /sys/class/tty/tty0/active", "tty1")?;
    machine.await_output("systemctl show -P ExecMainStatus isocade-kiosk", &status.to_string())?;
    machine.type_keys("hello")?;
    machine.await_output("grep -c 'login: hello' /dev/vcs1", "1")?;
    machine.press_keys(&["ctrl", "u"])
}
