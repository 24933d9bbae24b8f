//! Which given or clue of a variant was mistyped?

use rules::{Constraint, Grid, Variant};

use super::part::Part;
use super::search::{Inquiry, Patience};
use crate::repair::of_given;
use crate::{NoAnswer, Repair, Toolbox};

/// There are many changes to try, and one whose search takes longer is left out.
const PATIENCE: Patience = Patience(1024);

impl Toolbox {
    /// As [`repairs`](Self::repairs), for a variant and its
    /// [conflict](crate::CheckedVariant::conflict). A constraint is taken out, or a cage gets another
    /// total. A change is left out if a long search does not settle it.
    pub fn variant_repairs(
        &mut self,
        variant: &Variant,
        conflict: &[Part],
    ) -> Result<Vec<Repair<Variant>>, NoAnswer> {
        let (inquiry, mut repairs) = (self.inquire(), Vec::new());
        for part in conflict {
            let &Part::Given(cell, given) = part else {
                repairs.extend(of_constraint(&inquiry, variant, part)?);
                continue;
            };
            let with = |digit| {
                let mut changed = variant.clone();
                changed.set_given(cell, digit).expect("the digit and the cell are the grid's");
                changed
            };
            repairs.extend(of_given((cell, given), variant.size().digits(), with, |changed| {
                let solutions = solutions(&inquiry, changed)?;
                Ok((!solutions.is_empty()).then_some(solutions.len() == 1))
            })?);
        }
        repairs.sort_by_key(|repair| !repair.is_unique);
        Ok(repairs)
    }

    /// The solution of a variant, two of several, or none.
    pub fn variant_examples(&mut self, variant: &Variant) -> Result<Vec<Grid>, NoAnswer> {
        self.inquire().examples(variant)
    }
}

fn solutions(inquiry: &Inquiry, variant: &Variant) -> Result<Vec<Grid>, NoAnswer> {
    Ok(inquiry.try_examples(variant, 2, PATIENCE)?.unwrap_or_default())
}

fn of_constraint(
    inquiry: &Inquiry,
    variant: &Variant,
    part: &Part,
) -> Result<Option<Repair<Variant>>, NoAnswer> {
    let (without, cells) = (part.taken_from(variant), part.cells(variant.size()));
    let found = solutions(inquiry, &without)?;
    let Some(solution) = found.first() else { return Ok(None) };
    if let Part::Constraint(_, Constraint::Cage { total: Some(_), .. }) = part {
        let digits = cells.iter().filter_map(|&cell| solution.get(cell));
        let total = digits.map(|digit| u16::from(digit.get())).sum();
        let mut puzzle = without.clone();
        let cage = Constraint::Cage { cells: cells.clone(), total: Some(total) };
        if puzzle.add(cage).is_ok() && solutions(inquiry, &puzzle)?.len() == 1 {
            let text = format!("Change the total of the {part} to {total}");
            return Ok(Some(Repair { puzzle, is_unique: true, cells, text }));
        }
    }
    let text = format!("Take out the {part}");
    Ok(Some(Repair { puzzle: without, is_unique: found.len() == 1, cells, text }))
}
