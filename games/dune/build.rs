//! Bakes the illustrations and portraits.

fn main() {
    isocade_bake::svg_folder("art");
}
