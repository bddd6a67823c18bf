//! One thing that can be tapped or focused.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

use arrayvec::ArrayString;

use isocade_raster::Rect;
use serde::{Deserialize, Serialize};

use crate::Lang;
use crate::draw::Icon;
use crate::input::PadButton;
use crate::palette::{self, Ramp};

/// Formats into a fixed buffer, so that layouts allocate nothing. What does not fit is cut.
fn inline<const BYTES: usize>(text: impl Display) -> ArrayString<BYTES> {
    let mut buffer = ArrayString::new();
    let written = write!(buffer, "{text}");
    debug_assert!(written.is_ok(), "{text} is longer than {BYTES} bytes");
    buffer
}

/// A widget's stable name, which scripts write after `@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Id(ArrayString<28>);

impl Id {
    /// From a string or `format_args!`.
    pub fn new(name: impl Display) -> Self {
        Self(inline(name))
    }

    /// From a name that may be too long for one.
    pub fn parse(name: &str) -> Option<Self> {
        ArrayString::from(name).ok().map(Self)
    }

    /// The 3 of `plot-3`, given `plot-`.
    pub fn number_after(&self, prefix: &str) -> Option<usize> {
        self.strip_prefix(prefix)?.parse().ok()
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<str> for Id {
    fn eq(&self, other: &str) -> bool {
        **self == *other
    }
}

impl Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self)
    }
}

/// What sort of target a widget is in the run report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// At least [`BUTTON_SIDE`](super::BUTTON_SIDE) each way.
    Button,
    /// A key of an on-screen keyboard, as large as fits.
    Key,
    /// A thing in the scene.
    World,
}

/// How a widget is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A raised button.
    Raised(&'static Ramp),
    /// A raised round button.
    Round(&'static Ramp),
    /// A dark, translucent button that sits over play.
    Glass,
    /// A label above a value, between two arrows.
    Stepper,
    /// The game paints it, with [`Canvas::state_of`](crate::draw::Canvas::state_of).
    Custom,
}

/// How a widget shares presses with the scene beneath it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    /// A press that lands on it is its alone.
    Capture,
    /// It takes taps, and leaves drags to the game.
    Tap,
    /// It is only reported; the game does its own picking.
    None,
}

/// One thing that can be tapped or focused. Build it with [`button`](Self::button), [`key`](Self::key)
/// or [`world`](Self::world).
#[derive(Clone, Copy, Debug)]
pub struct Widget {
    /// Its name.
    pub id: Id,
    /// Its sort.
    pub kind: Kind,
    /// Its place.
    pub rect: Rect,
    /// Whether it can be chosen now.
    pub enabled: bool,
    /// Whether directions and Confirm reach it.
    pub focusable: bool,
    pub(crate) look: Look,
    pub(crate) label: ArrayString<80>,
    pub(crate) value: ArrayString<56>,
    pub(crate) icon: Option<Icon>,
    pub(crate) selected: bool,
    pub(crate) grip: Grip,
    pub(crate) pad: Option<PadButton>,
    pub(crate) letter: Option<char>,
    pub(crate) is_first_choice: bool,
    pub(crate) is_back: bool,
    pub(crate) repeats: bool,
    pub(crate) silent: bool,
}

impl Widget {
    /// A button that takes the focus.
    pub fn button(id: impl Display, rect: Rect) -> Self {
        Self {
            id: Id::new(id),
            kind: Kind::Button,
            rect,
            enabled: true,
            focusable: true,
            look: Look::Raised(&palette::NIGHT),
            label: ArrayString::new(),
            value: ArrayString::new(),
            icon: None,
            selected: false,
            grip: Grip::Capture,
            pad: None,
            letter: None,
            is_first_choice: false,
            is_back: false,
            repeats: false,
            silent: false,
        }
    }

    /// An icon over play, out of the way of the directions; give it a [`pad`](Self::pad) button and a
    /// [`letter`](Self::letter).
    pub fn hud(id: impl Display, rect: Rect, icon: Icon) -> Self {
        Self::button(id, rect).icon(icon).look(Look::Glass).focusable(false)
    }

    /// A value that Left and Right, or a tap on either end, step through.
    pub fn stepper(id: impl Display, rect: Rect, label: impl Display, value: impl Display) -> Self {
        Self { value: inline(value), ..Self::button(id, rect).label(label).look(Look::Stepper) }
    }

    /// A key of an on-screen keyboard.
    pub fn key(id: impl Display, rect: Rect) -> Self {
        Self { kind: Kind::Key, ..Self::button(id, rect).silent() }
    }

    /// A thing in the scene, which the game paints and picks for itself unless [`tappable`](Self::tappable).
    pub fn world(id: impl Display, rect: Rect) -> Self {
        let widget = Self::button(id, rect).look(Look::Custom).focusable(false).silent();
        Self { kind: Kind::World, grip: Grip::None, ..widget }
    }

    /// Whether choosing it does anything. The game picks some things for itself.
    pub fn is_choosable(&self) -> bool {
        self.grip != Grip::None || self.focusable
    }

    /// What to call it if nothing is written on it.
    pub fn name(&self, lang: Lang) -> String {
        match self.icon {
            _ if !self.label.is_empty() => self.label.to_string(),
            Some(icon) => icon.name().get(lang).to_owned(),
            None if self.is_back => Icon::Back.name().get(lang).to_owned(),
            None => self.id.replace('-', " "),
        }
    }

    /// Whether it has a value to step through.
    pub fn is_stepper(&self) -> bool {
        self.look == Look::Stepper
    }

    /// Whether it is the current one of a set.
    pub fn is_selected(&self) -> bool {
        self.selected
    }

    /// Sets its text.
    pub fn label(self, label: impl Display) -> Self {
        Self { label: inline(label), ..self }
    }

    /// Adds a short line under its label, in place of any icon.
    pub fn detail(self, detail: impl Display) -> Self {
        Self { value: inline(detail), ..self }
    }

    /// Sets its icon.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Sets how it is painted.
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Paints it raised, in `ramp`.
    pub fn color(self, ramp: &'static Ramp) -> Self {
        self.look(Look::Raised(ramp))
    }

    /// A disabled widget is greyed, and choosing it is [`denied`](crate::input::Input::denied).
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Marks it as the current one of a set.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Sets whether directions and Confirm reach it.
    pub fn focusable(self, focusable: bool) -> Self {
        Self { focusable, ..self }
    }

    /// Makes a tap choose it while drags that start on it still reach the game, as in a scrolling bar.
    pub fn tappable(self) -> Self {
        Self { grip: Grip::Tap, ..self }
    }

    /// Makes a pad button choose it.
    pub fn pad(self, button: PadButton) -> Self {
        Self { pad: Some(button), ..self }
    }

    /// Makes typing a lower-case letter or a digit choose it.
    pub fn letter(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    /// Gives it the focus when nothing else has it.
    pub fn first_choice(self) -> Self {
        Self { is_first_choice: true, ..self }
    }

    /// Makes Escape and Cancel choose it. While it is there, Escape does not pause.
    pub fn back(self) -> Self {
        Self { is_back: true, ..self }
    }

    /// Makes it act as soon as it is pressed, and again while it is held.
    pub fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Leaves its sound to the game.
    pub fn silent(self) -> Self {
        Self { silent: true, ..self }
    }
}
