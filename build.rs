//! Links the command statically on GNU/Linux, where the system has the archives for it.
//!
//! Loading shared libraries takes a third of a contest input's whole run. Rust's own switch for
//! this, `crt-static`, is not one that a package can set for `cargo install`.
//!
//! The code also gets a fixed address. Otherwise each start would patch every pointer in every
//! table, and so pay for libraries that the run never calls. The stack and heap still move.
//!
//! Last, `start-up.ld` puts the functions that such a run enters side by side. Scattered through the
//! program, they would cost it some thirty more page faults, which is a fifth of its time.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=start-up.ld");
    let setting = |name| env::var(name).unwrap_or_default();
    let is_native_gnu =
        setting("TARGET") == setting("HOST") && setting("TARGET").ends_with("-linux-gnu");
    // Someone who sets flags or a linker has chosen how to link.
    let is_plain =
        setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("-C");
    if !(is_native_gnu && is_plain && cfg!(feature = "cli")) {
        return Ok(());
    }

    // The standard library asks for these by name. Each stand-in leads the linker to an archive.
    let folder = PathBuf::from(setting("OUT_DIR"));
    fs::write(folder.join("libc.so"), "GROUP(-l:libc.a -lgcc_eh -lgcc)")?;
    fs::write(folder.join("libm.so"), "INPUT(-l:libm.a)")?;
    fs::write(folder.join("libgcc_s.so"), "INPUT(-lgcc_eh)")?;
    let order = format!("-T{}/start-up.ld", setting("CARGO_MANIFEST_DIR"));
    let all = [format!("-L{}", folder.display()), "-no-pie".into(), "-static".into(), order];
    // Not every linker takes such a script.
    for arguments in [&all[..], &all[..3]] {
        if a_program_runs(&setting("RUSTC"), &folder, arguments)? {
            arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
            break;
        }
    }
    Ok(())
}

fn a_program_runs(rustc: &str, folder: &Path, link_arguments: &[String]) -> io::Result<bool> {
    let (source, program) = (folder.join("probe.rs"), folder.join("probe"));
    fs::write(&source, "fn main() { std::thread::spawn(|| 1_f64.sin()).join().unwrap(); }")?;
    let succeeds =
        |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    let flags = link_arguments.iter().map(|argument| format!("-Clink-arg={argument}"));
    Ok(succeeds(Command::new(rustc).arg(source).arg("-o").arg(&program).args(flags))
        && succeeds(&mut Command::new(program)))
}
