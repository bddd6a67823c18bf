//! The one look of buttons and panels.

use glam::ivec2;
use isocade_fonts::Face;
use isocade_raster::{Color, Rect};

use super::{Canvas, Glyph, Icon, Plates, TextStyle};
use crate::input::Device;
use crate::palette::{GOLD, INK, NIGHT, PAPER, Ramp, STONE};
use crate::ui::{Look, Widget, WidgetState};

const RADIUS: i32 = 6;
/// How far a raised button stands out, and so how far it sinks when pressed.
const LIP: i32 = 3;

impl Canvas<'_> {
    /// Paints every widget that does not have a custom look.
    pub fn paint_widgets(&mut self) {
        for widget in self.widgets() {
            self.paint_widget(widget, widget.look);
        }
    }

    /// Paints one widget in `look`: a game can call this for a custom widget, and then draw on top.
    /// Returns the face of the button, which moves when it is pressed.
    pub fn paint_widget(&mut self, widget: &Widget, look: Look) -> Rect {
        let state = self.state_of(&widget.id);
        let radius = if let Look::Round(_) = look { widget.rect.h / 2 } else { RADIUS };
        let (face, shadow) = match look {
            Look::Custom => return widget.rect,
            Look::Raised(ramp) | Look::Round(ramp) => {
                let ramp = if widget.enabled { ramp } else { &STONE };
                (self.raised(widget, state, ramp, radius), ramp[0])
            }
            Look::Glass => (self.glass(widget, state), INK),
            Look::Stepper => (self.stepper(widget, state), INK),
        };
        if state.focused {
            self.focus_ring(widget.rect, radius);
        }
        if look != Look::Stepper {
            self.contents(widget, face, shadow);
        }
        if !widget.focusable && widget.enabled {
            self.shortcut_badge(widget);
        }
        face
    }

    /// The ring that marks the pad's focus.
    pub fn focus_ring(&mut self, rect: Rect, radius: i32) {
        self.stroke_round_rect(rect.inset(-3), radius + 3, 1, INK);
        self.stroke_round_rect(rect.inset(-2), radius + 2, 2, GOLD[4]);
    }

    /// A raised panel in the dark shades of `ramp`, for light text.
    pub fn panel(&mut self, rect: Rect, ramp: &Ramp) {
        self.cover(rect);
        self.fill_round_rect(Rect { y: rect.bottom() - 16, h: 20, ..rect }, 9, INK.with_alpha(110));
        self.fill_round_rect(rect, 9, INK);
        self.stroke_round_rect(rect.inset(1), 8, 2, ramp[3]);
        self.fill_round_rect(rect.inset(3), 6, ramp[1]);
        self.fill_rect(Rect::new(rect.x + 9, rect.y + 1, rect.w - 18, 1), ramp[4]);
    }

    /// A dark, translucent plate that keeps text readable over a scene.
    pub fn plate(&mut self, rect: Rect) {
        self.fill_round_rect(rect, RADIUS, INK.with_alpha(175));
    }

    /// A bar filled to `amount`, from 0 to 1.
    pub fn gauge(&mut self, rect: Rect, amount: f32, ramp: &Ramp) {
        let radius = (rect.h / 2).min(4);
        let inner = rect.inset(1);
        self.fill_rimmed(rect, radius, &[INK, NIGHT[1]]);
        let filled = Rect { w: (inner.w as f32 * amount.clamp(0.0, 1.0)).round() as i32, ..inner };
        self.clipped(filled, |canvas| {
            canvas.fill_round_rect(inner, radius - 1, ramp[2]);
            canvas.fill_round_rect(Rect { h: inner.h * 2 / 3, ..inner }, radius - 1, ramp[3]);
            canvas.fill_rect(Rect::new(inner.x + 2, inner.y + inner.h / 6, inner.w - 4, 1), ramp[4]);
        });
    }

    fn raised(&mut self, widget: &Widget, state: WidgetState, ramp: &Ramp, radius: i32) -> Rect {
        let sunk = if state.pressed || widget.selected { LIP - 1 } else { 0 };
        let body = Rect { y: widget.rect.y + sunk, h: widget.rect.h - sunk, ..widget.rect };
        let face = Rect { h: widget.rect.h - 2 - LIP, ..body.inset(1) };
        let is_lit = widget.enabled && (state.hovered || state.focused || state.pressed || widget.selected);
        let top = match (widget.enabled, is_lit) {
            (false, _) => ramp[1],
            (true, false) => ramp[2],
            (true, true) => ramp[2].mix(ramp[3], 0.6),
        };
        self.fill_round_rect(body, radius, INK);
        self.fill_round_rect(body.inset(1), radius - 1, if widget.enabled { ramp[1] } else { ramp[0] });
        self.fill_round_rect(face, radius - 1, top.mix(ramp[4], 0.6));
        self.fill_round_rect(Rect { y: face.y + 1, h: face.h - 1, ..face }, radius - 1, top);
        self.clipped(Rect { y: face.y + 1, h: face.h / 2 - 1, ..face }, |canvas| {
            canvas.fill_round_rect(face.inset(2), radius - 3, top.mix(ramp[4], 0.16));
        });
        if widget.selected {
            self.stroke_round_rect(body, radius, 2, PAPER);
        }
        face
    }

    fn glass(&mut self, widget: &Widget, state: WidgetState) -> Rect {
        let face = widget.rect.inset(if state.pressed { 4 } else { 2 });
        let is_lit = widget.enabled && (state.hovered || state.pressed || widget.selected);
        self.fill_round_rect(
            face,
            RADIUS + 2,
            if is_lit { NIGHT[3].with_alpha(225) } else { INK.with_alpha(165) },
        );
        self.stroke_round_rect(face, RADIUS + 2, 1, PAPER.with_alpha(if is_lit { 220 } else { 70 }));
        face
    }

    fn stepper(&mut self, widget: &Widget, state: WidgetState) -> Rect {
        let rect = widget.rect;
        let is_lit = state.hovered || state.focused;
        self.fill_round_rect(rect, RADIUS, INK);
        self.fill_round_rect(rect.inset(1), RADIUS - 1, NIGHT[if is_lit { 3 } else { 2 }]);
        self.fill_round_rect(rect.inset_xy(26, 3), RADIUS - 2, NIGHT[0]);
        let nudge = i32::from(state.pressed);
        let arrows = if is_lit { GOLD[4] } else { NIGHT[5] };
        Icon::Left.paint(self, ivec2(rect.x + 14 - nudge, rect.center().y), arrows);
        Icon::Right.paint(self, ivec2(rect.right() - 14 + nudge, rect.center().y), arrows);
        let mut words = rect.inset_xy(28, 0).centered(rect.w - 56, 30);
        self.label(words.cut_top(15), TextStyle::new(Face::Text, NIGHT[5]).centered(), widget.label);
        self.label(words.offset(0, nudge), TextStyle::new(Face::Bold, PAPER).centered(), widget.value);
        rect
    }

    fn contents(&mut self, widget: &Widget, face: Rect, shadow: Color) {
        let color = if widget.enabled { PAPER } else { STONE[3] };
        let mut words = face.inset_xy(3, 0);
        if !widget.value.is_empty() {
            let mut lines = words.centered(words.w, 30);
            let style = |face| TextStyle::new(face, color).shadowed(shadow).centered();
            self.label(lines.cut_top(15), style(Face::Bold), widget.label);
            self.label(lines, style(Face::Text), widget.value);
            return;
        }
        // A label that would wrap beside the icon gets the whole button.
        let together = Face::Bold.width(&widget.label) + Icon::SIDE + 6;
        if let Some(icon) = widget.icon.filter(|_| widget.label.is_empty() || together <= words.w) {
            let mut center = face.center();
            if !widget.label.is_empty() {
                words = words.centered(together, words.h);
                center = words.cut_left(Icon::SIDE + 6).center() - ivec2(3, 0);
            }
            icon.paint(self, center + ivec2(0, 1), shadow);
            icon.paint(self, center, color);
        }
        self.label(words, TextStyle::new(Face::Bold, color).shadowed(shadow).centered(), widget.label);
    }

    /// A button that the focus cannot reach shows which key or pad button does.
    fn shortcut_badge(&mut self, widget: &Widget) {
        const CAPS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let cap = widget.letter.and_then(|letter| CAPS.matches(letter.to_ascii_uppercase()).next());
        let glyph = match self.screen.device {
            Device::Keyboard => cap.map(Glyph::key),
            Device::Pad => widget.pad.map(Glyph::Button),
            Device::Touch | Device::Mouse => None,
        };
        if let Some(glyph) = glyph {
            let lang = self.lang();
            let size = ivec2(glyph.width(lang), Glyph::HEIGHT);
            glyph.paint(self, widget.rect.origin() + widget.rect.size() - size + 2, lang);
        }
    }
}
