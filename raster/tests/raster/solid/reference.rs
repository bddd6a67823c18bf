//! The reference scenes keep their pixels, at every vector level.

use isocade_raster::reference::{COMPARED_FRAME, Reference, SIZE, Workload};
use isocade_raster::{Image, simd};

/// Change these only after `scripts/compare` shows that the pictures still agree with the peer's.
const HASHES: [u64; 3] = [0xd169_33b7_c2f4_7bc1, 0x776e_38f2_620a_1ecf, 0x0bbd_2f2e_cb23_9e17];

#[test]
fn the_compared_frames_are_pinned() {
    simd::for_each_level(|level| {
        let hashes = Workload::ALL.map(|workload| {
            let (mut reference, mut image) = (Reference::new(workload), Image::new(SIZE.x, SIZE.y));
            reference.draw(&mut image, 7);
            reference.draw(&mut image, COMPARED_FRAME);
            image.hash()
        });
        assert_eq!(hashes, HASHES, "at {level}: {hashes:#018x?}");
    });
}
