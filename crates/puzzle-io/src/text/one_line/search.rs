//! Decides which words of a line are its puzzles, among solutions, states of play and numbers.

use super::likeness::{is_plain, is_puzzle_like, is_small_puzzle_like};
use super::tokens::{is_link, name_at_end, tokens, without_punctuation};
use super::word::{decode_word, rule_out_candidates};
use crate::cells::{characters, has_blank};
use crate::fast::SHORTEST_NEIGHBOUR;
use crate::found::Outcome;
use crate::record::{completes, keeps_givens};
use crate::text::solo;

/// Which words to take for puzzles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Words {
    /// Those that are too long for a row.
    Long,
    /// Those of 4×4 puzzles too.
    All,
}

/// A word that looks like a puzzle.
struct Hit<'a> {
    word: &'a str,
    outcome: Outcome,
    /// Whether it is too short to be a puzzle by its length alone.
    is_small: bool,
}

impl Hit<'_> {
    /// Whether it has no clash, and is more than a small number with zeros before it.
    fn is_sound(&self) -> bool {
        let is_padded = self.is_small && self.word.starts_with("000000000");
        let puzzle = self.outcome.as_ref().map(|record| &record.puzzle);
        puzzle.is_ok_and(|puzzle| puzzle.clashes().next().is_none()) && !is_padded
    }

    /// Whether it has no blanks, as a solution has none, sound or damaged.
    fn is_full(&self) -> bool {
        match &self.outcome {
            Ok(record) => record.puzzle.is_full(),
            Err(_) => !has_blank(&characters(self.word)),
        }
    }

    /// Whether it is a puzzle of its own beside `other`, which is one. Any long number may look
    /// like a damaged puzzle, so that must have about the same length.
    fn counts_beside(&self, other: &Self) -> bool {
        let is_near = self.word.len().abs_diff(other.word.len()) <= other.word.len().isqrt();
        match (&self.outcome, &other.outcome) {
            (Ok(ours), Ok(theirs)) if ours.puzzle.is_full() => {
                theirs.puzzle.is_full() && ours.puzzle != theirs.puzzle
            }
            // Zeros and ones alone mark the cells that are given.
            (Ok(ours), _) if ours.puzzle.values().iter().all(|&value| value <= 1) => false,
            (Ok(ours), Ok(theirs)) => !keeps_givens(&ours.puzzle, &theirs.puzzle),
            (Ok(_), Err(_)) => !self.is_full(),
            (Err(_), _) => !self.is_full() && is_near && self.word != other.word,
        }
    }
}

/// The puzzles that are one word each.
pub(super) fn find(number: u64, line: &str, words: Words) -> Vec<Outcome> {
    if let Some((word, remark)) = line.split_at_checked(81)
        && remark.len() <= SHORTEST_NEIGHBOUR
        && remark.bytes().next().is_none_or(|gap| b" \t,;:".contains(&gap))
        && is_plain(word)
    {
        return vec![decode_word(number, word)];
    }
    let mut hits = hits_in(number, line, words);
    if words == Words::Long && !hits.is_empty() && !line.get(..81).is_some_and(is_plain) {
        hits = hits_in(number, line, Words::All);
        hits.retain(|hit| !hit.is_small || (hit.is_sound() && !hit.is_full()));
    }
    if hits.len() > 1 {
        drop_companions(&mut hits, is_link(line));
    }
    hits.into_iter().map(|hit| hit.outcome).collect()
}

fn hits_in<'a>(number: u64, line: &'a str, words: Words) -> Vec<Hit<'a>> {
    let mut hits: Vec<Hit> = Vec::new();
    let (is_link, is_library) = (is_link(line), line.trim_start().starts_with(':'));
    let (mut shortest, mut is_in_id) = (0, false);
    for (at, (token, after)) in tokens(line).enumerate() {
        let before = &line[..line.len() - after.len() - token.len()];
        // The cells of a Solo ID are the word after its size.
        if std::mem::take(&mut is_in_id) || token.len() < shortest {
            continue;
        }
        if let Some(outcome) = solo::read(number, token, after) {
            hits.push(Hit { word: token, outcome, is_small: false });
            is_in_id = true;
            continue;
        }
        let word = without_punctuation(token, at > 0);
        let is_small = words == Words::All && is_small_puzzle_like(word);
        if !is_small && !is_puzzle_like(word) {
            continue;
        }
        let mut hit = Hit { word, outcome: decode_word(number, word), is_small };
        if is_serial_number(&hit, before, is_link) {
            continue;
        }
        if let (Ok(record), true) = (&mut hit.outcome, is_library && hits.is_empty()) {
            rule_out_candidates(record, after);
        }
        // In a collection, what follows the puzzle is a remark unless it is as long as another.
        if at == 0 && is_plain(word) {
            shortest = SHORTEST_NEIGHBOUR;
        }
        hits.push(hit);
    }
    hits
}

/// Whether digits name a page or a user. They do if they are no sound puzzle, and are called an ID
/// or are the sixteen that links often have.
fn is_serial_number(hit: &Hit, before: &str, is_link: bool) -> bool {
    if hit.word.len() > 64 || !hit.word.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let name = name_at_end(before);
    let is_puzzle = ["puzzle", "grid", "board", "sudoku", "p", "bd"].contains(&name.as_str());
    let is_id = !is_puzzle
        && ["id", "ref", "session", "token", "order", "seed"].iter().any(|end| name.ends_with(end));
    let is_far = hit.word.len().abs_diff(16) > 4;
    !hit.is_sound() && (is_id || (hit.is_small && !is_puzzle && (is_link || is_far)))
}

/// Drops the solutions, states of play and long numbers that stand beside puzzles.
fn drop_companions(hits: &mut Vec<Hit>, is_link: bool) {
    let is_open = |hit: &Hit| !hit.is_full();
    let lead = hits.iter().position(|hit| is_open(hit) && (hit.outcome.is_ok() || !is_link));
    let lead = lead.or_else(|| hits.iter().position(is_open)).unwrap_or(0);
    let is_kept = |at: usize| match (&hits[at].outcome, &hits[lead].outcome) {
        _ if at == lead => true,
        // A full grid before a puzzle that it does not solve is one to be checked.
        (Ok(full), Ok(open)) if at < lead => !completes(&full.puzzle, &open.puzzle) && !is_link,
        _ => hits[at].counts_beside(&hits[lead]),
    };
    let mut kept = (0..hits.len()).map(is_kept).collect::<Vec<_>>().into_iter();
    hits.retain(|_| kept.next().unwrap_or(true));
    // Each later puzzle may have its own state of play, or stand twice as a link and its text.
    hits.dedup_by(|next, last| {
        next.outcome.is_ok() && last.outcome.is_ok() && !next.counts_beside(last)
    });
}
