//! The page, as the main loop uses it: all that it is asked to do becomes a request.

use isocade_engine::input::Device;
use isocade_engine::sounds::Command;
use isocade_engine::{Haptic, Share};
use isocade_host::damage::Damage;
use isocade_host::driver::Driver;
use isocade_host::pads::Pads;
use isocade_host::viewport::{Pane, Viewport};
use isocade_host::{Frame, Host, Shown};
use isocade_shell::{App, Output};

use crate::canvas::{self, Quad};
use crate::protocol::{Placement, Request, Window};
use crate::sound::Order;
use crate::storage::Names;

pub struct Page {
    /// What the page has yet to carry out.
    pub requests: Vec<Request>,
    /// The last frame, as a canvas takes it.
    pub pixels: Vec<Quad>,
    /// The latest export.
    pub file: Vec<u8>,
    pub damage: Damage,
    pub window: Window,
    names: Names,
    /// The viewport that the page was last told of, and whether it had scanlines.
    placed: Option<(Viewport, bool)>,
}

impl Page {
    pub fn new(window: Window, names: Names) -> Self {
        Self {
            requests: Vec::new(),
            pixels: Vec::new(),
            file: Vec::new(),
            damage: Damage::default(),
            window,
            names,
            placed: None,
        }
    }
}

impl Host for Page {
    fn pane(&self, app: &App) -> Option<Pane> {
        self.window.pane(app.settings().scaling)
    }

    fn present(&mut self, frame @ Frame { image, viewport, scanlines }: Frame) -> Shown {
        if self.placed.replace((viewport, scanlines)) != Some((viewport, scanlines)) {
            self.requests.push(Request::Place(Placement::new(viewport, scanlines)));
        }
        self.damage.follow(frame);
        let areas =
            if self.damage.is_whole(1) { vec![image.bounds()] } else { self.damage.areas(1).collect() };
        canvas::convert(image, &areas, &mut self.pixels);
        self.requests.push(Request::Paint { areas });
        Shown::Done
    }

    fn play(&mut self, command: Command) -> bool {
        // Those of a frame go to the audio thread as one message.
        match self.requests.last_mut() {
            Some(Request::Sound { orders }) => orders.extend(Order::of(command)),
            _ => self.requests.push(Request::Sound { orders: Vec::from_iter(Order::of(command)) }),
        }
        true
    }

    fn store(&mut self, output: Output, _: &mut App) {
        self.requests.push(match output {
            Output::Store(document, text) => Request::Store { name: document.file_name(), text },
            Output::Remove(document) => Request::Remove { name: document.file_name() },
            Output::SetAside(document) => self.names.set_aside(document),
            // Recordings would crowd the saves out of a browser's few megabytes.
            _ => return,
        });
    }

    fn vibrate(&mut self, Haptic { milliseconds, strength, .. }: Haptic, pads: &Pads, _: Device) {
        self.requests.push(Request::Vibrate { milliseconds, strength, pads: pads.seated().collect() });
    }

    /// The page says later how it went.
    fn share(&mut self, share: Share, _: &mut Driver) -> Result<(), String> {
        self.requests.push(match share {
            Share::File { stem, extension, contents } => {
                self.file = contents;
                Request::Export { name: format!("{stem}.{extension}"), length: self.file.len() }
            }
            Share::Copy(text) => Request::Copy { text },
            Share::Link(code) => Request::Link { code },
            Share::Paste => Request::Paste,
            Share::Open => Request::Open,
            // The loop makes it a file.
            Share::Clip => return Ok(()),
        });
        Ok(())
    }

    fn warn(&mut self, text: String) {
        self.requests.push(Request::Warn { text });
    }
}
