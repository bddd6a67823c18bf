//! Bakes the icons.

fn main() {
    isocade_bake::svg_folder("art");
}
