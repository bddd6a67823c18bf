//! The headless shell, which says what the window should show.

use isocade_engine::raster::{Color, Image};
use isocade_shell::run::Runner;
use isocade_shell::script::Header;
use isocade_shell::{App, Entry, Launch};

/// The launcher as a [`Program`](crate::program::Program) opens it.
pub fn launcher() -> Runner {
    let header = Header { seed: Some(1), countdown: true, ..Header::default() };
    Runner::new(Launch { entry: Entry::TitleCard, ..Launch::new(isocade::GAMES, header) }).unwrap()
}

/// Plays `steps`, and ticks until the menus are still.
pub fn settle(mirror: &mut Runner, steps: &str) {
    mirror.play(format!("{steps}\nwait 60").parse().unwrap()).unwrap();
    assert!(mirror.app.is_still());
}

/// The frame at twice its size, as it fills the launcher's window.
pub fn doubled(app: &mut App) -> Image {
    let frame = app.draw(1.0);
    let color = |x: i32, y: i32| Color::hex(frame.row(y / 2)[x as usize / 2] & 0xff_ffff);
    Image::from_fn(frame.width() * 2, frame.height() * 2, color)
}
