//! Text as UTF-8, whichever byte-order mark it starts with.
//!
//! A general transcoder would bring the tables of every legacy encoding, which are a fifth of the
//! browser page.

use std::io::{self, Cursor, Read};

const UNITS_AT_ONCE: u64 = 8192;

/// Passes UTF-8 through and turns UTF-16 into it, without the mark. Half of a character becomes
/// U+FFFD, which no grid holds.
pub(super) struct Decoded<R> {
    input: R,
    /// Not known until the first read.
    encoding: Option<Encoding>,
    /// Read but not yet decoded.
    raw: Vec<u8>,
    /// Decoded but not yet handed on.
    ready: Cursor<Vec<u8>>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl<R: Read> Decoded<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: None, raw: Vec::new(), ready: Cursor::default() }
    }

    fn read_mark(&mut self) -> io::Result<Encoding> {
        (&mut self.input).take(3).read_to_end(&mut self.raw)?;
        match self.raw[..] {
            [first @ 0xfe, 0xff, ..] | [first @ 0xff, 0xfe, ..] => {
                self.raw.drain(..2);
                return Ok(Encoding::Utf16 { big_endian: first == 0xfe });
            }
            [0xef, 0xbb, 0xbf] => {}
            _ => self.ready = Cursor::new(std::mem::take(&mut self.raw)),
        }
        Ok(Encoding::Utf8)
    }

    fn decode_more(&mut self, big_endian: bool) -> io::Result<()> {
        let read = (&mut self.input).take(2 * UNITS_AT_ONCE).read_to_end(&mut self.raw)?;
        let has_ended = (read as u64) < 2 * UNITS_AT_ONCE;
        let unit =
            |&pair| if big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) };
        let mut units: Vec<u16> = self.raw.as_chunks().0.iter().map(unit).collect();
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|last| !has_ended && (0xd800..0xdc00).contains(last));
        self.raw.drain(..2 * units.len());
        if has_ended && self.raw.pop().is_some() {
            units.push(char::REPLACEMENT_CHARACTER as u16);
        }
        self.ready = Cursor::new(match units.iter().fold(0, |any, unit| any | unit) {
            ..0x80 => units.iter().map(|&ascii| ascii as u8).collect(),
            _ => String::from_utf16_lossy(&units).into_bytes(),
        });
        Ok(())
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let encoding = self.encoding.map_or_else(|| self.read_mark(), Ok)?;
        self.encoding = Some(encoding);
        match (self.ready.read(buffer)?, encoding) {
            (0, _) if buffer.is_empty() => Ok(0),
            (0, Encoding::Utf8) => self.input.read(buffer),
            (0, Encoding::Utf16 { big_endian }) => {
                self.decode_more(big_endian)?;
                self.ready.read(buffer)
            }
            (read, _) => Ok(read),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> String {
        io::read_to_string(Decoded::new(bytes)).unwrap()
    }

    #[test]
    fn every_mark_gives_the_same_text_wherever_a_character_falls() {
        let edge = UNITS_AT_ONCE as usize;
        for length in (0..4).chain(edge - 3..edge + 3).chain([3 * edge]) {
            for ending in ["", "■", "🙂#"] {
                let text = "#".repeat(length) + ending;
                let marked = format!("\u{feff}{text}");
                assert_eq!(decode(text.as_bytes()), text);
                assert_eq!(decode(marked.as_bytes()), text);
                for order in [u16::to_le_bytes, u16::to_be_bytes] {
                    assert_eq!(
                        decode(&Vec::from_iter(marked.encode_utf16().flat_map(order))),
                        text
                    );
                }
            }
        }
    }

    #[test]
    fn half_a_character_is_replaced() {
        assert_eq!(decode(b"\xff\xfe#\0#"), "#\u{fffd}");
        assert_eq!(decode(b"\xfe\xff\0#\xd8\x3d"), "#\u{fffd}");
    }
}
