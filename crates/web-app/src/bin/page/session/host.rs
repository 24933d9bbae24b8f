//! What the browser gives a session: its storage, its clock and its dice.

use std::time::Duration;

use gameplay::{Command, Date, Host, KeyValue};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TEXT_STORE: &str = "
/** Texts by key. `set` returns the reason if it is refused. */
export interface TextStore {
  keys(): string[];
  get(key: string): string | undefined;
  set(key: string, text: string): string | undefined;
  remove(key: string): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The `LocalStore` of `view/engine/storage.ts`.
    #[wasm_bindgen(typescript_type = "TextStore")]
    pub type TextStore;

    #[wasm_bindgen(method, js_name = keys)]
    fn all_keys(this: &TextStore) -> Vec<String>;
    #[wasm_bindgen(method, js_name = get)]
    fn get_text(this: &TextStore, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = set)]
    fn set_text(this: &TextStore, key: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = remove)]
    fn remove_text(this: &TextStore, key: &str);
}

impl KeyValue for TextStore {
    fn keys(&self) -> Vec<String> {
        self.all_keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get_text(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.set_text(key, text).map_or(Ok(()), Err)
    }

    fn remove(&mut self, key: &str) {
        self.remove_text(key);
    }

    fn now(&self) -> Duration {
        now()
    }

    fn random(&mut self) -> u32 {
        random()
    }
}

pub fn host() -> Host {
    Host::new(today, || random().into(), button_name)
}

/// The time since 1970.
pub fn now() -> Duration {
    Duration::from_millis(js_sys::Date::now() as u64)
}

/// The local date, as in the terminal.
fn today() -> Date {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as u8 + 1, now.get_date() as u8);
    Date { year: now.get_full_year() as u16, month, day }
}

fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

fn button_name(command: Command) -> &'static str {
    match command {
        Command::Undo => "Undo",
        Command::Redo => "Redo",
        Command::Check => "Check",
        Command::Rewind => "Rewind",
        Command::Confirm => "Apply",
        Command::Erase => "Erase",
        Command::FillNotes => "Fill notes",
        Command::WipeNotes => "Clear notes",
        _ => "its button",
    }
}
