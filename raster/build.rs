//! Hashes the source, since saves hold particles.

fn main() {
    isocade_bake::source_hash(&["src"]);
}
