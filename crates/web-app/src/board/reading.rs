//! The clues on each cell in words, for a screen reader.

use scene::{Constraint, Variant, words};

/// For each cell: its region, unless the regions are the usual boxes, and the constraints on it.
pub fn of_cells(variant: &Variant) -> Vec<String> {
    let size = variant.size();
    let mut readings = vec![Vec::new(); size.cell_count()];
    if words::shows_regions(variant) && variant.regions() != size.boxes() {
        for (region, number) in variant.regions().iter().zip(1..) {
            for &cell in region {
                readings[size.index_of(cell)].push(format!("region {number}"));
            }
        }
    }
    for constraint in variant.constraints() {
        let (cells, name) = (constraint.cells(size), name(constraint));
        for (&cell, place) in cells.iter().zip(1..) {
            readings[size.index_of(cell)].push(match constraint {
                Constraint::Arrow { bulb, .. } if place <= bulb.len() => format!("bulb of {name}"),
                Constraint::Line(..) => format!("cell {place} of {} on {name}", cells.len()),
                _ => name.clone(),
            });
        }
    }
    readings.iter().map(|clues| clues.join("; ")).collect()
}

fn name(constraint: &Constraint) -> String {
    match constraint {
        Constraint::Quadruple { digits, .. } => {
            digits.iter().fold(format!("{constraint} with"), |name, it| format!("{name} {it}"))
        }
        Constraint::Cage { cells, .. } => format!("{constraint}, of {} cells", cells.len()),
        _ => constraint.to_string(),
    }
}
