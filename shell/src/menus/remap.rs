//! Remapping: a page of choices, and a wizard that asks for each control in turn.
//!
//! The wizard needs nothing but the device being set up. It moves on by itself, and if an essential
//! control is never pressed it gives up and changes nothing.

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art;
use crate::store::{Bindings, Meaning};
use crate::text;

const STEP_TICKS: u32 = seconds(6.0);
/// Directions, confirm and pause come first, and cannot be skipped.
const ESSENTIAL_STEPS: usize = 6;
/// The room that the wizard takes, in columns and rows of buttons.
const WIZARD_GRID: (i32, i32) = (1, 5);

/// Each control, the key that stands for it if one does, and what the player is asked for.
const STEPS: [(PadButton, Option<Key>, Text); 12] = [
    (PadButton::Up, Some(Key::Up), text::UP),
    (PadButton::Down, Some(Key::Down), text::DOWN),
    (PadButton::Left, Some(Key::Left), text::LEFT),
    (PadButton::Right, Some(Key::Right), text::RIGHT),
    (PadButton::South, Some(Key::Enter), text::CONFIRM),
    (PadButton::Start, Some(Key::Escape), text::PAUSE),
    (PadButton::East, Some(Key::Backspace), text::CANCEL),
    (PadButton::West, None, text::THIRD_BUTTON),
    (PadButton::North, None, text::FOURTH_BUTTON),
    (PadButton::L, None, text::LEFT_SHOULDER),
    (PadButton::R, None, text::RIGHT_SHOULDER),
    (PadButton::Select, None, text::SELECT),
];

const CHOICES: [(&str, Text); 5] = [
    ("map-pad", text::SET_UP_A_PAD),
    ("map-keys", text::CHANGE_THE_KEYS),
    ("map-keys-1", text::KEYS_AS_FIRST_PAD),
    ("map-keys-2", text::KEYS_AS_SECOND_PAD),
    ("map-reset", text::BACK_TO_DEFAULTS),
];

/// A physical key or pad switch, before any remapping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    /// The model of the pad that it is on; `None` for the keyboard.
    pub pad: Option<String>,
    /// The host's lasting name for it.
    pub name: String,
}

/// The columns and rows of the page of choices.
fn grid(screen: &Screen) -> (i32, i32) {
    if screen.is_portrait() { (1, 6) } else { (2, 3) }
}

/// A heading over so many columns and rows.
fn panel(screen: &Screen, (columns, rows): (i32, i32)) -> Rect {
    screen.safe.centered(screen.safe.w.min(184 + 136 * columns), (rows + 1) * (BUTTON_SIDE + 4) + 26)
}

fn back(panel: Rect) -> Widget {
    let rect = panel.inset(12).cut_top(BUTTON_SIDE).cut_left(BUTTON_SIDE);
    Widget::button("back", rect).icon(Icon::Back).back()
}

pub fn lay_out(bindings: &Bindings, screen: &Screen, layout: &mut Layout) {
    let ((columns, rows), lang, panel) = (grid(screen), screen.lang, panel(screen, grid(screen)));
    let body = panel.inset(12).cut_bottom(rows * (BUTTON_SIDE + 4) - 4);
    let cell = |index: i32| body.column(index / rows, columns, 8).row(index % rows, rows, 4);
    for (index, (id, label)) in [0, 2, 3, 4, 5].into_iter().zip(CHOICES) {
        let button = Widget::button(id, cell(index)).label(label.get(screen.lang));
        let is_reset = id == "map-reset";
        layout.add(if is_reset {
            button.color(&RED).enabled(*bindings != Bindings::default())
        } else {
            button
        });
    }
    let swap = if bindings.swap_confirm { text::ON } else { text::OFF }.get(lang);
    layout.add(Widget::stepper("swap", cell(1), text::SWAP_CONFIRM.get(lang), swap));
    layout.add(back(panel));
}

pub fn draw(canvas: &mut Canvas) {
    draw_panel(canvas, panel(&canvas.screen, grid(&canvas.screen)));
}

fn draw_panel(canvas: &mut Canvas, panel: Rect) {
    let heading = text::CONTROLS.get(canvas.lang());
    art::dim(canvas, 1.0);
    canvas.panel(panel, &NIGHT);
    canvas.label(
        panel.inset(12).cut_top(BUTTON_SIDE),
        TextStyle::banner(Face::Heading, &GOLD).centered(),
        heading,
    );
    canvas.paint_widgets();
}

#[derive(Clone)]
enum Subject {
    /// With its model, once the first press has told which.
    Pad(Option<String>),
    Keys,
    KeysAsPad(fn(PadButton) -> Meaning),
}

#[derive(Clone)]
pub struct Wizard {
    subject: Subject,
    /// The switch given for each step so far.
    answers: Vec<Option<String>>,
    ticks_left: u32,
}

impl Wizard {
    /// The wizard that the button `id` starts.
    pub fn of_choice(id: &str) -> Option<Self> {
        Some(Self::new(match id {
            "map-pad" => Subject::Pad(None),
            "map-keys" => Subject::Keys,
            "map-keys-1" => Subject::KeysAsPad(Meaning::Pad),
            "map-keys-2" => Subject::KeysAsPad(Meaning::Pad2),
            _ => return None,
        }))
    }

    pub fn for_pad(model: String) -> Self {
        Self::new(Subject::Pad(Some(model)))
    }

    fn new(subject: Subject) -> Self {
        Self { subject, answers: Vec::new(), ticks_left: STEP_TICKS }
    }

    fn step_count(&self) -> usize {
        STEPS.iter().filter(|(_, key, _)| key.is_some() || !matches!(self.subject, Subject::Keys)).count()
    }

    /// Takes a press, and says whether it came from the device being set up.
    pub fn hear(&mut self, switch: &Switch) -> bool {
        let is_mine = match (&mut self.subject, &switch.pad) {
            (Subject::Pad(model), Some(pressed)) => model.get_or_insert_with(|| pressed.clone()) == pressed,
            (Subject::Keys | Subject::KeysAsPad(_), None) => true,
            _ => false,
        };
        // A switch that is already taken skips a step that can be skipped.
        let answer =
            Some(switch.name.clone()).filter(|name| !self.answers.iter().flatten().any(|it| it == name));
        if is_mine && (answer.is_some() || self.answers.len() >= ESSENTIAL_STEPS) {
            self.advance(answer);
        }
        is_mine
    }

    fn advance(&mut self, answer: Option<String>) {
        if self.answers.len() < self.step_count() {
            self.answers.push(answer);
            self.ticks_left = STEP_TICKS;
        }
    }

    /// Lets a tick pass. Once it is over, says whether it was completed.
    pub fn tick(&mut self) -> Option<bool> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        match (self.ticks_left, self.answers.len()) {
            (0, ..ESSENTIAL_STEPS) => return Some(false),
            (0, _) => self.advance(None),
            _ => {}
        }
        (self.answers.len() == self.step_count()).then_some(true)
    }

    /// Puts the answers in place of what the same device had before.
    pub fn apply(&self, bindings: &mut Bindings) {
        let given = self.answers.iter().zip(STEPS).filter_map(|(name, step)| Some((name.clone()?, step)));
        let meaning = |(button, key, _): (PadButton, Option<Key>, Text)| match self.subject {
            Subject::KeysAsPad(meaning) => Some(meaning(button)),
            Subject::Keys => key.map(Meaning::Key),
            Subject::Pad(_) => None,
        };
        if let Subject::Pad(Some(model)) = &self.subject {
            bindings.pads.insert(model.clone(), given.map(|(name, (button, ..))| (name, button)).collect());
        } else {
            bindings.keys.retain(|_, old| !STEPS.into_iter().any(|step| meaning(step) == Some(*old)));
            bindings.keys.extend(given.filter_map(|(name, step)| Some((name, meaning(step)?))));
        }
    }

    pub fn lay_out(screen: &Screen, layout: &mut Layout) {
        layout.add(back(panel(screen, WIZARD_GRID)).focusable(false));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let panel = panel(&canvas.screen, WIZARD_GRID);
        draw_panel(canvas, panel);
        let (lang, step) = (canvas.lang(), self.answers.len());
        let Some(&(button, _, name)) = STEPS.get(step) else { return };
        let mut body = panel.inset(12).cut_bottom(WIZARD_GRID.1 * (BUTTON_SIDE + 4) - 4);
        canvas.fill_round_rect(body, 6, INK.with_alpha(200));
        body = body.inset(12);
        let plain = TextStyle::new(Face::Text, PAPER).centered();
        let count = fill!(text::PRESS_FOR, lang, step = step + 1, steps = self.step_count());
        canvas.label(body.cut_top(28), plain, count);
        let style = TextStyle::banner(Face::Display, &GOLD).shrunk_to(name.get(lang), body.w).centered();
        canvas.label(body.cut_top(56), style, name.get(lang));
        let glyph = Glyph::Button(button);
        if !matches!(self.subject, Subject::Keys) {
            glyph.paint(canvas, ivec2(body.center().x - glyph.width(lang) / 2, body.y + 8), lang);
        }
        let advice = match step < ESSENTIAL_STEPS {
            true => text::WAIT_TO_CANCEL,
            false => text::WAIT_TO_SKIP,
        };
        canvas.label(body.cut_bottom(40), plain.color(NIGHT[5]), advice.get(lang));
        canvas.gauge(body.cut_bottom(12), self.ticks_left as f32 / STEP_TICKS as f32, &GOLD);
    }
}
