//! The core's options, which the front end shows and stores.

use isocade_engine::{FrameSize, Lang};

use crate::{FrontEnd, text};

/// The key of the language.
pub const LANGUAGE: &str = "isocade_language";
/// The key of the frame's shape.
pub const SHAPE: &str = "isocade_shape";

/// Each with its frame. No game is laid out for a square, so that one is the nearest, stretched.
const SHAPES: [(&str, i32, i32); 9] = [
    ("16:9", 640, 360),
    ("4:3", 480, 360),
    (SQUARE, 480, 360),
    ("3:2", 540, 360),
    ("16:10", 576, 360),
    ("5:3", 600, 360),
    ("20:9", 800, 360),
    ("3:4", 360, 480),
    ("9:16", 360, 640),
];
const SQUARE: &str = "1:1";

/// Each option's key, and its label and values as libretro wants them. The first value is the default.
pub fn declarations(lang: Lang) -> [(&'static str, String); 2] {
    let langs = Vec::from_iter(Lang::ALL.iter().map(|lang| lang.code())).join("|");
    let shapes = SHAPES.map(|(name, ..)| name).join("|");
    [
        (LANGUAGE, format!("{}; auto|{langs}", text::option::LANGUAGE.get(lang))),
        (SHAPE, format!("{}; {shapes}", text::option::SHAPE.get(lang))),
    ]
}

/// What the player has chosen. An unknown value counts as the default.
#[derive(Clone, Copy, Default)]
pub(crate) struct Chosen {
    pub lang: Option<Lang>,
    pub size: FrameSize,
    is_square: bool,
}

impl Chosen {
    pub fn read(front_end: &impl FrontEnd) -> Self {
        let shape = front_end.option(SHAPE).unwrap_or_default();
        let size =
            SHAPES.iter().find(|(name, ..)| *name == shape).and_then(|&(_, w, h)| FrameSize::new(w, h));
        let lang = front_end.option(LANGUAGE).and_then(|code| code.parse().ok());
        Self { lang, size: size.unwrap_or_default(), is_square: shape == SQUARE }
    }

    /// The width, height and aspect to report for frames of `size`, which in netplay is the host's.
    pub fn geometry(self, size: FrameSize) -> ([u32; 2], f32) {
        let pixels = size.pixels();
        let aspect =
            if self.is_square && size == self.size { 1.0 } else { pixels.x as f32 / pixels.y as f32 };
        (pixels.as_uvec2().into(), aspect)
    }
}
