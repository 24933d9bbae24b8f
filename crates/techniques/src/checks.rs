//! For tests: seeded positions of every size, and the check of a step against the solution and of
//! a chain link by link.

use grid::{DigitSet, Puzzle, Shape};
use reference_solver::Random;

use crate::Technique::Trial;
use crate::board::{Board, Size, with_size};
use crate::patterns::singles;
use crate::step::reason::{Because, Form, Reason, Statement};
use crate::{Analyst, Candidate, Depth, Link, Position, Step, Technique};

pub(crate) fn fixture(name: &str) -> Vec<(String, String)> {
    let path = format!("{}/../../fixtures/ratings/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(a, b)| (a.into(), b.into()))
        .collect()
}

pub(crate) fn solved(puzzle: &Puzzle) -> Puzzle {
    Puzzle::from_values(reference_solver::solutions(puzzle.values(), 1).remove(0)).unwrap()
}

/// A puzzle with exactly one solution, and that solution.
pub(crate) fn puzzle(shape: Shape, random: &mut Random) -> [Puzzle; 2] {
    let grids = if shape.size() <= 9 {
        let puzzle = random.unique_puzzle(shape.size(), 0);
        [puzzle.clone(), reference_solver::solutions(&puzzle, 1).remove(0)]
    } else {
        // The reference solver would take too long to make these.
        let mut lines = fixture("large.txt");
        lines.retain(|line| line.0.len() == shape.cell_count());
        let (puzzle, solution) = &lines[random.below(lines.len())];
        [puzzle, solution].map(|line| reference_solver::parse(line))
    };
    assert!(reference_solver::is_solution(&grids[0], &grids[1]));
    grids.map(|values| Puzzle::from_values(values).unwrap())
}

/// The position in which singles, intersections and subsets run out.
pub(crate) fn stalled(puzzle: &Puzzle) -> Position {
    let mut analyst = crate::Analyst::new();
    analyst.set_repertoire("singles,intersections,subsets".parse().unwrap());
    let mut steps = analyst.steps(Position::new(puzzle));
    steps.by_ref().for_each(drop);
    steps.position().clone()
}

/// Every step that a repertoire has in a position.
pub(crate) fn listed(repertoire: &str, position: &Position) -> Vec<Step> {
    let mut analyst = crate::Analyst::new();
    analyst.set_repertoire(repertoire.parse().unwrap());
    analyst.available_steps(position).unwrap()
}

/// Checks that where a puzzle has [`stalled`], the family of the technique that a text starts with
/// lists a sound step with that text.
pub(crate) fn assert_listed(puzzle: &str, text: &str) {
    let technique: crate::Technique = text.split_once('.').unwrap().0.parse().unwrap();
    let puzzle: Puzzle = puzzle.parse().unwrap();
    let position = stalled(&puzzle);
    let mut steps = listed(technique.family().name(), &position);
    steps.retain(|step| step.technique == technique);
    let texts: Vec<String> = steps.iter().map(|step| step.describe(Depth::Whole)).collect();
    let at = texts.iter().position(|listed| listed == text);
    check(&position, &solved(&puzzle), &steps[at.unwrap_or_else(|| panic!("{texts:#?}"))]);
}

fn has(position: &Position, candidate: Candidate) -> bool {
    position.candidates(candidate.cell).contains(candidate.digit)
}

fn without(position: &Position, candidates: impl IntoIterator<Item = Candidate>) -> Position {
    let mut position = position.clone();
    position.apply(&Step::new(Trial, Reason::Trial { is_limited: false }).removing(candidates));
    position
}

/// The candidates of a cell, or the places of its digit in a house.
fn group(position: &Position, of: Candidate, house: Option<grid::House>) -> Vec<Candidate> {
    let shape = position.shape();
    let all: Vec<Candidate> = match house {
        Some(house) => shape.cells_of(house).map(|cell| Candidate { cell, ..of }).collect(),
        None => shape.digits().iter().map(|digit| Candidate { digit, ..of }).collect(),
    };
    assert!(all.contains(&of));
    all.into_iter().filter(|&candidate| has(position, candidate)).collect()
}

fn check_links(position: &Position, branch: &[Statement]) {
    for (at, link) in branch.iter().enumerate() {
        let said = |is_true| {
            branch[..at].iter().filter(move |l| l.is_true == is_true).map(|l| l.candidate)
        };
        assert!(has(position, link.candidate));
        match &link.because {
            Because::Assumed => assert_eq!(at, 0),
            Because::Rival(rival, house) => {
                assert!(
                    !link.is_true && *rival != link.candidate && said(true).any(|c| c == *rival)
                );
                assert!(group(position, link.candidate, *house).contains(rival));
            }
            Because::Last(house) => {
                let mut others = group(position, link.candidate, *house).into_iter();
                assert!(link.is_true);
                assert!(
                    others.all(|other| other == link.candidate || said(false).any(|c| c == other))
                );
            }
            Because::Lemma(step) => {
                // A link that comes later may be among those that the inner step starts from.
                let is_inside = |c: &Candidate| step.pattern.contains(c);
                let mut narrowed = without(position, said(false).filter(|c| !is_inside(c)));
                check_argument(&narrowed, step);
                narrowed.apply(step);
                assert!(!link.is_true && !has(&narrowed, link.candidate));
            }
        }
    }
}

/// Checks that a chain's wording has all that a reader needs.
fn check_argument(position: &Position, step: &Step) {
    let Reason::Chains { form, branches, .. } = &step.reason else { return };
    branches.iter().for_each(|branch| check_links(position, branch));
    let claim = |link: &Statement| (link.candidate, link.is_true);
    let denial = |link: &Statement| (link.candidate, !link.is_true);
    let (first, last) = (&branches[0][0], branches[0].last().unwrap());
    let conclusion =
        step.placements.first().map_or_else(|| (step.eliminations[0], false), |&c| (c, true));
    match form {
        Form::Cycle => assert_eq!(claim(first), claim(last)),
        Form::Reversal => assert_eq!([denial(first), claim(last)], [conclusion; 2]),
        Form::Contradiction => {
            assert!(branches[0].iter().any(|link| claim(link) == denial(last)));
            assert_eq!(denial(first), conclusion);
        }
        Form::Either => assert_eq!(denial(first), claim(&branches[1][0])),
        Form::Cases(house) => {
            let cases = group(position, first.candidate, *house).into_iter().map(|c| (c, true));
            assert!(cases.eq(branches.iter().map(|branch| claim(&branch[0]))));
        }
    }
    if matches!(form, Form::Either | Form::Cases(_)) {
        assert!(branches.iter().all(|branch| claim(branch.last().unwrap()) == conclusion));
    }
}

pub(crate) fn check(position: &Position, solution: &Puzzle, step: &Step) {
    let context = || {
        format!("{}\n{}", crate::Picture::new(position).marking(step), step.describe(Depth::Whole))
    };
    let is_right = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.placements().iter().all(is_right), "{}", context());
    assert!(!step.eliminations().iter().any(is_right), "{}", context());
    let changes: Vec<_> = [step.placements(), step.eliminations()].concat();
    assert!(!changes.is_empty() && !step.pattern().is_empty(), "{}", context());
    assert!(changes.iter().chain(step.pattern()).all(|&c| has(position, c)), "{}", context());
    for depth in [Depth::Name, Depth::Place, Depth::Whole] {
        assert!(step.describe(depth).starts_with(step.technique.title()));
    }
    check_argument(position, step);
    assert!(step.links().iter().all(|link| holds(position, step, link)), "{}", context());
}

/// Whether a link holds by its definition, and the step shows both its ends.
fn holds(position: &Position, step: &Step, link: &Link) -> bool {
    let (shape, ends) = (position.shape(), [link.from(), link.to()].concat());
    if !ends.iter().all(|&candidate| step.mark(candidate).is_some()) {
        return false;
    }
    if !link.is_strong() {
        let clash = |a: &Candidate, b: &Candidate| {
            a != b && (a.cell == b.cell || a.digit == b.digit && shape.sees(a.cell, b.cell))
        };
        return link.from().iter().all(|a| link.to().iter().all(|b| clash(a, b)));
    }
    // Without both ends, some house cannot be filled: it has cells with too few digits between them.
    let narrowed = without(position, ends.iter().copied());
    shape.houses_of(ends[0].cell).into_iter().any(|house| {
        let empty = shape.cells_of(house).filter(|&cell| position.digits().get(cell).is_none());
        !can_fill(&empty.map(|cell| narrowed.candidates(cell)).collect::<Vec<_>>())
    })
}

/// Whether each cell can have a digit of its own, by augmenting paths.
fn can_fill(cells: &[DigitSet]) -> bool {
    fn augment(
        cells: &[DigitSet],
        at: usize,
        owners: &mut [Option<usize>],
        tried: &mut DigitSet,
    ) -> bool {
        cells[at].iter().any(|digit| {
            if tried.contains(digit) {
                return false;
            }
            tried.insert(digit);
            let is_free =
                owners[digit.index()].is_none_or(|owner| augment(cells, owner, owners, tried));
            if is_free {
                owners[digit.index()] = Some(at);
            }
            is_free
        })
    }
    let mut owners = [None; 25];
    (0..cells.len()).all(|at| augment(cells, at, &mut owners, &mut DigitSet::default()))
}

/// Compares the words of a [`first_step`], after its title.
#[track_caller]
pub(crate) fn assert_first_step(technique: Technique, puzzle: &str, expected: &str) {
    let text = first_step(puzzle, technique).describe(Depth::Whole);
    assert_eq!(text, format!("{}. {expected}", technique.title()));
}

/// The first step of a technique in a puzzle that is otherwise solved with singles, intersections
/// and subsets.
pub(crate) fn first_step(puzzle: &str, technique: Technique) -> Step {
    let puzzle: Puzzle = puzzle.parse().unwrap();
    let (mut analyst, mut position) = (Analyst::new(), Position::new(&puzzle));
    analyst.set_repertoire(format!("singles,intersections,subsets,{technique}").parse().unwrap());
    loop {
        let step = analyst.next_step(&position).unwrap().unwrap();
        if step.technique == technique {
            check(&position, &solved(&puzzle), &step);
            return step;
        }
        position.apply(&step);
    }
}

/// Thins out the false candidates of a puzzle at random, and gives each position on the way that
/// has no single to `visit`.
pub(crate) fn walk(
    shape: Shape,
    random: &mut Random,
    one_in: usize,
    mut visit: impl FnMut(&Position, &Puzzle),
) {
    let [puzzle, solution] = puzzle(shape, random);
    let mut position = Position::new(&puzzle);
    while !position.digits().is_full() {
        let single = with_size!(shape, |size| {
            let board = Board::of_position(size, &position).unwrap();
            singles::first(&board)
        });
        if let Some(single) = single {
            check(&position, &solution, &single);
            position.apply(&single);
            continue;
        }
        visit(&position, &solution);
        let dropped = with_size!(shape, |size| {
            thin(Board::of_position(size, &position).unwrap(), &solution, random, one_in)
        });
        position = without(&position, dropped);
    }
}

/// Some false candidates. While there are any whose loss makes no single, only those: that keeps
/// the grid open until it is rich in patterns.
fn thin<S: Size>(
    mut board: Board<S>,
    solution: &Puzzle,
    random: &mut Random,
    one_in: usize,
) -> Vec<Candidate> {
    let is_spare = |board: &Board<S>, (cell, digit): (usize, usize)| {
        let places = board.memberships(cell).map(|member| board.places(member.house(), digit));
        places.into_iter().chain([board.digits(cell)]).all(|group| group.count_ones() > 2)
    };
    let is_wrong = |c: &Candidate| solution.get(c.cell) != Some(c.digit);
    let mut wrong: Vec<Candidate> = board.candidates(board.cells(), !0).filter(is_wrong).collect();
    let index = |c: &Candidate| (solution.shape().index_of(c.cell), c.digit.index());
    let has_spare = wrong.iter().any(|candidate| is_spare(&board, index(candidate)));
    wrong.retain(|candidate| {
        let (cell, digit) = index(candidate);
        let goes = random.below(one_in) == 0 && (!has_spare || is_spare(&board, (cell, digit)));
        if goes {
            board.remove(cell, digit);
        }
        goes
    });
    wrong
}
