//! The widgets of one screen.

use std::hash::{DefaultHasher, Hash, Hasher};

use glam::{IVec2, Vec2};
use isocade_raster::Rect;

use super::{Grip, Kind, Widget};
use crate::input::{Direction, Seat};

/// When the focus moves, a pixel sideways counts as this many ahead.
const SIDEWAYS_COST: f32 = 4.0;

/// The widgets on screen, from back to front.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The area along whose bottom the shell teaches the controls for ten seconds, if it should. A game's layout
    /// starts with the safe area.
    pub lesson: Option<Rect>,
    /// Where the shell counts down. It starts above the middle, where most games put the player.
    pub countdown: IVec2,
    /// Whose turn it is, where people take turns. The pads of the other seats can then only pause.
    pub turn: Option<Seat>,
    widgets: Vec<Widget>,
    typing: bool,
    subject: u64,
}

impl Layout {
    /// Empties it, keeping its memory.
    pub fn clear(&mut self) {
        self.widgets.clear();
        (self.typing, self.turn) = (false, None);
        self.subject = 0;
    }

    /// Says what the screen is asking about, such as a story's scene, where the same widgets serve one question
    /// after another. The second half of a double tap is ignored if that has changed. Each call adds to the last.
    pub fn about(&mut self, subject: impl Hash) {
        let mut hasher = DefaultHasher::new();
        (self.subject, subject).hash(&mut hasher);
        self.subject = hasher.finish();
    }

    /// Whether a press at `point` means here what it meant in `earlier`.
    pub fn offers_the_same_as(&self, earlier: &Self, point: Vec2) -> bool {
        // A key is the same key in either letter case.
        let meaning =
            |widget: &Widget| (widget.id, widget.icon, (widget.kind != Kind::Key).then_some(widget.label));
        self.subject == earlier.subject && self.hit(point).map(meaning) == earlier.hit(point).map(meaning)
    }

    /// Adds a widget in front of the others.
    pub fn add(&mut self, widget: Widget) {
        self.widgets.push(widget);
    }

    /// Takes out the widget called `id`, if it is there.
    pub fn remove(&mut self, id: &str) {
        self.widgets.retain(|widget| widget.id != *id);
    }

    /// Says that a text field is in use: letters, Space, Enter and Backspace then trigger nothing, and the
    /// arrow keys are the caret's.
    pub fn start_typing(&mut self) {
        self.typing = true;
    }

    /// Whether a text field is in use.
    pub fn is_typing(&self) -> bool {
        self.typing
    }

    /// Every widget.
    pub fn widgets(&self) -> &[Widget] {
        &self.widgets
    }

    /// The widget called `id`.
    pub fn find(&self, id: &str) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.id == *id)
    }

    /// The widget that Escape and Cancel choose.
    pub fn back(&self) -> Option<&Widget> {
        self.widgets.iter().rfind(|widget| widget.is_back)
    }

    /// The frontmost widget that takes a press at `point`.
    pub fn hit(&self, point: Vec2) -> Option<&Widget> {
        self.widgets.iter().rfind(|widget| widget.grip != Grip::None && widget.rect.contains(point))
    }

    pub(super) fn focusable(&self) -> impl DoubleEndedIterator<Item = &Widget> + Clone {
        self.widgets.iter().filter(|widget| widget.focusable)
    }

    pub(super) fn first_choice(&self) -> Option<&Widget> {
        let marked = self.focusable().find(|widget| widget.is_first_choice);
        marked.or_else(|| self.focusable().find(|widget| widget.enabled)).or_else(|| self.focusable().next())
    }

    /// Where the focus goes from `from`: to the nearest widget that way, or else round to the far side.
    pub(super) fn neighbour(&self, from: &Widget, direction: Direction) -> Option<&Widget> {
        let axis = direction.step().as_vec2();
        let side = axis.perp();
        let extent = |widget: &Widget, along: Vec2| widget.rect.size().as_vec2().dot(along.abs()) / 2.0;
        // Among equal cards, a short row that is centred under a full one is nearer than the next card along.
        let is_in_another_row = |widget: &Widget| {
            axis.x != 0.0
                && widget.kind == Kind::Button
                && widget.rect.size() == from.rect.size()
                && widget.rect.y != from.rect.y
                && (widget.rect.x - from.rect.x).abs() < from.rect.w
        };
        let others = self.focusable().filter(|widget| widget.id != from.id && !is_in_another_row(widget));
        let measured = others.map(|widget| {
            let offset = widget.rect.middle() - from.rect.middle();
            let (ahead, aside) = (offset.dot(axis), offset.dot(side).abs());
            let gap_aside = (aside + 1.0 - extent(from, side) - extent(widget, side)).max(0.0);
            let near_edge = ahead - extent(widget, axis);
            // A wide button underneath is not to the right, but things in a scene overlap freely.
            let is_ahead = if widget.kind == Kind::World { ahead > aside / 4.0 } else { near_edge > 0.0 };
            (widget, is_ahead, gap_aside == 0.0, near_edge + SIDEWAYS_COST * gap_aside + aside / 8.0)
        });
        let cheapest = |keep: fn(bool, bool) -> bool| {
            let kept = measured.clone().filter(|&(_, is_ahead, in_line, _)| keep(is_ahead, in_line));
            kept.min_by(|a, b| a.3.total_cmp(&b.3)).map(|(widget, ..)| widget)
        };
        cheapest(|is_ahead, _| is_ahead).or_else(|| cheapest(|_, in_line| in_line))
    }

    /// The next widget in the order listed, or the previous one, wrapping round.
    pub(super) fn next_in_order(&self, from: &Widget, backward: bool) -> Option<&Widget> {
        let twice = self.focusable().chain(self.focusable());
        let is_before = |widget: &&Widget| widget.id != from.id;
        if backward { twice.rev().skip_while(is_before).nth(1) } else { twice.skip_while(is_before).nth(1) }
    }
}
