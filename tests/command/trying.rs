//! `test` on right and subtly wrong solutions. Its time limit is lifted where that is not the point,
//! since the machine may be busy.

use std::path::Path;
use std::process::Command;

use super::*;

#[test]
fn a_right_solution_passes_and_leaves_no_file() {
    let folder = Folder::with(&[]);
    let ran = folder.test("flip --time-limit 0", &[BINARY, "flip"]);
    assert!(ran.status == 0 && ran.out.starts_with("accepted: all "), "{ran:?}");
    assert!(ran.out.contains("\nslowest time: ") && ran.out.contains("\npeak memory: "));
    assert_eq!((fs::read_dir(&folder.0).unwrap().count(), &*ran.err), (0, ""));
}

#[test]
fn a_failure_is_shrunk_saved_and_replayed() {
    let folder = Folder::with(&[("bisect-failure-1.in", "mine")]);
    let large = run("gen bisect --kind glide-rising --size 7 --seed 1", "").out;
    fs::write(folder.path("large"), &large).unwrap();
    let wrong = [BINARY, "bisect", "--no-mirror"];
    for _ in 0..2 {
        let ran = folder.test("bisect --case large --shrink --time-limit 0", &wrong);
        assert!(ran.status == 1 && ran.out.starts_with("wrong answer: "), "{ran:?}");
        assert!(ran.out.contains("\noutput:\n    NO\n") && ran.out.contains("\n    YES\n"));
        assert!(ran.out.contains(" test bisect --case bisect-failure-2.in --time-limit 0 -- "));
    }
    assert_eq!(folder.read("bisect-failure-1.in"), "mine");
    let saved = folder.read("bisect-failure-2.in");
    assert!(saved.matches('#').count() < large.matches('#').count(), "{saved}");

    let replay = "bisect --case bisect-failure-2.in --time-limit 0";
    assert_eq!(folder.test(replay, &wrong).status, 1);
    assert_eq!(folder.test(replay, &wrong[..2]).status, 0);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
fn subtle_faults_are_found() {
    // The second takes the halves to be connected.
    for wrong in [&[BINARY, "bisect", "--no-mirror"][..], &[BINARY, "cut"]] {
        let ran = Folder::with(&[]).test("bisect --time-limit 0", wrong);
        assert!(ran.status == 1 && ran.out.starts_with("wrong answer: "), "{ran:?}");
    }
}

#[test]
fn what_cannot_be_run_is_no_verdict() {
    let folder = Folder::with(&[("a.cpp", "int main() {}"), ("crlf", "1\r\n#\r\n")]);
    for (options, program, reason) in [
        ("flip", "./missing", "cannot start ./missing: "),
        ("flip", "a.cpp", "hint: compile it"),
        ("flip", "echo 1; echo 2", "cannot start echo 1; echo 2: "),
        ("flip --case crlf", BINARY, "crlf is not a contest input: line 1, column 2"),
        ("flip --case missing", BINARY, "cannot read missing"),
        ("lights", BINARY, "invalid value 'lights'"),
    ] {
        let ran = folder.test(options, &[program]);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(reason), "{ran:?}");
    }
}

fn compile(source: &Path, program: &Path) {
    let status = Command::new("c++").arg("-O2").arg(source).arg("-o").arg(program).status();
    assert!(status.unwrap().success(), "{}", source.display());
}

fn problems() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("problems")
}

#[test]
#[ignore = "needs a C++ compiler: .ci/judges runs it"]
fn each_solution_gets_its_folders_verdict_under_the_defaults() {
    for puzzle in ["flip", "mines", "bisect"] {
        for (verdict, status, start) in [
            ("accepted", 0, "accepted: "),
            ("wrong_answer", 1, "wrong answer: "),
            ("time_limit_exceeded", 1, "time limit: "),
            ("run_time_error", 1, "run-time error: "),
        ] {
            for source in fs::read_dir(problems().join(puzzle).join(verdict)).unwrap() {
                let (source, folder) = (source.unwrap().path(), Folder::with(&[]));
                compile(&source, &folder.path("program"));
                let ran = folder.test(puzzle, &["./program"]);
                assert!(ran.status == status && ran.out.starts_with(start), "{source:?}: {ran:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler: .ci/judges runs it"]
fn each_missing_orientation_is_found_whatever_the_seed() {
    let header = problems().join("bisect/chains.h");
    let source = format!(
        "#include {header:?}
         int main(int, char **argv) {{
             read_figure();
             for (int orientation = 0; orientation < 8; orientation++)
                 for (Cell image : cells)
                     if (orientation != stoi(argv[1]) && paint(taking(orientation, cells[0], image)))
                         return answer(true);
             return answer(false);
         }}"
    );
    let folder = Folder::with(&[("source.cpp", &source)]);
    compile(&folder.path("source.cpp"), &folder.path("program"));
    for (missing, seed) in (0..8).flat_map(|missing| (1..=3).map(move |seed| (missing, seed))) {
        let ran =
            folder.test(&format!("bisect --seed {seed}"), &["./program", &missing.to_string()]);
        assert!(ran.out.starts_with("wrong answer: "), "{missing}, seed {seed}: {ran:?}");
    }
}
