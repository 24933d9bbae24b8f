//! Games played by a host that has no thread, clock or file.

mod aids;
mod classic;
mod input;
mod key_value;
mod streaks;
mod transfer;
mod variants;

use gameplay::{
    Board, Command, Date, Digit, Host, Memory, Session, Stop, Storage, Task, Toolbox, game_from,
};

const GIVENS: &str =
    ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.";

type Player = Session<Memory>;

fn open<S: Storage>(storage: S) -> Session<S> {
    let key = |command| if command == Command::Undo { "Back" } else { "?" };
    Session::new(storage, Host::new(|| Date { year: 2026, month: 12, day: 25 }, || 7, key))
}

fn on(line: &str) -> Player {
    let mut player = open(Memory::default());
    let game = game_from(Board::new(line.parse().unwrap()), &mut Toolbox::new());
    player.take_up(game.unwrap(), true);
    player
}

/// Each task goes to a worker and back as text.
fn work(player: &mut Session<impl Storage>) {
    for task in player.tasks() {
        let answer = Task::from_text(&task.to_text()).unwrap().run(Stop::never()).to_text();
        player.deliver(task.answered(&answer));
    }
}

fn write(player: &mut Session<impl Storage>, digit: u8) {
    player.act(Command::Write(Digit::new(digit).unwrap()));
}

/// Applies hints until the game is over, and gives their names.
fn follow_hints(player: &mut Session<impl Storage>) -> Vec<String> {
    let mut names = Vec::new();
    while !player.play().unwrap().is_over() {
        player.act(Command::Hint);
        work(player);
        names.push(player.play().unwrap().hint().unwrap().name.clone());
        player.act(Command::Confirm);
        assert!(names.len() < 1000, "the hints go round in circles: {names:?}");
    }
    names
}
