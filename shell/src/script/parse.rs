//! Reads scripts.

use std::collections::VecDeque;
use std::str::FromStr;

use isocade_engine::Insets;
use isocade_engine::input::{Device, Event, Key, MouseButton, Pad, PadButton, Phase};
use isocade_engine::ui::Id;
use jiff::civil::Date;

use super::words::{Parsed, Words, quoted, short};
use super::{Check, Condition, Header, MAX_PASTE_BYTES, MAX_TICKS, Script, ScriptError, Step};
use crate::Kiosk;
use crate::store::{Allowance, split_line};

const MAX_HEADER_LINES: usize = 1000;
const MAX_CHECKS: usize = 100_000;
/// A tick's events are all in memory at once.
const MAX_INPUTS_PER_TICK: usize = 100_000;

const DATE: &str = "a date, as in 2027-01-31";

const HEADER_STEPS: [&str; 15] = [
    "game",
    "seed",
    "size",
    "lang",
    "date",
    "set",
    "version",
    "state",
    "countdown",
    "hold",
    "rewind",
    "kiosk",
    "attract",
    "device",
    "stored",
];

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        let mut allowance = Allowance::FULL;
        let (mut rest, mut number) = (text, 0);
        while !rest.is_empty() {
            let (line, after) = split_line(rest);
            let mut words = Words(line);
            match words.step_name() {
                Some(name) if HEADER_STEPS.contains(&&*name) => script
                    .read_header_line(number + 1, &name, words, &mut allowance)
                    .map_err(|message| ScriptError::at(number + 1, message))?,
                Some(_) => break,
                None => {}
            }
            (rest, number) = (after.unwrap_or_default(), number + 1);
        }
        script.steps = Steps { text: rest.to_owned(), line: number, ..Steps::default() };
        script.checks = read_through(script.steps.clone())?;
        Ok(script)
    }
}

impl Script {
    fn read_header_line(
        &mut self,
        number: u32,
        name: &str,
        mut words: Words,
        allowance: &mut Allowance,
    ) -> Parsed<()> {
        if self.header_lines.len() == MAX_HEADER_LINES {
            return Err(format!("the header passes the limit of {MAX_HEADER_LINES} lines"));
        }
        match name {
            "size" => self.sizes = words.list("a size")?,
            "lang" => self.langs = words.list("a language")?,
            _ => self.header.read(name, &mut words, allowance)?,
        }
        (self.header.size, self.header.lang) = (self.sizes.first().copied(), self.langs.first().copied());
        let key = match name {
            "set" => self.header.options.last().map(|(key, _)| key),
            "stored" => self.header.stored.last().map(|(key, _)| key),
            _ => None,
        };
        self.header_lines.push((key.map_or_else(|| name.to_owned(), |key| format!("{name} {key}")), number));
        words.end(name)
    }
}

/// Reads every step once, so that a bad script is refused before it is played. Returns the checks.
fn read_through(steps: Steps) -> Result<Vec<Check>, ScriptError> {
    let (mut ticks, mut inputs, mut checks) = (0, 0, Vec::new());
    for step in steps {
        let (line, step) = step?;
        ticks += step.ticks();
        // `bot` and `until` may take no tick at all.
        let takes_a_tick = step.ticks() > 0 && !matches!(step, Step::Bot(_) | Step::Until(..));
        inputs = if takes_a_tick { 0 } else { inputs + step.inputs() };
        if ticks > u64::from(MAX_TICKS) {
            let message = format!("the script passes the limit of 24 hours ({MAX_TICKS} ticks)");
            return Err(ScriptError::at(line, message));
        }
        if inputs > MAX_INPUTS_PER_TICK {
            let message = format!(
                "one tick passes the limit of {MAX_INPUTS_PER_TICK} inputs; add a `wait`, or use `type`"
            );
            return Err(ScriptError::at(line, message));
        }
        if let Step::Check(check) = step {
            checks.push(check);
        }
        if checks.len() > MAX_CHECKS {
            return Err(ScriptError::at(
                line,
                format!("the script passes the limit of {MAX_CHECKS} references"),
            ));
        }
    }
    Ok(checks)
}

/// The steps after the header, each with its line number. They stay text until they are wanted: parsed, a
/// long script takes fifty times the room.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Steps {
    text: String,
    bytes_read: usize,
    /// The number of the last line read.
    line: u32,
    /// What is left of that line.
    waiting: VecDeque<Step>,
}

impl Steps {
    fn read_line(&mut self) -> Parsed<()> {
        let (line, after) = split_line(&self.text[self.bytes_read..]);
        self.bytes_read = self.text.len() - after.map_or(0, str::len);
        self.line += 1;
        let mut words = Words(line);
        let Some(name) = words.step_name() else { return Ok(()) };
        self.waiting = read_steps(self.line, &name, &mut words)?.into();
        words.end(&name)
    }
}

impl Iterator for Steps {
    type Item = Result<(u32, Step), ScriptError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.waiting.is_empty() && self.bytes_read < self.text.len() {
            if let Err(message) = self.read_line() {
                return Some(Err(ScriptError::at(self.line, message)));
            }
        }
        self.waiting.pop_front().map(|step| Ok((self.line, step)))
    }
}

impl Header {
    fn read(&mut self, name: &str, words: &mut Words, allowance: &mut Allowance) -> Parsed<()> {
        match name {
            "game" => self.game = Some(words.word("a game")?.to_ascii_lowercase()),
            "seed" => self.seed = Some(words.number("a seed from 0 to 2^64 - 1")?),
            "date" => self.date = Some(words.named(DATE, |word| Self::parse_date(word).ok())?),
            "version" => self.version = Some(words.word("a version")?.to_owned()),
            "state" => self.state = Some(words.json(allowance)?),
            "countdown" => self.countdown = words.either("on", "off")?,
            "hold" => self.hold = words.either("on", "off")?,
            "rewind" => self.rewind = words.either("on", "off")?,
            "kiosk" => self.kiosk = words.either("on", "off")?,
            "attract" => {
                let seconds = |word: &str| word.parse().ok().filter(|it| Kiosk::IDLE_SECONDS.contains(it));
                self.attract = Some(words.named("a number of idle seconds from 5 to 3600", seconds)?)
            }
            "device" => self.device = Some(words.named("touch, mouse, keyboard or pad", Device::from_name)?),
            "stored" => {
                self.stored.push((words.word("a slot")?.to_ascii_lowercase(), words.json(allowance)?))
            }
            _ => self.options.push(Self::parse_option(short(words.rest())?)?),
        }
        Ok(())
    }

    /// Reads the `YYYY-MM-DD` of `date` and `--date`.
    pub fn parse_date(text: &str) -> Result<Date, String> {
        let date = text.parse().ok().filter(|date: &Date| date.to_string() == text && date.year() >= 0);
        date.ok_or_else(|| format!("expected {DATE}"))
    }

    /// Splits the `KEY=VALUE` of `set` and `--set`.
    pub fn parse_option(text: &str) -> Result<(String, String), String> {
        let (key, value) =
            text.split_once('=').ok_or_else(|| format!("expected KEY=VALUE, found {}", quoted(text)))?;
        Ok((key.trim().to_owned(), value.trim().to_owned()))
    }
}

fn read_steps(line: u32, name: &str, words: &mut Words) -> Parsed<Vec<Step>> {
    let on_pad = |pad: Pad| Some((name.strip_suffix(pad.suffix())?, pad));
    let is_of_a_pad = |(name, _): &(&str, Pad)| ["pad", "stick", "unplug"].contains(name);
    let (name, pad) = Pad::ALL.into_iter().filter_map(on_pad).find(is_of_a_pad).unwrap_or((name, Pad::First));
    let step = match name {
        "wait" => Step::Wait(words.number("a number of ticks")?),
        "key" | "rawkey" => {
            let key = words.named("a key such as A, 7, Up, Enter, Space or Escape", Key::from_name)?;
            let typed = key.us_character().filter(|_| name == "key").map(Event::Typed);
            return press(words, |down| Event::Key { key, down }, typed);
        }
        "pad" => {
            let expected = "one of Up Down Left Right South East West North L R Start Select";
            let button = words.named(expected, PadButton::from_name)?;
            return press(words, |down| Event::Button { pad, button, down }, None);
        }
        "type" => Step::Type(words.text()?.to_owned()),
        "text" => Step::Text(words.json_string()?),
        "tap" if words.0.trim_start().starts_with('@') => {
            Step::TapTarget(words.word("a target")?[1..].to_owned())
        }
        "tap" => Step::Tap { position: words.point()?, is_aimed: false },
        "drag" => {
            Step::Drag { from: words.point()?, to: words.point()?, ticks: words.number("a number of ticks")? }
        }
        "bot" => Step::Bot(words.number("a number of ticks")?),
        "expect" => Step::Expect(Condition::read(words)?),
        "until" => {
            let ticks = words
                .trailing_ticks("within")?
                .ok_or("until needs a limit at its end, such as `within 600`")?;
            Step::Until(Condition::read(words)?, ticks)
        }
        "shot" | "hear" | "watch" => Step::Check(Check::read(line, name, words)?),
        _ => Step::Input(read_event(name, pad, words)?),
    };
    Ok(vec![step])
}

fn read_event(name: &str, pad: Pad, words: &mut Words) -> Parsed<Event> {
    Ok(match name {
        "stick" => {
            let position = words.point()?;
            if position.abs().max_element() > 1.0 {
                return Err("a stick goes from -1 to 1".to_owned());
            }
            Event::Stick { pad, position }
        }
        "touch" => Event::Touch {
            finger: words.number("a finger number")?,
            phase: words.named("down, move, up or cancel", Phase::from_name)?,
            position: words.point()?,
        },
        "mouse" => {
            let part = |word: &str| match word.eq_ignore_ascii_case("move") {
                true => Some(None),
                false => MouseButton::from_name(word).map(Some),
            };
            match words.named("move, left or right", part)? {
                Some(button) => Event::Mouse { button, down: words.either("down", "up")? },
                None => Event::MouseMove(words.point()?),
            }
        }
        "paste" => {
            let is_quoted = words.0.trim_start().starts_with('"');
            let text = if is_quoted { words.json_string()? } else { words.text()?.to_owned() };
            if text.len() > MAX_PASTE_BYTES {
                return Err("the paste is longer than the limit of 1 MB".to_owned());
            }
            Event::Pasted(text)
        }
        "wheel" => Event::Wheel(words.finite("a number of notches")?),
        "choose" => Event::Choose {
            id: words.named("a target, as in @play", |word| Id::parse(word.strip_prefix('@')?))?,
            is_backward: !words.0.trim().is_empty() && words.either("back", "forward")?,
        },
        "focus" => Event::Focus(words.either("on", "off")?),
        "unplug" => Event::Unplug(pad),
        "size" => Event::Resize(words.word("a size")?.parse()?),
        "insets" => {
            let pixels = |word: &str| word.parse::<f32>().ok().filter(|pixels| *pixels >= 0.0);
            let mut side = || words.named("four margins in pixels", pixels).map(|pixels| pixels.ceil() as u8);
            Event::Insets(Insets { left: side()?, top: side()?, right: side()?, bottom: side()? })
        }
        _ if HEADER_STEPS.contains(&name) => {
            return Err(format!("{name} belongs in the header, before any other step"));
        }
        _ => return Err(format!("unknown step {}", quoted(name))),
    })
}

/// A whole press, or the half that the next word names.
fn press(words: &mut Words, event: impl Fn(bool) -> Event, typed: Option<Event>) -> Parsed<Vec<Step>> {
    let down = [event(true)].into_iter().chain(typed).map(Step::Input);
    let up = Step::Input(event(false));
    if words.0.trim().is_empty() {
        return Ok(down.chain([Step::Wait(1), up, Step::Wait(1)]).collect());
    }
    Ok(if words.either("down", "up")? { down.collect() } else { vec![up] })
}

impl Step {
    /// The most that it can take.
    fn ticks(&self) -> u64 {
        match self {
            Self::Wait(ticks) | Self::Bot(ticks) | Self::Until(_, ticks) => u64::from(*ticks),
            Self::Tap { .. } | Self::TapTarget(_) => 2,
            Self::Drag { ticks, .. } => u64::from(*ticks) + 1,
            Self::Type(text) => text.chars().count() as u64,
            Self::Input(_) | Self::Text(_) | Self::Expect(_) | Self::Check(_) => 0,
        }
    }

    /// How many events it leaves for the next tick.
    fn inputs(&self) -> usize {
        match self {
            Self::Text(text) => text.chars().count(),
            _ => usize::from(matches!(self, Self::Input(_))),
        }
    }
}
