//! The page that offers back the games which were replaced or abandoned.

use isocade_engine::palette::{GOLD, GREEN, NIGHT, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::{Options, TICKS_PER_SECOND, minutes_and_seconds};

use super::{records, words};
use crate::store::{MOST_PUT_AWAY, Save, Shelf, Slot};
use crate::text;

const ROW_HEIGHT: i32 = 72;
const GAP: i32 = 8;
const BUTTON_WIDTH: i32 = 104;

/// A mode's plays that were put away, latest first.
#[derive(Clone)]
pub struct Page(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    slot: Slot,
    /// Its headline and the line under that, in each language.
    lines: [[String; 2]; Lang::ALL.len()],
}

/// How long a play has run.
pub fn duration(save: &Save) -> impl std::fmt::Display {
    minutes_and_seconds((save.tick / u64::from(TICKS_PER_SECOND)).min(u32::MAX.into()) as u32)
}

/// What the player should know of a play before they take it up, if anything.
pub fn remark(save: &Save) -> Option<Text> {
    match save.summary {
        summary if summary.bot => Some(text::BOTS_GAME),
        summary => summary.ended.then_some(text::FINISHED),
    }
}

fn lines(info: &GameInfo, save: &Save, lang: Lang) -> [String; 2] {
    let headline = match save.summary.score {
        Some(score) => {
            fill!(text::SCORE_AND_TIME, lang, score = lang.number(score.into()), time = duration(save))
                .to_string()
        }
        None => fill!(text::PLAYED_FOR, lang, time = duration(save)).to_string(),
    };
    let defaults = Options::new(info.options);
    let remark = remark(save).map(|remark| remark.get(lang).to_owned());
    let options = words::options_unlike(&defaults, info, &save.options, lang);
    [headline, remark.into_iter().chain(options).collect::<Vec<_>>().join(words::SEPARATOR)]
}

fn row(screen: &Screen, index: usize) -> Rect {
    let mut page = records::body(screen);
    page = page.centered(page.w.min(420), page.h);
    let rows = page.cut_top(MOST_PUT_AWAY as i32 * (ROW_HEIGHT + GAP) - GAP);
    rows.row(index as i32, MOST_PUT_AWAY as i32, GAP)
}

impl Page {
    pub fn new(info: &'static GameInfo, mode: &'static str, shelf: &Shelf) -> Self {
        let entry = |(slot, save)| Entry { slot, lines: Lang::ALL.map(|lang| lines(info, save, lang)) };
        Self(shelf.put_away(info.id, mode).into_iter().map(entry).collect())
    }

    /// The play that the button `id` takes back.
    pub fn chosen(&self, id: &isocade_engine::ui::Id) -> Option<Slot> {
        Some(self.0.get(id.number_after("take-")?.checked_sub(1)?)?.slot)
    }

    pub fn lay_out(&self, screen: &Screen, layout: &mut Layout) {
        for index in 0..self.0.len() {
            let rect = row(screen, index).inset(12).cut_right(BUTTON_WIDTH);
            let button = Widget::button(format_args!("take-{}", index + 1), rect);
            layout.add(button.label(text::TAKE_BACK.get(screen.lang)).color(&GREEN));
        }
        records::lay_out(screen, layout);
    }

    pub fn draw(&self, canvas: &mut Canvas, info: &GameInfo) {
        let (screen, lang) = (canvas.screen, canvas.lang());
        records::draw_heading(canvas, info, text::GAMES_PUT_AWAY.get(lang));
        for (index, entry) in self.0.iter().enumerate() {
            let [headline, detail] = &entry.lines[lang as usize];
            canvas.panel(row(&screen, index), &NIGHT);
            let mut words = row(&screen, index).inset_xy(14, 6);
            words.cut_right(BUTTON_WIDTH + 4);
            let plain = TextStyle::new(Face::Text, NIGHT[5]);
            let height = if detail.is_empty() { 0 } else { plain.height(detail, words.w) + 6 };
            words = words.centered(words.w, (height + 12).min(words.h));
            canvas.label(words.cut_top(12), TextStyle::new(Face::Bold, GOLD[4]), headline);
            canvas.paragraph(words.offset(0, 4), plain, detail);
        }
        let last = row(&screen, self.0.len().saturating_sub(1));
        let advice = Rect { y: last.bottom() + GAP + 2, h: 34, ..last };
        canvas.plate(advice);
        canvas.label(
            advice.inset_xy(8, 0),
            TextStyle::new(Face::Text, PAPER).centered(),
            text::TAKING_BACK_ADVICE.get(lang),
        );
        canvas.paint_widgets();
    }
}
