//! The rasterizer, through its public calls.

mod flat {
    mod particles;
    mod pictures;
    mod properties;
}

mod solid {
    mod allocation;
    mod camera;
    mod coverage;
    mod hostile;
    mod looks;
    mod reference;
    mod shapes;
    mod support;
}
