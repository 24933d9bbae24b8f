//! Puzzles that are one word, anywhere in a line: among labels, ratings, solutions and links.

mod cells;
mod hodoku;
mod links;
mod places;
mod position;
mod solo;
mod word;
mod wrapped;

use std::collections::BTreeSet;

use grid::Shape;

use self::word::Word;
use super::relate::{Named, relate};
use crate::cells::plain::{Fill, fill_of, is_tail, puzzle_of};
use crate::cells::{LONG, characters, has_blank};
use crate::claim::{Claim, What};
use crate::names::Role;
use crate::options::Format;
use crate::record::{Column, Record};
use crate::segments::{Line, Page, has};
use crate::text::{Field, fields};

/// A notation says what a word is, and how many bytes from its start belong to that.
type Notation = fn(&Word) -> Option<(What, usize)>;

const NOTATIONS: &[Notation] =
    &[solo::read, hodoku::read, position::read, places::read, links::read, cells::read];

pub(super) fn read(page: &Page, lines: &[Line]) -> Vec<Claim> {
    let (mut claims, mut from) = (Vec::new(), 0);
    for (at, line) in lines.iter().enumerate() {
        let is_wide = lines[at..].iter().take(2).any(|line| line.longest >= wrapped::NARROWEST);
        let may_be_short = line.has(has::COLON | has::COMMENT)
            || (line.has(has::RULING) && (line.has(has::LETTER) || !line.has(has::SPACE)));
        if line.has(has::DIGIT | has::DOT | has::LETTER) && (is_wide || may_be_short) {
            let mut own = read_line(page, &lines[at..], &mut from);
            if page.options.keeps_columns {
                let columns = columns(page, line, &own).into();
                own.iter_mut().for_each(|claim| claim.set_columns(&columns));
            }
            claims.extend(own);
        }
    }
    claims
}

/// The claims on the words of the first line. `from` is the place up to which words have been read,
/// which a wrapped word takes into a later line.
fn read_line(page: &Page, lines: &[Line], from: &mut usize) -> Vec<Claim> {
    let line = &lines[0];
    if let Some((cells, tail)) = line.text.as_bytes().split_first_chunk()
        && fill_of(cells) == Some(Fill::Partial)
        && is_tail(tail, cells)
    {
        let (own, tail) = (page.span(&line.text[..81]), page.span(&line.text[81..]));
        let record = Record::new(line.number, puzzle_of(cells));
        return vec![Claim::new(own, Ok(record)), Claim::new(tail, What::Comment)];
    } else if let Some(what) = cells::read_whole(line) {
        return vec![Claim::new(page.span(line.text), what)];
    }
    let is_small = match (page.options.format, page.options.shape.map(Shape::size)) {
        (Some(Format::Line), _) | (_, Some(4)) => Some(true),
        (Some(Format::Grid | Format::Sdk | Format::Ss), _) | (_, Some(16)) => Some(false),
        _ => None,
    };
    let (is_link, mut grids) = (line.has(has::COLON) && line.text.contains("://"), Vec::new());
    while let Some(word) = Word::next(line, from.saturating_sub(line.start), is_link) {
        let (start, word) = (page.span(word.text).start, Word { is_small, ..word });
        let noted = || NOTATIONS.iter().find_map(|read| read(&word));
        let read = || noted().map(|(what, length)| Claim::new(start..start + length, what));
        let claim = wrapped::read(page, &word, &lines[1..]).or_else(read);
        *from = claim.as_ref().map_or(0, |claim| claim.hull().end).max(start + word.text.len());
        // Beside a puzzle, damaged cells with no blank are its solution.
        let is_full = word.text.len() >= LONG && !has_blank(&characters(word.text));
        let role =
            |claim: &Claim| if is_full && claim.is_fault() { Role::Solution } else { Role::Givens };
        grids.extend(claim.map(|claim| (role(&claim), claim)));
    }
    let is_puzzle =
        |(role, own): &Named| *role == Role::Givens && (own.is_fault() || own.puzzle().is_some());
    if grids.iter().any(is_puzzle) {
        return relate(grids, None).into_iter().flatten().collect();
    }
    // A number that is set aside must not keep a row from being read.
    let are_aside = grids.iter().all(|(_, claim)| matches!(claim.what, What::Comment));
    let is_row = line.longest < LONG && are_aside && !is_link;
    grids.into_iter().filter(|_| !is_row).map(|(_, claim)| claim).collect()
}

/// The fields or words of a line that hold no puzzle.
fn columns(page: &Page, line: &Line, claims: &[Claim]) -> Vec<Column> {
    let delimiter = b"\t,;".iter().find(|mark| line.text.as_bytes().contains(mark));
    let word = |raw| Field { raw, text: raw.into() };
    let words = || line.text.split_whitespace().map(word).collect();
    let mut parts = delimiter.and_then(|&mark| fields(line.text, mark)).unwrap_or_else(words);
    parts.extend((!line.comment.is_empty()).then(|| word(line.comment)));
    let puzzles = claims.iter().filter(|claim| claim.is_fault() || claim.puzzle().is_some());
    let starts: BTreeSet<usize> = puzzles.map(|own| own.spans[0].start).collect();
    let is_other = |part: &Field| starts.range(page.span(part.raw)).next().is_none();
    let others = parts.iter().enumerate().filter(|(_, part)| is_other(part));
    others.map(|(at, part)| Column::new(at, "", &part.text)).collect()
}
