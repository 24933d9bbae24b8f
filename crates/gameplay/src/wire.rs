//! How the types of other crates travel in a task's text, for `#[serde(with = "wire")]`.

use std::time::Duration;

use grid::{Cell, Digit, Shape};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_game::{AnyGame, Json, Save};
use toolbox::{Candidate, Level, Link, Practice, Size};

use crate::{Date, Style};

/// The rows of the largest grid.
const MOST_ROWS: usize = 25;

/// A type that has a plain form, which `serde` knows.
pub(crate) trait Wire: Sized {
    type Plain: Serialize + DeserializeOwned;

    fn to_plain(&self) -> Self::Plain;
    fn from_plain(plain: Self::Plain) -> Option<Self>;
}

pub(crate) fn serialize<S: Serializer>(value: &impl Wire, to: S) -> Result<S::Ok, S::Error> {
    value.to_plain().serialize(to)
}

pub(crate) fn deserialize<'de, T: Wire, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::from_plain(T::Plain::deserialize(from)?).ok_or_else(|| Error::custom("invalid value"))
}

/// Implements [`Wire`] from the plain type and the two conversions.
macro_rules! wire {
    ($(<$($param:ident),+>)? for $type:ty as $plain:ty: |$value:pat_param| $to:expr, |$read:pat_param| $from:expr) => {
        impl$(<$($param: Wire),+>)? Wire for $type {
            type Plain = $plain;

            fn to_plain(&self) -> $plain {
                let $value = self;
                $to
            }

            fn from_plain($read: $plain) -> Option<Self> {
                $from
            }
        }
    };
}

wire!(<T> for Vec<T> as Vec<T::Plain>:
    |all| all.iter().map(T::to_plain).collect(),
    |all| all.into_iter().map(T::from_plain).collect());
wire!(<T> for Option<T> as Option<T::Plain>:
    |value| value.as_ref().map(T::to_plain),
    |plain| plain.map_or(Some(None), |plain| T::from_plain(plain).map(Some)));
wire!(<T> for Box<T> as T::Plain:
    |value| T::to_plain(value),
    |plain| T::from_plain(plain).map(Box::new));

wire!(for Cell as (usize, usize):
    |cell| (cell.row(), cell.column()),
    |(row, column)| (row.max(column) < MOST_ROWS).then(|| Cell::new(row, column)));
wire!(for (Cell, Digit) as ((usize, usize), u8):
    |(cell, digit)| (cell.to_plain(), digit.get()),
    |(cell, digit)| Cell::from_plain(cell).zip(Digit::new(digit)));
wire!(for Candidate as ((usize, usize), u8):
    |it| (it.cell, it.digit).to_plain(),
    |plain| Wire::from_plain(plain).map(|(cell, digit)| Candidate { cell, digit }));
wire!(for Link as ([<Vec<Candidate> as Wire>::Plain; 2], bool):
    |link| ([link.from(), link.to()].map(|end| end.to_vec().to_plain()), link.is_strong()),
    |([from, to], is_strong)| Some(Link::new(Vec::from_plain(from)?, Vec::from_plain(to)?, is_strong)));
wire!(for scene::Link as ([<Vec<(Cell, Digit)> as Wire>::Plain; 2], bool):
|link| ([link.from.to_plain(), link.to.to_plain()], link.is_strong),
|([from, to], is_strong)| {
    Some(scene::Link { from: Vec::from_plain(from)?, to: Vec::from_plain(to)?, is_strong })
});

wire!(for Level as String: |level| level.to_string(), |name| name.parse().ok());
wire!(for Date as String: |date| date.to_string(), |text| Date::parse(&text));
wire!(for Style as (Option<String>, usize):
|style| (style.kinds().map(|kinds| kinds.to_string()), style.size()),
|(kinds, rows)| match kinds {
    Some(kinds) => Some(Style::Variant(kinds.parse().ok()?, Size::new(rows).ok()?)),
    None => Shape::from_size(rows).map(Style::Classic),
});
wire!(for Practice as (String, usize, Option<String>):
|it| (it.technique.to_string(), it.shape.size(), it.repertoire.map(|own| own.to_string())),
|(technique, rows, repertoire)| {
    let mut practice = Practice::new(technique.parse().ok()?);
    practice.shape = Shape::from_size(rows)?;
    practice.repertoire = repertoire.map(|words| words.parse()).transpose().ok()?;
    Some(practice)
});
wire!(for AnyGame as String:
    |game| Save { game: game.clone(), saved_at: Duration::ZERO }.to_json(),
    |text| Save::from_json(text.as_bytes()).ok().map(|save| save.game));
