//! Games of the player's own puzzles, from a file or pasted text.

use std::fmt::Display;
use std::time::Duration;

use grid::Clash;
use sudoku_game::{
    AnyBoard, AnyGame, AnyGrid, AnyPuzzle, Conflict, Imported, Json, Move, Save, VariantRecord,
};
use toolbox::{Goal, NoAnswer, Toolbox};

/// The time that a player's own puzzle gets to be solved in. Only a large grid with few givens can
/// take this long.
pub const SOLVING_TIME: Duration = Duration::from_secs(30);

/// Why a puzzle makes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// Two givens clash.
    #[error("the puzzle cannot be won: {0}")]
    Clash(Clash),
    /// It has no solution.
    #[error("the puzzle cannot be won: it has no solution")]
    NoSolution,
    /// There is nothing left to do.
    #[error("the puzzle is solved already")]
    Solved,
    /// Its solution was not found in 30 seconds.
    #[error("no solution was found in {} seconds", SOLVING_TIME.as_secs())]
    TimedOut,
    /// The givens of a variant break one of its rules.
    #[error("the puzzle cannot be won: {0}")]
    Conflict(Conflict),
}

/// A game on a board that can be won. A puzzle with several solutions makes a game without hints.
/// Set the toolbox to stop after [`SOLVING_TIME`].
pub fn game_from(board: impl Into<AnyBoard>, toolbox: &mut Toolbox) -> Result<AnyGame, Unplayable> {
    let board = board.into();
    if let Some(clash) = board.rules().classic().and_then(|givens| givens.clashes().next()) {
        return Err(Unplayable::Clash(clash));
    }
    if let Some(conflict) = board.after(&Move::Restart).conflicts().first() {
        return Err(Unplayable::Conflict(conflict.clone()));
    }
    if board.is_solved() {
        return Err(Unplayable::Solved);
    }
    let solution = only_solution(&board, toolbox).map_err(|reason| match reason {
        NoAnswer::NoSolution => Unplayable::NoSolution,
        _ => Unplayable::TimedOut,
    })?;
    AnyGame::new(board, solution).map_err(|_| Unplayable::NoSolution)
}

/// As [`game_from`], for a variant as a file holds it: with its entries, its notes, its title and
/// its rules in the setter's words. If those may say more than the data, and the data allow several
/// solutions, the solution in the file decides.
pub fn game_from_record(
    record: &VariantRecord,
    toolbox: &mut Toolbox,
) -> Result<AnyGame, Unplayable> {
    game_from_imported(record.into(), toolbox)
}

/// As [`game_from_record`], for a puzzle of either kind.
pub fn game_from_imported(
    imported: Imported,
    toolbox: &mut Toolbox,
) -> Result<AnyGame, Unplayable> {
    let Imported { mut board, details, stated_solution: mut stated, .. } = imported;
    // Setters often leave the whole answer entered.
    if board.is_solved() {
        stated.get_or_insert_with(|| board.digits().clone());
        board = board.after(&Move::Restart);
    }
    let mut game = game_from(board, toolbox)?;
    game.details = details;
    if let Some(stated) = stated.filter(|_| game.details.has_rules_in_words()) {
        // One that breaks the rules of its own file is of no use, and any solution then wins.
        let _ = game.set_stated_solution(stated);
    }
    Ok(game)
}

/// The game of a save, or else of the first puzzle in some text that was pasted or came in a link.
pub(crate) fn game_of_text(
    text: &str,
    is_link: bool,
    toolbox: &mut Toolbox,
) -> Result<AnyGame, String> {
    let fault = |place: &str, cause: &dyn Display| match is_link {
        true => format!("this link cannot be opened: {cause}"),
        false => format!("{place}: {cause}"),
    };
    // Terminals paste line ends as carriage returns.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if Save::is_start_of(text.as_bytes()) {
        let save = Save::from_json(text.as_bytes());
        return save.map(|save| save.game).map_err(|error| fault("the pasted save", &error));
    }
    let first = Imported::read(text.as_bytes()).next().filter(|_| !text.trim().is_empty());
    let blank = if is_link { "this link holds no puzzle" } else { "the pasted text is blank" };
    let imported = first.ok_or(blank)?.map_err(|error| match error.line {
        Some(line) => fault(&format!("line {line} of the pasted text"), &error.cause),
        None => fault("the pasted text", &error),
    })?;
    game_from_imported(imported, toolbox).map_err(|error| error.to_string())
}

/// `None` if there are several.
fn only_solution(board: &AnyBoard, toolbox: &mut Toolbox) -> Result<Option<AnyGrid>, NoAnswer> {
    let (solution, is_unique) = match board.rules().puzzle() {
        AnyPuzzle::Classic(givens) => {
            toolbox.solve(givens.clone()).map(|it| (AnyGrid::from(&it.solution), it.is_unique))
        }
        AnyPuzzle::Variant(variant) => {
            let solved = toolbox.solve_variant(variant, Goal::Unique);
            solved.map(|it| (AnyGrid::from(&it.solution), it.is_unique))
        }
    }?;
    Ok((is_unique == Some(true)).then_some(solution))
}
