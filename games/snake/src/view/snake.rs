//! Poses a snake for one frame: its glide, taper, sway, bulges and expression.

pub mod head;
pub mod skin;
pub mod slice;
mod spine;
pub mod tube;

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::prelude::*;

use self::head::{Head, Mood, NECK};
use self::skin::{SKINS, Skin};
use self::spine::Spine;
use self::tube::Joint;
use super::{Scene, apple};
use crate::rules::{Arena, Config, Field, Player, Serpent};
use crate::show::BULGE_CELLS_PER_TICK;

// Sizes are in cells.
const GIRTH: f32 = 0.5;
const TIP: f32 = 0.04;
/// How far the tip of the tail reaches past the middle of its cell.
const TAIL: f32 = 0.7;
pub const MAX_TAPER: f32 = 4.0;
const BULGE_GIRTH: f32 = 0.27;
const BULGE_REACH: f32 = 1.15;
const SWAY: f32 = 0.06;
const SWAY_WAVELENGTH: u32 = 6;
const JOINTS_PER_CELL: f32 = 4.0;
const RECOIL: f32 = 0.3;
/// How much wider a hatchling is drawn, as a share, and how much farther the tip of its tail trails.
const HATCHLING_GIRTH: f32 = 0.25;
const HATCHLING_TAIL: f32 = 1.3;
/// From head to tail, as it hatches and once it is drawn true to size.
const GROWING_UP: (f32, f32) = (2.0, 14.0);

/// How far past a wrapping edge a snake shows, so that one that runs along it keeps both eyes.
const OVERHANG_PIXELS: i32 = 5;
const RECOIL_TICKS: f32 = 16.0;
/// The jaws open for food this many cells away.
const APPETITE: f32 = 2.6;
const FLICK_PERIOD_TICKS: f32 = 96.0;
const FLICK_TICKS: f32 = 22.0;
const BLINK_PERIOD_TICKS: f32 = 230.0;
const BLINK_TICKS: f32 = 7.0;

#[derive(Debug, Default)]
pub struct Cache {
    texture: Picture,
    spine: Spine,
}

struct Pose<'a> {
    scene: Scene<'a>,
    snake: &'a Serpent,
    spine: &'a Spine,
    meal_ages: &'a [Age],
    /// How far this frame lies before the latest tick.
    ticks_behind: f32,
    /// The distances of its two ends along the spine.
    head: f32,
    tip: f32,
    youth: f32,
}

pub fn draw(canvas: &mut Canvas, scene: Scene, player: Player, cache: &mut Cache) {
    let Scene { position, places, show, end_age, .. } = scene;
    let (snake, skin, field) = (&position.snakes[player], &SKINS[player], position.config.field);
    let texture = cache.texture.get(Skin::TEXTURE_SIZE, (), |image| skin.texture(image));
    cache.spine.trace(snake, &show.trails[player], field);
    let lag = lag_cells(canvas, scene);
    let bounce = if snake.crashed { math::arc(canvas.time(end_age) / RECOIL_TICKS) } else { 0.0 };
    let last = (snake.body.len() - 1) as f32 + if snake.vacated.is_some() { lag } else { 0.0 };
    let youth = youth(&position.config, last - lag);
    let pose = Pose {
        scene,
        snake,
        spine: &cache.spine,
        meal_ages: &show.meals[player],
        ticks_behind: 1.0 - canvas.fraction,
        head: lag + RECOIL * bounce,
        tip: last + TAIL + HATCHLING_TAIL * youth,
        youth,
    };
    let head = pose.head(canvas.time(show.clock) + 41.0 * player as f32);

    let clip = if field.arena == Arena::Wrap { places.lawn.inset(-OVERHANG_PIXELS) } else { canvas.bounds() };
    canvas.clipped(clip, |canvas| {
        for meal in pose.meals() {
            pose.copies(meal.center, meal.forward)
                .for_each(|offset| tube::paint_ball(canvas, skin, meal.moved(offset)));
        }
        let mut back = pose.joint(pose.tip);
        for front in pose.joints() {
            for offset in pose.copies(front.center, front.forward) {
                slice::paint(canvas, texture, skin.outline, back.moved(offset), front.moved(offset));
            }
            back = front;
        }
        // The rules have eaten the apple, but the picture is still swallowing it.
        if snake.vacated.is_none() {
            apple::paint(canvas, places.center_of(snake.head()), apple::radius(places) * lag.min(1.0));
        }
        for offset in pose.copies(head.center, head.forward) {
            Head { center: head.center + offset, ..head }.paint(canvas, skin);
        }
    });
}

/// How much of a hatchling a snake of `length` is, from 1 to 0. Three cells are lost on the large field, so it is
/// drawn larger than life there; but not in a duel, where the other player must see just what is deadly.
fn youth(config: &Config, length: f32) -> f32 {
    if config.is_duel || config.field.size != Field::LARGE {
        return 0.0;
    }
    math::progress(length, GROWING_UP.1, GROWING_UP.0)
}

/// How far the picture is behind the rules: 1 just after a step, and 0 as the next falls due.
fn lag_cells(canvas: &Canvas, Scene { position, show, .. }: Scene) -> f32 {
    if position.outcome().is_some() {
        return 0.0;
    }
    let ticks_behind = if show.is_running { 1.0 - canvas.fraction } else { 0.0 };
    let progress = position.progress as f32 - ticks_behind * position.config.cells_per_second as f32;
    1.0 - progress / TICKS_PER_SECOND as f32
}

impl Pose<'_> {
    /// Where it looks, and when it gapes, blinks and flicks its tongue.
    fn head(&self, time: f32) -> Head {
        let Scene { position, end_age, .. } = self.scene;
        let Joint { center, mut forward, .. } = self.joint(self.head);
        if self.snake.crashed {
            let turned = (end_age + 1) as f32 / 3.0;
            forward =
                forward.lerp(self.snake.heading.step().as_vec2(), turned.min(1.0)).normalize_or(forward);
        }
        let to_food = position.food.map_or(forward, |food| food.as_vec2() - self.spine.point(self.head));
        let is_ahead = to_food.normalize_or_zero().dot(forward) > 0.8;
        let gape = match position.outcome() {
            Some(_) => 0.0,
            None if self.snake.vacated.is_none() => self.head.min(1.0),
            None if is_ahead => math::progress(to_food.length(), APPETITE, 1.2),
            None => 0.0,
        };
        let mood = match position.outcome() {
            Some(_) if self.snake.crashed => Mood::Dazed(time),
            Some(_) => Mood::Content,
            None if time % BLINK_PERIOD_TICKS > BLINK_PERIOD_TICKS - BLINK_TICKS => Mood::Content,
            // The eyes answer a turn at once, though the body must wait for the next cell.
            None => Mood::Watching(self.snake.turns.front().map_or(to_food, |turn| turn.step().as_vec2())),
        };
        let flick = math::arc(time % FLICK_PERIOD_TICKS / FLICK_TICKS);
        let tongue = if self.snake.crashed { 0.6 } else { flick * (1.0 - gape) };
        Head { center, forward, cell: self.girth_pixels() + 2.0, gape, tongue, mood }
    }

    /// From the tail to the head. All but the last are fixed to the ground, so that bends do not shimmer.
    fn joints(&self) -> impl Iterator<Item = Joint> {
        let between = (self.head * JOINTS_PER_CELL) as i32 + 1..(self.tip * JOINTS_PER_CELL).ceil() as i32;
        let distances = between.rev().map(|index| (index, index as f32 / JOINTS_PER_CELL));
        let needed = distances.filter(|&(index, distance)| index % 2 == 0 || !self.is_plain(distance));
        needed.map(|(_, distance)| distance).chain([self.head]).map(|distance| self.joint(distance))
    }

    /// Whether the body has neither bend nor bulge here, so that half as many joints will do.
    fn is_plain(&self, distance: f32) -> bool {
        self.spine.is_straight(distance) && self.nearest_bulge(distance - self.head) >= BULGE_REACH
    }

    /// The pixels that a cell of girth takes. Small snakes overflow their cells, to stay plump and readable.
    fn girth_pixels(&self) -> f32 {
        (0.86 * self.scene.places.cell_pixels() + 3.5) * (1.0 + HATCHLING_GIRTH * self.youth)
    }

    fn joint(&self, distance: f32) -> Joint {
        let (point, forward) = self.spine.rounded(distance, self.head);
        let along = distance - self.head;
        // The wave is fixed to the ground too: the whole body follows in the track of the head.
        let track = (self.scene.position.steps % SWAY_WAVELENGTH) as f32 - distance;
        let sway = SWAY * math::wave(track, SWAY_WAVELENGTH as f32) * along.min(1.0);
        Joint {
            center: self.scene.places.project(point + forward.perp() * sway),
            forward,
            radius: self.radius(along) * self.girth_pixels(),
            along,
        }
    }

    /// How far each meal has travelled from the head.
    fn bulges(&self) -> impl Iterator<Item = f32> {
        self.meal_ages.iter().map(|age| (age.0 as f32 - self.ticks_behind) * BULGE_CELLS_PER_TICK)
    }

    /// How far the point `along` the body is from a bulge, up to [`BULGE_REACH`].
    fn nearest_bulge(&self, along: f32) -> f32 {
        self.bulges().map(|bulge| (along - bulge).abs()).fold(BULGE_REACH, f32::min)
    }

    /// A bulge is wider than a bend is tight, so slices alone would leave a notch inside the bend.
    fn meals(&self) -> impl Iterator<Item = Joint> {
        let distances = self.bulges().map(|along| self.head + along.max(0.0));
        distances.filter(|&distance| distance < self.tip).map(|distance| self.joint(distance))
    }

    fn radius(&self, along: f32) -> f32 {
        let length = self.tip - self.head;
        let thinning = 1.0 - math::progress(length - along, 0.0, (0.5 * length).min(MAX_TAPER));
        let girth = math::lerp(NECK, GIRTH, math::progress(along, 0.8, 2.5));
        let swelling = math::ease_in_out(1.0 - self.nearest_bulge(along) / BULGE_REACH);
        let bulge = BULGE_GIRTH * swelling * math::progress(along, 0.3, 1.3);
        math::lerp(girth + bulge, TIP, thinning * thinning)
    }

    /// The offsets that bring `point` onto the field: more than one where going `forward` crosses a wrapping edge.
    fn copies(&self, point: Vec2, forward: Vec2) -> impl Iterator<Item = Vec2> {
        let (places, wraps) = (self.scene.places, self.scene.position.config.field.arena == Arena::Wrap);
        let (size, reach) = (places.lawn.size().as_vec2(), 2.0 * places.cell_pixels() * forward.abs());
        let lap = |nudge: Vec2| match wraps {
            true => ((point + nudge - places.lawn.origin().as_vec2()) / size).floor().as_ivec2(),
            false => IVec2::ZERO,
        };
        let (first, last) = (lap(-reach), lap(reach));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| -ivec2(x, y).as_vec2() * size))
    }
}
