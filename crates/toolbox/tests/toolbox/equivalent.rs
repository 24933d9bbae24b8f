use serde_json::json;
use toolbox::{MinlexBy, NoAnswer, Stop, Toolbox};

use crate::{EASY, puzzle};

const FORMS: [MinlexBy; 3] = [MinlexBy::Puzzle, MinlexBy::Pattern, MinlexBy::Solution];

#[test]
fn shuffles_keep_the_rating_and_every_minlex_form() {
    let (mut toolbox, easy) = (Toolbox::new(), puzzle(EASY));
    for other in toolbox.shuffle(&easy, 1, 0).take(10).map(|it| it.unwrap().puzzle) {
        assert!(other != easy && toolbox.rate(&other) == toolbox.rate(&easy));
        for by in FORMS {
            assert_eq!(
                toolbox.canonical(&other, by).unwrap(),
                toolbox.canonical(&easy, by).unwrap()
            );
        }
    }
}

#[test]
fn only_the_form_by_solution_needs_a_proper_puzzle() {
    let forms = FORMS.map(|by| Toolbox::new().canonical(&puzzle("3..............."), by));
    let form = json!({"Ok": {"puzzle": "...............1"}});
    assert_eq!(serde_json::to_value(forms).unwrap(), json!([form, form, {"Err": "multiple"}]));
}

#[test]
fn a_stop_ends_both_questions() {
    let mut toolbox = Toolbox::new();
    toolbox.set_stop(Stop::never().when(|| true));
    assert_eq!(toolbox.shuffle(&puzzle(EASY), 1, 0).next(), Some(Err(NoAnswer::Cancelled)));
    for by in FORMS {
        assert_eq!(toolbox.canonical(&puzzle(EASY), by), Err(NoAnswer::Cancelled));
    }
}

/// Many shuffles leave a sparse puzzle as it was, and those are drawn again.
#[test]
fn a_solution_moves_with_its_puzzle_even_where_a_shuffle_is_drawn_again() {
    let (sparse, solution) = (puzzle("1..............."), puzzle("1234341221434321"));
    let toolbox = Toolbox::new();
    for place in 0..500 {
        let [moved, its_solution] = toolbox.shuffle_pair(&sparse, &solution, 1, place);
        assert!(reference_solver::is_solution(moved.puzzle.values(), its_solution.puzzle.values()));
        assert_eq!(toolbox.shuffle(&sparse, 1, place).next(), Some(Ok(moved)));
    }
}
