//! Paints the notebook and the cards on a card table, from back to front.

mod album;
pub mod art;
pub mod cards;
mod compass;
mod cover;
mod deal;
mod footer;
mod marks;
mod table;
mod writing;

use isocade_engine::palette::{GOLD, NIGHT};
use isocade_engine::prelude::*;

pub use album::album;
pub use cover::cover;

use super::controls::Controls;
use super::layout::{Places, Tray};
use super::rules::{Phase, Position, Profile};
use super::show::{Show, Tip};
use super::text;
use crate::rules::lexicon::Letter;
use crate::view::keys::Keyboard;
use crate::view::{notebook, notes, slate};

/// What stands still.
#[derive(Debug, Default)]
pub struct Cache {
    table: table::Table,
    cards: deal::Faces,
    tile: Picture<Option<Letter>>,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub places: &'a Places,
    pub controls: &'a Controls,
    pub show: &'a Show,
    pub profile: &'a Profile,
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position, places, show, .. } = scene;
    let (table, age) = (cache.table.get(scene, &canvas.screen), canvas.time(show.phase_age.0));
    canvas.copy_from(table, IVec2::ZERO);
    if position.is_open() {
        headings(scene, canvas);
    }
    match position.phase {
        Phase::Deal => deal::draw(scene, &mut cache.cards, canvas),
        Phase::Handover(seat) => notebook::name_tag(places, text::seat(position, seat.into()), age, canvas),
        Phase::Writing(_) => writing::draw(scene, canvas),
        Phase::Marked(_) | Phase::Closed => {
            table::legend(places, canvas);
            marks::draw(scene, canvas);
            footer::draw(scene, canvas);
        }
    }
    if show.has_turned && !canvas.screen.reduced_motion {
        notebook::turning_page(places, age, canvas);
        // The page passes under the slate.
        canvas.clipped(places.slate, |canvas| canvas.copy_from(table, IVec2::ZERO));
    }
    header(scene, &mut cache.tile, canvas);
    tray(scene, canvas);
    marks::tools(scene, canvas);
    tip(scene, canvas);
    show.sparks.draw(canvas, Vec2::ZERO);
    show.shake.apply(canvas);
    if scene.controls.pen.stop.is_some() {
        canvas.focus_ring(places.submit, 6);
    }
}

fn headings(Scene { position, places, .. }: Scene, canvas: &mut Canvas) {
    let (lang, letter) = (canvas.lang(), position.round.letter);
    if !canvas.screen.is_portrait() {
        let owner = text::seat(position, position.seat()).get(lang);
        notebook::underlined(places, owner, fill!(text::WORDS_IN, lang, letter), canvas);
    }
}

/// The slate, and the notes beside it.
fn header(scene: Scene, tile: &mut Picture<Option<Letter>>, canvas: &mut Canvas) {
    let Scene { position, places, show, .. } = scene;
    let ([left, right], lang, seat) = (slate::sides(places), canvas.lang(), position.seat());
    let (age, config) = (canvas.time(show.phase_age.0), &position.config);
    slate::clock(left, position.ticks_left(), config.round_ticks, position.is_writing(), canvas);
    let below = slate::points(
        right,
        show.shown_total(position, seat),
        show.latest_stamp_age(position, canvas),
        canvas,
    );
    canvas.text(
        below,
        slate::CAPTION,
        if config.seats() > 1 { text::seat(position, seat) } else { text::IN_ALL }.get(lang),
    );
    if !position.is_writing() {
        note(position, places.new_letter, canvas);
    }
    let letter = Some(position.round.letter).filter(|_| position.is_open());
    slate::tile(places.tile(), letter, position.is_writing().then_some(age), tile, canvas);
    if let (Some(level), [own, rivals]) =
        (config.rival.filter(|_| position.is_writing()), &*position.round.sheets)
    {
        notes::rival_at_work(level, own.ticks_used, rivals.ticks_used, age, canvas);
    }
}

/// What to do with a deal, or else which hand it is.
fn note(position: &Position, rect: Rect, canvas: &mut Canvas) {
    let words = if position.awaits_discard() { text::DISCARD } else { text::HAND };
    let (number, count) = (position.round_number(), position.config.rounds);
    notes::paper(rect, &GOLD, canvas);
    canvas.label(
        rect.inset(2),
        TextStyle::new(Face::Bold, NIGHT[1]).centered(),
        fill!(words, canvas.lang(), number, count),
    );
}

fn tray(scene: Scene, canvas: &mut Canvas) {
    let Scene { position, places, controls, show, .. } = scene;
    let keyboard = Keyboard {
        places,
        raised: show.ink.keys_raised(),
        is_live: controls.shows_tray(position, &canvas.screen),
        lang: position.round.lang,
        initial: position.round.letter,
        field: controls.pen.field,
    };
    match controls.tray(&canvas.screen) {
        Tray::Keyboard => keyboard.draw(canvas),
        Tray::Compass => {
            if let Some(area) = keyboard.draw_tray(canvas).filter(|_| keyboard.is_live) {
                compass::draw(scene, area, canvas);
            }
        }
    }
}

fn tip(Scene { places, show, .. }: Scene, canvas: &mut Canvas) {
    let Some((tip, age)) = show.tip else { return };
    let screen = canvas.screen;
    // A deal's tips hang below the buttons of a tall frame, and from the score in a wide one.
    let score =
        if screen.is_portrait() { places.submit.union(places.new_letter) } else { slate::sides(places)[1] };
    let top = if tip == Tip::Star { screen.safe.y } else { score.y };
    let room = Rect { y: top, h: screen.safe.bottom() - top, ..screen.safe };
    let (target, words) = match tip {
        Tip::Rarity => (score, text::tip::RARITY),
        Tip::Star => (places.new_letter, text::tip::STAR),
        Tip::Shared => (score, text::tip::SHARED),
        Tip::Echo => (score, text::tip::ECHO),
        Tip::Suit => (score, text::tip::SUIT),
        Tip::Worn => (score, text::tip::WORN),
    };
    let glyphs: &[Glyph] = match (tip, screen.device) {
        (Tip::Star, Device::Keyboard) => const { &[Glyph::key("*")] },
        (Tip::Star, Device::Pad) => &[Glyph::Button(PadButton::Select)],
        _ => &[],
    };
    canvas.tip(target, room.inset(2), glyphs, words.get(screen.lang), canvas.time(age.0));
}
