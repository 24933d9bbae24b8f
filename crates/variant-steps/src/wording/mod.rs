//! From deductions to steps, with their words.

mod arrangements;
mod bounds;
mod chains;
mod classic;
mod houses;
mod lines;
mod names;
mod outside;
mod pairs;
mod phrases;
mod required;
mod rules;
mod sums;
mod totals;

use ::rules::Cell;
use itertools::Itertools;
use techniques::{Candidate, Rating};

pub(crate) use chains::contradiction;
pub(crate) use classic::classic;
use phrases::{and, grouped, one_of, or};

use crate::bits::{Cells, Mask, digit_at, has_several, ones};
use crate::board::Board;
use crate::deduction::{Deduction, Node, Why};
use crate::ladder::LADDER;
use crate::rulebook::Rulebook;
use crate::step::Basis;
use crate::{Position, Step, Technique};

/// Words one deduction, and notes in a step what the words mention.
struct Writer<'a> {
    book: &'a Rulebook,
    board: &'a Board,
    /// What the deduction removes, or the part of that which matters.
    cuts: &'a [(usize, Mask)],
    step: &'a mut Step,
}

/// An argument: its technique, where to look, and why it holds.
struct Argument {
    technique: Technique,
    place: String,
    why: String,
}

pub(crate) fn step(position: &Position, deduction: &Deduction) -> Step {
    let Position { book, board, .. } = position;
    let mut step = Step::new(Technique::Rule, LADDER[deduction.rung].rating);
    let mut argument =
        Writer { book, board, cuts: &deduction.cuts, step: &mut step }.argue(deduction);
    step.placements.extend(deduction.placed.map(|node| candidate(book, node)));
    let left = deduction.cuts.iter().map(|&(cell, lost)| (cell, board.mask(cell) & !lost));
    let is_clue = matches!(deduction.why, Why::Ways(_) | Why::Bounds(_) | Why::Neighbour { .. });
    // A clue that decides each cell that it changes needs no further steps to fill them in.
    if is_clue && !left.clone().any(|(_, kept)| has_several(kept)) {
        step.placements.extend(left.flat_map(|(cell, kept)| candidates(book, cell, kept)));
        step.placements.sort_unstable();
        let is_unsaid =
            |it: &&Candidate| !says(&argument.why, &format!("{} is {}", it.cell, it.digit));
        let unsaid = step.placements.iter().filter(is_unsaid);
        let unsaid = unsaid.map(|it| format!("{} only {}", it.cell, it.digit)).collect_vec();
        if !unsaid.is_empty() {
            argument.why += &format!(" That leaves {}.", and(unsaid));
        }
    } else {
        let lost = deduction.cuts.iter().flat_map(|&(cell, lost)| candidates(book, cell, lost));
        step.eliminations.extend(lost);
    }
    *step.basis = Basis::Move(deduction.clone());
    finish(step, argument)
}

/// Takes the solution's digit for the first of the cells with the fewest candidates.
pub(crate) fn trial(position: &Position) -> Option<Step> {
    let Position { book, board, solution, .. } = position;
    let index = board.open.iter().min_by_key(|&cell| board.mask(cell).count_ones())?;
    let cell = book.cell(index);
    let mut step = Step::new(Technique::Trial, Rating::MAX);
    step.placements.push(Candidate { cell, digit: solution.as_ref()?.get(cell)? });
    step.pattern.extend(candidates(book, index, board.mask(index)));
    step.cells.push(cell);
    let why = format!(
        "No technique leads on to a digit, and nor does any contradiction of up to {} moves that \
         was found. {cell} is {}. The choice is no deduction: the digit comes from the solution.",
        crate::contradiction::MOST_MOVES,
        one_of(board.mask(index)),
    );
    let place = format!("Try each candidate of {cell}.");
    Some(finish(step, Argument { technique: Technique::Trial, place, why }))
}

/// Whether an argument concludes a fact such as `r1c1 is 5`, in words or as an equation.
fn says(why: &str, fact: &str) -> bool {
    let forms = [fact.to_owned(), fact.replace(" is ", " = ")];
    let clauses = forms.iter().cartesian_product([".", ", then", ", and"]);
    clauses.map(|(form, end)| format!("{form}{end}")).any(|clause| {
        why.match_indices(&clause)
            .any(|(at, _)| !why[..at].ends_with("+ ") && !why[..at].ends_with(['×']))
    })
}

fn finish(mut step: Step, Argument { technique, place, why }: Argument) -> Step {
    fn tidy<T: Ord>(list: &mut Vec<T>) {
        list.sort_unstable();
        list.dedup();
    }
    tidy(&mut step.eliminations);
    tidy(&mut step.pattern);
    tidy(&mut step.cells);
    tidy(&mut step.constraints);
    step.pattern.retain(|candidate| step.eliminations.binary_search(candidate).is_err());
    Step { technique, place, why, ..step }
}

fn candidate(book: &Rulebook, Node { cell, digit }: Node) -> Candidate {
    Candidate { cell: book.cell(cell), digit: digit_at(digit) }
}

fn candidates(book: &Rulebook, cell: usize, digits: Mask) -> impl Iterator<Item = Candidate> {
    ones(digits).map(move |digit| candidate(book, Node { cell, digit }))
}

impl Writer<'_> {
    fn argue(&mut self, deduction: &Deduction) -> Argument {
        match deduction.why {
            Why::NakedSingle { cell } => self.naked_single(cell),
            Why::HiddenSingle { house, digit } => self.hidden_single(house, digit),
            Why::Locked { house, digit } => self.locked(house, digit),
            Why::Barred { house, digit } => self.barred(house, digit),
            Why::NakedSet { group, digits } => self.naked_set(group, digits),
            Why::HiddenSet { house, digits } => self.hidden_set(house, digits),
            Why::Neighbour { cell } => self.neighbour(cell),
            Why::Crowded { cell, partners } => self.crowded(cell, partners),
            Why::Ways(rule) | Why::Crusts(rule) | Why::Bounds(rule) => {
                self.ways(rule.get(self.book))
            }
            Why::Required(rule) => self.required(rule.get(self.book)),
            Why::Confined { rule, house, digit } => {
                self.confined(rule.get(self.book), house, digit)
            }
            Why::Spared { rule, cell } => self.spared(rule.get(self.book), cell),
            Why::Chain { ends, strong } => self.chain(ends, strong),
        }
    }

    fn cell(&self, cell: usize) -> Cell {
        self.book.cell(cell)
    }

    fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    /// The cells that lose a candidate.
    fn targets(&self) -> Cells {
        self.cuts.iter().map(|cut| cut.0).collect()
    }

    /// Adds some cells to the pattern, with those of some digits that they have.
    fn show(&mut self, cells: Cells, digits: Mask) {
        self.step.cells.extend(self.cells(cells));
        for cell in cells & self.board.open {
            self.step.pattern.extend(candidates(self.book, cell, self.board.mask(cell) & digits));
        }
    }

    /// The name of a group.
    fn house(&mut self, group: usize) -> String {
        let house = self.book.house(group);
        self.step.constraints.extend(self.book.groups[group].constraint());
        if !self.step.houses.contains(&house) {
            self.step.houses.push(house.clone());
        }
        house.name
    }

    /// The name of some houses together.
    fn houses(&mut self, houses: &[u16]) -> String {
        houses.iter().for_each(|&house| _ = self.house(house.into()));
        self.book.houses_name(houses)
    }

    /// `3 in r1c1, or 4 or 5 in r1c2 or r1c3`.
    fn candidates_named(&self, cuts: &[(usize, Mask)]) -> String {
        let groups = grouped(cuts.iter().map(|&(cell, digits)| (self.cell(cell), digits)));
        groups
            .iter()
            .map(|(cells, digits)| format!("{} in {}", one_of(*digits), or(cells)))
            .join(", or ")
    }

    /// The name of a constraint.
    fn clue(&mut self, at: usize) -> String {
        self.step.constraints.push(at);
        self.book.clue(at)
    }

    /// `r1c1 is 1 or 2; r1c2 and r1c3 are 3 to 6`.
    fn holdings(&self, cells: impl IntoIterator<Item = (usize, Mask)>) -> String {
        let groups = grouped(cells.into_iter().map(|(cell, digits)| (self.cell(cell), digits)));
        let verb = |cells: &[Cell]| phrases::agree(cells.len(), "is", "are");
        groups
            .iter()
            .map(|(cells, digits)| format!("{} {} {}", and(cells), verb(cells), one_of(*digits)))
            .join("; ")
    }

    /// ` (r1c1 sees r2c3 by a knight's move)`, for the pairs that share no row, column or region.
    fn sights(&mut self, pairs: impl IntoIterator<Item = (usize, usize)>) -> String {
        let book = self.book;
        let unusual = pairs.into_iter().filter(|&(a, b)| !book.is_plain_sight(a, b));
        let mut by_reason = Vec::new();
        for (a, b) in unusual {
            let (how, constraint) = book.sight(a, b);
            self.step.constraints.extend(constraint);
            by_reason.push((book.cell(b), (book.cell(a), how)));
        }
        let by_cell = grouped(by_reason).into_iter().map(|(seen, (cell, how))| (cell, (seen, how)));
        let clauses = grouped(by_cell).into_iter().map(|(cells, (seen, how))| {
            format!(
                "{} {} {} {how}",
                and(&cells),
                phrases::agree(cells.len(), "sees", "see"),
                and(seen)
            )
        });
        let clauses = clauses.collect_vec();
        if clauses.is_empty() { String::new() } else { format!(" ({})", clauses.join("; ")) }
    }

    /// Why some targets cannot have what one of some cells must hold.
    fn seen_by(&mut self, targets: Cells, cells: Cells, digits: Mask) -> String {
        let what = or(crate::bits::set_of(digits));
        if let Some(group) = self.book.group_with(cells | targets) {
            return format!("the rest of {} cannot have {what}", self.house(group));
        }
        let sights = self.sights(targets.iter().cartesian_product(cells));
        let all = ["it", "both"].get(cells.len() - 1).unwrap_or(&"them all");
        format!("a cell that sees {all} cannot be {what}{sights}")
    }
}
