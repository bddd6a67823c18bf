//! Messages about the world outside the game, such as a file that could not be read.

use std::collections::VecDeque;

use isocade_engine::palette::{GOLD, PAPER, Ramp};
use isocade_engine::prelude::*;

const SHOWN_TICKS: u32 = seconds(7.0);
const LONGEST_DETAIL: usize = 200;
/// Further notices are dropped: a full disk must not queue hours of them.
const MOST_WAITING: usize = 8;

#[derive(Clone, Default)]
pub struct Notices {
    waiting: VecDeque<(&'static Ramp, Text, String)>,
    ticks: u32,
}

impl Notices {
    pub fn add(&mut self, ramp: &'static Ramp, headline: Text, detail: String) {
        let notice = (ramp, headline, detail.chars().take(LONGEST_DETAIL).collect());
        if self.waiting.len() < MOST_WAITING && !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn tick(&mut self) {
        self.ticks += u32::from(!self.is_empty());
        if self.ticks >= SHOWN_TICKS {
            self.waiting.pop_front();
            self.ticks = 0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((ramp, headline, detail)) = self.waiting.front() else { return };
        let (headline, mut area) = (headline.get(canvas.lang()), canvas.screen.safe.inset(6));
        let bold = TextStyle::new(if canvas.screen.large_text { Face::Heading } else { Face::Bold }, GOLD[5]);
        let plain = TextStyle::new(canvas.screen.prose(), PAPER);
        let width = area.w.min(460);
        let heights = [bold.height(headline, width - 24), plain.height(detail, width - 24)];
        let height = heights[0] + if detail.is_empty() { 0 } else { heights[1] + 7 } + 22;
        let panel = area.cut_bottom(height).centered(width, height);
        canvas.panel(panel, ramp);
        let mut body = panel.inset_xy(12, 11);
        canvas.paragraph(body.cut_top(heights[0] + 7), bold, headline);
        canvas.paragraph(body, plain, detail);
    }
}
