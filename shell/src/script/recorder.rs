//! Writes scripts.

use std::fmt::{self, Display};

use isocade_engine::input::Event;
use serde_json::Value;

use super::{Header, MAX_TICKS};
use crate::store::MAX_FILE_BYTES;

/// Room kept for the last tick's events, so that a recording can always be read back.
const SPARE_BYTES: usize = 1 << 20;

/// A script being written, a tick at a time. It stops at the limits that scripts have.
#[derive(Clone, Debug)]
pub struct Recorder {
    text: String,
    has_steps: bool,
    waiting: u32,
    ticks: u32,
}

impl Recorder {
    /// A script with only its header.
    pub fn new(header: &Header) -> Self {
        Self { text: header.to_string(), has_steps: false, waiting: 0, ticks: 0 }
    }

    /// Adds an event that came before the first tick.
    pub(crate) fn after(mut self, event: Option<Event>) -> Self {
        self.text.extend(event.map(|event| step(&event) + "\n"));
        self
    }

    /// Whether it has reached a limit, and ignores further ticks.
    pub fn is_full(&self) -> bool {
        self.ticks >= MAX_TICKS || self.text.len() >= MAX_FILE_BYTES - SPARE_BYTES
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Adds one tick.
    pub fn tick(&mut self, events: &[Event]) {
        if self.is_full() {
            return;
        }
        let mut events = events.iter().peekable();
        while let Some(event) = events.next() {
            // Even `wait 0` ends the header, which a leading resize would otherwise join.
            if self.waiting > 0 || (!self.has_steps && matches!(event, Event::Resize(_))) {
                self.text += &format!("wait {}\n", std::mem::take(&mut self.waiting));
            }
            self.has_steps = true;
            // `key A down` also types "a", so it can only stand for a press that did.
            let typed = match event {
                Event::Key { key, down: true } => key.us_character().map(Event::Typed),
                _ => None,
            };
            let is_raw = typed.is_some_and(|typed| events.next_if_eq(&&typed).is_none());
            self.text += &format!("{}{}\n", if is_raw { "raw" } else { "" }, step(event));
        }
        self.waiting += 1;
        self.ticks += 1;
    }

    /// The script so far.
    pub fn script(&self) -> String {
        let wait = if self.waiting > 0 { format!("wait {}\n", self.waiting) } else { String::new() };
        let note =
            if self.is_full() { "# The recording stops here, at the limit of a script.\n" } else { "" };
        format!("{}{wait}{note}", self.text)
    }
}

fn step(event: &Event) -> String {
    let edge = |down: &bool| if *down { "down" } else { "up" };
    match event {
        Event::Key { key, down } => format!("key {} {}", key.name(), edge(down)),
        Event::Typed(character) => format!("text {}", Value::from(character.to_string())),
        Event::Pasted(text) => format!("paste {}", Value::from(text.as_str())),
        Event::Button { pad, button, down } => {
            format!("pad{} {} {}", pad.suffix(), button.name(), edge(down))
        }
        Event::Stick { pad, position } => format!("stick{} {} {}", pad.suffix(), position.x, position.y),
        Event::Unplug(pad) => format!("unplug{}", pad.suffix()),
        Event::Touch { finger, phase, position } => {
            format!("touch {finger} {} {} {}", phase.name(), position.x, position.y)
        }
        Event::MouseMove(position) => format!("mouse move {} {}", position.x, position.y),
        Event::Mouse { button, down } => format!("mouse {} {}", button.name(), edge(down)),
        Event::Wheel(notches) => format!("wheel {notches}"),
        Event::Choose { id, is_backward } => {
            format!("choose @{id}{}", if *is_backward { " back" } else { "" })
        }
        Event::Focus(gained) => format!("focus {}", if *gained { "on" } else { "off" }),
        Event::Resize(size) => format!("size {size}"),
        Event::Insets(insets) => {
            format!("insets {} {} {} {}", insets.left, insets.top, insets.right, insets.bottom)
        }
    }
}

impl Display for Header {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fn line(out: &mut fmt::Formatter, name: &str, value: Option<impl Display>) -> fmt::Result {
            value.map_or(Ok(()), |value| writeln!(out, "{name} {value}"))
        }
        line(out, "version", self.version.as_ref())?;
        line(out, "game", self.game.as_ref())?;
        line(out, "seed", self.seed)?;
        line(out, "size", self.size)?;
        line(out, "lang", self.lang.map(|lang| lang.code()))?;
        line(out, "date", self.date)?;
        line(out, "device", self.device.map(|device| device.name()))?;
        line(out, "kiosk", self.kiosk.then_some("on"))?;
        line(out, "attract", self.attract)?;
        line(out, "countdown", self.countdown.then_some("on"))?;
        line(out, "hold", self.hold.then_some("on"))?;
        line(out, "rewind", self.rewind.then_some("on"))?;
        self.options.iter().try_for_each(|(key, value)| writeln!(out, "set {key}={value}"))?;
        self.stored.iter().try_for_each(|(slot, document)| writeln!(out, "stored {slot} {document}"))?;
        line(out, "state", self.state.as_ref())
    }
}
