//! The screen in words, for a screen reader. It is made from the widgets and the text that the frame has.

use isocade_engine::draw::Written;
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use serde::Serialize;

use super::App;

/// What there is to read and to choose.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// The text that is on no control, in the order in which it is drawn.
    pub lines: Vec<String>,
    /// In the order of the layout.
    pub controls: Vec<OutlineControl>,
    /// The control that has the focus.
    pub focus: Option<Id>,
    /// Whether a field is taking text.
    pub is_typing: bool,
}

/// A widget, as a screen reader has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OutlineControl {
    /// For [`Event::Choose`](isocade_engine::input::Event::Choose).
    pub id: Id,
    /// All that is written on it.
    pub name: String,
    /// Whether it can be chosen now.
    pub is_enabled: bool,
    /// Whether it is the current one of a set.
    pub is_selected: bool,
    /// Whether it can also be stepped back.
    pub is_stepper: bool,
}

impl App {
    /// Draws the frame, and puts it into words.
    pub fn outline(&mut self) -> Outline {
        let mut written = self.transcribe_all().1;
        written.retain(|it| !it.is_covered);
        written.dedup_by(|a, b| a.text == b.text && a.rect.overlaps(b.rect));
        let layout = self.layout();
        let widgets = || layout.widgets().iter().filter(|widget| widget.is_choosable());
        // A widget that lies over much of the screen is a way to go on, and what it covers is still to be read.
        let bounds = self.screen().bounds;
        let is_small = |widget: &&Widget| 4 * widget.rect.w * widget.rect.h < bounds.w * bounds.h;
        let owner = |text: &Written| {
            widgets().filter(is_small).rfind(|it| it.rect.contains(text.rect.middle())).map(|it| it.id)
        };
        let words_of =
            |id: Option<Id>| written.iter().filter(move |it| owner(it) == id).map(|it| it.text.clone());
        let control = |widget: &Widget| {
            let name = Vec::from_iter(words_of(Some(widget.id))).join(", ");
            OutlineControl {
                id: widget.id,
                name: if name.is_empty() { widget.name(self.lang) } else { name },
                is_enabled: widget.enabled,
                is_selected: widget.is_selected(),
                is_stepper: widget.is_stepper(),
            }
        };
        Outline {
            lines: words_of(None).collect(),
            controls: widgets().map(control).collect(),
            focus: self.session.as_ref().map_or(self.menus.focus(), |session| session.focus()),
            is_typing: layout.is_typing(),
        }
    }
}
