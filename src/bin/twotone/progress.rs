//! The progress line on standard error, where that is a terminal.

use std::sync::{LazyLock, Mutex, MutexGuard};

use console::Term;

static TERMINAL: LazyLock<Option<Term>> = LazyLock::new(|| {
    Some(Term::buffered_stderr()).filter(|terminal| terminal.is_term() && !console::is_dumb())
});

static SHOWN: Mutex<String> = Mutex::new(String::new());

/// Puts a text in the place of the last one.
pub fn show(text: impl FnOnce() -> String) {
    if TERMINAL.is_some() {
        drop(draw(text()));
    }
}

pub fn clear() {
    drop(draw(String::new()));
}

/// Keeps the line away while something else is written to the screen.
pub fn hide_for<T>(write: impl FnOnce() -> T) -> T {
    let _held = draw(String::new());
    write()
}

fn draw(text: String) -> MutexGuard<'static, String> {
    let mut shown = SHOWN.lock().expect("no panic");
    if *shown != text
        && let Some(terminal) = &*TERMINAL
    {
        // The terminal echoes Ctrl-C as ^C. Were that to start a new line, this one would stay behind.
        let room = usize::from(terminal.size().1).saturating_sub(3);
        let _ = terminal
            .clear_line()
            .and_then(|()| terminal.write_str(&console::truncate_str(&text, room, "")))
            .and_then(|()| terminal.flush());
        *shown = text;
    }
    shown
}
