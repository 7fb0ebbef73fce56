//! `package`, as far as it can be tested without the judges' tools. `.ci/judges` runs those.

use std::collections::BTreeSet;
use std::path::Path;

use twotone::judge::Problem;
use twotone::puzzles;

use super::*;

/// The files below a folder, by their paths from it.
fn files(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let below = |entry: fs::DirEntry| match entry.path().is_dir() {
        true => files(&entry.path())
            .iter()
            .map(|file| Path::new(&entry.file_name()).join(file))
            .collect(),
        false => vec![entry.file_name().into()],
    };
    entries.flat_map(below).collect()
}

#[test]
fn a_package_has_valid_tests_and_every_solution() {
    for problem in puzzles::ALL.iter().filter_map(|game| Problem::of(game)) {
        let (name, contest, folder) = (problem.game().name, problem.contest(), Folder::with(&[]));
        assert_eq!(folder.run(&format!("package {name} ."), "").status, 0);

        let data =
            files(&folder.path("data")).into_iter().map(|file| folder.path("data").join(file));
        let inputs: Vec<_> = data.filter(|file| file.extension().unwrap() == "in").collect();
        for file in &inputs {
            let input = fs::read_to_string(file).unwrap();
            problem.validate(input.as_bytes()).unwrap();
            problem.check(&input, &fs::read(file.with_extension("ans")).unwrap()).unwrap();
        }
        assert!(inputs.len() > 20 && folder.read("data/sample/1.in") == contest.samples[0]);

        let mut sources = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("problems").join(name));
        sources.retain(|file| file.extension().unwrap() == "cpp");
        assert_eq!(files(&folder.path("submissions")), sources);
        for source in sources {
            assert!(
                !folder.read(&format!("submissions/{}", source.display())).contains("#include \"")
            );
        }
        let statement = folder.read("problem_statement/problem.en.tex");
        assert!(statement.contains(contest.source) && statement.contains(problem.game().title));
        assert!(statement.contains(&format!("\\le {}$", contest.max_side)));
    }
}

#[cfg(unix)]
#[test]
fn the_validators_run_with_no_twotone_installed() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("package flip new/tiles", "").status, 0);
    let status = |script: &str, arguments: &[&str], input: &str| {
        let mut command = assert_cmd::Command::new(folder.path("new/tiles").join(script));
        command
            .args(arguments)
            .env("PATH", "/usr/bin:/bin")
            .current_dir(folder.path("new/tiles/data"));
        command.write_stdin(input).output().unwrap().status.code().unwrap()
    };
    assert_eq!(status("input_validators/validate/build", &[], ""), 0);
    assert_eq!(status("input_validators/validate/run", &[], FLIP), 42);
    assert_eq!(status("input_validators/validate/run", &[], "3\n.#."), 43);
    let arguments = ["sample/1.in", "sample/1.ans", "."];
    assert_eq!(status("output_validators/check/run", &arguments, FLIP_ANSWER), 42);
    assert_eq!(status("output_validators/check/run", &arguments, FLIP), 43);
}

#[test]
fn what_is_there_is_left_alone() {
    let folder = Folder::with(&[(".hidden", "mine")]);
    let ran = folder.run("package flip .", "");
    assert!(ran.status == 2 && ran.err.contains("is not empty"), "{ran:?}");
    assert_eq!(folder.run("package flip .hidden", "").status, 1);
    assert_eq!((fs::read_dir(&folder.0).unwrap().count(), &*folder.read(".hidden")), (1, "mine"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_nothing() {
    let folder = Folder::with(&[]);
    let script = r#"trap '' XFSZ; ulimit -f 100; exec "$0" package flip new/tiles"#;
    let mut command = assert_cmd::Command::new("sh");
    command.args(["-c", script, BINARY]).current_dir(&folder.0).assert().code(1);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}
