//! The page that takes a friend's challenge, and shows what it is before it starts.

use isocade_engine::palette::{GOLD, GREEN, NIGHT, ORANGE, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::{art, words};
use crate::invitation::Invitation;
use crate::store::Shelf;
use crate::text::{self, challenge};

const COVER: IVec2 = ivec2(128, 80);

#[derive(Clone)]
pub struct Page {
    pub invitation: Option<Box<Invitation>>,
    cover: Picture,
}

/// The panel, its heading, its body and its buttons.
fn places(screen: &Screen) -> [Rect; 4] {
    let panel = screen.safe.centered(screen.safe.w.min(400) - 16, 300);
    let mut body = panel.inset(12);
    let (heading, buttons) = (body.cut_top(BUTTON_SIDE), body.cut_bottom(BUTTON_SIDE));
    [panel, heading, body.inset_xy(0, 8), buttons]
}

impl Page {
    pub fn of(invitation: Option<Invitation>) -> Self {
        Self { invitation: invitation.map(Box::new), cover: Picture::default() }
    }

    pub fn lay_out(&self, screen: &Screen, layout: &mut Layout) {
        let ([_, mut heading, _, row], lang) = (places(screen), screen.lang);
        if self.invitation.is_some() {
            layout.add(
                Widget::button("accept", row).icon(Icon::Play).label(text::PLAY.get(lang)).color(&GREEN),
            );
        } else {
            let count = 1 + i32::from(screen.can_open_files);
            layout.add(
                Widget::button("paste", row.column(0, count, 8))
                    .label(challenge::PASTE.get(lang))
                    .color(&GREEN),
            );
            if screen.can_open_files {
                layout.add(Widget::button("open", row.column(1, count, 8)).label(challenge::OPEN.get(lang)));
            }
        }
        layout.add(Widget::button("back", heading.cut_left(BUTTON_SIDE)).icon(Icon::Back).back());
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf) {
        let ([panel, heading, mut body, _], lang) = (places(&canvas.screen), canvas.lang());
        art::dim(canvas, 1.0);
        canvas.panel(panel, &NIGHT);
        let title = Icon::Flag.name().get(lang);
        canvas.label(heading.offset(14, 0), TextStyle::banner(Face::Heading, &GOLD).centered(), title);
        canvas.paint_widgets();
        let plain = TextStyle::new(Face::Text, PAPER).centered();
        let Some(Invitation { challenge: it, ghosts, has_same_start }) = self.invitation.as_deref() else {
            let how =
                if canvas.screen.can_open_files { challenge::HOW_TO_PICK } else { challenge::HOW_TO_DROP };
            canvas.label(body, TextStyle::new(canvas.screen.prose(), PAPER).centered(), how.get(lang));
            return;
        };
        let (info, mode, mut card) = (it.info(), it.setup.options.mode(), body.cut_top(COVER.y));
        let cover = self.cover.get(COVER, (), |image| art::cover(image, info, &it.setup.options));
        canvas.blit(cover, card.cut_left(COVER.x + 6).origin());
        let (separator, mode_name) =
            if info.modes().len() > 1 { (words::SEPARATOR, mode.label.get(lang)) } else { ("", "") };
        let name = format_args!("{}{separator}{mode_name}", info.short_title.get(lang));
        canvas.label(card.cut_top(30), TextStyle::new(Face::Bold, info.accent[5]).centered(), name);
        canvas.label(card.cut_top(16), plain.color(NIGHT[5]), challenge::TO_BEAT.get(lang));
        let face = if it.goal < 100_000 { Face::Display } else { Face::Heading };
        canvas.label(card, TextStyle::banner(face, &GOLD).centered(), lang.number(it.goal.into()));
        let notes = [
            (!has_same_start).then_some((challenge::OTHER_START, ORANGE[4])),
            (!ghosts.is_empty()).then_some((challenge::HAS_GHOST, PAPER)),
            shelf.in_progress(info.id, mode.id).map(|_| (text::WILL_BE_PUT_AWAY, PAPER)),
        ];
        body.cut_top(8);
        for (note, color) in notes.into_iter().flatten() {
            let written = canvas.paragraph(body, plain.color(color), note.get(lang));
            body.cut_top(written.h + 8);
        }
    }
}
