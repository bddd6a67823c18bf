//! `isocade uai`.

use super::Failure;

#[cfg(feature = "blobs")]
pub fn execute() -> Result<(), Failure> {
    use std::io::{BufReader, stdin, stdout};

    isocade_blobs::uai::serve(BufReader::new(stdin()), stdout()).map_err(Failure::system)
}

#[cfg(not(feature = "blobs"))]
pub fn execute() -> Result<(), Failure> {
    Err(Failure::system("this build has no Blob Wars; build with the `blobs` feature"))
}
