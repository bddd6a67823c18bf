//! The picture: cached scenery, then apples, molehills, snakes, moles, sparks and words over it.

mod cover;
mod figures;
mod hud;
mod pieces;
mod scenery;
mod snake;

use isocade_engine::party::{Roster, SEATS};
use isocade_engine::prelude::*;

use super::layout::Pitch;
use super::rules::{Position, STEP};
use super::show::Show;

pub use cover::cover;

/// What is kept between frames.
#[derive(Debug, Default)]
pub struct Cache {
    scenery: scenery::Cache,
    pieces: pieces::Cache,
    snakes: [snake::Cache; SEATS],
}

/// All that one frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub roster: &'a Roster,
    pub pitch: &'a Pitch,
    pub show: &'a Show,
}

impl Scene<'_> {
    /// How far this frame lies before the latest tick of the rules.
    fn ticks_behind(&self, canvas: &Canvas) -> f32 {
        if self.show.is_running { 1.0 - canvas.fraction } else { 0.0 }
    }

    /// The ticks from `since` to this frame.
    fn age(&self, canvas: &Canvas, since: u32) -> f32 {
        self.position.ticks as f32 - since as f32 - self.ticks_behind(canvas)
    }

    /// How many cells `seat` is drawn behind the rules: 1 just after a step, and 0 as the next falls due.
    fn lag(&self, canvas: &Canvas, seat: usize) -> f32 {
        let brawler = &self.position.brawlers[seat];
        match brawler.progress {
            STEP.. => 0.0,
            done => 1.0 - (done as f32 - self.ticks_behind(canvas) * brawler.speed() as f32) / STEP as f32,
        }
    }

    /// Where `seat`'s head is drawn.
    fn head(&self, canvas: &Canvas, seat: usize) -> Vec2 {
        let [head, last] = [0, 1].map(|depth| self.pitch.center_of(self.position.brawlers[seat].path[depth]));
        head.lerp(last, self.lag(canvas, seat))
    }
}

pub fn draw(scene @ Scene { position, roster, pitch, show }: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    scenery::draw(canvas, scene, &mut cache.scenery);
    pieces::draw(canvas, scene, &mut cache.pieces);
    for (seat, cache) in cache.snakes.iter_mut().enumerate() {
        if !position.brawlers[seat].is_mole() {
            snake::draw(canvas, scene, seat, cache);
        }
    }
    pieces::draw_moles(canvas, scene);
    show.sparks.draw(canvas, pitch.places.lawn.origin().as_vec2());
    show.shake.apply(canvas);

    show.scoreboard.draw(canvas, roster);
    hud::draw(canvas, scene);
}
