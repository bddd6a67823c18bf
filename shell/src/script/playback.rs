//! Feeds a script to an [`App`], a tick at a time.

use isocade_engine::Plan;
use isocade_engine::glam::Vec2;
use isocade_engine::input::{AIMED_FINGER, Event, Phase};

use super::words::quoted;
use super::{Check, Script, ScriptError, Step, Steps};
use crate::App;

/// The finger of `tap X Y` and `drag`, out of the way of those that `touch` holds down.
const SCRIPT_FINGER: u32 = AIMED_FINGER - 1;

/// What a script asks for next.
pub(crate) enum Next {
    Tick,
    Check(Check),
    End,
}

/// A place in a script.
#[derive(Clone, Debug)]
pub struct Playback {
    steps: Steps,
    /// The step under way, and its line.
    current: Option<(u32, Step)>,
    /// How far into the current step: ticks, or bytes of a `type`.
    progress: usize,
    /// What the bot is in the middle of.
    pub(crate) plan: Plan,
}

impl Playback {
    /// The start of `script`.
    pub fn new(script: Script) -> Self {
        Self { steps: script.steps, current: None, progress: 0, plan: Plan::default() }
    }

    /// Adds the next tick's events to `events`, checking any `expect` on the way. Returns false at the end
    /// of the script; events added by then belong to whatever tick comes next.
    pub fn next_tick(&mut self, app: &mut App, events: &mut Vec<Event>) -> Result<bool, ScriptError> {
        loop {
            match self.advance(app, events)? {
                Next::Check(_) => {}
                next => return Ok(matches!(next, Next::Tick)),
            }
        }
    }

    /// The same, but it also stops at each check. It can go on after a failed `expect`.
    pub(crate) fn advance(&mut self, app: &mut App, events: &mut Vec<Event>) -> Result<Next, ScriptError> {
        loop {
            if self.current.is_none() {
                (self.current, self.progress) = (self.steps.next().transpose()?, 0);
            }
            let Some((line, step)) = &mut self.current else { return Ok(Next::End) };
            let touch = |phase, position| Event::Touch { finger: SCRIPT_FINGER, phase, position };
            let progress = self.progress;
            self.progress += 1;
            match *step {
                Step::Wait(ticks) if progress < ticks as usize => {}
                Step::Bot(ticks) if progress < ticks as usize && app.is_undecided() => {
                    app.play_bot(&mut self.plan, events)
                }
                Step::Until(ref condition, ticks) if !condition.holds(app) => {
                    if progress >= ticks as usize {
                        return Err(condition.failure(app, *line, Some(ticks)));
                    }
                }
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
                        Some((line, Step::Expect(condition))) if !condition.holds(app) => {
                            return Err(condition.failure(app, line, None));
                        }
                        Some((_, Step::Check(check))) => return Ok(Next::Check(check)),
                        _ => {}
                    }
                    continue;
                }
            }
            return Ok(Next::Tick);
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
