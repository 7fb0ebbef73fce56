//! Solving a puzzle by hand.

use super::{Brush, Moves, Play, Rejection};
use crate::picture::{Ink, Picture};
use crate::text::Tokens;
use crate::wording::counted;
use crate::{Cell, Error, Grid, Search};

/// A person's moves on a puzzle: at most one symbol on each cell.
///
/// ```
/// use twotone::{Search, puzzle::Puzzle, puzzles::bisect::Bisect};
///
/// let puzzle: Bisect = "##\n##".parse()?;
/// let mut attempt = puzzle.attempt()?;
/// attempt.paint((0, 0).into(), 'B');
/// while let Some(hint) = attempt.hint(Search::UNLIMITED)? {
///     attempt.paint(hint.cell, hint.symbol);
/// }
/// assert!(attempt.standing(Search::UNLIMITED)?.is_won);
/// assert_eq!(attempt.symbol((0, 0).into()), Some('B'));
/// # Ok::<(), twotone::Error>(())
/// ```
#[derive(Clone)]
pub struct Attempt<'a> {
    puzzle: &'a dyn Play,
    brushes: Vec<Brush>,
    moves: Moves,
}

/// How an attempt stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whether the puzzle's checker accepts it. Any valid answer wins.
    pub is_won: bool,
    /// What the checker verified, or what remains to be done.
    pub remark: String,
}

/// One move towards a solution that is near the moves made so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where to move.
    pub cell: Cell,
    /// What to put there.
    pub symbol: char,
    /// The move and its reason, in a sentence or two.
    pub advice: String,
}

impl<'a> Attempt<'a> {
    /// The most cells in a puzzle that is played.
    pub const MAX_CELLS: u64 = 4096;

    pub(crate) fn new(puzzle: &'a dyn Play) -> Result<Self, Error> {
        Moves::check_size(puzzle.board_size())?;
        let mut brushes = puzzle.choices()?;
        brushes.push(Brush::new(Moves::BLANK, "Blank", Ink::Unknown));
        Ok(Self { puzzle, brushes, moves: Moves::from_fn(puzzle.board_size(), |_| Moves::BLANK) })
    }

    /// What can be put on a cell. The last one takes a move back.
    pub fn brushes(&self) -> &[Brush] {
        &self.brushes
    }

    /// What is on a cell, if it takes moves.
    pub fn symbol(&self, cell: Cell) -> Option<char> {
        (self.moves.size().contains(cell) && self.puzzle.is_open(cell))
            .then(|| self.moves.get(cell))
    }

    /// Makes a move, and says whether that changed anything. A move that is not allowed does not.
    pub fn paint(&mut self, cell: Cell, symbol: char) -> bool {
        let is_move = self.brushes.iter().any(|brush| brush.symbol == symbol)
            && self.symbol(cell).is_some_and(|old| old != symbol);
        if is_move {
            self.moves.set(cell, symbol);
        }
        is_move
    }

    /// Draws the puzzle as the moves leave it. They are made on the last board.
    pub fn picture(&self) -> Result<Picture, Error> {
        self.puzzle.draw(&self.moves)
    }

    /// Whether the moves win. It searches only where the rules ask for the fewest.
    pub fn standing(&self, search: Search) -> Result<Standing, Error> {
        let output = match self.puzzle.output(&self.moves) {
            Ok(output) => output,
            Err(remark) => return Ok(Standing { is_won: false, remark }),
        };
        match self.puzzle.check(&mut Tokens::new(output.as_bytes()), search) {
            Ok(remark) => Ok(Standing { is_won: true, remark }),
            Err(Rejection::WrongAnswer(remark) | Rejection::WrongFormat(remark)) => {
                Ok(Standing { is_won: false, remark })
            }
            Err(Rejection::Fail(reason)) => Err(Error::Impossible(reason)),
        }
    }

    /// A next move that fits those made so far, unless they already win. A puzzle with no solution
    /// is [`Error::Impossible`].
    pub fn hint(&self, search: Search) -> Result<Option<Hint>, Error> {
        match self.standing(search)?.is_won {
            true => Ok(None),
            false => self.puzzle.hint(&self.moves, search).map(Some),
        }
    }
}

impl Hint {
    /// The refusal to hint at a puzzle that has no solution.
    pub(crate) fn hopeless() -> Error {
        Error::Impossible("this puzzle has no solution".into())
    }

    /// For a game in which a move toggles a cell, and is written `#`. `rest` is a shortest way on
    /// from the moves `made`. Where moves are limited, `within` is a solution and the limit, and
    /// the hint makes for that solution if the shortest way would take too many.
    pub(crate) fn toggling(
        verb: &str,
        made: &Grid,
        rest: Grid,
        within: Option<(&Grid, u64)>,
    ) -> Result<Self, Error> {
        let (way, is_short) = match within {
            Some((solution, limit)) if made.count() + rest.count() > limit => {
                (made.zip(solution, |made, solution| made ^ solution), false)
            }
            _ => (rest, true),
        };
        let cell = way.black_cells().min_by_key(|&cell| made.get(cell) == is_short);
        let cell = cell.ok_or_else(Self::hopeless)?;
        let reason = match way.count() - 1 {
            0 => "That solves it.".into(),
            more if is_short => format!("After that, {} will do.", counted(more, "more move")),
            _ => "That leads towards a solution with few enough moves.".into(),
        };
        Ok(match made.get(cell) {
            true => {
                Self { cell, symbol: Moves::BLANK, advice: format!("Take back {cell}. {reason}") }
            }
            false => Self { cell, symbol: '#', advice: format!("{verb} {cell}. {reason}") },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, Request, Rules, Setting};
    use crate::random::Random;
    use crate::{Size, puzzles};

    const ANY: Search = Search::UNLIMITED;

    fn each_deal(mut test: impl FnMut(&dyn Puzzle, Size, &mut Random)) {
        let variants = [
            (None, Rules::default()),
            (Some(Setting::Fewest), Rules { fewest: true, ..Rules::default() }),
            (Some(Setting::Mirror), Rules { mirror: false, ..Rules::default() }),
            (Some(Setting::Torus), Rules { torus: true, ..Rules::default() }),
            (Some(Setting::Parts), Rules { parts: 3.try_into().unwrap(), ..Rules::default() }),
        ];
        for game in puzzles::ALL {
            for (setting, rules) in variants {
                let is_offered = setting.is_none_or(|setting| game.settings.contains(&setting));
                for seed in (0..12).filter(|_| is_offered) {
                    let size = [Size::of(4, 4), Size::of(5, 5), Size::of(3, 7)][seed as usize % 3];
                    let request = Request { size: Some(size), rules, ..Request::default() };
                    test(&*game.deal(&request, seed, ANY).unwrap(), size, &mut Random::new(seed));
                }
            }
        }
    }

    /// Follows hints to a win, and returns them.
    fn follow(attempt: &mut Attempt, size: Size) -> Vec<Hint> {
        let mut hints = Vec::new();
        while let Some(hint) = attempt.hint(ANY).unwrap() {
            assert!(attempt.paint(hint.cell, hint.symbol), "{hint:?} is no move");
            assert!(hints.len() as u64 <= 2 * size.area(), "the hints go round: {hints:?}");
            attempt.picture().unwrap();
            hints.push(hint);
        }
        assert!(attempt.standing(ANY).unwrap().is_won);
        hints
    }

    #[test]
    fn hints_lead_to_a_win_from_any_moves() {
        each_deal(|puzzle, size, random| {
            let mut attempt = puzzle.attempt().unwrap();
            assert!(!attempt.standing(ANY).unwrap().is_won);
            for _ in 0..random.below(40) {
                let brush = attempt.brushes()[random.below(attempt.brushes().len())];
                attempt.paint(random.cell(size), brush.symbol);
            }
            follow(&mut attempt, size);
        });
    }

    #[test]
    fn hints_keep_moves_that_belong_to_a_solution() {
        each_deal(|puzzle, size, random| {
            let mut moves = follow(&mut puzzle.attempt().unwrap(), size);
            let needed = moves.len();
            moves.retain(|_| random.coin());
            let mut attempt = puzzle.attempt().unwrap();
            moves.iter().for_each(|hint| assert!(attempt.paint(hint.cell, hint.symbol)));
            assert_eq!(moves.len() + follow(&mut attempt, size).len(), needed, "{}", puzzle.text());
        });
    }

    #[test]
    fn a_large_puzzle_is_refused() {
        for game in puzzles::ALL {
            let request = Request { size: Some(Size::of(65, 64)), ..Request::default() };
            assert!(matches!(game.deal(&request, 0, ANY), Err(Error::Limit(_))));
        }
    }
}
