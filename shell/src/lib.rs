//! The launcher, menus, scripts and saves.
