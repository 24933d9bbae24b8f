//! What the output and the messages say about a variant, whatever the subcommand.

use print_sheets::{Entry, Phrases};
use puzzle_io::VariantRecord;
use variant_io::Format;

/// The form of a variant for pipes. That is ISS text, which is short and legible, unless the puzzle
/// has words or a rule that only a link to f-puzzles can hold.
pub fn one_line(record: &VariantRecord) -> Result<String, variant_io::Error> {
    let has_words = [&record.title, &record.author, &record.rules].iter().any(|it| !it.is_empty());
    let [first, second] =
        if has_words { [Format::FPuzzles, Format::Iss] } else { [Format::Iss, Format::FPuzzles] };
    first.write(record).or_else(|error| second.write(record).map_err(|_| error))
}

/// A variant to be printed, with its title, its setter and their words.
pub fn entry(record: &VariantRecord) -> Entry {
    puzzle_book::entry_of(record, &Phrases::default())
}

/// The refusal of a variant by a subcommand or an option that knows only the classic rules.
pub fn refusal(record: &VariantRecord) -> String {
    let variant = &record.variant;
    let what = match (variant.constraints().first(), record.warnings.first()) {
        (Some(constraint), _) => format!("has further rules ({constraint})"),
        _ if variant.regions() != variant.size().boxes() => "has regions of its own".into(),
        (_, Some(warning)) => format!("may have further rules ({warning})"),
        _ => format!("is {}", variant.size()),
    };
    format!("this puzzle {what}; what is asked of it works only for classic Sudoku")
}
