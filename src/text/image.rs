//! An image as a document.

use super::{Cause, Document, Format, Invalid, Layout, ReadError, printable};
use crate::image::{self, Choices, Fault, Found};

pub(crate) fn read_image(
    file: &[u8],
    format: Format,
    choices: Choices,
) -> Result<(Document, Found), ReadError> {
    if format.layout == Layout::Pair {
        return Err(Cause::ImageOfPair.at(None));
    }
    if format.extra.contains('2') {
        let reason = "its colours do not say which of more than two states a cell is in";
        return Err(Cause::Image(reason.into()).at(None));
    }
    let (grid, found) = image::read(file, format.foreground, choices).map_err(refusal)?;
    Ok((Document::new(format, format.layout.size_of(grid.size()), grid), found))
}

fn refusal(fault: Fault) -> ReadError {
    let hint = if let Fault::Doubt(doubt) = &fault { Some(doubt.hint()) } else { None };
    let cause = match fault {
        Fault::Damaged(reason) => Cause::Image(reason.chars().map(printable).collect()),
        Fault::Size(error) => error.into(),
        Fault::Limit(limit) => limit.into(),
        Fault::GreyPixel(pixel) => Cause::GreyPixel(pixel),
        Fault::NothingDark => Cause::NothingDark,
        Fault::Doubt(doubt) => Cause::UnclearImage(doubt),
    };
    ReadError::Invalid(Box::new(Invalid { place: None, cause, hint }))
}
