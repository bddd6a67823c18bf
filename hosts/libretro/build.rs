//! Bakes the text tables.

fn main() {
    isocade_bake::text_tables();
}
