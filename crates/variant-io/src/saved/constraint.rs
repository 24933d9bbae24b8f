//! One constraint of a saved variant: an object with its `kind`, and what else that kind needs.

use rules::{
    Cell, Constraint, Digit, Dot, Heading, Indexer, Line, Outside, Relation, Side, Size, Slope,
};
use serde_json::{Value, json};

use super::values::{items, member, parse_digits, read_cells, read_parts, string, write_cells};
use crate::error::{Error, Result};
use crate::json::{misfit, number};

const PLAIN: &[(&str, Constraint)] = &[
    ("rising-diagonal", Constraint::Diagonal(Slope::Rising)),
    ("falling-diagonal", Constraint::Diagonal(Slope::Falling)),
    ("anti-knight", Constraint::AntiKnight),
    ("anti-king", Constraint::AntiKing),
    ("disjoint-groups", Constraint::DisjointGroups),
    ("windoku", Constraint::Windoku),
    ("non-consecutive", Constraint::NonConsecutive),
];

const PLAIN_LINES: &[(&str, Line)] = &[
    ("thermo", Line::Thermo),
    ("slow-thermo", Line::SlowThermo),
    ("palindrome", Line::Palindrome),
    ("between", Line::Between),
    ("renban", Line::Renban),
    ("region-sum", Line::RegionSum),
    ("entropic", Line::Entropic),
    ("nabner", Line::Nabner),
    ("double-arrow", Line::DoubleArrow),
    ("zipper", Line::Zipper),
];

const INDEXERS: &[(&str, Indexer)] =
    &[("column", Indexer::Column), ("row", Indexer::Row), ("box", Indexer::Box)];

const SIDES: &[(&str, Side)] =
    &[("left", Side::Left), ("right", Side::Right), ("top", Side::Top), ("bottom", Side::Bottom)];

const HEADINGS: &[(&str, Heading)] = &[
    ("up-left", Heading::UpLeft),
    ("up-right", Heading::UpRight),
    ("down-left", Heading::DownLeft),
    ("down-right", Heading::DownRight),
];

pub(super) fn write(constraint: &Constraint, size: Size) -> Value {
    use Constraint::*;
    let on = |kind: &str, cells: &[Cell]| json!({ "kind": kind, "cells": write_cells(cells) });
    let symbols = |digits: &[Digit]| String::from_iter(digits.iter().map(|own| own.symbol()));
    let parts = |kind: &str, parts: Vec<String>| json!({ "kind": kind, "parts": parts });
    let pairs = |kind, name: &str, relation: &Relation, cells| {
        let table = size.digits().iter().map(|first| relation.after(first).to_string());
        with(with(on(kind, cells), "name", name), "table", Value::from_iter(table))
    };
    match constraint {
        AllMarked(dot) => write_dot(json!({ "kind": "all-marked" }), *dot),
        Candidates(cell, digits) => with(on("candidates", &[*cell]), "digits", digits.to_string()),
        Odd(cell) => on("odd", &[*cell]),
        Even(cell) => on("even", &[*cell]),
        Minimum(cell) => on("minimum", &[*cell]),
        Maximum(cell) => on("maximum", &[*cell]),
        Indexer(house, cell) => with(on("indexer", &[*cell]), "house", name_of(house, INDEXERS)),
        Dot(dot, cells) => write_dot(on("dot", cells), *dot),
        GreaterThan(cells) => on("greater-than", cells),
        ExtraRegion(cells) => on("extra-region", cells),
        Cage { cells, total } => with(on("cage", cells), "number", *total),
        DigitalRootCage { cells, root } => with(on("digital-root-cage", cells), "number", *root),
        Sum { terms, total } => {
            let (cells, weights): (Vec<Cell>, Vec<i16>) = terms.iter().copied().unzip();
            with(with(on("sum", &cells), "weights", weights), "number", *total)
        }
        Quadruple { cells, digits } => with(on("quadruple", cells), "digits", symbols(digits)),
        Clone(pairs) => parts("clone", pairs.iter().map(|own| write_cells(own)).collect()),
        SameValues(all) => parts("same-values", all.iter().map(|own| write_cells(own)).collect()),
        Line(line, cells) => match *line {
            rules::Line::Whisper(gap) => with(on("whisper", cells), "number", gap),
            rules::Line::Modular(modulus) => with(on("modular", cells), "number", modulus),
            rules::Line::Lockout(gap) => with(on("lockout", cells), "number", gap),
            _ => on(name_of(line, PLAIN_LINES), cells),
        },
        Arrow { bulb, shaft } => with(on("arrow", shaft), "bulb", write_cells(bulb)),
        Pairs { name, relation, path } => pairs("pairs", name, relation, path),
        AllPairs { name, relation, cells } => pairs("all-pairs", name, relation, cells),
        LittleKiller { first, heading, total } => {
            let clue = with(on("little-killer", &[*first]), "number", *total);
            with(clue, "heading", name_of(heading, HEADINGS))
        }
        Outside { clue, side, index } => {
            let (kind, number) = match *clue {
                rules::Outside::Sandwich(total) => ("sandwich", total),
                rules::Outside::XSum(total) => ("x-sum", total),
                rules::Outside::Skyscraper(count) => ("skyscraper", count),
                _ => unreachable!("{UNNAMED}"),
            };
            json!({ "kind": kind, "number": number, "side": name_of(side, SIDES), "line": index + 1 })
        }
        _ => json!({ "kind": name_of(constraint, PLAIN) }),
    }
}

pub(super) fn read(own: &Value, size: Size) -> Result<Constraint> {
    let cells = || member(own, "cells", read_cells);
    let cell = || exactly(cells()?).map(|[cell]| cell);
    let parts = || member(own, "parts", read_parts);
    let digits = || member(own, "digits", |value| read_digits(value, size));
    let name = || member(own, "name", string).map(String::from);
    let relation = || member(own, "table", |table| read_relation(table, size));
    let line = |line| Ok(Constraint::Line(line, cells()?));
    let outside = |clue| {
        let side = member(own, "side", |side| named(side, SIDES))?;
        let index = member(own, "line", number::<usize>)?.wrapping_sub(1);
        Ok(Constraint::Outside { clue, side, index })
    };
    Ok(match member(own, "kind", string)? {
        "all-marked" => Constraint::AllMarked(read_dot(own)?),
        "candidates" => Constraint::Candidates(cell()?, digits()?.into_iter().collect()),
        "odd" => Constraint::Odd(cell()?),
        "even" => Constraint::Even(cell()?),
        "minimum" => Constraint::Minimum(cell()?),
        "maximum" => Constraint::Maximum(cell()?),
        "indexer" => Constraint::Indexer(member(own, "house", |it| named(it, INDEXERS))?, cell()?),
        "dot" => Constraint::Dot(read_dot(own)?, exactly(cells()?)?),
        "greater-than" => Constraint::GreaterThan(exactly(cells()?)?),
        "extra-region" => Constraint::ExtraRegion(cells()?),
        "cage" => {
            let total = (!own["number"].is_null()).then(|| number_of(own)).transpose()?;
            Constraint::Cage { cells: cells()?, total }
        }
        "digital-root-cage" => {
            Constraint::DigitalRootCage { cells: cells()?, root: number_of(own)? }
        }
        "sum" => {
            let (cells, weights) = (cells()?, member(own, "weights", items)?);
            if cells.len() != weights.len() {
                return Err(Error::damaged("there is not one weight for each cell"));
            }
            let terms = cells.into_iter().zip(weights).map(|(cell, it)| Ok((cell, number(it)?)));
            Constraint::Sum { terms: terms.collect::<Result<_>>()?, total: number_of(own)? }
        }
        "quadruple" => Constraint::Quadruple { cells: cells()?, digits: digits()? },
        "clone" => Constraint::Clone(parts()?.into_iter().map(exactly).collect::<Result<_>>()?),
        "same-values" => Constraint::SameValues(parts()?),
        "whisper" => return line(Line::Whisper(number_of(own)?)),
        "modular" => return line(Line::Modular(number_of(own)?)),
        "lockout" => return line(Line::Lockout(number_of(own)?)),
        "arrow" => Constraint::Arrow { bulb: member(own, "bulb", read_cells)?, shaft: cells()? },
        "pairs" => Constraint::Pairs { name: name()?, relation: relation()?, path: cells()? },
        "all-pairs" => {
            Constraint::AllPairs { name: name()?, relation: relation()?, cells: cells()? }
        }
        "little-killer" => {
            let heading = member(own, "heading", |heading| named(heading, HEADINGS))?;
            Constraint::LittleKiller { first: cell()?, heading, total: number_of(own)? }
        }
        "sandwich" => return outside(Outside::Sandwich(number_of(own)?)),
        "x-sum" => return outside(Outside::XSum(number_of(own)?)),
        "skyscraper" => return outside(Outside::Skyscraper(number_of(own)?)),
        _ => {
            return named(&own["kind"], PLAIN).or_else(|_| line(named(&own["kind"], PLAIN_LINES)?));
        }
    })
}

/// The round trip of every kind is a test, which a new kind without a name here would fail.
const UNNAMED: &str = "each kind of constraint has a name in saves";

fn name_of<T: PartialEq>(value: &T, names: &[(&'static str, T)]) -> &'static str {
    names.iter().find(|own| own.1 == *value).expect(UNNAMED).0
}

fn named<T: Clone>(name: &Value, names: &[(&str, T)]) -> Result<T> {
    let (name, mut names) = (string(name)?, names.iter());
    names
        .find(|own| own.0 == name)
        .map(|own| own.1.clone())
        .ok_or_else(|| Error::unknown_rules([name]))
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

fn number_of<T: std::str::FromStr>(own: &Value) -> Result<T> {
    member(own, "number", number)
}

fn exactly<const N: usize>(cells: Vec<Cell>) -> Result<[Cell; N]> {
    let fault = |cells: Vec<Cell>| Error::damaged(format!("{} cells are not {N}", cells.len()));
    cells.try_into().map_err(fault)
}

fn write_dot(object: Value, dot: Dot) -> Value {
    match dot {
        Dot::Difference(by) => with(with(object, "mark", "difference"), "number", by),
        Dot::Ratio(times) => with(with(object, "mark", "ratio"), "number", times),
        Dot::X => with(object, "mark", "x"),
        Dot::V => with(object, "mark", "v"),
        _ => unreachable!("{UNNAMED}"),
    }
}

fn read_dot(own: &Value) -> Result<Dot> {
    match member(own, "mark", string)? {
        "difference" => Ok(Dot::Difference(number_of(own)?)),
        "ratio" => Ok(Dot::Ratio(number_of(own)?)),
        "x" => Ok(Dot::X),
        "v" => Ok(Dot::V),
        mark => Err(Error::unknown_rules([mark])),
    }
}

fn read_digits(value: &Value, size: Size) -> Result<Vec<Digit>> {
    parse_digits(string(value)?, size).ok_or_else(|| misfit(value, "digits of this grid"))
}

/// For each digit from 1, the digits that may follow it.
fn read_relation(table: &Value, size: Size) -> Result<Relation> {
    let rows = items(table)?.iter().map(|row| read_digits(row, size));
    let rows = rows.collect::<Result<Vec<_>>>()?;
    if rows.len() != size.get() {
        return Err(Error::damaged("there is not one row for each digit"));
    }
    Ok(Relation::new(size, |a, b| rows[a - 1].iter().any(|digit| digit.index() + 1 == b)))
}
