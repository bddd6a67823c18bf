//! The classroom: wall, windows, floor, blackboard and desks.

use isocade_engine::draw::{star_outline, twinkle};
use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, ORANGE, PAPER, PINK, RED, SAND, TEAL, WOOD};
use isocade_engine::party::{Player, Roster};
use isocade_engine::prelude::*;

use crate::buzzer::layout::{FRAME_WIDTH, Places};

pub const SLATE: Color = Color::hex(0x1b4548);
const CHALK: Color = PAPER.with_alpha(70);
const PANEL_HEIGHT: i32 = 52;
/// A board that is any higher leaves no room for bunting under the scoreboard.
const BUNTING_BOARD_TOP: i32 = 140;

pub fn paint(image: &mut Image, places: &Places, roster: &Roster) {
    let board = places.board;
    walls(image, board.bottom() + 6);
    for x in [board.x - 112, board.right() + 12] {
        window(image, Rect::new(x, board.y + 12, 100, 128));
    }
    if board.y >= BUNTING_BOARD_TOP {
        bunting(image, board.y - 44);
    }
    blackboard(image, board);
    doodles(image, places);
    chalks(image, ivec2(board.x + 14, board.bottom() - 5));
    places.desks.iter().zip(&roster.players).for_each(|(&rect, player)| desk(image, rect, player));
}

/// Striped paper, panelling that starts at `rail`, and a tiled floor.
pub fn walls(image: &mut Image, rail: i32) {
    let mut floor = image.bounds();
    let (paper, panels) = (floor.cut_top(rail), floor.cut_top(PANEL_HEIGHT));
    image.gradient(paper, &[SAND[2], SAND[3], SAND[4], SAND[4], SAND[3]]);
    for x in (0..paper.w).step_by(24) {
        image.fill_rect(Rect { x, w: 10, ..paper }, SAND[5].with_alpha(60));
    }
    image.gradient(panels, &[TEAL[0].mix(TEAL[1], 0.6), TEAL[1], TEAL[1]]);
    for x in (4..panels.w).step_by(40) {
        let panel = Rect::new(x, panels.y + 11, 32, panels.h - 22);
        image.stroke_rect(panel.offset(1, 1), TEAL[2]);
        image.stroke_rect(panel, TEAL[0]);
    }
    for y in [panels.y, panels.bottom() - 5] {
        image.fill_rimmed(Rect::new(-4, y, panels.w + 8, 6), 0, &[WOOD[1], WOOD[3]]);
        image.fill_rect(Rect::new(0, y + 1, panels.w, 1), WOOD[4]);
    }
    tiles(image, Rect { y: floor.y + 1, ..floor });
}

/// Rows of tiles that widen as they come nearer.
fn tiles(image: &mut Image, floor: Rect) {
    for y in floor.y..floor.bottom() {
        let nearness = 1.0 + (y - floor.y) as f32 / 190.0;
        let (row, width) = ((17.0 * math::ln(nearness)) as i32, 30.0 * nearness);
        let reach = (floor.w as f32 / width) as i32 / 2 + 1;
        for column in -reach..reach {
            let edge = |column: i32| floor.center().x + (column as f32 * width).round() as i32;
            let color = if (row + column) & 1 == 0 { ORANGE[1].mix(WOOD[3], 0.5) } else { SAND[2] };
            let shaded = WOOD[1].mix(color, 0.55 + (y - floor.y) as f32 / 90.0);
            image.fill_rect(Rect::new(edge(column), y, edge(column + 1) - edge(column), 1), shaded);
        }
    }
}

fn window(image: &mut Image, frame: Rect) {
    let glass = frame.inset(5);
    image.fill_rect(frame.offset(2, 3), WOOD[1].with_alpha(70));
    image.fill_rimmed(frame, 2, &[WOOD[1], PAPER, PAPER, SAND[4], WOOD[2]]);
    image.gradient(glass, &[BLUE[3], BLUE[4], BLUE[5]]);
    image.set_clip(glass);
    let at = |x: f32, y: f32| glass.origin().as_vec2() + glass.size().as_vec2() * vec2(x, y);
    for (x, y) in [(0.2, 0.2), (0.8, 0.3)] {
        image.fill_capsule(at(x - 0.12, y), at(x + 0.12, y), 4.0, Color::WHITE);
        image.fill_circle(at(x, y - 0.04), 7.0, Color::WHITE);
    }
    for (x, y) in [(0.45, 0.9), (0.05, 0.8), (0.95, 0.78), (0.25, 1.0), (0.72, 1.0)] {
        for (radius, shade) in [(22.0, 1), (21.0, 2), (16.0, 3), (6.0, 4)] {
            image.fill_circle(at(x, y) - (22.0 - radius) * 0.5, radius, GREEN[shade]);
        }
    }
    image.set_clip(image.bounds());
    image.fill_rect(glass.centered(3, glass.h), PAPER);
    [1, 2].into_iter().for_each(|bar| image.fill_rect(Rect { h: 3, ..glass.row(bar, 3, 0) }, PAPER));
    image.fill_rimmed(Rect::new(frame.x - 4, frame.bottom() - 2, frame.w + 8, 7), 2, &[WOOD[1], WOOD[4]]);
}

fn bunting(image: &mut Image, top: i32) {
    const SWAG_WIDTH: f32 = 180.0;
    let string = |x: i32| vec2(x as f32, top as f32 + 12.0 * math::arc((x as f32 / SWAG_WIDTH).fract()));
    for (x, ramp) in (2..image.width()).step_by(20).zip([RED, GOLD, TEAL, PINK, BLUE].iter().cycle()) {
        let (left, right) = (string(x), string(x + 16));
        let flag = [left, right, left.midpoint(right) + vec2(0.0, 18.0)];
        image.fill_polygon(&flag.map(|corner| corner + 2.0), WOOD[1].with_alpha(60));
        image.fill_polygon(&flag, ramp[3]);
        image.fill_polygon(&[left.lerp(right, 0.65), right, flag[2]], ramp[2]);
    }
    (0..image.width()).for_each(|x| image.plot(string(x).as_ivec2(), WOOD[1]));
}

pub fn blackboard(image: &mut Image, board: Rect) {
    let inside = board.inset(FRAME_WIDTH);
    image.fill_round_rect(board.offset(2, 4), 6, WOOD[0].with_alpha(80));
    image.fill_rimmed(board, 6, &[INK, WOOD[4], WOOD[3], WOOD[3], WOOD[3], WOOD[2], WOOD[0]]);
    image.gradient(inside, &[SLATE.mix(INK, 0.3), SLATE, SLATE, SLATE.mix(TEAL[2], 0.16)]);
    image.set_clip(inside);
    // What the duster has left.
    for smear in 0..9 {
        let [x, y] = [0, 1].map(|axis| math::noise(smear, axis));
        let from = inside.origin().as_vec2() + inside.size().as_vec2() * vec2(x, y);
        image.fill_capsule(from, from + vec2(60.0, -18.0), 13.0, PAPER.with_alpha(6));
    }
    image.set_clip(image.bounds());
    let ledge = Rect::new(board.x - 3, board.bottom() - 5, board.w + 6, 7);
    image.fill_rimmed(ledge, 2, &[INK, WOOD[4], WOOD[3]]);
}

/// Chalk in the corners, which the words leave free.
fn doodles(image: &mut Image, places: &Places) {
    let (inside, faint) = (places.board.inset(FRAME_WIDTH), |color: Color| color.with_alpha(130));
    let sun = (inside.origin() + ivec2(32, 28)).as_vec2();
    image.stroke_circle(sun, 10.0, 1.5, faint(GOLD[4]));
    for way in star_outline(1.0).map(Vec2::normalize) {
        image.line((sun + way * 13.0).as_ivec2(), (sun + way * 19.0).as_ivec2(), faint(GOLD[4]));
    }
    let star = star_outline(15.0).map(|corner| ivec2(inside.right() - 32, inside.y + 28) + corner.as_ivec2());
    (0..star.len())
        .for_each(|corner| image.line(star[corner], star[(corner + 1) % star.len()], faint(PINK[4])));
    for (x, y, arm) in [(66, 16, 3), (82, 38, 2), (inside.w - 66, 42, 3), (inside.w - 80, 14, 2)] {
        twinkle(image, inside.origin() + ivec2(x, y), arm, CHALK);
    }
    for (index, (letter, ramp)) in (0..).zip([("a", PINK), ("b", BLUE), ("c", GREEN)]) {
        let at = ivec2(inside.x + 14 + 16 * index, inside.bottom() - 42 + index % 2 * 4);
        TextStyle::new(Face::Heading, faint(ramp[4])).paint(image, at, letter);
    }
}

/// A duster and two sticks of chalk, from `foot` along the ledge.
fn chalks(image: &mut Image, foot: IVec2) {
    image.fill_rimmed(Rect::new(foot.x, foot.y - 7, 28, 8), 1, &[INK, SAND[5]]);
    image.fill_rimmed(Rect::new(foot.x, foot.y - 13, 28, 7), 2, &[INK, RED[3], RED[2]]);
    for (x, color) in [(34, PAPER), (52, GOLD[4])] {
        image.fill_rimmed(Rect::new(foot.x + x, foot.y - 6, 15, 7), 2, &[INK, color]);
    }
}

/// A desk, with its owner's colour and shape on the front.
fn desk(image: &mut Image, rect: Rect, player: &Player) {
    let (ramp, top) = (player.ramp(), Rect { h: 13, ..rect });
    let front = Rect::new(rect.x + 5, top.bottom() - 2, rect.w - 10, 25);
    let foot = vec2(rect.middle().x, rect.bottom() as f32 - 2.0);
    image.fill_ellipse(foot, vec2(rect.w as f32 * 0.54, 6.0), INK.with_alpha(80));
    for x in [front.x + 2, front.right() - 9] {
        image.fill_rimmed(Rect::new(x, front.y, 7, rect.bottom() - front.y), 1, &[INK, WOOD[2]]);
    }
    image.fill_rimmed(front, 3, &[INK, ramp[3], ramp[2], ramp[2], ramp[1]]);
    image.fill_rimmed(top, 3, &[INK, WOOD[2]]);
    image.fill_round_rect(Rect { h: 8, ..top.inset(1) }, 2, WOOD[4]);
    image.fill_rect(Rect::new(top.x + 2, top.y + 8, top.w - 4, 1), WOOD[5]);
    let emblem = (front.center() + IVec2::Y).as_vec2();
    image.fill_capsule(emblem - vec2(30.0, 0.0), emblem + vec2(30.0, 0.0), 1.0, ramp[3]);
    player.paint_badge(image, emblem, 7.0);
}
