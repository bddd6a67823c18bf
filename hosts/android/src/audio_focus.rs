//! Android's turn-taking for sound: the app is heard only while it holds the audio focus.

use crate::system::System;

/// Where a request for the audio focus stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AudioFocus {
    /// The app may be heard.
    Held,
    /// A call or an alarm has it, and Android will hand it on afterwards.
    Awaited,
    /// It was refused, or another app has taken it for good.
    Lost,
}

impl AudioFocus {
    /// Reads one of the numbers in `AudioFocus.java`.
    pub fn from_code(code: i32) -> Self {
        match code {
            0 => Self::Held,
            1 => Self::Awaited,
            _ => Self::Lost,
        }
    }
}

/// Opens and closes the sound as the focus comes and goes.
#[derive(Default)]
pub struct SoundTurn {
    /// `None` while the app has nothing to play.
    focus: Option<AudioFocus>,
}

impl SoundTurn {
    /// Asks once for each stretch of wanting, so that the app never fights another for the focus.
    pub fn want(&mut self, is_wanted: bool, system: &mut impl System) {
        if is_wanted && self.focus.is_none() {
            self.set(Some(system.request_audio_focus()), system);
        } else if !is_wanted && self.focus.is_some() {
            self.set(None, system);
            system.abandon_audio_focus();
        }
    }

    /// Follows a change, and says whether it silenced the app. News of an abandoned request is ignored.
    pub fn follow(&mut self, focus: AudioFocus, system: &mut impl System) -> bool {
        let was_heard = self.is_heard();
        if self.focus.is_some() {
            self.set(Some(focus), system);
        }
        was_heard && !self.is_heard()
    }

    fn is_heard(&self) -> bool {
        self.focus == Some(AudioFocus::Held)
    }

    fn set(&mut self, focus: Option<AudioFocus>, system: &mut impl System) {
        let was_heard = self.is_heard();
        self.focus = focus;
        if self.is_heard() != was_heard {
            system.set_sound(!was_heard);
        }
    }
}
