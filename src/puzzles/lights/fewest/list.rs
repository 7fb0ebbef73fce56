//! The cheapest assignments of a [class](super::class) that are not yet settled, by their cost.

use std::collections::VecDeque;

use super::cheapest::Cheapest;
use super::symmetry::Map;
use crate::Stopped;
use crate::gf2::Form;

/// All the assignments of one cost, in order. Each has a bit for each variable.
pub(super) struct Level {
    pub cost: u64,
    pub assignments: Vec<u64>,
}

#[derive(Default)]
pub(super) struct List {
    /// From the cheapest.
    pub levels: VecDeque<Level>,
    /// An assignment that costs less is in the list, or has been.
    ceiling: u64,
    /// How long a list was last asked for.
    pub capacity: usize,
}

impl List {
    /// What a search has found, with the images that it left out, up to `capacity` assignments.
    pub fn of(
        found: Cheapest<Form>,
        symmetries: &[Map],
        capacity: usize,
        report: &dyn Fn() -> Result<(), Stopped>,
    ) -> Result<Self, Stopped> {
        let (mut list, mut length) =
            (Self { ceiling: found.limit(), capacity, ..Self::default() }, 0);
        for (cost, choices) in found.finish() {
            if cost >= list.ceiling {
                break;
            }
            let found = || choices.iter().map(|choice| (choice.0 >> 1) as u64);
            let mut assignments: Vec<u64> = found().collect();
            for map in symmetries {
                report()?;
                assignments.extend(found().map(|values| map.apply(values)));
            }
            report()?;
            let level = Level::new(cost, assignments);
            length += level.assignments.len();
            if length > capacity {
                list.ceiling = cost;
                break;
            }
            list.levels.push_back(level);
        }
        Ok(list)
    }

    /// The list of the class that a symmetry carries this one's onto.
    pub fn image(
        &self,
        map: &Map,
        report: &dyn Fn() -> Result<(), Stopped>,
    ) -> Result<Self, Stopped> {
        let image = |Level { cost, assignments }: &Level| {
            report()?;
            Ok(Level::new(*cost, assignments.iter().map(|&values| map.apply(values)).collect()))
        };
        Ok(Self { levels: self.levels.iter().map(image).collect::<Result<_, _>>()?, ..*self })
    }

    /// Takes from a longer list what this one has never held.
    pub fn extend(&mut self, longer: Self) {
        self.levels.extend(longer.levels.into_iter().filter(|level| level.cost >= self.ceiling));
        (self.ceiling, self.capacity) = (self.ceiling.max(longer.ceiling), longer.capacity);
    }

    /// No assignment past so many levels costs less, listed or not.
    pub fn floor(&self, levels: usize) -> u64 {
        self.levels.get(levels).map_or(self.ceiling, |level| level.cost)
    }

    /// The assignments in so many levels.
    pub fn count(&self, levels: usize) -> usize {
        self.levels.iter().take(levels).map(|level| level.assignments.len()).sum()
    }
}

impl Level {
    fn new(cost: u64, mut assignments: Vec<u64>) -> Self {
        assignments.sort_unstable();
        assignments.dedup();
        assignments.shrink_to_fit();
        Self { cost, assignments }
    }
}
