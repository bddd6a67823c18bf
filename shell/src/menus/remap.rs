//! Remapping: a page of choices, and a wizard that asks for each control in turn.
//!
//! The wizard needs nothing but the device being set up. It moves on by itself, and if an essential
//! control is never pressed it gives up and changes nothing.

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art;
use crate::store::{Bindings, Meaning};

const STEP_TICKS: u32 = seconds(6.0);
/// Directions, confirm and pause come first, and cannot be skipped.
const ESSENTIAL_STEPS: usize = 6;

/// Each control, the key that stands for it if one does, and what the player is asked for.
const STEPS: [(PadButton, Option<Key>, Text); 12] = [
    (PadButton::Up, Some(Key::Up), Text::new("Up", "Haut")),
    (PadButton::Down, Some(Key::Down), Text::new("Down", "Bas")),
    (PadButton::Left, Some(Key::Left), Text::new("Left", "Gauche")),
    (PadButton::Right, Some(Key::Right), Text::new("Right", "Droite")),
    (PadButton::South, Some(Key::Enter), Text::new("Confirm", "Valider")),
    (PadButton::Start, Some(Key::Escape), Text::same("Pause")),
    (PadButton::East, Some(Key::Backspace), Text::new("Cancel", "Annuler")),
    (PadButton::West, None, Text::new("Third button", "Troisième bouton")),
    (PadButton::North, None, Text::new("Fourth button", "Quatrième bouton")),
    (PadButton::L, None, Text::new("Left shoulder", "Gâchette gauche")),
    (PadButton::R, None, Text::new("Right shoulder", "Gâchette droite")),
    (PadButton::Select, None, Text::same("Select")),
];

const CHOICES: [(&str, Text); 5] = [
    ("map-pad", Text::new("Set up a pad", "Configurer une manette")),
    ("map-keys", Text::new("Change the keys", "Changer les touches")),
    ("map-keys-1", Text::new("Keys as the first pad", "Clavier en guise de manette\u{a0}1")),
    ("map-keys-2", Text::new("Keys as the second pad", "Clavier en guise de manette\u{a0}2")),
    ("map-reset", Text::new("Back to the defaults", "Rétablir les commandes")),
];

/// A physical key or pad switch, before any remapping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    /// The model of the pad that it is on; `None` for the keyboard.
    pub pad: Option<String>,
    /// The host's lasting name for it.
    pub name: String,
}

fn panel(screen: &Screen) -> Rect {
    screen.safe.centered(screen.safe.w.min(320), 6 * (BUTTON_SIDE + 4) + 26)
}

fn back(screen: &Screen) -> Widget {
    let rect = panel(screen).inset(12).cut_top(BUTTON_SIDE).cut_left(BUTTON_SIDE);
    Widget::button("back", rect).icon(Icon::Back).back()
}

pub fn lay_out(bindings: &Bindings, screen: &Screen, layout: &mut Layout) {
    let rows = panel(screen).inset(12).cut_bottom(5 * (BUTTON_SIDE + 4) - 4);
    for (row, (id, label)) in (0..).zip(CHOICES) {
        let button = Widget::button(id, rows.row(row, 5, 4)).label(label.get(screen.lang));
        let is_reset = id == "map-reset";
        layout.add(if is_reset {
            button.color(&RED).enabled(*bindings != Bindings::default())
        } else {
            button
        });
    }
    layout.add(back(screen));
}

pub fn draw(canvas: &mut Canvas) {
    let (panel, heading) = (panel(&canvas.screen), canvas.lang().pick("Controls", "Commandes"));
    art::dim(canvas, 1.0);
    canvas.panel(panel, &NIGHT);
    canvas.label(
        panel.inset(12).cut_top(BUTTON_SIDE),
        TextStyle::banner(Face::Heading, &GOLD).centered(),
        heading,
    );
    canvas.paint_widgets();
}

enum Subject {
    /// With its model, once the first press has told which.
    Pad(Option<String>),
    Keys,
    KeysAsPad(fn(PadButton) -> Meaning),
}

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
        layout.add(back(screen).focusable(false));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw(canvas);
        let (lang, step) = (canvas.lang(), self.answers.len());
        let Some(&(button, _, name)) = STEPS.get(step) else { return };
        let mut body = panel(&canvas.screen).inset(12).cut_bottom(5 * (BUTTON_SIDE + 4) - 4);
        canvas.fill_round_rect(body, 6, INK.with_alpha(200));
        body = body.inset(12);
        let plain = TextStyle::new(Face::Text, PAPER).centered();
        let count = Text::new("{} of {}. Press for:", "{} sur {}. Appuyez pour\u{a0}:");
        canvas.label(body.cut_top(28), plain, count.fill(lang, [&(step + 1), &self.step_count()]));
        let style = TextStyle::banner(Face::Display, &GOLD).shrunk_to(name.get(lang), body.w).centered();
        canvas.label(body.cut_top(56), style, name.get(lang));
        let glyph = Glyph::Button(button);
        if !matches!(self.subject, Subject::Keys) {
            glyph.paint(canvas, ivec2(body.center().x - glyph.width(lang) / 2, body.y + 8), lang);
        }
        let advice = match step < ESSENTIAL_STEPS {
            true => Text::new("Or wait, and nothing changes.", "Ou attendez\u{a0}: rien ne changera."),
            false => Text::new(
                "To skip, wait or press one already used.",
                "Pour passer, attendez ou réutilisez un bouton.",
            ),
        };
        canvas.label(body.cut_bottom(40), plain.color(NIGHT[5]), advice.get(lang));
        canvas.gauge(body.cut_bottom(12), self.ticks_left as f32 / STEP_TICKS as f32, &GOLD);
    }
}
