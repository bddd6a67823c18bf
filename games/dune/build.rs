//! Bakes the text, the illustrations and the portraits, and hashes the source for the seal on saves.

fn main() {
    isocade_bake::text_tables();
    isocade_bake::svg_folder("art");
    isocade_bake::source_hash(&["src", "assets", "story"]);
}
