//! Turns commands into moves, and keeps the pen and the pad's completion.

mod commands;
pub mod completion;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use commands::{Command, Press};
use completion::Completion;

use super::layout::{Conditions, Page, Places, Tray};
use super::rules::{Event, Line, Move, Position};
use crate::controls::{Edit, Keys, Pen, Step};
use crate::layout::keyboard::Cap;
use crate::rules::Answer;

/// What the player did, beyond what the events will say.
#[derive(Clone, Copy)]
pub enum Feedback {
    Edited {
        edit: Edit,
        has_changed: bool,
    },
    PlacedCaret,
    EnteredField,
    Stroked(Direction),
    /// A word from the completion went on to this line.
    Took(Line),
    Denied,
    Hurried,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    pub pen: Pen,
    pub keys: Keys,
    pub completion: Completion,
    /// Whether a pad has asked for the keyboard, for the line in use.
    is_spelling: bool,
}

/// One tick's work on a sheet, since several keys can come at once.
struct Draft<'a> {
    answers: [Answer; Line::COUNT],
    moves: &'a mut Moves<Move>,
    feedback: Vec<Feedback>,
}

impl Draft<'_> {
    fn write(&mut self, line: Line, answer: Answer) {
        self.moves.push(Move::Write(line, answer.clone()));
        self.answers[line.index()] = answer;
    }
}

impl Controls {
    pub fn new(before: Option<&Self>) -> Self {
        let keys = Keys::new(before.map(|it| &it.keys));
        Self { pen: Pen::default(), keys, completion: Completion::default(), is_spelling: false }
    }

    pub fn places(&self, position: &Position, screen: &Screen) -> Places {
        Places::new(screen, if position.is_writing() { self.keys.page(screen) } else { Page::Marked })
    }

    /// What the tray holds whenever it is up.
    pub fn tray(&self, screen: &Screen) -> Tray {
        let has_compass = screen.device == Device::Pad && !self.is_spelling && !self.completion.is_spent();
        if has_compass { Tray::Compass } else { Tray::Keyboard }
    }

    pub fn shows_tray(&self, position: &Position, screen: &Screen) -> bool {
        position.is_writing() && self.keys.shows_ours(screen)
    }

    /// Whether keys may still be meant for a field: when time runs out, fingers take a moment to stop.
    pub fn is_typing(&self, position: &Position, is_busy: bool) -> bool {
        position.is_writing() || is_busy || !self.keys.are_quiet()
    }

    pub fn conditions(&self, position: &Position, is_busy: bool, screen: &Screen) -> Conditions {
        Conditions {
            tray: self.shows_tray(position, screen).then(|| self.tray(screen)),
            is_typing: self.is_typing(position, is_busy),
            is_busy,
            is_on_last_line: self.pen.field.next().is_none(),
        }
    }

    pub fn tick(&mut self, position: &Position, is_busy: bool, input: &Input) {
        self.keys.tick(self.is_typing(position, is_busy), input);
    }

    pub fn read(
        &mut self,
        position: &Position,
        can_hurry: bool,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) -> Vec<Feedback> {
        // A press that wakes the pad may also have reached a key of the keyboard that was up.
        let is_on_key = tick.input.activations().next().is_some();
        let has_compass = position.is_writing() && self.tray(tick.screen) == Tray::Compass && !is_on_key;
        let commands = commands::read(position, self.pen.stop, has_compass, can_hurry, tick);
        let mut feedback = Vec::new();
        if !commands.is_empty() && (!tick.is_held || position.awaits_discard()) {
            let mut draft = Draft { answers: position.sheet().answers.clone(), moves, feedback };
            for command in commands {
                if !self.obey(command, position, &mut draft, tick) {
                    break;
                }
            }
            feedback = draft.feedback;
        }
        self.keys.settle(tick);
        feedback
    }

    /// Says whether the same page is still up, since what was meant for one must not land on the next.
    fn obey(&mut self, command: Command, position: &Position, draft: &mut Draft, tick: &mut Tick) -> bool {
        let (line, screen) = (self.pen.field, tick.screen);
        match command {
            Command::Make(mv) => {
                // The shell holds the clock until the first discard.
                draft.moves.push_early(Seat::Any, mv);
                return false;
            }
            Command::Edit(edit) => {
                let mut answer = draft.answers[line.index()].clone();
                let has_changed = self.pen.edit(&mut answer, edit);
                self.keys.are_real |= screen.device == Device::Keyboard;
                draft.write(line, answer);
                draft.feedback.push(Feedback::Edited { edit, has_changed });
            }
            // A first tap goes to the end of a field. A second places the caret, and brings back our keyboard.
            Command::Point(to, x) if to == line && self.pen.stop.is_none() => {
                self.pen.point_at(
                    &draft.answers[line.index()],
                    self.places(position, screen).answer(line),
                    x,
                );
                self.keys.are_real = false;
                draft.feedback.push(Feedback::PlacedCaret);
            }
            Command::Point(to, _) => self.step(Step::To(to), position, draft, tick),
            Command::Step(step) => self.step(step, position, draft, tick),
            Command::Enter if line.next().is_some() => self.step(Step::Next, position, draft, tick),
            Command::Enter => return self.obey(Command::Make(Move::Submit), position, draft, tick),
            Command::Star => draft.moves.push(Move::Star(line)),
            Command::Hurry => draft.feedback.push(Feedback::Hurried),
            Command::Compass(press) => self.press(press, position, draft, tick),
        }
        true
    }

    fn step(&mut self, step: Step, position: &Position, draft: &mut Draft, tick: &mut Tick) {
        (self.pen, self.is_spelling) = (self.pen.stepped(step, false), false);
        self.completion.take();
        if draft.answers[self.pen.field.index()].is_empty() {
            tick.focus(Cap::of(position.round.letter));
        }
        draft.feedback.push(Feedback::EnteredField);
    }

    fn press(&mut self, press: Press, position: &Position, draft: &mut Draft, tick: &mut Tick) {
        let (line, round, completion) = (self.pen.field, &position.round, &mut self.completion);
        let (has_strokes, has_offer) = (!completion.strokes.is_empty(), completion.offer.is_some());
        let erased = |has_changed| Feedback::Edited { edit: Edit::Backspace, has_changed };
        match press {
            Press::Stroke(direction) => {
                let has_room = completion.stroke(direction, round);
                draft.feedback.push(if has_room { Feedback::Stroked(direction) } else { Feedback::Denied });
            }
            Press::Take if has_strokes && !has_offer => {
                completion.pass(round);
                draft.feedback.push(if completion.offer.is_some() {
                    Feedback::PlacedCaret
                } else {
                    Feedback::Denied
                });
            }
            Press::Take => {
                if let Some(word) = completion.take() {
                    draft.write(line, word);
                    draft.feedback.push(Feedback::Took(line));
                }
                self.step(Step::Next, position, draft, tick);
            }
            Press::Erase if has_strokes => {
                completion.erase(round);
                draft.feedback.push(erased(true));
            }
            Press::Erase => {
                draft.feedback.push(erased(!draft.answers[line.index()].is_empty()));
                draft.write(line, Answer::default());
            }
            Press::Other if has_offer => {
                completion.pass(round);
                draft.feedback.push(Feedback::PlacedCaret);
            }
            Press::Other => {
                completion.take();
                self.is_spelling = true;
                draft.feedback.push(Feedback::EnteredField);
            }
        }
    }

    /// Starts each sheet afresh, and keeps the focus where the next press is wanted.
    pub fn follow(&mut self, position: &Position, event: &Event, tick: &mut Tick) {
        match event {
            Event::Discarded { .. } => tick.focus("begin"),
            Event::HandedIn { .. } => self.pen = Pen::default(),
            Event::Turned => {
                (self.pen, self.completion, self.is_spelling) = Default::default();
                tick.focus(Cap::of(position.round.letter));
            }
            _ => {}
        }
    }
}
