//! Feeds a script to an [`App`], a tick at a time.

use isocade_engine::glam::Vec2;
use isocade_engine::input::{AIMED_FINGER, Event, Phase};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::parse::quoted;
use super::{Script, ScriptError, Step, Steps};
use crate::App;

/// The finger of `tap X Y` and `drag`, out of the way of those that `touch` holds down.
const SCRIPT_FINGER: u32 = AIMED_FINGER - 1;

/// A place in a script.
#[derive(Clone, Debug)]
pub struct Playback {
    steps: Steps,
    /// The step under way, and its line.
    current: Option<(u32, Step)>,
    /// How far into the current step: ticks, or bytes of a `type`.
    progress: usize,
}

impl Playback {
    /// The start of `script`.
    pub fn new(script: Script) -> Self {
        Self { steps: script.steps, current: None, progress: 0 }
    }

    /// Adds the next tick's events to `events`, checking any `expect` on the way. Returns false at the end
    /// of the script; events added by then belong to whatever tick comes next.
    pub fn next_tick(&mut self, app: &mut App, events: &mut Vec<Event>) -> Result<bool, ScriptError> {
        loop {
            if self.current.is_none() {
                (self.current, self.progress) = (self.steps.next().transpose()?, 0);
            }
            let Some((line, step)) = &mut self.current else { return Ok(false) };
            let touch = |phase, position| Event::Touch { finger: SCRIPT_FINGER, phase, position };
            let progress = self.progress;
            self.progress += 1;
            match *step {
                Step::Wait(ticks) if progress < ticks as usize => {}
                Step::Tap { position, is_aimed } if progress < 2 => {
                    let finger = if is_aimed { AIMED_FINGER } else { SCRIPT_FINGER };
                    events.push(Event::Touch { finger, phase: [Phase::Down, Phase::Up][progress], position })
                }
                Step::TapTarget(ref id) => {
                    // The tap lands on the same tick as any resize before it.
                    app.follow_frame(events);
                    let position = middle_of(id, app).map_err(|message| ScriptError::at(*line, message))?;
                    *step = Step::Tap { position, is_aimed: true };
                    self.progress = 0;
                    continue;
                }
                Step::Drag { from, to, ticks } if progress <= ticks as usize => {
                    let along = || from.lerp(to, progress as f32 / ticks as f32);
                    events.push(if progress == 0 {
                        touch(Phase::Down, from)
                    } else {
                        touch(Phase::Move, along())
                    });
                    events.extend((progress == ticks as usize).then(|| touch(Phase::Up, to)));
                }
                Step::Type(ref text) if progress < text.len() => {
                    let character = text[progress..].chars().next().unwrap_or_default();
                    events.push(Event::Typed(character));
                    self.progress = progress + character.len_utf8();
                }
                _ => {
                    match self.current.take() {
                        Some((_, Step::Input(event))) => events.push(event),
                        Some((_, Step::Text(text))) => events.extend(text.chars().map(Event::Typed)),
                        Some((line, Step::Expect { path, value })) => {
                            check(app, &path, &value).map_err(|message| ScriptError {
                                is_failed_expectation: true,
                                ..ScriptError::at(line, message)
                            })?;
                        }
                        _ => {}
                    }
                    continue;
                }
            }
            return Ok(true);
        }
    }
}

fn middle_of(id: &str, app: &App) -> Result<Vec2, String> {
    let targets = app.targets();
    let found = targets.iter().find(|target| target.id.eq_ignore_ascii_case(id));
    found.map(|target| target.rect.middle()).ok_or_else(|| {
        let names: Vec<_> = targets.iter().take(12).map(|target| format!("@{}", target.id)).collect();
        let more = if targets.len() > names.len() { " …" } else { "" };
        format!("there is no target {} now; there are {}{more}", quoted(&format!("@{id}")), names.join(" "))
    })
}

fn check(app: &mut App, path: &str, expected: &Value) -> Result<(), String> {
    let path: String = path.nfc().collect();
    let root = path.split('.').next().unwrap_or_default();
    let report =
        if matches!(root, "frame_hash" | "text") { app.report() } else { app.report_without_drawing() };
    let report = serde_json::to_value(report).unwrap_or_default();
    let found = path.split('.').try_fold(&report, |value, key| match value {
        Value::Array(items) => items.get(key.parse::<usize>().ok()?),
        _ => value.get(key),
    });
    let never_fired = Value::from(0);
    match found.or(matches!(root, "sounds" | "haptics").then_some(&never_fired)) {
        Some(actual) if is_same(actual, expected) => Ok(()),
        Some(actual) => Err(format!("expected {path} to be {expected}, but it is {actual}")),
        None => Err(format!("expected {path} to be {expected}, but the report has no such path")),
    }
}

/// Equality in which `2` is `2.0`, and accents may be composed or not.
fn is_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        (Value::String(a), Value::String(b)) => a.nfc().eq(b.nfc()),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| is_same(a, b)))
        }
        _ => left == right,
    }
}
