//! The fewest presses with two states: a minimum-weight vector in a coset, as in decoding a linear code.
//!
//! Every solution is one known solution plus some of the k quiet patterns of a basis. So there are
//! k binary *variables*, one for each pattern, and a *choice* gives each a value. In go a solution
//! and the patterns; out come the choice with the fewest presses and a proved lower bound.
//!
//! | File | Its part |
//! |---|---|
//! | [`patterns`] | The basis as grids, and its groups that share no cell |
//! | [`costs`], [`term`] | The number of presses as a function of the variables |
//! | [`branch_and_bound`] | The search for that function's minimum |
//! | [`walsh_hadamard`] | The cost of every choice at once, where few variables are left |
//! | [`class_bound`], [`class`], [`list`], [`join`] | A lower bound that rules out most choices on a board with odd sides |
//! | [`symmetry`] | The choices that need no search, being images of others |
//! | [`sparse`], [`information_sets`] | A short way to a proof where few presses are needed |
//! | [`cheapest`], [`frame`] | The best choices so far, and the way to them from values of forms |

mod branch_and_bound;
mod cheapest;
mod class;
mod class_bound;
mod costs;
mod frame;
mod information_sets;
mod join;
mod list;
mod patterns;
mod report;
mod sparse;
mod symmetry;
mod term;
#[cfg(test)]
pub(super) mod tests;
mod walsh_hadamard;

use branch_and_bound::{BranchAndBound, EXHAUSTIVE_VARIABLES};
use costs::Costs;
pub(super) use patterns::{check_bytes, first_cell, grid_bytes, groups, reduced, support};
use report::{Report, Reporter};

use crate::gf2::{self, Form};
use crate::random::Random;
use crate::{Grid, Progress, Search, Stopped};

/// The shortest solution that was found, and what was proved.
pub(crate) struct Best {
    pub presses: Grid,
    pub lower_bound: u64,
}

/// Raises a bound to the next number that a solution could have, if all have `presses` modulo `step`.
pub(super) fn rounded_up(bound: u64, presses: u64, step: u64) -> u64 {
    bound + presses.saturating_sub(bound) % step
}

/// The search itself, which holds for any rule with two states. What follows from one rule comes in
/// as `least`, a lower bound, and as `symmetries`.
pub(super) fn minimise(
    patterns: &[Grid],
    mut presses: Grid,
    least: u64,
    symmetries: impl Fn(&Grid, &[&Grid]) -> Vec<Vec<Form>>,
    search: Search,
) -> Best {
    let step = if patterns.iter().all(|pattern| pattern.count() % 2 == 0) { 2 } else { 1 };
    let members = |group: Vec<usize>| group.into_iter().map(|index| &patterns[index]).collect();
    let groups: Vec<Vec<&Grid>> = groups(patterns).into_iter().map(members).collect();
    let least = match groups.iter().any(|group| group.len() > walsh_hadamard::MAX_VARIABLES) {
        true => sparse::decode(&mut presses, patterns, least, &|Report { best, bound, .. }| {
            let lower_bound = Some(bound.max(least).min(best));
            search.report(Progress { done: None, best: Some(best), lower_bound })
        }),
        false => least,
    };
    let (size, least) = (presses.size(), rounded_up(least, presses.count(), step));
    let movable = |presses: &Grid, group: &[&Grid]| {
        support(size, group.iter().copied()).zip(presses, |moves, pressed| moves & pressed).count()
    };
    // The presses that are not yet proved to be needed: at first, all that some pattern covers.
    let mut unproved: u64 = groups.iter().map(|group| movable(&presses, group)).sum();
    for group in &groups {
        let (count, own) = (presses.count(), movable(&presses, group));
        let (elsewhere, unmoved) = (unproved - own, count - own);
        let reporter = |Report { done, best, bound }| {
            let bound = rounded_up(bound.max(unmoved) - elsewhere, count, step).max(least);
            search.report(Progress { done, best: Some(best), lower_bound: Some(bound.min(best)) })
        };
        if count == least || reporter(Report { done: None, best: count, bound: 0 }).is_err() {
            break;
        }
        let bound = match Costs::of(&presses, group, &reporter) {
            Ok(Some(costs)) => {
                let is_whole = groups.len() == 1 && group.len() > EXHAUSTIVE_VARIABLES;
                let symmetries = if is_whole { symmetries(&presses, group) } else { Vec::new() };
                let minimum = BranchAndBound::minimise(&costs, &symmetries, &reporter);
                add_patterns(&mut presses, group, minimum.point);
                minimum.bound
            }
            Ok(None) => {
                let _ = local_search(&mut presses, group, &reporter);
                unmoved
            }
            Err(Stopped) => break,
        };
        unproved = elsewhere + presses.count() - bound;
    }
    let count = presses.count();
    Best { presses, lower_bound: rounded_up(count - unproved, count, step).max(least) }
}

fn add_patterns(presses: &mut Grid, patterns: &[&Grid], point: Form) {
    point.variables().for_each(|index| gf2::add(presses.words_mut(), patterns[index].words()));
}

/// Large neighbourhood search, for when there are too many patterns for a proof: finds the best sum
/// of a few random ones, again and again, until that stops gaining.
fn local_search(presses: &mut Grid, group: &[&Grid], reporter: Reporter) -> Result<(), Stopped> {
    let (mut random, mut group) = (Random::new(0), group.to_vec());
    let mut misses = 0;
    while misses < group.len() {
        random.shuffle(&mut group);
        let (few, best) = (&group[..EXHAUSTIVE_VARIABLES.min(group.len())], presses.count());
        let reporter = |_| reporter(Report { done: None, best, bound: 0 });
        let Some(costs) = Costs::of(presses, few, &reporter)? else { break };
        add_patterns(presses, few, BranchAndBound::minimise(&costs, &[], &reporter).point);
        reporter(Report::default())?;
        misses = if presses.count() < best { 0 } else { misses + 1 };
    }
    Ok(())
}
