//! The search for a large batch, with one node in each *bit* of a vector.
//!
//! Each slot of a slab searches a puzzle depth first, with a stack of its own. A step splits every
//! node and sweeps the children. A slot keeps one that is left open and stacks the other. If it has
//! none, it turns to its stack or to a new puzzle. Once too few slots have work, what remains is
//! left to the narrower searches.

mod assignments;
mod cut;
mod nine;
mod node;
mod schedule;
mod score;
mod shelf;
mod slab;
mod slots;
mod split;
mod sweep;
mod text;
mod transpose;

pub(crate) use schedule::Sliced;
