//! Bakes the logo and medals.

fn main() {
    isocade_bake::svg_folder("art");
}
