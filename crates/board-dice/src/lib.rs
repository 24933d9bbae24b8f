//! A board game in which players collect money with four dice.
//!
//! Two dice choose a row of the [`Board`] and two a column, and the player takes what lies there.
//! Each member that the course exercise names can be searched for by that name, such as
//! `boardPrint`.
//!
//! ```
//! use std::num::NonZeroU8;
//!
//! use board_dice::{Dice, Game, Layout};
//!
//! let mut game = Game::new(Dice::from_seed(1), NonZeroU8::new(2).unwrap());
//! let turn = game.take_turn();
//! assert_eq!(game.money(), [turn.taken, 0]);
//! assert_eq!(game.board().get_at(turn.row(), turn.column()), 0);
//!
//! // The rest of the game at the prompt: one more turn, then `q`.
//! let mut screen = Vec::new();
//! game.run("q\n".as_bytes(), &mut screen, Layout::Plain)?;
//! assert!(screen.ends_with(b"Thank you for playing!\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod board;
mod board_size;
mod dice;
mod game;
mod odds;

pub use board::{Board, Layout};
pub use board_size::{BOARD_CELL_COUNT, BOARD_SIZE, get_column_name, get_row_name};
pub use dice::{DICE_SIDE_COUNT, Dice, print_2_and_2};
pub use game::{Game, Turn};
pub use odds::{ROLL_COUNT, expected_money, print_odds, ways_to_roll};
