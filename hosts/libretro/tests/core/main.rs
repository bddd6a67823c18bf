//! The core under a stand-in front end, through its C functions, and in RetroArch.

mod boundary;
mod console;
mod devices;
mod netplay;
mod retroarch;
mod states;
