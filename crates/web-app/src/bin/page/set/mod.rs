//! The Set screen's editor.

mod view;

use puzzle_editor::{Action, Draft, Editor, Grid, Point, Size, Text, Tool, Variant};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::{Picture, cell_at};

use self::view::{DraftSummary, EditorView, Palette};

/// The actions that need nothing further.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EditorCommand {
    Release,
    Activate,
    Finish,
    Cancel,
    Backspace,
    Erase,
    Reshape,
    Reverse,
    UsualBoxes,
    NoRegions,
    StandardRules,
    Undo,
    Redo,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DraftText {
    Title,
    Author,
    Rules,
}

/// An [`Editor`]. Its methods are the [`Action`]s of the same names.
#[wasm_bindgen]
pub struct DraftEditor {
    editor: Editor,
    /// The puzzle whose picture the view has.
    shown: Option<Variant>,
}

#[wasm_bindgen]
impl DraftEditor {
    /// Opens a stored draft, or else an empty 9×9 grid.
    #[wasm_bindgen(constructor)]
    pub fn new(stored: Option<String>) -> Result<Self, JsError> {
        let draft = stored.map_or(Ok(Draft::new(Size::CLASSIC)), |text| text.parse())?;
        Ok(Self { editor: Editor::new(draft), shown: None })
    }

    pub fn view(&self) -> Result<Ts<EditorView>, JsError> {
        Ok(EditorView::from(&self.editor).into_ts()?)
    }

    /// The draft as it is stored, and as the worker takes it.
    pub fn text(&self) -> String {
        self.editor.draft().to_string()
    }

    /// The picture, if the puzzle has changed since the last call.
    #[wasm_bindgen(js_name = newPicture)]
    pub fn new_picture(&mut self) -> Result<Option<Ts<Picture>>, JsError> {
        let variant = &self.editor.draft().variant;
        let is_new = self.shown.replace(variant.clone()).as_ref() != Some(variant);
        Ok(is_new.then(|| Picture::from(variant).into_ts()).transpose()?)
    }

    pub fn command(&mut self, command: Ts<EditorCommand>) -> Result<(), JsError> {
        let action = match command.to_rust()? {
            EditorCommand::Release => Action::Release,
            EditorCommand::Activate => Action::Activate,
            EditorCommand::Finish => Action::Finish,
            EditorCommand::Cancel => Action::Cancel,
            EditorCommand::Backspace => Action::Backspace,
            EditorCommand::Erase => Action::Erase,
            EditorCommand::Reshape => Action::Reshape,
            EditorCommand::Reverse => Action::Reverse,
            EditorCommand::UsualBoxes => Action::UsualBoxes,
            EditorCommand::NoRegions => Action::NoRegions,
            EditorCommand::StandardRules => Action::StandardRules,
            EditorCommand::Undo => Action::Undo,
            EditorCommand::Redo => Action::Redo,
        };
        self.editor.act(action);
        Ok(())
    }

    pub fn choose(&mut self, tool: &str) -> Result<(), JsError> {
        let tool = Tool::named(tool).ok_or_else(|| JsError::new("there is no such tool"))?;
        self.editor.act(Action::Choose(tool));
        Ok(())
    }

    pub fn press(&mut self, x: f32, y: f32) {
        self.editor.act(Action::Press(Point::new(x, y)));
    }

    pub fn drag(&mut self, x: f32, y: f32) {
        self.editor.act(Action::Drag(Point::new(x, y)));
    }

    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, cell: usize, extend: bool) {
        let cell = cell_at(cell, self.editor.draft().variant.size().get());
        self.editor.act(if extend { Action::Extend(cell) } else { Action::Move(cell) });
    }

    pub fn digit(&mut self, digit: u8) {
        self.editor.act(Action::Digit(digit));
    }

    pub fn select(&mut self, clue: usize) {
        self.editor.act(Action::Select(clue));
    }

    pub fn write(&mut self, which: Ts<DraftText>, text: String) -> Result<(), JsError> {
        let which = match which.to_rust()? {
            DraftText::Title => Text::Title,
            DraftText::Author => Text::Author,
            DraftText::Rules => Text::Rules,
        };
        self.editor.act(Action::Write(which, text));
        Ok(())
    }

    pub fn resize(&mut self, rows: usize) -> Result<(), JsError> {
        self.editor.act(Action::Resize(Size::new(rows)?));
        Ok(())
    }

    pub fn givens(&mut self, values: &[u8]) -> Result<(), JsError> {
        self.editor.act(Action::Givens(Grid::from_values(values)?));
        Ok(())
    }

    pub fn replace(&mut self, stored: &str) -> Result<(), JsError> {
        self.editor.act(Action::Replace(stored.parse()?));
        Ok(())
    }
}

/// The tools, and the sizes of grid.
#[wasm_bindgen(js_name = editorPalette)]
pub fn editor_palette() -> Result<Ts<Palette>, JsError> {
    Ok(Palette::whole().into_ts()?)
}

#[wasm_bindgen(js_name = summariseDraft)]
pub fn summarise_draft(stored: &str) -> Result<Ts<DraftSummary>, JsError> {
    Ok(DraftSummary::from(stored.parse::<Draft>()?).into_ts()?)
}
