//! A draft's text, and what other programs are given.

use puzzle_editor::{Action, Draft, Format, Grid, Size, Tool, VariantRecord};
use reference_variants::{KINDS, Maker};

use crate::Hand;

#[test]
fn a_draft_of_version_1_opens() {
    let draft: Draft = include_str!("draft-version-1.json").parse().unwrap();
    assert_eq!([&draft.title, &draft.author, &draft.rules], ["Spring", "Your Name", "Have fun."]);
    assert_eq!(draft.variant.givens().to_string(), "1...............");
    assert_eq!(draft.variant.constraints()[0].to_string(), "cage 7 at r2c1");
    assert_eq!(draft.region_fault().unwrap(), "The region at r1c1 has 5 cells, not 4.");
}

#[test]
fn a_damaged_or_newer_draft_is_refused() {
    let refusal = |text: &str| text.parse::<Draft>().unwrap_err().to_string();
    assert!(refusal("{\"version\":1,").starts_with("This draft is damaged: "));
    assert_eq!(
        refusal("{\"version\":2}"),
        "This draft has format 2, which this release cannot read."
    );
}

#[test]
fn every_kind_of_clue_is_stored_whole() {
    let mut maker = Maker::new(2);
    for kind in KINDS {
        let draft = Draft::from(VariantRecord::from(maker.arbitrary(6, &[kind]).0));
        assert_eq!(draft.to_string().parse(), Ok(draft));
    }
}

#[test]
fn a_link_states_the_rules_that_a_solver_cannot_see_and_holds_the_solution() {
    let mut hand = Hand::with("Anti-knight");
    hand.act(Action::Resize(Size::new(4).unwrap()));
    hand.choose("Thermometer").drag("r1c1 r1c4");
    let [solution] = &reference_variants::solutions(&hand.0.draft().variant, 2)[..] else {
        panic!()
    };
    let solution = Grid::from_values(solution).unwrap();
    let link = hand.0.draft().export(Format::SudokuPad, Some(&solution)).unwrap();
    let read = variant_io::parse(&link).unwrap();
    let rules = "Sudoku: Put 1 to 4 once in each row, column and box.\n\
                 Anti-knight: Cells a knight’s move apart hold different digits.\n\
                 Thermometer: The digits rise from the bulb.";
    assert_eq!((&*read.rules, read.solution, read.warnings), (rules, Some(solution), Vec::new()));
}

#[test]
fn each_tool_reaches_f_puzzles_with_rules_that_read_back_as_applied() {
    let (mut doubted, mut refused) = (Vec::new(), Vec::new());
    for tool in Tool::all().iter().filter(|tool| tool.group() != "Grid") {
        let switched = || Hand::with(tool.name()).0.draft().variant.clone();
        let variant = tool.example().map_or_else(switched, |example| example.0);
        assert_eq!(Tool::of(&variant.constraints()[0]), Some(tool));
        match Draft::from(VariantRecord::from(variant)).export(Format::FPuzzles, None) {
            Ok(link) if variant_io::parse(&link).unwrap().warnings.is_empty() => {}
            Ok(_) => doubted.push(tool.name()),
            Err(_) => refused.push(tool.name()),
        }
    }
    // The reader errs towards a warning, and lacks some words of these rules.
    let rare =
        ["Digital root cage", "Pill arrow", "Entropic", "Modular", "Every black dot is given"];
    assert_eq!(doubted, rare);
    assert_eq!(refused, ["Every X is given", "Every V is given"]);
}

#[test]
fn opening_a_puzzle_says_what_is_left_out() {
    let grid =
        r#""size":4,"grid":[[{"value":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"#;
    let link = format!(r#"{{{grid},"circle":[{{"cells":["R2C2"],"width":0.5,"height":0.5}}]}}"#);
    let losses = Draft::losses(&variant_io::parse(&link).unwrap());
    assert!(losses[0].starts_with("A drawing may show a rule that is not applied"), "{losses:?}");
    assert_eq!(losses[1..], ["A player's digits and notes are left out."]);
}
