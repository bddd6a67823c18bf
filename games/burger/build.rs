//! Bakes the text, and hashes the source for the seal on saves.

fn main() {
    isocade_bake::text_tables();
    isocade_bake::source_hash(&["src", "assets"]);
}
