//! Paints a whole blob: its body, in one colour or two, and then its face.

use isocade_engine::prelude::*;

use super::blob::Blob;
use super::body::{self, Body, Moulds};
use super::face;
use crate::rules::Side;
use crate::show::ramp;

pub fn paint(blob: &Blob, image: &mut Image, moulds: &mut Moulds) {
    if blob.unturned > 0.0 {
        paint_body(blob, image, moulds, blob.side.other());
    }
    if blob.unturned == 0.0 {
        paint_body(blob, image, moulds, blob.side);
    } else if blob.unturned < 1.0 {
        // The new colour rises like a drink in a glass.
        let (clip, radii) = (image.clip(), blob.radii());
        let level = (blob.middle() + vec2(0.0, radii.y * (2.0 * blob.unturned - 1.0))).round();
        image.set_clip(clip.intersection(Rect { y: level.y as i32, ..clip }));
        paint_body(blob, image, moulds, blob.side);
        image.set_clip(clip);
        image.fill_ellipse(level, vec2(radii.x * math::arc(blob.unturned).sqrt(), 1.6), ramp(blob.side)[5]);
    }
    face::paint(image, blob);
}

fn paint_body(blob: &Blob, image: &mut Image, moulds: &mut Moulds, side: Side) {
    let sprite = moulds.cast(Body {
        side,
        colour: blob.colour,
        size: body::size(blob.radius, blob.stretch),
        lean: blob.lean,
    });
    image.blit(sprite, blob.foot().as_ivec2() - ivec2(sprite.width() / 2, sprite.height() - 1));
}
