//! What each gesture draws.

use puzzle_editor::{Action, Constraint, Size, Tool};
use reference_variants::{KINDS, Maker};
use rules::{Digit, Heading, Line};

use crate::{Hand, cells};

#[test]
fn every_kind_of_clue_has_a_tool_but_those_that_have_no_picture() {
    let mut maker = Maker::new(1);
    let (variant, grid) = maker.solved(9, &[]);
    let is_drawn = |kind: &&str| Tool::of(&maker.constraint(kind, &variant, &grid)).is_some();
    let (_, others): (Vec<&str>, Vec<&str>) = KINDS.iter().copied().partition(is_drawn);
    assert_eq!(others, ["sum", "pairs", "all pairs"]);
}

#[test]
fn each_tool_draws_its_own_clue_alike_by_pointer_and_by_keyboard() {
    for tool in Tool::all().iter().filter(|tool| tool.group() != "Grid") {
        let strokes: &[&str] = match (tool.name(), tool.group()) {
            _ if tool.switch().is_some() => &[],
            ("Clone", _) => &["r2c2 r2c3", "r5c5"],
            ("Same values", _) => &["r2c2 r2c3", "r5c5 r6c5"],
            ("Pill arrow", _) => &["r2c2 r2c3", "r3c4 r4c4"],
            ("Little killer", _) => &["r2c2 r3c3"],
            ("Quadruple", _) | (_, "In a cell") => &["r2c2"],
            (_, "Between cells" | "Outside the grid") => &["r2c2 r2c3"],
            _ => &["r2c2 r2c3 r3c3"],
        };
        let (mut pointer, mut keyboard) = (Hand::with(tool.name()), Hand::with(tool.name()));
        for stroke in strokes {
            pointer.drag(stroke);
            keyboard.enter(stroke).act(Action::Finish);
        }
        let drawn = pointer.0.draft().variant.constraints();
        assert_eq!(Vec::from_iter(drawn.iter().map(Tool::of)), [Some(tool)]);
        assert_eq!(pointer.0.draft(), keyboard.0.draft(), "{}", tool.name());
    }
}

#[test]
fn a_line_shows_while_it_is_dragged_and_shrinks_when_the_pointer_goes_back() {
    let mut hand = Hand::with("Thermometer");
    hand.act(Action::Press(crate::centre("r1c1"))).act(Action::Drag(crate::centre("r4c4")));
    assert_eq!(hand.clues(), ["thermometer from r1c1 to r4c4: r1c1 r2c2 r3c3 r4c4"]);
    hand.act(Action::Drag(crate::centre("r2c2"))).act(Action::Release);
    assert_eq!(hand.clues(), ["thermometer from r1c1 to r2c2: r1c1 r2c2"]);
    assert!(hand.act(Action::Undo).clues().is_empty());
}

#[test]
fn a_whisper_closes_as_a_loop_and_takes_its_gap_from_the_size() {
    let mut hand = Hand::with("Whisper");
    hand.act(Action::Resize(Size::new(6).unwrap())).drag("r1c1 r1c2 r2c2 r1c1");
    let whisper = |gap| [Constraint::Line(Line::Whisper(gap), cells("r1c1 r1c2 r2c2 r1c1"))];
    assert_eq!(hand.0.draft().variant.constraints(), whisper(3));
    assert_eq!(hand.keys("4").0.draft().variant.constraints(), whisper(4));
}

#[test]
fn a_tap_near_an_edge_puts_a_mark_there_or_takes_it_out() {
    let mut hand = Hand::with("White dot");
    assert_eq!(hand.tap_at(0.9, 0.5).names(), ["white dot between r1c1 and r1c2"]);
    hand.choose("Black dot").tap_at(1.1, 0.4);
    assert_eq!(hand.names(), ["black dot between r1c1 and r1c2"]);
    assert!(hand.tap_at(0.9, 0.5).names().is_empty());
    hand.choose("Greater than").tap_at(0.5, 1.1);
    assert_eq!(hand.names(), ["r2c1 greater than r1c1"]);
    assert_eq!(hand.tap_at(0.5, 0.9).names(), ["r1c1 greater than r2c1"]);
}

#[test]
fn a_drag_marks_or_clears_each_cell_as_it_does_the_first() {
    let mut hand = Hand::with("Odd");
    hand.drag("r1c1 r1c3").choose("Even").tap("r1c2");
    assert_eq!(hand.names(), ["odd cell r1c1", "odd cell r1c3", "even cell r1c2"]);
    assert_eq!(hand.choose("Odd").drag("r1c1 r1c4").names(), ["even cell r1c2"]);
}

#[test]
fn a_quadruple_goes_on_the_nearest_corner_and_takes_repeated_digits() {
    let mut hand = Hand::with("Quadruple");
    hand.tap_at(2.1, 0.9).keys("227");
    let digits = [2, 2, 7].map(|digit| Digit::new(digit).unwrap()).into();
    let quadruple = Constraint::Quadruple { cells: cells("r1c2 r1c3 r2c2 r2c3"), digits };
    assert_eq!(hand.0.draft().variant.constraints(), [quadruple]);
    // The first tap selects it again, and the second takes it out.
    assert_eq!(hand.act(Action::Cancel).tap_at(1.9, 1.1).0.selected(), Some(0));
    assert!(hand.tap_at(1.9, 1.1).names().is_empty());
}

#[test]
fn an_outside_clue_stands_where_it_is_tapped_or_where_a_drag_comes_from() {
    let mut hand = Hand::with("Sandwich");
    hand.tap("r0c3").keys("15").tap("r4c10").choose("X-sum").drag("r6c2 r5c2").keys("20");
    let expected =
        ["sandwich 15 above column 3", "sandwich 0 right of row 4", "X-sum 20 below column 2"];
    assert_eq!(hand.names(), expected);

    let mut hand = Hand::with("Little killer");
    hand.tap_at(3.8, -0.5).tap_at(3.2, -0.5).tap("r10c10").tap_at(-0.5, 8.9).drag("r5c3 r4c4");
    let ways = hand.0.draft().variant.constraints().iter().map(|clue| match clue {
        Constraint::LittleKiller { first, heading, .. } => (first.to_string(), *heading),
        _ => unreachable!(),
    });
    let expected = [
        ("r1c5", Heading::DownRight),
        ("r1c3", Heading::DownLeft),
        ("r9c9", Heading::UpLeft),
        ("r8c1", Heading::UpRight),
        ("r7c1", Heading::UpRight),
    ];
    assert_eq!(Vec::from_iter(ways), expected.map(|(cell, way)| (cell.to_owned(), way)));
}

#[test]
fn a_pill_reads_rightwards_and_a_second_arrow_shares_it() {
    let mut hand = Hand::with("Pill arrow");
    hand.drag("r1c2 r1c1").drag("r1c2 r1c4").choose("Arrow").drag("r1c1 r3c1");
    let arrow = |shaft| Constraint::Arrow { bulb: cells("r1c1 r1c2"), shaft: cells(shaft) };
    assert_eq!(hand.0.draft().variant.constraints(), [arrow("r1c3 r1c4"), arrow("r2c1 r3c1")]);
}

#[test]
fn a_region_grows_into_the_cells_that_are_dragged_over() {
    let mut hand = Hand::with("Regions");
    let fault = hand.drag("r1c3 r1c4").0.draft().region_fault();
    assert_eq!(fault.as_deref(), Some("The region at r1c1 has 10 cells, not 9."));
    assert_eq!(hand.enter("r3c4 r3c3").act(Action::Finish).0.draft().region_fault(), None);
    let first = cells("r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r3c1 r3c2");
    assert_eq!(hand.0.draft().variant.regions()[0], first);

    hand.act(Action::NoRegions).drag("r1c1 r1c2");
    assert_eq!(hand.0.draft().variant.regions(), [cells("r1c1 r1c2")]);
    assert!(hand.act(Action::UsualBoxes).0.draft().variant.as_classic().is_some());
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_reason() {
    for (tool, strokes, why) in [
        ("Between", &["r1c1 r1c2"][..], "This line needs a cell between its ends."),
        ("X", &["r1c1 r2c2"], "This mark goes between two cells that share an edge."),
        ("Sandwich", &["r0c0"], "This clue stands beside a row or a column."),
        ("Little killer", &["r1c1 r1c2"], "A little killer points along a diagonal of the grid."),
        ("Clone", &["r1c1 r1c2", "r5c9"], "The copy does not fit in the grid there."),
        ("Clone", &["r1c1 r1c2", "r1c2"], "The copy overlaps its original."),
        ("Same values", &["r1c1 r1c2", "r5c1 r5c3"], "Both groups need the same number of cells."),
        ("Pill arrow", &["r1c1 r1c2", "r5c1 r5c3"], "The shaft starts next to the pill."),
    ] {
        let mut hand = Hand::with(tool);
        strokes.iter().fold(&mut hand, |hand, stroke| hand.drag(stroke));
        assert_eq!((hand.refusal(), hand.names().len(), hand.0.can_undo()), (why.into(), 0, false));
    }
    let mut hand = Hand::with("Killer cage");
    hand.drag("r1c1 r1c9 r2c9");
    assert_eq!(hand.refusal(), "No digit repeats in it, so it has 9 cells at most.");
    assert_eq!(hand.0.highlighted().len(), 9);
}
