//! What must answer at once, on the view's own thread. The first game waits for this module, so it
//! has no solver, generator or technique.

mod classroom;
mod coach;
mod orders;
mod session;
mod set;

fn main() {
    web_app::panics::throw_with_message();
}
