use std::collections::HashSet;

use toolbox::{
    Advice, Exercise, Feedback, NoExercise, Practice, Refusal, Repertoire, Shape, Technique,
    Toolbox,
};

use crate::attempts::{attempt_of, feedback, grid_of};

/// Checks an exercise as a player would: by its digits and marks alone.
#[track_caller]
fn exercise(practice: &Practice, seed: u64) -> Exercise {
    let (mut toolbox, technique) = (Toolbox::new(), practice.technique);
    let found = toolbox.practice(practice, seed).unwrap_or_else(|it| panic!("{technique}: {it}"));
    let Exercise { puzzle, solution, step, repertoire, .. } = &found;
    assert_eq!(reference_solver::solutions(puzzle.values(), 2), [solution.values()]);

    let grid = grid_of(&found);
    let Ok(Advice::Proceed(hint)) = toolbox.hint(&grid, *repertoire) else { panic!("{technique}") };
    assert!(
        technique.includes(hint.step.technique().as_classic().unwrap()),
        "{technique}: {puzzle}"
    );
    let own_move = feedback(&grid, technique, &attempt_of(step));
    assert!(matches!(own_move, Feedback::Right { .. }), "{technique}: {own_move:?}");
    found
}

#[test]
fn every_technique_but_the_trial_has_an_exercise() {
    for technique in Repertoire::ALL.iter().filter(|&technique| technique != Technique::Trial) {
        exercise(&Practice::new(technique), 1);
    }
    assert!(Practice::new(Technique::Trial).check().is_err());
}

#[test]
fn each_seed_has_an_exercise_of_its_own() {
    for practice in [Technique::Pointing, Technique::Jellyfish].map(Practice::new) {
        let puzzles = [1, 2, 3, 1].map(|seed| exercise(&practice, seed).puzzle);
        assert_eq!((HashSet::<_>::from_iter(&puzzles).len(), &puzzles[0]), (3, &puzzles[3]));
    }
}

#[test]
fn a_chosen_size_and_repertoire_hold() {
    let mut practice = Practice::new(Technique::XyWing);
    practice.shape = Shape::from_size(6).unwrap();
    practice.repertoire = "subsets,wings".parse().ok();
    let found = exercise(&practice, 1);
    assert_eq!(
        (found.puzzle.shape(), Some(found.repertoire)),
        (practice.shape, practice.repertoire)
    );

    practice.technique = Technique::Swordfish;
    let refusal = NoExercise::Refused(Refusal::NotInRepertoire(Technique::Swordfish));
    assert_eq!(Toolbox::new().practice(&practice, 1), Err(refusal));
}
