//! Typing, changing, erasing and undoing.

use puzzle_editor::{Action, Cell, Size, Text, Value};

use crate::Hand;

fn givens(hand: &Hand) -> Vec<String> {
    let givens = hand.0.draft().variant.givens().filled();
    givens.map(|(cell, digit)| format!("{cell}={digit}")).collect()
}

#[test]
fn a_digit_is_a_given_unless_a_clue_waits_for_it() {
    let mut hand = Hand::with("Givens");
    hand.tap("r1c1").keys("5").choose("Killer cage").drag("r2c1 r2c2").keys("12");
    hand.act(Action::Move(Cell::new(8, 8))).keys("34");
    assert_eq!(givens(&hand), ["r1c1=5", "r9c9=4"]);
    assert_eq!(hand.names(), ["cage 12 at r2c1"]);
    assert_eq!(givens(hand.choose("Givens").drag("r1c1 r1c3").act(Action::Erase)), ["r9c9=4"]);
}

#[test]
fn a_total_is_typed_over_taken_back_and_undone_as_one() {
    let mut hand = Hand::with("Killer cage");
    assert_eq!(hand.drag("r1c1 r1c3").keys("15").names(), ["cage 15 at r1c1"]);
    assert_eq!(hand.act(Action::Cancel).tap("r1c2").keys("21").names(), ["cage 21 at r1c1"]);
    assert_eq!(hand.act(Action::Undo).names(), ["cage 15 at r1c1"]);
    assert_eq!(hand.tap("r1c2").act(Action::Backspace).names(), ["cage 1 at r1c1"]);
    assert_eq!(hand.act(Action::Backspace).names(), ["cage at r1c1"]);
    assert!(hand.act(Action::Backspace).names().is_empty());
}

#[test]
fn a_mistyped_figure_is_corrected_without_losing_its_clue() {
    let mut hand = Hand::with("Sandwich");
    hand.tap("r0c5").keys("4").act(Action::Backspace);
    assert_eq!(hand.refusal(), "Type its total, or Backspace again to erase it.");
    assert_eq!(hand.keys("5").names(), ["sandwich 5 above column 5"]);
    assert_eq!(hand.0.draft().variant.givens().filled().count(), 0);
    assert!(hand.act(Action::Backspace).act(Action::Backspace).names().is_empty());
    // Nobody typed the difference of a plain dot.
    assert!(hand.choose("White dot").tap_at(0.9, 0.5).act(Action::Backspace).names().is_empty());
}

#[test]
fn the_range_of_a_value_is_what_some_solution_has() {
    let size = Size::new(4).unwrap();
    for (tool, stroke) in [
        ("Killer cage", "r1c1 r1c3"),
        ("Sandwich", "r1c1 r1c2"),
        ("X-sum", "r1c1 r1c2"),
        ("Skyscraper", "r1c1 r1c2"),
        ("Little killer", "r2c1 r3c2"),
    ] {
        let is_possible = |number: &u16| {
            let mut hand = Hand::with(tool);
            hand.act(Action::Resize(size)).act(Action::NoRegions).drag(stroke);
            let variant = &hand.keys(&number.to_string()).0.draft().variant;
            let is_typed =
                Value::of(&variant.constraints()[0], size).unwrap().text == number.to_string();
            is_typed && reference_variants::count(variant, 1) == 1
        };
        let possible = Vec::from_iter((0..20).filter(is_possible));
        let mut hand = Hand::with(tool);
        let clue = &hand.act(Action::Resize(size)).drag(stroke).0.draft().variant.constraints()[0];
        let range = Value::of(clue, size).unwrap().range;
        assert_eq!(range, Some(possible[0]..=possible[possible.len() - 1]), "{tool}");
    }
    let mut hand = Hand::with("Killer cage");
    let cage = &hand.drag("r1c1 r1c2").keys("18").0.draft().variant.constraints()[0];
    let fault = Value::of(cage, Size::CLASSIC).unwrap().fault();
    assert_eq!(fault.as_deref(), Some("Its total must be from 3 to 17."));
}

#[test]
fn a_cage_keeps_its_total_when_its_cells_change() {
    let mut hand = Hand::with("Killer cage");
    hand.drag("r1c1 r1c2").keys("12").drag("r1c2 r2c2");
    assert_eq!(hand.clues(), ["cage 12 at r1c1: r1c1 r1c2 r2c2"]);
    hand.act(Action::Reshape).tap("r1c1 r3c2").act(Action::Finish);
    assert_eq!(hand.clues(), ["cage 12 at r1c2: r1c2 r2c2 r3c2"]);
    hand.act(Action::Reshape).tap("r4c2").act(Action::Cancel);
    assert_eq!(hand.clues(), ["cage 12 at r1c2: r1c2 r2c2 r3c2"]);
}

#[test]
fn taps_go_through_the_lines_of_a_cell_and_then_begin_another() {
    let mut hand = Hand::with("Thermometer");
    hand.drag("r5c5 r5c7").drag("r5c5 r7c5").act(Action::Cancel);
    assert_eq!(hand.tap("r5c5").0.selected(), Some(0));
    assert_eq!(hand.tap("r5c5").0.selected(), Some(1));
    hand.tap("r5c5 r4c4 r4c4").act(Action::Reverse);
    assert_eq!(hand.names()[2], "thermometer from r4c4 to r5c5");
}

#[test]
fn shift_and_the_arrows_draw_as_a_drag_does() {
    let mut hand = Hand::with("Renban");
    hand.act(Action::Extend(Cell::new(0, 1))).act(Action::Extend(Cell::new(1, 1)));
    assert_eq!(
        hand.act(Action::Activate).clues(),
        ["renban line from r1c1 to r2c2: r1c1 r1c2 r2c2"]
    );
    assert!(!hand.0.is_drawing());
}

#[test]
fn the_eraser_takes_what_is_nearest() {
    let mut hand = Hand::with("Killer cage");
    hand.drag("r1c1 r1c2").choose("V").tap_at(0.95, 0.5).choose("Sandwich").tap("r0c1");
    hand.choose("Falling diagonal").choose("Givens").tap("r1c1").keys("1").choose("Eraser");
    let erased = [(0.9, 0.5), (0.5, 0.5), (0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]
        .map(|(x, y)| hand.tap_at(x, y).0.report().unwrap().to_owned());
    let expected = [
        "Erased V between r1c1 and r1c2.",
        "Emptied r1c1.",
        "Erased cage at r1c1.",
        "",
        "Erased sandwich 0 above column 1.",
    ];
    assert_eq!(erased, expected);
}

#[test]
fn a_smaller_grid_keeps_what_fits_and_says_what_does_not() {
    let mut hand = Hand::with("Killer cage");
    hand.drag("r1c1 r1c2").drag("r9c1 r9c2").choose("Givens").tap("r2c2").keys("9");
    let before = hand.0.draft().clone();
    hand.act(Action::Resize(Size::new(6).unwrap()));
    assert_eq!(hand.refusal(), "2 givens and clues did not fit. Undo brings them back.");
    assert_eq!(hand.names(), ["cage at r1c1"]);
    assert_eq!(*hand.act(Action::Undo).0.draft(), before);
}

#[test]
fn the_letters_of_a_text_are_undone_together() {
    let mut hand = Hand::with("Givens");
    for (which, text) in [(Text::Title, "S"), (Text::Title, "Spring"), (Text::Author, "Y")] {
        hand.act(Action::Write(which, text.into()));
    }
    assert_eq!(hand.act(Action::Undo).0.draft().title, "Spring");
    assert_eq!(hand.act(Action::Undo).0.draft().title, "");
}
