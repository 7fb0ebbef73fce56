use super::vector::on_every_level;
use super::*;
use crate::random::Random;
use crate::testing::{EDGE_WIDTHS, random_grid};

#[test]
fn orientations_agree_with_moving_each_cell() {
    let mut random = Random::new(1);
    on_every_level(|| {
        let sizes = EDGE_WIDTHS.into_iter().zip([1, 64, 3, 65, 130].into_iter().cycle());
        let thin = |side| [(side, 128), (side, 577), (577, side)];
        for (width, height) in sizes.chain([3, 8, 9, 16, 17].into_iter().flat_map(thin)) {
            let grid = random_grid(&mut random, height, width, 0.5);
            let far = Point::new(height as i64 - 1, width as i64 - 1);
            for orientation in Orientation::ALL {
                let turned = grid.oriented(orientation);
                let corner = orientation.apply(far);
                let shift = Point::new((-corner.row).max(0), (-corner.col).max(0));
                let mut expected = Grid::white(turned.size());
                for cell in grid.black_cells() {
                    expected.set(Move { orientation, shift }.apply(cell.into()), true);
                }
                assert_eq!(turned, expected);
                assert_eq!(turned.count(), grid.black_cells().count() as u64);
            }
        }
    });
}

#[test]
fn moves_compose_and_invert() {
    let point = Point::new(5, -7);
    for first in Orientation::ALL {
        let first = Move { orientation: first, shift: Point::new(2, 3) };
        assert_eq!(first.then(first.inverse()), Move::IDENTITY);
        for next in Orientation::ALL {
            let next = Move { orientation: next, shift: Point::new(-11, 4) };
            assert_eq!(first.then(next).apply(point), next.apply(first.apply(point)));
        }
    }
}

#[test]
fn cells_outside_are_white_and_stay_white() {
    let mut grid = Grid::white(Size::of(2, 65));
    grid.invert();
    for outside in [(2, 0), (0, 65), (usize::MAX, usize::MAX)] {
        grid.set(outside, true);
        grid.toggle(outside);
        assert!(!grid.get(outside));
    }
    assert_eq!(grid.count(), 130);
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    let refusal = Grid::new(Size::of(70_000, 70_000)).unwrap_err();
    assert_eq!(refusal.limit, 1 << 32);
}
