//! Contradictions: a candidate is supposed, and a few direct moves break the puzzle.
//!
//! All suppositions are followed side by side, a round at a time, so the shallowest end first. Of
//! those that end, the one is taken whose conclusion gains most for its length.

mod proof;
mod shallow;

use std::cmp::Reverse;

use techniques::{Level, Stopped};

pub(crate) use proof::Contradiction;
pub(crate) use shallow::{find_shallow, is_refuted};

use crate::bits::ones;
use crate::board::Board;
use crate::context::Cancel;
use crate::ladder::direct_rungs;
use crate::progress::settle;
use crate::rulebook::Rulebook;

/// The most moves after the supposition. A longer argument is no better than a trial.
pub(crate) const MOST_MOVES: usize = 12;
/// Paring takes the square of the moves in time, and seldom leaves out enough of more than these.
const MOST_UNPARED: usize = 3 * MOST_MOVES;
/// The work after which the search ends with what it has, which is some seconds. Only a huge or
/// very crowded grid comes near it.
const MOST_WORK: u64 = 1_000_000_000;
/// The most contradictions of one round that are pared down, the most promising first.
const MOST_PARED: usize = 12;
/// A gain that ends the search at once: about that of deciding two or three cells.
const GOOD_GAIN: u32 = 40;
/// A larger gain is no reason for a longer argument.
const MOST_GAIN: u32 = 200;
/// The rounds that are spent on finding a better gain than the first.
const MORE_ROUNDS: usize = 2;
/// The effort of a step apart from its moves, counted in moves.
const OVERHEAD: u32 = 4;

/// A board on which no direct move is left.
#[derive(Clone, Copy)]
struct Search<'a> {
    book: &'a Rulebook,
    start: &'a Board,
    cancel: &'a Cancel,
}

/// The best contradiction of a board on which no direct move is left.
pub(crate) fn find(
    book: &Rulebook,
    start: &Board,
    cancel: &Cancel,
) -> Result<Option<Contradiction>, Stopped> {
    Search { book, start, cancel }.best(MOST_WORK)
}

/// A contradiction of up to so many moves from what is left of another's supposition, on a board on
/// which no direct move is left.
pub(crate) fn find_like(
    book: &Rulebook,
    start: &Board,
    old: &Contradiction,
    most_moves: usize,
    cancel: &Cancel,
) -> Result<Option<Contradiction>, Stopped> {
    let (search, digits) = (Search { book, start, cancel }, old.digits & start.mask(old.cell));
    let short =
        |line: &Contradiction| Ok(search.pare(line)?.filter(|line| line.moves.len() <= most_moves));
    if let Some(line) = short(&Contradiction { digits, ..old.clone() })? {
        return Ok(Some(line));
    }
    let mut line = Contradiction { cell: old.cell, digits, moves: Vec::new() };
    let mut board = line.suppose(book, start);
    for _ in 0..most_moves {
        search.advance(&mut line, &mut board, direct_rungs())?;
        if board.is_broken {
            let line = line.sliced(book, start);
            return if line.moves.len() <= MOST_UNPARED { short(&line) } else { Ok(None) };
        }
    }
    Ok(None)
}

/// The same moves on another board, if they all are still made there and break it.
pub(crate) fn repeat(
    book: &Rulebook,
    start: &Board,
    line: &Contradiction,
    cancel: &Cancel,
) -> Result<Option<Contradiction>, Stopped> {
    let made = Search { book, start, cancel }.replay(line, line.digits, None)?;
    Ok(made.filter(|made| made.moves.len() == line.moves.len()))
}

impl Search<'_> {
    fn best(self, most_work: u64) -> Result<Option<Contradiction>, Stopped> {
        let Self { book, start, .. } = self;
        let begin = |cell: usize, digit: usize| {
            let line = Contradiction { cell, digits: 1 << digit, moves: Vec::new() };
            (line.suppose(book, start), line)
        };
        let lines = start
            .open
            .iter()
            .flat_map(|cell| ones(start.mask(cell)).map(move |digit| begin(cell, digit)));
        let mut live: Vec<(Board, Contradiction)> = lines.collect();
        let worth = |gain: u32, line: &Contradiction| {
            64 * gain.min(MOST_GAIN) / (line.moves.len() as u32 + OVERHEAD)
        };
        let (mut best, mut last_round) = (None::<(u32, Contradiction)>, MOST_MOVES);
        let mut work = 0;
        for round in 1..=MOST_MOVES {
            let mut ended = Vec::new();
            for (board, line) in &mut live {
                if work > most_work {
                    break;
                }
                work += self.advance(line, board, direct_rungs())?;
                if board.is_broken {
                    let line = line.sliced(book, start);
                    if line.moves.len() <= MOST_UNPARED {
                        ended.push((self.gain(&line)?, line));
                    }
                }
            }
            live.retain(|(board, _)| !board.is_broken && !board.changed.is_empty());
            ended.sort_by_cached_key(|(gain, line)| Reverse(worth(*gain, line)));
            let by_length = ended.iter().skip(MOST_PARED).min_by_key(|(_, line)| line.moves.len());
            for (_, line) in ended.iter().take(MOST_PARED).chain(by_length) {
                if let Some(line) = self.pare(line)?.filter(|line| line.moves.len() <= MOST_MOVES) {
                    let line = self.widen(line)?;
                    let gain = self.gain(&line)?;
                    last_round =
                        last_round.min(round + if gain < GOOD_GAIN { MORE_ROUNDS } else { 0 });
                    if best.as_ref().is_none_or(|best| worth(gain, &line) > best.0) {
                        best = Some((worth(gain, &line), line));
                    }
                }
            }
            if round == last_round || work > most_work {
                break;
            }
        }
        Ok(best.map(|best| best.1))
    }

    /// How much less is open after a conclusion and the plain moves that follow from it, in eighths
    /// of a bit. A candidate counts for more in a cell that has few.
    fn gain(self, line: &Contradiction) -> Result<u32, Stopped> {
        let mut board = self.start.quiet();
        board.remove(line.cell, line.digits);
        let board = settle(self.book, board, Level::Medium, self.cancel)?;
        let bits =
            |board: &Board, cell| u64::from(board.mask(cell).count_ones().max(1)).pow(8).ilog2();
        Ok(self.start.open.iter().map(|cell| bits(self.start, cell) - bits(&board, cell)).sum())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;
    use crate::Position;

    #[test]
    fn the_search_ends_when_its_work_is_spent() {
        let whisper = ".Whisper~5~R1C1~R1C2~R1C3~R1C4~R1C5~R1C6~R1C7";
        let Position { book, board, .. } =
            Position::new(&variant_io::parse(whisper).unwrap().variant);
        let start = settle(&book, board, Level::Expert, &Cancel::default()).unwrap();
        // Whether it finds one, and how often it polls, which it does for each move that it tries.
        let search = |most_work| {
            let polls = Arc::new(AtomicUsize::new(0));
            let counter = polls.clone();
            let cancel =
                Cancel(Some(Arc::new(move || counter.fetch_add(1, Relaxed) == usize::MAX)));
            let best = Search { book: &book, start: &start, cancel: &cancel }.best(most_work);
            (best.unwrap().is_some(), polls.load(Relaxed))
        };
        let [little, more, all] = [10_000, 100_000, MOST_WORK].map(search);
        assert_eq!((little.0, all.0), (false, true));
        assert!(3 * little.1 < more.1 && 10 * more.1 < all.1, "{little:?} {more:?} {all:?}");
    }
}
