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
fn the_picture_of_a_colouring_parts_its_true_candidates_from_its_false_ones() {
    for (name, clusters) in [("simple-colouring", 1), ("multi-colouring", 2), ("3d-medusa", 1)] {
        let practice = Practice::new(name.parse().unwrap());
        let Exercise { position, step, solution, .. } =
            Toolbox::new().practice(&practice, 1).unwrap();
        let links = position.markup(Some(&step)).links;
        assert_eq!(links.len(), step.pattern().len() - clusters, "{name}");
        let is_true = |(cell, digit)| solution.get(cell) == Some(digit);
        for link in &links {
            assert_ne!(is_true(link.from[0]), is_true(link.to[0]), "{name}");
            assert!(links.iter().all(|other| other.to != link.from), "{name}");
        }
    }
}

#[test]
fn the_manual_says_how_to_find_each_technique() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/spotting.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let listed = manual.lines().filter_map(|line| line.strip_prefix("- `")?.split('`').next());
    let of_variants = toolbox::AnyTechnique::ALL.iter().map(|it| it.name());
    let names = Repertoire::ALL.iter().map(|it| it.name()).chain(of_variants);
    assert_eq!(HashSet::<_>::from_iter(listed), HashSet::from_iter(names));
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
