//! The README and the manual say what the command does.

use std::path::Path;
use std::process::Command;

use super::*;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["", "docs", "docs/methods"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let pages = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// In a `console` block, a line that starts with `$` is run, and the lines below it are its output.
/// The commands of one page share a folder.
#[test]
fn every_session_prints_what_is_shown() {
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut commands = 0;
    for (page, text) in pages() {
        let folder = Folder::with(&[]);
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        for step in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path)
                .current_dir(&folder.0);
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            assert_eq!(printed.trim_end(), shown, "{}: {command}", page.display());
            commands += 1;
        }
    }
    assert!(commands > 10);
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
