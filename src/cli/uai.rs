//! `isocade uai`.

use super::failure::Failure;

#[cfg(feature = "blobs")]
pub fn execute() -> Result<(), Failure> {
    use std::io::{BufReader, stdin, stdout};

    use isocade_blobs::uai::{self, MAX_LINE_BYTES};

    use isocade_terminal::{Line, Lines};

    let request = |line: Line| {
        let too_long = || line.is_cut.then(|| format!("the line is longer than {MAX_LINE_BYTES} bytes"));
        uai::Line {
            fault: line.check().err().map(|error| error.to_string()).or_else(too_long),
            text: line.text,
        }
    };
    let lines = Lines::new(BufReader::new(stdin()), MAX_LINE_BYTES);
    uai::serve(lines.map(move |line| line.map(request)), stdout()).map_err(Failure::system)
}

#[cfg(not(feature = "blobs"))]
pub fn execute() -> Result<(), Failure> {
    Err(Failure::system("this build has no Blob Wars; build with the `blobs` feature"))
}
