use reference_solver::{Random, is_solution};
use toolbox::{Constraint, Grid, NoAnswer, Puzzle, Shape, Stop, Toolbox, Variant, Verified};

use crate::{EASY, puzzle};

#[track_caller]
fn wrong(answer: Result<Verified, NoAnswer>) -> String {
    Vec::from_iter(answer.unwrap().wrong.iter().map(ToString::to_string)).join(" ")
}

#[test]
fn empty_cells_changed_givens_and_numbers_that_are_no_digit_are_wrong() {
    let (mut toolbox, easy) = (Toolbox::new(), puzzle(EASY));
    let mut answer = toolbox.solve(&easy).unwrap().solution.values().to_vec();
    assert!(is_solution(easy.values(), &answer));
    assert_eq!(wrong(toolbox.verify(&easy, &answer)), "");
    (answer[0], answer[9], answer[80]) = (0, 4, 200);
    assert_eq!(wrong(toolbox.verify(&easy, &answer)), "r1c1 r2c1 r9c9");
}

#[test]
fn of_several_solutions_each_is_right_and_one_slip_is_one_wrong_cell() {
    let (mut toolbox, mut random) = (Toolbox::new(), Random::new(1));
    for size in [4, 6, 9] {
        let shape = Shape::from_size(size).unwrap();
        for at in (0..size * size).step_by(5) {
            let (empty, mut answer) = (Puzzle::empty(shape), random.puzzle(size, size * size));
            assert_eq!(wrong(toolbox.verify(&empty, &answer)), "");
            answer[at] = answer[at] % size as u8 + 1;
            assert_eq!(wrong(toolbox.verify(&empty, &answer)), shape.cell_at(at).to_string());
        }
    }
}

#[test]
fn an_answer_to_a_variant_must_keep_its_rules() {
    let values = |line: &str| line.parse::<Grid>().unwrap().values();
    for givens in ["1234............", "12.............."] {
        let mut variant = Variant::from(givens.parse::<Grid>().unwrap());
        variant.add(Constraint::AntiKnight).unwrap();
        let verify = |line| wrong(Toolbox::new().verify_variant(&variant, &values(line)));
        assert_eq!(verify("1234432134122143"), "");
        assert_eq!(verify("1234432121433412"), "r3c1 r3c2 r3c3 r3c4 r4c1 r4c2 r4c3 r4c4");
    }
}

#[test]
fn a_puzzle_with_no_solution_or_a_stop_marks_nothing() {
    let mut toolbox = Toolbox::new();
    assert_eq!(toolbox.verify(&puzzle("11.............."), &[1; 16]), Err(NoAnswer::NoSolution));
    toolbox.set_stop(Stop::never().when(|| true));
    assert_eq!(toolbox.verify(&puzzle(EASY), &[1; 81]), Err(NoAnswer::Cancelled));
}
