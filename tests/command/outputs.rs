//! Pipes, devices, links and files that must not be lost.

use std::fs::{File, Permissions};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::sys::stat::Mode;
use nix::unistd::{Pid, mkfifo};

use super::*;

fn start(folder: &Folder, arguments: &str, out: impl Into<Stdio>) -> Child {
    let mut command = Command::new(BINARY);
    command
        .args(arguments.split(' '))
        .current_dir(&folder.0)
        .stdout(out)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let folder = Folder::with(&[("in", &"?".repeat(100))]);
    let mut child = start(&folder, "flip in --all", Stdio::piped());
    child.stdout.take().unwrap().read_exact(&mut [0; 100_000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::with(&[("small", FLIP), ("large", &"#".repeat(2000))]);
    for name in ["full.png", "full.svg"] {
        symlink("/dev/full", folder.path(name)).unwrap();
    }
    for input in ["small", "large"] {
        for option in ["", " -o /dev/full", " -o full.png", " -o full.svg"] {
            let full = File::options().write(true).open("/dev/full").unwrap();
            let output =
                start(&folder, &format!("flip {input}{option}"), full).wait_with_output().unwrap();
            assert_eq!(output.status.code(), Some(1), "{input}{option}");
            assert!(String::from_utf8(output.stderr).unwrap().contains("No space left"));
        }
    }
}

#[test]
fn a_failed_run_leaves_the_earlier_file_whole() {
    let folder = Folder::with(&[("good", FLIP), ("bad", "!"), ("out", "earlier")]);
    for inputs in ["bad", "good bad", "missing"] {
        assert_ne!(folder.run(&format!("flip {inputs} -o out"), "").status, 0);
        assert_eq!(folder.read("out"), "earlier");
    }
    folder.run("flip bad -o new", "");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
fn an_interrupted_run_leaves_the_earlier_file_whole() {
    let folder = Folder::with(&[("good", FLIP), ("out", "earlier")]);
    mkfifo(&folder.path("pipe"), Mode::S_IRWXU).unwrap();
    let mut child = start(&folder, "flip good pipe -o out", Stdio::null());
    // Opening waits for the command to open the other end, after it has answered the first file.
    let _pipe = File::options().write(true).open(folder.path("pipe")).unwrap();
    kill(Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(folder.read("out"), "earlier");
}

#[test]
fn a_run_that_is_stopped_passes_on_what_may_not_replace_a_file() {
    let square = format!("twotone cut --parts 4\n{}", format!("{}\n", "#".repeat(40)).repeat(40));
    let inputs = [("easy", "twotone cut\n##"), ("hard", &square), ("out", "earlier")];
    let folder = Folder::with(&inputs);
    let ran = folder.run("solve easy hard --count --json --time-limit 0.2 -o out", "");
    let first = r#"{"puzzle":"cut","file":"easy","status":"solved","count":"1""#;
    assert!(ran.status == 3 && ran.out.starts_with(first), "{ran:?}");
    assert_eq!(folder.read("out"), "earlier");
}

#[test]
fn a_file_keeps_its_extended_attributes() {
    let folder = Folder::with(&[("in", FLIP), ("out", "earlier")]);
    // Some file systems have none.
    let kept = xattr::set(folder.path("out"), "user.note", b"mine").ok().map(|()| b"mine".to_vec());
    assert_eq!((folder.run("flip in -o out", "").status, &*folder.read("out")), (0, FLIP_ANSWER));
    assert_eq!(xattr::get(folder.path("out"), "user.note").ok().flatten(), kept);
}

#[test]
fn the_input_may_be_the_output_and_keeps_its_permissions() {
    let folder = Folder::with(&[("in", FLIP)]);
    fs::set_permissions(folder.path("in"), Permissions::from_mode(0o640)).unwrap();
    assert_eq!(folder.run("flip in -o in", "").status, 0);
    assert_eq!(folder.read("in"), FLIP_ANSWER);
    assert_eq!(fs::metadata(folder.path("in")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_keeps_its_other_names_and_may_have_a_long_one() {
    for earlier in ["", "x", &"earlier ".repeat(99)] {
        let folder = Folder::with(&[("old", earlier)]);
        fs::hard_link(folder.path("old"), folder.path("twin")).unwrap();
        assert_ne!(folder.run("flip -o old", "!").status, 0);
        assert_eq!(folder.read("old"), earlier);
        for name in ["old", &"n".repeat(255), &"n".repeat(255)] {
            assert_eq!(folder.run(&format!("flip -o {name}"), FLIP).status, 0);
            assert_eq!([folder.read(name), folder.read("twin")], [FLIP_ANSWER; 2]);
        }
    }
}

#[test]
fn a_file_is_written_in_a_folder_that_cannot_be_and_keeps_its_owner() {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};
    let folder = Folder::with(&[("in", FLIP), ("out", "earlier")]);
    let (program, owner) =
        (folder.path("twotone"), fs::metadata(folder.path("out")).unwrap().uid());
    assert!(Command::new("cp").arg(BINARY).arg(&program).status().unwrap().success());
    fs::set_permissions(folder.path("out"), Permissions::from_mode(0o666)).unwrap();
    for mode in [0o555, 0o777] {
        fs::write(folder.path("out"), "earlier").unwrap();
        fs::set_permissions(&folder.0, Permissions::from_mode(mode)).unwrap();
        let mut command = Command::new(&program);
        // No folder is closed to root, who is therefore someone else here.
        command.uid(if owner == 0 { 65534 } else { owner }).current_dir(&folder.0);
        assert!(command.args(["flip", "in", "-o", "out"]).status().unwrap().success());
        assert_eq!(folder.read("out"), FLIP_ANSWER);
        assert_eq!(fs::metadata(folder.path("out")).unwrap().uid(), owner);
    }
}

#[test]
fn a_link_is_written_through() {
    let folder = Folder::with(&[("old", "earlier")]);
    for target in ["old", "new"] {
        let link = format!("to-{target}");
        symlink(target, folder.path(&link)).unwrap();
        folder.run(&format!("flip -o {link}"), FLIP);
        assert!(folder.path(&link).is_symlink());
        assert_eq!(folder.read(target), FLIP_ANSWER);
    }
    symlink("loop", folder.path("loop")).unwrap();
    assert_eq!(folder.run("flip -o loop", FLIP).status, 1);
}

#[test]
fn pipes_and_descriptors_are_written_in_place() {
    let folder = Folder::with(&[("in", FLIP), ("log", "earlier\n")]);
    assert_eq!(folder.run("flip in -o /dev/stdout", "").out, FLIP_ANSWER);
    let log = File::options().append(true).open(folder.path("log")).unwrap();
    start(&folder, "flip in -o /dev/stdout", log).wait().unwrap();
    assert_eq!(folder.read("log"), format!("earlier\n{FLIP_ANSWER}"));

    mkfifo(&folder.path("pipe"), Mode::S_IRWXU).unwrap();
    let mut child = start(&folder, "flip in -o pipe", Stdio::null());
    assert_eq!(folder.read("pipe"), FLIP_ANSWER);
    assert!(child.wait().unwrap().success());
}

#[test]
fn plain_text_never_goes_under_the_name_of_a_picture_document_or_archive() {
    let folder = Folder::with(&[]);
    for name in ["a.jpg", "a.PDF", "a.docx", "a.zip", "a.tar.gz"] {
        let ran = folder.run(&format!("flip -o {name}"), FLIP);
        assert!(ran.status == 2 && ran.err.contains(".svg or .png"), "{ran:?}");
        assert!(!folder.path(name).exists());
    }
    assert_eq!(folder.run("gen flip --seed 1 -o a.jpg", "").status, 2);
    assert_eq!(folder.run("flip -o a.out", FLIP).status, 0);
}

#[test]
fn a_name_that_ends_like_a_folder_makes_no_file() {
    let folder = Folder::with(&[]);
    for name in ["new/", "new/.", "new.png/"] {
        let ran = folder.run(&format!("flip -o {name}"), "#");
        assert!(ran.status == 1 && ran.err.contains("is a directory"), "{ran:?}");
    }
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 0);
}
