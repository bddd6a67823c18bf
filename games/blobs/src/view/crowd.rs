//! The acting: how each blob on the board stands, moves and feels in this frame.

use isocade_engine::prelude::*;

use super::blob::{Blob, Mood};
use super::body::{Moulds, jelly};
use super::{Scene, figure};
use crate::rules::{Cell, CellSet};
use crate::show::{Deed, FILL_TICKS, LEAP_TICKS, OOZE_TICKS, WOBBLE_TICKS, ramp};

const BREATH_TICKS: f32 = 110.0;
const HOP_TICKS: f32 = 30.0;
/// A blob blinks once in this many ticks, and looks somewhere new as often.
const GLANCE_TICKS: f32 = 230.0;
const BLINK_TICKS: f32 = 7.0;
/// The share of a jump that is spent crouching.
const CROUCH: f32 = 0.18;

/// Draws every shadow, and then every blob from the back to the front, with those in the air last.
pub fn draw(scene: &Scene, moulds: &mut Moulds, image: &mut Image) {
    let mut blobs = [None; 64];
    for cell in scene.grid.back_to_front() {
        blobs[cell.index()] = blob_on(scene, cell).inspect(|blob| blob.paint_shadow(image));
    }
    let is_flying = |blob: &Blob| blob.lift > blob.radius;
    let mut painted = CellSet::EMPTY;
    for cell in scene.grid.back_to_front() {
        let Some(blob) = blobs[cell.index()].filter(|blob| !is_flying(blob)) else { continue };
        figure::paint(&blob, image, moulds);
        painted = painted | CellSet::of(cell);
        // A strand follows the nearer of its two blobs, so that those in front still hide it.
        for act in &scene.show.acts {
            let t = (scene.time - act.start as f32) / OOZE_TICKS as f32;
            if let Deed::Ooze { from } = act.deed
                && t < 1.0
                && [from, act.cell].contains(&cell)
                && [from, act.cell].into_iter().all(|end| painted.contains(end))
                && let Some((parent, child)) = blobs[from.index()].zip(blobs[act.cell.index()])
            {
                paint_strand(image, &parent, &child, t);
            }
        }
    }
    blobs.iter().flatten().filter(|blob| is_flying(blob)).for_each(|blob| figure::paint(blob, image, moulds));
}

/// The neck of jelly between a parent and its clone, which thins as `t` goes from 0 to 1. It covers both
/// their outlines where it meets them, so that the three read as one body.
fn paint_strand(image: &mut Image, parent: &Blob, child: &Blob, t: f32) {
    const POINTS: usize = 18;
    let way = (child.middle() - parent.middle()).normalize_or_zero();
    let from = parent.middle() + way * parent.radii() * 0.76;
    let to = child.middle() - way * child.radii() * 0.76;
    if (to - from).dot(way) <= 0.0 {
        return;
    }
    for (margin, color) in [(1.2, ramp(child.side)[0]), (0.0, jelly(child.side))] {
        let outline: [Vec2; POINTS] = std::array::from_fn(|point| {
            let (step, bank) = if point < POINTS / 2 { (point, 1.0) } else { (POINTS - 1 - point, -1.0) };
            let along = step as f32 / (POINTS / 2 - 1) as f32;
            let girth = child.radius * 0.52 * (1.0 - math::lerp(0.1, 0.92, t) * math::arc(along).sqrt());
            from.lerp(to, along) + way * margin * (1.0 - 2.0 * along) + way.perp() * bank * (girth + margin)
        });
        image.fill_polygon(&outline, color);
    }
}

fn blob_on(scene: &Scene, cell: Cell) -> Option<Blob> {
    let act = scene.show.act_at(cell);
    let side = match (scene.board.blob_at(cell), act.map(|act| act.deed)) {
        (Some(side), _) | (None, Some(Deed::Vanish(side))) => side,
        _ => return None,
    };
    let mut blob = Blob::new(side, scene.grid.ground(cell), scene.grid.blob_radius());
    let quirk = math::noise(cell.index() as i32, 1);
    blob.character = (quirk * 64.0) as u8;
    watch(&mut blob, scene, cell, quirk);
    live(&mut blob, scene, quirk);
    react(&mut blob, scene, cell);
    if let Some(act) = act {
        perform(&mut blob, scene, act.deed, scene.time - act.start as f32);
    }
    (blob.radius >= 2.0).then_some(blob)
}

/// Looks at the action if there is any, and otherwise at the camera or the nearest enemy by turns.
fn watch(blob: &mut Blob, scene: &Scene, cell: Cell, quirk: f32) {
    let glances = scene.time / GLANCE_TICKS + quirk;
    let enemy = scene.board.blobs(blob.side.other()).iter().min_by_key(|enemy| enemy.distance(cell));
    let is_wary = math::noise(cell.index() as i32, glances as i32) < 0.55;
    let subject = match scene.chosen.contains(cell) {
        true => scene.controls.selection.pointed,
        false => scene.spotlight.or(enemy.filter(|_| is_wary)),
    };
    if let Some(subject) = subject {
        blob.gaze = (scene.grid.ground(subject) - blob.ground).normalize_or_zero();
    }
    if is_wary && quirk > 0.7 && enemy.is_some_and(|enemy| enemy.distance(cell) == 1) {
        blob.mood = Mood::Sly;
    }
}

/// Breathes, blinks and nods off. `quirk`, from 0 to 1, keeps blobs out of step.
pub fn live(blob: &mut Blob, scene: &Scene, quirk: f32) {
    blob.stretch += 0.055 * math::wave(scene.time + quirk * BREATH_TICKS, BREATH_TICKS);
    let sleep = math::progress(scene.show.drowsiness(), quirk * 0.7, quirk * 0.7 + 0.3);
    blob.stretch = math::lerp(blob.stretch, 0.86, sleep);
    blob.gaze *= 1.0 - sleep;
    if sleep > 0.3 || (scene.time + quirk * GLANCE_TICKS) % GLANCE_TICKS < BLINK_TICKS {
        blob.mood = Mood::Shut;
    }
}

/// Hops on the spot, `height` radii high.
pub fn hop(blob: &mut Blob, time: f32, height: f32) {
    const GROUNDED: f32 = 0.3;
    let phase = (time / HOP_TICKS).rem_euclid(1.0);
    let flight = math::progress(phase, GROUNDED, 1.0);
    blob.lift = blob.radius * height * math::arc(flight);
    blob.stretch =
        1.0 - 0.24 * math::arc(phase / GROUNDED) + 0.14 * math::arc(flight).sqrt() * (1.2 - flight);
}

/// Cheers or weeps once the game is over, `delay` ticks behind the first. Says whether it is.
pub fn take_result(blob: &mut Blob, scene: &Scene, delay: f32) -> bool {
    let Some((winner, ticks)) = scene.cheer else { return false };
    if scene.show.drowsiness() > 0.0 {
        return true;
    }
    blob.gaze = Vec2::ZERO;
    match winner {
        Some(side) if side == blob.side => {
            blob.mood = if blob.character.is_multiple_of(3) { Mood::Eager } else { Mood::Joyful };
            hop(blob, (ticks - delay).max(0.0), 0.7);
        }
        Some(_) => {
            blob.mood = Mood::Sad;
            blob.stretch -= 0.22 * math::ease_out(ticks / 50.0);
        }
        None => blob.lean = 0.2 * math::wave(ticks, 80.0),
    }
    true
}

fn react(blob: &mut Blob, scene: &Scene, cell: Cell) {
    let sweep = (blob.ground.x - scene.grid.middle.x as f32) / scene.grid.half_tile.x as f32;
    if take_result(blob, scene, (sweep + 8.0) * 2.5) || scene.show.drowsiness() > 0.0 {
        return;
    }
    if scene.chosen.contains(cell) {
        blob.mood = Mood::Eager;
        hop(blob, scene.time, 0.55);
    } else if scene.doomed.contains(cell) {
        blob.mood = Mood::Shocked;
        blob.lean = 0.09 * math::wave(scene.time, 8.0) * scene.liveliness;
    } else if scene.threatened.contains(cell) {
        blob.mood = Mood::Worried;
    } else if scene.controls.selection.pointed == Some(cell) && blob.side == scene.position.person() {
        (blob.mood, blob.stretch) = (Mood::Eager, blob.stretch + 0.06);
    }
    // A landing sends a wave through the whole crowd.
    for act in &scene.show.acts {
        if matches!(act.deed, Deed::Leap { .. } | Deed::Ooze { .. }) {
            let distance = f32::from(act.cell.distance(cell));
            let age = scene.time - act.climax() as f32 - 2.0 * distance;
            blob.stretch -= 0.2 / (1.0 + distance * 0.5) * math::wobble(age / 20.0, 1.5);
        }
    }
}

fn perform(blob: &mut Blob, scene: &Scene, deed: Deed, age: f32) {
    let after = (age - deed.climax_ticks() as f32) / WOBBLE_TICKS as f32;
    let (home, radius) = (blob.ground, blob.radius);
    let way_to = |cell| scene.grid.ground(cell) - home;
    let is_pleased = (0.0..0.8).contains(&after);
    match deed {
        Deed::Ooze { from } if after < 0.0 => {
            let t = age / OOZE_TICKS as f32;
            blob.ground += way_to(from) * 0.7 * (1.0 - math::ease_in_out(t));
            blob.radius *= math::lerp(0.4, 0.99, t);
            (blob.stretch, blob.lift, blob.mood) = (1.0 - 0.2 * math::arc(t), 0.0, Mood::Shut);
        }
        Deed::Strain { toward } if after < 0.0 => {
            let pull = math::ease_out(age / OOZE_TICKS as f32);
            blob.ground += way_to(toward) * 0.1 * pull;
            (blob.stretch, blob.lift, blob.mood) = (1.0 - 0.2 * pull, 0.0, Mood::Straining);
        }
        Deed::Strain { toward } => {
            blob.lean -= way_to(toward).normalize_or_zero().x * 0.5 * math::wobble(after, 2.5);
            blob.stretch += 0.2 * math::wobble(after, 2.5);
        }
        Deed::Leap { from } if after < 0.0 => leap(blob, home + way_to(from), age / LEAP_TICKS as f32),
        Deed::Ooze { .. } | Deed::Leap { .. } => {
            let force = if matches!(deed, Deed::Leap { .. }) { 0.52 } else { 0.3 };
            blob.stretch -= force * math::wobble(after, 2.5);
            blob.mood = if is_pleased { Mood::Joyful } else { blob.mood };
        }
        Deed::Turn { by } if after < 0.0 => {
            let t = (age / FILL_TICKS as f32).max(0.0);
            (blob.unturned, blob.gaze) = (1.0 - t, way_to(by).normalize_or_zero());
            blob.mood = if age < 0.0 { Mood::Shocked } else { Mood::Straining };
            (blob.lift, blob.stretch) = (radius * 0.5 * math::arc(t), 1.0 + 0.25 * math::arc(t));
            blob.lean = -blob.gaze.x * 0.35 * math::arc(t);
        }
        Deed::Turn { .. } => {
            blob.stretch -= 0.3 * math::wobble(after, 2.5);
            blob.mood = if is_pleased { Mood::Joyful } else { blob.mood };
        }
        Deed::Jiggle => blob.stretch += 0.25 * math::wobble(after, 3.0),
        Deed::Refuse => (blob.lean, blob.mood) = (0.5 * math::wobble(after, 3.0), Mood::Straining),
        Deed::Appear => blob.radius *= math::lerp(0.4, 1.0, math::pop(after * 2.0)),
        Deed::Vanish(_) => {
            blob.radius *= 1.0 - math::ease_in(age / FILL_TICKS as f32);
            blob.mood = Mood::Shocked;
        }
    }
    blob.stretch = blob.stretch.max(0.45);
}

/// Crouches on `start`, then flies to where it stands; `t` goes from 0 to 1.
fn leap(blob: &mut Blob, start: Vec2, t: f32) {
    let (flight, way) = (math::progress(t, CROUCH, 1.0), (blob.ground - start).normalize_or_zero());
    blob.ground = start.lerp(blob.ground, flight);
    blob.lift = blob.radius * 2.5 * math::arc(flight);
    (blob.gaze, blob.lean) = (way, way.x * 0.4 * (1.0 - 2.0 * flight));
    (blob.stretch, blob.mood) = match t < CROUCH {
        true => (1.0 - 0.4 * t / CROUCH, Mood::Straining),
        false => (1.32 - 0.36 * math::arc(flight), Mood::Eager),
    };
}
