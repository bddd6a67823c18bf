//! What a sound has just told, in writing.

use isocade_engine::Cue;
use isocade_engine::palette::{GOLD, INK, PAPER};
use isocade_engine::prelude::*;

const SHOWN_TICKS: u32 = seconds(1.6);
/// Under the bar that most games have along the top.
const TOP: i32 = 54;

/// The latest, with the ticks that it has left.
#[derive(Clone, Copy, Default)]
pub struct Caption(pub Option<(Text, u32)>);

impl Caption {
    pub fn tick(&mut self, cues: &[Cue], captions: &[(&str, Text)]) {
        let heard = |&&(name, _): &&(&str, Text)| {
            cues.iter().any(|cue| matches!(cue, Cue::Sound(it, _) if *it == name))
        };
        let older = self.0.and_then(|(words, ticks)| Some((words, ticks.checked_sub(1)?)));
        self.0 = captions.iter().find(heard).map(|&(_, words)| (words, SHOWN_TICKS)).or(older);
    }

    pub fn is_gone(self) -> bool {
        self.0.is_none()
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let Some((words, _)) = self.0 else { return };
        let (words, safe) = (words.get(canvas.lang()), canvas.screen.safe);
        let face = if canvas.screen.large_text { Face::Heading } else { Face::Bold };
        let mut plate = Rect::around(ivec2(safe.center().x, safe.y + TOP + 13), face.width(words) + 42, 26);
        canvas.fill_rimmed(plate, 6, &[GOLD[3], INK]);
        Icon::Speaker.paint(canvas, plate.cut_left(32).center(), GOLD[4]);
        canvas.label(plate, TextStyle::new(face, PAPER), words);
    }
}
