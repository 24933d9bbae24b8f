//! The player's settings.

use gameplay::Setting;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Session;

/// The settings that the page honours, under their names in a file.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub struct Settings {
    level: SettingChoice,
    size: SettingChoice,
    variant: SettingChoice,
    mistakes: SettingChoice,
    input: SettingChoice,
    highlights: SettingChoice,
    clashes: SettingChoice,
    auto_notes: SettingChoice,
    timer: SettingChoice,
    notes: SettingChoice,
}

#[wasm_bindgen(typescript_custom_section)]
const SETTING: &str = "export type Setting = keyof Settings;";

/// The value of a setting, and those that it can take as the other settings stand.
#[derive(Serialize, Tsify)]
pub struct SettingChoice {
    value: String,
    values: Vec<String>,
}

#[wasm_bindgen]
impl Session {
    pub fn settings(&self) -> Result<Ts<Settings>, JsError> {
        let all = self.inner.settings();
        let of = |setting| SettingChoice { value: all.get(setting), values: all.values(setting) };
        let settings = Settings {
            level: of(Setting::Level),
            size: of(Setting::Size),
            variant: of(Setting::Variant),
            mistakes: of(Setting::Mistakes),
            input: of(Setting::Input),
            highlights: of(Setting::Highlights),
            clashes: of(Setting::Clashes),
            auto_notes: of(Setting::AutoNotes),
            timer: of(Setting::Timer),
            notes: of(Setting::Notes),
        };
        Ok(settings.into_ts()?)
    }

    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setting")] name: &str,
        value: &str,
    ) {
        if let Some(&setting) = Setting::ALL.iter().find(|setting| setting.key() == name) {
            self.inner.choose(setting, value);
        }
    }
}
