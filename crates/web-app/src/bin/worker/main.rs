//! What may take long. The view cancels a call by ending the worker that runs it, so nothing is kept
//! here from one call to the next.

fn main() {}
