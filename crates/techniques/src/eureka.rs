//! A chain as data, and in Eureka notation: `(1)r1c1 = (1-2)r1c5 = (2)r3c5 - (2=4)r3c8`.
//!
//! `=` is a strong link and `-` a weak one. Links within a cell or an almost locked set go inside
//! the brackets.

use std::fmt;

use grid::{Cell, Digit, DigitSet};

use crate::{Candidate, Link};

/// The statement that a digit is in one of some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub digit: Digit,
    /// Row by row.
    pub cells: Vec<Cell>,
}

impl Term {
    pub fn candidates(&self) -> Vec<Candidate> {
        self.cells.iter().map(|&cell| Candidate { cell, digit: self.digit }).collect()
    }
}

impl From<Candidate> for Term {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: vec![cell] }
    }
}

/// How a term follows from the one before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    /// They are not both true.
    Weak,
    /// They are not both false.
    Strong,
    /// Strong, as they are two digits of the almost locked set that has these candidates.
    Set(Vec<Candidate>),
    /// Strong, once these other candidates of their cell or house are false.
    Without(Vec<Candidate>),
}

/// Terms with links between them. A loop ends with its first term. It prints in Eureka notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    /// The number of rows in the grid.
    size: usize,
    terms: Vec<Term>,
    inferences: Vec<Inference>,
}

impl Chain {
    pub fn new(size: usize, first: impl Into<Term>) -> Self {
        Self { size, terms: vec![first.into()], inferences: Vec::new() }
    }

    pub fn push(&mut self, inference: Inference, term: impl Into<Term>) {
        self.inferences.push(inference);
        self.terms.push(term.into());
    }

    pub fn first(&self) -> &Term {
        &self.terms[0]
    }

    pub fn last(&self) -> &Term {
        &self.terms[self.inferences.len()]
    }

    /// Each almost locked set on the way: the digit by which it is entered, and its candidates.
    pub fn sets(&self) -> impl Iterator<Item = (Digit, &[Candidate])> {
        self.terms.iter().zip(&self.inferences).filter_map(|(term, inference)| match inference {
            Inference::Set(set) => Some((term.digit, &set[..])),
            _ => None,
        })
    }

    /// The candidates of its terms and of its almost locked sets.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let terms = self.terms.iter().flat_map(Term::candidates);
        terms.chain(self.sets().flat_map(|(_, set)| set).copied())
    }

    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.terms.windows(2).zip(&self.inferences).map(|(ends, inference)| {
            let mut from = ends[0].candidates();
            if let Inference::Without(others) = inference {
                from.extend(others);
            }
            Link { from, to: ends[1].candidates(), is_strong: *inference != Inference::Weak }
        })
    }

    /// The sign of the link from the term `at` to the next.
    fn sign(&self, at: usize) -> String {
        match &self.inferences[at] {
            Inference::Weak => "-".to_owned(),
            Inference::Strong | Inference::Set(_) => "=".to_owned(),
            Inference::Without(others) if self.terms[at].cells == self.terms[at + 1].cells => {
                format!("=[{}]=", String::from_iter(others.iter().map(|c| c.digit.symbol())))
            }
            Inference::Without(others) => {
                let mut cells: Vec<Cell> = others.iter().map(|candidate| candidate.cell).collect();
                cells.sort_unstable();
                format!("=[{}]=", cell_list(self.size, &cells))
            }
        }
    }

    /// The links within one pair of brackets, from the term `at` on: their digits and their cells.
    /// Moves `at` to the last of their terms.
    fn bracket(&self, at: &mut usize) -> (String, Vec<Cell>) {
        let first = &self.terms[*at];
        let mut digits = first.digit.to_string();
        if let Some(Inference::Set(set)) = self.inferences.get(*at) {
            *at += 1;
            let last = self.terms[*at].digit;
            let all: DigitSet = set.iter().map(|candidate| candidate.digit).collect();
            let between = all.iter().filter(|digit| ![first.digit, last].contains(digit));
            digits.push('=');
            digits.extend(between.chain([last]).map(Digit::symbol));
            let mut cells: Vec<Cell> = set.iter().map(|candidate| candidate.cell).collect();
            cells.dedup();
            return (digits, cells);
        }
        while let Some(next) = self.terms.get(*at + 1)
            && next.cells == first.cells
            && !matches!(self.inferences.get(*at + 1), Some(Inference::Set(_)))
        {
            digits += &format!("{}{}", self.sign(*at), next.digit);
            *at += 1;
        }
        (digits, first.cells.clone())
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut at = 0;
        loop {
            let (digits, cells) = self.bracket(&mut at);
            write!(f, "({digits}){}", cell_list(self.size, &cells))?;
            if at == self.inferences.len() {
                return Ok(());
            }
            write!(f, " {} ", self.sign(at))?;
            at += 1;
        }
    }
}

/// Cells, given row by row, as `r1c23`, `r45c6` or `r1c23,r2c1`. Above 9×9, where `c12` is one
/// column, each is written in full.
fn cell_list(size: usize, cells: &[Cell]) -> String {
    let numbers = |cells: &[Cell], of: fn(Cell) -> usize| -> String {
        cells.iter().map(|&cell| (of(cell) + 1).to_string()).collect()
    };
    let parts: Vec<String> = if size > 9 {
        cells.iter().map(Cell::to_string).collect()
    } else if cells.iter().all(|cell| cell.column() == cells[0].column()) {
        vec![format!("r{}c{}", numbers(cells, Cell::row), cells[0].column() + 1)]
    } else {
        let rows = cells.chunk_by(|a, b| a.row() == b.row());
        rows.map(|row| format!("r{}c{}", row[0].row() + 1, numbers(row, Cell::column))).collect()
    };
    parts.join(",")
}

#[cfg(test)]
mod tests {
    use super::Inference::*;
    use super::*;
    use crate::Step;
    use crate::Technique;
    use crate::step::reason::Reason;

    fn term(digit: u8, cells: &[(usize, usize)]) -> Term {
        let cells = cells.iter().map(|&(row, column)| Cell::new(row - 1, column - 1)).collect();
        Term { digit: Digit::new(digit).unwrap(), cells }
    }

    fn sample(size: usize) -> Chain {
        let set = [term(2, &[(7, 5)]), term(3, &[(7, 5), (8, 6)]), term(4, &[(8, 6)])];
        let mut chain = Chain::new(size, term(1, &[(1, 1), (1, 2)]));
        chain.push(Strong, term(1, &[(1, 5)]));
        chain.push(Weak, term(2, &[(1, 5)]));
        chain.push(Strong, term(2, &[(2, 5), (3, 5)]));
        chain.push(Weak, set[0].clone());
        chain.push(Set(set.iter().flat_map(Term::candidates).collect()), set[2].clone());
        chain
    }

    #[test]
    fn cells_groups_and_sets_are_written_as_players_write_them() {
        let text = "(1)r1c12 = (1-2)r1c5 = (2)r23c5 - (2=34)r7c5,r8c6";
        assert_eq!(sample(9).to_string(), text);
    }

    #[test]
    fn a_large_grid_names_each_cell_in_full() {
        let text = "(1)r1c1,r1c2 = (1-2)r1c5 = (2)r2c5,r3c5 - (2=34)r7c5,r8c6";
        assert_eq!(sample(16).to_string(), text);
    }

    #[test]
    fn a_step_gets_the_links_in_order() {
        let step =
            Step::new(Technique::AlsAic, Reason::Trial { is_limited: false }).along(&sample(9));
        let strengths: Vec<bool> = step.links().iter().map(Link::is_strong).collect();
        assert_eq!(strengths, [true, false, true, false, true]);
        assert!(step.links().windows(2).all(|pair| pair[0].to() == pair[1].from()));
        assert_eq!(step.pattern().len(), 10);
    }
}
