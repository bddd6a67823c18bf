//! The sound device, while the app is in the player's hands.

use std::sync::mpsc::{self, Receiver};

use isocade_engine::sounds::Command;
use isocade_host::audio::{Audio, Speaker};

use super::inbox;
use crate::message::Message;

pub struct Sound {
    _keeper: Audio,
    /// One for each opening: the device is lost whenever headphones come or go.
    speakers: Receiver<Speaker>,
    speaker: Option<Speaker>,
}

impl Sound {
    pub fn start() -> Self {
        let (sender, speakers) = mpsc::channel();
        let keeper = Audio::start(move |speaker| {
            if sender.send(speaker).is_ok() {
                inbox::post(Message::SoundOpened);
            }
        });
        Self { _keeper: keeper, speakers, speaker: None }
    }

    pub fn play(&mut self, command: Command) -> bool {
        self.speaker = self.speakers.try_iter().last().or(self.speaker.take());
        self.speaker.as_ref().is_none_or(|speaker| speaker.send(command))
    }
}
