//! Labels the puzzles to be printed, on threads.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use puzzle_book::{Entry, Printable, Remark};

use crate::messages::{Messages, Place, Problem};
use crate::progress::Progress;
use crate::search::SearchArgs;

/// An entry for each puzzle. What is wrong with one is reported.
pub fn entries(
    puzzles: &[(Place, Printable)],
    with_solutions: bool,
    search: &SearchArgs,
    messages: &mut Messages,
) -> Vec<Entry> {
    // Several solutions are worth a message here, but are no failure.
    let mut harmless = Messages::default();
    let (entries, remarks): (_, Vec<_>) = label_all(puzzles, with_solutions, search).unzip();
    for ((place, _), remarks) in puzzles.iter().zip(remarks) {
        for remark in remarks {
            match remark {
                Remark::Multiple => harmless.report(Problem::Multiple, place, remark),
                Remark::Clash(_) => messages.report(Problem::Clash, place, remark),
                Remark::NoSolution => messages.report(Problem::NoSolution, place, remark),
                Remark::Unknown => messages.report(Problem::TimedOut, place, remark),
                _ => messages.report(Problem::Warning, place, remark),
            }
        }
    }
    harmless.finish();
    entries
}

fn label_all(
    puzzles: &[(Place, Printable)],
    with_solutions: bool,
    search: &SearchArgs,
) -> impl Iterator<Item = (Entry, Vec<Remark>)> {
    let progress = Progress::start("Rated", Some(puzzles.len() as u64));
    let labelled: Vec<_> = puzzles.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let workers = search.threads().get().min(puzzles.len());
    let work = || {
        let mut toolbox = search.toolbox();
        let share = NonZeroUsize::new(search.threads().get() / workers);
        toolbox.set_threads(share.unwrap_or(NonZeroUsize::MIN));
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for turn in turns.take_while(|&turn| turn < puzzles.len()) {
            labelled[turn].get_or_init(|| puzzles[turn].1.entry(&mut toolbox, with_solutions));
            progress.advance(1);
        }
    };
    thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(work);
        }
    });
    labelled.into_iter().filter_map(OnceLock::into_inner)
}
