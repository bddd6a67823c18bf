//! The ASCII view: the terminal's board on a green tube, where letters bloom and leave an afterglow.

use isocade_engine::palette::{INK, STONE};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Blit, Mask};

use super::{Scene, blast, marks};
use crate::rules::{Cell, Symbol};
use crate::text;

/// The phosphor, from unlit glass to overdriven.
pub const GLOW: palette::Ramp = [
    Color::hex(0x03120d),
    Color::hex(0x0a3320),
    Color::hex(0x16803e),
    Color::hex(0x35d465),
    Color::hex(0x8dffa0),
    Color::hex(0xe6ffe0),
];
/// Dangers alone leave the green.
const ALARM: Color = Color::hex(0xff7a4d);
const AMBER: Color = Color::hex(0xffc23d);
const HALO_PIXELS: i32 = 6;
const AFTERGLOW_TICKS: f32 = 22.0;
const ROWS_PRINTED_PER_TICK: f32 = 0.8;
const LETTER_SIZE: IVec2 = ivec2(7, 9);
/// The character generator, in the order of [`Symbol::ALL`]. Spaces part the rows.
const LETTERS: [&str; 7] = [
    ".#####. ##...## ##.#### ##.#.## ##.#.## ##.#### ##..... ##...#. .#####.",
    "##..... .##.... ..##... ...##.. ....##. ...##.. ..##... .##.... ##.....",
    "####### ##..... ##..... ##..... #####.. ##..... ##..... ##..... #######",
    ". ####### #.###.# ..###.. ..###.. ..###.. ..###.. .#####. .",
    ". ...#... .#.#.#. ..###.. ####### ..###.. .#.#.#. ...#... .",
    "..#..#. ..#..#. ####### ..#..#. .#..#.. .#..#.. ####### .#..#.. .#..#..",
    ". . . . ...#... . . . .",
];

#[derive(Default)]
pub struct Tube {
    glass: Picture,
    letters: [Picture; 7],
}

impl Tube {
    fn print(&mut self, canvas: &mut Canvas, scene: Scene, symbol: Symbol, cell: Cell, opacity: f32) {
        let scale = scene.places.lattice.cell_size() / (LETTER_SIZE + 1);
        let size = LETTER_SIZE * scale + 2 * HALO_PIXELS;
        let letter = self.letters[symbol as usize].get(size, (), |image| paint_letter(image, symbol, scale));
        let at = scene.at(cell).as_ivec2() - size / 2;
        canvas.blit_with(letter, at, Blit { opacity, ..Blit::default() });
    }
}

pub fn draw(canvas: &mut Canvas, scene: Scene, tube: &mut Tube) {
    let Scene { show, places, .. } = scene;
    let bounds = canvas.screen.bounds;
    canvas.copy_from(tube.glass.get(bounds.size(), (), paint_glass), IVec2::ZERO);
    canvas.clipped(places.window.inset(-4), |canvas| {
        draw_board(canvas, scene, tube);
        marks::draw_route(canvas, scene);
        show.debris.sparks.draw(canvas, scene.offset.as_vec2());
        show.shake.apply(canvas);
    });
    draw_legend(canvas, places.legend);
    draw_command_line(canvas, scene);
    if !canvas.screen.reduced_motion {
        let sweep = (scene.time * 1.2) as i32 % (bounds.h + 240) - 60;
        canvas.clipped(bounds.inset(8), |canvas| {
            for (band, alpha) in (0..).zip([3, 6, 10, 14]) {
                canvas.fill_rect(Rect::new(0, sweep + 10 * band, bounds.w, 10), GLOW[3].with_alpha(alpha));
            }
        });
    }
}

fn draw_board(canvas: &mut Canvas, scene: Scene, tube: &mut Tube) {
    let Scene { position, show, places, .. } = scene;
    let cell_size = places.lattice.cell_size();
    let hero = show.hero.place(canvas.time(show.hero.age.0));
    canvas.glow(scene.middle(hero), cell_size.as_vec2() * 3.0, GLOW[2].with_alpha(110));

    let printed_rows = 2 + (canvas.time(show.level_age.0) * ROWS_PRINTED_PER_TICK) as i32;
    let printed = || position.grid.cells().take_while(|cell| cell.y < printed_rows);
    // A wash behind the walls joins them up, so that corridors read at a glance.
    for wall in printed().filter(|&cell| !position.grid.is_open(cell)) {
        canvas.fill_rect(scene.tile(wall), GLOW[2].with_alpha(60));
    }
    for cell in printed() {
        let symbol = position.symbol_at(cell);
        let opacity = match symbol {
            Symbol::Exit | Symbol::Star => 0.85 + 0.15 * math::wave(scene.time, 70.0),
            Symbol::Enemy if position.attempt.extra_turns > 0 => 0.55,
            _ => 1.0,
        };
        tube.print(canvas, scene, symbol, cell, opacity);
    }
    let enemies =
        position.attempt.enemies.iter().map(|enemy| (Symbol::Enemy, &show.enemies[usize::from(enemy.id)]));
    for (symbol, glide) in enemies.chain([(Symbol::Hero, &show.hero)]) {
        let left = 1.0 - canvas.time(glide.age.0) / AFTERGLOW_TICKS;
        if left > 0.0 {
            tube.print(canvas, scene, symbol, glide.left, 0.4 * left * left);
        }
    }

    // A cursor under the hero, which jolts at a move that goes nowhere.
    let jolt = math::arc(canvas.time(show.fidget_age.0 + 1) / 10.0) * 4.0;
    let cursor = scene.middle(hero) + show.lunge.map_or(-Vec2::Y, |way| way.step().as_vec2()) * jolt;
    let frame = Rect::around(cursor.as_ivec2(), cell_size.x + 2, cell_size.y + 2);
    canvas.stroke_round_rect(frame, 3, 1, GLOW[4].faded(0.65 + 0.35 * math::wave(scene.time, 60.0)));

    if let Some((blast, age @ ..30.0)) = blast::timed(canvas, scene) {
        let (at, heat) = (scene.at(blast.cell), 1.0 - age.max(0.0) / 30.0);
        canvas.glow(at, cell_size.as_vec2() * (3.0 + age.min(0.0) / 4.0), GLOW[4].faded(0.8 * heat));
        let is_burning = |&cell: &Cell| age >= 0.0 && (cell - blast.cell).abs().max_element() == 1;
        for cell in position.grid.cells().filter(is_burning) {
            tube.print(canvas, scene, Symbol::Star, cell, heat);
        }
    }
}

/// The command that would have started this screen, wherever the status leaves room for it.
fn draw_command_line(canvas: &mut Canvas, Scene { places, time, .. }: Scene) {
    const COMMAND: &str = "$ ./maze";

    let (status, window) = (places.status, places.window);
    let (face, at) = match (places.map, canvas.screen.is_portrait()) {
        (None, false) => (Face::Heading, ivec2(window.x + 10, status.y + 12)),
        (None, true) if window.y - status.bottom() > 60 => {
            (Face::Display, ivec2(window.x + 12, window.y - 36))
        }
        _ => return,
    };
    let line = canvas.text(at, TextStyle::new(face, GLOW[3]).outlined(GLOW[1]), COMMAND);
    if math::wave(time, 64.0) >= 0.0 {
        canvas.fill_rect(Rect::new(line.right() + 5, line.y, line.h * 2 / 3, line.h), GLOW[4]);
    }
}

fn draw_legend(canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang();
    for (index, (symbol, name)) in (0..).zip(text::LEGEND) {
        let at = area.column(index % 3, 3, 0).origin() + ivec2(0, 3 + 15 * (index / 3));
        let style = TextStyle::new(Face::Bold, beam_color(symbol).mix(GLOW[5], 0.25)).outlined(GLOW[1]);
        canvas.text(at + ivec2(5, 0), style.centered(), symbol.letter());
        canvas.text(at + ivec2(15, 0), TextStyle::new(Face::Text, GLOW[3]).outlined(GLOW[1]), name.get(lang));
    }
}

fn beam_color(symbol: Symbol) -> Color {
    match symbol {
        Symbol::Wall | Symbol::Floor => GLOW[2].mix(GLOW[3], 0.25),
        Symbol::Trap => AMBER,
        Symbol::Enemy => ALARM,
        Symbol::Star => GLOW[4],
        Symbol::Hero | Symbol::Exit => GLOW[5],
    }
}

/// A letter with its halo.
fn paint_letter(image: &mut Image, symbol: Symbol, scale: IVec2) {
    let dots: Vec<&[u8]> = LETTERS[symbol as usize].split(' ').map(str::as_bytes).collect();

    let is_lit = |x: i32, y: i32| {
        let dot = (ivec2(x, y) - HALO_PIXELS).div_euclid(scale);
        dots.get(dot.y as usize).and_then(|row| row.get(dot.x as usize)) == Some(&b'#')
    };
    let (color, bloom) = (beam_color(symbol), if symbol == Symbol::Wall { 70 } else { 220 });
    let (width, height, reach) = (image.width(), image.height(), HALO_PIXELS - 2);
    let halo = Mask::from_fn(width, height, |x, y| {
        let around = (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (x + dx, y + dy)));
        let lit = around.filter(|&(x, y)| is_lit(x, y)).count() as i32;
        (lit * bloom / (2 * reach + 1).pow(2)) as u8
    });
    let is_danger = matches!(symbol, Symbol::Trap | Symbol::Enemy);
    image.draw_mask(halo.view(), IVec2::ZERO, if is_danger { color } else { GLOW[3] });
    let beam =
        Mask::from_fn(width, height, |x, y| u8::from(is_lit(x, y)) * if y % 2 == 0 { 255 } else { 185 });
    image.draw_mask(beam.view(), IVec2::ZERO, color);
}

/// The tube in its case, with scan lines, dark corners and a reflection.
fn paint_glass(image: &mut Image) {
    let (bounds, size) = (image.bounds(), image.size().as_vec2());
    image.clear(GLOW[0]);
    image.glow(size / 2.0, size * 0.85, GLOW[1].with_alpha(210));
    image.glow(size * vec2(0.2, 0.1), size * vec2(0.3, 0.16), GLOW[5].with_alpha(16));
    for y in (1..bounds.h).step_by(2) {
        image.fill_rect(Rect::new(0, y, bounds.w, 1), Color::BLACK.with_alpha(60));
    }
    for (inset, color) in
        [(9, Color::BLACK.with_alpha(70)), (7, INK), (5, STONE[2]), (4, STONE[1]), (1, STONE[0])]
    {
        image.stroke_round_rect(bounds.inset(inset - 20), 48 - inset, 20, color);
    }
}
