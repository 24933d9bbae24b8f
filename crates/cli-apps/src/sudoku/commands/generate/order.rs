//! The options that say which puzzles to make, and the run that makes them.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::num::{NonZeroU32, NonZeroU64};
use std::ops::RangeInclusive;

use anyhow::{Context, anyhow};
use toolbox::{
    Kinds, Level, Made, MakeError, Order, OrderError, Pattern, Rating, Repertoire, Shape, Symmetry,
    Technique, options,
};

use crate::input::parse_size;
use crate::progress::Progress;
use crate::search::SearchArgs;
use crate::status::Status;
use crate::{criteria, messages, seed};

/// Which puzzles to make.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "New puzzles")]
pub struct OrderArgs {
    /// How many to make [default: 1]
    #[arg(short = 'n', long, value_name = "N", value_parser = options::count::<NonZeroU64>)]
    number: Option<NonZeroU64>,

    /// Rows in the grid: 4, 6, 8, 9, 12, 16 or 25; for a variant, 4 to 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = options::size)]
    size: Option<usize>,

    /// The level, as `rate` gives it; several, as in easy,hard, take turns and share no solution
    #[arg(long, group = "target", value_parser = criteria::level(), ignore_case = true)]
    #[arg(value_delimiter = ',')]
    level: Vec<Level>,

    /// The rating, as 4.2, 3.0..4.4, 8.5.. or ..2.3
    #[arg(long, group = "target", value_name = "A..B", value_parser = options::ratings)]
    rating: Option<RangeInclusive<Rating>>,

    /// The hardest technique that `explain` uses, such as x-wing
    #[arg(long, group = "target", value_name = "T")]
    technique: Option<Technique>,

    /// The techniques that must be enough to solve it: all, standard, or techniques and families
    /// with commas between them; a minus takes one out, as in all,-uniqueness
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    techniques: Option<Repertoire>,

    /// The number of clues, as 21, 24..28, 30.. or ..22
    #[arg(long, value_name = "A..B", value_parser = options::clues)]
    clues: Option<RangeInclusive<usize>>,

    /// The places of the clues: a mask such as x..x.xx. and so on, a file with one, or - for stdin
    ///
    /// A mask is one line, or a line for each row. `.`, `0`, `_` and `-` are blanks, and any other
    /// mark is a clue. A puzzle in any format serves too. The mask sets the size.
    #[arg(long, value_name = "MASK", allow_hyphen_values = true)]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pattern: Option<OsString>,

    /// The symmetry of the places of the clues [default: none]
    #[arg(long, value_parser = criteria::SymmetryParser)]
    symmetry: Option<Symmetry>,

    /// Leave no clue that the puzzle could do without
    #[arg(long)]
    minimal: bool,

    /// Make the same puzzles as any other run with this number and these options
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Search this many times as long for a rare puzzle; 1 is about a minute of one core
    #[arg(long, value_name = "N", value_parser = options::count::<NonZeroU32>)]
    effort: Option<NonZeroU32>,
}

impl OrderArgs {
    pub fn count(&self) -> u64 {
        self.number.map_or(1, NonZeroU64::get)
    }

    /// Whether thousands of puzzles come in a second.
    pub fn is_quick(&self) -> bool {
        let is_plain = self.techniques.is_none() && self.clues.is_none() && self.pattern.is_none();
        let is_small = self.size.is_none_or(|rows| rows <= Shape::CLASSIC.size());
        let is_rated = !self.level.is_empty() || self.rating.is_some() || self.technique.is_some();
        is_plain && is_small && !is_rated
    }

    pub fn has_more_than_size(&self) -> bool {
        *self != Self { size: self.size, ..Self::default() }
    }

    /// The size for reading classic puzzles, if one is given.
    pub fn shape(&self) -> anyhow::Result<Option<Shape>> {
        let shape =
            |rows: usize| parse_size(&rows.to_string()).map_err(|e| anyhow!("--size {rows}: {e}"));
        self.size.map(shape).transpose()
    }

    /// Hands each new puzzle to `take`. If the search gives up first, it says why and returns a
    /// status other than `Done`.
    pub fn make(
        &self,
        order: &Order,
        search: &SearchArgs,
        mut take: impl FnMut(Made) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        let (seed, mut toolbox) = (self.seed.unwrap_or_else(rand::random), search.toolbox());
        toolbox.set_threads(search.threads());
        let puzzles = toolbox.make(order, seed).map_err(|error| match error {
            OrderError::Option { .. } => anyhow!("--{error}"),
            _ => error.into(),
        })?;
        if self.seed.is_none() {
            seed::announce(seed);
        }
        let progress = Progress::start("Generated", Some(self.count()));
        for (made, puzzle) in (0..self.count()).zip(puzzles) {
            match puzzle {
                Ok(puzzle) => take(puzzle)?,
                Err(error) => return Ok(self.give_up(made, &error)),
            }
            progress.advance(1);
        }
        Ok(Status::Done)
    }

    fn give_up(&self, made: u64, error: &MakeError) -> Status {
        let (status, advice) = match error {
            MakeError::TimedOut => (Status::TimedOut, "; raise --timeout to wait longer"),
            MakeError::OverBudget(_) => (Status::Failed, "; raise --effort to search longer"),
            _ => (Status::Failed, ""),
        };
        messages::say(format_args!("sudoku: made {made} of {}: {error}{advice}", self.count()));
        status
    }

    pub fn order(&self, variant: Option<Kinds>) -> anyhow::Result<Order> {
        let mut order = Order::default();
        (order.size, order.variant, order.levels) = (self.size, variant, self.level.clone());
        (order.ratings, order.technique) = (self.rating.clone(), self.technique);
        (order.repertoire, order.clues) = (self.techniques, self.clues.clone());
        (order.symmetry, order.minimal, order.effort) = (self.symmetry, self.minimal, self.effort);
        order.pattern =
            self.pattern.as_deref().map(read_pattern).transpose().context("--pattern")?;
        Ok(order)
    }
}

fn read_pattern(argument: &OsStr) -> Result<Pattern, options::InvalidOption> {
    match &*argument.to_string_lossy() {
        "-" => options::pattern("stdin", Ok(io::stdin())),
        text => options::pattern(text, File::open(argument)),
    }
}
