//! The times as an SVG chart: two dots a contender, on a logarithmic axis.

use structure_bench::report::figure;

/// The name and colour of each set. The colours stay apart for colour-blind readers.
const SETS: [(&str, &str); 2] = [("easy", "#0072b2"), ("hard", "#d55e00")];

const WIDTH: f64 = 760.0;
const LEFT: f64 = 220.0;
const RIGHT: f64 = 710.0;
const TOP: f64 = 50.0;
const ROW: f64 = 32.0;

/// Each row is a name with its microseconds on each set.
pub fn draw(rows: &[(&str, [f64; 2])]) -> String {
    let powers = || rows.iter().flat_map(|(_, micros)| micros.map(f64::log10));
    let first = powers().fold(f64::INFINITY, f64::min).floor();
    let last = powers().fold(f64::NEG_INFINITY, f64::max).ceil();
    let x_of = |power: f64| (LEFT + (RIGHT - LEFT) * (power - first) / (last - first)).round();
    let bottom = TOP + ROW * rows.len() as f64;
    let height = bottom + 32.0;

    let mut svg = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="13">"#
        ),
        format!(r#"<rect width="{WIDTH}" height="{height}" fill="white"/>"#),
        text(
            (16.0, 24.0),
            "start",
            "black",
            "Microseconds to solve a puzzle. Each line is ten times the one before.",
        ),
    ];
    for power in first as i32..=last as i32 {
        let x = x_of(power.into());
        svg.push(line((x, TOP), (x, bottom), "#ddd"));
        svg.push(text((x, bottom + 14.0), "middle", "#555", &10_f64.powi(power).to_string()));
    }
    for (place, (name, colour)) in [RIGHT - 100.0, RIGHT - 30.0].into_iter().zip(SETS) {
        svg.extend([dot((place, 24.0), colour), text((place + 10.0, 24.0), "start", colour, name)]);
    }
    for (place, (name, micros)) in rows.iter().enumerate() {
        let (xs, y) = (micros.map(|time| x_of(time.log10())), TOP + ROW * (place as f64 + 0.5));
        svg.extend([text((16.0, y), "start", "black", name), line((xs[0], y), (xs[1], y), "#999")]);
        for (set, (offset, anchor)) in [(-10.0, "end"), (10.0, "start")].into_iter().enumerate() {
            svg.push(dot((xs[set], y), SETS[set].1));
            svg.push(text((xs[set] + offset, y), anchor, SETS[set].1, &figure(micros[set])));
        }
    }
    svg.join("\n") + "\n</svg>\n"
}

fn text((x, y): (f64, f64), anchor: &str, colour: &str, words: &str) -> String {
    format!(
        r#"<text x="{x}" y="{}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#,
        y + 4.0
    )
}

fn line((x1, y1): (f64, f64), (x2, y2): (f64, f64), colour: &str) -> String {
    format!(r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}"/>"#)
}

fn dot((x, y): (f64, f64), colour: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="5" fill="{colour}"/>"#)
}
