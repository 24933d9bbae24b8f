//! Puts the figures into the manual.

use std::io;
use std::path::{Path, PathBuf};

use crate::CONTENDERS;

/// Whether `cargo bench` started this program. `cargo test --all-targets` starts it too, built for
/// debugging, and must leave the manual alone.
pub fn is_wanted() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// A file in the manual's folder.
pub fn manual_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)
}

/// Prints a table with a row for each contender, and puts it between the page's two comments
/// `<!-- marker -->`.
pub fn publish(marker: &str, columns: [&str; 4], rows: &[[f64; 4]]) -> io::Result<()> {
    let mut table = format!("| | {} |\n|---|--:|--:|--:|--:|\n", columns.join(" | "));
    for (contender, row) in CONTENDERS.iter().zip(rows) {
        table += &format!("| {} | {} |\n", contender.name, row.map(figure).join(" | "));
    }
    println!("{table}");
    let (file, marker) = (manual_file("data-structures.md"), format!("<!-- {marker} -->\n"));
    let page = std::fs::read_to_string(&file)?;
    let [before, _, after] = page.split(&marker).collect::<Vec<_>>()[..] else {
        return Err(io::Error::other(format!("{} needs two lines {marker}", file.display())));
    };
    std::fs::write(&file, format!("{before}{marker}\n{table}\n{marker}{after}"))
}

/// A number to two digits, or whole if it is larger.
pub fn figure(number: f64) -> String {
    let decimals = if number > 0.0 { (1.0 - number.log10().floor()).clamp(0.0, 3.0) } else { 0.0 };
    format!("{number:.*}", decimals as usize)
}
