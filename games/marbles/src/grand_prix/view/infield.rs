//! What stands beside the track: the sign, the podium and the crowd.

use arrayvec::ArrayVec;
use isocade_engine::draw::Prompt;
use isocade_engine::palette::*;
use isocade_engine::party::{self, Roster, SEATS};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Billboard, Camera, Pass};

use crate::grand_prix::layout::{self, STEPS};
use crate::grand_prix::rules::circuit::HALF_WIDTH;
use crate::grand_prix::rules::tuning::HEATS;
use crate::grand_prix::rules::{Circuit, Phase, Race};
use crate::grand_prix::show::{LIGHT_TICKS, Show};
use crate::text::grand_prix as text;
use crate::view::crowd;

/// Where supporters may stand, on each side of the ground.
const STANDS: [(f32, f32); 9] = [
    (6.3, -1.3),
    (7.4, -0.5),
    (6.2, 0.8),
    (7.3, 1.5),
    (13.2, 6.0),
    (12.2, 7.4),
    (13.3, 7.8),
    (11.0, 8.6),
    (12.3, 9.0),
];
const HOP_TICKS: u32 = 22;

/// The prairie dogs, with the players' flags.
#[derive(Default)]
pub struct Crowd {
    made_for: Option<(u64, Roster)>,
    sprites: Vec<[Image; 2]>,
    feet: ArrayVec<Vec3, { 2 * STANDS.len() }>,
}

impl Crowd {
    pub fn update(&mut self, seed: u64, circuit: &Circuit, roster: &Roster) {
        if self.made_for.replace((seed, *roster)) == Some((seed, *roster)) {
            return;
        }
        self.sprites = roster.players.iter().map(|player| crowd::supporter(player.ramp())).collect();
        let stands = [-1.0, 1.0].into_iter().flat_map(|side| STANDS.map(|(x, y)| vec2(side * x, y)));
        let is_clear =
            |at: &Vec2| circuit.stations.iter().all(|it| it.middle.distance(*at) > HALF_WIDTH + 0.8);
        self.feet = stands.filter(is_clear).map(|at| vec3(at.x, 0.0, at.y)).collect();
    }

    /// A wave goes round. Those whose marble is home cheer.
    pub fn draw(&self, scene: &mut Pass, race: &Race, clock: u32) {
        for (index, &foot) in self.feet.iter().enumerate() {
            let (seat, beat) = (index % SEATS, clock + 9 * index as u32);
            let is_up = race.racers[seat].finish.is_some() || (beat / HOP_TICKS).is_multiple_of(4);
            let hop =
                if is_up { 0.35 * math::arc((beat % HOP_TICKS) as f32 / HOP_TICKS as f32) } else { 0.0 };
            let sprite = Billboard::standing(&self.sprites[seat][usize::from(is_up)]);
            scene.billboard(sprite.flipped(foot.x > 0.0), foot + Vec3::Y * hop);
        }
    }
}

/// The steps, each with what it is worth.
pub fn draw_podium(canvas: &mut Canvas, camera: &Camera, race: &Race, rise: f32) {
    for (place, ramp) in [&GOLD, &STONE, &ORANGE, &WOOD].into_iter().enumerate() {
        let foot = layout::step(&race.circuit, place);
        let [top_left, edge, corner] = [(-1.1, 1.0, -0.5), (0.0, 1.0, 0.6), (1.1, 0.0, 0.6)]
            .map(|(x, up, z)| camera.pixel(foot + vec3(x, up * rise * STEPS[place].0, z)));
        let block = Rect::new(top_left.x, top_left.y, corner.x - top_left.x + 1, corner.y + 10 - top_left.y);
        canvas.fill_rimmed(block, 2, &[INK, ramp[3], ramp[2]]);
        canvas.fill_rect(Rect { h: edge.y - block.y, ..block }.inset(1), ramp[4]);
        let style = TextStyle::hud(Face::Bold).centered();
        canvas.text(
            ivec2(block.center().x, block.bottom() - 13),
            style,
            format_args!("+{}", race.prize(place)),
        );
    }
}

/// What to do now, on a board in the middle.
pub fn draw_sign(canvas: &mut Canvas, camera: &Camera, race: &Race, show: &Show) {
    const PADDING: i32 = 7;
    const LIGHT_PX: i32 = 17;
    let (lang, device) = (canvas.lang(), canvas.screen.device);
    let heat = fill!(text::HEAT, lang, heat = race.heat + 1, heats = HEATS);
    let (order, last_lap) = (text::ORDERS[usize::from(race.heat)].get(lang), text::LAST_LAP.get(lang));
    let (title, ramp): (&dyn std::fmt::Display, _) = match race.phase {
        Phase::Placing => (&order, &GOLD),
        _ if race.is_last_lap() => (&last_lap, &RED),
        _ => (&heat, &SAND),
    };
    let prompt =
        |control: Control| Prompt { glyphs: control.glyphs(device), action: control.action.get(lang) };
    let note = |words: Text| Prompt { glyphs: &[], action: words.get(lang) };
    // The first half lap teaches the steering, and the rest the nudge.
    let line = match race.phase {
        Phase::Placing => Some(note(text::EFFECT)),
        Phase::Lights => None,
        _ if race.is_last_heat() => Some(note(text::LAST_HEAT)),
        _ if race.heat == 0 && race.front() < race.circuit.length / 2.0 => {
            Some(prompt(party::steer(text::STEER_PROMPT)))
        }
        _ => Some(prompt(party::act(text::NUDGE_PROMPT))),
    };
    // The lights stand beside the title, which leaves the room below to the tags over the grid.
    let (lights, height) = if line.is_none() { (3 * LIGHT_PX + PADDING, 26) } else { (0, 42) };
    let width = (canvas.width_of(Face::Heading, title) + lights).max(line.map_or(0, |line| line.width(lang)));
    let hop = (5.0 * math::arc((show.sign.at(canvas.fraction) / 14.0).min(1.0))) as i32;
    let infield = race.circuit.infield();
    let middle = camera.pixel(vec3(infield.x, 0.9, infield.y));
    let board = Rect { h: height, ..Rect::around(middle - IVec2::Y * hop, width + 2 * PADDING, 42) };
    canvas.fill_round_rect(board.offset(3, 3 + hop), 5, SAND[0].faded(0.35));
    canvas.fill_rimmed(board, 5, &[INK, WOOD[4], WOOD[2], WOOD[0]]);
    canvas.text(
        ivec2(middle.x - lights / 2, board.y + 6),
        TextStyle::banner(Face::Heading, ramp).centered(),
        title,
    );
    if let Some(line) = line {
        return line.draw(canvas, ivec2(middle.x - line.width(lang) / 2, board.y + 22));
    }
    for from_right in 1..=3 {
        let shade = if race.ticks_left <= from_right as u32 * LIGHT_TICKS { 3 } else { 0 };
        let center = ivec2(board.right() + 3 - from_right * LIGHT_PX, board.center().y).as_vec2();
        canvas.fill_circle(center, 7.5, INK);
        canvas.fill_circle(center, 6.0, RED[shade]);
        canvas.fill_circle(center - 2.0, 2.0, RED[shade + 2]);
    }
}
