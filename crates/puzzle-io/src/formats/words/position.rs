//! A position as the web page's links hold it: `GIVENS~45-u7-0-129`, with a field for each cell
//! that is no given. A field is the player's digit after `u`, the pencil marks, or `0` for neither.

use grid::{Digit, DigitSet, Puzzle};

use super::word::Word;
use crate::claim::What;
use crate::error::{Error, counted, quoted};
use crate::record::Record;

pub(super) fn read(word: &Word) -> Option<(What, usize)> {
    let (givens, fields) = word.text.split_once('~')?;
    let is_own = |symbol: char| symbol.is_ascii_digit() || symbol.is_ascii_uppercase();
    let givens: Puzzle = givens.parse().ok().filter(|_| givens.chars().all(is_own))?;
    let mut record = Record::new(word.line, givens);
    // A full stop ends the sentence that the link is in.
    let played = play(&mut record, fields.trim_end_matches('.'));
    let outcome = played.map(|()| record).map_err(|cause| Error::damaged(word.line, cause));
    Some((outcome.into(), word.text.len()))
}

fn play(record: &mut Record, fields: &str) -> Result<(), String> {
    if fields.is_empty() {
        return Ok(());
    }
    let (shape, mut state) = (record.puzzle.shape(), record.puzzle.clone());
    let open = Vec::from_iter(shape.cells().filter(|&cell| state.get(cell).is_none()));
    let count = fields.split('-').count();
    if count != open.len() {
        let (found, wanted) = (counted(count, "field"), counted(open.len(), "open cell"));
        return Err(format!("this position has {found} for {wanted}; copy all of it again"));
    }
    let digits = |symbols: &str| -> Option<DigitSet> {
        let digit = |symbol| Digit::from_symbol(symbol).filter(|&it| shape.digits().contains(it));
        symbols.chars().map(digit).collect::<Option<DigitSet>>().filter(|set| !set.is_empty())
    };
    let mut marks = vec![DigitSet::EMPTY; shape.cell_count()];
    for (cell, field) in open.into_iter().zip(fields.split('-')).filter(|own| own.1 != "0") {
        let fault = || format!("this position has {} in {cell}", quoted(field));
        match field.strip_prefix('u') {
            Some(entry) => {
                state.set(cell, Some(digits(entry).and_then(DigitSet::single).ok_or_else(fault)?));
            }
            None => marks[shape.index_of(cell)] = digits(field).ok_or_else(fault)?,
        }
    }
    record.set_state(&state);
    record.set_marks(marks);
    Ok(())
}
