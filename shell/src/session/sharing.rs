//! What can be done with a result: watch its end again, film that, challenge a friend, or race it yourself.

use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PAPER, RED, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;
use isocade_engine::{Cue, Share};

use super::{Overlay, Session};
use crate::hud;
use crate::invitation::Invitation;
use crate::menus::art;
use crate::store::Shelf;
use crate::tape::Replay;
use crate::text::sharing as text;

const GAP: i32 = 6;
const CODE_LINES: i32 = 3;

/// What the play has to offer.
#[derive(Clone, Copy)]
pub struct Choices {
    /// `None` in a game that keeps no tape, and otherwise whether this play has one.
    tape: Option<bool>,
    has_ghost: bool,
}

impl Session {
    pub(super) fn sharing_choices(&self) -> Choices {
        let tape = (self.info().real_time && !self.is_cup()).then_some(!self.tape.is_empty());
        Choices { tape, has_ghost: self.offer.as_ref().is_some_and(|(offer, _)| !offer.ghosts.is_empty()) }
    }

    pub fn invitation(&self) -> Option<Invitation> {
        Invitation::to_beat(self.play.games, self.info().id, &*self.play.machine, self.play.standing().score)
    }

    pub(super) fn open_sharing(&mut self) {
        self.offer =
            self.invitation().map(|invitation| (invitation.clone(), invitation.code(self.play.games)));
        self.show(Some(Overlay::Sharing));
    }

    pub(super) fn tick_sharing(&mut self, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let Some((invitation, code)) = &self.offer else { return self.open_sharing() };
        let Some(chosen) = self.flow.input.activations().next() else { return };
        match &*chosen.id {
            "link" => cues.push(Cue::Share(Share::Link(code.clone()))),
            "ghost" => {
                let contents = invitation.file(self.play.games).into();
                cues.push(Cue::Share(Share::File { stem: "challenge", extension: "json", contents }));
            }
            "race" => {
                let (runs, setup) = (invitation.ghosts.clone(), invitation.challenge.setup.clone());
                shelf.edit_ghosts(self.info().edition_id(), |stored| stored.welcome(&runs));
                self.make_way(shelf);
                self.to_beat = Some(self.play.standing().score);
                self.start_again(
                    setup,
                    Some(shelf.newcomers_progress(self.play.games, self.info().edition_id())),
                );
            }
            id @ ("watch" | "clip") => {
                self.replay = Some(self.tape.replay(&self.play).into());
                self.show(Some(Overlay::Replay { is_filmed: id == "clip" }));
            }
            _ => self.return_to_result(),
        }
    }

    pub(super) fn tick_replay(&mut self, cues: &mut Vec<Cue>) {
        let is_left = self.flow.input.activations().next().is_some();
        if is_left || !self.replay.as_mut().is_some_and(|replay| replay.tick(cues)) {
            cues.extend((!is_left && self.is_filming()).then_some(Cue::Share(Share::Clip)));
            self.replay = None;
            self.show(Some(Overlay::Sharing));
        }
    }

    pub fn is_filming(&self) -> bool {
        self.flow.overlay == Some(Overlay::Replay { is_filmed: true }) && self.replay.is_some()
    }
}

/// The panel, its heading, the advice, the code, and three rows of buttons.
fn places(screen: &Screen) -> [Rect; 5] {
    let buttons_height = 3 * BUTTON_SIDE + 2 * GAP;
    let panel = screen.safe.centered(screen.safe.w.min(400) - 16, buttons_height + 162);
    let mut body = panel.inset(12);
    let (heading, buttons) = (body.cut_top(BUTTON_SIDE), body.cut_bottom(buttons_height));
    [panel, heading, body.cut_top(38), body.cut_top(CODE_LINES * Face::Text.line_height() + 6), buttons]
}

pub fn lay_out(Choices { tape, has_ghost }: Choices, screen: &Screen, layout: &mut Layout) {
    let [_, mut heading, .., buttons] = places(screen);
    let button = |id, label: Text, row, (column, columns)| {
        Widget::button(id, buttons.row(row, 3, GAP).column(column, columns, GAP))
            .label(label.get(screen.lang))
    };
    layout.add(button("link", text::COPY, 0, (0, 1 + i32::from(has_ghost))).color(&GREEN));
    if has_ghost {
        layout.add(button("ghost", text::GHOST_FILE, 0, (1, 2)));
    }
    let race = if has_ghost { text::RACE_GHOST } else { text::PLAY_IT };
    layout.add(button("race", race, 1, (0, 1)).icon(Icon::Flag).color(&TEAL));
    if let Some(has_tape) = tape {
        layout.add(button("watch", text::WATCH, 2, (0, 2)).icon(Icon::Play).enabled(has_tape));
        layout.add(button("clip", text::CLIP, 2, (1, 2)).enabled(has_tape));
    }
    layout.add(Widget::button("back", heading.cut_left(BUTTON_SIDE)).icon(Icon::Back).back());
}

pub fn draw(canvas: &mut Canvas, code: &str) {
    let ([panel, heading, advice, slate, _], lang) = (places(&canvas.screen), canvas.lang());
    art::dim(canvas, 1.0);
    canvas.panel(panel, &NIGHT);
    canvas.label(heading, TextStyle::banner(Face::Heading, &GOLD).centered(), text::TITLE.get(lang));
    canvas.label(advice, TextStyle::new(Face::Text, PAPER).centered(), text::ADVICE.get(lang));
    canvas.fill_round_rect(slate, 5, INK);
    // A code has no spaces, so its lines end after a dot.
    let lines = std::iter::successors(Some(("", code)), |&(_, rest)| {
        let ends = rest.match_indices('.').map(|(dot, _)| dot + 1).chain([rest.len()]);
        let end = ends.take_while(|&end| Face::Text.width(&rest[..end]) <= slate.w - 12).last()?;
        (end > 0).then(|| rest.split_at(end))
    });
    let (lines, pitch) = (lines.skip(1).take(CODE_LINES as usize), Face::Text.line_height());
    let top = slate.center().y - lines.clone().count() as i32 * pitch / 2 + 2;
    for (row, (line, _)) in (0..).zip(lines) {
        canvas.text(
            ivec2(slate.center().x, top + row * pitch),
            TextStyle::new(Face::Text, TEAL[4]).centered(),
            line,
        );
    }
    canvas.paint_widgets();
}

/// Any press ends it.
pub fn lay_out_replay(screen: &Screen, layout: &mut Layout) {
    layout.add(Widget::button("back", screen.safe).look(Look::Custom).back());
}

pub fn draw_replay(canvas: &mut Canvas, replay: &mut Replay, no_input: &Input) {
    replay.play.draw(canvas, no_input, false);
    hud::draw_thread(canvas, 0, replay.share(), &RED);
    hud::draw_strip(canvas, canvas.screen.safe, &RED, text::REPLAY.get(canvas.lang()));
}
