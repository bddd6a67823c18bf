//! Turns what the app asks for into requests to the page.

use isocade_engine::{Haptic, Share};
use isocade_shell::{App, Output};

use super::Host;
use crate::protocol::{Request, Scene};
use crate::sound::Order;

impl Host {
    pub(super) fn serve(&mut self) {
        let mut orders = Vec::new();
        for output in self.driver.app.outputs() {
            self.requests.push(match output {
                Output::Audio(command) => {
                    orders.extend(Order::of(command));
                    continue;
                }
                Output::Haptic(Haptic { milliseconds, strength, .. }) => {
                    Request::Vibrate { milliseconds, strength, pads: self.pads.seated() }
                }
                Output::Store(slot, text) => Request::Store { name: slot.file_name(), text },
                Output::Remove(slot) => Request::Remove { name: slot.file_name() },
                Output::SetAside(slot) => self.names.set_aside(slot),
                Output::Share(Share::File { stem, extension, contents }) => {
                    Request::Export { name: format!("{stem}.{extension}"), text: contents }
                }
                Output::Share(Share::Copy(text)) => Request::Copy { text },
                Output::Share(Share::Paste) => Request::Paste,
                Output::Share(Share::Open) => Request::Open,
                // Recordings would crowd the saves out of a browser's few megabytes.
                Output::Replay { .. } | Output::Crash { .. } | Output::Quit => continue,
            });
        }
        if !orders.is_empty() {
            self.requests.push(Request::Sound { orders });
        }
        let scene = scene(&self.driver.app);
        if self.scene.replace(scene) != Some(scene) {
            self.requests.push(Request::Scene(scene));
        }
    }
}

fn scene(app: &App) -> Scene {
    let game = app.playing();
    Scene {
        lang: app.lang().code(),
        game: game.map(|game| game.id),
        title: game.map(|game| game.title.get(app.lang())),
        is_at_launcher: app.is_at_launcher(),
        is_typing: app.is_typing(),
        wants_landscape: app.is_landscape_only(),
        wants_fullscreen: app.settings().fullscreen,
    }
}
