//! The generator's promises, checked with the reference solver and the rating.

mod clues;
mod repertoire;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use grid::{Cell, Puzzle, Shape};
use puzzle_gen::{GenerateError, Generator, Refusal, Request, Symmetry, Target, canonical_form};
use solver::Engine;
use techniques::{Analyst, Level, Position, Rating, Repertoire, Technique};

fn request(size: usize) -> Request {
    Request::new(Shape::from_size(size).unwrap())
}

fn ratings(least: u8, most: u8) -> Target {
    (Rating::from_tenths(least)..=Rating::from_tenths(most)).into()
}

fn take(generator: Generator, count: usize) -> Vec<Puzzle> {
    generator.take(count).collect::<Result<_, _>>().unwrap()
}

/// Puzzles of which the reference solver has found that each has exactly one solution.
fn make(request: &Request, count: usize) -> Vec<Puzzle> {
    let puzzles = take(Generator::new(request, 1).unwrap(), count);
    for puzzle in &puzzles {
        assert_eq!(reference_solver::count(puzzle.values(), 2), 1, "{request:?} {puzzle}");
    }
    puzzles
}

fn rating(puzzle: &Puzzle) -> Rating {
    Analyst::new().rate(puzzle).unwrap().rating
}

fn is_minimal(puzzle: &Puzzle) -> bool {
    puzzle.givens().all(|(cell, _)| {
        let mut fewer = puzzle.clone();
        fewer.set(cell, None);
        reference_solver::count(fewer.values(), 2) == 2
    })
}

/// Whether the places of the clues are the same after each move that makes up the symmetry.
fn has_symmetry(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let last = puzzle.shape().size() - 1;
    puzzle.givens().all(|(cell, _)| {
        let (row, column) = (cell.row(), cell.column());
        let (mirror, flip) = ((row, last - column), (last - row, column));
        let (diagonal, anti) = ((column, row), (last - column, last - row));
        let images = match symmetry {
            Symmetry::None => vec![],
            Symmetry::Rotational => vec![(last - row, last - column)],
            Symmetry::Mirror => vec![mirror],
            Symmetry::Diagonal => vec![diagonal],
            Symmetry::Flip => vec![flip],
            Symmetry::AntiDiagonal => vec![anti],
            Symmetry::QuarterTurn => vec![(column, last - row)],
            Symmetry::BothMirrors => vec![mirror, flip],
            Symmetry::BothDiagonals => vec![diagonal, anti],
            Symmetry::AllEight => vec![mirror, diagonal],
            other => panic!("{other} has no check"),
        };
        images.into_iter().all(|(row, column)| puzzle.get(Cell::new(row, column)).is_some())
    })
}

fn largest_orbit(symmetry: Symmetry) -> usize {
    symmetry.orbit(Shape::CLASSIC, Cell::new(0, 1)).len()
}

#[test]
fn each_level_is_met() {
    for &level in Level::ALL {
        let count = if level == Level::Extreme { 30 } else { 200 };
        for puzzle in make(&request(9).target(level), count) {
            assert_eq!(rating(&puzzle).level(), level, "{puzzle}");
        }
    }
}

#[test]
fn every_size_meets_the_symmetry_and_level() {
    for size in [4, 6, 8, 9, 12, 16, 25] {
        let levels = if size == 4 { &Level::ALL[..1] } else { Level::ALL };
        // Up the levels and down again, since a small grid with much symmetry is seldom hard.
        let levels = levels.iter().chain(levels.iter().rev()).cycle();
        // The largest puzzles take seconds each.
        let step = if size == 25 { 3 } else { 1 };
        for (&symmetry, &level) in Symmetry::ALL.iter().zip(levels).step_by(step) {
            let count = if size < 16 { 3 } else { 1 };
            for puzzle in make(&request(size).symmetry(symmetry).target(level), count) {
                assert_eq!(puzzle.shape().size(), size);
                assert!(has_symmetry(&puzzle, symmetry), "{symmetry} {puzzle}");
                assert_eq!(rating(&puzzle).level(), level, "{puzzle}");
            }
        }
    }
}

#[test]
fn minimal_puzzles_need_every_single_clue_whatever_the_symmetry() {
    for (size, count) in [(4, 10), (6, 10), (8, 5), (9, 20)] {
        // Where four or eight clues go together, small grids have few minimal puzzles or none.
        for &symmetry in Symmetry::ALL.iter().filter(|&&it| size == 9 || largest_orbit(it) <= 2) {
            let count = if largest_orbit(symmetry) <= 2 { count } else { 2 };
            for puzzle in make(&request(size).symmetry(symmetry).minimal(true), count) {
                assert!(is_minimal(&puzzle) && has_symmetry(&puzzle, symmetry), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_large_puzzle_can_be_both_minimal_and_of_a_low_level() {
    let puzzle = make(&request(12).target(Level::Medium).minimal(true), 1).remove(0);
    assert!(is_minimal(&puzzle) && rating(&puzzle).level() == Level::Medium, "{puzzle}");
}

#[test]
fn easy_puzzles_have_34_to_40_clues_unless_they_are_minimal() {
    for &symmetry in Symmetry::ALL {
        let easy = request(9).target(Level::Easy).symmetry(symmetry);
        let clues = 34..=38 + largest_orbit(symmetry).max(2);
        let usual = make(&easy, 200).into_iter().filter(|it| clues.contains(&it.clue_count()));
        // Now and then no orbit of four or eight can go, although there is room.
        assert!(
            usual.count() >= if largest_orbit(symmetry) <= 2 { 200 } else { 180 },
            "{symmetry}"
        );
        for puzzle in make(&easy.minimal(true), 3) {
            assert!(is_minimal(&puzzle) && rating(&puzzle).level() == Level::Easy, "{puzzle}");
        }
    }
}

#[test]
fn narrow_ratings_are_met() {
    for (least, most) in [(10, 10), (12, 12), (28, 28), (38, 38), (50, 54), (57, 61), (88, 200)] {
        for puzzle in make(&request(9).target(ratings(least, most)), 2) {
            assert!((least..=most).contains(&rating(&puzzle).tenths()), "{least} {puzzle}");
        }
    }
}

#[test]
fn a_technique_is_the_hardest_step_of_the_explanation() {
    use Technique::*;
    let classic = [FullHouse, NakedSingle, XWing, Swordfish, UniqueLoop, Bug, Skyscraper, XyChain];
    let cases = classic.map(|technique| (9, technique));
    for (size, technique) in cases.into_iter().chain([(8, DirectClaiming), (16, NakedTriple)]) {
        for puzzle in make(&request(size).target(technique), 2) {
            let mut analyst = Analyst::new();
            let steps = analyst.steps(Position::new(&puzzle)).map(|step| step.unwrap().technique());
            assert_eq!(steps.max(), Some(technique), "{puzzle}");
        }
    }
}

#[test]
fn no_two_puzzles_are_equivalent() {
    for request in [request(6), request(9), request(6).target(Level::Hard)] {
        let forms: HashSet<Puzzle> = make(&request, 150).iter().map(canonical_form).collect();
        assert_eq!(forms.len(), 150);
    }
}

#[test]
fn the_smallest_grid_gives_its_36_minimal_puzzles_before_any_equivalent() {
    let puzzles = make(&request(4).minimal(true), 100);
    assert_eq!(puzzles[..36].iter().map(canonical_form).collect::<HashSet<_>>().len(), 36);
    assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), 100);
}

#[test]
fn a_generator_that_has_given_every_puzzle_says_so_and_ends() {
    let request = request(4).symmetry(Symmetry::Mirror).minimal(true);
    let last = Generator::new(&request, 1).unwrap().last();
    assert_eq!(last, Some(Err(GenerateError::NoMore)));
}

#[test]
fn engines_and_threads_do_not_change_the_puzzles() {
    let rotational = request(9).symmetry(Symmetry::Rotational);
    for (request, count) in
        [(request(9), 600), (rotational.target(Level::Hard), 40), (request(12), 5)]
    {
        let new = || Generator::new(&request, 5).unwrap();
        let expected = take(new(), count);
        for engine in Engine::ALL.iter().filter(|engine| engine.is_supported()) {
            assert_eq!(take(new().engine(*engine).unwrap(), count), expected, "{engine}");
        }
        assert_eq!(take(new().threads(NonZeroUsize::new(3).unwrap()), count), expected);
        assert_ne!(take(Generator::new(&request, 6).unwrap(), 1)[0], expected[0]);
    }
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let refusal = |request: Request| Generator::new(&request, 1).unwrap_err().to_string();
    assert_eq!(
        refusal(request(4).target(Level::Extreme)),
        "there is no 4×4 puzzle that is extreme; they are all easy"
    );
    assert_eq!(
        refusal(request(9).target(ratings(13, 14))),
        "there is no 9×9 puzzle that rates 1.3 to 1.4; the scale goes from 1.2 to 1.5"
    );
    assert!(refusal(request(9).target(ratings(50, 30))).ends_with("the lower rating comes first"));
    assert!(refusal(request(9).target(Technique::DirectClaiming)).contains("simpler technique"));
    assert!(refusal(request(9).target(Technique::LargeFish)).contains("simpler technique"));
    assert!(refusal(request(6).target(Technique::Jellyfish)).contains("simpler technique"));
    assert!(refusal(request(9).target(ratings(120, 130))).ends_with("is above 11.9"));
    let too_easy = request(9).target(Technique::FullHouse).minimal(true);
    assert_eq!(too_easy.check(), Err(Refusal::TooEasyToBeMinimal));
    assert_eq!(request(25).minimal(true).check(), Err(Refusal::TooLargeToBeMinimal));
}

#[test]
fn a_refusal_does_not_deny_that_a_large_puzzle_can_rate_20() {
    let refusal =
        |size, target: Target| request(size).target(target).check().unwrap_err().to_string();
    assert_eq!(
        refusal(25, ratings(110, 200)),
        "a 25×25 puzzle that rates 11.0 to 20.0 is out of reach; the scale ends at 10.5 for this \
         size, and puzzles that no technique finishes, which rate 20.0, are not searched for"
    );
    assert!(refusal(25, ratings(110, 120)).ends_with("the scale goes from 10.5 to 20.0"));
    for size in [12, 16, 25] {
        assert!(refusal(size, Technique::Trial.into()).contains("is out of reach"));
        assert!(refusal(size, ratings(150, 200)).contains("is out of reach"));
    }
}

#[test]
fn what_is_refused_for_the_smallest_grid_never_occurs_in_it() {
    // Every grid of this size is equivalent to one of these.
    let mut analyst = Analyst::new();
    for grid in ["1234341221434321", "1234341223414123"].map(reference_solver::parse) {
        for kept in 0..u16::MAX {
            let values: Vec<u8> = (0..16).map(|at| grid[at] * (kept >> at & 1) as u8).collect();
            if reference_solver::count(&values, 2) == 1 {
                let puzzle = Puzzle::from_values(values).unwrap();
                let rating = analyst.rate(&puzzle).unwrap().rating;
                assert_eq!(request(4).target(rating..=rating).check(), Ok(()), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_long_search_ends_when_it_is_cancelled_or_out_of_time() {
    let new = || Generator::new(&request(9).target(ratings(119, 119)), 1).unwrap();
    for threads in [1, 2].map(|threads| NonZeroUsize::new(threads).unwrap()) {
        let flag = Arc::new(AtomicBool::new(false));
        let mut generator = new().threads(threads).cancel_flag(flag.clone());
        let search = std::thread::spawn(move || generator.generate());
        std::thread::sleep(Duration::from_millis(20));
        flag.store(true, Ordering::Relaxed);
        assert_eq!(search.join().unwrap(), Err(GenerateError::Cancelled));
    }
    let mut hurried = new().timeout(Some(Duration::from_millis(20)));
    assert_eq!(hurried.next(), Some(Err(GenerateError::TimedOut)));
    assert_eq!(hurried.next(), None);
}

/// Seeds are a promise to users: if this fails, mend the code, not the test.
#[test]
fn a_seed_gives_the_same_puzzles_for_good() {
    use Symmetry::*;
    let check = |request: Request, index: usize, start: &str| {
        let puzzle = Generator::new(&request, 1).unwrap().nth(index).unwrap().unwrap().to_string();
        assert!(puzzle.starts_with(start), "{request:?} gave {puzzle}");
    };
    let classic = || request(9);
    let all = || classic().repertoire(Repertoire::ALL);
    check(classic(), 0, "...2.......3...49..87.5..1....3..95...85");
    check(classic(), 1999, "9........5...3.1....2.9.7..1......6.76..");
    check(classic().symmetry(Rotational).target(Level::Easy), 0, ".6..74.35.....64.74...5..1.");
    check(classic().symmetry(Diagonal).target(Level::Extreme), 9, "..8..93...5....76.3..5.4.29");
    let demanding = classic().symmetry(Mirror).minimal(true).target(Level::Hard);
    check(demanding, 0, "...6.1...61..8..724...2...5..4...2..2...");
    check(classic().target(Technique::XWing), 0, "..6......8...5..311..78.4..794....8.....");
    check(classic().target(ratings(92, 200)), 0, ".3...15....1....7....52...47..8....2..5.");
    check(request(4), 49, ".3......2..1...2");
    check(request(6).target(Level::Medium), 0, ".........5.3..24...1....6..3...251.4");
    check(request(8), 0, ".....8...1..6..3.....4.8...3.2.........5");
    check(request(12).target(Level::Expert), 0, "B3...C......1..6.....92..4A.9..3...7.A..");
    check(request(16), 0, "........F..C.4.E2......79..8.C.A.A.3..B.5..4...1...84DF...1.");
    check(request(25).target(Level::Hard), 0, "N3..I7....O2.J.PF45.M....756BE8......I.G");
    check(classic().symmetry(Flip), 0, ".61..48..5......97.87.....6...3.2.5.");
    check(classic().symmetry(AntiDiagonal), 0, ".61.7.8..5...8..9.4..9....6..6.4....");
    check(classic().symmetry(QuarterTurn), 0, "9612..8.5.....6..74..9.3..6.76...9.8");
    check(request(8).symmetry(BothMirrors), 0, ".7....2..124657...5..4..1.4..2.63.7.");
    check(classic().symmetry(BothDiagonals), 0, ".6.2...3.5.....4.7..7..3.1.1...4.9..");
    check(request(12).symmetry(AllEight), 0, "..1A.62.5C...3C.A..5.24.25...C7...96");
    check(classic().clues(21..=21), 0, ".3.....52...47.........1..336...57.9");
    check(request(6).clues(8..=8), 0, "4..........5....5.63.....4.......1.6");
    check(request(12).clues(48..=48), 0, "26.89...45.C.A...C.697......5..A...8");
    let mask = "x..x.x....x.x..x".parse().unwrap();
    check(request(4).pattern(mask), 0, "1..4.3....2.2..3");
    check(all().target(Technique::XWing), 2, ".........68..9.7....9...5......68.7.");
    check(all().target(Technique::UniqueRectangle), 2, ".32..718.....2....61...3.599...3.4..");
    check(classic().target(Technique::SueDeCoq), 0, "....2....9.85......1.3..4..4...9.2.7");
    check(classic().target(Technique::Aic), 2, "...6...2...4..96..3.......1.8..7....");
    check(classic().target(Technique::GroupedAic), 0, "...2.......3...49...7....18......9..");
    let basic = classic().repertoire("singles,subsets".parse().unwrap());
    check(basic.target(Level::Hard), 2, ".3.5....15..9..8..462......6...7..3.");
}
