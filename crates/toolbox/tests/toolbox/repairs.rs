//! The search for a mistyped clue.

use reference_variants::{Maker, count};
use toolbox::{Constraint, Detail, Digit, Puzzle, Request, Shape, Toolbox, Variant};

#[test]
fn the_correction_of_any_mistyped_given_is_among_the_repairs() {
    let mut toolbox = Toolbox::new();
    let mut made = toolbox.generate(&Request::new(Shape::CLASSIC), 3).unwrap();
    let (sound, mut tried) = (made.next().unwrap().unwrap().puzzle, 0);
    drop(made);
    for (cell, digit) in sound.givens() {
        let mut typed = sound.clone();
        typed.set(cell, Digit::new(digit.get() % 9 + 1));
        if !toolbox.examples(&typed).unwrap().is_empty() {
            continue;
        }
        let repairs = toolbox.repairs(&typed).unwrap();
        let own = repairs.iter().find(|repair| repair.puzzle == sound).unwrap();
        assert_eq!(own.text, format!("Change {cell} from {} to {digit}", digit.get() % 9 + 1));
        for repair in repairs {
            let found = reference_solver::solutions(repair.puzzle.values(), 2).len();
            assert_eq!(found, if repair.is_unique { 1 } else { 2 }, "{}", repair.text);
        }
        tried += 1;
    }
    assert!(tried > 10, "{tried}");
}

#[test]
fn two_mistyped_givens_far_apart_have_no_repair() {
    let puzzle: Puzzle = "11...........22.".parse().unwrap();
    assert_eq!(Toolbox::new().repairs(&puzzle), Ok(Vec::new()));
}

#[test]
fn the_examples_of_a_puzzle_are_its_solutions() {
    for (line, number) in
        [("11..............", 0), (".234341221434321", 1), ("1...............", 2)]
    {
        let puzzle: Puzzle = line.parse().unwrap();
        let mut examples = Toolbox::new().examples(&puzzle).unwrap();
        examples.dedup();
        assert_eq!(examples.iter().filter(|it| it.solves(&puzzle)).count(), number);
    }
}

#[test]
fn a_mistyped_total_or_given_of_a_variant_is_put_right() {
    let (mut maker, mut toolbox) = (Maker::new(2), Toolbox::new());
    let (mut sound, grid) = maker.solved(6, &["cage"; 4]);
    while count(&sound, 2) > 1 {
        maker.give(&mut sound, &grid, 8);
    }
    let mut texts = |typed: &Variant| {
        assert_eq!(toolbox.variant_examples(typed), Ok(Vec::new()));
        let conflict = toolbox.check_variant(typed, Detail::Brief).unwrap().conflict;
        let repairs = toolbox.variant_repairs(typed, &conflict).unwrap();
        for repair in &repairs {
            assert_eq!(count(&repair.puzzle, 2), if repair.is_unique { 1 } else { 2 });
        }
        Vec::from_iter(repairs.into_iter().map(|repair| repair.text))
    };

    let (mut typed, size) = (sound.clone(), sound.size());
    let cells = Vec::from_iter(size.cells().take(6));
    typed.add(Constraint::Cage { cells, total: Some(22) }).unwrap();
    assert_eq!(texts(&typed), ["Change the total of the cage 22 at r1c1 to 21"]);

    let (mut typed, (cell, digit)) = (sound.clone(), sound.givens().filled().next().unwrap());
    let wrong = Digit::new(digit.get() % 6 + 1).unwrap();
    typed.set_given(cell, Some(wrong)).unwrap();
    assert!(texts(&typed).contains(&format!("Change {cell} from {wrong} to {digit}")));
}
