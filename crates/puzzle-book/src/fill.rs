//! Fills the sections of a book with puzzles, no two of which are relatives.

use print_sheets::Entry;
use toolbox::{Fingerprint, Kind, Kinds, Made, MakeError, Order, Toolbox};
use variant_io::GridRules;

use crate::climb::{Climb, Hardness, Share};
use crate::error::{Error, ErrorKind, Warning};
use crate::file::{BookFile, Source};
use crate::relatives::Seen;

/// This size has only 288 grids.
const TINY: usize = 4;

/// Below this size, a rule for the whole grid leaves few grids: 6×6 has 8,640 with diagonals, and 48
/// that are non-consecutive.
const ROOMY: usize = 9;

/// The entries of each section. `advance` is called for each puzzle.
pub(crate) fn fill(
    BookFile { sections, manuscript, .. }: &BookFile,
    toolbox: &mut Toolbox,
    warnings: &mut Vec<Warning>,
    mut advance: impl FnMut(),
) -> Result<Vec<Vec<Entry>>, Error> {
    let (mut entries, mut seen) = (vec![Vec::new(); sections.len()], Seen::default());
    // Files come first: they may have mistakes, and their puzzles cannot give way to others.
    let mut drafts = Vec::new();
    for (section, entries) in sections.iter().zip(&mut entries) {
        match &section.source {
            Source::File(file) => {
                let phrases = &manuscript.phrases;
                *entries = file.entries(phrases, toolbox, &mut seen, warnings, &mut advance)?
            }
            &Source::New { ref order, count, seed } => {
                let (climbs, puzzles) = Default::default();
                let line = section.line;
                drafts.push(Draft { line, order, count, seed, climbs, puzzles, entries });
            }
        }
    }

    // Sections that draw on the same few grids each get their own share of them, so that the length
    // of one does not touch the others. If its share runs out, it takes what they have left.
    let pools = Vec::from_iter(drafts.iter().map(|draft| scarce_grids(draft.order)));
    for (at, draft) in drafts.iter_mut().enumerate() {
        let rivals = |pools: &[_], own| pools.iter().filter(|&pool| pool == own).count() as u64;
        let share =
            Share { index: rivals(&pools[..at], &pools[at]), of: rivals(&pools, &pools[at]) };
        if pools[at].is_none() || share == Share::WHOLE {
            continue;
        }
        match draft.grow(share, &mut seen, toolbox, &mut advance) {
            Ok(()) | Err(MakeError::NoMore) => {}
            Err(reason) => return Err(draft.failure(&reason)),
        }
    }
    for mut draft in drafts {
        let grown = draft.grow(Share::WHOLE, &mut seen, toolbox, &mut advance);
        grown.map_err(|reason| draft.failure(&reason))?;
        draft.puzzles.sort_by_key(|(hardness, _)| *hardness);
        draft.entries.extend(draft.puzzles.into_iter().map(entry));
    }
    Ok(entries)
}

/// The size and the rules for the whole grid, if they allow so few grids that two sections would
/// often want the same one.
fn scarce_grids(order: &Order) -> Option<(usize, Vec<Kind>)> {
    let kinds = order.variant.into_iter().flat_map(Kinds::iter);
    let rules = Vec::from_iter(kinds.filter(|kind| kind.name().parse::<GridRules>().is_ok()));
    match order.rows() {
        TINY => Some((TINY, Vec::new())),
        rows => (rows < ROOMY && !rules.is_empty()).then_some((rows, rules)),
    }
}

/// A section of new puzzles under way.
struct Draft<'a> {
    line: usize,
    order: &'a Order,
    count: usize,
    seed: u64,
    /// One for each of its levels, which take turns.
    climbs: Vec<Climb>,
    puzzles: Vec<(Hardness, Made)>,
    entries: &'a mut Vec<Entry>,
}

impl Draft<'_> {
    fn grow(
        &mut self,
        share: Share,
        seen: &mut Seen,
        toolbox: &mut Toolbox,
        mut advance: impl FnMut(),
    ) -> Result<(), MakeError> {
        while self.puzzles.len() < self.count {
            let turn = self.puzzles.len() % self.order.levels.len().max(1);
            if turn == self.climbs.len() {
                let mut order = self.order.clone();
                order.levels = order.levels.get(turn).copied().into_iter().collect();
                let seed = Fingerprint::of(format!("{};{turn}", self.seed).as_bytes()).number();
                self.climbs.push(Climb::new(&order, seed, toolbox));
            }
            self.puzzles.push(self.climbs[turn].next(share, seen, toolbox)?);
            advance();
        }
        Ok(())
    }

    fn failure(&self, reason: &MakeError) -> Error {
        let kind = ErrorKind::of_search(reason);
        let cause = match reason {
            MakeError::NoMore => {
                let limit = if self.order.rows() == TINY { " (4×4 has 288 grids)" } else { "" };
                format!(
                    "no two puzzles of a book share a solution or are equivalent, and those of this \
                     kind have run out{limit}; ask for fewer, or for a larger size"
                )
            }
            MakeError::OverBudget(_) => format!("{reason}; raise effort to search longer"),
            _ => reason.to_string(),
        };
        let (made, count) = (self.puzzles.len(), self.count);
        Error::new(kind, self.line, format_args!("made {made} of this section's {count}: {cause}"))
    }
}

fn entry((hardness, made): (Hardness, Made)) -> Entry {
    match made {
        Made::Classic(new) => {
            let level = hardness.rating.level();
            Entry::new(new.puzzle).with_label(level.name()).with_solution(new.solution)
        }
        Made::Variant(new) => {
            let entry = Entry::from_variant(new.puzzle).with_label(new.level.name());
            entry.with_variant_solution(new.solution)
        }
    }
}
