//! The map: an island of twelve regions, with a road through them.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer, Pose};

use super::figures::{self, FIGURE, PROSE};
use super::{Scene, theme};
use crate::franchise::layout::{Places, SITE};
use crate::franchise::rules::{ALL_STARS, MAX_STARS, Stage};
use crate::franchise::text::{self, dollars};
use crate::view::art::{SUN, TOY};

pub fn draw(canvas: &mut Canvas, picture: &mut Picture<Rect>, Scene { position, places, .. }: Scene) {
    let (lang, safe) = (canvas.lang(), places.screen.safe);
    canvas
        .copy_from(picture.get(places.screen.bounds.size(), safe, |image| paint(image, places)), IVec2::ZERO);
    for stage in Stage::all().filter(|&stage| position.is_open(stage)) {
        for star in 0..MAX_STARS {
            let center = places.site(stage) + ivec2(16 * (i32::from(star) - 1), 30);
            figures::star(canvas, center.as_vec2(), 6.5, star < position.records.stars_at(stage));
        }
    }
    let total = Rect::new(safe.x + 4, safe.y + 4, 84, 28);
    canvas.fill_rimmed(total, 8, &[INK, NIGHT[3], NIGHT[1]]);
    figures::star(canvas, vec2(total.x as f32 + 16.0, total.middle().y), 8.0, true);
    canvas.text(
        total.origin() + ivec2(31, 10),
        FIGURE,
        format_args!("{}/{ALL_STARS}", position.records.stars()),
    );

    let focused = canvas.focus().and_then(|id| Stage::try_from(id.number_after(SITE)? as u32).ok());
    let stage = focused.unwrap_or(position.outlet.stage);
    let (best, name) = (position.records.best(stage), text::SITES[stage.index()].get(lang));
    let mut caption = safe.inset(4).cut_bottom(40).centered(300, 40);
    canvas.fill_rimmed(caption, 8, &[INK, NIGHT[3], NIGHT[1]]);
    caption = caption.inset(4);
    if !position.is_open(stage) {
        canvas.label(caption.cut_bottom(16), PROSE.centered(), text::LOCKED.get(lang));
    } else if let Some(best) = best {
        canvas.label(
            caption.cut_bottom(16),
            PROSE.centered(),
            fill!(text::BEST, lang, cash = dollars(best.cash, lang)),
        );
    }
    canvas.label(caption, FIGURE.color(GOLD[4]).centered(), name);
}

fn paint(image: &mut Image, places: &Places) {
    let bounds = image.bounds();
    image.gradient(bounds, &[BLUE[3], BLUE[2]]);
    for wave in 0..90 {
        let at = (vec2(math::noise(wave, 1), math::noise(wave, 2)) * bounds.size().as_vec2()).as_ivec2();
        image.fill_rect(Rect::new(at.x, at.y, 5 + wave % 6, 1), BLUE[4]);
    }
    let step = (places.site(Stage::FIRST).x - places.screen.safe.center().x + 14).abs() as f32 / 1.5;
    // Surf, cliffs and beach, and then each region's own ground.
    for (grown, drop, color) in
        [(11.0, 7.0, Some(BLUE[4])), (4.0, 7.0, Some(WOOD[2])), (4.0, 0.0, Some(SAND[4])), (0.0, 0.0, None)]
    {
        for (stage, lobe) in Stage::all().flat_map(|stage| (0..7).map(move |lobe| (stage, lobe))) {
            let way = Vec2::from_angle(lobe as f32 * math::TAU / 6.0 + stage.number() as f32);
            let reach = if lobe == 6 { 0.0 } else { 0.8 + 0.3 * math::noise(lobe, stage.number() as i32) };
            let center =
                places.site(stage).as_vec2() + vec2(14.0, drop) + way * reach * vec2(0.32 * step, 26.0);
            image.fill_ellipse(
                center,
                vec2(0.32 * step, 25.0) + grown,
                color.unwrap_or(theme::of(stage).ground),
            );
        }
    }
    let legs = || {
        Stage::all()
            .zip(Stage::all().skip(1))
            .map(|(from, to)| [from, to].map(|it| places.site(it).as_vec2()))
    };
    for (radius, color) in [(6.0, STONE[5]), (5.0, STONE[1])] {
        legs().for_each(|[from, to]| image.fill_capsule(from, to, radius, color));
    }
    for ([from, to], dash) in legs().flat_map(|leg| (0..10).map(move |dash| (leg, dash as f32 / 10.0))) {
        image.line(from.lerp(to, dash).as_ivec2(), from.lerp(to, dash + 0.04).as_ivec2(), GOLD[4]);
    }
    let (camera, mut depth_buffer) = (Camera::isometric(24.0), DepthBuffer::default());
    let solids = &mut depth_buffer.begin(image, &camera, &SUN);
    for stage in Stage::all() {
        let theme = theme::of(stage);
        for (mesh, offset, scale) in
            [(theme.landmark, vec2(42.0, -12.0), 1.0), (theme.border, vec2(46.0, 32.0), 0.7)]
        {
            if let Some(at) = camera.pick(places.site(stage).as_vec2() + offset, 0.0) {
                solids.mesh(mesh, Pose::at(at).scaled(scale), TOY);
            }
        }
    }
}
