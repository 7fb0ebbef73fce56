//! Long work reports as it goes, and a stop loses nothing that was proved.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, from_value, json};
use twotone::puzzle::{Puzzle, Rules, Status};
use twotone::puzzles::cut::{Cut, CutRules};
use twotone::puzzles::lights::{self, Lights};
use twotone::{Error, Grid, Search, Size, Stopped, api};

/// Runs work under a hook that stops it at this report, after which it must not go on.
fn stopped_at<T>(last: u64, work: impl FnOnce(Search) -> T) -> T {
    let reports = AtomicU64::new(0);
    let hook = |_| if reports.fetch_add(1, Relaxed) + 1 < last { Continue(()) } else { Break(()) };
    let outcome = work(Search::watched(&hook));
    let reports = reports.into_inner();
    assert!((last..last + 4).contains(&reports), "{reports} reports, not {last}");
    outcome
}

fn order(order: Value) -> api::Order {
    from_value(order).unwrap()
}

fn solid(height: usize, width: usize) -> Cut {
    Cut::new(Grid::from_fn(Size::new(height, width).unwrap(), |_| true).unwrap())
}

#[test]
fn a_large_puzzle_reports_while_it_is_made() {
    for (game, kind, size, rules, wishes) in [
        ("cut", "assembled", 1000, json!({"parts": 50_000}), json!({})),
        ("cut", "assembled", 1000, json!({}), json!({})),
        ("cut", "dented", 1000, json!({"parts": 500_000}), json!({})),
        ("bisect", "packed", 2000, json!({}), json!({})),
        ("lights", "random", 2000, json!({}), json!({"par": 1000})),
    ] {
        let size = Size::new(size, size).unwrap();
        let order = order(json!({
            "puzzle": game, "kind": kind, "size": size, "seed": 1, "rules": rules, "wishes": wishes,
        }));
        let made = stopped_at(8, |search| order.make(search));
        assert!(matches!(made, Err(Error::Stopped(_))), "{game} {kind}");
    }
}

#[test]
fn a_count_reports_while_it_prepares() {
    // This one ends in a refusal, so all that it reports is preparation.
    let square = solid(600, 600).with_distinct(true);
    for last in [2, 20, 40] {
        assert!(matches!(stopped_at(last, |search| square.count(search)), Err(Error::Stopped(_))));
    }
    let wide = Lights::all_on(Size::new(150_000, 150_000).unwrap());
    assert!(matches!(stopped_at(1, |search| wide.count_answers(search)), Err(Error::Stopped(_))));
}

#[test]
fn an_answer_stands_without_the_details_that_were_stopped() {
    let size = Size::new(3999, 3999).unwrap();
    let unsolvable = json!({"puzzle": "lights", "kind": "unsolvable", "size": size, "seed": 1});
    let top_row = Rules::default().with("top_row", true);
    let all_on = lights::GAME.preset.as_ref().unwrap().make;
    let corners = |cell: twotone::Cell| ![0, 598].contains(&(cell.row + cell.col));
    let mutilated = Cut::new(Grid::from_fn(Size::new(300, 300).unwrap(), corners).unwrap());
    let domino = CutRules { piece: vec!["XX".parse().unwrap()], ..CutRules::default() };
    let cases: [(Box<dyn Puzzle>, _, _); 3] = [
        (all_on(Size::new(12_000, 12_000).unwrap(), &top_row).unwrap(), Status::Solved, "presses"),
        (order(unsolvable).make(Search::UNLIMITED).unwrap(), Status::Unsolvable, "proof"),
        (Box::new(mutilated.with_rules(domino).unwrap()), Status::Unsolvable, "colourings"),
    ];
    for (puzzle, status, key) in cases {
        let [answer, whole] = [(); 2].map(|()| puzzle.answer(Search::UNLIMITED).unwrap());
        assert_eq!(stopped_at(1, |search| answer.elaborate(search)), Err(Stopped), "{key}");
        assert_eq!((answer.status(), answer.text()), (status, whole.text()));
        assert!(!answer.details().contains_key(key) && whole.details().contains_key(key));
        assert_ne!(answer.explain(), whole.explain());
        assert!(status == Status::Solved || answer.picture().unwrap().caption().is_some());

        answer.elaborate(Search::UNLIMITED).unwrap();
        assert_eq!(answer.details(), whole.details());
    }
}
