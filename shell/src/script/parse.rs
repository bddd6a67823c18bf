//! Reads scripts.

use std::collections::VecDeque;
use std::str::FromStr;

use isocade_engine::Insets;
use isocade_engine::glam::{Vec2, vec2};
use isocade_engine::input::{Device, Event, Key, MouseButton, Pad, PadButton, Phase};
use serde_json::Value;

use super::{Header, MAX_PASTE_BYTES, MAX_TICKS, Script, ScriptError, Step};
use crate::store::{Allowance, FileError, split_line};

type Parsed<T> = Result<T, String>;

const MAX_HEADER_LINES: usize = 1000;
/// An error may quote a name several times over.
const MAX_NAME_BYTES: usize = 1000;
/// A tick's events are all in memory at once.
const MAX_INPUTS_PER_TICK: usize = 100_000;

const HEADER_STEPS: [&str; 12] = [
    "game",
    "seed",
    "size",
    "lang",
    "set",
    "version",
    "state",
    "countdown",
    "hold",
    "kiosk",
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
        check(script.steps.clone())?;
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
        self.header.read(name, &mut words, allowance)?;
        let key = match name {
            "set" => self.header.options.last().map(|(key, _)| key),
            "stored" => self.header.stored.last().map(|(key, _)| key),
            _ => None,
        };
        self.header_lines.push((key.map_or_else(|| name.to_owned(), |key| format!("{name} {key}")), number));
        words.end(name)
    }
}

/// Reads every step once, so that a bad script is refused before it is played.
fn check(steps: Steps) -> Result<(), ScriptError> {
    let (mut ticks, mut inputs) = (0, 0);
    for step in steps {
        let (line, step) = step?;
        ticks += step.ticks();
        inputs = if step.ticks() > 0 { 0 } else { inputs + step.inputs() };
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
    }
    Ok(())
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
        self.waiting = read_steps(&name, &mut words)?.into();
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
            "size" => self.size = Some(words.word("a size")?.parse()?),
            "lang" => self.lang = Some(words.word("a language")?.parse()?),
            "version" => self.version = Some(words.word("a version")?.to_owned()),
            "state" => self.state = Some(words.json(allowance)?),
            "countdown" => self.countdown = words.either("on", "off")?,
            "hold" => self.hold = words.either("on", "off")?,
            "kiosk" => self.kiosk = words.either("on", "off")?,
            "device" => self.device = Some(words.named("touch, mouse, keyboard or pad", Device::from_name)?),
            "stored" => {
                self.stored.push((words.word("a slot")?.to_ascii_lowercase(), words.json(allowance)?))
            }
            _ => self.options.push(Self::parse_option(short(words.rest())?)?),
        }
        Ok(())
    }

    /// Splits the `KEY=VALUE` of `set` and `--set`.
    pub fn parse_option(text: &str) -> Result<(String, String), String> {
        let (key, value) =
            text.split_once('=').ok_or_else(|| format!("expected KEY=VALUE, found {}", quoted(text)))?;
        Ok((key.trim().to_owned(), value.trim().to_owned()))
    }
}

fn read_steps(name: &str, words: &mut Words) -> Parsed<Vec<Step>> {
    let pad = if name.ends_with('2') { Pad::Second } else { Pad::First };
    let step = match name {
        "wait" => Step::Wait(words.number("a number of ticks")?),
        "key" | "rawkey" => {
            let key = words.named("a key such as A, 7, Up, Enter, Space or Escape", Key::from_name)?;
            let typed = key.us_character().filter(|_| name == "key").map(Event::Typed);
            return press(words, |down| Event::Key { key, down }, typed);
        }
        "pad" | "pad2" => {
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
        "expect" => {
            // Only one is in memory at a time.
            let mut allowance = Allowance::FULL;
            Step::Expect { path: words.word("a path")?.to_owned(), value: words.json(&mut allowance)? }
        }
        _ => Step::Input(read_event(name, pad, words)?),
    };
    Ok(vec![step])
}

fn read_event(name: &str, pad: Pad, words: &mut Words) -> Parsed<Event> {
    Ok(match name {
        "stick" | "stick2" => {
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
        "focus" => Event::Focus(words.either("on", "off")?),
        "unplug" | "unplug2" => Event::Unplug(pad),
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
    fn ticks(&self) -> u64 {
        match self {
            Self::Wait(ticks) => u64::from(*ticks),
            Self::Tap { .. } | Self::TapTarget(_) => 2,
            Self::Drag { ticks, .. } => u64::from(*ticks) + 1,
            Self::Type(text) => text.chars().count() as u64,
            Self::Input(_) | Self::Text(_) | Self::Expect { .. } => 0,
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

fn short(name: &str) -> Parsed<&str> {
    match name.len() {
        0..=MAX_NAME_BYTES => Ok(name),
        _ => Err(format!("{} is longer than the limit of {MAX_NAME_BYTES} bytes", quoted(name))),
    }
}

/// A word for an error message: escaped, and cut short.
pub(super) fn quoted(word: &str) -> String {
    let short: String = word.chars().take(40).collect();
    format!("{short:?}{}", if short.len() < word.len() { "…" } else { "" })
}

/// What is left of a line.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let line = self.0.trim_start();
        let word;
        (word, self.0) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(word).filter(|word| !word.is_empty())
    }

    /// The first word in lower case, unless the line is blank or a comment.
    fn step_name(&mut self) -> Option<String> {
        self.next().filter(|name| !name.starts_with('#')).map(str::to_ascii_lowercase)
    }

    fn end(mut self, step: &str) -> Parsed<()> {
        self.next().map_or(Ok(()), |extra| Err(format!("unexpected {} after the {step} step", quoted(extra))))
    }

    fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0).trim()
    }

    fn text(&mut self) -> Parsed<&'a str> {
        Some(self.rest()).filter(|text| !text.is_empty()).ok_or_else(|| "expected some text".to_owned())
    }

    fn word(&mut self, expected: &str) -> Parsed<&'a str> {
        short(self.next().ok_or_else(|| format!("expected {expected}, found the end of the line"))?)
    }

    fn named<T>(&mut self, expected: &str, read: impl Fn(&str) -> Option<T>) -> Parsed<T> {
        let word = self.word(expected)?;
        read(word).ok_or_else(|| format!("expected {expected}, found {}", quoted(word)))
    }

    fn number<T: FromStr>(&mut self, expected: &str) -> Parsed<T> {
        self.named(expected, |word| word.parse().ok())
    }

    fn finite(&mut self, expected: &str) -> Parsed<f32> {
        self.named(expected, |word| word.parse().ok().filter(|number: &f32| number.is_finite()))
    }

    fn point(&mut self) -> Parsed<Vec2> {
        Ok(vec2(self.finite("a number for X")?, self.finite("a number for Y")?))
    }

    fn either(&mut self, yes: &str, no: &str) -> Parsed<bool> {
        let read = |word: &str| [no, yes].iter().position(|known| known.eq_ignore_ascii_case(word));
        self.named(&format!("{yes} or {no}"), read).map(|index| index == 1)
    }

    fn json(&mut self, allowance: &mut Allowance) -> Parsed<Value> {
        let text = self.rest();
        allowance.parse(text).map_err(|error| match error {
            FileError::TooMuch(limit) => format!("the script passes the limit of {limit}"),
            _ => format!("expected JSON (strings take double quotes), found {}", quoted(text)),
        })
    }

    /// Unlike [`json`](Self::json), it leaves accents as they are: they are what was typed.
    fn json_string(&mut self) -> Parsed<String> {
        let text = self.rest();
        serde_json::from_str(text)
            .map_err(|_| format!("expected a string in double quotes, found {}", quoted(text)))
    }
}
