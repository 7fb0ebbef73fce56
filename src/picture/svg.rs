//! A drawing as SVG.

use std::fmt;
use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;

use super::shape::{Drawing, Path, Shape, Step, Xy};
use super::{Ink, embedded, pixels};
use crate::text::printable;

pub(crate) fn write(
    drawing: &Drawing,
    description: &str,
    held: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let [width, height] = drawing.size;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(out, "<title>{}</title>", Escaped(description))?;
    held.map_or(Ok(()), |json| embedded::write_in_svg(json, out))?;
    for shape in &drawing.shapes {
        write_shape(shape, out)?;
    }
    writeln!(out, "</svg>")
}

fn write_shape(shape: &Shape, out: &mut dyn Write) -> io::Result<()> {
    match shape {
        _ if shape.is_empty() => Ok(()),
        Shape::Fill(path, ink) => writeln!(out, r#"<path fill="{ink}" d="{path}"/>"#),
        Shape::Stroke(path, pen) => {
            write!(
                out,
                r#"<path fill="none" stroke="{}" stroke-width="{}""#,
                pen.ink,
                short(pen.width)
            )?;
            if let Some(dash) = pen.dash {
                write!(out, r#" stroke-dasharray="{}""#, short(dash))?;
            }
            writeln!(out, r#" d="{path}"/>"#)
        }
        Shape::Text { text, middle: [x, y], height, ink } => {
            let ([x, y, height], text) = ([*x, *y, *height].map(Short), Escaped(text));
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{height}" fill="{ink}">{text}</text>"#
            )
        }
        Shape::Pixels { panel, corner: [x, y], size: [width, height] } => {
            write!(
                out,
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,"#
            )?;
            let mut encoded = EncoderWriter::new(&mut *out, &STANDARD);
            pixels::write_png(std::slice::from_ref(panel), &mut encoded)?;
            writeln!(encoded.finish()?, r#""/>"#)
        }
    }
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

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for step in &self.0 {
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
