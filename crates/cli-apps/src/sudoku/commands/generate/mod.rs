//! `sudoku generate`.

mod order;
mod variant;

use std::io::Write;

use toolbox::{Generated, Kinds, Made};
use variant_io::Format as Notation;

pub use self::order::OrderArgs;
use self::variant::VariantWriter;
use crate::output::{Destination, Field, Format, OutputArgs, Table, draw_grid};
use crate::search::SearchArgs;
use crate::status::Status;

const EXAMPLES: &str = "Examples:
  sudoku generate -n 30 --level easy --symmetry rotational
  sudoku generate -n 100 --level easy,medium,hard
  sudoku generate -n 10 --technique x-wing --seed 7
  sudoku generate --clues 21 --level hard
  sudoku generate -n 5 --pattern heart.txt --techniques singles,subsets
  sudoku generate --size 16 --rating 3.0..4.4
  sudoku generate --variant killer --level hard --to sudokupad
  sudoku generate -n 4 --variant jigsaw,thermo --size 6
  sudoku generate -n 1000000 --minimal -o million.txt";

const TABLE: Table = Table(&["puzzle", "solution", "clues"]);

/// Puzzles that come quickly are written once they fill this many bytes.
const BLOCK: usize = 16 * 1024;

/// Make new puzzles
///
/// Each has exactly one solution, and no two are equivalent while the size has others. A variant
/// needs each of its rules, and no two share a solution while its kind has others.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    order: OrderArgs,

    #[arg(long, value_name = "KINDS", help = variant::kinds_help(), help_heading = "New puzzles")]
    variant: Option<Kinds>,

    #[command(flatten)]
    output: OutputArgs,

    /// The notation of a variant [default: iss]
    #[arg(long, value_name = "FORMAT", value_parser = variant::notation(), requires = "variant")]
    #[arg(help_heading = "Output")]
    to: Option<Notation>,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(Args { order, variant, output, to, search }: Args) -> anyhow::Result<Status> {
    // No reader looks for a JSON object in a field, so it would take the solution for the puzzle.
    anyhow::ensure!(
        to != Some(Notation::FPuzzlesJson)
            || !matches!(output.format, Some(Format::Csv | Format::Json)),
        "--to fpuzzles-json does not fit in a field of csv or json; leave out --format, or use --to fpuzzles"
    );
    let out = output.open()?;
    let count = usize::try_from(order.count()).unwrap_or(usize::MAX);
    // Whoever names a notation wants it alone, also on a terminal.
    let format = output.format.or(to.map(|_| Format::Line));
    let format = format.unwrap_or_else(|| output.format_for(&out, count));
    let (is_terminal, is_quick) = (out.is_terminal(), variant.is_none() && order.is_quick());
    let block = if is_quick { BLOCK } else { 0 };
    let mut sink = Sink { out, block, text: Vec::new(), is_empty: true };

    let notation = to.unwrap_or(Notation::Iss);
    let writer = variant.map(|kinds| VariantWriter { kinds, format, notation, is_terminal });
    variant.map_or(TABLE, |_| variant::TABLE).header(format, &mut sink.text);
    let status = order.make(&order.order(variant)?, &search, |made| {
        sink.take(|text| match made {
            Made::Classic(new) => write_classic(new, format, text),
            Made::Variant(new) => writer.as_ref().expect("a variant was ordered").write(new, text),
        })
    })?;
    sink.finish()?;
    Ok(status)
}

fn write_classic(made: Generated, format: Format, text: &mut Vec<u8>) -> anyhow::Result<()> {
    let Generated { puzzle, solution, clues, .. } = made;
    match format {
        Format::Line => writeln!(text, "{puzzle}")?,
        Format::Grid => draw_grid(&puzzle, text),
        Format::Csv | Format::Json => {
            let clues = clues.to_string();
            let fields = [Field::Puzzle(&puzzle), Field::Puzzle(&solution), Field::Literal(&clues)];
            TABLE.row(format, &fields, text);
        }
    }
    Ok(())
}

/// Writes puzzles once they fill more than `block` bytes.
struct Sink {
    out: Destination,
    block: usize,
    text: Vec<u8>,
    is_empty: bool,
}

impl Sink {
    fn take(
        &mut self,
        write: impl FnOnce(&mut Vec<u8>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.is_empty = false;
        write(&mut self.text)?;
        if self.text.len() > self.block {
            self.out.write_all(&self.text)?;
            self.text.clear();
        }
        Ok(())
    }

    /// What was found before the search gave up is kept, but nothing at all replaces no file.
    fn finish(mut self) -> anyhow::Result<()> {
        if self.is_empty {
            return Ok(());
        }
        self.out.write_all(&self.text)?;
        self.out.finish()
    }
}
