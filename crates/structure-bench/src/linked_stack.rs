//! The textbook stack: a chain of nodes, each allocated on its own.

use crate::backtrack::{Move, Trail};

pub struct LinkedStack<T>(Option<Box<Node<T>>>);

struct Node<T> {
    item: T,
    below: Option<Box<Node<T>>>,
}

impl<T> Default for LinkedStack<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl Trail for LinkedStack<Move> {
    fn push(&mut self, item: Move) {
        self.0 = Some(Box::new(Node { item, below: self.0.take() }));
    }

    fn pop(&mut self) -> Option<Move> {
        let Node { item, below } = *self.0.take()?;
        self.0 = below;
        Some(item)
    }
}
