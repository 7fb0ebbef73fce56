//! Writing into a file that cannot be swapped for a new one: it has other names, another owner or an
//! access control list, or no file can be made beside it.
//! The output waits in a temporary file until it is whole.

use std::env;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::exit::shown;
use crate::interrupt::Interrupt;

pub struct Overwrite {
    pub waiting: File,
    path: PathBuf,
}

impl Overwrite {
    pub fn open(path: &Path) -> io::Result<Self> {
        let folder = env::temp_dir();
        let blamed =
            |error| io::Error::other(format!("the temporary folder {}: {error}", shown(&folder)));
        Ok(Self { waiting: tempfile::tempfile_in(&folder).map_err(blamed)?, path: path.into() })
    }

    pub fn commit(self) -> io::Result<()> {
        let interrupt = Interrupt::catch();
        let file = File::options().write(true).create(true).truncate(false).open(&self.path);
        let copied = file.and_then(|file| copy(&self.waiting, &file));
        interrupt.obey();
        copied
    }
}

/// What goes past the old end is written first. So a full disk shows while the old contents are whole.
fn copy(mut from: &File, mut to: &File) -> io::Result<()> {
    let (old, new) = (to.metadata()?.len(), from.metadata()?.len());
    let mut copy_part = |start: u64, end: u64| {
        from.seek(SeekFrom::Start(start))?;
        to.seek(SeekFrom::Start(start))?;
        io::copy(&mut from.take(end - start), &mut to).and_then(|_| to.sync_data())
    };
    let length = copy_part(old.min(new), new).and_then(|()| copy_part(0, old.min(new)));
    to.set_len(if length.is_ok() { new } else { old }).and(length)
}
