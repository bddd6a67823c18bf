//! The surface that a game draws on.

use std::fmt::{Display, Write};
use std::ops::{Deref, DerefMut};

use isocade_fonts::Face;
use isocade_raster::{Image, Rect};

use super::chart::Curves;
use crate::input::Input;
use crate::ui::{Layout, WidgetState};
use crate::{Lang, Screen, fill, words};

/// Room for this much is made at once, so that no later frame has to make more.
const LONGEST_TEXT_BYTES: usize = 2048;

/// One string that a frame shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The string, unwrapped.
    pub text: String,
    /// Its face.
    pub face: Face,
    /// From its first cap line to its last baseline.
    pub rect: Rect,
    /// Whether it stayed inside the box that it was given, or else the frame, with every word whole.
    pub fits: bool,
    /// Whether it is only [said](Canvas::describe), for those who cannot see the picture.
    pub is_description: bool,
    /// Whether something has since [covered](Canvas::cover) it.
    pub is_covered: bool,
}

/// Memory that canvases reuse from frame to frame.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    text: String,
    pub(super) curves: Curves,
    /// While this is `Some`, every string drawn is added to it.
    pub transcript: Option<Vec<Written>>,
}

/// An [`Image`] with what it takes to draw text and widgets on it.
#[derive(Debug)]
pub struct Canvas<'a> {
    /// The screen being drawn.
    pub screen: Screen,
    /// How far this frame lies from the previous tick to the latest, up to 1. Interpolate by it.
    pub fraction: f32,
    pub(super) image: &'a mut Image,
    pub(super) scratch: &'a mut Scratch,
    widgets: Option<(&'a Layout, &'a Input)>,
}

impl<'a> Canvas<'a> {
    /// A canvas over `image`, with no widgets.
    pub fn new(image: &'a mut Image, screen: Screen, fraction: f32, scratch: &'a mut Scratch) -> Self {
        Self { screen, fraction, image, scratch, widgets: None }
    }

    /// The same canvas, knowing of the widgets in `layout`.
    pub fn with_widgets<'b>(&'b mut self, layout: &'b Layout, input: &'b Input) -> Canvas<'b> {
        Canvas {
            widgets: Some((layout, input)),
            ..Canvas::new(self.image, self.screen, self.fraction, self.scratch)
        }
    }

    /// The player's language.
    pub fn lang(&self) -> Lang {
        self.screen.lang
    }

    /// A count of ticks as it stands in this frame, between the previous tick and the latest.
    pub fn time(&self, ticks: u32) -> f32 {
        (ticks as f32 - 1.0 + self.fraction).max(0.0)
    }

    /// The widgets on screen.
    pub fn widgets(&self) -> &'a [crate::ui::Widget] {
        self.widgets.map_or(&[], |(layout, _)| layout.widgets())
    }

    /// How the widget `id` should look.
    pub fn state_of(&self, id: &str) -> WidgetState {
        let state = self.widgets.and_then(|(layout, input)| Some(input.state_of(layout.find(id)?, layout)));
        state.unwrap_or_default()
    }

    /// The widget that has the focus, whatever the device.
    pub fn focus(&self) -> Option<crate::ui::Id> {
        self.widgets.and_then(|(_, input)| input.focus())
    }

    /// Runs `paint` with drawing limited to `area`.
    pub fn clipped<R>(&mut self, area: Rect, paint: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.image.clip();
        self.image.set_clip(area.intersection(outer));
        let result = paint(self);
        self.image.set_clip(outer);
        result
    }

    /// Lends `text` to `use_it` as a string, without allocating.
    pub(super) fn formatted<R>(
        &mut self,
        text: impl Display,
        use_it: impl FnOnce(&mut Self, &str) -> R,
    ) -> R {
        let mut buffer = std::mem::take(&mut self.scratch.text);
        buffer.clear();
        buffer.reserve(LONGEST_TEXT_BYTES);
        // Writing to a string fails only if `text` does, and then what it wrote is all there is to show.
        let _ = write!(buffer, "{text}");
        let result = use_it(self, &buffer);
        self.scratch.text = buffer;
        result
    }

    /// Adds a string to the run report's `text`. Text drawn by this canvas is added by itself.
    pub fn transcribe(&mut self, text: &str, face: Face, rect: Rect, fits: bool) {
        if let Some(transcript) = self.scratch.transcript.as_mut().filter(|_| !text.trim().is_empty()) {
            let (is_description, is_covered) = (false, false);
            transcript.push(Written { text: text.to_owned(), face, rect, fits, is_description, is_covered });
        }
    }

    /// Puts `rect` into words for a screen reader, in place of any text there: a picture, or a figure beside an icon.
    pub fn describe(&mut self, rect: Rect, words: impl Display) {
        if let Some(transcript) = &mut self.scratch.transcript {
            transcript.iter_mut().for_each(|it| it.is_covered |= rect.contains(it.rect.middle()));
            let (text, is_description, is_covered) = (words.to_string(), true, false);
            transcript.push(Written { text, face: Face::Text, rect, fits: true, is_description, is_covered });
        }
    }

    /// The same, for a `value` that only an icon names.
    pub fn describe_as(&mut self, rect: Rect, name: impl Display, value: impl Display) {
        self.describe(rect, fill!(words::NAMED, self.lang(), name, value));
    }

    /// Says that the text so far in `area` is behind a panel or a veil, and no longer to be read out.
    pub fn cover(&mut self, area: Rect) {
        let transcript = self.scratch.transcript.iter_mut().flatten();
        transcript.for_each(|it| it.is_covered |= area.contains(it.rect.middle()));
    }

    /// Runs `paint`, and returns what it wrote in place of reporting it.
    pub fn transcribing(&mut self, paint: impl FnOnce(&mut Self)) -> Vec<Written> {
        let outer = self.scratch.transcript.replace(Vec::new());
        paint(self);
        std::mem::replace(&mut self.scratch.transcript, outer).unwrap_or_default()
    }
}

impl Deref for Canvas<'_> {
    type Target = Image;

    fn deref(&self) -> &Image {
        self.image
    }
}

impl DerefMut for Canvas<'_> {
    fn deref_mut(&mut self) -> &mut Image {
        self.image
    }
}
