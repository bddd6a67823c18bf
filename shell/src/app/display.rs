//! The frame: its size, its safe area, and turning it for games that need a landscape one.

use isocade_engine::draw::Scratch;
use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::{FrameSize, Insets};

const FADE_TICKS: u32 = 10;

#[derive(Clone)]
pub struct Display {
    pub size: FrameSize,
    pub insets: Insets,
    pub scratch: Scratch,
    /// Ticks left of the fade that follows a change of scene.
    pub fade: u32,
    picture: Image,
    turned: Image,
    is_turned: bool,
}

impl Display {
    pub fn new(size: FrameSize) -> Self {
        let (picture, turned) = Default::default();
        Self {
            size,
            insets: Insets::default(),
            scratch: Scratch::default(),
            fade: 0,
            picture,
            turned,
            is_turned: false,
        }
    }

    pub fn tick(&mut self) {
        self.fade = self.fade.saturating_sub(1);
    }

    /// Says whether `events` changed the frame's shape.
    pub fn follow(&mut self, events: &[Event]) -> bool {
        let before = (self.size, self.insets);
        for event in events {
            match *event {
                Event::Resize(size) => self.size = size,
                Event::Insets(insets) => self.insets = insets,
                _ => {}
            }
        }
        before != (self.size, self.insets)
    }

    pub fn fade_in(&mut self) {
        self.fade = FADE_TICKS;
    }

    pub fn is_still(&self) -> bool {
        self.fade == 0
    }

    pub fn upright(&self) -> Screen {
        let screen = Screen::new(self.size);
        Screen { safe: self.insets.shrink(screen.bounds), ..screen }
    }

    pub fn landscape(&self) -> Screen {
        if !self.size.is_portrait() {
            return self.upright();
        }
        let screen = Screen::new(self.size.turned());
        Screen { safe: self.insets.turned().shrink(screen.bounds), turned: true, ..screen }
    }

    pub fn draw(&mut self, screen: Screen, fraction: f32, paint: impl FnOnce(&mut Canvas)) {
        if self.picture.bounds() != screen.bounds {
            self.picture.reset(screen.bounds.w, screen.bounds.h);
        }
        // A game that panicked may have left a clip behind.
        self.picture.set_clip(screen.bounds);
        paint(&mut Canvas::new(&mut self.picture, screen, fraction, &mut self.scratch));
        if self.fade > 0 {
            self.picture
                .fill_rect(screen.bounds, palette::INK.faded(self.fade as f32 / (FADE_TICKS + 1) as f32));
        }
        self.is_turned = screen.turned;
        if screen.turned {
            self.turned.turn_from(&self.picture);
        }
    }

    /// Draws over a picture that was turned, the right way up for `screen`.
    pub fn draw_upright(&mut self, screen: Screen, fraction: f32, paint: impl FnOnce(&mut Canvas)) {
        let Screen { bounds, safe, turned, .. } = self.upright();
        let screen = Screen { bounds, safe, turned, ..screen };
        paint(&mut Canvas::new(&mut self.turned, screen, fraction, &mut self.scratch));
    }

    /// What was last drawn.
    pub fn frame(&self) -> &Image {
        if self.is_turned { &self.turned } else { &self.picture }
    }
}
