//! The mixer as a rodio source. On the audio thread it neither allocates nor locks.

use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::time::Duration;

use isocade_engine::sounds::{Command, Mixer, SAMPLE_RATE};
use rodio::{ChannelCount, Sample, SampleRate, Source};

pub const CHANNELS: ChannelCount = ChannelCount::new(2).unwrap();
pub const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();
/// Commands are taken between chunks, every 3 ms.
const CHUNK_FRAMES: usize = 160;
/// Several ticks of the busiest play.
const MOST_COMMANDS: usize = 256;

/// The way to one mixer.
#[derive(Debug)]
pub struct Speaker(SyncSender<Command>);

impl Speaker {
    /// Hands over a command without waiting. Returns false if a stalled device left no room for it.
    pub fn send(&self, command: Command) -> bool {
        !matches!(self.0.try_send(command), Err(TrySendError::Full(_)))
    }
}

pub struct MixerSource {
    mixer: Box<Mixer>,
    commands: Receiver<Command>,
    chunk: [[i16; 2]; CHUNK_FRAMES],
    samples_taken: usize,
}

/// A new mixer, and the way to it.
pub fn connect() -> (Speaker, MixerSource) {
    let (sender, commands) = mpsc::sync_channel(MOST_COMMANDS);
    let chunk = [[0; 2]; CHUNK_FRAMES];
    let samples_taken = chunk.as_flattened().len();
    (Speaker(sender), MixerSource { mixer: Box::default(), commands, chunk, samples_taken })
}

impl Iterator for MixerSource {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.samples_taken == self.chunk.as_flattened().len() {
            self.commands.try_iter().for_each(|command| self.mixer.apply(command));
            self.mixer.render(&mut self.chunk);
            self.samples_taken = 0;
        }
        let sample = self.chunk.as_flattened()[self.samples_taken];
        self.samples_taken += 1;
        Some(Sample::from(sample) / -Sample::from(i16::MIN))
    }
}

impl Source for MixerSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use isocade_engine::sounds::{Bank, Tone};

    use super::*;

    fn coin() -> Command {
        let bank: &Bank = Box::leak(Box::new(Bank::parse("effect coin\n bell: b5 e6:4").unwrap()));
        Command::Effect(bank, bank.effect("coin").unwrap(), Tone { pan: 0.5, ..Tone::default() })
    }

    #[test]
    fn it_plays_the_mixers_samples_without_allocating() {
        let (coin, mut mixer, mut expected) = (coin(), Mixer::new(), [[0; 2]; 1000]);
        mixer.apply(coin);
        mixer.render(&mut expected);
        assert!(expected.iter().any(|[left, right]| left != right));

        let ((speaker, mut source), mut played) = (connect(), [0; 2000]);
        let allocations = allocation_counter::measure(|| {
            assert!(speaker.send(coin));
            played.fill_with(|| (source.next().unwrap() * 32768.0) as i16);
        });
        assert_eq!((played.as_slice(), allocations.count_total), (expected.as_flattened(), 0));
    }

    #[test]
    fn a_stalled_device_refuses_commands_until_it_moves() {
        let (speaker, mut source) = connect();
        assert_eq!((0..1000).filter(|_| speaker.send(Command::StopSong)).count(), MOST_COMMANDS);
        source.next();
        assert!(speaker.send(Command::StopSong));
    }
}
