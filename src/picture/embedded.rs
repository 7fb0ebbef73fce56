//! The puzzle that a picture holds, as JSON.
//!
//! An SVG has it as the text of `<metadata id="twotone">`, parted by comments if it is long.
//! A PNG has it in a chunk `twOT`, packed
//! with zlib. That name's last capital marks it as unsafe to copy: a paint program drops it when
//! it saves the picture again, so an edited picture never opens as the puzzle that it once was.

use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use quick_xml::events::Event;

use crate::Error;
use crate::text::printable;

const CHUNK: &[u8] = b"twOT";
/// A PNG's signature and its first chunk, which must stay first.
const PNG_HEAD: usize = 33;
const SVG_ID: &str = "twotone";
/// The most bytes of JSON in one run of text. Escaped, they are still within libxml2's 10 MB.
const SVG_RUN: usize = 1 << 20;
const SVG_BREAK: &str = "<!---->";

/// Makes a PNG hold the puzzle, if any, of the SVG from which it was drawn, as on a browser's canvas.
pub fn png_like_svg(png: &[u8], svg: &str) -> Vec<u8> {
    from_svg(svg.as_bytes()).map_or_else(|_| png.to_vec(), |json| png_holding(png, &json))
}

pub(super) fn png_holding(png: &[u8], json: &str) -> Vec<u8> {
    let effort = if json.len() < 1 << 16 { 9 } else { 1 };
    let chunk = [CHUNK, &compress_to_vec_zlib(json.as_bytes(), effort)].concat();
    let length = ((chunk.len() - CHUNK.len()) as u32).to_be_bytes();
    let (head, rest) = png.split_at(PNG_HEAD.min(png.len()));
    [head, &length, &chunk, &crc32fast::hash(&chunk).to_be_bytes(), rest].concat()
}

/// The JSON in a PNG, if it is one and holds any.
pub(crate) fn from_png(png: &[u8], max_bytes: usize) -> Result<Option<Vec<u8>>, Error> {
    let mut rest = png.get(8..).filter(|_| png.starts_with(b"\x89PNG")).unwrap_or_default();
    while let Some((length, chunk)) = rest.split_first_chunk() {
        let length = u32::from_be_bytes(*length) as usize;
        if let Some(data) = chunk.strip_prefix(CHUNK) {
            let json =
                decompress_to_vec_zlib_with_limit(&data[..length.min(data.len())], max_bytes);
            let damaged = |_| Error::Unsupported("the puzzle in this PNG is damaged or too large");
            return json.map(Some).map_err(damaged);
        }
        rest = chunk.get(length.saturating_add(8)..).unwrap_or_default();
    }
    Ok(None)
}

/// What XML would not take as it is can stand only inside JSON's strings, where it has an escape.
pub(super) fn write_in_svg(json: &str, out: &mut dyn Write) -> io::Result<()> {
    let is_special = |character| "<>&".contains(character) || printable(character) != character;
    write!(out, r#"<metadata id="{SVG_ID}">"#)?;
    let mut rest = json.trim_end();
    while !rest.is_empty() {
        let mut run;
        (run, rest) = rest.split_at(rest.floor_char_boundary(SVG_RUN));
        while let Some((at, special)) = run.char_indices().find(|&(_, c)| is_special(c)) {
            write!(out, "{}\\u{:04x}", &run[..at], u32::from(special))?;
            run = &run[at + special.len_utf8()..];
        }
        write!(out, "{run}{}", if rest.is_empty() { "" } else { SVG_BREAK })?;
    }
    writeln!(out, "</metadata>")
}

/// Whether a text that starts so is an SVG, and not a title in angle brackets.
pub(crate) fn is_svg(start: &[u8]) -> bool {
    start.trim_ascii_start().starts_with(b"<")
        && memchr::memmem::find(start, b"http://www.w3.org/2000/svg").is_some()
}

/// The JSON in an SVG.
pub(crate) fn from_svg(svg: &[u8]) -> Result<String, Error> {
    let unescaped = |text: &str| {
        quick_xml::escape::unescape(&text.replace(SVG_BREAK, "")).ok().map(String::from)
    };
    let damaged = || Error::Unsupported("this SVG is damaged or cut short");
    let mut reader = quick_xml::Reader::from_reader(svg);
    loop {
        match reader.read_event().map_err(|_| damaged())? {
            Event::Start(tag)
                if tag
                    .try_get_attribute("id")
                    .ok()
                    .flatten()
                    .is_some_and(|id| id.value == SVG_ID) =>
            {
                let text = reader.read_text(tag.name()).ok();
                let rest = &svg[reader.buffer_position() as usize..];
                if memchr::memmem::find(rest, format!("<metadata id=\"{SVG_ID}").as_bytes())
                    .is_some()
                {
                    return Err(Error::Unsupported(
                        "this SVG holds several puzzles: open each picture alone",
                    ));
                }
                return text.and_then(|text| unescaped(&text)).ok_or_else(damaged);
            }
            Event::Eof => {
                return Err(Error::Unsupported(
                    "this SVG holds no puzzle: only Twotone's picture of a single puzzle can be opened",
                ));
            }
            _ => {}
        }
    }
}
