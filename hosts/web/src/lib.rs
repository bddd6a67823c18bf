//! Isocade in a browser.
//!
//! Like the shell, this host does no I/O: the page in `site/` hands it [messages](protocol::Message), asks
//! it for frames, and carries out its [requests](protocol::Request). So the module imports nothing, needs no
//! binding generator, and is tested without a browser. A second instance of it, on the audio thread, is the
//! [speaker](sound::Speaker).

mod canvas;
mod exports;
mod goldens;
mod notice;
mod pads;
mod page;
mod protocol;
mod sound;
mod storage;
mod tab;
#[cfg(test)]
mod tests;
mod text;
mod view;
