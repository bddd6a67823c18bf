//! The command line and the data folder, tested through the real program.

mod bench;
#[cfg(feature = "blobs")]
mod blobs;
mod commands;
#[cfg(feature = "snake")]
mod conditions;
#[cfg(feature = "snake")]
mod data_folder;
mod files;
#[cfg(all(feature = "blobs", feature = "snake"))]
mod formats;
#[cfg(feature = "all-games")]
mod goldens;
#[cfg(feature = "snake")]
mod interruption;
mod machine;
mod media;
#[cfg(all(target_os = "linux", feature = "bac", feature = "snake"))]
mod memory;
#[cfg(feature = "snake")]
mod run;
mod sandbox;
#[cfg(feature = "snake")]
mod saves;
mod steps;
#[cfg(feature = "cafe")]
mod terminal;
#[cfg(feature = "snake")]
mod test;
#[cfg(feature = "snake")]
mod test_outputs;
#[cfg(feature = "all-games")]
mod transfer;
#[cfg(feature = "bac")]
mod words;
