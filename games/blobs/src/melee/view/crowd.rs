//! The blobs. A full island has nearly sixty, so each is one of a few sprites.

use isocade_engine::party::{Colour, Player, SEATS, places};
use isocade_engine::prelude::*;

use super::Scene;
use crate::melee::rules::Arrival;
use crate::melee::show::{Act, Deed, FLIGHT_TICKS};
use crate::rules::{Cell, Side};
use crate::view::blob::{Blob, Mood};
use crate::view::body::Moulds;
use crate::view::figure;

#[derive(Clone, Copy)]
enum Pose {
    In,
    Out,
    Leaping,
    Squashed,
    Sad,
}

/// The stretch and the mood of each pose.
const POSES: [(f32, Mood); 5] =
    [(1.04, Mood::Calm), (0.96, Mood::Calm), (1.2, Mood::Joyful), (0.76, Mood::Shocked), (0.84, Mood::Sad)];

#[derive(Default)]
pub struct Sprites {
    moulds: Moulds,
    pictures: [[Picture<Colour>; POSES.len()]; SEATS],
}

impl Sprites {
    /// Its ground is `radius` above the middle of its bottom edge.
    fn get(&mut self, seat: usize, player: &Player, pose: usize, radius: f32) -> &Image {
        let size = (vec2(3.0, 4.0) * radius).as_ivec2() / 2 * 2;
        self.pictures[seat][pose].get(size, player.persona.colour, |image| {
            let (ground, (stretch, mood)) = (vec2(size.x as f32 / 2.0, size.y as f32 - radius), POSES[pose]);
            let blob = Blob { stretch, mood, character: seat as u8, ..Blob::new(Side::Red, ground, radius) };
            paint(image, blob, player, &mut self.moulds);
        })
    }
}

/// A blob in a player's colour, with their shape for a crest.
pub fn paint(image: &mut Image, blob: Blob, player: &Player, moulds: &mut Moulds) {
    let blob = Blob { colour: Some(player.persona.colour), ..blob };
    let top = blob.foot() - vec2(0.0, 2.0 * blob.radii().y + 0.1 * blob.radius);
    figure::paint(&blob, image, moulds);
    player.paint_badge(image, top.round(), 0.3 * blob.radius);
}

pub fn draw(scene: Scene, sprites: &mut Sprites, time: f32, canvas: &mut Canvas) {
    let radius = scene.grid.blob_radius();
    for (seat, player) in scene.roster.players.iter().enumerate() {
        (0..POSES.len()).for_each(|pose| _ = sprites.get(seat, player, pose, radius));
    }
    for cell in scene.grid.back_to_front() {
        let Some(Stance { seat, pose, ground, lift }) = stance(scene, cell, time, canvas) else { continue };
        canvas.fill_ellipse(
            ground + vec2(1.0, 1.0),
            vec2(1.0, 0.52) * radius,
            palette::GREEN[1].with_alpha(135),
        );
        let sprite = sprites.get(seat, &scene.roster.players[seat], pose as usize, radius);
        let foot = (ground + vec2(0.0, radius - lift)).round().as_ivec2();
        canvas.blit(sprite, foot - ivec2(sprite.width() / 2, sprite.height()));
    }
}

/// How the blob of one cell is drawn in this frame.
struct Stance {
    /// Whose colour it has.
    seat: usize,
    pose: Pose,
    ground: Vec2,
    lift: f32,
}

fn stance(
    Scene { position, grid, show, .. }: Scene,
    cell: Cell,
    time: f32,
    canvas: &Canvas,
) -> Option<Stance> {
    let (seat, radius, quirk) =
        (position.island.owner(cell)?, grid.blob_radius(), math::noise(cell.index() as i32, 1));
    let breath = if math::wave(time + 90.0 * quirk, 90.0) > 0.0 { Pose::In } else { Pose::Out };
    let resting = Stance { seat, pose: breath, ground: grid.ground(cell), lift: 0.0 };
    let hop = |phase: f32, height: f32| {
        let lift = radius * height * math::arc(phase.clamp(0.0, 1.0));
        Stance { lift, pose: if lift > 1.0 { Pose::Leaping } else { breath }, ..resting }
    };
    let Some(&Act { deed, age, .. }) = show.acts.iter().find(|act| act.cell == cell) else {
        return Some(match position.is_over() {
            true if places(position.points)[seat] == 0 => hop((time / 34.0 + quirk).fract() * 1.3, 0.8),
            true => Stance { pose: Pose::Sad, ..resting },
            // All hop for their point, in a wave from the left.
            false => hop((show.since_turn.at(canvas.fraction) - resting.ground.x / 60.0) / 12.0, 0.3),
        });
    };
    let flight = canvas.time(age + 1) / FLIGHT_TICKS as f32;
    Some(match deed {
        Deed::Turn(before) if flight < 1.0 => Stance { seat: before, pose: Pose::Squashed, ..resting },
        Deed::Turn(_) => hop((flight - 1.0) / 1.6, 0.6),
        Deed::Arrive(_) if flight >= 1.0 => {
            Stance { pose: if flight < 1.6 { Pose::Squashed } else { breath }, ..resting }
        }
        Deed::Arrive(arrival) => {
            let (from, lift) = match arrival {
                Arrival::Clone(from) => (from, 0.6 * math::arc(flight)),
                Arrival::Jump(from) => (from, 2.4 * math::arc(flight)),
                Arrival::Drop => (cell, 14.0 * (1.0 - flight * flight)),
            };
            Stance {
                seat,
                pose: Pose::Leaping,
                ground: grid.ground(from).lerp(resting.ground, flight),
                lift: lift * radius,
            }
        }
    })
}
