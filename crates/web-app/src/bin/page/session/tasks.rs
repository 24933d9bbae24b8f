//! The session's slow work, which the view takes to the worker. It knows each task by a number.

use gameplay::{Done, Task};
use wasm_bindgen::prelude::*;

use super::Session;

#[derive(Default)]
pub struct Tasks {
    wanted: Vec<(u32, Task)>,
    last_id: u32,
}

#[wasm_bindgen]
impl Session {
    /// The tasks that are wanted now.
    pub fn tasks(&mut self) -> Vec<u32> {
        let (Tasks { wanted, last_id }, listed) = (&mut self.tasks, self.inner.tasks());
        wanted.retain(|(_, task)| listed.contains(task));
        for task in listed {
            if wanted.iter().all(|(_, known)| *known != task) {
                *last_id += 1;
                wanted.push((*last_id, task));
            }
        }
        wanted.iter().map(|&(id, _)| id).collect()
    }

    /// What the worker's `runTask` takes.
    #[wasm_bindgen(js_name = taskText)]
    pub fn task_text(&self, id: u32) -> String {
        self.task(id).map(|task| task.to_text()).unwrap_or_default()
    }

    /// Takes in what `runTask` has returned.
    pub fn answer(&mut self, id: u32, text: &str) {
        self.deliver(id, |task| task.answered(text));
    }

    /// Gives up a task that could not be run.
    pub fn fail(&mut self, id: u32, reason: &str) {
        self.deliver(id, |task| task.failed(reason.trim_end_matches('.')));
    }

    fn task(&self, id: u32) -> Option<Task> {
        self.tasks.wanted.iter().find(|own| own.0 == id).map(|own| own.1.clone())
    }
}

impl Session {
    fn deliver(&mut self, id: u32, done: impl FnOnce(Task) -> Done) {
        if let Some(task) = self.task(id) {
            self.inner.deliver(done(task));
        }
    }
}
