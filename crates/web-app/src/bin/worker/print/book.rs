//! A book from its file.

use std::io::{self, Cursor};

use js_sys::{Array, Uint8Array};
use puzzle_book::{BookFile, Error, Toolbox};
use wasm_bindgen::prelude::*;

use super::fonts;
use super::printed::{PREVIEWED, PrintReport, placed, written};
use crate::progress;

/// As `sudoku print --book`. `names` and `files` are those that came with the book file.
#[wasm_bindgen(js_name = printBook, unchecked_return_type = "Printed")]
pub fn print_book(
    font_file: &[u8],
    book_file: &[u8],
    names: Vec<String>,
    files: Vec<Uint8Array>,
    with_cover: bool,
) -> Result<Array, JsError> {
    // A browser tells the name of a file, but not its folder.
    let open = |path: &str| {
        let at = names.iter().position(|name| path.rsplit(['/', '\\']).next() == Some(name));
        let lack = || io::Error::other("add this file to those of the book");
        at.map(|at| Cursor::new(files[at].to_vec())).ok_or_else(lack)
    };
    let fault = |error: Error| JsError::new(&placed(error.line(), error));
    let file = BookFile::read_with_font(book_file, fonts::read(font_file)?, open);
    let file = file.map_err(fault)?;
    let puzzle_count = file.puzzle_count();
    progress::report(0, puzzle_count);
    let book = file.make(&mut Toolbox::new(), |ready| progress::report(ready, puzzle_count));
    let book = book.map_err(fault)?;
    let cover = with_cover.then(|| file.cover(&book)).transpose().map_err(fault)?;

    let mut warnings = Vec::from_iter(book.warnings.iter().map(|it| placed(it.line(), it)));
    let (mut files, mut picture) = (vec![written(|out| book.paperback.write_pdf(out))?], None);
    if let Some(cover) = cover {
        warnings.extend(cover.warnings().iter().map(ToString::to_string));
        files.push(written(|out| cover.write_pdf(out))?);
        picture = Some(String::from_utf8(written(|out| cover.write_svg(out))?)?);
    }
    let (page_count, pages) = (book.paperback.page_count(), book.paperback.svg_pages(PREVIEWED));
    PrintReport { puzzle_count, page_count, pages, cover: picture, warnings }.with(files)
}
