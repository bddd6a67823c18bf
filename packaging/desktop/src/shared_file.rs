//! A file that belongs under `share/`.

pub struct SharedFile {
    /// Relative to `share/`.
    pub path: String,
    pub bytes: Vec<u8>,
}
