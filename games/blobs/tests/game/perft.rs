//! Move generation against another program's counts.

use isocade_blobs::rules::Board;

/// Lines of 1, 2, 3… plies, from `tests/perft.cpp` of kz04px/libataxx at commit 4226c26.
const COUNTS: [(&str, &[u64]); 5] = [
    ("x5o/7/7/7/7/7/o5x x 0 1", &[16, 256, 6460, 155_888, 4_752_668]),
    ("x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", &[14, 196, 4184, 86_528, 2_266_352]),
    ("7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1", &[1, 75, 249, 14_270, 452_980]),
    ("7/7/7/2x1o2/7/7/7 o 0 1", &[23, 419, 7887, 168_317, 4_266_992]),
    ("x5o/7/7/7/7/7/o5x x 100 1", &[0, 0, 0, 0]),
];

#[test]
fn perft_equals_libataxx() {
    for (fen, counts) in COUNTS {
        let board: Board = fen.parse().unwrap();
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(board.perft(depth), count, "{fen} at depth {depth}");
        }
    }
}
