//! The ruler that bears the player's alphabet, and the ladybird that lives on it.

use isocade_engine::palette::{GOLD, INK, RED, TEAL, WOOD};
use isocade_engine::prelude::*;

use crate::layout::Places;
use crate::rules::lexicon::Letter;

const LADYBIRD_PIXELS_PER_TICK: f32 = 0.5;

pub fn paint(image: &mut Image, places: &Places, gold_letters: &[bool; Letter::COUNT]) {
    let rect = places.ruler();
    image.fill_round_rect(rect.offset(2, 3), 3, WOOD[0].with_alpha(90));
    image.fill_rimmed(rect, 3, &[TEAL[0], TEAL[1]]);
    image.fill_rect(Rect { h: 5, ..rect.inset(1) }, TEAL[3]);
    for letter in Letter::all() {
        let (cell, is_gold) = (places.ruler_letter(letter), gold_letters[letter.index()]);
        for (third, length) in [(0, 5), (1, 2), (2, 2)] {
            image.fill_rect(Rect::new(cell.x + cell.w * third / 3, rect.y + 1, 1, length), TEAL[0]);
        }
        if is_gold {
            image.fill_round_rect(Rect { w: cell.w - 1, ..cell }, 3, GOLD[2]);
            image.fill_round_rect(Rect { w: cell.w - 1, h: cell.h - 2, ..cell }, 3, GOLD[4]);
        }
        let style = TextStyle::new(Face::Text, if is_gold { WOOD[0] } else { TEAL[4] }).centered();
        style.paint(image, ivec2(cell.center().x, cell.y + 3), char::from(letter).encode_utf8(&mut [0; 4]));
    }
}

/// It walks along the edge to the round's letter, and waits there.
pub fn ladybird(places: &Places, letter: Letter, time: f32, canvas: &mut Canvas) {
    let ruler = places.ruler();
    let journey = (places.ruler_letter(letter).center().x - ruler.x) as f32;
    let walked = (time * LADYBIRD_PIXELS_PER_TICK).min(journey);
    let at = vec2(ruler.x as f32 + walked, ruler.y as f32 + 1.0).round();
    for leg in [-3.0, 0.0, 3.0] {
        let swing = vec2(1.5 * math::wave(walked + leg + 3.0, 6.0), 5.5);
        canvas.line((at + vec2(leg, 0.0) - swing).as_ivec2(), (at + vec2(leg, 0.0) + swing).as_ivec2(), INK);
    }
    canvas.fill_circle(at + vec2(5.0, 0.0), 3.0, INK);
    canvas.fill_ellipse(at, vec2(6.0, 5.0), INK);
    canvas.fill_ellipse(at, vec2(5.0, 4.0), RED[3]);
    for spot in [vec2(-2.0, -2.0), vec2(2.0, -1.0), vec2(-1.0, 2.0), vec2(3.0, 2.0)] {
        canvas.fill_circle(at + spot, 1.0, INK);
    }
}
