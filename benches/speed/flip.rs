use crate::case::Case;
use crate::case::Target::{Floors, Seconds};

const PLAIN: &str = "problems/flip/accepted/plain.cpp";

pub fn cases() -> Vec<Case> {
    let square = |kind, side| Case::of_kind("flip", kind, side, side);
    vec![
        square("random", 1000).beside(PLAIN).within(Floors(2.0)),
        square("random", 10_000).beside(PLAIN).within(Floors(5.0)).in_megabytes(8.0),
        square("random", 100_000).in_megabytes(8.0),
        square("clues", 10_000).within(Floors(8.0)),
        square("minimal", 10_000).within(Floors(8.0)),
        square("conflict", 10_000).with("--explain").within(Floors(8.0)),
        Case::of_kind("flip", "clues", 3, 999_999),
        Case::of_kind("flip", "clues", 999_999, 3),
        square("random", 1000).checked().within(Floors(3.0)),
        square("random", 10_000).checked(),
        square("random", 10_000).with("--json"),
        square("random", 10_000)
            .with("-o {scratch}/out.png")
            .within(Seconds(1.0))
            .in_megabytes(64.0),
        square("random", 10_000).with("-o {scratch}/out.svg"),
    ]
}
