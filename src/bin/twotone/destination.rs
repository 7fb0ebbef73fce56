//! Where output goes. A file is replaced only by a whole new one.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::ArgMatches;
use twotone::picture::Picture;

use crate::arguments::is_set;
use crate::exit::{Failure, shown};
use crate::overwrite::Overwrite;

/// What a destination's name asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    Json,
    Svg,
    Png,
}

impl Form {
    /// What the name and the options ask for together.
    pub fn asked(arguments: &ArgMatches, output: Option<&Path>) -> Result<Self, Failure> {
        let form = Self::of(output)?;
        match ["json", "count"].into_iter().find(|name| is_set(arguments, name)) {
            Some(name) if form.is_picture() => {
                Err(Failure::usage(format_args!("--{name} cannot be written as a picture")))
            }
            Some("json") => Ok(Self::Json),
            _ => Ok(form),
        }
    }

    fn of(path: Option<&Path>) -> Result<Self, Failure> {
        /// Pictures, documents and archives: plain text under such a name would be a broken file.
        const NOT_WRITTEN: &str = "apng avif bmp eps gif heic heif ico jfif jpe jpeg jpg jxl pam pbm \
            pgm pnm ppm psd svgz tga tif tiff webp xcf doc docx epub htm html odg odp ods odt pdf ppt \
            pptx ps rtf tex xhtml xls xlsx 7z br bz2 gz jar lz4 rar tar tgz xz zip zst";
        let ending = path.and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
        match ending.to_str().unwrap_or_default() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "json" => Ok(Self::Json),
            ending if NOT_WRITTEN.split(' ').any(|other| other == ending) => {
                Err(Failure::usage(format_args!(
                    "-o cannot write a .{ending} file here: end the name in .txt, .json, .svg or .png\n\
                     hint: twotone sheet writes puzzles and their answers as .pdf, .tex or .html"
                )))
            }
            _ => Ok(Self::Text),
        }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// Writes a picture in this form, which is one for pictures.
    pub fn draw(self, picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
        if self == Self::Png { picture.write_png(out) } else { picture.write_svg(out) }
    }
}

pub struct Destination {
    pub name: String,
    /// Whether committing would replace a file.
    pub replaces: bool,
    sink: Sink,
}

enum Sink {
    Standard(Box<dyn Write>),
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Stream(File),
    /// Dropped uncommitted, it leaves no trace.
    File(AtomicWriteFile),
    Overwrite(Overwrite),
}

impl Destination {
    /// The file at `path`; standard output for none, or for `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let sink = Sink::Standard(
                standard_output().map_err(|error| Failure::writing("standard output", &error))?,
            );
            return Ok(Self { name: "standard output".into(), replaces: false, sink });
        };
        let name = shown(path);
        let (sink, replaces) = open_file(path).map_err(|error| Failure::writing(&name, &error))?;
        Ok(Self { name, replaces, sink })
    }

    /// Writes all of a short output.
    pub fn write_once(
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut destination = Self::open(path)?;
        write(destination.writer()).map_err(|error| Failure::writing(&destination.name, &error))?;
        destination.commit()
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.sink, Sink::Standard(_)) && io::stdout().is_terminal()
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Standard(stdout) => stdout,
            Sink::Stream(file) => file,
            Sink::File(file) => file,
            Sink::Overwrite(overwrite) => &mut overwrite.waiting,
        }
    }

    /// Leaves the old file alone, and passes what was to replace it on to standard output.
    pub fn divert(self) -> io::Result<()> {
        /// A longer output is of no use on a screen, and would take long to scroll by.
        const MOST_ON_SCREEN: u64 = 1 << 20;
        let mut written: &File = match &self.sink {
            Sink::File(file) => file,
            Sink::Overwrite(overwrite) => &overwrite.waiting,
            _ => return Ok(()),
        };
        if written.stream_position()? <= MOST_ON_SCREEN || !io::stdout().is_terminal() {
            written.rewind()?;
            io::copy(&mut written, &mut io::stdout())?;
        }
        Ok(())
    }

    pub fn commit(self) -> Result<(), Failure> {
        let committed = match self.sink {
            Sink::Standard(mut stdout) => stdout.flush(),
            Sink::Stream(_) => Ok(()),
            Sink::File(file) => file.commit(),
            Sink::Overwrite(overwrite) => overwrite.commit(),
        };
        committed.map_err(|error| Failure::writing(&self.name, &error))
    }
}

/// Rust's own handle searches all that it is given for a line's end, which on wide rows takes longer
/// than making them.
#[cfg(unix)]
fn standard_output() -> io::Result<Box<dyn Write>> {
    use std::os::fd::AsFd;
    Ok(Box::new(File::from(io::stdout().as_fd().try_clone_to_owned()?)))
}

#[cfg(not(unix))]
fn standard_output() -> io::Result<Box<dyn Write>> {
    Ok(Box::new(io::stdout().lock()))
}

fn open_file(path: &Path) -> io::Result<(Sink, bool)> {
    // `Path` passes over a closing `/` or `/.`, and so would make a file of a folder's name.
    let name = path.file_name().unwrap_or_default();
    if !path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    // Opening what is there, without cutting it short, also honours its permissions.
    let existing = match File::options().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    match (existing, follow_links(path)) {
        (Some(file), target) if target.is_none() || !file.metadata()?.is_file() => {
            Ok((Sink::Stream(file), false))
        }
        (existing, target) => {
            /// The new file's name is this one's with some characters added, for a moment.
            const LONGEST_NAME: usize = 240;
            let path = target.as_deref().unwrap_or(path);
            let has_room = path.file_name().is_some_and(|name| name.len() <= LONGEST_NAME);
            let sink = match (AtomicWriteFile::options().read(true).open(path), &existing) {
                (Err(error), None) => return Err(error),
                (Ok(new), None) if has_room => Sink::File(new),
                (Ok(new), Some(old)) if has_room && can_stand_for(&new, old)? => Sink::File(new),
                _ => Sink::Overwrite(Overwrite::open(path)?),
            };
            Ok((sink, existing.is_some()))
        }
    }
}

/// Whether nothing but the contents would change, were a new file put in an old one's place.
#[cfg(unix)]
fn can_stand_for(new: &File, old: &File) -> io::Result<bool> {
    use std::collections::BTreeMap;
    use std::os::unix::fs::MetadataExt;

    use xattr::FileExt;

    // Access control lists are among these. A file system that has none gives an error.
    let attributes = |file: &File| -> BTreeMap<_, _> {
        let names = file.list_xattr().into_iter().flatten();
        names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect()
    };
    let are_alike = attributes(new) == attributes(old);
    let (new, old) = (new.metadata()?, old.metadata()?);
    Ok(are_alike
        && old.nlink() == 1
        && (new.uid(), new.gid(), new.dev()) == (old.uid(), old.gid(), old.dev()))
}

#[cfg(not(unix))]
fn can_stand_for(_: &File, _: &File) -> io::Result<bool> {
    Ok(true)
}

/// The end of a chain of symbolic links, which need not exist. There is none if the chain passes
/// through an open descriptor, as `/dev/stdout` does: its file is the caller's to keep.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = std::path::absolute(path).ok()?;
    loop {
        let folder = path.parent()?.canonicalize().ok()?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Some(path),
        }
    }
}
