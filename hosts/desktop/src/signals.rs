//! The system's requests to end the program.

/// Calls `quit` on SIGTERM, SIGINT or SIGHUP. A second signal ends the program at once, in case it is stuck.
#[cfg(unix)]
pub fn watch(quit: impl FnOnce() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    let watcher = Signals::new([SIGTERM, SIGINT, SIGHUP]).and_then(|mut signals| {
        std::thread::Builder::new().name("signals".into()).spawn(move || {
            let mut received = signals.forever();
            received.next();
            quit();
            // A closing terminal and a stopping service both send SIGHUP as well, with no impatience meant.
            received.find(|&signal| signal != SIGHUP).map(emulate_default_handler)
        })
    });
    if let Err(error) = watcher {
        isocade_host::log::warn(format_args!("a signal will not save the game: {error}"));
    }
}

/// Other systems ask by closing the window.
#[cfg(not(unix))]
pub fn watch(_: impl FnOnce() + Send + 'static) {}
