//! One bare grid, for a layout program or a newspaper.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use scene::{Cell, DigitSet, Markup, Point};

use crate::document::Document;
use crate::page::Mark;
use crate::{BookError, Entry, Font, InvalidValue, Length, png, svg};

const PIXELS: RangeInclusive<u32> = 64..=8000;
const LENGTHS: RangeInclusive<Length> = Length::from_mm(10.0)..=Length::from_inches(48.0);
const DPIS: RangeInclusive<u32> = 36..=2400;

/// A picture that is sized in pixels has the lines of a grid of so many points.
const NOMINAL_SIDE: f32 = 288.0;

/// A grid with its clues and nothing round it, in a square on white.
///
/// ```
/// use print_sheets::{Entry, Picture, PictureOptions};
///
/// let mut options = PictureOptions::default();
/// options.size = "1in".parse()?;
/// let picture = Picture::new(&Entry::new("12.4.4..2..34.2.".parse()?), &options)?;
/// let mut png = Vec::new();
/// picture.write_png(&mut png)?;
/// assert_eq!(png[16..20], 300_u32.to_be_bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    options: PictureOptions,
    marks: Vec<Mark>,
}

/// How a [`Picture`] looks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PictureOptions {
    /// Its width and height, 80 mm by default.
    pub size: PictureSize,
    /// The pixels to an inch of a PNG, from 36 to 2400; 300 by default. It is written in the file.
    pub dpi: u32,
    /// The font of the digits.
    pub font: Font,
    /// Whether to show the entry's solution.
    pub solution: bool,
    /// The small digits of each empty cell, row by row. It is empty by default.
    pub candidates: Vec<DigitSet>,
    /// A position and a step to show, in place of the candidates.
    pub markup: Option<Markup>,
}

/// The side of a [`Picture`]. It parses from `1200`, `1200px`, or a [`Length`] such as `80mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PictureSize {
    /// From 64 to 8000 pixels.
    Pixels(u32),
    /// From 10 mm to 48 inches.
    Length(Length),
}

impl Picture {
    /// Draws an entry's puzzle or its solution.
    pub fn new(entry: &Entry, options: &PictureOptions) -> Result<Self, BookError> {
        options.check()?;
        let (diagram, set) = (entry.diagram(), options.font.open());
        let (size, corner, side) = (diagram.size(), Point::default(), options.size.points());
        let scene = match (&options.markup, options.candidates.len()) {
            _ if options.solution && entry.solution.is_none() => return Err(BookError::NoSolution),
            _ if options.solution && entry.has_wrong_solution() => {
                return Err(BookError::WrongSolution(1));
            }
            _ if options.solution => diagram.draw_filled(corner, side, |it| entry.solved(it, size)),
            (Some(markup), _) => diagram.draw_marked(corner, side, markup),
            (None, 0) => diagram.draw(corner, side),
            (None, count) if count == size * size => {
                let cells = (0..count).map(|at| Cell::new(at / size, at % size));
                let mut markup = Markup::default();
                markup.candidates.extend(cells.zip(options.candidates.iter().copied()));
                diagram.draw_marked(corner, side, &markup)
            }
            _ => return Err(InvalidValue("the candidates need one set for each cell").into()),
        };
        let marks = set.marks(scene.marks).collect();
        set.check().map(|()| Self { options: options.clone(), marks })
    }

    /// Writes an SVG of the chosen size. Digits are outlines, so it needs no font.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        let PictureOptions { size, font, .. } = &self.options;
        let shown_side = Some(match size {
            PictureSize::Pixels(pixels) => pixels.to_string(),
            PictureSize::Length(length) => length.to_string(),
        });
        let document = Document { shown_side, ..Document::new("", (size.points(), size.points())) };
        svg::write(&document, &font.open(), 1, [&self.marks], out)
    }

    /// Writes a PNG in greys, with its resolution.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let PictureOptions { size, dpi, font, .. } = &self.options;
        png::write(&self.marks, &font.open(), size.points(), self.options.pixels(), *dpi, out)
    }
}

impl PictureOptions {
    /// Finds the faults that do not depend on the puzzle.
    pub fn check(&self) -> Result<(), BookError> {
        self.size.checked()?;
        let fault = match self.pixels() {
            _ if !DPIS.contains(&self.dpi) => "the resolution is from 36 to 2400 dpi",
            pixels if !PIXELS.contains(&pixels) => {
                "that size at that resolution is not from 64 to 8000 pixels wide"
            }
            _ => return Ok(()),
        };
        Err(InvalidValue(fault).into())
    }

    fn pixels(&self) -> u32 {
        match self.size {
            PictureSize::Pixels(pixels) => pixels,
            PictureSize::Length(length) => (length.inches() * f64::from(self.dpi)).round() as u32,
        }
    }
}

impl Default for PictureOptions {
    fn default() -> Self {
        let (size, font, candidates) = Default::default();
        Self { size, dpi: 300, font, solution: false, candidates, markup: None }
    }
}

impl PictureSize {
    fn points(self) -> f32 {
        if let Self::Length(length) = self { length.points() } else { NOMINAL_SIDE }
    }

    fn checked(self) -> Result<Self, InvalidValue> {
        match self {
            Self::Pixels(pixels) if PIXELS.contains(&pixels) => Ok(self),
            Self::Length(length) if LENGTHS.contains(&length) => Ok(self),
            _ => {
                Err(InvalidValue("a picture is from 64 to 8000 pixels wide, or from 10mm to 48in"))
            }
        }
    }
}

impl Default for PictureSize {
    fn default() -> Self {
        Self::Length(Length::from_mm(80.0))
    }
}

impl FromStr for PictureSize {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Self, InvalidValue> {
        let pixels = text.trim().to_ascii_lowercase().trim_end_matches("px").trim_end().parse();
        let size = pixels.map(Self::Pixels).or_else(|_| text.parse().map(Self::Length));
        size.or(Err(InvalidValue("a size is a number of pixels or a length: 1200px, 80mm or 3in")))?
            .checked()
    }
}
