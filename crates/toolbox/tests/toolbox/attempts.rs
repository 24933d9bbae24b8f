//! The check of a player's move in an exercise.

use toolbox::{
    Advice, AnyStep, Attempt, Candidate, Cell, Digit, DigitSet, Exercise, Feedback, PlayerGrid,
    Puzzle, Repertoire, Technique, Toolbox,
};

pub fn grid_of(exercise: &Exercise) -> PlayerGrid {
    let Exercise { puzzle, position, .. } = exercise;
    let marks = Vec::from_iter(position.cells().map(|cell| position.candidates(cell)));
    PlayerGrid::new(puzzle.clone(), position.classic_digits(), Some(&marks)).unwrap()
}

pub fn attempt_of(step: &AnyStep) -> Attempt {
    Attempt { placements: step.placements().into(), eliminations: step.eliminations().into() }
}

pub fn feedback(grid: &PlayerGrid, technique: Technique, attempt: &Attempt) -> Feedback {
    match Toolbox::new().check_attempt(grid, technique, attempt) {
        Ok(Advice::Proceed(feedback)) => feedback,
        other => panic!("{technique}: {other:?}"),
    }
}

fn exercise(technique: Technique) -> Exercise {
    Toolbox::new().practice(&toolbox::Practice::new(technique), 1).unwrap()
}

/// Words such as `+459` and `-125`: placed or struck out, and the row, the column and the digit.
fn attempt(words: &str) -> Attempt {
    let all = |sign: char| {
        let own = words.split(' ').filter_map(|word| word.strip_prefix(sign)).map(str::as_bytes);
        Vec::from_iter(own.map(|it| Candidate {
            cell: Cell::new((it[0] - b'1').into(), (it[1] - b'1').into()),
            digit: Digit::new(it[2] - b'0').unwrap(),
        }))
    };
    Attempt { placements: all('+'), eliminations: all('-') }
}

/// The position that the manual shows for the XY-wing, whose step removes 5 from r5c5.
fn wing_position() -> PlayerGrid {
    let digits: Puzzle =
        ".6.529314539417.6.124683759.429.613......2..7.....8...256791483481235976973864521"
            .parse()
            .unwrap();
    let open = "78 78 28 28 78 57 58 36 19 58 13 45 68 49 36 19 57 13 457 26 49 25";
    let mut open = open.split(' ').map(|it| it.chars().filter_map(Digit::from_symbol).collect());
    let marks = digits
        .values()
        .iter()
        .map(|&it| if it == 0 { open.next().unwrap() } else { DigitSet::EMPTY });
    let marks = Vec::from_iter(marks);
    PlayerGrid::new(digits, None, Some(&marks)).unwrap()
}

#[test]
fn a_move_is_right_wrong_or_true_for_another_reason() {
    let check = |technique, words| feedback(&wing_position(), technique, &attempt(words));
    // To place the digit that the step leaves is the same move, with or without tidying up.
    for words in ["-555", "+554", "+554 -555 -584"] {
        assert!(
            matches!(check(Technique::XyWing, words), Feedback::Right { step: Some(_) }),
            "{words}"
        );
    }
    let wrong = |words| Feedback::Wrong { mistakes: attempt(words).placements };
    assert_eq!(check(Technique::XyWing, "-554"), wrong("+554"));
    assert_eq!(check(Technique::XyWing, "+555 -555"), wrong("+555"));
    assert_eq!(check(Technique::XyWing, ""), Feedback::Partly { missing: 1 });

    let Feedback::OtherTechnique { others, technique } = check(Technique::XWing, "-555") else {
        panic!()
    };
    assert_eq!((others, technique), (attempt("+555").placements, Some(Technique::XyWing)));
    // The solution has 9 in r5c8, but no XY-wing shows it.
    let Feedback::OtherTechnique { others, .. } = check(Technique::XyWing, "-555 -584") else {
        panic!()
    };
    assert_eq!(others, attempt("+584").placements);
}

#[test]
fn every_step_of_the_technique_is_right_and_a_part_of_one_is_partly_done() {
    let (mut others, mut parts) = (0, 0);
    for name in ["hidden-single", "pointing", "naked-pair", "hidden-triple", "x-wing", "xy-chain"] {
        let technique: Technique = name.parse().unwrap();
        let grid = grid_of(&exercise(technique));
        let Ok(Advice::Proceed(all)) = Toolbox::new().steps(&grid, Repertoire::ALL) else {
            panic!()
        };
        let own = all.steps.iter().filter(|it| it.technique().as_classic() == Some(technique));
        let is_alone = own.clone().count() == 1;
        for step in own {
            let mut attempt = attempt_of(step);
            assert!(
                matches!(feedback(&grid, technique, &attempt), Feedback::Right { .. }),
                "{name}"
            );
            others += usize::from(!is_alone);
            if technique != Technique::XyChain && attempt.eliminations.len() > 1 {
                attempt.eliminations.pop();
                assert_eq!(
                    feedback(&grid, technique, &attempt),
                    Feedback::Partly { missing: 1 },
                    "{name}"
                );
                parts += 1;
            }
        }
    }
    assert!(others > 3 && parts > 1, "{others} {parts}");
}

#[test]
fn a_direct_step_may_be_written_out_but_needs_its_digit() {
    let (technique, exercise) = (Technique::DirectPointing, exercise(Technique::DirectPointing));
    let grid = grid_of(&exercise);
    let Ok(Advice::Proceed(all)) = Toolbox::new().steps(&grid, "pointing".parse().unwrap()) else {
        panic!()
    };
    let pointing = all.steps.iter().find(|it| it.pattern() == exercise.step.pattern()).unwrap();
    let mut attempt = attempt_of(pointing);
    assert_eq!(feedback(&grid, technique, &attempt), Feedback::Partly { missing: 1 });
    attempt.placements = exercise.step.placements().into();
    assert!(matches!(feedback(&grid, technique, &attempt), Feedback::Right { .. }));
}

/// Only the simplest forcing chain is ever listed. An alternating chain is a forcing chain from
/// either end, so the list of those is an independent source of others.
#[test]
fn a_forcing_chain_other_than_the_simplest_is_right() {
    let grid = grid_of(&exercise(Technique::Aic));
    let Ok(Advice::Proceed(all)) = Toolbox::new().steps(&grid, "aic".parse().unwrap()) else {
        panic!()
    };
    for step in all.steps.iter().rev().take(3) {
        let feedback = feedback(&grid, Technique::ForcingChain, &attempt_of(step));
        assert!(matches!(feedback, Feedback::Right { .. }), "{}", step.conclusion());
    }

    // Where multiple chains are the simplest step, no single chain proves as much.
    let harder = exercise(Technique::MultipleChains);
    let feedback = feedback(&grid_of(&harder), Technique::ForcingChain, &attempt_of(&harder.step));
    assert!(matches!(feedback, Feedback::OtherTechnique { .. }), "{feedback:?}");
}
