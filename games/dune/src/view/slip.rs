//! The slip of paper that tells what came of the last choice. It always reads before the new scene: it heads the
//! page, unless that is upright and has no room for both, when it hangs over the picture above.

use isocade_engine::fonts::Styled;
use isocade_engine::palette::{INK, SAND, WOOD};
use isocade_engine::prelude::*;

use super::setter::Setter;
use crate::stage::Stage;
use crate::story::Place;
use crate::{SandsOfArrakis, text};

const PADDING: IVec2 = ivec2(7, 8);
const ROLL_HEIGHT: i32 = 6;

/// Its height when unrolled in `room`, once a choice has been made.
pub fn height(game: &SandsOfArrakis, room: Rect, lang: Lang, buffer: &mut Styled<Color>) -> Option<i32> {
    game.run.trail.last()?;
    let mut setter = Setter::new(room.inset_xy(PADDING.x, PADDING.y), buffer, None);
    text::outcome(&game.run, lang, &mut setter);
    Some(setter.extent.height + PADDING.y + ROLL_HEIGHT - 2)
}

/// Its place over the picture, as far as it is unrolled, unless it is put away.
pub fn over_picture(
    game: &SandsOfArrakis,
    stage: &Stage,
    lang: Lang,
    buffer: &mut Styled<Color>,
) -> Option<Rect> {
    let room = stage.slip_room().filter(|_| game.reading.slip > 0.0)?;
    let height = height(game, room, lang, buffer)?;
    // The worm's head is where other pictures have only sky or roof, so its slip hangs lower.
    let is_low = game.run.scene.place == Place::Worm;
    let y = if is_low { (stage.portrait().y - height).max(room.y) } else { room.y };
    Some(unrolled(Rect { y, h: height, ..room }, game.reading.slip))
}

/// Its place at the head of the page, where it hides nothing and so is never put away.
pub fn on_page(game: &SandsOfArrakis, stage: &Stage, height: i32) -> Rect {
    unrolled(Rect { h: height, ..stage.head() }, game.reading.slip_arrival())
}

fn unrolled(slip: Rect, share: f32) -> Rect {
    Rect { h: ((slip.h as f32 * math::ease_out(share)) as i32).max(ROLL_HEIGHT), ..slip }
}

pub fn draw(game: &SandsOfArrakis, slip: Rect, buffer: &mut Styled<Color>, canvas: &mut Canvas) {
    let mut sheet = slip;
    let roll = sheet.cut_bottom(ROLL_HEIGHT).inset_xy(-2, 0);
    canvas.fill_rect(roll.offset(0, ROLL_HEIGHT / 2), INK.with_alpha(80));
    canvas.fill_rect(sheet, SAND[4]);
    canvas.stroke_rect(sheet.inset(1), SAND[3]);
    canvas.stroke_rect(sheet, WOOD[1]);
    canvas.clipped(sheet, |canvas| {
        let lang = canvas.lang();
        let mut setter = Setter::new(slip.inset_xy(PADDING.x, PADDING.y), buffer, Some(canvas));
        setter.own = INK;
        text::outcome(&game.run, lang, &mut setter);
    });
    canvas.fill_round_rect(roll, 2, WOOD[1]);
    canvas.fill_rect(roll.inset(1), SAND[2]);
    canvas.fill_rect(Rect { h: 2, ..roll.inset(1) }, SAND[5]);
}

#[cfg(test)]
mod tests {
    use isocade_engine::FrameSize;

    use super::*;
    use crate::gallery::Gallery;
    use crate::reading::Reading;
    use crate::rules::{Run, Step};
    use crate::story::{Change, Letter, STORY};

    #[test]
    fn every_outcome_fits_over_the_shortest_picture() {
        let steps = STORY.scene_ids().flat_map(|scene| {
            let choices = Letter::ALL.into_iter().take(scene.choices.len());
            choices.flat_map(move |choice| [false, true].map(|failed| Step { scene, choice, failed }))
        });
        for step in steps {
            let mut game =
                SandsOfArrakis { run: Run::new(0), reading: Reading::default(), gallery: Gallery::default() };
            game.run.changes = [&step.outcome().changes[..], &[Change::Thirst(4)]].concat();
            game.run.trail.push(step);
            game.reading.slip = 1.0;
            let stage = game.stage(&Screen::new(FrameSize::new(360, 480).unwrap()));
            for lang in Lang::ALL {
                let slip = over_picture(&game, &stage, lang, &mut Styled::new()).unwrap();
                assert!(
                    stage.slip_room().unwrap().encloses(slip),
                    "{} {:?}: {slip:?}",
                    step.scene.id,
                    step.choice
                );
            }
        }
    }
}
