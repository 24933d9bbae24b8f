//! Any actions in any order.

use puzzle_editor::{Action, Cell, Draft, Editor, Point, Size, Tool, VariantRecord};
use reference_solver::Random;
use reference_variants::Maker;

fn action(random: &mut Random, size: usize) -> Action {
    let mut along = || random.below(10 * (size + 4)) as f32 / 10.0 - 2.0;
    let point = Point::new(along(), along());
    let cell = Cell::new(random.below(size + 1), random.below(size + 1));
    match random.below(32) {
        0..2 => Action::Choose(&Tool::all()[random.below(Tool::all().len())]),
        2..7 => Action::Press(point),
        7..11 => Action::Drag(point),
        11..16 => Action::Release,
        16 => Action::Move(cell),
        17 => Action::Extend(cell),
        18 => Action::Activate,
        19..22 => Action::Digit(random.below(18) as u8),
        22..24 => Action::Select(random.below(12)),
        24 => Action::Reshape,
        25 if random.below(8) == 0 => Action::Resize(Size::new(4 + random.below(13)).unwrap()),
        _ => {
            use Action::*;
            let others = [Finish, Cancel, Backspace, Erase, Reverse, NoRegions, Undo, Redo];
            others[random.below(others.len())].clone()
        }
    }
}

#[test]
fn undo_leads_back_to_the_start_and_redo_to_the_end() {
    for seed in 0..150 {
        let (mut random, mut maker) = (Random::new(seed), Maker::new(seed));
        let kinds = maker.mix(3);
        let start = Draft::from(VariantRecord::from(maker.arbitrary(6, &kinds).0));
        let mut editor = Editor::new(start.clone());
        for _ in 0..300 {
            editor.act(action(&mut random, editor.draft().variant.size().get()));
            let variant = &editor.draft().variant;
            assert!(editor.selected().is_none_or(|at| at < variant.constraints().len()), "{seed}");
            assert!(editor.highlighted().iter().all(|&cell| variant.size().contains(cell)));
        }
        editor.act(Action::Choose(&Tool::all()[0]));
        let (end, mut steps) = (editor.draft().clone(), 0);
        while editor.can_undo() {
            editor.act(Action::Undo);
            steps += 1;
        }
        assert_eq!(*editor.draft(), start, "{seed}");
        (0..steps).for_each(|_| editor.act(Action::Redo));
        assert_eq!(*editor.draft(), end, "{seed}");
    }
}
