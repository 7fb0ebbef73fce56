use crate::case::Case;
use crate::case::Target::{Floors, Seconds};

const PLAIN: &str = "problems/mines/accepted/plain.cpp";

pub fn cases() -> Vec<Case> {
    let square = |kind, side| Case::of_kind("mines", kind, side, side);
    let fewest = |kind, side| square(kind, side).with("--fewest");
    let game = |kind, height, width| {
        Case::of_kind("mines", kind, height, width).with("--fewest").within(Seconds(0.01))
    };
    vec![
        square("random", 1000).beside(PLAIN).within(Floors(2.0)),
        square("random", 10_000).beside(PLAIN).within(Floors(2.5)).in_megabytes(33.0),
        Case::of_kind("mines", "random", 3, 1_000_000),
        Case::of_kind("mines", "random", 1_000_000, 3),
        square("random", 1000).checked().within(Floors(3.0)),
        square("random", 10_000).checked(),
        game("beginner", 9, 9),
        game("intermediate", 16, 16),
        game("expert", 16, 30),
        Case::of_kind("mines", "near-maximum", 2, 1000).with("--fewest"),
        fewest("random", 1000).within(Floors(50.0)),
        fewest("raise", 1000).within(Seconds(1.0)),
        fewest("lower", 1000).within(Seconds(1.0)),
        fewest("random", 10_000).in_megabytes(1000.0),
        fewest("raise", 10_000).in_megabytes(1000.0),
        fewest("lower", 10_000).in_megabytes(1000.0),
        fewest("near-zero", 10_000).in_megabytes(1000.0),
    ]
}
