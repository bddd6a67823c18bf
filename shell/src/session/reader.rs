//! All the text of the game's screen, enlarged, a page at a time.

use isocade_engine::draw::Written;
use isocade_engine::palette::{GOLD, NIGHT, PAPER};
use isocade_engine::prelude::*;

use crate::menus::records;

const FACE: Face = Face::Heading;
/// What separates short strings that share a line.
const GAP: &str = "  ·  ";

pub fn lay_out(screen: &Screen, layout: &mut Layout) {
    for (slot, id, icon, pad) in
        [(0, "page-on", Icon::Right, PadButton::R), (1, "page-back", Icon::Left, PadButton::L)]
    {
        layout.add(Widget::button(id, screen.corner(Corner::TopRight, slot)).icon(icon).pad(pad));
    }
    records::lay_out(screen, layout);
}

/// `page` goes round, since only drawing knows how many there are.
pub fn draw(canvas: &mut Canvas, written: &[Written], page: i32) {
    let (bounds, body) = (canvas.bounds(), records::body(&canvas.screen).inset(6));
    canvas.fill_rect(bounds, NIGHT[0]);
    let mut lines: Vec<String> = Vec::new();
    let mut last_row = None;
    for Written { text, rect, .. } in written.iter().filter(|it| !it.is_covered) {
        let is_beside = last_row.replace(rect.y) == Some(rect.y);
        match lines.last_mut().filter(|line| is_beside && FACE.width(&format!("{line}{GAP}{text}")) <= body.w)
        {
            Some(line) => line.extend([GAP, text]),
            None => lines.extend(FACE.wrap(text, body.w).map(str::to_owned)),
        }
    }
    let rows = (body.h / FACE.line_height()).max(1) as usize;
    let pages = lines.len().div_ceil(rows).max(1);
    let page = page.rem_euclid(pages as i32) as usize;
    for (row, line) in (0..).zip(lines.iter().skip(page * rows).take(rows)) {
        canvas.text(body.origin() + ivec2(0, row * FACE.line_height()), TextStyle::new(FACE, PAPER), line);
    }
    let heading = Rect { h: records::HEADING_HEIGHT, ..canvas.screen.safe };
    canvas.label(heading, TextStyle::new(FACE, GOLD[4]).centered(), format_args!("{} / {pages}", page + 1));
    canvas.paint_widgets();
}
