//! The heap that each contender uses. This is a program of its own because counting slows the
//! allocator, which would be unfair to the linked stack when it is timed.

use std::hint::black_box;

use structure_bench::{CONTENDERS, Contender, SET_SIZE, puzzle_sets, report};

fn main() -> std::io::Result<()> {
    if !report::is_wanted() {
        return Ok(());
    }
    let sets = puzzle_sets();
    let row = |contender: &Contender| {
        let [easy, hard] = sets.clone().map(|mut lines| {
            allocation_counter::measure(|| {
                black_box((contender.start)().solve(&mut lines));
            })
        });
        let each = |allocations| allocations as f64 / SET_SIZE as f64;
        [
            easy.bytes_max as f64,
            hard.bytes_max as f64,
            each(easy.count_total),
            each(hard.count_total),
        ]
    };
    let columns =
        ["Peak bytes, easy", "Peak bytes, hard", "Allocations, easy", "Allocations, hard"];
    report::publish("memory", columns, &Vec::from_iter(CONTENDERS.iter().map(row)))
}
