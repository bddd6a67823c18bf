//! What goes wrong in a sound file.

/// The first mistake in a sound file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ParseError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

/// Gives a bare cause its line.
pub trait AtLine<T> {
    fn at(self, line: usize) -> Result<T, ParseError>;
}

impl<T> AtLine<T> for Result<T, String> {
    fn at(self, line: usize) -> Result<T, ParseError> {
        self.map_err(|cause| ParseError { line, cause })
    }
}

/// Bounds the work and memory that repeats, patterns and copies can ask for.
pub struct Budget(usize);

impl Budget {
    const NOTES: usize = 200_000;

    pub fn new() -> Self {
        Self(Self::NOTES)
    }

    pub fn spend(&mut self, notes: usize) -> Result<(), String> {
        let left = self.0.checked_sub(notes);
        self.0 =
            left.ok_or_else(|| format!("the file expands to more than {} notes and rests", Self::NOTES))?;
        Ok(())
    }
}
