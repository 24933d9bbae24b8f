//! The `board-dice` program.

mod exit;

use std::io::{self, BufWriter, Write};
use std::num::NonZeroU8;
use std::process::ExitCode;

use board_dice::{Board, Dice, Game, Layout, print_odds};
use clap::Parser;
use clap::builder::TypedValueParser;

const AFTER_HELP: &str = "\
At the prompt, q or the end of input ends the game. Any other line passes the turn on.

Examples:
  board-dice                         play with two players
  board-dice --players 4 --seed 7    the same four-player game each time
  board-dice --odds                  which cells are worth hoping for";

/// Collect money with four dice: two choose a row of the board, and two a column.
#[derive(Parser)]
#[command(name = "board-dice", version, after_help = AFTER_HELP)]
struct Args {
    /// Replay the game that this number gives; without it, each run differs
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of players, from 1 to 255
    #[arg(long, value_name = "N", default_value = "2")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=255).try_map(NonZeroU8::try_from))]
    players: NonZeroU8,

    /// Print the board without its frame
    #[arg(long)]
    plain: bool,

    /// Print each cell's exact chance and the expected money of a roll, and do not play
    #[arg(long)]
    odds: bool,
}

fn main() -> ExitCode {
    exit::finish(run(&Args::parse()))
}

fn run(args: &Args) -> io::Result<u8> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.odds {
        print_odds(&mut out, &Board::new())?;
    } else {
        let dice = args.seed.map_or_else(Dice::new, Dice::from_seed);
        let layout = if args.plain { Layout::Plain } else { Layout::Framed };
        Game::new(dice, args.players).run(io::stdin().lock(), &mut out, layout)?;
    }
    out.flush().map(|()| 0)
}
