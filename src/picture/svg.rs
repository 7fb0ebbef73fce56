//! A drawing as SVG.
//!
//! Viewers have limits: libxml2 takes 10 MB in one attribute or run of text, and cairo a side of
//! 32,767 pixels. So whatever grows with the board is written in pieces.

use std::fmt;
use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;

use super::shape::{Drawing, Path, Pen, Shape, Step, Xy};
use super::{Ink, Panel, embedded, pixels};
use crate::text::printable;

/// The longest side of the whole picture, and of an image in it before its overlap.
const MAX_SIDE: u16 = 1 << 14;
/// The side of an image of a board that is not thin.
const IMAGE_SIDE: usize = 2048;
/// About how many steps one element of a path has.
const PATH_STEPS: usize = 1 << 14;

pub(crate) fn write(
    drawing: &Drawing,
    description: &str,
    held: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let out = &mut Padded { out, unpadded: 0 };
    let [right, bottom] = drawing.size;
    let scale = (f32::from(MAX_SIDE) / right.max(bottom)).min(1.0);
    let [width, height] = drawing.size.map(|side| side * scale);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {right} {bottom}" role="img" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(out, "<title>{}</title>", Escaped(description))?;
    held.map_or(Ok(()), |json| embedded::write_in_svg(json, out))?;
    for shape in &drawing.shapes {
        write_shape(shape, out)?;
    }
    writeln!(out, "</svg>")
}

/// Puts a long run of spaces between two lines now and then. libxml2 drops what it has read only
/// where its buffer of 4,000 bytes ends outside a tag, and gives up once it holds 10 MB.
struct Padded<'a> {
    out: &'a mut dyn Write,
    unpadded: usize,
}

impl Write for Padded<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes)?;
        self.unpadded += bytes.len();
        if self.unpadded > 1 << 20 && bytes.ends_with(b"\n") {
            self.unpadded = 0;
            writeln!(self.out, "{:8192}", "")?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn write_shape(shape: &Shape, out: &mut dyn Write) -> io::Result<()> {
    match shape {
        Shape::Fill(path, ink) => write_path(path, &format!(r#"fill="{ink}""#), out),
        Shape::Stroke(path, Pen { ink, width, dash }) => {
            let dashes = dash.map(|dash| format!(r#" stroke-dasharray="{}""#, short(dash)));
            let (width, dashes) = (short(*width), dashes.unwrap_or_default());
            write_path(
                path,
                &format!(r#"fill="none" stroke="{ink}" stroke-width="{width}"{dashes}"#),
                out,
            )
        }
        Shape::Text { text, middle: [x, y], height, ink } => {
            let ([x, y, height], text) = ([*x, *y, *height].map(Short), Escaped(text));
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{height}" fill="{ink}">{text}</text>"#
            )
        }
        Shape::Pixels { panel, corner, size } => write_images(panel, *corner, *size, out),
    }
}

/// A long path is broken where its pen is lifted.
fn write_path(path: &Path, paint: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut rest = &path.0[..];
    while !rest.is_empty() {
        let end = (PATH_STEPS..rest.len()).find(|&at| matches!(rest[at], Step::Move(_)));
        let steps;
        (steps, rest) = rest.split_at(end.unwrap_or(rest.len()));
        writeln!(out, r#"<path {paint} d="{}"/>"#, Steps(steps))?;
    }
    Ok(())
}

/// A board at one pixel a cell, as PNGs that overlap by a pixel of the drawing so as to show no seam.
fn write_images(panel: &Panel, [left, top]: Xy, size: Xy, out: &mut dyn Write) -> io::Result<()> {
    let cells = [panel.size.width(), panel.size.height()];
    let length =
        |axis: usize, count: usize| f64::from(size[axis]) * count as f64 / cells[axis] as f64;
    let spans = |axis: usize| {
        let step = (IMAGE_SIDE.pow(2) / cells[1 - axis]).clamp(IMAGE_SIDE, MAX_SIDE.into());
        let reach = step + length(axis, 1).recip().ceil() as usize;
        (0..cells[axis]).step_by(step).map(move |start| start..cells[axis].min(start + reach))
    };
    for (rows, cols) in spans(1).flat_map(|rows| spans(0).map(move |cols| (rows.clone(), cols))) {
        let (x, y) =
            (f64::from(left) + length(0, cols.start), f64::from(top) + length(1, rows.start));
        let [width, height] = [length(0, cols.len()), length(1, rows.len())];
        write!(
            out,
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,"#
        )?;
        let mut encoded = EncoderWriter::new(&mut *out, &STANDARD);
        pixels::write_png(&[panel.part(rows, cols)], &mut encoded)?;
        writeln!(encoded.finish()?, r#""/>"#)?;
    }
    Ok(())
}

/// A hundredth of a pixel is finer than any print.
pub(crate) fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// Shows a [`short`] length. Whole hundredths are far quicker to write than a float.
pub(crate) struct Short(pub f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i32;
        let (mut text, mut start, mut rest) = ([0; 12], 12, hundredths.unsigned_abs());
        // Backwards from the last decimal, of which those that are 0 are left out.
        for place in -2.. {
            if place > 0 && rest == 0 {
                break;
            }
            let (digit, is_first) = ((rest % 10) as u8, start == text.len());
            let mut put = |byte| {
                start -= 1;
                text[start] = byte;
            };
            if place == 0 && !is_first {
                put(b'.');
            }
            if place >= 0 || digit != 0 || !is_first {
                put(b'0' + digit);
            }
            rest /= 10;
        }
        if hundredths < 0 {
            f.write_str("-")?;
        }
        f.write_str(str::from_utf8(&text[start..]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

struct Steps<'a>(&'a [Step]);

impl fmt::Display for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for step in self.0 {
            let (command, points): (_, &[Xy]) = match step {
                Step::Move(to) => ("M", std::slice::from_ref(to)),
                Step::Line(to) => ("L", std::slice::from_ref(to)),
                Step::Curve(points) => ("C", points),
                Step::Close => ("Z", &[]),
            };
            f.write_str(command)?;
            for (index, &[x, y]) in points.iter().enumerate() {
                f.write_str(if index == 0 { "" } else { " " })?;
                Short(x).fmt(f)?;
                f.write_str(" ")?;
                Short(y).fmt(f)?;
            }
        }
        Ok(())
    }
}

/// Text that stays text inside an element.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().map(printable).try_for_each(|letter| match letter {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            _ => write!(f, "{letter}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_shown_as_its_float_is() {
        let thousandths = (-20_000..20_000).chain((0..30_000_000).step_by(997));
        for length in thousandths.map(|thousandths| thousandths as f32 / 1000.0) {
            assert_eq!(Short(length).to_string(), (short(length) + 0.0).to_string());
        }
    }
}
