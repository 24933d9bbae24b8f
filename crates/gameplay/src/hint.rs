//! The toolbox's advice, ready to be shown and applied.

use grid::{Cell, Digit, House};
use serde::{Deserialize, Serialize};
use sudoku_game::{AnyBoard, Move, Rules};
use toolbox::{AnyStep, Candidate, Depth, Link, Mistake, Technique};

use crate::host::KeyName;
use crate::words::count;
use crate::{Command, wire};

/// A step, or a mistake that must be mended first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// Its heading.
    pub name: String,
    /// The name of its technique, such as `x-wing`, unless it is about a mistake.
    pub technique: Option<String>,
    /// Where to look, for [`Depth::Place`].
    pub area: Vec<Cell>,
    /// What to draw, for [`Depth::Whole`].
    pub marks: Marks,
    /// The text at each depth.
    texts: [String; 3],
    pub(crate) remedy: Move,
    /// What to say once the remedy is applied.
    pub(crate) effect: String,
}

/// What a whole hint draws on the board.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Marks {
    /// The cells that the argument rests on.
    pub cells: Vec<Cell>,
    /// The candidates that it rests on.
    pub candidates: Vec<(Cell, Digit)>,
    /// The links of a chain, in order.
    pub links: Vec<Link>,
    /// The same as a [`Diagram`](crate::Diagram) draws them.
    pub arrows: Vec<scene::Link>,
    /// The candidates that are false when that chain is read from its start. Its others are true.
    pub supposed_false: Vec<(Cell, Digit)>,
    /// The digits to place.
    pub placements: Vec<(Cell, Digit)>,
    /// The notes to remove.
    pub eliminations: Vec<(Cell, Digit)>,
    /// The cells whose digits are wrong.
    pub wrong: Vec<Cell>,
}

/// What the search for a hint has found.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Advice {
    Step(Box<WordedStep>),
    WrongDigit(#[serde(with = "wire")] Candidate),
    MissingNote(#[serde(with = "wire")] Cell),
}

/// A step is worded where it is found, so that a program which only plays links no technique.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct WordedStep {
    name: String,
    technique: String,
    texts: [String; 3],
    #[serde(with = "wire")]
    area: Vec<Cell>,
    #[serde(with = "MarksText")]
    marks: Marks,
    effect: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Marks")]
struct MarksText {
    #[serde(with = "wire")]
    cells: Vec<Cell>,
    #[serde(with = "wire")]
    candidates: Vec<(Cell, Digit)>,
    #[serde(with = "wire")]
    links: Vec<Link>,
    #[serde(with = "wire")]
    arrows: Vec<scene::Link>,
    #[serde(with = "wire")]
    supposed_false: Vec<(Cell, Digit)>,
    #[serde(with = "wire")]
    placements: Vec<(Cell, Digit)>,
    #[serde(with = "wire")]
    eliminations: Vec<(Cell, Digit)>,
    #[serde(with = "wire")]
    wrong: Vec<Cell>,
}

impl Hint {
    /// What it says below its heading.
    pub fn text(&self, depth: Depth) -> &str {
        &self.texts[depth as usize]
    }

    pub(crate) fn new(rules: &Rules, advice: Advice, key: KeyName) -> Self {
        match advice {
            Advice::Step(step) => Self::of_step(*step),
            Advice::WrongDigit(at) => Self::of_wrong_digit(rules, at, key),
            Advice::MissingNote(cell) => Self::of_missing_note(rules, cell, key),
        }
    }

    fn of_step(WordedStep { name, technique, texts, area, marks, effect }: WordedStep) -> Self {
        let (placements, eliminations) = (marks.placements.clone(), marks.eliminations.clone());
        let remedy = Move::Deduce { placements, eliminations };
        Self { name, technique: Some(technique), area, marks, texts, remedy, effect }
    }

    fn of_wrong_digit(rules: &Rules, Candidate { cell, digit }: Candidate, key: KeyName) -> Self {
        let [confirm, rewind] = [Command::Confirm, Command::Rewind].map(key);
        let (area, place) = house_around(rules, cell);
        Self {
            name: "A wrong digit".into(),
            technique: None,
            texts: [
                "One of your digits is wrong, and no step is safe until it is gone.".into(),
                place,
                format!(
                    "{cell} is not {digit}. {confirm} erases it; {rewind} goes back to before it."
                ),
            ],
            area,
            marks: Marks { wrong: vec![cell], ..Marks::default() },
            remedy: Move::EraseDigits(vec![cell]),
            effect: format!("The {digit} in {cell} is erased."),
        }
    }

    fn of_missing_note(rules: &Rules, cell: Cell, key: KeyName) -> Self {
        let confirm = key(Command::Confirm);
        let (area, place) = house_around(rules, cell);
        Self {
            name: "A missing note".into(),
            technique: None,
            texts: [
                "Hints rest on your notes, and those of one cell lack its right digit.".into(),
                place,
                format!(
                    "The notes of {cell} lack its right digit. {confirm} fills them in afresh."
                ),
            ],
            area,
            marks: Marks { cells: vec![cell], ..Marks::default() },
            remedy: Move::ResetNotes(vec![cell]),
            effect: format!("The notes of {cell} are filled in afresh."),
        }
    }
}

impl Advice {
    /// A board that is solved needs none.
    pub(crate) fn new(board: &AnyBoard, advice: toolbox::Advice<toolbox::Hint>) -> Option<Self> {
        use toolbox::Advice::{Mistake as Mend, Proceed, Solved};
        match advice {
            Proceed(hint) => Some(Self::Step(WordedStep::new(board, &hint).into())),
            Mend(Mistake::WrongEntry(at)) => Some(Self::WrongDigit(at)),
            Mend(mistake) => Some(Self::MissingNote(mistake.cell())),
            Solved => None,
        }
    }
}

impl WordedStep {
    fn new(board: &AnyBoard, toolbox::Hint { position, step, .. }: &toolbox::Hint) -> Self {
        let pairs =
            |list: &[Candidate]| -> Vec<_> { list.iter().map(|it| (it.cell, it.digit)).collect() };
        let false_ends =
            step.links().iter().map(|it| if it.is_strong() { it.from() } else { it.to() });
        let marks = Marks {
            cells: [step.cells(), blockers(board, step)].concat(),
            candidates: pairs(step.pattern()),
            links: step.links().into(),
            arrows: position.markup(Some(step)).links,
            supposed_false: false_ends.flat_map(pairs).collect(),
            placements: pairs(step.placements()),
            eliminations: pairs(step.eliminations()),
            wrong: Vec::new(),
        };
        let houses = step.areas().into_iter().flat_map(|area| area.cells);
        let mut area: Vec<Cell> = houses.collect();
        if area.is_empty() {
            area = step.cells();
            area.extend(step.placements().iter().map(|placement| placement.cell));
        }
        let effect = match step.placements() {
            [Candidate { cell, digit }] => format!("{digit} goes in {cell}"),
            [] => format!("{} removed", count(step.eliminations().len(), "note")),
            several => format!("{} placed", count(several.len(), "digit")),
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
            technique: step.technique().to_string(),
            texts: [idea, place, format!("{conclusion}\n\n{why}")],
            area,
            marks,
            effect: format!("{name}: {effect}."),
        }
    }
}

/// The box of a cell or, in a variant, which may have no boxes, its row.
fn house_around(rules: &Rules, cell: Cell) -> (Vec<Cell>, String) {
    let (house, cells) = match rules.shape() {
        Some(shape) => {
            let house = House::Box(shape.box_of(cell));
            (house, shape.cells_of(house).collect())
        }
        None => {
            (House::Row(cell.row()), rules.cells().filter(|it| it.row() == cell.row()).collect())
        }
    };
    (cells, format!("Look in {house}."))
}

/// The digits on the board that shut a hidden single out of the other cells of its house.
fn blockers(board: &AnyBoard, step: &AnyStep) -> Vec<Cell> {
    let (Some(Technique::HiddenSingle), [single], [house]) =
        (step.technique().as_classic(), step.placements(), &step.areas()[..])
    else {
        return Vec::new();
    };
    let (rules, digits) = (board.rules(), board.digits());
    let others = house.cells.iter().copied().filter(|&cell| digits.get(cell).is_none());
    let blocker =
        |cell| rules.peers(cell).into_iter().find(|&peer| digits.get(peer) == Some(single.digit));
    others.filter_map(blocker).collect()
}
