//! What stands or flies over the floor: treasure, monsters and thieves.

use isocade_engine::draw::twinkle;
use isocade_engine::palette::{GOLD, INK, PAPER, RED, WOOD};
use isocade_engine::party::{self, Mood, Roster, SEATS};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use super::art::{self, ART, Stance};
use super::scene::Scene;
use crate::heist::rules::{ALARM_BEAT, CENTER, CHEST_GOLD, Kind, REST_BEATS, SIZE};
use crate::heist::show::FLIGHT_TICKS;
use crate::show::Glide;
use crate::view::actors::{self, Breed, Pose};
use crate::view::props::shadow;
use crate::view::sprites::{Sprites, corner, stand};
use crate::view::theme::Theme;

/// From the middle of a cell to where feet stand.
const FOOTING: Vec2 = vec2(0.0, 11.0);
const STEP_TICKS: f32 = 10.0;
const LEAP_TICKS: f32 = 14.0;
/// A caught thief is thrown home in this long, once it has stepped.
const THROW_TICKS: f32 = 17.0;
const MOOD_TICKS: u32 = 50;
const TAG_TICKS: std::ops::Range<u32> = 26..110;
/// Tags stay up for the first beats of a round.
const TAG_BEATS: u32 = 3;
/// Two thieves this near, in cells, overlap.
const HIDING_CELLS: f32 = 0.75;
/// What is about to fall hangs this high, in pixels.
const HANGING_HEIGHT: f32 = 16.0;

pub fn draw_treasure(canvas: &mut Canvas, scene: Scene) {
    let Scene { position, show, places, time, .. } = scene;
    for &cell in position.vault().floor.iter().filter(|&&cell| position.gold_at(cell) > 0) {
        // Spilt gold shows once it has landed.
        if show.flights.iter().all(|flight| flight.to != cell.as_vec2()) {
            let time = time + (17 * cell.x + 29 * cell.y) as f32;
            art::treasure(canvas, places.at(cell) + FOOTING, position.gold_at(cell), time);
        }
    }
    // It hovers, and drops just before its beat.
    let phase = scene.phase(canvas);
    let height = |beats: u32| HANGING_HEIGHT * if beats == 1 { 1.0 - math::ease_in(phase) } else { 1.0 };
    if let Some(beats) = position.chest_warning() {
        let foot = places.at(position.chest) + FOOTING - Vec2::Y * height(beats);
        canvas.blit_with(&ART.chest, corner(&ART.chest, foot), Blit { opacity: 0.5, ..Blit::default() });
    }
    let hanging = position.warning_of(ALARM_BEAT).map(|beats| (CENTER, height(beats)));
    if let Some((cell, height)) = position.loose_crown().map(|cell| (cell, 0.0)).or(hanging) {
        let base =
            places.at(cell) + FOOTING - Vec2::Y * (height + 2.0 + 2.0 * math::wave(time, 60.0)).round();
        canvas.glow(base - Vec2::Y * 10.0, Vec2::splat(34.0), GOLD[5].with_alpha(170));
        art::crown(canvas, base, 1.4);
    }
}

/// From the back row to the front, and then whoever is in the air.
pub fn draw(canvas: &mut Canvas, scene: Scene) {
    let paths: [_; SEATS] = std::array::from_fn(|seat| path(canvas, scene, seat));
    let layer =
        |(place, height): (Vec2, f32)| if height > 8.0 { SIZE.y } else { (place.y.round() as i32).max(0) };
    for row in 0..=SIZE.y {
        for (kind, _) in scene.position.guards_at(scene.position.beat).filter(|it| it.1.cell.y == row) {
            draw_guard(canvas, scene, kind);
        }
        // People come last, so that no computer covers them.
        for seat in (0..SEATS).rev().filter(|&seat| layer(paths[seat]) == row) {
            draw_thief(canvas, scene, seat, paths[seat]);
        }
    }
}

/// Where a thief is, in cells, and how high, in pixels.
fn path(canvas: &Canvas, Scene { position, show, .. }: Scene, seat: usize) -> (Vec2, f32) {
    let (figure, thief) = (&show.figures[seat], &position.thieves[seat]);
    let (from, to, age) =
        (figure.from.as_vec2(), thief.cell.as_vec2(), show.since_beat.at(canvas.fraction) + 1.0);
    let (step, leap) = ((age / STEP_TICKS).min(1.0), (age / LEAP_TICKS).min(1.0));
    match figure.via.map(|cell| cell.as_vec2()) {
        Some(via) if thief.is_dazed && age < STEP_TICKS => (from.lerp(via, math::ease_out(step)), 0.0),
        Some(via) if thief.is_dazed => {
            let flown = math::progress(age, STEP_TICKS, STEP_TICKS + THROW_TICKS);
            (via.lerp(to, flown), 40.0 * math::arc(flown))
        }
        Some(via) if from == to => (from.lerp(via, 0.3 * math::arc(step)), 0.0),
        _ if figure.has_leapt => (from.lerp(to, leap), 26.0 * math::arc(leap)),
        _ if from == to => (to, 0.0),
        _ => (from.lerp(to, math::ease_out(step)), 5.0 * math::arc(step)),
    }
}

fn draw_thief(canvas: &mut Canvas, scene: Scene, seat: usize, (place, mut height): (Vec2, f32)) {
    let Scene { position, show, places, time, .. } = scene;
    let (thief, figure, player) = (&position.thieves[seat], &show.figures[seat], &scene.roster.players[seat]);
    let has_won = position.is_over() && party::places(position.points())[seat] == 0;
    let mood = match figure.since_loss.0.min(figure.since_gain.0) {
        _ if has_won => Mood::Glad,
        _ if position.is_over() => Mood::Sad,
        MOOD_TICKS.. => Mood::Calm,
        age if age == figure.since_loss.0 => Mood::Sad,
        _ => Mood::Glad,
    };
    if has_won {
        height += 8.0 * math::arc(time % 26.0 / 26.0);
    }
    let ground = places.middle(place) + FOOTING;
    if thief.has_crown {
        canvas.glow(ground - Vec2::Y * 16.0, Vec2::splat(36.0), GOLD[4].with_alpha(150));
    }
    // A ring is a leap in hand.
    if thief.rest == 0 && !thief.is_dazed {
        canvas.fill_ellipse(ground - Vec2::Y, vec2(17.0, 8.0), INK);
        canvas.fill_ellipse(ground - Vec2::Y, vec2(16.0, 7.0), player.ramp()[5]);
        canvas.fill_ellipse(ground - Vec2::Y, vec2(13.0, 5.0), player.ramp()[1]);
    }
    shadow(canvas, ground, 12.0);
    let way = thief.way().map_or(Vec2::ZERO, |way| way.step().as_vec2());
    let shrug = 3.0 * math::wobble(figure.since_refusal.at(canvas.fraction) / 20.0, 2.0);
    let stance = Stance {
        foot: ground - Vec2::Y * height.round(),
        lean: 2.0 * way + vec2(shrug, if thief.is_crouched { 4.0 } else { 0.0 }),
        swing: if height > 0.0 { 2.0 * math::wave(time, 10.0) } else { 0.0 },
        back: if thief.way().unwrap_or(thief.facing) == Direction::Left { 1.0 } else { -1.0 },
        sack: thief.sack,
        mood,
        has_crown: thief.has_crown,
    };
    art::thief(canvas, player, stance);
    if thief.sack > 0 {
        let middle = stance.sack().0 + vec2(stance.back, -4.0);
        canvas.text(middle.as_ivec2(), TextStyle::new(Face::Bold, WOOD[0]).centered(), thief.sack);
    }
    for pip in (0..REST_BEATS).filter(|_| thief.rest > 0 && !thief.is_dazed && !position.is_over()) {
        let rect = Rect::around(ground.as_ivec2() + ivec2(6 * i32::from(pip) - 9, 4), 7, 5);
        let is_lit = pip < REST_BEATS - thief.rest;
        canvas.fill_rimmed(rect, 1, &[INK, player.ramp()[if is_lit { 5 } else { 1 }]]);
    }
    for star in (0..3).filter(|_| thief.is_dazed) {
        let angle = time / 8.0 + star as f32 * math::TAU / 3.0;
        let place = stance.foot + vec2(13.0 * math::cos(angle), 4.0 * math::sin(angle) - 32.0);
        twinkle(canvas, place.as_ivec2(), 4, GOLD[4]);
    }
}

fn draw_guard(canvas: &mut Canvas, Scene { position, show, places, time, .. }: Scene, kind: Kind) {
    let (glide, guard) = (&show.guards[kind as usize], position.guards[kind as usize]);
    let age = canvas.time(glide.age.0);
    let is_new = kind.arrival() == position.beat && position.beat > 0;
    let fall = if is_new {
        60.0 * (1.0 - math::progress(show.since_beat.at(canvas.fraction), 0.0, 6.0))
    } else {
        0.0
    };
    let pose = Pose {
        foot: places.middle(glide.place(age)) + FOOTING - Vec2::Y * fall,
        facing: if guard.next.x < guard.cell.x { Direction::Left } else { Direction::Right },
        stride: Glide::progress(age),
        time,
        tint: Color::CLEAR,
    };
    match [Breed::Slime, Breed::Skeleton, Breed::Bat].get(kind as usize) {
        Some(&breed) => actors::monster(canvas, Sprites::at(1), breed, pose),
        None => {
            canvas.glow(pose.foot, vec2(28.0, 16.0), RED[3].with_alpha(140));
            shadow(canvas, pose.foot, 17.0);
            stand(canvas, &ART.minotaur, pose.foot + Vec2::Y * (2.0 - 4.0 * math::arc(pose.stride)));
        }
    }
}

pub fn draw_flights(canvas: &mut Canvas, Scene { show, places, time, .. }: Scene) {
    for flight in show.flights.iter().filter(|flight| flight.start <= show.clock) {
        let flown = math::progress(time - flight.start as f32, 0.0, FLIGHT_TICKS as f32);
        let foot =
            places.middle(flight.from.lerp(flight.to, flown)) + Vec2::Y * (4.0 - 34.0 * math::arc(flown));
        stand(canvas, &ART.small_coin, foot);
    }
}

/// Names the thieves at the start, each again once it has been thrown home, and a person whom another hides.
pub fn draw_tags(canvas: &mut Canvas, scene: Scene) {
    let Scene { position, show, places, roster, .. } = scene;
    for (seat, player) in roster.players.iter().enumerate().filter(|_| !position.is_over()) {
        let (own, _) = path(canvas, scene, seat);
        let hides = |other: usize| other != seat && path(canvas, scene, other).0.distance(own) < HIDING_CELLS;
        let is_hidden = !player.is_computer && (0..SEATS).any(hides);
        let is_due =
            is_hidden || position.beat < TAG_BEATS || TAG_TICKS.contains(&show.figures[seat].since_caught.0);
        // It would hide an arrow that points up.
        if is_due && position.thieves[seat].way() != Some(Direction::Up) {
            let tip = places.middle(own) - Vec2::Y * 22.0;
            player.draw_tag(canvas, tip.as_ivec2());
        }
    }
}

/// The key art: four thieves make off with the hoard, and the skeleton has noticed.
pub fn cover(image: &mut Image) {
    crate::view::cover::stage(image, Theme::of(2), |image, focus| {
        let skeleton = Pose::still(focus + vec2(-56.0, -8.0), Direction::Right);
        actors::monster(image, Sprites::at(1), Breed::Skeleton, skeleton);
        art::treasure(image, focus + vec2(2.0, 14.0), CHEST_GOLD, 12.0);
        let cast = [
            (-32.0, 13.0, 9, Mood::Sad),
            (2.0, -7.0, 0, Mood::Glad),
            (56.0, -2.0, 12, Mood::Glad),
            (36.0, 17.0, 2, Mood::Calm),
        ];
        for (player, (x, y, sack, mood)) in Roster::usual(SEATS).players.iter().zip(cast) {
            let foot = focus + vec2(x, y);
            shadow(image, foot, 11.0);
            let stance =
                Stance { foot, lean: Vec2::X, swing: 1.0, back: -1.0, sack, mood, has_crown: sack == 0 };
            art::thief(image, player, stance);
        }
        twinkle(image, (focus + vec2(18.0, -36.0)).as_ivec2(), 4, PAPER);
    });
}
