//! Words that the shell and the games must say alike.

use crate::input::Device;
use crate::{Lang, Text};

crate::text_tables!();

/// How a player on `device` restarts a game that has ended.
pub fn restart_prompt(device: Device) -> Text {
    match device {
        Device::Keyboard | Device::Mouse => restart_by::KEYS,
        Device::Pad => restart_by::PAD,
        Device::Touch => restart_by::TOUCH,
    }
}

/// The letter that answers yes in `lang`.
pub fn yes_letter(lang: Lang) -> char {
    YES_LETTER.get(lang).chars().next().unwrap_or('y')
}
