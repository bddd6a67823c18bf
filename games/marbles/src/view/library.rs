//! The library's pages.

use std::fmt::Display;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Layer};

use super::{SUN, world};
use crate::layout::lens;
use crate::layout::library::{Tab, footer, header, page, page_counter};
use crate::rules::profile::Recent;
use crate::rules::{Profile, Track, catalogue};
use crate::text::{PUZZLES, SHOWPIECES, library as text};

const CAPTION: TextStyle = TextStyle::new(Face::Bold, PAPER).shadowed(INK).centered();

/// A small picture of a whole track.
#[derive(Default)]
pub struct Thumbnail {
    layer: Layer,
    /// The track and size that the camera was worked out for.
    framed: Option<(u64, IVec2, Camera)>,
}

impl Thumbnail {
    pub fn draw(&mut self, image: &mut Image, area: Rect, track: &Track) {
        let (fingerprint, size) = (track.fingerprint(), area.size());
        let known = self.framed.filter(|framed| (framed.0, framed.1) == (fingerprint, size));
        let (.., camera) = *self.framed.insert(known.unwrap_or_else(|| {
            let unit = Camera::isometric(64.0);
            let (middle, extent) =
                lens::extent(track, &unit).unwrap_or((vec3(4.0, 0.0, 4.0), Vec2::splat(300.0)));
            let scale = (size.as_vec2() / extent).min_element().min(0.6);
            (fingerprint, size, Camera::isometric(64.0 * scale).looking_at(middle, size / 2))
        }));
        self.layer.update(fingerprint, size, &camera, &SUN, |scene| {
            scene.image().gradient(Rect::new(0, 0, size.x, size.y), &[BLUE[3], BLUE[4], BLUE[5]]);
            world::draw_mesa(scene, world::Grid::Faint);
            scene.outlined(NIGHT[2], |scene| world::draw_track(scene, track, None));
        });
        image.blit(self.layer.image(), area.origin());
        image.stroke_rect(area, INK);
    }
}

fn dim(canvas: &mut Canvas) {
    let bounds = canvas.bounds();
    canvas.fill_rect(bounds, NIGHT[0].faded(0.88));
}

pub fn draw(tab: Tab, profile: &Profile, track: &Track, thumbnails: &mut [Thumbnail], canvas: &mut Canvas) {
    dim(canvas);
    let cards = canvas.widgets().iter().filter_map(|card| {
        let number =
            ["track-", "puzzle-", "slot-", "recent-"].iter().find_map(|it| card.id.number_after(it))?;
        Some((card, number - 1))
    });
    for ((card, index), thumbnail) in cards.zip(&mut *thumbnails) {
        draw_card(profile, tab, card, index, thumbnail, canvas);
    }
    let (lang, mut page) = (canvas.lang(), page(&canvas.screen));
    let (count, prose) = (profile.recent.len(), TextStyle::new(Face::Text, PAPER));
    footer(&mut page);
    match tab {
        Tab::Recent(..) if count == 0 => {
            canvas.panel(page, &NIGHT);
            canvas.label(page.centered(300, page.h), prose.centered(), text::NOTHING_RECENT.get(lang));
        }
        Tab::Recent(chosen, _) => {
            let counter = page_counter(&canvas.screen);
            canvas.label(counter, prose.centered(), format_args!("{}/{count}", count.min(chosen + 1)));
        }
        Tab::Share => {
            canvas.panel(page, &NIGHT);
            thumbnails[0].draw(canvas, page.column(0, 2, 0).inset(10), track);
            canvas.label(page.column(1, 2, 0).inset_xy(12, 8), prose, text::SHARING.get(lang));
        }
        _ => {}
    }
}

fn draw_card(
    profile: &Profile,
    tab: Tab,
    card: &Widget,
    index: usize,
    thumbnail: &mut Thumbnail,
    canvas: &mut Canvas,
) {
    let is_solved = tab == Tab::Puzzles && profile.solved.contains(&(index as u32 + 1));
    let ramp = match tab {
        Tab::Slots(chosen, _) | Tab::Recent(chosen, _) if chosen == index => &ORANGE,
        _ if is_solved => &GREEN,
        _ => &NIGHT,
    };
    let mut face = canvas.paint_widget(card, Look::Raised(ramp)).inset(3);
    let caption = face.cut_bottom(if tab == Tab::Puzzles { 30 } else { 18 }).offset(0, 1);
    let track = draw_caption(profile, tab, index, caption, canvas);
    if track.is_empty() {
        canvas.fill_round_rect(face, 3, NIGHT[0]);
        let style = TextStyle::new(Face::Text, NIGHT[4]).centered();
        canvas.label(face, style, text::FREE_SLOT.get(canvas.lang()));
    } else {
        thumbnail.draw(canvas, face, &track);
    }
    if tab == Tab::Puzzles {
        canvas.text(face.origin() + 5, TextStyle::banner(Face::Heading, &GOLD), index + 1);
    }
    if is_solved {
        let corner = ivec2(face.right() - 14, face.y + 14);
        canvas.fill_circle(corner.as_vec2(), 12.0, GREEN[1]);
        Icon::Check.paint(canvas, corner, PAPER);
    }
}

/// Names the card at `index`, and returns its track.
fn draw_caption(profile: &Profile, tab: Tab, index: usize, area: Rect, canvas: &mut Canvas) -> Track {
    let lang = canvas.lang();
    let count = |track: &Track| {
        let count = track.pieces().len() as i64;
        fill!(text::PIECES.of(count, lang), lang, count = lang.number(count))
    };
    let (name, default, track): (&str, &dyn Display, _) = match tab {
        Tab::Puzzles => ("", &PUZZLES[index].get(lang), profile.grid(Some(&catalogue::puzzles()[index]))),
        Tab::Slots(..) => match profile.slots.get(index) {
            Some(slot) => (&slot.name, &fill!(text::SLOT, lang, number = index + 1), slot.pieces.clone()),
            None => ("", &text::LAST_RACED.get(lang), profile.last_raced.clone()),
        },
        Tab::Recent(..) => match &profile.recent[index] {
            Recent { puzzle: Some(number), pieces, .. } => {
                ("", &PUZZLES[*number as usize - 1].get(lang), pieces.clone())
            }
            Recent { name, pieces, .. } => (name, &count(pieces), pieces.clone()),
        },
        Tab::Showpieces | Tab::Share => {
            ("", &SHOWPIECES[index].get(lang), catalogue::showpieces()[index].clone())
        }
    };
    if name.is_empty() {
        canvas.label(area, CAPTION, default);
    } else {
        // A name of the player's may be wider than its card.
        canvas.clipped(area, |canvas| canvas.label(area.inset_xy(-40, 0), CAPTION, name));
    }
    track
}

pub fn draw_naming(name: &str, canvas: &mut Canvas) {
    dim(canvas);
    let field = header(&canvas.screen);
    canvas.panel(field, &NIGHT);
    let written = canvas.label(field, TextStyle::new(Face::Heading, PAPER).centered(), name);
    canvas.fill_rect(Rect::new(written.right() + 2, field.y + 12, 2, field.h - 24), GOLD[4]);
}
