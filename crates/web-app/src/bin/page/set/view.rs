//! What the Set screen shows of its editor.

use puzzle_editor::{Constraint, Draft, Editor, Size, Tool, Value};
use serde::Serialize;
use tsify::Tsify;
use web_app::board::{Bounds, Picture, index_of};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    tool: &'static str,
    /// Whether the tool needs room round the grid.
    is_outside: bool,
    /// The names of the switches that are on.
    switches: Vec<&'static str>,
    cursor: usize,
    highlighted: Vec<usize>,
    clues: Vec<ClueRow>,
    selected: Option<SelectedClue>,
    /// The first cell of each region and its number of cells, while the regions are edited.
    regions: Option<Vec<(usize, usize)>>,
    region_fault: Option<String>,
    is_drawing: bool,
    prompt: &'static str,
    /// What the last action did, or why it was refused.
    report: String,
    is_refused: bool,
    can_undo: bool,
    can_redo: bool,
    title: String,
    author: String,
    rules: String,
}

#[derive(Serialize, Tsify)]
pub struct ClueRow {
    name: String,
    /// The tool that draws it, if any does.
    tool: Option<&'static str>,
    fault: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SelectedClue {
    /// Its place among the clues.
    at: usize,
    value: Option<ClueValue>,
    can_reshape: bool,
    can_reverse: bool,
}

#[derive(Serialize, Tsify)]
pub struct ClueValue {
    name: &'static str,
    text: String,
    /// The least and the most, if it is a number and not digits of the grid.
    range: Option<(u16, u16)>,
}

impl From<&Editor> for EditorView {
    fn from(editor: &Editor) -> Self {
        let Draft { variant, title, author, rules, .. } = editor.draft();
        let (size, clues) = (variant.size(), variant.constraints());
        let index = |cell| index_of(cell, size.get());
        let row = |clue: &Constraint| ClueRow {
            name: clue.to_string(),
            tool: Tool::of(clue).map(Tool::name),
            fault: Value::of(clue, size).and_then(|value| value.fault()),
        };
        let selected =
            |at: usize| SelectedClue {
                at,
                value: Value::of(&clues[at], size).map(|Value { name, text, range, .. }| {
                    ClueValue { name, text, range: range.map(|range| range.into_inner()) }
                }),
                can_reshape: editor.can_reshape(),
                can_reverse: editor.can_reverse(),
            };
        let is_on = |tool: &&Tool| tool.switch().is_some_and(|rule| clues.contains(rule));
        let regions = variant.regions().iter().map(|region| (index(region[0]), region.len()));
        Self {
            tool: editor.tool().name(),
            is_outside: editor.tool().is_outside(),
            switches: Tool::all().iter().filter(is_on).map(Tool::name).collect(),
            cursor: index(editor.cursor()),
            highlighted: editor.highlighted().into_iter().map(index).collect(),
            clues: clues.iter().map(row).collect(),
            selected: editor.selected().map(selected),
            regions: editor.edits_regions().then(|| regions.collect()),
            region_fault: editor.draft().region_fault(),
            is_drawing: editor.is_drawing(),
            prompt: editor.prompt(),
            report: editor.report().map_or_else(ToString::to_string, String::from),
            is_refused: editor.report().is_err(),
            can_undo: editor.can_undo(),
            can_redo: editor.can_redo(),
            title: title.clone(),
            author: author.clone(),
            rules: rules.clone(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Palette {
    tools: Vec<ToolRow>,
    sizes: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ToolRow {
    name: &'static str,
    group: &'static str,
    is_switch: bool,
    /// A picture with one of its clues, and where in it that is.
    example: Option<(Picture, Bounds)>,
}

impl Palette {
    pub fn whole() -> Self {
        let row = |tool: &Tool| ToolRow {
            name: tool.name(),
            group: tool.group(),
            is_switch: tool.switch().is_some(),
            example: tool.example().map(|(variant, rect)| (Picture::from(&variant), rect.into())),
        };
        let sizes = (1..=u8::MAX.into()).filter(|&rows| Size::new(rows).is_ok());
        Self { tools: Tool::all().iter().map(row).collect(), sizes: sizes.collect() }
    }
}

/// A draft's line in the list of them.
#[derive(Serialize, Tsify)]
pub struct DraftSummary {
    title: String,
    size: usize,
    givens: usize,
    clues: usize,
}

impl From<Draft> for DraftSummary {
    fn from(Draft { variant, title, .. }: Draft) -> Self {
        let (givens, clues) = (variant.givens().filled().count(), variant.constraints().len());
        Self { title, size: variant.size().get(), givens, clues }
    }
}
