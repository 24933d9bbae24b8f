//! What a setter can do.

use rules::{Cell, Grid, Size};
use scene::Point;

use crate::draft::{Draft, Text};
use crate::tool::Tool;

/// What a setter does. A [`Point`] is measured in cells from the top left corner of the grid.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Takes up a tool, or switches its rule on or off.
    Choose(&'static Tool),
    /// The pointer goes down.
    Press(Point),
    /// The pointer that is down moves.
    Drag(Point),
    /// The pointer comes up. If it has stayed in its cell, that was a tap.
    Release,
    /// Moves the cursor.
    Move(Cell),
    /// Moves the cursor as a drag would, and leaves the drawing open.
    Extend(Cell),
    /// Taps the middle of the cursor's cell.
    Activate,
    /// Ends what is being drawn, or its first part.
    Finish,
    /// Gives up what is being drawn, and selects nothing.
    Cancel,

    /// Types into the selected clue, or else gives a digit in the selected cells. Zero is a figure of
    /// a number, or an empty cell.
    Digit(u8),
    /// Takes back the last character of the selected clue's value, or else does as [`Self::Erase`].
    /// A clue that cannot do without a value stays until the next one.
    Backspace,
    /// Erases the selected clue, or else the givens in the selected cells, or else the clue there.
    Erase,

    /// Selects a clue by its place in the variant's constraints, and takes up its tool.
    Select(usize),
    /// Opens the selected clue, so that taps add cells to it and take cells out.
    Reshape,
    /// Turns the selected line or sign round.
    Reverse,

    /// Changes a text.
    Write(Text, String),
    /// Replaces the rules in words with the [standard ones](Draft::standard_rules).
    StandardRules,
    /// Changes the size, and keeps what fits.
    Resize(Size),
    /// Brings back the usual boxes.
    UsualBoxes,
    /// Takes every region out.
    NoRegions,
    /// Replaces the givens, as with those that make the puzzle unique.
    Givens(Grid),
    /// Replaces the whole draft, as with one that was changed in another window.
    Replace(Draft),
    /// Takes back the last change.
    Undo,
    /// Makes it again.
    Redo,
}
