//! What may take long. The view cancels a call by ending the worker that runs it, so nothing is kept
//! here from one call to the next.

mod classroom;
mod coach;
mod print;
pub mod progress;
pub mod read;
mod set;
pub mod task;

fn main() {
    web_app::panics::throw_with_message();
}
