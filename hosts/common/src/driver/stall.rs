//! Notices that the machine stood still under a running game.

use std::time::Duration;

/// After a longer gap, the player is no longer where the game left them.
const LONGEST_GAP: Duration = Duration::from_millis(750);
/// A game's first frames fill its caches and may turn the screen. They pass within its countdown.
const WARM_UP_FRAMES: u32 = 30;

#[derive(Default)]
pub struct StallWatch {
    last_frame: Option<Duration>,
    /// Frames since the game started or resumed.
    frames: u32,
}

impl StallWatch {
    /// Takes a frame of a running game, and says whether it came too long after the last.
    pub fn is_late(&mut self, now: Duration) -> bool {
        self.frames = self.frames.saturating_add(1);
        let gap = self.last_frame.replace(now).map(|last| now.saturating_sub(last));
        self.frames > WARM_UP_FRAMES && gap > Some(LONGEST_GAP)
    }

    /// Notes that no frame is due until something happens.
    pub fn rest(&mut self) {
        self.last_frame = None;
    }
}
