//! Hashes the source, for the seal on saves.

fn main() {
    isocade_bake::source_hash(&["src", "assets"]);
}
