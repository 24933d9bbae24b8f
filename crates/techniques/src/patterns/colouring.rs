//! Simple colouring and multi-colouring, on one digit.

use grid::Cell;

use crate::board::{Board, Size};
use crate::step::reason::Reason;
use crate::survey::{CellSet, Layer};
use crate::{Step, Technique};

/// Places that conjugate pairs connect. They alternate between two colours, of which one is all true
/// and the other all false.
#[derive(Clone, Copy)]
pub(super) struct Cluster<S: Size> {
    pub colours: [CellSet<S>; 2],
    /// The places that each colour rules out.
    pub peers: [CellSet<S>; 2],
}

impl<S: Size> Cluster<S> {
    /// The cluster in which `start` has the first colour.
    pub fn around(layer: &Layer<S>, start: Cell) -> Self {
        let mut colours = [CellSet::default(); 2];
        let mut waiting = vec![(start, 0)];
        while let Some((cell, colour)) = waiting.pop() {
            if !(colours[0] | colours[1]).contains(cell) {
                colours[colour].insert(cell);
                let pairs = layer.houses_of(cell).iter().filter_map(|house| layer.pair(house));
                waiting.extend(pairs.flatten().map(|end| (end, 1 - colour)));
            }
        }
        Self { colours, peers: colours.map(|colour| layer.any_peers(colour)) }
    }

    /// The clusters that have both colours, in the order of their first cells.
    fn all(layer: &Layer<S>) -> Vec<Self> {
        let (mut clusters, mut uncoloured) = (Vec::new(), layer.cells);
        while let Some(start) = uncoloured.first() {
            let cluster = Self::around(layer, start);
            uncoloured -= cluster.cells();
            clusters.extend((!cluster.colours[1].is_empty()).then_some(cluster));
        }
        clusters
    }

    fn cells(self) -> CellSet<S> {
        self.colours[0] | self.colours[1]
    }

    /// As it is, and with its colours swapped.
    fn both_ways(self) -> [Self; 2] {
        let swapped = |[first, second]: [CellSet<S>; 2]| [second, first];
        [self, Self { colours: swapped(self.colours), peers: swapped(self.peers) }]
    }

    fn listed(self) -> [Vec<Cell>; 2] {
        self.colours.map(|colour| colour.iter().collect())
    }

    /// A cell of the first colour, and one of some `others` that it sees.
    fn contact(self, layer: &Layer<S>, others: CellSet<S>) -> Option<[Cell; 2]> {
        if !self.peers[0].meets(others) {
            return None;
        }
        self.colours[0].iter().find_map(|own| Some([own, (layer.peers(own) & others).first()?]))
    }
}

/// A colour that sees itself is false (a wrap), and so is a place that sees both (a trap).
pub(crate) fn simple<S: Size>(board: &Board<S>) -> Vec<Step> {
    let mut steps = Vec::new();
    for layer in Layer::each(board) {
        for cluster in Cluster::all(&layer) {
            let wraps = cluster.both_ways().into_iter().filter_map(|way| {
                Some((way, Some(way.contact(&layer, way.colours[0])?), way.colours[0]))
            });
            let trapped = (cluster.peers[0] & cluster.peers[1]) - cluster.cells();
            let trap = (!trapped.is_empty()).then_some((cluster, None, trapped));
            for (cluster, clash, victims) in wraps.chain(trap) {
                let reason = Reason::Colouring { colours: cluster.listed(), clash };
                let step = Step::new(Technique::SimpleColouring, reason)
                    .showing(layer.candidates(cluster.cells()));
                steps.push(step.removing(layer.candidates(victims)));
            }
        }
    }
    steps
}

/// The steps of every two clusters of a digit, with the fewest coloured cells first.
pub(crate) fn multiple<S: Size>(layers: &[Layer<S>]) -> Vec<Step> {
    let mut steps = Vec::new();
    for layer in layers {
        let clusters = Cluster::all(layer);
        for (at, &first) in clusters.iter().enumerate() {
            for &second in &clusters[at + 1..] {
                for (own, other) in [(first, second), (second, first)] {
                    steps.extend(
                        own.both_ways().into_iter().filter_map(|way| wrap(layer, way, other)),
                    );
                }
                steps.extend(trap(layer, first, second));
            }
        }
    }
    steps.sort_by_key(|step| step.pattern.len());
    steps
}

/// Our first colour is false if it sees both of theirs.
fn wrap<S: Size>(layer: &Layer<S>, ours: Cluster<S>, theirs: Cluster<S>) -> Option<Step> {
    let [first, second] = theirs.colours.map(|colour| ours.contact(layer, colour));
    let step = outline(layer, [ours, theirs], vec![first?, second?], true);
    Some(step.removing(layer.candidates(ours.colours[0])))
}

/// Where a colour of ours sees one of theirs, one of the other two is true.
fn trap<S: Size>(layer: &Layer<S>, ours: Cluster<S>, theirs: Cluster<S>) -> Option<Step> {
    let (mut contacts, mut victims) = (Vec::new(), CellSet::default());
    for own in ours.both_ways() {
        for other in theirs.both_ways() {
            let trapped = own.peers[1] & other.peers[1];
            if let Some(contact) = own.contact(layer, other.colours[0])
                && !trapped.is_within(victims)
            {
                contacts.push(contact);
                victims |= trapped;
            }
        }
    }
    let step =
        || outline(layer, [ours, theirs], contacts, false).removing(layer.candidates(victims));
    (!victims.is_empty()).then(step)
}

fn outline<S: Size>(
    layer: &Layer<S>,
    clusters: [Cluster<S>; 2],
    contacts: Vec<[Cell; 2]>,
    is_wrap: bool,
) -> Step {
    let coloured = layer.candidates(clusters[0].cells() | clusters[1].cells());
    let clusters = clusters.map(Cluster::listed).into();
    Step::new(Technique::MultiColouring, Reason::MultiColouring { clusters, contacts, is_wrap })
        .showing(coloured)
}
