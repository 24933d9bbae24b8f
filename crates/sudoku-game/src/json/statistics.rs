//! The results of finished games.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use grid::{Puzzle, Shape};
use rules::Variant;
use serde::{Deserialize, Serialize};

use super::{FIRST_VERSION, Json, JsonError, decode, encode, millis};
use crate::rulebook::CLASSIC;
use crate::{AnyBoard, AnyGame, Status};

/// The results of finished games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics(Results);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Results {
    results: Vec<Outcome>,
    /// Apart, or a reader that knows no variants would count them as classic.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variant_results: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Outcome {
    game: String,
    finished_at_ms: u64,
    size: usize,
    givens: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    level: Option<String>,
    daily: Option<String>,
    won: bool,
    elapsed_ms: u64,
    mistakes: u32,
    hints: u32,
    had_help: bool,
    #[serde(default)]
    replay: bool,
}

/// The results at one kind, size and level. Only the first win of a puzzle can be a best time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games won or lost.
    pub finished: usize,
    /// The games won.
    pub won: usize,
    /// The fastest win with no help.
    pub best: Option<Duration>,
    /// The fastest win with hints, or from a position that was partly filled in.
    pub best_with_help: Option<Duration>,
}

impl Statistics {
    /// The results of classic games at one size and level. `None` stands for the puzzles that were
    /// not rated.
    pub fn tally(&self, shape: Shape, level: Option<&str>) -> Tally {
        self.tally_of(CLASSIC, shape.size(), level)
    }

    /// The same for a [kind](crate::Rules::kind) of puzzle with so many rows.
    pub fn tally_of(&self, kind: &str, size: usize, level: Option<&str>) -> Tally {
        let results = self.all().filter(|it| it.kind() == kind && it.size == size);
        let results = results.filter(|it| it.level.as_deref() == level);
        let wins = results.clone().filter(|it| it.won);
        let best = |helped: bool| {
            let wins = wins.clone().filter(|it| !it.replay && it.had_help == helped);
            wins.map(|it| Duration::from_millis(it.elapsed_ms)).min()
        };
        Tally {
            finished: results.count(),
            won: wins.clone().count(),
            best: best(false),
            best_with_help: best(true),
        }
    }

    /// Each kind and size that has a result, the classic ones first.
    pub fn kinds(&self) -> Vec<(String, usize)> {
        let kinds =
            BTreeSet::from_iter(self.all().map(|it| (it.kind() != CLASSIC, it.kind(), it.size)));
        kinds.into_iter().map(|(_, kind, size)| (kind.into(), size)).collect()
    }

    /// Whether a classic game with these givens has been won.
    pub fn has_won(&self, givens: &Puzzle) -> bool {
        self.has_won_as(&Some(givens.to_string()), &None)
    }

    /// Whether a game of a board's puzzle, which may be a variant, has been won.
    pub fn has_won_board(&self, board: &AnyBoard) -> bool {
        self.has_won_as(
            &Some(board.givens().to_string()),
            &board.rules().variant().map(fingerprint),
        )
    }

    /// The date of each daily puzzle that has been won, as `2026-12-25`. One may occur twice.
    pub fn dailies_won(&self) -> impl Iterator<Item = &str> {
        self.all().filter(|it| it.won).filter_map(|it| it.daily.as_deref())
    }

    /// Adds the result of a game that ended at `now`, the time since 1970. A crash can leave a
    /// finished game's save behind, so one name counts once.
    pub fn record(&mut self, name: &str, game: &AnyGame, now: Duration) {
        let (board, rules) = (game.board(), game.board().rules());
        self.list_for(game).retain(|outcome| outcome.game != name);
        let outcome = Outcome {
            game: name.into(),
            finished_at_ms: millis(now),
            size: rules.size(),
            givens: Some(board.givens().to_string()),
            kind: rules.variant().map(|_| rules.kind()),
            fingerprint: rules.variant().map(fingerprint),
            level: game.details.level.clone(),
            daily: game.details.daily.clone(),
            won: game.status() == Status::Won,
            elapsed_ms: millis(game.elapsed()),
            mistakes: game.mistakes(),
            hints: game.hints(),
            had_help: game.had_help(),
            replay: self.has_won_board(board),
        };
        self.list_for(game).push(outcome);
    }

    /// Whether the game that was saved under this name has a result.
    pub fn has_result(&self, name: &str) -> bool {
        self.all().any(|it| it.game == name)
    }

    /// Adds the results that these lack, such as those of another device, and returns their number.
    /// A puzzle that has been won here counts as a replay there.
    pub fn merge(&mut self, Self(other): Self) -> usize {
        let Results { results, variant_results } = &mut self.0;
        merge(results, other.results) + merge(variant_results, other.variant_results)
    }

    /// These results together with those of another file.
    pub(crate) fn joined(mut self, Self(other): Self) -> Self {
        self.0.results.extend(other.results);
        self.0.variant_results.extend(other.variant_results);
        self
    }

    fn all(&self) -> impl Iterator<Item = &Outcome> + Clone {
        self.0.results.iter().chain(&self.0.variant_results)
    }

    fn has_won_as(&self, givens: &Option<String>, fingerprint: &Option<String>) -> bool {
        self.all().any(|it| it.won && it.givens == *givens && it.fingerprint == *fingerprint)
    }

    fn list_for(&mut self, game: &AnyGame) -> &mut Vec<Outcome> {
        match game.board().rules().variant() {
            Some(_) => &mut self.0.variant_results,
            None => &mut self.0.results,
        }
    }
}

impl Outcome {
    fn kind(&self) -> &str {
        self.kind.as_deref().unwrap_or(CLASSIC)
    }
}

fn merge(ours: &mut Vec<Outcome>, theirs: Vec<Outcome>) -> usize {
    let puzzle = |it: &Outcome| (it.givens.clone(), it.fingerprint.clone());
    let won: HashSet<_> = ours.iter().filter(|it| it.won).map(puzzle).collect();
    let mut names: HashSet<_> = ours.iter().map(|it| it.game.clone()).collect();
    let before = ours.len();
    for outcome in theirs.into_iter().filter(|it| names.insert(it.game.clone())) {
        ours.push(Outcome { replay: outcome.replay || won.contains(&puzzle(&outcome)), ..outcome });
    }
    ours.len() - before
}

/// Tells variants with the same givens apart, as most killers have none. It is stored, so it is
/// FNV-1a of the saved form and not the standard hash, which may change.
fn fingerprint(variant: &Variant) -> String {
    let mut saved = variant_io::saved::write(&variant.clone().into());
    saved.sort_all_objects();
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", saved.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

impl Json for Statistics {
    fn to_json(&self) -> String {
        encode(FIRST_VERSION, &self.0)
    }

    fn from_json(text: &[u8]) -> Result<Self, JsonError> {
        decode(text, FIRST_VERSION).map(|(_, results)| Self(results))
    }
}
