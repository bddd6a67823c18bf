//! The figures over the street: the day, the balance, the news, the rival's menu and the day's count.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::art;
use super::scene::Scene;
use crate::proprietor::layout::{Page, Places};
use crate::proprietor::rules::tuning::*;
use crate::proprietor::rules::{Answer, Fate, News, Recipe, week_of};
use crate::proprietor::text;
use crate::view::hud::{FIGURE, goal, tag};
use crate::view::slate::CHALK;
use crate::view::things::{THINGS, stamp};

pub fn figures(scene: Scene, canvas: &mut Canvas) {
    let (Scene { position, places, show, .. }, day, lang) = (scene, scene.day(), canvas.lang());
    let [calendar, purse] = places.tags();
    if matches!(scene.page, Page::Recipes(_)) && position.today().news != Some(News::RivalClosed) {
        rivals_prices(scene, canvas);
    } else if scene.page != Page::Evening {
        // A report has its own date.
        let top = ivec2(calendar.center().x, calendar.y + 7);
        let district = text::district(position.almanac.week(day).district, lang);
        tag(canvas, calendar, &WOOD);
        canvas.text(top, FIGURE.centered(), fill!(text::DAY_OF, lang, day, days = LAST_DAY));
        canvas.text(top + ivec2(0, 16), CHALK.color(SAND[4]).centered(), district);
    }
    if scene.page != Page::End {
        let balance = show.day.as_ref().map_or(position.books.balance, |day| day.balance());
        let amounts = [&text::money(balance, lang) as _, &text::due(day, lang) as _];
        goal(
            purse,
            (&THINGS.coin, crate::text::BALANCE),
            amounts,
            [balance.share_of(PAYMENTS[week_of(day)]); 2],
            &GOLD,
            canvas,
        );
    }
}

fn rivals_prices(Scene { position, places, .. }: Scene, canvas: &mut Canvas) {
    let (lang, mut area) = (canvas.lang(), places.rivals_prices());
    tag(canvas, area, &PURPLE);
    let (name, prices) =
        (text::rival::NAMES[position.week().district as usize].get(lang), area.cut_right(66));
    if Face::Bold.width(name) + 8 <= area.w {
        canvas.label(area, FIGURE.color(PURPLE[5]).centered(), name);
    } else {
        canvas.label(area, FIGURE.color(PURPLE[5]).centered(), text::rival::VERSUS.get(lang));
    }
    for (row, item) in (0..).zip(position.books.rival.menu) {
        let top = prices.origin() + ivec2(0, 7 + 17 * row);
        stamp(canvas, art::drink(item.recipe), top + ivec2(8, 4));
        canvas.text(top + ivec2(20, 0), FIGURE, text::price(item.price, lang));
    }
}

pub fn bulletin(scene: Scene, canvas: &mut Canvas) {
    let (lang, weather) = (canvas.lang(), scene.position.almanac.on(scene.day()).weather);
    let (sky, mut area) = (text::SKIES[weather as usize].get(lang), scene.places.bulletin());
    let news = text::news(scene.position, lang).filter(|_| scene.page == Page::Shop);
    let widest = news.as_ref().map_or(0, |it| canvas.width_of(Face::Bold, it)).max(Face::Text.width(sky));
    area = Rect { w: area.w.min(widest + 34), h: if news.is_some() { area.h } else { 21 }, ..area };
    canvas.fill_round_rect(area, 6, INK.with_alpha(215));
    stamp(canvas, THINGS.sky(weather), area.origin() + ivec2(13, 10));
    canvas.text(area.origin() + ivec2(26, 6), CHALK, sky);
    if let Some(news) = news {
        stamp(canvas, &THINGS.newspaper, area.origin() + ivec2(13, 25));
        canvas.text(area.origin() + ivec2(26, 21), FIGURE.color(GOLD[4]), news);
    }
}

pub fn rivals_board(Scene { position, places, .. }: Scene, canvas: &mut Canvas) {
    let (lang, stall, area) = (canvas.lang(), position.books.rival, places.rivals_board());
    let answer = text::rivals_answer(position);
    let is_closed = position.today().news == Some(News::RivalClosed);
    let rows = if is_closed { 0 } else { 2 };
    let mut board = { area }.cut_bottom(22 + 17 * rows + 15 * i32::from(answer.is_some()));
    let tail = ivec2(places.ground.rival.x, board.bottom() - 1).as_vec2();
    canvas.fill_polygon(&[tail - Vec2::X * 6.0, tail + Vec2::X * 6.0, tail + Vec2::Y * 7.0], INK);
    tag(canvas, board, &PURPLE);
    board = board.inset_xy(7, 6);
    let name = text::rival::NAMES[position.week().district as usize].get(lang);
    canvas.text(board.cut_top(15).origin(), FIGURE.color(PURPLE[5]), name);
    for item in stall.menu.iter().take(rows as usize) {
        let row = board.cut_top(17);
        stamp(canvas, art::drink(item.recipe), row.origin() + ivec2(7, 5));
        canvas.text(row.origin() + ivec2(19, 1), CHALK, text::recipe(item.recipe, lang));
        canvas.text(
            ivec2(row.right(), row.y + 1),
            FIGURE.aligned(Align::Right),
            text::price(item.price, lang),
        );
    }
    if let Some(answer) = answer {
        let is_threat = !is_closed && matches!(stall.answer, Answer::Copied | Answer::CutPrices);
        canvas.text(
            board.origin(),
            if is_threat { FIGURE.color(ORANGE[4]) } else { CHALK.color(PURPLE[4]) },
            answer.get(lang),
        );
    }
}

/// The cups sold so far, drink by drink, and the people lost.
pub fn count(Scene { places, show, .. }: Scene, canvas: &mut Canvas) {
    let Some(day) = &show.day else { return };
    let (lang, (clock, chips)) = (canvas.lang(), places.counts());
    canvas.gauge(clock, day.progress(), &TEAL);
    for (place, mut chip) in chips.into_iter().enumerate() {
        let sales = day.day.tally.sales.get(place);
        let count = day
            .settled()
            .filter(|it| it.fate != Fate::NoFavourite && it.fate.sale() == sales.map(|_| place))
            .count();
        tag(canvas, chip, if sales.is_some() { &WOOD } else { &RED });
        let item = sales.map(|it| it.item);
        if let Some(item) = item.filter(|_| places.is_tall) {
            let mut shelf = chip.cut_right(chip.w - 84).inset_xy(6, 0);
            shelf = shelf.centered(shelf.w, 32);
            let name = canvas.text(shelf.origin(), FIGURE, text::recipe(item.recipe, lang));
            canvas.text(
                ivec2(name.right() + 6, shelf.y),
                FIGURE.color(GOLD[4]),
                text::price(item.price, lang),
            );
            cups(item.recipe, count as i32, shelf.cut_bottom(18), canvas);
        }
        let icon = ivec2(chip.center().x - 17, chip.center().y);
        match item {
            Some(item) => art::stamp_large(canvas, art::drink(item.recipe), icon),
            None => Icon::Close.paint(canvas, icon, RED[4]),
        }
        canvas.text(icon + ivec2(22, -7), TextStyle::hud(Face::Heading), count);
    }
}

/// A shelf of cups, which close up once it is full.
fn cups(recipe: Recipe, count: i32, shelf: Rect, canvas: &mut Canvas) {
    canvas.fill_rect(Rect { y: shelf.bottom(), h: 2, ..shelf }, WOOD[3]);
    let span = (shelf.w - 16).min(14 * count);
    for cup in 0..count {
        stamp(canvas, art::drink(recipe), ivec2(shelf.x + 8 + span * cup / count, shelf.bottom() - 7));
    }
}

/// Planks behind the shop's buttons, so that the street does not show between them.
pub fn counter(places: &Places, canvas: &mut Canvas) {
    let top = Rect { y: places.counter.y - 4, ..canvas.screen.bounds };
    canvas.fill_rect(top, WOOD[0]);
    canvas.fill_rect(Rect { h: 2, ..top }, WOOD[3]);
    canvas.fill_rect(Rect { y: top.y - 1, h: 1, ..top }, INK);
}
