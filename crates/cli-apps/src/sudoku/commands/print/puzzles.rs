//! Which puzzles to print: those of the input, or new ones.

use std::ffi::OsString;

use anyhow::Context;
use puzzle_book::Printable;
use toolbox::Kind;
use variant_io::GridRules;

use crate::commands::generate::OrderArgs;
use crate::input::{FromFormat, InputArgs, file_format};
use crate::messages::{Messages, Place};
use crate::search::SearchArgs;

/// The options that only make sense for new puzzles. `--size` and `--variant` also serve to read an
/// input.
pub const ORDER: [&str; 11] = [
    "number",
    "level",
    "rating",
    "technique",
    "techniques",
    "clues",
    "pattern",
    "symmetry",
    "minimal",
    "seed",
    "effort",
];

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// Files, `-` for stdin, or a puzzle itself [default: stdin]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath, conflicts_with_all = ORDER)]
    inputs: Vec<OsString>,

    /// The format of the input, where its content leaves doubt
    #[arg(long, value_name = "FORMAT", value_parser = file_format(), conflicts_with_all = ORDER)]
    from: Option<FromFormat>,

    #[arg(long, value_name = "KINDS", help = variant_help())]
    variant: Option<String>,

    #[command(flatten)]
    order: Option<OrderArgs>,
}

fn variant_help() -> String {
    let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())).join(", ");
    let rules = Vec::from_iter(GridRules::names()).join(", ");
    format!(
        "Make a variant, or a mix with commas between: {kinds}. With INPUT, add rules for the \
         whole grid to each puzzle: {rules}. Given alone, these read stdin; add -n to make new ones"
    )
}

impl PuzzleArgs {
    /// The input, unless the puzzles are to be made.
    pub fn input(&self) -> anyhow::Result<Option<InputArgs>> {
        let Self { inputs, from, variant, order } = self;
        let rules = variant.as_deref().map(str::parse::<GridRules>);
        let is_ordered = match &rules {
            // Rules that any puzzle can take are for those on stdin, unless more is asked.
            Some(Ok(_)) => order.as_ref().is_some_and(OrderArgs::has_more_than_size),
            Some(Err(_)) => true,
            None => order.is_some(),
        };
        if is_ordered && inputs.is_empty() && from.is_none() {
            return Ok(None);
        }
        let variant = rules.transpose().context("--variant")?;
        let size = order.as_ref().map_or(Ok(None), OrderArgs::shape)?;
        Ok(Some(InputArgs { inputs: inputs.clone(), from: *from, size, variant }))
    }

    /// Reads the puzzles or makes them. There are none only if the search for the first gave up.
    pub fn gather(
        &self,
        search: &SearchArgs,
        messages: &mut Messages,
    ) -> anyhow::Result<Vec<(Place, Printable)>> {
        if let Some(input) = self.input()? {
            return input.read_all(messages);
        }
        let kinds = self.variant.as_deref().map(str::parse).transpose().context("--variant")?;
        let (args, mut puzzles) = (self.order.clone().unwrap_or_default(), Vec::new());
        let order = args.order(kinds)?;
        messages.raise(args.make(&order, search, |made| {
            let place = Place { source: "new puzzle".into(), line: puzzles.len() as u64 + 1 };
            puzzles.push((place, Printable::new(made, &order, puzzles.len())));
            Ok(())
        })?);
        Ok(puzzles)
    }
}
