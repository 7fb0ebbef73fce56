//! A drawing as a `tikzpicture`.

use std::io::{self, Write};

use super::text::escaped;
use crate::picture::shape::{Drawing, Path, Shape, Xy};
use crate::picture::svg::Short;
use crate::picture::{Ink, Step};

/// TikZ takes time that grows with the square of a path's length, so a long one is drawn in parts.
const LINES_IN_A_COMMAND: usize = 8;

pub(super) fn write(drawing: &Drawing, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r"\begin{{tikzpicture}}[x=1bp, y=-1bp, line cap=round, line join=round]")?;
    writeln!(out, r"\useasboundingbox (0,0) rectangle {};", point(drawing.size))?;
    let mut current = None;
    for shape in &drawing.shapes {
        let mut choose = |ink: Ink, out: &mut dyn Write| {
            let [red, green, blue] = ink.rgb();
            match current.replace(ink) == Some(ink) {
                true => Ok(()),
                false => writeln!(out, r"\definecolor{{ink}}{{RGB}}{{{red},{green},{blue}}}"),
            }
        };
        match shape {
            Shape::Fill(path, ink) => {
                choose(*ink, out)?;
                write_path(r"\fill[ink]", path, out)?;
            }
            Shape::Stroke(path, pen) => {
                choose(pen.ink, out)?;
                let dashes = pen
                    .dash
                    .map(Short)
                    .map(|dash| format!(", dash pattern=on {dash}bp off {dash}bp"));
                let (width, dashes) = (Short(pen.width), dashes.unwrap_or_default());
                write_path(&format!(r"\draw[ink, line width={width}bp{dashes}]"), path, out)?;
            }
            Shape::Text { text, middle, height, ink } => {
                choose(*ink, out)?;
                let (size, at, text) = (Short(*height), point(*middle), escaped(text));
                writeln!(
                    out,
                    r"\node[ink, anchor=base] at {at} {{\fontsize{{{size}bp}}{{0}}\selectfont {text}}};"
                )?;
            }
            Shape::Pixels { .. } => unreachable!("boards on paper are tiles"),
        }
    }
    writeln!(out, r"\end{{tikzpicture}}")
}

fn write_path(command: &str, path: &Path, out: &mut dyn Write) -> io::Result<()> {
    let lines: Vec<_> = path.0.chunk_by(|_, next| !matches!(next, Step::Move(_))).collect();
    for lines in lines.chunks(LINES_IN_A_COMMAND) {
        write!(out, "{command}")?;
        for step in lines.iter().copied().flatten() {
            match *step {
                Step::Move(to) => write!(out, " {}", point(to)),
                Step::Line(to) => write!(out, "--{}", point(to)),
                Step::Curve(points) => {
                    let [first, second, to] = points.map(point);
                    write!(out, " .. controls {first} and {second} .. {to}")
                }
                Step::Close => write!(out, "--cycle"),
            }?;
        }
        writeln!(out, ";")?;
    }
    Ok(())
}

fn point([x, y]: Xy) -> String {
    format!("({},{})", Short(x), Short(y))
}
