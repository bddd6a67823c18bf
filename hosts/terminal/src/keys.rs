//! Reads single keys. The terminal is raw only while a key is awaited, and is restored on any exit.

use std::io;
use std::sync::Once;

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

struct Raw;

impl Raw {
    fn enter() -> io::Result<Self> {
        static WATCH: Once = Once::new();
        WATCH.call_once(restore_on_signal);
        enable_raw_mode().map(|()| Self)
    }
}

impl Drop for Raw {
    fn drop(&mut self) {
        // It fails only when the terminal is gone.
        let _ = disable_raw_mode();
    }
}

/// The next key as a command, or `None` for Escape, Ctrl+C and Ctrl+D.
pub fn read() -> io::Result<Option<String>> {
    let _raw = Raw::enter()?;
    loop {
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        let command = match key.code {
            KeyCode::Esc => return Ok(None),
            KeyCode::Char('c' | 'd') if is_control => return Ok(None),
            KeyCode::Char(letter) if !is_control => letter,
            KeyCode::Up => 'w',
            KeyCode::Left => 'a',
            KeyCode::Down => 's',
            KeyCode::Right => 'd',
            KeyCode::Enter => ' ',
            _ => continue,
        };
        return Ok(Some(command.to_string()));
    }
}

#[cfg(unix)]
fn restore_on_signal() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]) else {
        return;
    };
    std::thread::spawn(move || {
        let signal = signals.forever().next()?;
        drop(Raw);
        signal_hook::low_level::emulate_default_handler(signal).ok()
    });
}

/// Other systems restore a console when its process ends.
#[cfg(not(unix))]
fn restore_on_signal() {}
