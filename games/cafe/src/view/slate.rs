//! The framed slate under an awning that the morning's board and every sheet are chalked on.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::things::{THINGS, stamp};
use crate::rules::tuning::CUP_PRICE;
use crate::rules::{Drink, Supply, Weather};
use crate::text;

const SLATE: Color = Color::hex(0x1f3538);
pub const CHALK: TextStyle = TextStyle::new(Face::Text, PAPER);
pub const TITLE: TextStyle = TextStyle::new(Face::Bold, GOLD[4]);
const DEMAND: TextStyle = CHALK.color(TEAL[4]).aligned(Align::Right);
pub const AWNING_HEIGHT: i32 = 11;

/// Paints a slate whose awning is striped in `ramp`, and returns the part to write on.
pub fn paint(image: &mut Image, area: Rect, ramp: &Ramp) -> Rect {
    image.fill_rimmed(area, 4, &[WOOD[0], WOOD[3]]);
    image.fill_rect(Rect::new(area.x + 3, area.bottom() - 2, area.w - 6, 1), WOOD[2]);
    image.fill_rect(area.inset(4), SLATE);
    image.stroke_rect(area.inset(4), INK);
    for x in [area.x + 1, area.right() - 7] {
        image.fill_rect(Rect::new(x, area.bottom() - 4, 6, 3), GOLD[3]);
    }
    awning(image, Rect { h: AWNING_HEIGHT, ..area }, ramp);
    Rect::new(area.x + 9, area.y + AWNING_HEIGHT + 4, area.w - 18, area.h - AWNING_HEIGHT - 11)
}

fn awning(image: &mut Image, area: Rect, ramp: &Ramp) {
    let stripes = (area.w / 14) | 1;
    image.fill_round_rect(Rect { h: area.h - 2, ..area }, 3, INK);
    for index in 0..stripes {
        let stripe = area.inset_xy(1, 0).column(index, stripes, 0);
        let (cloth, fold) = if index % 2 == 0 { (ramp[3], ramp[2]) } else { (PAPER, SAND[3]) };
        image.fill_round_rect(stripe.offset(0, 1), 5, INK);
        image.fill_round_rect(Rect { y: stripe.y + 1, h: stripe.h - 1, ..stripe }, 5, cloth);
        image.fill_rect(Rect { y: stripe.y + 1, h: 4, ..stripe }, fold);
    }
}

/// A heading, and each drink with its share of the orders in `weather` and every unit that goes into it.
pub fn recipes(weather: Weather, mut area: Rect, canvas: &mut Canvas) {
    let (lang, heading) = (canvas.lang(), area.cut_top(18));
    canvas.dither_rect(Rect { h: 1, ..heading }, STONE[3], 0.5);
    let title = fill!(text::board::RECIPES, lang, price = text::money(CUP_PRICE, lang));
    canvas.text(heading.origin() + ivec2(0, 6), TITLE.color(PINK[4]), title);
    canvas.text(ivec2(heading.right(), heading.y + 6), DEMAND, text::board::DEMAND.get(lang));
    let (columns, favourite) = (if area.w > 300 { 2 } else { 1 }, weather.favourite());
    for (index, (drink, percent)) in (0..).zip(weather.tastes()) {
        let row = area.row(index / columns, 4 / columns, 0).column(index % columns, columns, 14);
        if drink == favourite {
            canvas.fill_round_rect(row.centered(row.w + 6, 15), 4, TEAL[1]);
        }
        recipe(drink, percent, row, canvas);
    }
}

fn recipe(drink: Drink, percent: u32, mut row: Rect, canvas: &mut Canvas) {
    let (lang, middle) = (canvas.lang(), row.center().y);
    stamp(canvas, THINGS.drink(drink), ivec2(row.cut_left(17).x + 6, middle));
    canvas.text(ivec2(row.cut_left(52).x, middle - 5), CHALK, text::drink(drink, lang));
    for supply in Supply::ALL.into_iter().flat_map(|it| std::iter::repeat_n(it, drink.recipe()[it] as usize))
    {
        stamp(canvas, THINGS.supply(supply), ivec2(row.cut_left(12).center().x, middle));
    }
    canvas.text(ivec2(row.right(), middle - 5), DEMAND, fill!(text::PERCENT, lang, percent));
}
