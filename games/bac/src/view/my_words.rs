//! The page of the words that the player has vouched for.

use isocade_engine::palette::{GOLD, NIGHT, RED, SAND, STONE};
use isocade_engine::prelude::*;

use super::art::{self, Sprite};
use super::{NOTE, doodles, marks, notes, writing};
use crate::controls::MyWords;
use crate::layout::{self, Places};
use crate::rules::lexicon::Category;
use crate::rules::{PersonalList, Vouched};
use crate::text;

pub fn draw(page: &MyWords, list: &PersonalList, places: &Places, canvas: &mut Canvas) {
    let lang = canvas.lang();
    for (place, vouched) in page.rows() {
        row(vouched, list.words().contains(vouched), places.field(place), canvas);
    }
    for blank in Category::ALL.into_iter().skip(page.rows().count()) {
        marks::slip(places.field(blank), &SAND, 0.0, canvas);
        places.doodle(blank).into_iter().for_each(|place| doodles::draw(blank, place, 0.0, 0.0, canvas));
    }
    if page.page_count() == 0 {
        let first_row = marks::words_area(places.field(Category::Country));
        canvas.label(first_row, NOTE, text::my_words::EMPTY.get(lang));
    }
    let foot = places.footer_halves()[0].inset_xy(4, 0);
    canvas.label(foot, NOTE.color(RED[1]).centered(), text::my_words::RULE.get(lang));
    if page.page_count() > 1 {
        let style = TextStyle::new(Face::Bold, writing::INK).centered();
        canvas.label(places.pager()[1], style, format_args!("{}/{}", page.page + 1, page.page_count()));
    }
}

/// The page's name, on a sticky note.
pub fn title(places: &Places, canvas: &mut Canvas) {
    notes::paper(places.new_letter, &GOLD, canvas);
    let style = TextStyle::new(Face::Bold, NIGHT[1]).centered();
    canvas.label(places.new_letter.inset(3), style, text::my_words::TITLE.get(canvas.lang()));
}

fn row(Vouched { lang, category, word }: &Vouched, is_kept: bool, rect: Rect, canvas: &mut Canvas) {
    marks::slip(rect, if is_kept { art::ramp(*category) } else { &STONE }, 0.0, canvas);
    Sprite::icon(*category).paint_faded(canvas, layout::icon(rect), if is_kept { 1.0 } else { 0.4 });
    // Short of the button, which is wider than a doodle's ink.
    let (area, shown_in) = (marks::words_area(Rect { w: rect.w - 4, ..rect }), canvas.lang());
    let top = ivec2(area.x, rect.center().y - 17);
    if is_kept {
        let label =
            canvas.text(top, writing::label_style(*category), text::category(*category).get(shown_in));
        canvas.text(ivec2(label.right() + 6, top.y), NOTE, text::my_words::LANGUAGE.get(*lang));
    } else {
        canvas.text(top, TextStyle::new(Face::Bold, RED[2]), text::my_words::REMOVED.get(shown_in));
    }
    let face = if Face::Heading.width(word) <= area.w { Face::Heading } else { Face::Bold };
    let style = TextStyle::new(face, if is_kept { writing::INK } else { STONE[2] });
    let baseline = rect.center().y + 12;
    let written = marks::line(area, baseline - face.cap_height(), style, word, canvas);
    if !is_kept {
        canvas.fill_rect(Rect::new(area.x - 2, baseline - 5, written.w + 4, 2), RED[3]);
    }
}
