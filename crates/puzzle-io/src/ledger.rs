//! The last stage, and the only one that hands anything on. It checks what the formats claim, and
//! makes an error of every mark of the detector that no claim accounts for. So a mistake in a
//! format can give a false error, but cannot lose a puzzle.

use std::collections::VecDeque;

use grid::{Puzzle, Shape};

use crate::block::Batch;
use crate::cells::plain;
use crate::claim::{Claim, What};
use crate::detector;
use crate::error::{Error, ErrorKind, quoted};
use crate::record::{Record, completes, is_state_of, keeps_givens};
use crate::segments::Segment;
use crate::text::Span;

/// So many short links with no puzzle among them are a list of links.
const MOST_SHORT_LINKS: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    queue: VecDeque<Result<Batch, Error>>,
    /// The last puzzle, unless a damaged one came after it.
    last: Option<Puzzle>,
    /// Whether the last item of the queue is a grid of several lines, which rules or moves may follow.
    ends_in_grid: bool,
    /// The further rules that the file has stated for the puzzles that follow, and their line.
    pub rules: Option<(u64, String)>,
    wanted: Option<Shape>,
    /// The line of the last text in a notation for variants.
    pub notation_line: Option<u64>,
    /// The short links above the first puzzle. They are faults unless that is a plain one.
    short_links: Vec<Error>,
    /// Whether anything has been found so far.
    pub any: bool,
}

impl Ledger {
    pub fn new(wanted: Option<Shape>) -> Self {
        Self { wanted, ..Self::default() }
    }

    /// Settles the part of a segment that is in its scope. The claims are in the order of the text.
    pub fn settle(&mut self, segment: &Segment, claims: Vec<Claim>) {
        let in_scope =
            |span: &Span| span.end > segment.scope.start && span.start < segment.scope.end;
        let mut marks = unclaimed(segment.text, &claims).into_iter().filter(in_scope).peekable();
        for claim in claims.into_iter().filter(|claim| in_scope(&claim.hull())) {
            while let Some(mark) = marks.next_if(|mark| mark.start < claim.spans[0].start) {
                self.report(segment, mark);
            }
            self.enter(segment, claim);
        }
        marks.for_each(|mark| self.report(segment, mark));
        self.ends_in_grid = false;
    }

    fn enter(&mut self, segment: &Segment, claim: Claim) {
        let (hull, last) = (claim.hull(), self.last.as_ref());
        let takes_moves =
            self.ends_in_grid && last.is_some_and(|last| last.shape() == Shape::CLASSIC);
        let line = segment.line_at(hull.start);
        let extra = |grid: Record, what: &str| {
            let cause = format!("this grid should be {what} of the puzzle before it, but is not");
            Error::new(ErrorKind::Extra, grid.line, cause)
        };
        let error = match claim.what {
            What::Puzzle(record) => match self.refusal(&record) {
                Some(error) => error.with_columns(record.columns),
                None if last.is_some_and(|last| completes(&record.puzzle, last)) => return,
                None => {
                    self.push(Ok(Batch::One(record)));
                    return self.ends_in_grid = claim.spans.len() > 1;
                }
            },
            What::Fault(error) => error,
            What::Solution(grid) => match last.filter(|_| grid.puzzle.is_full()) {
                Some(last) if keeps_givens(&grid.puzzle, last) => return,
                _ if grid.puzzle.clue_count() == 0 => return,
                _ => extra(grid, "the solution"),
            },
            What::State(grid) => match last.filter(|last| is_state_of(&grid.puzzle, last)) {
                Some(_) => return self.amend(|record| record.take_state(&grid)),
                None => extra(grid, "the state of play"),
            },
            What::Entry(..) | What::RuledOut(..) if !takes_moves => return,
            What::Entry(cell, digit) => return self.amend(|record| record.enter(cell, digit)),
            What::RuledOut(cell, digit) => {
                return self.amend(|record| record.rule_out(cell, digit));
            }
            What::Heading(name) => return self.rules = name.map(|name| (line, name)),
            What::Rules(name) if last.is_none() => return self.rules = Some((line, name)),
            What::Rules(name) => self.withdraw(&name, line),
            What::Notation => return self.note_notation(line),
            What::ShortLink(error) if self.notation_line.is_some() => error,
            What::ShortLink(_) if self.any => return,
            What::ShortLink(error) => {
                self.short_links.push(segment.covering(error, &hull));
                return if self.short_links.len() == MOST_SHORT_LINKS {
                    self.note_notation(line)
                };
            }
            What::Comment | What::Aside => return,
        };
        self.push(Err(segment.covering(error, &hull)));
    }

    fn note_notation(&mut self, line: u64) {
        self.notation_line = Some(line);
        self.refuse_short_links();
    }

    /// Hands on the short links, unless a plain puzzle has shown that they name its source.
    pub fn refuse_short_links(&mut self) {
        let links = std::mem::take(&mut self.short_links);
        if !self.any {
            links.into_iter().for_each(|error| self.push(Err(error)));
        }
    }

    /// Why a sound puzzle is not to be handed on.
    fn refusal(&self, record: &Record) -> Option<Error> {
        let (shape, line) = (record.puzzle.shape(), record.line);
        if let Some(wanted) = self.wanted.filter(|&wanted| wanted != shape) {
            let cause = format!("this puzzle is {shape}, but {wanted} was asked for");
            return Some(Error::damaged(line, cause));
        }
        self.rules.as_ref().map(|(_, name)| Error::variant(line, name))
    }

    /// Takes back the grid that a line states further rules for, and gives the error in its place.
    fn withdraw(&mut self, name: &str, line: u64) -> Error {
        if let Some(Ok(Batch::One(grid))) = self.queue.pop_back_if(|_| self.ends_in_grid) {
            return Error::variant(grid.line, name);
        }
        let cause = format!("the puzzle before this line has further rules ({name})");
        Error::new(ErrorKind::Extra, line, cause)
    }

    fn report(&mut self, segment: &Segment, mark: Span) {
        let line = segment.line_at(mark.start);
        let follows_puzzle =
            matches!(self.queue.back(), Some(Ok(Batch::One(record))) if record.line == line);
        let kind = if follows_puzzle { ErrorKind::Extra } else { ErrorKind::Damaged };
        let cells = quoted(&segment.text[mark.clone()]);
        let cause = format!("{cells} looks like a puzzle, but is in no form that can be read");
        self.push(Err(segment.covering(Error::new(kind, line, cause), &mark)));
    }

    /// Changes the last puzzle, unless it has been handed on.
    fn amend(&mut self, change: impl FnOnce(&mut Record)) {
        if let Some(Ok(Batch::One(record))) = self.queue.back_mut() {
            change(record);
        }
    }

    /// Hands on an item. A block comes from the fast path, which has checked all of its text.
    pub fn push(&mut self, item: Result<Batch, Error>) {
        match &item {
            Ok(Batch::One(record)) => self.last = Some(record.puzzle.clone()),
            Ok(Batch::Block(block)) => {
                block.lines().last().into_iter().for_each(|it| self.follow(it))
            }
            Err(error) => _ = self.last.take_if(|_| error.kind() != ErrorKind::Extra),
        }
        (self.any, self.ends_in_grid) = (true, false);
        self.queue.push_back(item);
    }

    /// Notes that the next puzzle follows the one that starts this line.
    pub fn follow(&mut self, line: &[u8]) {
        self.last = Some(plain::puzzle_of(&line[..81]));
    }

    pub fn pop(&mut self) -> Option<Result<Batch, Error>> {
        self.queue.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether it takes every sound 9×9 puzzle as it comes.
    pub fn takes_classic(&self) -> bool {
        self.rules.is_none() && self.wanted.is_none_or(|shape| shape == Shape::CLASSIC)
    }
}

/// Whether a claim accounts for a long word in its span. A grid does so only for its own cells, so
/// that it cannot hide a second puzzle. `claimed` is the text of that span.
fn accounts_for(claim: &Claim, claimed: &str, word: &str) -> bool {
    let (What::Puzzle(grid) | What::State(grid) | What::Solution(grid)) = &claim.what else {
        return true;
    };
    let is_same = |same, (byte, &value): (u8, &u8)| same & (byte.saturating_sub(b'0') == value);
    if word.len() == grid.puzzle.values().len()
        && word.bytes().zip(grid.puzzle.values()).fold(true, is_same)
    {
        return true;
    }
    let digits = word.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).map(|byte| byte - b'0');
    let (position, digits) = (grid.position(), Vec::from_iter(digits));
    let own = Vec::from_iter(position.values().iter().copied().filter(|own| (1..=9).contains(own)));
    // Pencil marks and large alphabets are written with other digits than those of the grid.
    let is_coded = grid.marks.is_some() || grid.puzzle.shape().size() > 9;
    let size = grid.puzzle.shape().size();
    // After the `~` of a position, each field is checked, and some of them may be as long as a puzzle.
    (is_coded && (!(81..=90).contains(&word.len()) || claimed.contains('~')))
        || (grid.marks.is_some() && are_places(word, size))
        || own.windows(digits.len()).any(|part| part == digits)
}

/// Whether a word is cut from pencil marks that have a place for each of `size` digits.
fn are_places(word: &str, size: usize) -> bool {
    let digits = word.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'1'..=b'9'));
    let mut starts = digits.map(|(at, byte)| (at + usize::from(b'9' - byte)) % size);
    starts.next().is_none_or(|first| starts.all(|start| start == first))
}

/// The marks that no claim accounts for, in order.
fn unclaimed(text: &str, claims: &[Claim]) -> Vec<Span> {
    let mut spans: Vec<(Span, &Claim)> = Vec::new();
    for claim in claims {
        match claim.what {
            What::Aside => {}
            What::Fault(_) => spans.push((claim.hull(), claim)),
            _ => spans.extend(claim.spans.iter().map(|span| (span.clone(), claim))),
        }
    }
    spans.sort_by_key(|(span, _)| span.start);
    let (mut marks, mut first) = (detector::long_words(text), 0);
    marks.retain(|word| {
        first += spans[first..].iter().take_while(|(span, _)| span.end <= word.start).count();
        let mut near = spans[first..].iter().take_while(|(span, _)| span.start < word.end);
        !near.any(|(span, claim)| {
            span.end > word.start && accounts_for(claim, &text[span.clone()], &text[word.clone()])
        })
    });
    let mut taken: Vec<Span> =
        spans.into_iter().map(|(span, _)| span).chain(marks.clone()).collect();
    taken.sort_by_key(|span| span.start);
    let mut end = 0;
    let between = taken.into_iter().chain(Some(text.len()..text.len())).map(|span| {
        let part = end..span.start.max(end);
        end = end.max(span.end);
        part
    });
    marks.extend(detector::rows(text, between));
    marks.sort_by_key(|mark| mark.start);
    marks
}
