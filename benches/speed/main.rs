//! Times the command, as whole processes, beside the floor and beside plain solutions.
//!
//! `cargo bench --bench speed -- WORD...` runs the cases whose names hold every word, and
//! `-- features WORD...` those rows of the tables of every feature. `TWOTONE` names another build of
//! the command to time.

mod bisect;
mod case;
mod cut;
mod features;
mod flip;
mod forms;
mod images;
mod judge;
mod lights;
mod measure;
mod mines;
mod sets;
mod sheets;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use case::{Case, Target};
use measure::{Run, compiled, medians};
use twotone::puzzles;

fn cases() -> impl Iterator<Item = Case> {
    let groups = [
        flip::cases(),
        mines::cases(),
        bisect::cases(),
        cut::cases(),
        lights::cases(),
        forms::cases(),
        images::cases(),
        sheets::cases(),
        judge::cases(),
        sets::cases(),
    ];
    groups.into_iter().flatten()
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, program, arguments @ ..] = &words[..]
        && flag == "--peak"
    {
        return measure::report_peak(program, arguments);
    }
    let scratch = tempfile::tempdir().unwrap();
    if let [first, words @ ..] = &words[..]
        && first == "features"
    {
        let is_wanted = |name: &str| words.iter().all(|word| name.contains(word));
        return features::print(&is_wanted, scratch.path());
    }
    println!("| Case | Command | × floor | Peer, × this | Library | Memory | Target |");
    println!("|---|--:|--:|--:|--:|--:|---|");
    for case in cases().filter(|case| words.iter().all(|word| case.name.contains(word))) {
        println!("{}", row(&case, scratch.path()));
    }
}

fn row(case: &Case, scratch: &Path) -> String {
    let (input, answer) = (scratch.join("input"), scratch.join("answer"));
    let bytes = (case.input)();
    let library = puzzles::find(&case.arguments).and_then(|game| measure::in_library(game, &bytes));
    fs::write(&input, bytes).unwrap();
    let argument = |word: &str| match word {
        "{input}" => input.clone().into(),
        "{answer}" => answer.clone().into(),
        _ if word.ends_with(".cpp") => compiled(word, scratch).into(),
        _ => OsString::from(word.replace("{scratch}", &scratch.to_string_lossy())),
    };
    let run = |arguments: &str| Run {
        program: measure::twotone(),
        arguments: arguments.split(' ').map(argument).collect(),
        input: (!arguments.contains("{input}")).then(|| input.clone()),
    };
    let solving = case.arguments.strip_prefix("check ").map(|rest| rest.replace(" {answer}", ""));
    if let Some(solving) = &solving {
        run(solving).print_to(&mut File::create(&answer).unwrap());
    }

    let twotone = run(&case.arguments);
    let (mut bytes, status) = twotone.print_to(&mut io::sink());
    if let Some(file) = twotone.arguments.iter().skip_while(|word| *word != "-o").nth(1) {
        bytes += fs::metadata(file).map_or(0, |file| file.len());
    }
    let floor = Run {
        program: compiled("benches/speed/floor.c", scratch),
        arguments: [bytes.to_string().into()]
            .into_iter()
            .chain(solving.map(|_| answer.clone().into()))
            .collect(),
        input: Some(input.clone()),
    };
    let peer = case.peer.as_ref().map(|peer| {
        let (source, arguments) = peer.split_once(' ').unwrap_or((peer, ""));
        let arguments = arguments.split_whitespace().map(argument).collect();
        Run { program: compiled(source, scratch), arguments, input: Some(input.clone()) }
    });

    let memory = twotone.megabytes();
    let times = medians(&[twotone, floor].into_iter().chain(peer).collect::<Vec<_>>());
    let (time, floor, peer) = (times[0], times[1], times.get(2).copied());
    let judged =
        |text: String, is_met: bool| if is_met { text } else { format!("**missed: {text}**") };
    let targets = [
        case.target.map(|target| match target {
            Target::Floors(most) => judged(format!("{most} × floor"), time <= most * floor),
            Target::Peers(most) => {
                judged(format!("{most} × peer"), peer.is_some_and(|peer| time <= most * peer))
            }
            Target::Seconds(most) => judged(format!("{most} s"), time <= most),
        }),
        case.memory.map(|most| judged(format!("{most:.0} MB"), memory <= most)),
        (status != Some(0)).then(|| format!("**exit {}**", status.unwrap_or(-1))),
    ];
    format!(
        "| {} | {:.2} ms | {:.2} | {} | {} | {memory:.1} MB | {} |",
        case.name,
        time * 1e3,
        time / floor,
        peer.map_or(String::new(), |peer| format!("{:.1}", peer / time)),
        library.map_or(String::new(), |time| format!("{:.3} ms", time * 1e3)),
        targets.into_iter().flatten().collect::<Vec<_>>().join(", "),
    )
}
