//! A generic last-in, first-out stack.
