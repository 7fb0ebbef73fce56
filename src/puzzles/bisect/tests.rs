use std::collections::BTreeSet;

use super::plant::{self, MoveType};
use super::*;
use crate::Error;
use crate::grid::vector::on_every_level;
use crate::puzzle::{Puzzle, Rejection, Request};
use crate::random::Random;
use crate::testing::{EDGE_WIDTHS, judge, numbered_grid, random_grid};
use crate::{Move, Orientation, Point, Search, Size};

/// Walks every chain, cell by cell.
fn has_even_chains(figure: &Grid, motion: Move) -> bool {
    figure.black_cells().map(Point::from).all(|cell| {
        let chain = std::iter::successors(Some(cell), |&cell| Some(motion.apply(cell)));
        let is_start = !figure.get(motion.inverse().apply(cell));
        motion.apply(cell) != cell
            && (!is_start || chain.take_while(|&cell| figure.get(cell)).count() % 2 == 0)
    })
}

fn up_to_inverse(motion: Move) -> Move {
    motion.min(motion.inverse())
}

/// The contest's method: the first cell goes to some cell, in some orientation.
fn working_moves(figure: &Grid, mirror: bool) -> BTreeSet<Move> {
    let cells: Vec<Point> = figure.black_cells().map(Point::from).collect();
    let moves = Orientation::allowed(mirror).flat_map(|way| {
        cells.iter().map(move |&to| (way, to)).map(|(way, to)| Move::taking(way, cells[0], to))
    });
    moves.filter(|&motion| has_even_chains(figure, motion)).map(up_to_inverse).collect()
}

fn assert_splits(figure: &Grid, motion: Move, a: &Grid) {
    let mut rest = figure.clone();
    for cell in a.black_cells().map(Point::from).flat_map(|cell| [cell, motion.apply(cell)]) {
        assert!(rest.get(cell), "{motion} at {cell:?} of {figure:?}");
        rest.toggle(cell);
    }
    assert_eq!(rest.count(), 0, "{motion} on {figure:?}");
}

fn found_moves(figure: &Grid, mirror: bool) -> Vec<Move> {
    let found = splits(figure, mirror).inspect(|(motion, a)| assert_splits(figure, *motion, a));
    let mut found: Vec<_> = found.map(|(motion, _)| up_to_inverse(motion)).collect();
    found.sort();
    found
}

fn assert_finds_every_move(figure: &Grid, mirror: bool) {
    assert_eq!(
        found_moves(figure, mirror),
        Vec::from_iter(working_moves(figure, mirror)),
        "{figure:?}"
    );
}

fn planted(random: &mut Random, size: Size, way: MoveType) -> Option<(Move, Grid)> {
    let reach = 1 + random.below(size.height().max(size.width()));
    let motion = way.random_move(size, reach, random)?;
    let is_dense = matches!(way, MoveType::Shift | MoveType::Glide(_)) && random.coin();
    let density = if is_dense { 0.97 } else { [0.5, 0.1][random.below(2)] };
    Some((motion, plant::figure(size, motion, density, random)))
        .filter(|(_, figure)| figure.count() > 0)
}

#[test]
fn every_working_move_is_found_on_all_small_figures() {
    for (height, width) in [(4, 4), (1, 12), (12, 1), (2, 6), (6, 2)] {
        for number in (0..1_u64 << (height * width)).filter(|number| number.count_ones() % 2 == 0) {
            assert_finds_every_move(&numbered_grid(height, width, number), number % 7 != 0);
        }
    }
}

#[test]
fn every_working_move_is_found_on_planted_and_spoiled_figures() {
    let mut random = Random::new(1);
    for way in MoveType::ALL.repeat(300) {
        let size = Size::of(1 + random.below(14), 1 + random.below(14));
        let Some((_, mut figure)) = planted(&mut random, size, way) else { continue };
        assert_finds_every_move(&figure, true);
        (0..2).for_each(|_| figure.toggle(random.cell(size)));
        assert_finds_every_move(&figure, true);
    }
}

#[test]
fn planted_moves_are_found_at_every_width_on_every_level() {
    let mut random = Random::new(2);
    on_every_level(|| {
        for (width, way) in
            EDGE_WIDTHS.into_iter().flat_map(|width| MoveType::ALL.map(|way| (width, way)))
        {
            let size = Size::of([3, 63, 66, 130][random.below(4)], width);
            let size = if random.coin() { size } else { size.transposed() };
            let Some((motion, figure)) = planted(&mut random, size, way) else { continue };
            assert!(
                found_moves(&figure, true).contains(&up_to_inverse(motion)),
                "{motion} on {figure:?}"
            );
            let puzzle = Bisect::new(figure);
            judge(&puzzle, &format!("YES\n{}", puzzle.solve().unwrap())).unwrap();
        }
    });
}

#[test]
fn a_pass_and_the_orbits_agree_with_walking_the_chains() {
    let mut random = Random::new(3);
    for way in MoveType::ALL.repeat(100) {
        let size = Size::of(1 + random.below(12), 1 + random.below(200));
        let size = if random.coin() { size } else { size.transposed() };
        let Some((motion, mut figure)) = planted(&mut random, size, way) else { continue };
        let is_backwards = orbit::stride(motion).is_some_and(|stride| stride < Point::default());
        let motion = if is_backwards { motion.inverse() } else { motion };
        (0..random.below(3)).for_each(|_| figure.toggle(random.cell(size)));

        let works = has_even_chains(&figure, motion);
        let mut orbits = orbit::Orbits::new(&figure, motion, u64::MAX);
        assert_eq!(size.cells().all(|cell| orbits.odd_chain_at(cell.into()).is_none()), works);
        let mut half = random_grid(&mut random, size.height(), size.width(), 0.5);
        match split::split(&figure, motion, &mut half) {
            Ok(()) => assert_splits(&figure, motion, &half),
            Err(last) => {
                assert!(!works && figure.get(last));
                assert_eq!(orbits.odd_chain_at(last).unwrap().last, last);
            }
        }
    }
}

#[test]
fn samples_and_edge_cases_get_their_answers() {
    let solved = |text: &str| text.parse::<Bisect>().unwrap().solve().map(drop);
    let samples = GAME.contest.as_ref().unwrap().samples.iter().map(|sample| solved(sample));
    assert_eq!(samples.collect::<Vec<_>>(), [Ok(()), Err(NoHalves::NoMove), Ok(())]);
    assert_eq!(solved("..\n.."), Ok(()));
    assert_eq!(solved("##\n#."), Err(NoHalves::OddCount));
}

#[test]
fn the_checker_accepts_exactly_the_congruent_paintings() {
    let shape = |cells: &[Point], way: Orientation| {
        let turned: BTreeSet<_> = cells.iter().map(|&cell| way.apply(cell)).collect();
        turned.iter().map(|&cell| cell - *turned.first().unwrap()).collect::<Vec<_>>()
    };
    for (text, mirror) in
        [("####\n####\n.##.", true), ("####\n####\n.##.", false), ("###\n#.#\n###", true)]
    {
        let puzzle = text.parse::<Bisect>().unwrap().with_mirror(mirror);
        let cells: Vec<Point> = puzzle.figure.black_cells().map(Point::from).collect();
        for painting in 0..1 << cells.len() {
            let mut halves = [Vec::new(), Vec::new()];
            let mut output = format!("YES\n{text}");
            for (index, &cell) in cells.iter().enumerate() {
                halves[painting >> index & 1].push(cell);
                output = output.replacen('#', ["A", "B"][painting >> index & 1], 1);
            }
            let b = shape(&halves[1], Orientation::Identity);
            let congruent = Orientation::allowed(mirror).any(|way| shape(&halves[0], way) == b);
            assert_eq!(judge(&puzzle, &output).is_ok(), congruent, "{output}");
        }
    }
}

#[test]
fn the_checker_names_what_is_wrong() {
    let puzzle = "#......#\n###..###".parse::<Bisect>().unwrap();
    let verdict =
        |puzzle: &Bisect, output| judge(puzzle, output).unwrap_or_else(|fault| fault.to_string());
    for (output, expected) in [
        ("YES B......A BBB..AAA", "mirroring in the vertical line at column 4.5 carries A onto B"),
        ("NO", "wrong answer the output says NO"),
        ("YES A......B AA...BBB", "wrong answer row 2, column 3 is in the figure"),
        ("YES A...B..B AAA..BBB", "wrong answer row 1, column 5 is painted"),
        ("YES A......A AAA..BBB", "wrong answer A has 5 cells, and B has 3"),
        ("YES A......A ABB..ABB", "wrong answer A and B are not congruent"),
        ("YES A......B AAA..BB#", "wrong output format row 2, column 8"),
        ("YES A......B", "wrong output format the output ends"),
        ("YES A......B AAA..BBB B", "wrong output format extra text"),
        ("yes", "wrong output format expected YES or NO"),
    ] {
        assert!(verdict(&puzzle, output).contains(expected), "{}", verdict(&puzzle, output));
    }
    let puzzle = puzzle.with_mirror(false);
    assert!(verdict(&puzzle, "YES A......B AAA..BBB").contains("only if it is mirrored"));
    assert!(judge(&puzzle, "NO").is_ok());
    assert!(matches!(judge(&puzzle, "NO NO"), Err(Rejection::WrongFormat(_))));
}

#[test]
fn explanations_name_the_move_or_go_through_the_kinds() {
    let explained = |puzzle: &Bisect| puzzle.answer(Search::UNLIMITED).unwrap().explain();
    let parsed = |text: &str| text.parse::<Bisect>().unwrap();
    assert!(explained(&parsed("####\n##..")).contains("by a shift of 1 column right"));
    assert!(explained(&parsed("###")).contains("3 cells, an odd number"));
    assert!(explained(&parsed("...")).contains("empty"));
    let text = explained(&parsed("###\n.#."));
    assert_eq!(text.lines().count(), 6, "{text}");
    assert!(text.contains("the cell in row 1, column 2 stays where it is"), "{text}");
    assert!(!explained(&parsed("###\n.#.").with_mirror(false)).contains("A glide"));
}

#[test]
fn each_kind_is_what_it_says_at_every_contest_size() {
    for (index, kind) in GAME.kinds.iter().enumerate() {
        for side in 1..=50 {
            let request = Request { size: Some(Size::of(side, side)), ..Request::default() };
            let figure = match kind.make(&request, side as u64, Search::UNLIMITED) {
                Ok(puzzle) => puzzle.text().parse::<Grid>().unwrap(),
                Err(error) => {
                    assert!(matches!(error, Error::Impossible(_)));
                    let has_forms = generate::FORMS.iter().any(|(name, _)| *name == kind.name);
                    let least = if index == 0 {
                        2
                    } else if has_forms {
                        8
                    } else {
                        5
                    };
                    assert!(side < least, "{} at {side}", kind.name);
                    continue;
                }
            };
            assert!(figure.count() > 0 && figure.count() % 2 == 0 && figure.height() == side);
            let moves = if side <= 16 {
                Vec::from_iter(working_moves(&figure, true))
            } else {
                found_moves(&figure, true)
            };
            if kind.stresses.contains("YES that only") {
                assert!(
                    moves.iter().all(|&motion| MoveType::of(motion) == MoveType::ALL[index - 1])
                );
            }
            if kind.name != "noise" {
                assert_eq!(
                    moves.is_empty(),
                    kind.stresses.ends_with("NO"),
                    "{} {figure:?}",
                    kind.name
                );
            }
        }
    }
}

#[test]
fn an_orbit_is_unbalanced_when_its_cells_say_so() {
    let mut random = Random::new(4);
    for way in MoveType::ALL.repeat(200) {
        let (height, width) = (1 + random.below(6), 1 + random.below(300));
        let figure = random_grid(&mut random, height, width, 0.9);
        let Some(motion) = way.random_move(figure.size(), 1 + random.below(70), &mut random) else {
            continue;
        };
        let place = Point::from(random.cell(figure.size()));
        let start = (0..700).fold(place, |place, _| motion.inverse().apply(place));
        let orbit = std::iter::successors(Some(start), |&place| Some(motion.apply(place)));
        let signed = orbit.zip([1, -1].repeat(700)).filter(|&(place, _)| figure.get(place));
        let balance: i32 = signed.map(|(_, sign)| sign).sum();
        assert_eq!(
            orbit::Orbits::new(&figure, motion, 0).is_unbalanced_at(place),
            balance != 0 && orbit::stride(motion).is_some()
        );
    }
}

#[test]
fn periodic_figures_with_flaws_take_few_passes() {
    let patterns: [fn(usize, usize) -> usize; 5] = [
        |_, _| 0,
        |row, col| (row ^ col) & 1,
        |row, col| (row + col) & 4,
        |row, col| row & col,
        |row, col| (row ^ col).count_ones() as usize & 1,
    ];
    for pattern in patterns {
        let whole = Grid::from_fn(Size::of(480, 480), |cell| pattern(cell.row, cell.col) == 0);
        for row in [1, 240, 477] {
            let mut figure = whole.clone().unwrap();
            figure.toggle((row, 300));
            figure.toggle((row + 1, 303));
            let mut sieve = sieve::Sieve::new(std::borrow::Cow::Owned(figure), true);
            sieve.by_ref().for_each(drop);
            assert!(sieve.passes <= 8, "{} passes", sieve.passes);
        }
    }
}

/// Long rows of a short pattern, or of Thue and Morse's, which many lengths nearly suit.
fn patterned(size: Size, period: usize, random: &mut Random) -> Grid {
    let tile = random_grid(random, size.height(), period.max(1), 0.7);
    let is_black = |cell: crate::Cell| match period {
        0 => (cell.row ^ cell.col).count_ones().is_multiple_of(2),
        _ => tile.get((cell.row, cell.col % period)),
    };
    Grid::from_fn(size, is_black).unwrap()
}

#[test]
fn every_working_move_is_found_on_long_thin_figures() {
    let mut random = Random::new(5);
    on_every_level(|| {
        for round in 0..40 {
            let size = Size::of(1 + random.below(4), 128 + random.below(200));
            let way =
                [MoveType::Shift, MoveType::Glide(Orientation::MirrorTopBottom)][round / 2 % 2];
            let mut figure = match planted(&mut random, size, way) {
                Some((_, figure)) if round % 2 == 0 => figure,
                _ => patterned(size, round % 9, &mut random),
            };
            (0..random.below(4) / 3 * 2).for_each(|_| figure.toggle(random.cell(size)));
            assert_finds_every_move(&figure, true);
        }
    });
}

#[test]
fn a_screen_keeps_every_length_that_works() {
    let mut random = Random::new(6);
    for round in 0..600 {
        let size = Size::of(1 + random.below(4), 64 + random.below(300));
        let (length, last_row) = (1 + random.below(size.width() / 2), size.height() as i64 - 1);
        let (orientation, row) =
            [(Orientation::Identity, 0), (Orientation::MirrorTopBottom, last_row)][round % 2];
        let by = |length: usize| Move { orientation, shift: Point::new(row, length as i64) };
        let figure = plant::figure(size, by(length), [0.1, 0.5, 0.97][round % 3], &mut random);
        let power = 1 << length.trailing_zeros();
        let family = candidates::Family { first: by(power), count: size.width() / power / 2 + 1 };
        let screen = screen::Screen::new(&figure, family.first);
        let next = |&index: &usize| Some(screen.next_member(family, index + 1));
        let kept = std::iter::successors(Some(screen.next_member(family, 0)), next);
        let mut kept = kept.take_while(|&index| index < family.count);
        assert!(kept.any(|index| family.member(index) == by(length)), "{length} on {figure:?}");
    }
}

#[test]
fn a_long_thin_figure_needs_a_look_at_few_of_its_moves() {
    let mut random = Random::new(7);
    for period in [0, 105] {
        let mut figure = patterned(Size::of(3, 105 * 1024), period, &mut random);
        figure.toggle((1, 50_000));
        figure.toggle((1, 50_003));
        let mut sieve = sieve::Sieve::new(std::borrow::Cow::Owned(figure), true);
        sieve.by_ref().for_each(drop);
        assert!(sieve.attempts < 3000, "{} attempts", sieve.attempts);
    }
}

#[test]
fn a_tall_figure_is_written_as_its_halves_say() {
    let mut random = Random::new(8);
    on_every_level(|| {
        for (height, width) in [(512, 1), (1100, 3), (577, 16), (640, 17), (513, 65)] {
            let motion = Move { shift: Point::new(37, 0), ..Move::IDENTITY };
            let puzzle =
                Bisect::new(plant::figure(Size::of(height, width), motion, 0.5, &mut random));
            let halves = puzzle.solve().unwrap();
            let text = halves.to_string().replace('\n', "");
            assert_splits(&puzzle.figure, halves.motion(), halves.a());
            let layers = [&puzzle.figure, halves.a()];
            let symbol = |cell| b".BA"[layers.iter().filter(|layer| layer.get(cell)).count()];
            assert!(text.bytes().eq(puzzle.figure.size().cells().map(symbol)), "{height}x{width}");
        }
    });
}
