//! A few games that need no generator, so that a first game can begin before one has loaded.

use grid::{Puzzle, Shape};
use sudoku_game::{AnyGame, Board};
use toolbox::Level;

use crate::Style;
use crate::deal::seeded_game;

pub(crate) const LEVEL: Level = Level::Easy;
pub(crate) const STYLE: Style = Style::Classic(Shape::CLASSIC);

/// Line N has the puzzle of `sudoku generate --level easy --seed N`, and its solution.
const STOCK: &str = include_str!("stock.txt");

/// Every game once, from a place that `random` picks.
pub(crate) fn games(random: u64) -> impl Iterator<Item = AnyGame> {
    let count = STOCK.lines().count();
    let lines = (1..).zip(STOCK.lines()).cycle().skip((random % count as u64) as usize);
    lines.take(count).map(|(seed, line)| {
        let puzzle = |text: &str| text.parse::<Puzzle>().expect("the stock has puzzles");
        let (givens, solution) = line.split_once(' ').expect("a line has two words");
        let mut game =
            seeded_game(Board::new(puzzle(givens)).into(), (&puzzle(solution)).into(), seed);
        game.details.level = Some(LEVEL.to_string());
        game
    })
}

#[cfg(test)]
mod tests {
    use toolbox::Toolbox;

    use super::*;
    use crate::Deal;

    #[test]
    fn the_stock_is_what_the_generator_makes() {
        let deals = (1..=32).map(|seed| Deal::seeded(LEVEL, STYLE, seed));
        let made = Vec::from_iter(deals.map(|deal| deal.make(&mut Toolbox::new()).unwrap()));
        assert_eq!(Vec::from_iter(games(0)), made);
        assert_eq!(Vec::from_iter(games(63)), [&made[31..], &made[..31]].concat());
    }
}
