//! Where the frame sits in a window. Presenters and pointers share this one mapping.

#[cfg(test)]
mod tests;

use isocade_engine::glam::{IVec2, UVec2, Vec2, ivec2, vec2};
use isocade_engine::raster::{Image, Rect};
use isocade_engine::{FrameSize, Insets};
use isocade_shell::store::Scaling;

/// [`Scaling::Auto`] takes a whole scale that reaches this share of the fitted one.
const NEARLY_FILLS_PERCENT: i32 = 90;
/// Pointer positions are multiples of this fraction of a frame pixel, which keeps recordings short.
const POINTER_STEPS_PER_PIXEL: f32 = 16.0;

/// How far the picture is turned clockwise, for a screen that is mounted on its side or upside down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    /// Not at all.
    #[default]
    Upright,
    /// The frame's top is at the window's right.
    Quarter,
    /// The frame's top is at the window's bottom.
    Half,
    /// The frame's top is at the window's left.
    ThreeQuarters,
}

impl Turn {
    /// The turn of 90, 180 or 270 degrees; upright for any other.
    pub fn from_degrees(degrees: u16) -> Self {
        match degrees {
            90 => Self::Quarter,
            180 => Self::Half,
            270 => Self::ThreeQuarters,
            _ => Self::Upright,
        }
    }

    /// Whether the frame's rows run down the window.
    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Quarter | Self::ThreeQuarters)
    }

    /// `frame` as the window shows it, drawn into `spare` unless it is upright.
    pub fn apply<'a>(self, frame: &'a Image, spare: &'a mut Image) -> &'a Image {
        match self {
            Self::Upright => return frame,
            Self::Quarter | Self::ThreeQuarters => spare.turn_from(frame),
            Self::Half => spare.clone_from(frame),
        }
        if self != Self::Quarter {
            spare.pixels_mut().reverse();
        }
        spare
    }

    fn swap(self, size: IVec2) -> IVec2 {
        if self.is_sideways() { ivec2(size.y, size.x) } else { size }
    }
}

/// A window's pixels, before a frame is placed in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pane {
    size: IVec2,
    scaling: Scaling,
    turn: Turn,
    allows_portrait: bool,
    covered: [u32; 4],
}

impl Pane {
    /// Only this much of a larger window is used, which bounds the memory that it takes. An 8K screen fits.
    pub const LARGEST: UVec2 = UVec2::splat(8192);

    /// The pane of a window, unless that has no area.
    pub fn new(window: UVec2, scaling: Scaling, turn: Turn) -> Option<Self> {
        let size = window.min(Self::LARGEST).as_ivec2();
        (size.min_element() > 0).then_some(Self {
            size,
            scaling,
            turn,
            allows_portrait: true,
            covered: [0; 4],
        })
    }

    /// The same pane, in which a frame is never portrait. A monitor cannot be turned as a phone can.
    pub fn in_landscape(self) -> Self {
        Self { allows_portrait: false, ..self }
    }

    /// The same pane, with margins that notches or bars cover: left, top, right and bottom.
    pub fn with_covered(self, covered: [u32; 4]) -> Self {
        Self { covered, ..self }
    }

    /// The frame that suits it best. Under a whole scale the long side grows, to leave no border there.
    pub fn best_frame(self) -> FrameSize {
        let size = self.turn.swap(self.size);
        let fitting = FrameSize::fitting(size.x as u32, size.y as u32);
        let (short, long) = (size.min_element(), size.max_element());
        let smallest = ivec2(*FrameSize::LONG.start(), FrameSize::SHORT);
        if fitting.is_portrait() && !self.allows_portrait {
            return FrameSize::fitting(smallest.x as u32, smallest.y as u32);
        }
        let widened = self
            .whole_scale(ivec2(long, short), smallest)
            .and_then(|scale| FrameSize::new((long / scale).min(*FrameSize::LONG.end()), FrameSize::SHORT));
        widened.map_or(fitting, |frame| if fitting.is_portrait() { frame.turned() } else { frame })
    }

    /// Places a frame of any size in the middle.
    pub fn viewport(self, frame: FrameSize) -> Viewport {
        let source = self.turn.swap(frame.pixels());
        let size =
            self.whole_scale(self.size, source).map_or_else(|| self.fit(source), |scale| source * scale);
        let origin = (self.size - size) / 2;
        let picture = Rect::new(origin.x, origin.y, size.x, size.y);
        Viewport { window: self.size, picture, source, turn: self.turn }
    }

    /// The pixels of an upright frame that lie, even in part, under the covered margins. A border round the picture
    /// takes its share of a notch first.
    pub fn insets(self, frame: FrameSize) -> Insets {
        let Viewport { window, picture, source, .. } = self.viewport(frame);
        let in_frame = |covered: UVec2, border: IVec2| {
            let covered = covered.min(Self::LARGEST).saturating_sub(border.as_uvec2()) * source.as_uvec2();
            let size = picture.size().as_uvec2();
            ((covered + size - 1) / size).to_array().map(|side| side.min(Insets::MAX.into()) as u8)
        };
        let [left, top] = in_frame(UVec2::from_slice(&self.covered), picture.origin());
        let [right, bottom] =
            in_frame(UVec2::from_slice(&self.covered[2..]), window - picture.origin() - picture.size());
        Insets { left, top, right, bottom }
    }

    fn whole_scale(self, room: IVec2, source: IVec2) -> Option<i32> {
        let scale = (room / source).min_element();
        let is_wanted = match self.scaling {
            Scaling::Auto => (source * scale * 100).cmpge(room * NEARLY_FILLS_PERCENT).any(),
            Scaling::Whole => true,
            Scaling::Fit => false,
        };
        (is_wanted && scale > 0).then_some(scale)
    }

    /// The largest picture with the shape of `source`, stretched over any gap of under one frame pixel.
    fn fit(self, source: IVec2) -> IVec2 {
        let side = |room: i32, length: i32, other_room: i32, other_length: i32| {
            let leaves_gap = (length + 1) * other_room <= room * other_length;
            if leaves_gap { (length * other_room / other_length).max(1) } else { room }
        };
        let room = self.size;
        ivec2(side(room.x, source.x, room.y, source.y), side(room.y, source.y, room.x, source.x))
    }
}

/// A frame's place in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The size of what is drawn, borders included.
    pub window: IVec2,
    /// The part that shows the frame; never empty.
    pub picture: Rect,
    /// The frame's size after its turn.
    pub source: IVec2,
    /// How the frame is turned.
    pub turn: Turn,
}

impl Viewport {
    /// The point of the frame under a point of the window. In a border, it lies outside the frame.
    pub fn frame_point(&self, window_point: Vec2) -> Vec2 {
        let source = self.source.as_vec2();
        let at = (window_point - self.picture.origin().as_vec2()) * source / self.picture.size().as_vec2();
        let upright = match self.turn {
            Turn::Upright => at,
            Turn::Quarter => vec2(at.y, source.x - at.x),
            Turn::Half => source - at,
            Turn::ThreeQuarters => vec2(source.y - at.y, at.x),
        };
        (upright * POINTER_STEPS_PER_PIXEL).round() / POINTER_STEPS_PER_PIXEL
    }
}
