//! The next thing that a player should do, ready to be drawn.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use grid::{Cell, Digit, Puzzle, Shape};
use sudoku_game::{Board, Move};
use techniques::{Analyst, Candidate, Depth, Mistake, Position, Step, Technique};

use crate::message::count;

/// A step, or a mistake that must be mended first.
#[derive(Debug)]
pub struct Hint {
    pub name: String,
    /// The text at each [`Depth`].
    pub texts: [String; 3],
    /// Where to look.
    pub area: Vec<Cell>,
    pub marks: Marks,
    pub remedy: Move,
    /// What to say once the remedy is applied.
    pub effect: String,
}

/// What a whole hint draws on the board.
#[derive(Debug, Default)]
pub struct Marks {
    /// The cells that the argument rests on.
    pub cells: Vec<Cell>,
    /// The candidates that it rests on.
    pub candidates: Vec<(Cell, Digit)>,
    pub placements: Vec<(Cell, Digit)>,
    pub eliminations: Vec<(Cell, Digit)>,
    pub wrong: Vec<Cell>,
}

/// The hint for a board, unless it is no longer wanted.
pub fn find(board: &Board, solution: &Puzzle, unwanted: Arc<AtomicBool>) -> Option<Hint> {
    let mut analyst = Analyst::new();
    analyst.set_cancel_flag(Some(unwanted));
    let notes = |cell| board.notes(cell);
    match Position::in_progress(board.givens(), board.digits(), notes, solution) {
        Ok(position) => Some(Hint::of_step(board, &analyst.next_step(&position).ok()??)),
        Err(Mistake::WrongEntry(entry)) => Some(Hint::of_wrong_digit(board.shape(), entry)),
        Err(mistake) => {
            // Many players note only some candidates. That is no mistake while they need no more.
            let digits = board.digits();
            let is_blank = |cell| digits.get(cell).is_none() && notes(cell).is_empty();
            if board.shape().cells().any(is_blank)
                && let Ok(Some(step)) = analyst.next_step(&Position::new(digits))
                && !step.placements().is_empty()
                && step.technique() <= Technique::NakedSingle
            {
                return Some(Hint::of_step(board, &step));
            }
            Some(Hint::of_missing_note(board.shape(), mistake.cell()))
        }
    }
}

impl Hint {
    fn of_step(board: &Board, step: &Step) -> Self {
        let pairs = |list: &[Candidate]| list.iter().map(|it| (it.cell, it.digit)).collect();
        let marks = Marks {
            cells: [step.cells(), blockers(board, step)].concat(),
            candidates: pairs(step.pattern()),
            placements: pairs(step.placements()),
            eliminations: pairs(step.eliminations()),
            wrong: Vec::new(),
        };
        let houses = step.houses().iter().flat_map(|&house| board.shape().cells_of(house));
        let mut area: Vec<Cell> = houses.collect();
        if area.is_empty() {
            area = step.cells();
            area.extend(step.placements().iter().map(|placement| placement.cell));
        }
        let effect = match step.placements() {
            [Candidate { cell, digit }, ..] => format!("{digit} goes in {cell}"),
            [] => format!("{} removed", count(step.eliminations().len(), "note")),
        };
        let name = step.technique().title();
        // The name is shown as a heading.
        let text = |depth| step.describe(depth).replacen(&format!("{name}. "), "", 1);
        let [idea, place, whole] = [Depth::Name, Depth::Place, Depth::Whole].map(text);
        // The conclusion goes first, where a long chain cannot push it out of sight.
        let conclusion = step.conclusion();
        let why = whole.trim_end_matches(&conclusion).trim_end();
        Self {
            name: name.into(),
            texts: [idea, place, format!("{conclusion}\n\n{why}")],
            area,
            remedy: Move::Deduce {
                placements: marks.placements.clone(),
                eliminations: marks.eliminations.clone(),
            },
            marks,
            effect: format!("{name}: {effect}."),
        }
    }

    fn of_wrong_digit(shape: Shape, Candidate { cell, digit }: Candidate) -> Self {
        let (area, place) = box_around(shape, cell);
        Self {
            name: "A wrong digit".into(),
            texts: [
                "One of your digits is wrong, and no step is safe until it is gone.".into(),
                place,
                format!("{cell} is not {digit}. Enter erases it; b goes back to before it."),
            ],
            area,
            marks: Marks { wrong: vec![cell], ..Marks::default() },
            remedy: Move::EraseDigits(vec![cell]),
            effect: format!("The {digit} in {cell} is erased."),
        }
    }

    fn of_missing_note(shape: Shape, cell: Cell) -> Self {
        let (area, place) = box_around(shape, cell);
        Self {
            name: "A missing note".into(),
            texts: [
                "Hints rest on your notes, and those of one cell lack its right digit.".into(),
                place,
                format!("The notes of {cell} lack its right digit. Enter fills them in afresh."),
            ],
            area,
            marks: Marks { cells: vec![cell], ..Marks::default() },
            remedy: Move::ResetNotes(vec![cell]),
            effect: format!("The notes of {cell} are filled in afresh."),
        }
    }
}

fn box_around(shape: Shape, cell: Cell) -> (Vec<Cell>, String) {
    let [.., house] = shape.houses_of(cell);
    (shape.cells_of(house).collect(), format!("Look in {house}."))
}

/// The digits on the board that shut a hidden single out of the other cells of its house.
fn blockers(board: &Board, step: &Step) -> Vec<Cell> {
    let (Technique::HiddenSingle, [single], &[house]) =
        (step.technique(), step.placements(), step.houses())
    else {
        return Vec::new();
    };
    let (shape, digits) = (board.shape(), board.digits());
    let others = shape.cells_of(house).filter(|&cell| digits.get(cell).is_none());
    let blocker = |cell| shape.peers(cell).find(|&peer| digits.get(peer) == Some(single.digit));
    others.filter_map(blocker).collect()
}
