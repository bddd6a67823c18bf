//! Bakes the art.

fn main() {
    isocade_bake::svg_folder("art");
}
