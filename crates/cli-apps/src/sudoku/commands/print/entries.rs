//! Solves the puzzles to be printed, and labels them.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use print_sheets::Entry;
use toolbox::{Graded, Grid, NoAnswer, Toolbox};

use crate::input::AnyPuzzle;
use crate::messages::{Messages, Place, Problem};
use crate::progress::Progress;
use crate::search::SearchArgs;
use crate::variants;

/// What is learnt about a puzzle that has one solution.
enum Grade {
    Classic(Graded),
    Variant(Graded<Grid>),
}

/// An entry for each puzzle. What is wrong with one is reported, and becomes its label.
pub fn entries(
    puzzles: &[(Place, AnyPuzzle)],
    with_solutions: bool,
    search: &SearchArgs,
    messages: &mut Messages,
) -> Vec<Entry> {
    // Several solutions are worth a message here, but are no failure.
    let mut remarks = Messages::default();
    let mut entries = Vec::new();
    for ((place, puzzle), grade) in puzzles.iter().zip(grade_all(puzzles, search)) {
        let classic = puzzle.as_classic();
        let classic = classic.as_ref();
        let entry = match puzzle {
            AnyPuzzle::Classic(puzzle) => Entry::new(puzzle.clone()),
            AnyPuzzle::Variant(record) => {
                let stated = match &grade {
                    Ok(Grade::Variant(graded)) => record.disagreement(&graded.solution),
                    _ => None,
                };
                for warning in record.warnings.iter().map(ToString::to_string).chain(stated) {
                    messages.report(Problem::Warning, place, format_args!("warning: {warning}"));
                }
                variants::entry(record)
            }
        };
        entries.push(match grade {
            Ok(Grade::Classic(Graded { level, solution, .. })) if with_solutions => {
                entry.with_label(level.name()).with_solution(solution)
            }
            Ok(Grade::Classic(Graded { level, .. })) => entry.with_label(level.name()),
            Ok(Grade::Variant(Graded { level, solution, .. })) if with_solutions => {
                entry.with_label(level.name()).with_variant_solution(solution)
            }
            Ok(Grade::Variant(Graded { level, .. })) => entry.with_label(level.name()),
            // An empty classic grid is a blank form.
            Err(_) if classic.is_some_and(|puzzle| puzzle.clue_count() == 0) => entry,
            Err(NoAnswer::Multiple) => {
                remarks.report(Problem::Multiple, place, "more than one solution");
                entry.with_label("several solutions")
            }
            Err(NoAnswer::NoSolution) => {
                match classic.and_then(|puzzle| puzzle.clashes().next()) {
                    Some(clash) => {
                        messages.report(Problem::Clash, place, format_args!("no solution: {clash}"))
                    }
                    None => messages.report(Problem::NoSolution, place, "no solution"),
                }
                entry.with_label("no solution")
            }
            Err(_) => {
                messages.report(Problem::TimedOut, place, "the time ran out, so it has no level");
                entry.with_label("unknown")
            }
        });
    }
    remarks.finish();
    entries
}

fn grade_all(puzzles: &[(Place, AnyPuzzle)], search: &SearchArgs) -> Vec<Result<Grade, NoAnswer>> {
    let progress = Progress::start("Rated", Some(puzzles.len() as u64));
    let grades: Vec<_> = puzzles.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let workers = search.threads().get().min(puzzles.len());
    let work = || {
        let mut toolbox = search.toolbox();
        let share = NonZeroUsize::new(search.threads().get() / workers);
        toolbox.set_threads(share.unwrap_or(NonZeroUsize::MIN));
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for turn in turns.take_while(|&turn| turn < puzzles.len()) {
            grades[turn].get_or_init(|| grade(&puzzles[turn].1, &mut toolbox));
            progress.advance(1);
        }
    };
    thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(work);
        }
    });
    grades.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn grade(puzzle: &AnyPuzzle, toolbox: &mut Toolbox) -> Result<Grade, NoAnswer> {
    match (puzzle, puzzle.as_classic().as_ref()) {
        (AnyPuzzle::Classic(classic), _) | (_, Some(classic)) => {
            toolbox.grade(classic).map(Grade::Classic)
        }
        (AnyPuzzle::Variant(record), None) => {
            toolbox.grade_variant(&record.variant).map(Grade::Variant)
        }
    }
}
