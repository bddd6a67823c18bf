//! Closing an AAudio stream while it runs crashes some phones, and neither cpal nor ndk stops it first.

use std::thread;
use std::time::Duration;

use rodio::cpal::traits::StreamTrait;

/// A callback may still be under way when the stream says that it has stopped.
const LAST_CALLBACK: Duration = Duration::from_millis(20);

/// A stream that is stopped, and given time, before it is closed.
pub struct Stopping<S: StreamTrait>(pub S);

impl<S: StreamTrait> Drop for Stopping<S> {
    fn drop(&mut self) {
        // Pausing is cpal's only way to end the callbacks. A lost device refuses, and must still be closed.
        self.0.pause().ok();
        thread::sleep(LAST_CALLBACK);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};
    use std::time::Instant;

    use rodio::cpal::{Error, ErrorKind, FrameCount, StreamInstant};

    use super::*;

    /// Tells what is done to it, and when.
    struct Watched {
        steps: Sender<(&'static str, Instant)>,
        is_lost: bool,
    }

    impl StreamTrait for Watched {
        fn play(&self) -> Result<(), Error> {
            unreachable!()
        }

        fn pause(&self) -> Result<(), Error> {
            self.steps.send(("pause", Instant::now())).unwrap();
            if self.is_lost { Err(ErrorKind::DeviceNotAvailable.into()) } else { Ok(()) }
        }

        fn buffer_size(&self) -> Result<FrameCount, Error> {
            unreachable!()
        }

        fn now(&self) -> StreamInstant {
            unreachable!()
        }
    }

    impl Drop for Watched {
        fn drop(&mut self) {
            self.steps.send(("close", Instant::now())).unwrap();
        }
    }

    #[test]
    fn a_stream_is_closed_well_after_it_is_stopped() {
        for is_lost in [false, true] {
            let (steps, seen) = mpsc::channel();
            drop(Stopping(Watched { steps, is_lost }));
            let (names, times): (Vec<_>, Vec<_>) = seen.iter().unzip();
            assert_eq!(names, ["pause", "close"]);
            assert!(times[1] - times[0] >= Duration::from_millis(20));
        }
    }
}
