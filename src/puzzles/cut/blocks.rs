//! One cut of a plain rectangle of any size, from equal blocks.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::Cut;
use super::division::Layout;
use super::search::Want;
use crate::{Cell, Error, Grid, Search, Size};

/// The most cells in a block that is tiled with a piece. A figure this small is searched as it is.
const MAX_BLOCK: usize = 1024;
/// The answer holds a number for each cell.
const MAX_CELLS: u64 = 1 << 26;
/// A block is given up after this many reports of progress, which take about a millisecond each.
const REPORTS_FOR_A_BLOCK: u32 = 30;

impl Cut {
    /// Cuts a plain rectangle into rectangles. If K divides HW, then K / gcd(K, H) divides W.
    pub(super) fn blocks(&self, cells: u64, parts: usize) -> Option<Layout> {
        let (origin, height, width) = self.plain_rectangle(cells)?;
        let down =
            (1..=height).rev().find(|&down| height % down == 0 && parts.is_multiple_of(down))?;
        let across = parts / down;
        Some(Layout::Blocks { origin, block: Size::of(height / down, width / across), across })
    }

    /// Tiles a large plain rectangle with a given piece, by repeating the smallest block that a short
    /// search can tile. `None` proves nothing.
    pub(super) fn tiled_blocks(
        &self,
        cells: u64,
        part_size: usize,
        search: Search,
    ) -> Result<Option<Layout>, Error> {
        let is_large = (MAX_BLOCK as u64 + 1..=MAX_CELLS).contains(&cells);
        let Some((_, height, width)) = self.plain_rectangle(cells).filter(|_| is_large) else {
            return Ok(None);
        };
        let divisors = |side: usize| (1..=MAX_BLOCK).filter(move |&part| side.is_multiple_of(part));
        let mut blocks: Vec<_> = divisors(height)
            .flat_map(|high| divisors(width).map(move |wide| (high * wide, high, wide)))
            .filter(|&(area, ..)| area <= MAX_BLOCK && area.is_multiple_of(part_size))
            .collect();
        blocks.sort_unstable();
        for (area, high, wide) in blocks {
            let parts = area / part_size;
            let Some(block) = self.tile_block(Size::of(high, wide), parts, search)? else {
                continue;
            };
            let block: Vec<_> = (0..area)
                .map(|rank| block.part(rank, Cell::new(rank / wide, rank % wide)))
                .collect();
            let labels = repeated(&block, wide, height / high, width / wide);
            return Ok(Some(Layout::Labels(labels)));
        }
        Ok(None)
    }

    fn tile_block(
        &self,
        size: Size,
        parts: usize,
        search: Search,
    ) -> Result<Option<Layout>, Error> {
        let block = Self { rules: self.rules.clone(), ..Self::new(Grid::from_fn(size, |_| true)?) };
        let (reports, mut found) = (AtomicU32::new(0), None);
        let hook = |_| match reports.fetch_add(1, Relaxed) < REPORTS_FOR_A_BLOCK {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        // A block that is refuted and one that is given up are both of no use.
        let _ = block.run_for(
            size.area(),
            parts as u64,
            Want::One,
            Search::watched(&hook),
            &mut |layout| {
                found = Some(layout);
                ControlFlow::Break(())
            },
        );
        search.report(Default::default())?;
        Ok(found)
    }

    /// The first cell, height and width of a figure that is a rectangle with no marks or walls.
    fn plain_rectangle(&self, cells: u64) -> Option<(Cell, usize, usize)> {
        let figure = &self.figure;
        let origin = figure
            .black_cells()
            .next()
            .filter(|_| self.marked.is_none() && self.walls().is_empty())?;
        let width = (origin.col..).take_while(|&col| figure.get((origin.row, col))).count();
        let same = |&row: &usize| figure.row(row) == figure.row(origin.row);
        let height = (origin.row..figure.height()).take_while(same).count();
        (Size::of(height, width).area() == cells).then_some((origin, height, width))
    }
}

/// The labels of `down` × `across` copies of a block that is `wide` cells wide. In the block and in
/// the whole, parts are numbered in the reading order of their first cells.
fn repeated(block: &[usize], wide: usize, down: usize, across: usize) -> Vec<u32> {
    // For each part of the block: its number in the first copy, and the step to that in the next.
    let mut numbers: Vec<(usize, usize)> = Vec::new();
    for row in block.chunks(wide) {
        let before = numbers.len();
        let starting = row.iter().fold(before, |end, &part| end.max(part + 1)) - before;
        numbers.extend((0..starting).map(|place| (before * across + place, starting)));
    }
    let mut labels = Vec::with_capacity(block.len() * down * across);
    for (row, copy) in block.chunks(wide).flat_map(|row| (0..across).map(move |copy| (row, copy))) {
        labels.extend(row.iter().map(|&part| (numbers[part].0 + copy * numbers[part].1) as u32));
    }
    let (band, parts_in_band) = (labels.len(), (numbers.len() * across) as u32);
    for at in 0..band * (down - 1) {
        labels.push(labels[at] + parts_in_band);
    }
    labels
}
