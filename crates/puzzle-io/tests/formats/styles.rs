//! Ways in which people write grids, apart from the readers and writers under test.

use grid::Shape;

/// Rows of values, with 0 for empty. They may be of any number and length.
pub type Rows = Vec<Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Symbols,
    LowerCase,
    Letters,
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    OneLine,
    OneLineSpaced,
    OneLineCommas,
    Compact,
    Spaced,
    Indented,
    BoxesApart,
    DoubleSpaced,
    Barred,
    Norvig,
    Framed,
    Labelled,
    Quoted,
    Unicode,
    Markdown,
    MarkdownBare,
    Commas,
    QuotedFields,
    Tabs,
    TrailingComma,
    SheetWithLabels,
    PythonRows,
    CArray,
    NumPy,
    JsonRows,
    JsonStrings,
    StarFrame,
    BracketedCells,
    Remarks,
    NumPyCall,
    JavaCharacters,
    OneLineArray,
}

impl Style {
    pub const ALL: [Self; 32] = [
        Self::OneLine,
        Self::OneLineSpaced,
        Self::OneLineCommas,
        Self::Compact,
        Self::Spaced,
        Self::Indented,
        Self::BoxesApart,
        Self::DoubleSpaced,
        Self::Barred,
        Self::Norvig,
        Self::Framed,
        Self::Labelled,
        Self::Quoted,
        Self::Unicode,
        Self::Markdown,
        Self::MarkdownBare,
        Self::Commas,
        Self::QuotedFields,
        Self::Tabs,
        Self::TrailingComma,
        Self::SheetWithLabels,
        Self::PythonRows,
        Self::CArray,
        Self::NumPy,
        Self::JsonRows,
        Self::JsonStrings,
        Self::StarFrame,
        Self::BracketedCells,
        Self::Remarks,
        Self::NumPyCall,
        Self::JavaCharacters,
        Self::OneLineArray,
    ];

    /// The marks that this style can have for blanks.
    pub fn blanks(self) -> &'static [&'static str] {
        use Style::*;
        match self {
            Unicode | Markdown | MarkdownBare | Commas | QuotedFields | Tabs | SheetWithLabels => {
                &["", ".", "0"]
            }
            PythonRows | CArray | NumPy | JsonRows | NumPyCall | OneLineArray => &["0"],
            BracketedCells => &["", "0", "_"],
            StarFrame | Remarks | JavaCharacters => &[".", "0"],
            TrailingComma | OneLineCommas | JsonStrings => &["0", "."],
            _ => &[".", "0", "*", "_", "-", "x", "·"],
        }
    }

    pub fn alphabets(self, size: usize) -> &'static [Alphabet] {
        use Alphabet::*;
        use Style::*;
        match (self, size) {
            (_, ..=9) => &[Symbols],
            (PythonRows | CArray | NumPy | JsonRows | NumPyCall | OneLineArray, _) => &[Numbers],
            (JavaCharacters, _) => &[Symbols],
            (OneLine | Compact | Barred | JsonStrings, 12) => &[Symbols, LowerCase],
            (OneLine | Compact | Barred | JsonStrings, _) => &[Symbols, LowerCase, Letters],
            (_, 12) => &[Symbols, Numbers],
            _ => &[Symbols, LowerCase, Letters, Numbers],
        }
    }

    pub fn is_one_line(self) -> bool {
        matches!(self, Self::OneLine | Self::OneLineSpaced | Self::OneLineCommas)
    }
}

/// A style with all its choices made.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub style: Style,
    pub shape: Shape,
    pub alphabet: Alphabet,
    pub blank: &'static str,
}

impl Look {
    fn cell(self, value: u8) -> String {
        let symbol = || char::from_digit(value.into(), 36).unwrap();
        match self.alphabet {
            _ if value == 0 => self.blank.into(),
            Alphabet::Symbols => symbol().to_ascii_uppercase().into(),
            Alphabet::LowerCase => symbol().into(),
            Alphabet::Letters => char::from(b'A' + value - 1).into(),
            Alphabet::Numbers => value.to_string(),
        }
    }

    fn row(self, row: &[u8], between_cells: &str, between_boxes: &str) -> String {
        let is_padded = between_cells.contains(' ');
        let width = usize::from(is_padded) * if self.alphabet == Alphabet::Numbers { 2 } else { 1 };
        let cells: Vec<String> =
            row.iter().map(|&value| format!("{:>width$}", self.cell(value))).collect();
        let boxes = cells.chunks(self.shape.box_columns()).map(|cells| cells.join(between_cells));
        boxes.collect::<Vec<_>>().join(between_boxes)
    }

    /// The text, with `bands` as the number of rows in each band of boxes.
    pub fn write(self, rows: &Rows, bands: &[usize]) -> String {
        let size = self.shape.size();
        let plain = |between: &str| -> Vec<String> {
            rows.iter().map(|row| self.row(row, between, between)).collect()
        };
        let boxed = |cells: &str, boxes: &str| -> Vec<String> {
            rows.iter().map(|row| self.row(row, cells, boxes)).collect()
        };
        let wrap = |lines: Vec<String>, left: &str, right: &str| -> Vec<String> {
            lines.iter().map(|line| format!("{left}{line}{right}")).collect()
        };
        let banded = |lines: Vec<String>, rule: &str| {
            let mut lines = lines.into_iter();
            let bands = bands
                .iter()
                .map(|&height| lines.by_ref().take(height).collect::<Vec<_>>().join("\n"));
            bands.collect::<Vec<_>>().join(&format!("\n{rule}\n"))
        };
        let rule = |cells: &str, boxes: &str| {
            let row = self.row(&vec![1; size], cells, boxes);
            row.chars().map(|c| if c == '|' { '+' } else { '-' }).collect::<String>()
        };
        let framed = |lines: Vec<String>, indent: &str| {
            let rule = format!("{indent}+-{}-+", rule(" ", " | "));
            format!("{rule}\n{}\n{rule}", banded(lines, &rule))
        };
        let heading =
            |between: &str| (1..=size).map(|n| n.to_string()).collect::<Vec<_>>().join(between);
        let labelled = |lines: Vec<String>, left: &str, between: &str| -> Vec<String> {
            lines
                .iter()
                .zip('A'..)
                .map(|(line, label)| format!("{left}{label}{between}{line}"))
                .collect()
        };
        let table_rule = |columns: usize| "|---".repeat(columns) + "|";
        let text = match self.style {
            Style::OneLine => plain("").concat(),
            Style::OneLineSpaced => plain(" ").join(" "),
            Style::OneLineCommas => plain(",").join(","),
            Style::Compact => plain("").join("\n"),
            Style::Spaced => plain(" ").join("\n"),
            Style::Indented => wrap(plain("  "), "\t  ", " ").join("\n"),
            Style::BoxesApart => banded(boxed(" ", "   "), ""),
            Style::DoubleSpaced => plain(" ").join("\n\n"),
            Style::Barred => banded(boxed("", "|"), &"-".repeat(size + self.shape.box_rows() - 1)),
            Style::Norvig => banded(boxed(" ", " |"), &rule(" ", " |")),
            Style::Framed => framed(wrap(boxed(" ", " | "), "| ", " |"), ""),
            Style::Quoted => framed(wrap(boxed(" ", " | "), "> | ", " |"), "> "),
            Style::Labelled => {
                let lines = labelled(wrap(boxed(" ", " | "), "| ", " |"), "", " ");
                format!("    {}\n{}", heading(" "), framed(lines, "  "))
            }
            Style::Unicode => {
                let rule = |left: &str, right: &str| {
                    format!("{left}{}───{right}", "───┼".repeat(size - 1))
                };
                let rows =
                    wrap(boxed(" │ ", " ║ "), "║ ", " ║").join(&format!("\n{}\n", rule("╟", "╢")));
                format!("{}\n{rows}\n{}", rule("╔", "╗"), rule("╚", "╝"))
            }
            Style::Markdown => {
                let rows = labelled(wrap(plain(" | "), "", " |"), "| ", " | ").join("\n");
                format!("|   | {} |\n{}\n{rows}", heading(" | "), table_rule(size + 1))
            }
            Style::MarkdownBare => {
                let mut lines = wrap(plain(" | "), "| ", " |");
                lines.insert(1, table_rule(size));
                lines.join("\n")
            }
            Style::Commas => plain(",").join("\n"),
            Style::QuotedFields => wrap(plain("\";\""), "\"", "\"").join("\n"),
            Style::Tabs => plain("\t").join("\n"),
            Style::TrailingComma => wrap(plain(", "), "", ",").join("\n"),
            Style::SheetWithLabels => {
                format!(",{}\n{}", heading(","), labelled(plain(","), "", ",").join("\n"))
            }
            Style::PythonRows => wrap(plain(", "), "[", "]").join("\n"),
            Style::CArray => {
                format!("int grid[][] = {{\n{}\n}};", wrap(plain(","), "  {", "}").join(",\n"))
            }
            Style::NumPy => format!("[{}]", wrap(plain(" "), "[", "]").join("\n ")),
            Style::JsonRows => {
                format!("{{\n \"board\": [\n{}\n ]\n}}", wrap(plain(","), "  [", "]").join(",\n"))
            }
            Style::StarFrame => {
                let rule = "*".repeat(rule(" ", " | ").len() + 4);
                format!("{rule}\n{}\n{rule}", banded(wrap(boxed(" ", " * "), "* ", " *"), &rule))
            }
            Style::BracketedCells => wrap(plain("]["), "[", "]").join("\n"),
            Style::Remarks => {
                let remarks = ["", "   look here", "", " (is this right?)"].iter().cycle();
                let rows = plain(" ").into_iter().zip(remarks).map(|(row, remark)| row + remark);
                rows.collect::<Vec<_>>().join("\n")
            }
            Style::NumPyCall => {
                format!("grid = np.array([{}])", wrap(plain(", "), "[", "]").join(",\n    "))
            }
            Style::JavaCharacters => {
                format!("char[][] board = {{\n{}}};", wrap(plain("','"), "  {'", "'}").join(",\n"))
            }
            Style::OneLineArray => {
                format!("int grid[{size}][{size}] = {{{}}};", wrap(plain(","), "{", "}").join(","))
            }
            Style::JsonStrings => {
                format!("{{\"grid\": [{}]}}", wrap(plain(""), "\"", "\"").join(", "))
            }
        };
        text + "\n"
    }
}
