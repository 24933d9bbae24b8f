//! What keys and clicks do.

use gameplay::{Command, Deal, Message, Play};

use super::Screen;
use crate::action::Action::{self, Do};
use crate::action::Prefix;
use crate::dialog::Dialog;
use crate::{Input, Key};

impl Screen {
    pub(super) fn take(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.press(key),
            Input::Click(x, y) | Input::CtrlClick(x, y) => {
                let target = self.targets.at(x, y);
                self.pressed = target.and_then(Action::cell);
                match (self.pressed, input) {
                    (Some(cell), Input::CtrlClick(..)) => self.act(Do(Command::Toggle(cell))),
                    _ => target.into_iter().for_each(|action| self.act(action)),
                }
            }
            Input::Drag(x, y) => {
                if let Some(cell) = self.targets.at(x, y).and_then(Action::cell)
                    && self.pressed.is_some_and(|last| last != cell)
                {
                    self.pressed = Some(cell);
                    self.act(Do(Command::Add(cell)));
                }
            }
            Input::RightClick(x, y) => self.right_click(self.targets.at(x, y)),
            Input::Paste(text) => self.session.deal(Deal::pasted(text)),
            Input::Background { light } => self.light_background = light,
        }
    }

    fn press(&mut self, key: Key) {
        let prefixed = self.prefix.and_then(|prefix| prefix.action_of(key));
        prefixed
            .or(Action::of_key(key, self.shown().digits()))
            .into_iter()
            .for_each(|it| self.act(it));

        // On a large grid, these small letters may be meant as a digit.
        if let Key::Char(letter @ ('a' | 'd' | 'e' | 'g')) = key
            && let capital = Key::Char(letter.to_ascii_uppercase())
            && let Some(Do(Command::Write(digit))) = Action::of_key(capital, self.shown().digits())
        {
            self.session.dismiss();
            let other = if letter == 'd' { " A small d turns digit first on or off." } else { "" };
            self.session.tell(Message::plain(format!("Hold Shift to write {digit}.{other}")));
        }
    }

    fn right_click(&mut self, target: Option<Action>) {
        match target {
            Some(Do(Command::Write(digit))) => self.act(Do(Command::Note(digit))),
            Some(Do(Command::Select(cell))) => {
                self.prefix = None;
                // `Select` would write the digit in hand.
                self.act(Do(Command::Add(cell)));
                self.act(Do(Command::Go(0, 0)));
                let held = self.session.play().and_then(Play::held);
                self.act(Do(held.map_or(Command::NotesMode, Command::Note)));
            }
            _ => {}
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let is_playing = self.is_on_show() && self.session.play().is_some_and(|it| !it.is_over());
        let action = match (self.prefix.take(), action) {
            (old, Action::Prefix(new)) => {
                self.prefix = Some(new).filter(|&new| is_playing && old != Some(new));
                return;
            }
            (Some(_), Do(Command::Cancel)) => return,
            // A key that was meant for a colour must not change a digit.
            (Some(Prefix::Colour), Do(Command::Write(_) | Command::Erase)) => return,
            (Some(prefix), _) => {
                let (action, holds) = prefix.modify(action);
                self.prefix = holds.then_some(prefix);
                action
            }
            (None, Do(Command::Extend(rows, columns))) if !is_playing => {
                Do(Command::Go(rows, columns))
            }
            (None, _) => action,
        };
        if !action.only_looks() {
            self.scroll = 0;
            self.session.dismiss();
        }
        let is_dealing = self.session.dealing().is_some();
        match action {
            Action::Quit => self.closed = true,
            Action::Scroll(step) if !matches!(self.dialog, Some(Dialog::Games { .. })) => {
                self.scroll = self.scroll.saturating_add_signed(step);
            }
            Do(Command::Cancel) | Action::Menu if is_dealing => self.session.stop_dealing(),
            _ if is_dealing => {}
            Action::Pause
            | Action::Menu
            | Action::Games
            | Action::Times
            | Action::Help
            | Action::Rules => {
                self.toggle_dialog(action);
            }
            _ if self.dialog.is_some() => self.act_in_dialog(action),
            Do(command) if !self.is_too_small => self.play(command),
            _ => {}
        }
    }

    fn play(&mut self, command: Command) {
        self.follows_hint = command == Command::Hint;
        let Some(play) = self.session.play() else { return };
        let has_hint = play.hint().is_some() || play.is_searching();
        let stamps =
            command == Command::Confirm && play.is_digit_first() && !has_hint && !play.is_over();
        // The rules of the new cell stand at the top of the panel.
        if !has_hint {
            self.scroll = 0;
        }
        self.session.act(if stamps { Command::Stamp } else { command });
    }
}
