//! The changes that need no drawing.

use rules::{Cell, Constraint, Digit, Grid, Size, Variant};

use super::state::{Editor, Typing};
use crate::draft::{Draft, Text};
use crate::refusal::{Refusal, Result};
use crate::value::{self, Value};

impl Editor {
    pub(super) fn give(&mut self, cells: &[Cell], digit: Option<Digit>) -> Result<()> {
        let mut variant = self.draft.variant.clone();
        cells.iter().try_for_each(|&cell| variant.set_given(cell, digit))?;
        let names = Vec::from_iter(cells.iter().map(Cell::to_string)).join(", ");
        self.say(match digit {
            _ if variant == self.draft.variant => String::new(),
            Some(digit) => format!("Gave {digit} in {names}."),
            None => format!("Emptied {names}."),
        });
        self.change_variant(variant);
        Ok(())
    }

    pub(super) fn replace_givens(&mut self, givens: &Grid) -> Result<()> {
        let mut variant = self.draft.variant.clone();
        if givens.size() != self.size() {
            return Err(Refusal::new(format!("these givens are for a {} grid", givens.size())));
        }
        let is_changed = |&cell: &Cell| variant.givens().get(cell) != givens.get(cell);
        self.cells = self.size().cells().filter(is_changed).collect();
        self.cells.iter().try_for_each(|&cell| variant.set_given(cell, givens.get(cell)))?;
        self.change_variant(variant);
        Ok(())
    }

    pub(super) fn erase_clue(&mut self, at: usize) {
        let mut variant = self.draft.variant.clone();
        self.say(format!("Erased {}.", variant.remove(at)));
        self.change_variant(variant);
        self.selected = None;
    }

    pub(super) fn switch(&mut self, rule: &Constraint) -> Result<()> {
        let mut variant = self.draft.variant.clone();
        match variant.constraints().iter().position(|own| own == rule) {
            Some(at) => self.erase_clue(at),
            None => {
                variant.add(rule.clone())?;
                self.change_variant(variant);
            }
        }
        Ok(())
    }

    /// The variant with another clue in the place of the selected one.
    pub(super) fn with_selected(&self, clue: Constraint) -> Result<Variant> {
        let mut variant = Variant::from(self.draft.variant.givens().clone());
        variant.set_regions(self.draft.variant.regions().to_vec())?;
        for (at, own) in self.draft.variant.constraints().iter().enumerate() {
            variant.add(if Some(at) == self.selected { &clue } else { own }.clone())?;
        }
        Ok(variant)
    }

    pub(super) fn value(&self) -> Option<Value> {
        Value::of(self.selected_clue()?, self.size())
    }

    /// Adds a character to what has been typed into the selected clue. The first replaces its value,
    /// and so does one for which there is no room.
    pub(super) fn type_digit(
        &mut self,
        value: &Value,
        digit: u8,
        was: Option<Typing>,
    ) -> Result<()> {
        let symbol = match (&value.range, Digit::new(digit)) {
            (Some(_), _) if digit < 10 => char::from(b'0' + digit),
            (None, Some(digit)) if self.size().digits().contains(digit) => digit.symbol(),
            _ => return Err(Refusal::new("that is no digit of this clue")),
        };
        let typed = match &was {
            Some(Typing::Value(typed)) if typed.len() < value.length => typed,
            _ => "",
        };
        self.retype(format!("{typed}{symbol}"), was)
    }

    /// Takes back the last character. A clue that needs a value waits for another, since a digit that
    /// is typed after it has gone would be a given.
    pub(super) fn take_back(&mut self, value: &Value, was: Option<Typing>) -> Result<()> {
        let rest = &value.text[..value.text.len() - 1];
        let is_needed = |clue| value::with_value(clue, rest).is_none();
        let is_usual = value.usual.is_some_and(|usual| usual.to_string() == value.text);
        if !is_usual && self.selected_clue().is_some_and(is_needed) {
            self.typing = Some(Typing::Emptied);
            let name = value.name.to_ascii_lowercase();
            return Err(Refusal::new(format!("type its {name}, or Backspace again to erase it")));
        }
        self.retype(rest.to_owned(), was)
    }

    /// Gives the selected clue this value, or erases it if it cannot do without one.
    fn retype(&mut self, text: String, was: Option<Typing>) -> Result<()> {
        let Some((at, clue)) = self.selected.zip(self.selected_clue()) else { return Ok(()) };
        let Some(clue) = value::with_value(clue, &text) else {
            self.erase_clue(at);
            return Ok(());
        };
        let value = Value::of(&clue, self.size()).filter(|value| !value.text.is_empty());
        let report =
            value.map_or(format!("Changed to {clue}."), |it| format!("{} {}.", it.name, it.text));
        let variant = self.with_selected(clue)?;
        self.type_on(Draft { variant, ..self.draft.clone() }, Typing::Value(text), was);
        self.say(report);
        Ok(())
    }

    pub(super) fn write(&mut self, which: Text, text: String, was: Option<Typing>) {
        let mut draft = self.draft.clone();
        *draft.text_mut(which) = text;
        self.type_on(draft, Typing::Text(which), was);
    }

    /// Makes a change that is undone together with the keys just before it.
    fn type_on(&mut self, draft: Draft, typing: Typing, was: Option<Typing>) {
        let goes_on = match (&was, &typing) {
            (Some(Typing::Value(_)), Typing::Value(_)) => true,
            _ => was.as_ref() == Some(&typing),
        };
        if !goes_on {
            self.history.record(self.draft.clone());
        }
        (self.draft, self.typing) = (draft, Some(typing));
    }

    pub(super) fn resize(&mut self, size: Size) {
        if size == self.size() {
            return;
        }
        let (variant, lost) = self.draft.resized(size);
        let had_boxes = self.draft.variant.regions() == self.size().boxes();
        self.change_variant(variant);
        let losses = [
            (lost == 1).then(|| "One given or clue did not fit.".to_owned()),
            (lost > 1).then(|| format!("{lost} givens and clues did not fit.")),
            (!had_boxes).then(|| "The regions are the usual boxes again.".to_owned()),
        ];
        let losses = Vec::from_iter(losses.into_iter().flatten());
        if !losses.is_empty() {
            self.report = Err(Refusal::new(losses.join(" ") + " Undo brings them back"));
        }
    }

    pub(super) fn set_regions(&mut self, regions: Vec<Vec<Cell>>) -> Result<()> {
        let mut variant = self.draft.variant.clone();
        variant.set_regions(regions)?;
        self.change_variant(variant);
        Ok(())
    }
}
