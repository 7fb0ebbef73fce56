//! New boards.

use super::board::Board;
use super::par::{self, some_of};
use super::solutions::Engine;
use super::variant::Variant;
use super::{Digits, Lights};
use crate::puzzle::{Kind, Maker, Recipe};
use crate::random::Random;
use crate::wording::Thousands;
use crate::{Error, Grid, Search, Size};

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "random",
        stresses: "a random board that can be solved",
        in_contest: false,
        make: &Maker::<Lights>(|recipe, random, search| solvable(recipe, 0.0, random, search)),
    },
    Kind {
        name: "unsolvable",
        stresses: "a board that cannot be solved: NO",
        in_contest: false,
        make: &Maker::<Lights>(unsolvable),
    },
    Kind {
        name: "holes",
        stresses: "a board that can be solved, with a hole in about one cell of eight",
        in_contest: false,
        make: &Maker::<Lights>(|recipe, random, search| {
            solvable(recipe, HOLES[0].1, random, search)
        }),
    },
    Kind {
        name: "few-holes",
        stresses: "the same with one cell of a hundred, so that the board stays in one piece",
        in_contest: false,
        make: &Maker::<Lights>(|recipe, random, search| {
            solvable(recipe, HOLES[1].1, random, search)
        }),
    },
    Kind {
        name: "islands",
        stresses: "the same with half of the cells, so that the board falls apart",
        in_contest: false,
        make: &Maker::<Lights>(|recipe, random, search| {
            solvable(recipe, HOLES[2].1, random, search)
        }),
    },
    Kind {
        name: "all-on",
        stresses: "every light on",
        in_contest: false,
        make: &Maker::<Lights>(|recipe, _, search| {
            fixed(recipe, Lights::all_highest(size(recipe), recipe.rules.clone())?, search)
        }),
    },
    Kind {
        name: "all-off",
        stresses: "no light on",
        in_contest: false,
        make: &Maker::<Lights>(|recipe, _, search| {
            let dark = Grid::new(size(recipe))?.into();
            fixed(recipe, Lights::from_states(dark, None, recipe.rules.clone())?, search)
        }),
    },
];

/// The share of the cells that are holes, in each kind that has some.
pub(super) const HOLES: [(&str, f64); 3] =
    [("holes", 0.125), ("few-holes", 0.01), ("islands", 0.5)];

/// Each try has a chance of a half or better.
const MAX_TRIES: usize = 64;

/// Unless it is given, it is the goal's, or a square or else a row that fits the wiring.
pub(super) fn size(Recipe { size, rules, .. }: &Recipe<Lights>) -> Size {
    let wired = rules.wiring.as_ref().and_then(|wiring| match wiring.cells().isqrt() {
        side if side * side == wiring.cells() => Size::new(side, side).ok(),
        _ => Size::new(1, wiring.cells()).ok(),
    });
    let drawn = rules.goal.drawn().map(|goal| goal.states.size());
    size.or(drawn).or(wired).unwrap_or(Size::of(5, 5))
}

/// A board at its goal, with the goal's holes, and at least one more if their density is not 0.
pub(super) fn solved_board(
    recipe: &Recipe<Lights>,
    density: f64,
    random: &mut Random,
) -> Result<Lights, Error> {
    let (size, rules) = (size(recipe), recipe.rules.clone());
    if !rules.is_classic() {
        Variant::check_size(size)?;
    }
    let (dark, mut holes) = (Grid::new(size)?, None);
    if density > 0.0 {
        let holes = holes.insert(dark.clone());
        random.fill(holes, density);
        holes.set(random.cell(size), true);
    }
    for cell in rules.goal.drawn().iter().flat_map(|goal| &goal.holes).flat_map(Grid::black_cells) {
        holes.get_or_insert_with(|| dark.clone()).set(cell, true);
    }
    let mut lights = Lights::from_states(dark.into(), holes, rules)?;
    match &mut lights.board {
        Board::Classic(board) => board.lit.words_mut().fill(0),
        Board::Variant(board) => board.lacking.fill(0),
    }
    Ok(lights)
}

/// Any number below the states for each cell, each as likely.
fn random_digits(board: &Lights, random: &mut Random) -> Result<Digits, Error> {
    let (size, states) = (board.size(), board.state_count());
    if states > 2 {
        return Ok(Digits::from_fn(size, |_| random.below(states.into()) as u8)?);
    }
    let mut cells = Grid::white(size);
    random.fill(&mut cells, 0.5);
    Ok(cells.into())
}

pub(super) fn check_unique(
    recipe: &Recipe<Lights>,
    board: &Lights,
    search: Search,
) -> Result<(), Error> {
    if recipe.wishes.unique {
        let count = board.solve(search)?.count();
        if count.to_u64() != Some(1) {
            return Err(Error::Impossible(format!(
                "a board of this shape has {count} solutions, not one"
            )));
        }
    }
    Ok(())
}

/// Every solvable board comes from as many sets of presses, so random presses draw them evenly.
fn solvable(
    recipe: &Recipe<Lights>,
    density: f64,
    random: &mut Random,
    search: Search,
) -> Result<Lights, Error> {
    let solved = solved_board(recipe, density, random)?;
    let board = match recipe.wishes.par {
        Some(par) => par::board(&solved, par, random, search)?,
        // A board that is already solved is no puzzle, though on the smallest boards it is likely.
        None => (0..MAX_TRIES)
            .map(|_| solved.pressed_times(&random_digits(&solved, random)?))
            .find(|board| !board.as_ref().is_ok_and(Lights::is_solved))
            .unwrap_or_else(|| Ok(solved.clone()))?,
    };
    check_unique(recipe, &board, search).map(|()| board)
}

fn unsolvable(
    recipe: &Recipe<Lights>,
    random: &mut Random,
    search: Search,
) -> Result<Lights, Error> {
    if recipe.wishes.par.is_some() || recipe.wishes.unique {
        return Err(Error::Impossible(
            "a board with no solution has no par and no unique solution".into(),
        ));
    }
    let solved = solved_board(recipe, 0.0, random)?;
    let (size, solutions) = (solved.size(), solved.solve(search)?);
    let is_fixed = |cell| solved.state(cell).is_some() && !solved.can_press(cell);
    if solutions.nullity() == 0 && !(solved.rules.wiring.is_some() && size.cells().any(is_fixed)) {
        let board = if solved.is_torus() { "torus" } else { "board" };
        return Err(Error::Impossible(match solved.board {
            Board::Classic(_) => format!(
                "every {size} {board} can be cleared; 5 × 5 is a size that has boards with no solution"
            ),
            Board::Variant(_) => format!("under these rules every {size} {board} can be solved"),
        }));
    }
    // Under the classic rule, turning one light of a quiet pattern makes the number that it covers odd.
    if let Engine::Classic(solutions) = &solutions.engine {
        let pattern = solutions.quiet_pattern(random.below(solutions.nullity())).to_grid()?;
        let mut board = solutions.lights.pressed(random_digits(&solved, random)?.odd())?;
        board.turn(some_of(&pattern.into(), 1, random, search)?.odd())?;
        return Ok(Lights { board: Board::Classic(board), rules: solved.rules.clone() });
    }
    for _ in 0..MAX_TRIES {
        let (states, holes) = (random_digits(&solved, random)?, solved.holes());
        let board = Lights::from_states(states, holes.as_deref().cloned(), solved.rules.clone())?;
        if board.solve(search)?.count().is_zero() {
            return Ok(board);
        }
    }
    Err(Error::Undecided("no board without a solution was found".into()))
}

fn fixed(recipe: &Recipe<Lights>, board: Lights, search: Search) -> Result<Lights, Error> {
    board.size().check_held()?;
    if let Some(par) = recipe.wishes.par {
        let fewest = board.solve(search)?.fewest(search)?;
        let fewest =
            fewest.ok_or_else(|| Error::Impossible("this board has no solution".into()))?;
        let actual = par::proved(fewest, search)?.total();
        if actual != par {
            return Err(Error::Impossible(format!("this board's par is {}", Thousands(actual))));
        }
    }
    check_unique(recipe, &board, search).map(|()| board)
}
