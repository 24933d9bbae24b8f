//! Ratings, ceilings and the techniques of a path.

use grid::Puzzle;
use techniques::{Analyst, Position, Rating, Technique, TechniqueSet};

use crate::{example, fixture, solution};

#[test]
fn ratings_equal_sudoku_explainers() {
    let mut analyst = Analyst::new();
    for (puzzle, rating) in fixture("rated.txt") {
        let difficulty = analyst.rate(&puzzle).unwrap();
        assert_eq!(difficulty.rating.to_string(), rating, "{puzzle}");
        assert!(difficulty.hardest.unwrap().ratings().contains(&difficulty.rating), "{puzzle}");
    }
}

#[test]
fn a_ceiling_passes_exactly_the_puzzles_up_to_it() {
    let mut analyst = Analyst::new();
    for (puzzle, rating) in fixture("rated.txt").into_iter().step_by(9) {
        let rating: Rating = rating.parse().unwrap();
        let below = Rating::from_tenths(rating.tenths() - 1);
        assert_eq!(
            analyst.rate_up_to(&puzzle, rating).unwrap().unwrap().rating,
            rating,
            "{puzzle}"
        );
        assert_eq!(analyst.rate_up_to(&puzzle, below), Ok(None), "{puzzle}");
    }
}

#[test]
fn the_techniques_of_a_puzzle_are_those_of_its_steps() {
    let mut analyst = Analyst::new();
    for (puzzle, _) in fixture("rated.txt").into_iter().step_by(13) {
        let mut shown = TechniqueSet::default();
        let mut steps = analyst.steps(Position::new(&puzzle));
        steps.by_ref().for_each(|step| shown.insert(step.unwrap().technique()));
        assert_eq!(*steps.position().digits(), solution(&puzzle));

        assert_eq!(analyst.techniques(&puzzle), Ok(shown), "{puzzle}");
        let hardest = shown.hardest().unwrap();
        for technique in shown.iter().rev().take(2).chain([Technique::HiddenQuad]) {
            assert_eq!(analyst.peaks_at(&puzzle, technique), Ok(technique == hardest), "{puzzle}");
        }
    }
}

#[test]
fn a_named_pattern_is_shown_but_the_chain_is_rated() {
    let puzzle = example(Technique::Skyscraper);
    let mut analyst = Analyst::new();
    let mut steps = analyst.steps(Position::new(&puzzle)).map(Result::unwrap);
    assert_eq!(
        steps.find(|step| step.technique() == Technique::Skyscraper).unwrap().rating(),
        None
    );
    assert!(analyst.rate(&puzzle).unwrap().hardest.unwrap().is_rated());
}

#[test]
fn a_full_grid_needs_nothing_and_its_last_cell_is_a_full_house() {
    let mut analyst = Analyst::new();
    let full: Puzzle = "1234341221434321".parse().unwrap();
    let difficulty = analyst.rate(&full).unwrap();
    assert_eq!((difficulty.rating, difficulty.hardest), (Rating::MIN, None));
    assert_eq!(analyst.next_step(&Position::new(&full)), Ok(None));

    let difficulty = analyst.rate(&"123434122143432.".parse().unwrap()).unwrap();
    assert_eq!((difficulty.rating.tenths(), difficulty.hardest), (10, Some(Technique::FullHouse)));
}

#[test]
fn large_grids_are_rated_and_explained_to_the_end() {
    let mut analyst = Analyst::new();
    let mut sizes = Vec::new();
    for (puzzle, solution) in fixture("large.txt") {
        let Some(difficulty) = analyst.rate_up_to(&puzzle, Rating::from_tenths(74)).unwrap() else {
            continue;
        };
        let mut steps = analyst.steps(Position::new(&puzzle));
        assert!(steps.by_ref().all(|step| step.is_ok()));
        assert_eq!(steps.position().digits().to_string(), solution);
        if difficulty.hardest >= Some(Technique::XCycle) {
            sizes.push(puzzle.shape().size());
        }
    }
    sizes.dedup();
    assert_eq!(sizes, [12, 16, 25]);
}
