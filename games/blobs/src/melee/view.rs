//! The picture: the island at dusk, cursors, the crowd, and the turn's clock.

mod cover;
mod crowd;

use isocade_engine::palette::{GOLD, INK, NIGHT, ORANGE, PAPER, PINK, TEAL};
use isocade_engine::party::{self, Player, Roster};
use isocade_engine::prelude::*;

pub use self::cover::cover;
use super::controls::Controls;
use super::layout;
use super::rules::{Position, TURN_TICKS};
use super::show::Show;
use crate::layout::Grid;
use crate::rules::CellSet;
use crate::text::melee as text;
use crate::view::theme::{Heavens, MEADOW, Theme, colors};
use crate::view::{island, sky, tile};

/// Green turf, which is no player's colour, under a fairground sky.
const DUSK: Theme = Theme {
    sky: colors([0x241a5e, 0x35207a, 0x522691, 0x7a2d9c, 0xa8389a, 0xd84f8e, 0xf87a82, 0xffb184]),
    heavens: Heavens::Moon(vec2(0.12, 0.32)),
    glow: PINK[4],
    cloud: colors([0xa85ea8, 0xd888bc, 0xffbcca]),
    haze: Color::hex(0x8a3a9e),
    ..MEADOW
};
/// Names stand over the blobs for this long.
const TAG_TICKS: u32 = seconds(2.5);

#[derive(Default)]
pub struct Cache {
    sky: sky::Sky,
    island: island::Sprite,
    sprites: crowd::Sprites,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub roster: &'a Roster,
    pub grid: &'a Grid,
    pub controls: &'a Controls,
    pub show: &'a Show,
}

impl Scene<'_> {
    /// The people who have a cursor on show, each with their seat.
    fn people(&self) -> impl Iterator<Item = (usize, &Player)> {
        let people = self.position.lineup.people().filter(|_| !self.position.is_over());
        people.map(|(seat, _)| (seat, &self.roster.players[seat]))
    }
}

pub fn draw(
    scene @ Scene { position, roster, grid, show, .. }: Scene,
    cache: &mut Cache,
    canvas: &mut Canvas,
) {
    let time = canvas.time(show.clock);
    cache.sky.draw_in(&DUSK, canvas, time);
    cache.island.draw(canvas, &DUSK, grid, CellSet::ALL, || CellSet::EMPTY);
    draw_on_tiles(scene, canvas);
    crowd::draw(scene, &mut cache.sprites, time, canvas);
    show.sparks.draw(canvas, grid.middle.as_vec2());
    scene.people().for_each(|(seat, player)| draw_pointer(scene, seat, player, time, canvas));
    for (player, blobs) in
        roster.players.iter().zip(position.island.blobs).filter(|_| position.ticks < TAG_TICKS)
    {
        let top = blobs.iter().map(|cell| grid.ground(cell)).min_by(|a, b| a.y.total_cmp(&b.y));
        top.into_iter()
            .for_each(|at| player.draw_tag(canvas, (at - Vec2::Y * 2.0 * grid.blob_radius()).as_ivec2()));
    }
    show.floaters.draw(canvas, |spot| grid.project(spot));
    draw_clock(scene, canvas);
    show.scoreboard.draw(canvas, roster);
}

/// Each cursor's tile. Someone who plays alone also sees all their targets, which for several would be a muddle.
fn draw_on_tiles(scene @ Scene { position, grid, controls, .. }: Scene, canvas: &mut Canvas) {
    let half = grid.half_tile.as_vec2();
    for (seat, player) in scene.people() {
        let (is_spent, ramp) = (position.has_moved[seat], player.ramp());
        for cell in position.island.targets(seat).iter().filter(|_| scene.roster.people() == 1 && !is_spent) {
            let size = 0.2 + 0.1 * position.island.gain(seat, cell).min(4) as f32;
            tile::fill(canvas, grid.ground(cell), half * size, PAPER.with_alpha(150));
        }
        let at = grid.ground(controls.cursors[seat].cell);
        tile::fill(canvas, at, half * 0.96, ramp[3].with_alpha(if is_spent { 60 } else { 190 }));
        tile::frame(canvas, at, half, 0.2, if is_spent { ramp[2] } else { ramp[5] });
    }
}

/// Their shape over their cursor, with what landing there would gain. It sinks once they have moved.
fn draw_pointer(scene: Scene, seat: usize, player: &Player, time: f32, canvas: &mut Canvas) {
    let Scene { position, grid, controls, show, .. } = scene;
    let cell = controls.cursors[seat].cell;
    // Those who point at one cell stand side by side.
    let sharers = || scene.people().filter(|&(other, _)| controls.cursors[other].cell == cell);
    let aside = sharers().take_while(|&(other, _)| other != seat).count() as f32
        - (sharers().count() - 1) as f32 / 2.0;
    let shiver = 4.0 * math::wobble(show.since_refusal[seat].at(canvas.fraction) / 14.0, 3.0);
    let at = grid.ground(cell) + vec2(20.0 * aside + shiver, 0.0);
    if position.has_moved[seat] {
        return player.paint_badge(canvas, at.round(), 4.0);
    }
    let center = (at + vec2(0.0, -9.0 + 2.0 * math::wave(time, 36.0))).round();
    player.persona.colour.fill_shape(canvas, center, 12.6, PAPER);
    player.paint_badge(canvas, center, 9.5);
    let style = TextStyle::new(Face::Bold, PAPER).outlined(INK).centered();
    canvas.text(center.as_ivec2() - ivec2(0, 4), style, position.island.gain(seat, cell));
}

fn draw_clock(Scene { position, show, .. }: Scene, canvas: &mut Canvas) {
    let (bar, lang) = (layout::clock(&canvas.screen), canvas.lang());
    if position.is_over() {
        return;
    }
    let left = 1.0 - canvas.time(position.ticks % TURN_TICKS) / TURN_TICKS as f32;
    canvas.gauge(bar, left, if left < 0.3 { &ORANGE } else { &TEAL });
    if position.is_double() {
        let hop = (4.0 * math::arc((show.since_turn.at(canvas.fraction) / 14.0).min(1.0))) as i32;
        let corner = party::field(&canvas.screen).origin() + ivec2(8, 20 - hop);
        let plate = Rect::new(corner.x, corner.y, Face::Heading.width(text::DOUBLE.get(lang)) + 16, 26);
        canvas.fill_rimmed(plate, 8, &[INK, GOLD[3], NIGHT[0]]);
        canvas.label(plate, TextStyle::banner(Face::Heading, &GOLD).centered(), text::DOUBLE.get(lang));
    }
}
