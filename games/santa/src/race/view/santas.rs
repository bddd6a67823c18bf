//! The four Santas, and all that tells them apart.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use isocade_engine::palette::{GREEN, INK, NIGHT, PAPER};
use isocade_engine::party::{Colour, Player, SEATS, Scoreboard, field};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Camera, Impostor};

use super::Scene;
use crate::layout::camera;
use crate::race::layout::FIGURE_SCALE;
use crate::race::rules::tuning::RECHARGE_TICKS;
use crate::race::show::Still;
use crate::rules::{Drink, Roof};
use crate::show::Figure;
use crate::view::costume::{self, Guise, Outfit};
use crate::view::{MOONLIGHT, guides};

/// Round any pose, with his feet at the origin.
const BOUNDS: (Vec3, Vec3) = (vec3(-1.7, -0.3, -1.0), vec3(1.7, 2.5, 1.0));
/// From his feet to just over his hat, in pixels.
const HEIGHT: i32 = 50;
/// How long his name stays over him, and his points.
const TAG_TICKS: u32 = seconds(1.5);
const GAIN_TICKS: f32 = 55.0;
/// Two Santas nearer than this across the screen overlap.
const WIDTH: i32 = 24;
const BADGE_PITCH: i32 = 17;
/// Gains from here up are shown large.
const LARGE_GAIN: u32 = 8;

static SUITS: LazyLock<[Outfit; 6]> =
    LazyLock::new(|| Colour::ALL.map(Colour::ramp).map(|ramp| Outfit::new(ramp[3], ramp[1], ramp, None)));

pub fn suit(colour: Colour) -> &'static Outfit {
    &SUITS[colour as usize]
}

/// One Santa in his latest pose.
#[derive(Default)]
pub struct Portrait {
    impostor: Impostor,
    drawn: Option<(Still, Colour)>,
    revision: u64,
}

impl Portrait {
    fn of(&mut self, still: Still, colour: Colour) -> &Impostor {
        self.revision += u64::from(self.drawn.replace((still, colour)) != Some((still, colour)));
        let Still { figure, tipsiness, is_drinking, clock } = still;
        let guise =
            Guise { outfit: suit(colour), drink: Drink::Cocoa, tipsiness, is_drinking, time: clock as f32 };
        self.impostor.update(self.revision, BOUNDS, &camera(FIGURE_SCALE), &MOONLIGHT, |pass| {
            costume::draw(pass, &figure, guise);
            bib(pass, &figure, colour);
        })
    }
}

/// His shape, worn on his belly as a runner's number is.
fn bib(pass: &mut solid::Pass, figure: &Figure, colour: Colour) {
    let (camera, image) = (pass.camera(), pass.image());
    let center = camera.pixel(figure.belly + figure.torso * vec3(-0.12, -0.08, 0.5)).as_vec2();
    let radius = 0.27 * camera.pixels_per_unit();
    image.fill_circle(center, radius + 1.0, colour.ramp()[0]);
    image.fill_circle(center, radius, PAPER);
    colour.fill_shape(image, center, 0.62 * radius, colour.ramp()[1]);
}

/// Under each, a disc of his colour that fills as his barge comes back. People also get their line and their lurches.
pub fn ground(pass: &mut solid::Pass, Scene { position, roster, show }: Scene, feet: [Vec3; SEATS]) {
    let (camera, image) = (pass.camera(), pass.image());
    for seat in (0..SEATS).filter(|&seat| !show.actors[seat].is_tumbling()) {
        let (runner, player, feet) = (&position.runners[seat], &roster.players[seat], feet[seat]);
        let (at, ramp, radii) =
            (camera.pixel(Roof::point(feet.x, feet.z)).as_vec2(), player.ramp(), vec2(16.0, 8.5));
        if runner.can_barge() {
            image.fill_ellipse(at, radii + 1.5, ramp[0]);
            image.fill_ellipse(at, radii, ramp[3]);
            image.fill_ellipse(at, radii - 3.5, ramp[1]);
        } else {
            image.fill_ellipse(at, radii - 2.0, NIGHT[2].faded(0.35));
            let charge = 1.0 - runner.recharge_ticks as f32 / RECHARGE_TICKS as f32;
            image.fill_ellipse(at, (radii - 2.0) * charge, ramp[1].faded(0.6));
        }
        if !player.is_computer && !position.is_over() && !runner.is_away() {
            guides::heading(image, &camera, &position.roof, feet, ramp[1]);
            guides::lurch_arrows(image, &camera, feet, runner.sway.warning());
        }
    }
}

pub fn draw(pass: &mut solid::Pass, portraits: &mut [Portrait; SEATS], scene: Scene, feet: [Vec3; SEATS]) {
    for (seat, portrait) in portraits.iter_mut().enumerate() {
        let (actor, player) = (&scene.show.actors[seat], &scene.roster.players[seat]);
        if actor.is_floating() {
            let knot = pass.camera().pixel(feet[seat]).as_vec2() - Vec2::Y * 22.0;
            balloons(pass.image(), knot, player);
        }
        // A little up, or the slope would hide a boot.
        pass.impostor(portrait.of(actor.still, player.persona.colour), feet[seat] + Vec3::Y * 0.06);
    }
}

fn balloons(image: &mut Image, knot: Vec2, player: &Player) {
    for (offset, shade) in
        [(vec2(-30.0, -18.0), 2), (vec2(30.0, -20.0), 3), (vec2(-16.0, -34.0), 3), (vec2(16.0, -36.0), 4)]
    {
        let center = knot + offset;
        image.line(knot.as_ivec2(), center.as_ivec2(), PAPER);
        image.fill_ellipse(center, vec2(10.0, 12.0), INK);
        image.fill_ellipse(center, vec2(9.0, 11.0), player.ramp()[shade]);
        image.fill_ellipse(center + vec2(3.0, -4.0), vec2(2.0, 3.0), player.ramp()[5]);
    }
}

/// Over each, his name or a person's shape. They rise clear of the crowd, and of each other.
pub fn labels(canvas: &mut Canvas, camera: &Camera, Scene { roster, show, .. }: Scene, feet: [Vec3; SEATS]) {
    let (top, hats) = (field(&canvas.screen).y, feet.map(|feet| camera.pixel(feet) - IVec2::Y * HEIGHT));
    let mut taken = ArrayVec::<Rect, SEATS>::new();
    for seat in (0..SEATS).filter(|&seat| !show.actors[seat].is_tumbling()) {
        let (actor, player, hat) = (&show.actors[seat], &roster.players[seat], hats[seat]);
        let is_named = actor.tag_age.0 < TAG_TICKS && !actor.is_floating();
        if player.is_computer && !is_named {
            continue;
        }
        let behind =
            hats.iter().filter(|it| (it.x - hat.x).abs() < WIDTH && hat.y - it.y < HEIGHT + BADGE_PITCH);
        let size = if is_named { ivec2(50, 19) } else { IVec2::splat(BADGE_PITCH) };
        let y = behind.fold(hat.y, |y, other| y.min(other.y)) - size.y / 2 - 5;
        let mut label = Rect::around(ivec2(hat.x, y.max(top + size.y / 2)), size.x, size.y);
        while let Some(other) = taken.iter().find(|other| other.overlaps(label)) {
            label.x = other.right();
        }
        taken.push(label);
        let (foot, hat) =
            (ivec2(label.center().x, label.bottom() - 2).as_vec2(), hat.as_vec2() + Vec2::Y * 4.0);
        for (radius, color) in [(1.7, INK), (0.8, player.ramp()[4])] {
            canvas.fill_capsule(foot, hat, radius, color);
        }
        match is_named {
            true => player.draw_tag(canvas, ivec2(label.center().x, label.y + Player::TAG_HEIGHT)),
            false => player.paint_badge(canvas, label.middle(), 6.5),
        }
    }
}

/// Under each plate of the scoreboard, where they hide nobody: his drinks, and the points that he has just won.
pub fn tallies(canvas: &mut Canvas, Scene { position, roster, show }: Scene) {
    for (seat, player) in roster.players.iter().enumerate() {
        let (plate, (points, age)) = (Scoreboard::plate(&canvas.screen, seat), show.actors[seat].gain);
        for drink in 0..position.runners[seat].drinks as i32 {
            mug(canvas, ivec2(plate.x + 8 + 11 * drink, plate.bottom() + 3));
        }
        let age = age.at(canvas.fraction);
        if age < GAIN_TICKS {
            let face = if points >= LARGE_GAIN { Face::Heading } else { Face::Bold };
            let at = ivec2(plate.right() - 7, plate.bottom() + 14 - (11.0 * math::pop(age / 14.0)) as i32);
            let style = TextStyle::banner(face, player.ramp()).aligned(Align::Right);
            canvas.text(at, style, format_args!("+{points}"));
        }
    }
}

/// A small one, from its top left corner.
fn mug(image: &mut Image, at: IVec2) {
    for (x, y, width, height, color) in [
        (0, -1, 8, 11, INK),
        (7, 2, 3, 6, INK),
        (1, 3, 6, 6, GREEN[3]),
        (7, 3, 2, 4, GREEN[2]),
        (1, 0, 6, 3, PAPER),
    ] {
        image.fill_rect(Rect::new(at.x + x, at.y + y, width, height), color);
    }
}
