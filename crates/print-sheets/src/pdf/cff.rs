//! Writes outlines as a font in the Compact Font Format (Adobe Technical Notes 5176 and 5177).
//!
//! PDF has no variable fonts, so one weight of such a font is embedded as a new font of this kind.
//! `subsetter` can do that too, but only with a second font parser and a font compiler, `skrifa` and
//! `write-fonts`. The outlines are at hand already, for SVG and PNG, and need only this container.

use scene::Point;

use crate::font::Segment;

/// The operators of a dictionary.
const CHARSET: &[u8] = &[15];
const CHAR_STRINGS: &[u8] = &[17];
const PRIVATE: &[u8] = &[18];
const DEFAULT_WIDTH: &[u8] = &[20];
const REGISTRY: &[u8] = &[12, 30];
const CID_COUNT: &[u8] = &[12, 34];
const FD_ARRAY: &[u8] = &[12, 36];
const FD_SELECT: &[u8] = &[12, 37];

/// The operators of a glyph.
const LINE_TO: u8 = 5;
const CURVE_TO: u8 = 8;
const END: u8 = 14;
const MOVE_TO: u8 = 21;

/// The number of a font's first string of its own.
const FIRST_STRING: usize = 391;

/// A font whose character IDs are the places of the glyphs, each of which has a width and an outline
/// in thousandths of an em.
pub fn font(name: &str, glyphs: &[(f32, Vec<Segment>)]) -> Vec<u8> {
    let count = glyphs.len() as u16;
    let charset = [vec![0], (1..count).flat_map(u16::to_be_bytes).collect()].concat();
    let fd_select = vec![0; 1 + glyphs.len()];
    let outlines =
        index(&Vec::from_iter(glyphs.iter().map(|(width, path)| char_string(*width, path))));
    let private = dictionary(&[(&[0], DEFAULT_WIDTH)]);

    let head = |[charset, fd_select, outlines, fd_array]: [usize; 4]| {
        let top = dictionary(&[
            (&[FIRST_STRING, FIRST_STRING + 1, 0], REGISTRY),
            (&[glyphs.len()], CID_COUNT),
            (&[charset], CHARSET),
            (&[fd_select], FD_SELECT),
            (&[outlines], CHAR_STRINGS),
            (&[fd_array], FD_ARRAY),
        ]);
        let (strings, no_subroutines) = (index(&["Adobe".into(), "Identity".into()]), vec![0, 0]);
        [vec![1, 0, 4, 4], index(&[name.into()]), index(&[top]), strings, no_subroutines].concat()
    };
    // Every number in a dictionary takes five bytes, so the head's length does not depend on them.
    let mut file = head([0; 4]);
    let mut append = |part: &[u8]| {
        file.extend(part);
        file.len() - part.len()
    };
    let fd_array = index(&[dictionary(&[(&[private.len(), append(&private)], PRIVATE)])]);
    let head = head([&charset, &fd_select, &outlines, &fd_array].map(|part| append(part)));
    file[..head.len()].copy_from_slice(&head);
    file
}

fn index(items: &[Vec<u8>]) -> Vec<u8> {
    let (mut bytes, mut offset) = ([&(items.len() as u16).to_be_bytes()[..], &[4]].concat(), 1);
    for length in [0].into_iter().chain(items.iter().map(Vec::len)) {
        offset += length as u32;
        bytes.extend(offset.to_be_bytes());
    }
    [bytes, items.concat()].concat()
}

fn dictionary(entries: &[(&[usize], &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (numbers, operator) in entries {
        numbers
            .iter()
            .for_each(|&it| bytes.extend([29].into_iter().chain((it as u32).to_be_bytes())));
        bytes.extend(*operator);
    }
    bytes
}

fn char_string(width: f32, path: &[Segment]) -> Vec<u8> {
    let fixed = |number: f32| [255].into_iter().chain(((number * 65536.0) as i32).to_be_bytes());
    let (mut bytes, mut at) = (Vec::from_iter(fixed(width)), Point::new(0.0, 0.0));
    let towards = |from: Point, to: Point| {
        Point::new((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0)
    };
    for &segment in path {
        let (points, operator) = match segment {
            Segment::Move(to) => (vec![to], MOVE_TO),
            Segment::Line(to) => (vec![to], LINE_TO),
            Segment::Quadratic(by, to) => (vec![towards(at, by), towards(to, by), to], CURVE_TO),
            Segment::Cubic(a, b, to) => (vec![a, b, to], CURVE_TO),
            Segment::Close => continue,
        };
        for point in points {
            bytes.extend(fixed(point.x - at.x).chain(fixed(point.y - at.y)));
            at = point;
        }
        bytes.push(operator);
    }
    bytes.push(END);
    bytes
}
