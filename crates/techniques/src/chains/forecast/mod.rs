//! Which trails of a search are worth following, found for all assumptions at once.
//!
//! A proof depends on the order in which a trail meets its nodes, but where the trail can get to
//! does not: every link and lemma still holds, or is outdone by singles, when more candidates are
//! off. So a forecast applies them in any order, to sets of bits, until nothing changes. Most
//! assumptions then turn out to end in no contradiction and to share nothing with the others of a
//! group, and the search passes over them.
//!
//! A forecast may allow more than a trail reaches, which costs time. It must never allow less.

mod bounds;
mod closure;
mod lanes;
mod means;
mod net;
mod patterns;
mod reach;
mod set;

pub(super) use bounds::Bounds;

use closure::{Closure, Scene};
use means::Means;
use net::Net;
use patterns::Crossings;
use reach::Reach;
use set::Set;

use super::graph::{Graph, Identity};
use super::lemma::Oracle;
use super::row::Row;
use super::trails::Links;
use crate::Stopped;

/// The most words in a set. A graph with more candidates than they hold gets no forecast.
const WIDEST: usize = 16;

/// Forecasts with the narrowest sets that hold a graph's candidates.
#[derive(Default)]
pub(super) struct Forecast {
    narrow: Forecaster<4>,
    middle: Forecaster<6>,
    wide: Forecaster<WIDEST>,
}

impl Forecast {
    pub fn bound(
        &mut self,
        graph: &Graph,
        row: Row,
        oracle: &dyn Oracle,
        bounds: &mut Bounds,
    ) -> Result<(), Stopped> {
        match graph.len().div_ceil(64) {
            ..=4 => self.narrow.bound(graph, row, oracle, bounds)?,
            5..=6 => self.middle.bound(graph, row, oracle, bounds)?,
            7..=WIDEST => self.wide.bound(graph, row, oracle, bounds)?,
            _ => bounds.allow_all(graph),
        }
        Ok(())
    }
}

#[derive(Default)]
struct Forecaster<const W: usize> {
    /// The graph of the last forecast. The next row on the same board goes on from there.
    graph: Identity,
    /// How far the lanes have come.
    means: Option<Means>,
    net: Net<W>,
    crossings: Crossings,
    closure: Closure<W>,
    reach: Reach<W>,
}

impl<const W: usize> Forecaster<W> {
    fn bound(
        &mut self,
        graph: &Graph,
        row: Row,
        oracle: &dyn Oracle,
        bounds: &mut Bounds,
    ) -> Result<(), Stopped> {
        let Self { net, crossings, closure, reach, .. } = self;
        if self.graph.change_to(graph) {
            net.load(graph);
            self.means = None;
        }
        let board = Set::below(graph.len());
        if row.links == Links::Fixed {
            let pairs = net.groups.iter().filter_map(|&group| graph.members(group).try_into().ok());
            reach.follow(graph, net, board, pairs);
            bounds.load(graph, net, reach.if_on(graph, net), board);
            return Ok(());
        }
        let means = Means::of(row);
        let before = self.means.take().filter(|&before| before <= means);
        if before.is_none() {
            closure.lanes.assume(graph, net, board);
        }
        if before < Some(Means::Patterns) && means >= Means::Patterns {
            crossings.load(graph, net);
        }
        closure.extend(Scene { graph, net, crossings, oracle }, means)?;
        self.means = Some(means);
        let sound = closure.lanes.sound;
        bounds.load(graph, net, closure.if_on(), sound);
        Ok(())
    }
}
