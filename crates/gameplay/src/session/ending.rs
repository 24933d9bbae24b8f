//! What follows a win or a loss.

use std::time::Duration;

use sudoku_game::{AnyGame, Move, Statistics, Status};

use super::Session;
use crate::words::clock;
use crate::{Command, Message, Play, Storage};

/// How a win compares with the earlier ones of its kind, size and level. Wins with help are compared
/// among themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestTime {
    /// There is none to compare it with.
    First,
    /// It has beaten this time.
    Beaten(Duration),
    /// This time is still the best.
    Stands(Duration),
    /// The puzzle had been won before, so the time does not count.
    Replay,
}

impl BestTime {
    /// As a line for the winner of `game`.
    pub fn describe(self, game: &AnyGame) -> String {
        let kind = if game.had_help() { " with help" } else { "" };
        match self {
            Self::Stands(best) => format!("Best{kind}: {}", clock(best)),
            Self::Beaten(best) => format!("A new best{kind}, beating {}!", clock(best)),
            Self::First => format!("Your first best time{kind}."),
            Self::Replay => "A replay sets no best time.".into(),
        }
    }

    /// `statistics` are those from before the game ended.
    pub(super) fn of(game: &AnyGame, statistics: &Statistics) -> Self {
        let (rules, level) = (game.board().rules(), game.details.level.as_deref());
        let tally = statistics.tally_of(&rules.kind(), rules.size(), level);
        match if game.had_help() { tally.best_with_help } else { tally.best } {
            _ if statistics.has_won_board(game.board()) => Self::Replay,
            Some(best) if best <= game.elapsed() => Self::Stands(best),
            Some(best) => Self::Beaten(best),
            None => Self::First,
        }
    }
}

impl<S: Storage> Session<S> {
    /// How the game compares with earlier ones, once it is won.
    pub fn best_time(&self) -> Option<BestTime> {
        (self.play.as_ref()?.game.status() == Status::Won).then_some(self.best_time)
    }

    pub(super) fn act_after_ending(&mut self, command: Command) {
        let Some(play @ Play { game, .. }) = &self.play else { return };
        match command {
            Command::Confirm => match play.practice().zip(game.board().rules().shape()) {
                Some((technique, shape)) => self.deal_exercise(technique, shape, None),
                None => self.deal_chosen(),
            },
            Command::Undo if game.status() == Status::Lost => {
                let mut game = game.clone();
                game.set_mistake_limit(false);
                game.undo();
                self.switch_to_new(game);
                self.tell(Message::plain("The game goes on, without the limit."));
            }
            Command::Restart => {
                let board = match play.practice() {
                    Some(_) => game.start().clone(),
                    None => game.board().after(&Move::Restart),
                };
                let Ok(mut again) = AnyGame::new(board, game.solution().cloned()) else { return };
                if let Some(stated) = game.stated_solution().cloned() {
                    again.set_stated_solution(stated).expect("the puzzle is the same");
                }
                again.details = game.details.clone();
                again.details.cursor = None;
                self.take_up(again, true);
            }
            _ => {}
        }
    }
}
