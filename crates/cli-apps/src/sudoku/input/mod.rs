//! Where puzzles come from.

mod preview;
mod save;
mod source;
mod variant;

use std::ffi::{OsStr, OsString};
use std::ops::ControlFlow;

use anyhow::{Context, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use grid::Shape;
use puzzle_book::Printable;
use puzzle_io::{Error, Options, Reader, Record, VariantRecord};
use variant_io::GridRules;

pub use self::source::{Source, Stream};
pub use self::variant::{VariantItem, Variants, variant_help};
use crate::messages::{CANDIDATES_IGNORED, Messages, Place, Problem};

const NO_PUZZLE: &str = "the input holds no puzzle that can be read";

/// The value of `--from`.
pub type FromFormat = puzzle_io::Format;

/// `INPUT...`, `--from`, `--size` and `--variant`.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct InputArgs {
    /// Files, `-` for stdin, or a puzzle itself [default: stdin]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    /// The format of the input, where its content leaves doubt
    #[arg(long, value_name = "FORMAT", value_parser = file_format(), help_heading = "Input")]
    pub from: Option<FromFormat>,

    /// The size of the grids, where the content leaves doubt
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = "Input")]
    pub size: Option<Shape>,

    #[arg(long, value_name = "RULES", help = variant_help(), help_heading = "Input")]
    pub variant: Option<GridRules>,
}

/// A puzzle with its state of play.
pub enum Item {
    Classic(Box<Record>),
    Variant(Box<VariantRecord>),
}

impl InputArgs {
    /// The inputs, of which there is at least one.
    pub fn names(&self) -> impl Iterator<Item = &OsStr> + Send {
        let stdin = self.inputs.is_empty().then_some(OsStr::new("-"));
        self.inputs.iter().map(OsString::as_os_str).chain(stdin)
    }

    pub fn options(&self) -> Options {
        Options::default().format(self.from).shape(self.size)
    }

    pub fn variants(&self, marks_are_clues: bool) -> Variants<'_> {
        Variants { rules: self.variant.as_ref(), marks_are_clues }
    }

    /// Every readable puzzle, of which there is at least one. The others are reported.
    pub fn read_all(&self, messages: &mut Messages) -> anyhow::Result<Vec<(Place, Printable)>> {
        let (mut puzzles, mut marked) = (Vec::new(), Vec::<Place>::new());
        let variants = self.variants(false);
        self.visit(|place, read| {
            let is_noted = marked.last().is_some_and(|last| last.source == place.source);
            if !is_noted && read.as_ref().is_ok_and(|record| record.marks.is_some()) {
                marked.push(place.clone());
            }
            let item = match read {
                Ok(record) if variants.rules.is_some() || record.as_variant().is_some() => {
                    Some(variants.of_record(record))
                }
                Ok(record) => {
                    puzzles.push((place, record.puzzle.into()));
                    return ControlFlow::Continue(());
                }
                Err(error) => variants.of_error(&error).or_else(|| {
                    messages.report(Problem::of(&error), &place, error);
                    None
                }),
            };
            match item.map(|item| item.record) {
                Some(Ok(record)) => puzzles.push((place, record.into())),
                Some(Err(error)) => messages.report(Problem::Unreadable, &place, error),
                None => {}
            }
            ControlFlow::Continue(())
        })?;
        ensure!(!puzzles.is_empty(), NO_PUZZLE);
        marked.iter().for_each(|at| messages.report(Problem::Candidates, at, CANDIDATES_IGNORED));
        Ok(puzzles)
    }

    /// The first readable puzzle. Those before it are reported.
    pub fn read_first(&self, messages: &mut Messages) -> anyhow::Result<(Place, Item)> {
        let (mut first, variants) = (None, self.variants(false));
        self.visit(|place, read| {
            let variant = |item: VariantItem| item.record.map(|it| Item::Variant(it.into()));
            let item = match read {
                Ok(record) if variants.rules.is_none() => Ok(Item::Classic(record.into())),
                Ok(record) => variant(variants.of_record(record)),
                Err(error) => match variants.of_error(&error) {
                    Some(item) => variant(item),
                    None => {
                        messages.report(Problem::of(&error), &place, error);
                        return ControlFlow::Continue(());
                    }
                },
            };
            match item {
                Ok(item) => first = Some((place, item)),
                Err(error) => messages.report(Problem::Unreadable, &place, error),
            }
            if first.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        first.context(NO_PUZZLE)
    }

    /// Hands on each puzzle, readable or not, until `take` breaks.
    fn visit(
        &self,
        mut take: impl FnMut(Place, Result<Record, Error>) -> ControlFlow<()>,
    ) -> anyhow::Result<()> {
        for name in self.names() {
            let (source, stream) = Source::open(name, self.options())?;
            for read in Reader::with_options(stream, self.options()) {
                let line = match &read {
                    Ok(record) => record.line,
                    Err(error) if error.is_fatal() => return Err(anyhow!(source.describe(error))),
                    Err(error) => error.line().unwrap_or(1),
                };
                let place = Place { source: source.name.clone(), line };
                if take(place, read.map(|record| source.complete(record))).is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

/// Keeps a typed 9×9 puzzle whose blanks are dashes from being taken for an option.
pub fn undash(argument: OsString) -> OsString {
    let is_cell = |byte: u8| byte == b'-' || byte.is_ascii_digit();
    match argument.to_str() {
        Some(text) if text.len() == 81 && text.bytes().all(is_cell) => {
            text.replace('-', ".").into()
        }
        _ => argument,
    }
}

/// The parser of `--from`.
pub fn file_format() -> impl TypedValueParser<Value = puzzle_io::Format> {
    PossibleValuesParser::new(puzzle_io::Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<puzzle_io::Format>())
}

/// The parser of `--size`.
pub fn parse_size(text: &str) -> Result<Shape, &'static str> {
    text.parse().ok().and_then(Shape::from_size).ok_or("the sizes are 4, 6, 8, 9, 12, 16 and 25")
}
