//! The editor, used as a front end uses it.

mod drafts;
mod editing;
mod random;
mod tools;

use puzzle_editor::{Action, Cell, Draft, Editor, Point, Size, Tool};

/// A setter's hand. Places are written as on the board: `r1c1`, and `r0c1` above it.
struct Hand(Editor);

fn centre(name: &str) -> Point {
    let (row, column) = name[1..].split_once('c').unwrap();
    Point::new(column.parse::<f32>().unwrap() - 0.5, row.parse::<f32>().unwrap() - 0.5)
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(centre).map(|at| Cell::new(at.y as usize, at.x as usize)).collect()
}

impl Hand {
    fn with(tool: &str) -> Self {
        let mut hand = Self(Editor::new(Draft::new(Size::CLASSIC)));
        hand.choose(tool);
        hand
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.0.act(action);
        self
    }

    fn choose(&mut self, tool: &str) -> &mut Self {
        self.act(Action::Choose(Tool::named(tool).unwrap()))
    }

    fn drag(&mut self, names: &str) -> &mut Self {
        for (at, point) in names.split(' ').map(centre).enumerate() {
            self.act(if at == 0 { Action::Press(point) } else { Action::Drag(point) });
        }
        self.act(Action::Release)
    }

    fn tap(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |hand, name| hand.drag(name))
    }

    fn tap_at(&mut self, x: f32, y: f32) -> &mut Self {
        self.act(Action::Press(Point::new(x, y))).act(Action::Release)
    }

    /// Goes to each cell with the keyboard, and presses Enter there.
    fn enter(&mut self, names: &str) -> &mut Self {
        cells(names)
            .into_iter()
            .fold(self, |hand, it| hand.act(Action::Move(it)).act(Action::Activate))
    }

    fn keys(&mut self, figures: &str) -> &mut Self {
        figures.bytes().fold(self, |hand, figure| hand.act(Action::Digit(figure - b'0')))
    }

    /// Each clue's name, and its cells in order.
    fn clues(&self) -> Vec<String> {
        let variant = &self.0.draft().variant;
        let names = |cells: Vec<Cell>| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
        let clues = variant.constraints().iter();
        clues.map(|clue| format!("{clue}: {}", names(clue.cells(variant.size())))).collect()
    }

    fn names(&self) -> Vec<String> {
        self.0.draft().variant.constraints().iter().map(ToString::to_string).collect()
    }

    fn refusal(&self) -> String {
        self.0.report().unwrap_err().to_string()
    }
}
