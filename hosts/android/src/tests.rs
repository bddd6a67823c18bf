//! The host against a real `App`, with a stand-in for Android.

mod audio_focus;
mod controls;
mod handset;
mod life_cycle;
mod project;
mod screen;
mod sharing;
