//! Iterators that go from the top of a stack down.

use alloc::vec;
use core::iter::FusedIterator;
use core::slice;

use crate::Stack;

/// The items of a [`Stack`], from the top down.
#[derive(Debug)]
pub struct Iter<'a, T>(pub(crate) slice::Iter<'a, T>);

/// The items of a [`Stack`] for changing, from the top down.
#[derive(Debug)]
pub struct IterMut<'a, T>(pub(crate) slice::IterMut<'a, T>);

/// The items taken out of a [`Stack`], from the top down.
#[derive(Clone, Debug)]
pub struct IntoIter<T>(vec::IntoIter<T>);

// Deriving would ask for `T: Clone`.
impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

macro_rules! top_down {
    (<$($life:lifetime,)? T> $stack:ty => $iterator:ty, $item:ty, |$this:ident| $make:expr) => {
        impl<$($life,)? T> IntoIterator for $stack {
            type Item = $item;
            type IntoIter = $iterator;

            fn into_iter(self) -> $iterator {
                let $this = self;
                $make
            }
        }

        impl<$($life,)? T> Iterator for $iterator {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                self.0.next_back()
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl<$($life,)? T> DoubleEndedIterator for $iterator {
            fn next_back(&mut self) -> Option<$item> {
                self.0.next()
            }
        }

        impl<$($life,)? T> ExactSizeIterator for $iterator {}
        impl<$($life,)? T> FusedIterator for $iterator {}
    };
}

top_down!(<'a, T> &'a Stack<T> => Iter<'a, T>, &'a T, |stack| stack.iter());
top_down!(<'a, T> &'a mut Stack<T> => IterMut<'a, T>, &'a mut T, |stack| stack.iter_mut());
top_down!(<T> Stack<T> => IntoIter<T>, T, |stack| IntoIter(stack.items.into_iter()));
