//! Writes pages as SVG.
//!
//! Few programs load a font from inside an SVG, so what shows is each glyph's outline. The words
//! lie over them as clear text, for searching and for screen readers.

use std::collections::BTreeSet;
use std::io::{self, Write};

use quick_xml::escape::escape;
use scene::{Grey, Point, Shape, Stroke};

use crate::document::{Colour, Document};
use crate::font::{EM, Run, Segment, THICKENING, Typesetter, Weight};
use crate::page::{Mark, rounded};

const NAMESPACES: &str = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd""#;

/// Writes `count` pages of one size, each below the one before.
pub fn write(
    document: &Document,
    set: &Typesetter,
    count: usize,
    pages: impl IntoIterator<Item = impl AsRef<[Mark]>>,
    out: impl Write,
) -> io::Result<()> {
    let out = &mut io::BufWriter::new(out);
    let Document { title, size, ink, .. } = document;
    let (width, height, ink) = (rounded(size.0), rounded(size.1), *ink);
    let top = |page: usize| format!("{:.2}", page as f64 * f64::from(height));
    let total = top(count);
    let shown = match &document.shown_side {
        Some(side) => format!(r#"width="{side}" height="{side}""#),
        None => format!(r#"width="{width}pt" height="{total}pt""#),
    };
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<svg {NAMESPACES} {shown} viewBox="0 0 {width} {total}">"#)?;
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", escape(title))?;
    }
    // SVG has no pages, but Inkscape reads these.
    writeln!(out, "<sodipodi:namedview>")?;
    for y in (0..count).map(top) {
        writeln!(out, r#"<inkscape:page x="0" y="{y}" width="{width}" height="{height}"/>"#)?;
    }
    writeln!(out, "</sodipodi:namedview>")?;

    let mut used = BTreeSet::new();
    for (page, marks) in pages.into_iter().enumerate() {
        writeln!(out, r#"<g id="page-{}" transform="translate(0 {})">"#, page + 1, top(page))?;
        writeln!(out, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;
        for mark in marks.as_ref() {
            match mark {
                Mark::Fill { grey, rects } => {
                    write!(out, r#"<path fill="{}" d=""#, colour(ink, Some(*grey)))?;
                    for rect in rects {
                        let [x, y, w, h] = [rect.x, rect.y, rect.width, rect.height].map(rounded);
                        write!(out, "M{x} {y}h{w}v{h}h-{w}z")?;
                    }
                    writeln!(out, r#""/>"#)?;
                }
                Mark::Shape { shape, fill, stroke } => {
                    write_shape(shape, *fill, *stroke, ink, out)?
                }
                Mark::Text { x, y, grey, run, is_turned } => {
                    let paint = colour(ink, Some(*grey));
                    write!(out, "<g")?;
                    if *grey != Grey::INK || ink.is_some() {
                        write!(out, r#" fill="{paint}""#)?;
                    }
                    let turn = if *is_turned { " rotate(90)" } else { "" };
                    write!(
                        out,
                        r#" transform="translate({x:.2} {y:.2}){turn} scale({:.6})">"#,
                        run.size / EM
                    )?;
                    write_text(run, set.thickens(run.weight).then_some(&*paint), &mut used, out)?;
                    writeln!(out, "</g>")?;
                }
            }
        }
        writeln!(out, "</g>")?;
    }

    writeln!(out, "<defs>")?;
    for (weight, id) in used {
        let outline = set.typeface(weight).outline(id);
        let data = String::from_iter(outline.into_iter().map(path_data));
        writeln!(out, r#"<path id="{weight:?}-{id}" d="{data}"/>"#)?;
    }
    writeln!(out, "</defs>\n</svg>")?;
    out.flush()
}

/// An SVG of its own for each page.
pub fn pages(
    document: &Document,
    set: &Typesetter,
    pages: impl Iterator<Item = impl AsRef<[Mark]>>,
) -> Vec<String> {
    Vec::from_iter(pages.map(|marks| {
        let mut svg = Vec::new();
        write(document, set, 1, [marks.as_ref()], &mut svg).expect("memory takes any text");
        String::from_utf8(svg).expect("only text was written")
    }))
}

fn colour(ink: Option<Colour>, grey: Option<Grey>) -> String {
    let levels = grey.map(|grey| ink.unwrap_or(Colour::BLACK).tint(grey));
    let levels = levels.map(|levels| levels.map(|level| (level * 255.0).round()));
    levels.map_or("none".into(), |[red, green, blue]| format!("rgb({red},{green},{blue})"))
}

fn write_shape(
    shape: &Shape,
    fill: Option<Grey>,
    stroke: Option<Stroke>,
    ink: Option<Colour>,
    out: &mut impl Write,
) -> io::Result<()> {
    let through = |points: &[Point]| {
        let pairs = points.iter().map(|point| format!("{} {}", rounded(point.x), rounded(point.y)));
        format!("M{}", Vec::from_iter(pairs).join(" "))
    };
    match shape {
        Shape::Line(points) => write!(out, r#"<path d="{}""#, through(points))?,
        Shape::Polygons(polygons) => {
            let closed = String::from_iter(polygons.iter().map(|points| through(points) + "z"));
            write!(out, r#"<path d="{closed}""#)?
        }
        Shape::Circle(centre, radius) => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(rounded);
            write!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}""#)?
        }
    }
    write!(out, r#" fill="{}""#, colour(ink, fill))?;
    if let Some(Stroke { grey, width, dash }) = stroke {
        write!(out, r#" stroke="{}" stroke-width="{}""#, colour(ink, Some(grey)), rounded(width))?;
        write!(out, r#" stroke-linecap="round" stroke-linejoin="round""#)?;
        if let Some([dash, gap]) = dash {
            write!(out, r#" stroke-dasharray="{} {}""#, rounded(dash), rounded(gap))?;
        }
    }
    writeln!(out, "/>")
}

/// `pen` is the colour that goes round letters which are thickened.
fn write_text(
    run: &Run,
    pen: Option<&str>,
    used: &mut BTreeSet<(Weight, u16)>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Run { weight, glyphs, .. } = run;
    let pen = pen.map_or(String::new(), |pen| {
        format!(r#" stroke="{pen}" stroke-width="{:.0}" stroke-linejoin="round""#, THICKENING * EM)
    });
    for glyph in glyphs.iter().filter(|glyph| glyph.visible) {
        let (id, x, y) = (glyph.id, glyph.x * EM, 0.0 - glyph.rise * EM);
        write!(out, r##"<use xlink:href="#{weight:?}-{id}" x="{x:.0}" y="{y:.0}"{pen}/>"##)?;
        used.insert((*weight, id));
    }
    let places: Vec<String> = glyphs.iter().map(|glyph| format!("{:.0}", glyph.x * EM)).collect();
    let style = format_args!(r#"font-family="sans-serif" font-size="{EM}" fill-opacity="0""#);
    write!(out, r#"<text x="{}" {style}>{}</text>"#, places.join(" "), escape(run.text()))
}

/// A font's `y` runs up, and SVG's down.
fn path_data(segment: Segment) -> String {
    let (command, points) = match segment {
        Segment::Move(to) => ('M', vec![to]),
        Segment::Line(to) => ('L', vec![to]),
        Segment::Quadratic(by, to) => ('Q', vec![by, to]),
        Segment::Cubic(a, b, to) => ('C', vec![a, b, to]),
        Segment::Close => ('Z', Vec::new()),
    };
    let points = points.iter().map(|it| format!("{} {}", rounded(it.x), rounded(0.0 - it.y)));
    format!("{command}{}", Vec::from_iter(points).join(" "))
}
