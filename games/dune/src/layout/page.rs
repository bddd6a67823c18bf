//! What is on the page and on the slip, and how long each is.

use isocade_engine::prelude::*;

use super::setter::{Extent, Setter};
use super::{Places, Sheet, map};
use crate::rules::Position;
use crate::rules::story::{Location, STORY};
use crate::text::passages;

pub const HEADING_HEIGHT: i32 = 22;
pub const FIGURE_HEIGHT: i32 = 18;
pub const GROUP_GAP: i32 = 8;
pub const THUMBNAIL: IVec2 = ivec2(80, 48);
pub const ENDING_HEIGHT: i32 = THUMBNAIL.y + 6;
pub const SLIP_PADDING: IVec2 = ivec2(7, 8);
/// Of the part of the slip that is still rolled up.
pub const ROLL_HEIGHT: i32 = 6;
/// Between the slip and the scene under it.
const SLIP_GAP: i32 = 2;

pub fn set(position: &Position, sheet: Sheet, lang: Lang, mut setter: Setter) -> Extent {
    match sheet {
        Sheet::Scene => {
            passages::scene(position, lang, &mut setter);
            if position.is_over() {
                passages::reckoning(position, lang, &mut setter);
            }
        }
        Sheet::Journal => passages::journal(position, lang, &mut setter),
        Sheet::Epilogue => passages::epilogue(position, lang, &mut setter),
        Sheet::Replay(act) => passages::replay(position.origin, act, lang, &mut setter),
        Sheet::Map => setter.extent.height = map::set(position.origin, setter.column, |_, _| {}),
        Sheet::Figures => setter.extent.height = 3 * (HEADING_HEIGHT + GROUP_GAP) + 10 * FIGURE_HEIGHT,
        Sheet::Endings => {
            setter.extent.height = HEADING_HEIGHT + STORY.endings().count() as i32 * ENDING_HEIGHT
        }
    }
    setter.extent
}

/// The slip's height when it is unrolled in `room`, once a choice has been made.
fn slip_height(position: &Position, room: Rect, face: Face, lang: Lang, buffer: &mut String) -> Option<i32> {
    position.trail.last()?;
    let mut setter = Setter::new(room.inset_xy(SLIP_PADDING.x, SLIP_PADDING.y), face, false, buffer, None);
    passages::outcome(position, lang, &mut setter);
    Some(setter.extent.height + SLIP_PADDING.y + ROLL_HEIGHT - 2)
}

/// The slip's place at the head of the page, if a scene is open that follows a choice.
pub fn slip_on_page(position: &Position, places: &Places, lang: Lang, buffer: &mut String) -> Option<Rect> {
    let room = (places.sheet == Sheet::Scene).then(|| places.head())?;
    Some(Rect { h: slip_height(position, room, places.face, lang, buffer)?, ..room })
}

pub fn slip_over_picture(
    position: &Position,
    places: &Places,
    lang: Lang,
    buffer: &mut String,
) -> Option<Rect> {
    let room = places.slip_room()?;
    let height = slip_height(position, room, places.face, lang, buffer)?;
    // The worm's head is where other pictures have only sky or roof, so its slip hangs lower.
    let is_low = position.scene.location == Location::Worm;
    let y = if is_low { (places.portrait().y - height).max(room.y) } else { room.y };
    Some(Rect { y, h: height, ..room })
}

/// What is left of the text's column under the slip.
pub fn under(slip: Option<Rect>, places: &Places) -> Rect {
    let top = slip.map_or(0, |slip| slip.h + SLIP_GAP);
    Rect { h: places.column().h - top, ..places.column().offset(0, top) }
}

/// All that scrolls. An upright page takes the slip only where nothing does.
pub fn measure(position: &Position, places: &Places, lang: Lang) -> Extent {
    let buffer = &mut String::new();
    let slip = slip_on_page(position, places, lang, buffer).filter(|_| places.slip_room().is_none());
    let column = under(slip, places);
    let extent = set(position, places.sheet, lang, Setter::new(column, places.face, false, buffer, None));
    Extent { height: extent.height + column.y - places.column().y, ..extent }
}
