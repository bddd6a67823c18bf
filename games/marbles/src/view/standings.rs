//! Every marble by place: at the side during a race, and on a board after one with a large field.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::marbles::draw_bead;
use super::marks;
use crate::rules::{Marble, Race};
use crate::show::colors::marble_colors;
use crate::show::racing::Runner;
use crate::{layout, text};

const PLACE_WIDTH: i32 = 19;
const BEAD_WIDTH: i32 = 22;
const BEAD_RADIUS: f32 = 7.5;
const RESULT_WIDTH: i32 = 58;
/// The width of the list at the side, less the results.
const SIDE_WIDTH: i32 = 96;
const ROW_HEIGHT: i32 = 19;
/// In rows. Two marbles that change places go unnamed while they are nearer, or one name would print over the other.
const NAME_ROOM: f32 = 0.5;
/// These are named whatever the size of the field.
const LEADERS: i32 = 4;
const PACK_COLUMNS: i32 = 4;
const PACK_PITCH: i32 = 18;

/// The leaders by name. Where a full list would hide the track, the pack follows as rows of beads.
pub fn draw_side(race: &Race, runners: &[Runner], is_narrow: bool, canvas: &mut Canvas) {
    let (safe, count) = (canvas.screen.safe, race.marbles().len() as i32);
    let most_named = if is_narrow { LEADERS } else { 2 * LEADERS };
    let named = if count <= most_named { count } else { LEADERS };
    let rows = named + (count - named + PACK_COLUMNS - 1) / PACK_COLUMNS;
    // A left hand has the buttons here.
    let x = safe.x + 4 + if canvas.screen.left_handed { isocade_engine::ui::BUTTON_SIDE + 4 } else { 0 };
    let board = Rect::new(x, safe.y + 52, SIDE_WIDTH, ROW_HEIGHT * rows + 6);
    canvas.plate(board);
    let corner = |place: i32| {
        let behind = (place - named).max(0);
        let (column, row) = (behind % PACK_COLUMNS, place.min(named) + behind / PACK_COLUMNS);
        board.origin() + ivec2(column * PACK_PITCH, 3 + row * ROW_HEIGHT)
    };
    let row_at = |corner: IVec2| Rect::new(corner.x, corner.y, board.w, ROW_HEIGHT);
    for place in (0..count).filter(|&place| corner(place).x == board.x) {
        draw_place(canvas, row_at(corner(place)), place);
    }
    for (number, (marble, runner)) in race.marbles().iter().zip(runners).enumerate() {
        let [ahead, behind] = [0, 1].map(|step| corner((runner.row as i32).clamp(0, count) + step).as_vec2());
        let row = row_at(ahead.lerp(behind, runner.row.fract()).as_ivec2());
        let rows_too_close = runners.iter().filter(|it| (it.row - runner.row).abs() < NAME_ROOM);
        if runner.row > (named - 1) as f32 || rows_too_close.count() > 1 {
            draw_badge(canvas, row, number);
            continue;
        }
        draw_name(canvas, row, number);
        if marble.is_done() {
            let tab = Rect::new(row.right() + 2, row.y, RESULT_WIDTH, ROW_HEIGHT - 1);
            canvas.plate(tab);
            draw_result(canvas, tab, marble, Align::Center);
        }
    }
}

/// The whole field in two columns, dealt a row at a time.
pub fn draw_board(race: &Race, panel: Rect, age: u32, share_left: f32, canvas: &mut Canvas) {
    let (count, lang) = (race.marbles().len() as i32, canvas.lang());
    let rows = (count + 1) / 2;
    canvas.panel(panel, &NIGHT);
    let mut page = panel.inset(10);
    let style = TextStyle::banner(Face::Heading, &GOLD).centered();
    canvas.label(page.cut_top(layout::RESULTS_TITLE_HEIGHT), style, text::race::RESULTS.get(lang));
    let footer = page.cut_bottom(layout::RESULTS_FOOTER_HEIGHT);
    let gauge = Rect::new(footer.x + 4, footer.bottom() - 26, footer.w - layout::CONTINUE_WIDTH - 16, 8);
    canvas.gauge(gauge, share_left, &TEAL);
    for (place, number) in (0..).zip(race.standings()).take(1 + age as usize / 2) {
        let row = page.column(place / rows, 2, 8).row(place % rows, rows, 2);
        canvas.fill_round_rect(row, 4, if place == 0 { GOLD[1] } else { NIGHT[2] });
        draw_place(canvas, row.offset(2, 0), place);
        draw_name(canvas, row.offset(2, 0), number);
        draw_result(canvas, row.inset_xy(6, 0), &race.marbles()[number], Align::Right);
    }
}

fn draw_place(canvas: &mut Canvas, row: Rect, place: i32) {
    let style = TextStyle::new(Face::Bold, if place == 0 { GOLD[4] } else { NIGHT[5] });
    canvas.label(Rect { w: PLACE_WIDTH, ..row }, style.aligned(Align::Right), place + 1);
}

fn draw_badge(canvas: &mut Canvas, row: Rect, number: usize) {
    let center = ivec2(row.x + PLACE_WIDTH + BEAD_WIDTH / 2, row.center().y).as_vec2() + 0.5;
    draw_bead(canvas, center, BEAD_RADIUS, marble_colors(number));
    marks::draw(canvas, number, center, BEAD_RADIUS, |_| false);
}

fn draw_name(canvas: &mut Canvas, mut row: Rect, number: usize) {
    draw_badge(canvas, row, number);
    row.cut_left(PLACE_WIDTH + BEAD_WIDTH);
    canvas.label(row, TextStyle::new(Face::Text, PAPER), text::MARBLES[number].get(canvas.lang()));
}

fn draw_result(canvas: &mut Canvas, area: Rect, marble: &Marble, align: Align) {
    let style = TextStyle::new(Face::Text, if marble.time().is_some() { GOLD[5] } else { RED[5] });
    canvas.label(area, style.aligned(align), text::result(marble, canvas.lang()));
}
