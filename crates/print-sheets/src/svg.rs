//! Writes pages as SVG.
//!
//! Few programs load a font from inside an SVG, so what shows is each glyph's outline. The words
//! lie over them as clear text, for searching and for screen readers.

use std::collections::BTreeSet;
use std::io::{self, Write};

use quick_xml::escape::escape;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

use crate::Book;
use crate::font::{EM, Run, Weight};
use crate::page::{Mark, rounded};

const NAMESPACES: &str = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd""#;

pub fn write(book: &Book, out: &mut impl Write) -> io::Result<()> {
    let (width, height) = book.paper.size();
    let (width, height) = (rounded(width), rounded(height));
    let top = |page: usize| format!("{:.2}", page as f64 * f64::from(height));
    let total = top(book.page_count());
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<svg {NAMESPACES} width="{width}pt" height="{total}pt" viewBox="0 0 {width} {total}">"#
    )?;
    if !book.title.is_empty() {
        writeln!(out, "<title>{}</title>", escape(&book.title))?;
    }
    // SVG has no pages, but Inkscape reads these.
    writeln!(out, "<sodipodi:namedview>")?;
    for y in (0..book.page_count()).map(top) {
        writeln!(out, r#"<inkscape:page x="0" y="{y}" width="{width}" height="{height}"/>"#)?;
    }
    writeln!(out, "</sodipodi:namedview>")?;

    let mut used = BTreeSet::new();
    for (page, marks) in book.pages().enumerate() {
        writeln!(out, r#"<g id="page-{}" transform="translate(0 {})">"#, page + 1, top(page))?;
        writeln!(out, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;
        for mark in marks {
            match mark {
                Mark::Fill { grey, rects } => {
                    let level = (grey * 255.0).round();
                    write!(out, r#"<path fill="rgb({level},{level},{level})" d=""#)?;
                    for rect in rects {
                        let [x, y, w, h] = [rect.x, rect.y, rect.width, rect.height].map(rounded);
                        write!(out, "M{x} {y}h{w}v{h}h-{w}z")?;
                    }
                    writeln!(out, r#""/>"#)?;
                }
                Mark::Text { x, y, run } => write_text((x, y), &run, &mut used, out)?,
            }
        }
        writeln!(out, "</g>")?;
    }

    writeln!(out, "<defs>")?;
    for (weight, id) in used {
        let mut path = Path(String::new());
        weight.font().face.outline_glyph(GlyphId(id), &mut path);
        writeln!(out, r#"<path id="{weight:?}-{id}" d="{}"/>"#, path.0)?;
    }
    writeln!(out, "</defs>\n</svg>")
}

fn write_text(
    (x, y): (f32, f32),
    Run { weight, size, glyphs, .. }: &Run,
    used: &mut BTreeSet<(Weight, u16)>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, r#"<g transform="translate({x:.2} {y:.2}) scale({:.6})">"#, size / EM)?;
    for glyph in glyphs.iter().filter(|glyph| glyph.visible) {
        let (id, x, y) = (glyph.id, glyph.x * EM, 0.0 - glyph.rise * EM);
        write!(out, r##"<use xlink:href="#{weight:?}-{id}" x="{x:.0}" y="{y:.0}"/>"##)?;
        used.insert((*weight, id));
    }
    let places: Vec<String> = glyphs.iter().map(|glyph| format!("{:.0}", glyph.x * EM)).collect();
    let text: String = glyphs.iter().map(|glyph| glyph.letter).collect();
    let style = format_args!(r#"font-family="sans-serif" font-size="{EM}" fill-opacity="0""#);
    writeln!(out, r#"<text x="{}" {style}>{}</text></g>"#, places.join(" "), escape(&text))
}

/// The outline of a glyph as path data. A font's `y` runs up, and SVG's down.
struct Path(String);

impl Path {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {}", 0.0 - y)).collect();
        self.0.push(command);
        self.0.push_str(&points.join(" "));
    }
}

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
