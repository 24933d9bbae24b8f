//! What a diagram shows and says.

use std::collections::BTreeSet;

use reference_variants::{KINDS, Maker};
use rules::{Dot, Heading, Line, Outside, Relation, Side};
use scene::{
    Align, Cell, Constraint, Diagram, Digit, Link, Mark, Markup, Point, Scene, Shape, Size, Text,
    Variant,
};

const SIDE: f32 = 300.0;

fn drawn(variant: &Variant) -> Scene {
    Diagram::from(variant).draw(Point::new(0.0, 0.0), SIDE)
}

fn words(variant: &Variant) -> Vec<String> {
    Diagram::from(variant).statements().iter().map(ToString::to_string).collect()
}

fn with(constraints: impl IntoIterator<Item = Constraint>) -> Variant {
    let mut variant = Variant::new(Size::CLASSIC);
    constraints.into_iter().for_each(|constraint| variant.add(constraint).unwrap());
    variant
}

/// `[12, 34]` is r1c2 and r3c4.
fn cells<const N: usize>(names: [usize; N]) -> [Cell; N] {
    names.map(|name| Cell::new(name / 10 - 1, name % 10 - 1))
}

fn texts(scene: &Scene) -> Vec<&Text> {
    scene
        .marks
        .iter()
        .filter_map(|mark| if let Mark::Text(text) = mark { Some(text) } else { None })
        .collect()
}

/// The points of a mark that lie furthest out.
fn extremes(mark: &Mark) -> Vec<Point> {
    let around =
        |at: Point, reach| vec![at - Point::new(reach, reach), at + Point::new(reach, reach)];
    match mark {
        Mark::Rects(_, rects) => rects
            .iter()
            .flat_map(|r| [Point::new(r.x, r.y), Point::new(r.x + r.width, r.y + r.height)])
            .collect(),
        Mark::Shape { shape: Shape::Line(points), .. } => points.clone(),
        Mark::Shape { shape: Shape::Polygons(polygons), .. } => polygons.concat(),
        Mark::Shape { shape: Shape::Circle(centre, radius), .. } => around(*centre, *radius),
        Mark::Text(text) => around(text.at, text.size * 0.25),
        Mark::Digits { first, .. } => vec![*first],
    }
}

#[test]
fn every_constraint_shows_in_the_picture_or_in_the_words() {
    let mut maker = Maker::new(1);
    for (&kind, size) in KINDS.iter().cycle().zip((4..=16).cycle()).take(KINDS.len() * 3) {
        let kinds = [vec![kind; 3], maker.mix(3)].concat();
        let (variant, _) = maker.arbitrary(size, &kinds);
        let whole = (drawn(&variant), words(&variant));
        for (at, constraint) in variant.constraints().iter().enumerate() {
            let mut fewer = variant.clone();
            fewer.remove(at);
            let is_repeat = fewer.constraints().contains(constraint);
            assert!(is_repeat || (drawn(&fewer), words(&fewer)) != whole, "{constraint:?}");
        }
        let vague = ["Rule:", "Line:", "Mark:", "Outside clue:"];
        assert!(!whole.1.iter().any(|rule| vague.iter().any(|name| rule.starts_with(name))));
    }
}

#[test]
fn a_crowded_puzzle_stays_inside_its_square() {
    let mut maker = Maker::new(2);
    for size in (4..=16).cycle().take(39) {
        let kinds = maker.mix(80);
        let scene = drawn(&maker.arbitrary(size, &kinds).0);
        assert!(scene.bottom <= SIDE + 0.01);
        for mark in &scene.marks {
            let is_inside = |at: &Point| {
                (-0.01..SIDE + 0.01).contains(&at.x) && (-0.01..scene.bottom + 0.01).contains(&at.y)
            };
            assert!(extremes(mark).iter().all(is_inside), "{mark:?}");
        }
    }
}

#[test]
fn lines_differ_in_form_and_not_only_in_shade() {
    use Line::*;
    let kinds = [Thermo, SlowThermo, Palindrome, Between, Renban, Whisper(5), RegionSum, Entropic];
    let kinds = [&kinds[..], &[Modular(3), Nabner, DoubleArrow, Zipper, Lockout(4)]].concat();
    let form = |&line: &Line| {
        let variant = with([Constraint::Line(line, cells([11, 12, 23]).into())]);
        assert!(!Diagram::from(&variant).statements()[1].sample(Point::default(), 10.0).is_empty());
        let outline = |mark: &Mark| match mark {
            Mark::Shape { shape, stroke, .. } => {
                format!("{shape:?} {:?}", stroke.map(|pen| pen.dash))
            }
            _ => String::new(),
        };
        String::from_iter(drawn(&variant).marks.iter().map(outline))
    };
    assert_eq!(BTreeSet::from_iter(kinds.iter().map(form)).len(), kinds.len());
}

#[test]
fn whispers_with_different_gaps_carry_their_numbers() {
    let whisper = |gap, path| Constraint::Line(Line::Whisper(gap), cells::<2>(path).into());
    assert!(texts(&drawn(&with([whisper(5, [11, 12]), whisper(5, [31, 32])]))).is_empty());
    let mixed = with([whisper(5, [11, 12]), whisper(4, [31, 32])]);
    assert!(texts(&drawn(&mixed)).iter().map(|text| &text.text).eq(["5", "4"]));
    assert_eq!(
        words(&mixed)[2],
        "Whisper line (zigzag marked 4): Each digit and the next differ by 4 or more."
    );
}

#[test]
fn what_has_no_true_picture_is_stated_with_its_cells() {
    let [a, b, c] = cells([11, 12, 55]);
    let relation = Relation::new(Size::CLASSIC, |x, y| x == 4 * y);
    let cases = [
        (Constraint::Dot(Dot::X, [a, c]), "X: The two digits add up to 10. Not drawn: r1c1 r5c5."),
        (Constraint::Line(Line::Thermo, vec![a, b, c]), "Not drawn: r1c1 r1c2 r5c5."),
        (Constraint::Arrow { bulb: vec![b, a], shaft: vec![c] }, "bulb r1c2 r1c1, shaft r5c5."),
        (
            Constraint::Sum { terms: vec![(a, 10), (b, 1), (c, -2)], total: -3 },
            "10×r1c1 + r1c2 + 3 = 2×r5c5.",
        ),
        (
            Constraint::LittleKiller {
                first: cells([88])[0],
                heading: Heading::DownRight,
                total: 9,
            },
            "9 in r8c8 r9c9.",
        ),
        (
            Constraint::Pairs { name: "<b>".into(), relation, path: vec![a, b] },
            "in this order: 41 82. Not drawn: r1c1 r1c2.",
        ),
    ];
    for (constraint, ending) in cases {
        let variant = with([constraint]);
        assert!(words(&variant)[1].ends_with(ending), "{:?}", words(&variant));
        assert_eq!(drawn(&variant), drawn(&with([])));
    }
}

#[test]
fn clues_that_want_one_place_keep_apart() {
    let cage = |total, cells: &[Cell]| Constraint::Cage { cells: cells.into(), total: Some(total) };
    let above = |clue| Constraint::Outside { clue, side: Side::Top, index: 4 };
    let killer =
        |name, heading| Constraint::LittleKiller { first: cells([name])[0], heading, total: 20 };
    let scene = drawn(&with([
        cage(10, &cells([22, 23])),
        cage(11, &cells([22, 32])),
        cage(12, &cells([22, 23, 32])),
        Constraint::Quadruple {
            cells: cells([11, 12, 21, 22]).into(),
            digits: Digit::new(1).into_iter().collect(),
        },
        Constraint::Dot(Dot::X, cells([77, 78])),
        Constraint::Dot(Dot::Difference(2), cells([78, 77])),
        above(Outside::Sandwich(13)),
        above(Outside::XSum(14)),
        killer(14, Heading::DownLeft),
        killer(16, Heading::DownRight),
    ]));
    let texts = texts(&scene);
    assert_eq!(texts.len(), 10);
    for (at, a) in texts.iter().enumerate() {
        for b in &texts[..at] {
            let apart = (a.at.x - b.at.x).abs().max((a.at.y - b.at.y).abs());
            assert!(apart > 0.85 * a.size.max(b.size), "{a:?} {b:?}");
        }
    }
}

#[test]
fn the_first_statement_follows_the_regions() {
    let first = |variant: &Variant| words(variant).swap_remove(0);
    let mut variant = Variant::new(Size::new(11).unwrap());
    assert_eq!(
        first(&variant),
        "Sudoku: Put 1 to 11 once in each row and column. A and B stand for 10 and 11."
    );
    variant = with([]);
    assert_eq!(first(&variant), "Sudoku: Put 1 to 9 once in each row, column and box.");
    assert_eq!(
        drawn(&variant),
        Diagram::from(&variant.as_classic().unwrap()).draw(Point::default(), SIDE)
    );
    variant.set_regions(vec![cells([11, 55]).into()]).unwrap();
    assert!(
        first(&variant)
            .ends_with("are one region. Cells with a slash in a corner are in no region.")
    );
    assert!(texts(&drawn(&variant)).iter().map(|text| &text.text).eq(["#1", "#1"]));
}

#[test]
fn lines_piled_on_one_step_are_stated_once_there_is_no_room_to_draw_them() {
    let across = |last| Vec::from_iter((0..=last).map(|column| Cell::new(0, column)));
    let piled = with((1..=4).map(|last| Constraint::Line(Line::Renban, across(last))));
    assert!(words(&piled)[1].ends_with("Not drawn: r1c1 r1c2 r1c3 r1c4 r1c5."));

    let branch = |(last, column)| [across(last), vec![Cell::new(1, column)]].concat();
    let tips = (1..8).flat_map(|last| [(last, last - 1), (last, last), (last, last + 1)]);
    let forked = with(tips.map(|tip| Constraint::Line(Line::Thermo, branch(tip))));
    assert_eq!(words(&forked)[1].matches("r1c1").count(), 21 - 16);
}

#[test]
fn candidates_under_a_given_are_mentioned_only_if_they_contradict_it() {
    let [cell] = cells([11]);
    let mut variant =
        with([Constraint::Candidates(cell, (1..=2).filter_map(Digit::new).collect())]);
    variant.set_given(cell, Digit::new(2)).unwrap();
    assert_eq!(words(&variant).len(), 1);
    variant.set_given(cell, Digit::new(3)).unwrap();
    assert!(words(&variant)[1].ends_with("Not drawn: 12 in r1c1."));
}

#[test]
fn thermometers_that_share_a_tip_and_arrows_that_share_a_bend_do_not_touch() {
    let thermo = |cells: &[Cell]| Constraint::Line(Line::Thermo, cells.to_vec());
    let arrow =
        |[bulb, shaft @ ..]: [Cell; 3]| Constraint::Arrow { bulb: vec![bulb], shaft: shaft.into() };
    for pair in [
        [thermo(&cells([11, 12, 13])), thermo(&cells([15, 14, 13]))],
        [arrow(cells([33, 44, 53])), arrow(cells([35, 44, 55]))],
    ] {
        let scene = drawn(&with(pair));
        let lines = scene.marks.iter().filter_map(|mark| match mark {
            Mark::Shape { shape: Shape::Line(points), .. } => Some(points),
            _ => None,
        });
        let lines: Vec<&Vec<Point>> = lines.collect();
        // The first line is the first constraint's, and the second constraint's start half way.
        let (first, second) = (lines[0], lines[lines.len() / 2]);
        assert!(first.iter().all(|point| !second.contains(point)), "{lines:?}");
    }
}

fn marked(variant: &Variant, markup: &Markup) -> Scene {
    Diagram::from(variant).draw_marked(Point::new(0.0, 0.0), SIDE, markup)
}

fn all_candidates(size: Size) -> Markup {
    let mut markup = Markup::default();
    markup.candidates.extend(size.cells().map(|cell| (cell, size.digits())));
    markup
}

#[test]
fn candidates_keep_clear_of_each_other_and_of_totals_at_every_size() {
    for size in (4..=16).map(|rows| Size::new(rows).unwrap()) {
        let mut variant = Variant::new(size);
        for pair in [[11, 12], [12, 22], [11, 21]] {
            variant.add(Constraint::Cage { cells: cells(pair).into(), total: Some(7) }).unwrap();
        }
        let mut markup = all_candidates(size);
        markup.candidates.retain(|cell, _| cell.row() < 3 && cell.column() < 3);
        let scene = marked(&variant, &markup);
        // The ink of a digit is about 0.56 ems wide and 0.72 high.
        let ink = |text: &&Text| {
            let shift = [(Align::Left, 1.0), (Align::Centre, 0.0), (Align::Right, -1.0)];
            let shift = shift.iter().find(|it| it.0 == text.align).unwrap().1;
            let half = Point::new(0.28, 0.36) * text.size;
            (text.at + Point::new(shift * half.x, 0.0), half)
        };
        let inks = Vec::from_iter(texts(&scene).iter().map(ink));
        assert_eq!(inks.len(), 3 + 9 * size.get());
        for (at, (a, a_half)) in inks.iter().enumerate() {
            for (b, b_half) in &inks[..at] {
                let (apart, reach) = (*a - *b, *a_half + *b_half);
                assert!(apart.x.abs() > reach.x || apart.y.abs() > reach.y, "{size}: {a:?} {b:?}");
            }
        }
    }
}

#[test]
fn a_cell_with_a_digit_shows_no_candidates() {
    let mut variant = with([]);
    let [given, entered] = cells([11, 12]);
    variant.set_given(given, Digit::new(1)).unwrap();
    let mut markup = all_candidates(Size::CLASSIC);
    markup.entries.insert(entered, Digit::new(2).unwrap());
    assert_eq!(texts(&marked(&variant, &markup)).len(), 79 * 9);
}

#[test]
fn each_part_of_a_step_has_its_own_look_and_stays_in_the_square() {
    let [a, b] = cells([11, 19]).map(|cell| (cell, Digit::new(1).unwrap()));
    let link = |is_strong| Link { from: vec![a], to: vec![b], is_strong };
    let changes: [&dyn Fn(&mut Markup); 9] = [
        &|_| {},
        &|markup| markup.areas.push(vec![a.0]),
        &|markup| markup.cells.push(a.0),
        &|markup| markup.pattern.push(a),
        &|markup| markup.eliminations.push(a),
        &|markup| markup.placements.push(a),
        &|markup| markup.links.push(link(true)),
        &|markup| markup.links.push(link(false)),
        &|markup| _ = markup.numbers.insert(a.0, 12),
    ];
    let scenes = changes.map(|change| {
        let mut markup = all_candidates(Size::CLASSIC);
        markup.has_labels = true;
        change(&mut markup);
        marked(&with([]), &markup)
    });
    for (at, scene) in scenes.iter().enumerate() {
        assert!(!scenes[..at].contains(scene), "change {at}");
        let mut lengths = scene.marks.iter().flat_map(extremes).flat_map(|at| [at.x, at.y]);
        assert!(lengths.all(|length| (-0.01..SIDE + 0.01).contains(&length)), "change {at}");
    }
}

#[test]
fn what_lies_outside_the_grid_is_not_drawn() {
    let outside = (Cell::new(9, 0), Digit::new(1).unwrap());
    let too_large = (Cell::new(0, 0), Digit::new(10).unwrap());
    let mut markup = Markup::default();
    markup.candidates.insert(outside.0, Size::CLASSIC.digits());
    markup.pattern = vec![outside, too_large];
    markup.links.push(Link { from: vec![outside], to: vec![too_large], is_strong: true });
    assert_eq!(marked(&with([]), &markup), marked(&with([]), &Markup::default()));
}

#[test]
fn a_backdrop_names_the_look_of_each_mark_and_keeps_notes_clear_of_totals() {
    let [first, second] = cells([11, 12]);
    let diagram = Diagram::from(&with([
        Constraint::Cage { cells: vec![first, second], total: Some(12) },
        Constraint::Line(Line::Renban, cells([31, 32]).into()),
        Constraint::Dot(Dot::Ratio(2), cells([55, 56])),
        Constraint::Outside { clue: Outside::Sandwich(9), side: Side::Top, index: 4 },
    ]));
    let backdrop = diagram.backdrop();
    let looks = |clues: &[scene::ClueMark]| BTreeSet::from_iter(clues.iter().map(|it| it.look));
    assert_eq!(looks(&backdrop.under), ["look-renban"].into());
    assert_eq!(looks(&backdrop.over), ["look-killer", "look-outside", "look-ratio"].into());
    assert!(backdrop.bounds.y < -0.8 && backdrop.bounds.x == 0.0);
    assert!(matches!(&backdrop.borders, Shape::Polygons(boxes) if boxes.len() == 9));

    let total = backdrop.over.iter().find_map(|clue| match &clue.mark {
        Mark::Text(text) if text.text == "12" => Some((clue.look, text.at.y + text.size * 0.4)),
        _ => None,
    });
    let (look, foot) = total.unwrap();
    assert_eq!(look, "look-killer");
    assert!(diagram.room_in(first).y > foot && diagram.room_in(second).y < foot);
}
