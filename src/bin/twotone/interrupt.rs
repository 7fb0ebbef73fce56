//! Putting off Ctrl-C and SIGTERM until there is nothing left to tidy.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// The signal that has come, or 0.
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> Self {
        let caught = Arc::default();
        for signal in [SIGINT, SIGTERM] {
            // If a handler is refused, the signal keeps its usual effect.
            let _ = flag::register_usize(signal, Arc::clone(&caught), signal as usize);
        }
        Self(caught)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    /// Dies of the signal, if one has come, so that a shell's loop around this command ends too.
    pub fn obey(&self) {
        if self.has_come() {
            let _ = low_level::emulate_default_handler(self.0.load(Relaxed) as c_int);
        }
    }
}
