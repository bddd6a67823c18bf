//! Asks the desktop whether its user prefers reduced motion.

#[cfg(windows)]
#[expect(unsafe_code, reason = "the setting has only a C interface")]
pub fn is_reduced() -> bool {
    use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW};

    let mut animates = 1_i32;
    // SAFETY: this question is answered with one `BOOL`, which is left alone on failure.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0) };
    animates == 0
}

/// The system's own tool answers in milliseconds, where a library would bring in D-Bus or AppKit.
#[cfg(not(windows))]
pub fn is_reduced() -> bool {
    use std::process::Command;
    use std::sync::mpsc;
    use std::thread;
    use std::time::Duration;

    /// A tool that hangs must not keep the window from opening.
    const PATIENCE: Duration = Duration::from_millis(100);

    let (program, question, yes) = if cfg!(target_os = "macos") {
        ("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], "1")
    } else {
        ("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], "false")
    };
    let (sender, answers) = mpsc::channel();
    let ask = move || sender.send(Command::new(program).args(question).output()).ok();
    thread::Builder::new().name("motion".into()).spawn(ask).ok();
    matches!(answers.recv_timeout(PATIENCE), Ok(Ok(answer)) if answer.stdout.trim_ascii() == yes.as_bytes())
}
