//! The four Santas, and all that tells them apart.

use std::sync::LazyLock;

use isocade_engine::palette::{GREEN, INK, NIGHT, PAPER};
use isocade_engine::party::{Colour, Player, SEATS, field};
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
const HEIGHT: i32 = 56;
/// How long his name stays over him, and his points.
const TAG_TICKS: u32 = seconds(1.5);
const GAIN_TICKS: f32 = 55.0;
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
            (camera.pixel(Roof::point(feet.x, feet.z)).as_vec2(), player.ramp(), vec2(18.0, 9.5));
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

/// Over each: his name or a person's shape, his drinks, and the points that he has just won.
pub fn labels(
    canvas: &mut Canvas,
    camera: &Camera,
    Scene { position, roster, show }: Scene,
    feet: [Vec3; SEATS],
) {
    let top = field(&canvas.screen).y;
    for seat in position.order().into_iter().rev().filter(|&seat| !show.actors[seat].is_tumbling()) {
        let (actor, player) = (&show.actors[seat], &roster.players[seat]);
        let mut tip = camera.pixel(feet[seat]) - IVec2::Y * HEIGHT;
        if actor.tag_age.0 < TAG_TICKS && !actor.is_floating() {
            // The far slope is nearly level on screen, so tags there are stepped to stay apart.
            tip.y -= (9.0 * feet[seat].x.max(0.0)) as i32;
            player.draw_tag(canvas, tip.max(ivec2(0, top + Player::TAG_HEIGHT)));
            tip.y -= Player::TAG_HEIGHT / 2;
        } else {
            let drinks = position.runners[seat].drinks as i32;
            let left = if player.is_computer { -4 * drinks } else { 10 };
            (0..drinks).for_each(|drink| mug(canvas, tip + ivec2(left + 9 * drink, -8)));
            if !player.is_computer {
                player.paint_badge(canvas, tip.as_vec2() - Vec2::Y * 4.0, 6.0);
            }
        }
        let (points, age) = (actor.gain.0, actor.gain.1.at(canvas.fraction));
        if age < GAIN_TICKS {
            let face = if points >= LARGE_GAIN { Face::Heading } else { Face::Bold };
            let at = tip - IVec2::Y * (18.0 + 12.0 * math::pop(age / 14.0)) as i32;
            let style = TextStyle::banner(face, player.ramp()).centered();
            canvas.text(at.max(ivec2(0, top)), style, format_args!("+{points}"));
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
