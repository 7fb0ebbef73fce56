//! One cut, all cuts, or their number, each by the cheapest method that settles it.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::division::Layout;
use super::halves::{self, Halves};
use super::search::{self, Method, Want};
use super::{Cut, Division, Obstacle, Parts};
use crate::search::Meter;
use crate::{Error, Search};

type Visitor<'a> = dyn FnMut(Layout) -> ControlFlow<()> + 'a;

impl Cut {
    /// A cut, or the proof that there is none. It is the same cut on every run.
    ///
    /// The outer error says that the search was stopped, or that the figure is past a limit.
    pub fn solve(&self, search: Search) -> Result<Result<Division<'_>, Obstacle>, Error> {
        let mut found = None;
        let outcome = self.run(Want::One, search, &mut |division| {
            found = Some(division);
            ControlFlow::Break(())
        })?;
        Ok(found.ok_or(outcome.err().unwrap_or(Obstacle::Exhausted)))
    }

    /// The number of cuts. Where they are many, they are counted without being listed.
    ///
    /// ```
    /// use twotone::{Search, puzzles::cut::Cut};
    ///
    /// let square: Cut = "####\n".repeat(4).parse()?;
    /// assert_eq!(square.count(Search::UNLIMITED)?, 22_u8.into());
    /// assert_eq!(square.with_distinct(true).count(Search::UNLIMITED)?, 6_u8.into());
    /// # Ok::<(), twotone::Error>(())
    /// ```
    pub fn count(&self, search: Search) -> Result<BigUint, Error> {
        Ok(self.count_with_parts(search)?.0)
    }

    /// That number, and if it is not 0, the parts in the last cut that was counted.
    pub(super) fn count_with_parts(&self, search: Search) -> Result<(BigUint, Option<u64>), Error> {
        let outcome = self.run(Want::Number, search, &mut |_| ControlFlow::Continue(()))?;
        Ok(outcome.map(|(count, parts)| (count, Some(parts))).unwrap_or_default())
    }

    /// Shows `visit` each cut once, in the same order on every run, until it breaks. If there is
    /// none, returns the proof.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use twotone::{Search, puzzles::cut::Cut};
    ///
    /// let mut cuts = Vec::new();
    /// "##\n##".parse::<Cut>()?.for_each(Search::UNLIMITED, |division| {
    ///     cuts.push(division.to_string());
    ///     ControlFlow::Continue(())
    /// })?;
    /// cuts.sort();
    /// assert_eq!(cuts, ["AA\nBB\n", "AB\nAB\n"]);
    /// # Ok::<(), twotone::Error>(())
    /// ```
    pub fn for_each<'a>(
        &'a self,
        search: Search,
        mut visit: impl FnMut(Division<'a>) -> ControlFlow<()>,
    ) -> Result<Option<Obstacle>, Error> {
        Ok(self.run(Want::All, search, &mut visit)?.err())
    }

    /// Returns the number of cuts, if all were sought and there are any, and the parts in the last.
    fn run<'a>(
        &'a self,
        want: Want,
        search: Search,
        visit: &mut dyn FnMut(Division<'a>) -> ControlFlow<()>,
    ) -> Result<Result<(BigUint, u64), Obstacle>, Error> {
        let cells = self.figure.count();
        let counts = self.part_counts(cells);
        let mut outcome = Err(match counts[..] {
            _ if cells == 0 => return Ok(Err(Obstacle::Empty)),
            [] => Obstacle::Indivisible { cells },
            _ => Obstacle::Exhausted,
        });
        let mut flow = ControlFlow::Continue(());
        let mut meter = Meter::new(search);
        for &parts in &counts {
            let found = self.run_for(cells, parts, want, search, &mut |layout| {
                flow = visit(Division { puzzle: self, part_count: parts as usize, layout });
                flow
            })?;
            match found {
                Ok(count) => {
                    outcome =
                        Ok((count + outcome.map(|(before, _)| before).unwrap_or_default(), parts))
                }
                Err(obstacle) if counts.len() == 1 => outcome = Err(obstacle),
                Err(_) => {}
            }
            if flow.is_break() || outcome.is_ok() && self.rules.parts == Some(Parts::Any) {
                break;
            } else if Some(&parts) != counts.last() {
                meter.spend(20 * cells as usize)?;
            }
        }
        Ok(outcome)
    }

    /// The same for one number of parts.
    pub(super) fn run_for(
        &self,
        cells: u64,
        parts: u64,
        want: Want,
        search: Search,
        visit: &mut Visitor,
    ) -> Result<Result<BigUint, Obstacle>, Error> {
        if let Some(obstacle) = self.remainder(cells, parts) {
            return Ok(Err(obstacle));
        }
        let (part_size, is_any_shape) = (cells / parts, self.rules.piece.is_empty());
        let plain = match (parts, part_size) {
            (_, 1) => Some(visit_each([Layout::Singles], visit)),
            _ if !is_any_shape && want == Want::One => {
                let blocks = self.tiled_blocks(cells, part_size as usize, search)?;
                blocks.map(|blocks| visit_each([blocks], visit))
            }
            _ if !is_any_shape => None,
            _ if want == Want::One
                && let Some(blocks) = self.blocks(cells, parts as usize) =>
            {
                Some(visit_each([blocks], visit))
            }
            (2, _) => match halves::find(self, want, search)? {
                Halves::Listed(cuts) => {
                    Some(visit_each(cuts.into_iter().map(Layout::Halves), visit))
                }
                Halves::Counted(count) => Some(count),
                Halves::Unsettled => None,
            },
            _ => None,
        };
        let count = match plain {
            Some(count) if count != BigUint::ZERO => count,
            _ if let Some(obstacle) = self.odd_island(part_size, &mut Meter::new(search))? => {
                return Ok(Err(obstacle));
            }
            Some(none) => none,
            None if parts == 1 && is_any_shape => {
                visit_each(self.walls().is_empty().then_some(Layout::Whole), visit)
            }
            None => {
                let method =
                    if is_any_shape { Method::choose(parts, part_size)? } else { Method::Pieces };
                let mut visit = |labels| visit(Layout::Labels(labels));
                search::run(self, parts as usize, method, want, search, &mut visit)?
            }
        };
        Ok(if count == BigUint::ZERO { Err(Obstacle::Exhausted) } else { Ok(count) })
    }
}

/// Returns how many there are.
fn visit_each(
    layouts: impl IntoIterator<Item = Layout, IntoIter: ExactSizeIterator>,
    visit: &mut Visitor,
) -> BigUint {
    let mut layouts = layouts.into_iter();
    let count = layouts.len();
    let _ = layouts.try_for_each(visit);
    count.into()
}
