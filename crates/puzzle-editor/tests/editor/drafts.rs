//! A draft's text, and what other programs are given.

use std::collections::BTreeSet;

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
    assert_eq!(refusal("[]"), "This draft is damaged: it names no format.");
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
    assert_eq!(doubted, [""; 0]);
    assert_eq!(refused, ["Every X is given", "Every V is given"]);
}

#[test]
fn the_standard_rules_of_any_mix_read_back_as_applied() {
    let (mut maker, mut doubted, mut written) = (Maker::new(3), BTreeSet::new(), 0);
    for (turn, size) in [4, 6, 9, 12].into_iter().cycle().take(400).enumerate() {
        let kinds = maker.mix(1 + turn % 3);
        let draft = Draft::from(VariantRecord::from(maker.arbitrary(size, &kinds).0));
        let Ok(json) = draft.export(Format::FPuzzlesJson, None) else { continue };
        let warnings = variant_io::parse(&json).unwrap().warnings;
        doubted.extend(warnings.iter().map(ToString::to_string).filter(|it| it.contains("text")));
        written += 1;
    }
    assert_eq!(doubted, BTreeSet::new());
    assert!(written > 100, "{written}");
}

#[test]
fn the_setters_own_rules_are_those_that_the_clues_do_not_give() {
    let mut hand = Hand::with("Killer cage");
    hand.drag("r1c1 r1c2").act(Action::StandardRules);
    let mut draft = hand.0.draft().clone();
    assert!(draft.rules.ends_with("\nKiller cage: Its digits do not repeat."), "{}", draft.rules);
    assert_eq!(draft.own_rules(), "");
    draft.rules += "\n\nHave fun.\n\nAnti-king: not here.";
    assert_eq!(draft.own_rules(), "Have fun.\n\nAnti-king: not here.");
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
