//! Words that the shell and the games must say alike.

use crate::Text;
use crate::input::Device;

/// The label of every restart button.
pub const RESTART: Text = Text::new("Restart", "Redémarrer");

/// How a player on `device` restarts a game that has ended.
pub fn restart_prompt(device: Device) -> Text {
    match device {
        Device::Keyboard | Device::Mouse => Text::new("Press R to restart", "Appuyez sur R pour redémarrer"),
        Device::Pad => Text::new("Press Start to restart", "Appuyez sur Start pour redémarrer"),
        Device::Touch => Text::new("Tap Restart to play again", "Touchez Redémarrer pour rejouer"),
    }
}
