//! What the timed and practice modes put in the picture.

use isocade_engine::prelude::*;

use super::room::Scenery;
use super::venue::Venue;
use super::{Dressing, Scene, hud, tips};

pub struct Classic<'a>(pub Scene<'a>);

impl Dressing for Classic<'_> {
    fn scenery(&self) -> Scenery {
        let number = self.0.round.table;
        (number, Venue::of(number).materials().felt)
    }

    fn charges_for_a_scratch(&self) -> bool {
        self.0.round.ticks_left.is_some()
    }

    fn draw_rules(&self, canvas: &mut Canvas) {
        tips::draw_rules(canvas, self.0);
    }

    fn draw_bar(&self, canvas: &mut Canvas) {
        hud::draw_bar(canvas, self.0);
    }
}
