//! Named patterns of cells with two candidates: remote pair and XY-chain.

use crate::board::{Board, Cells, Size, has_two, lowest, ones};
use crate::step::reason::Reason;
use crate::{Step, Technique};

/// The shortest XY-chain that has the same two candidates in every cell.
pub(crate) fn remote_pair<S: Size>(board: &Board<S>) -> Option<Step> {
    let alike = |start| board.cells_where(|digits| digits == board.digits(start));
    let path: Vec<usize> = shortest_chain(board, alike)?.iter().map(|&(cell, _)| cell).collect();
    let pair = board.digits(path[0]);
    let victims = board.common_peers([path[0], path[path.len() - 1]]);
    let reason = Reason::RemotePair { path: path.iter().map(|&cell| board.cell(cell)).collect() };
    let step = Step::new(Technique::RemotePair, reason).showing(board.candidates(path, pair));
    Some(step.removing(board.candidates(victims.iter(), pair)))
}

pub(crate) fn xy_chain<S: Size>(board: &Board<S>) -> Option<Step> {
    let pairs = board.cells_where(has_two);
    let path = shortest_chain(board, |_| pairs)?;
    let ((start, _), (end, digit)) = (path[0], path[path.len() - 1]);
    let forced = path.iter().map(|&(cell, digit)| board.candidate(cell, digit)).collect();
    let step = Step::new(Technique::XyChain, Reason::XyChain { forced })
        .showing(board.candidates(path.iter().map(|&(cell, _)| cell), board.all()));
    Some(step.removing(board.candidates(board.common_peers([start, end]).iter(), 1 << digit)))
}

/// The cells of the shortest chain that removes something, each with the digit that it is forced
/// to. If the first cell is not some digit then the last one is. `usable` gives the cells that a
/// chain may visit, from its first.
fn shortest_chain<S: Size>(
    board: &Board<S>,
    usable: impl Fn(usize) -> Cells<S>,
) -> Option<Vec<(usize, usize)>> {
    #[derive(Clone, Copy)]
    struct Visit {
        cell: usize,
        digit: usize,
        length: usize,
        previous: Option<usize>,
    }
    let holders: Vec<Cells<S>> = (0..board.n()).map(|digit| board.cells_with(digit)).collect();
    let other = |cell, digit: usize| lowest(board.digits(cell) & !(1 << digit));
    let mut best: Option<Vec<(usize, usize)>> = None;
    let mut visits = Vec::new();
    for start in board.cells_where(has_two).iter() {
        for goal in ones(board.digits(start)) {
            let mut unvisited = usable(start) - [start].into_iter().collect();
            visits.clear();
            visits.push(Visit {
                cell: start,
                digit: other(start, goal),
                length: 1,
                previous: None,
            });
            let mut at = 0;
            while let Some(&Visit { cell, digit, length, .. }) = visits.get(at)
                && best.as_ref().is_none_or(|best| length < best.len())
            {
                if digit == goal && !(board.common_peers([start, cell]) & holders[goal]).is_empty()
                {
                    let back = std::iter::successors(Some(at), |&at| visits[at].previous);
                    let path =
                        best.insert(back.map(|at| (visits[at].cell, visits[at].digit)).collect());
                    path.reverse();
                    break;
                }
                let next = unvisited & board.peers(cell) & holders[digit];
                unvisited = unvisited - next;
                visits.extend(next.iter().map(|cell| Visit {
                    cell,
                    digit: other(cell, digit),
                    length: length + 1,
                    previous: Some(at),
                }));
                at += 1;
            }
        }
    }
    best
}
