//! What keys do in the menu and the other dialogs.

use grid::Shape;

use super::Screen;
use crate::action::{Action, step_round};
use crate::dialog::{Dialog, Item, menu_items};
use crate::message::Message;
use crate::settings::Setting;

impl Screen {
    /// The key that opens a dialog also closes it.
    pub(super) fn toggle_dialog(&mut self, action: Action) {
        self.save();
        self.dialog = match (action, self.dialog.take()) {
            (Action::Pause, Some(Dialog::Paused))
            | (Action::Help, Some(Dialog::Help))
            | (Action::Menu, Some(Dialog::Menu { .. }))
            | (Action::Games, Some(Dialog::Games { .. }))
            | (Action::Times, Some(Dialog::Times { .. })) => None,
            (Action::Pause, _) if self.play.as_ref().is_some_and(|play| !play.is_over()) => {
                Some(Dialog::Paused)
            }
            (Action::Help, _) => Some(Dialog::Help),
            (Action::Menu, _) => Some(Dialog::Menu { row: 0 }),
            (Action::Games, _) => Some(self.games_dialog(0)),
            (Action::Times, _) => {
                Some(Dialog::Times { statistics: self.store.statistics(), shape: self.shape() })
            }
            (_, dialog) => dialog,
        };
    }

    fn games_dialog(&mut self, row: usize) -> Dialog {
        let mut games = self.store.games();
        games.retain(|saved| !self.is_in_play(saved));
        Dialog::Games { row: row.min(games.len().saturating_sub(1)), games, deleting: false }
    }

    pub(super) fn act_in_dialog(&mut self, action: Action) {
        let Some(dialog) = &mut self.dialog else { return };
        match (dialog, action) {
            (Dialog::Games { deleting, .. }, _) if *deleting && action != Action::Confirm => {
                *deleting = false;
            }
            (Dialog::Menu { row } | Dialog::Games { row, .. }, Action::Pick(picked)) => {
                *row = picked;
                self.act_in_dialog(Action::Confirm);
            }

            (Dialog::Menu { row }, Action::Go(step, 0) | Action::NextEmpty(step)) => {
                *row = step_round(*row, step, menu_items().len());
            }
            (&mut Dialog::Menu { row }, Action::Go(0, step)) => self.adjust(row, step),
            (Dialog::Menu { .. }, Action::Adjust(row, step)) => self.adjust(row, step),
            (&mut Dialog::Menu { row }, Action::Confirm) => self.confirm_item(row),
            (Dialog::Menu { .. }, Action::Restart) => {
                self.dialog = None;
                self.act_in_game(action);
            }

            (Dialog::Games { games, row, .. }, Action::Go(step, 0) | Action::Scroll(step)) => {
                *row = row.saturating_add_signed(step).min(games.len().saturating_sub(1));
            }
            (Dialog::Games { games, deleting, .. }, Action::Erase) => *deleting = !games.is_empty(),
            (Dialog::Games { games, row, deleting }, Action::Confirm) if *row < games.len() => {
                let (saved, row, deleting) = (games[*row].clone(), *row, *deleting);
                if !deleting && self.resume(&saved) {
                    return;
                }
                if deleting && let Err(error) = self.store.delete(&saved) {
                    self.tell(Message::error(error));
                }
                self.dialog = Some(self.games_dialog(row));
            }

            (Dialog::Times { shape, .. }, Action::Go(0, step)) => {
                let at = Shape::ALL.iter().position(|other| other == shape).unwrap_or(0);
                *shape = Shape::ALL[step_round(at, step, Shape::ALL.len())];
            }
            (Dialog::Help, Action::Go(step, 0)) => {
                self.scroll = self.scroll.saturating_add_signed(step)
            }

            (Dialog::Paused, Action::NotesMode) | (_, Action::Cancel | Action::Confirm) => {
                self.dialog = None;
            }
            _ => {}
        }
    }

    fn confirm_item(&mut self, row: usize) {
        match menu_items().get(row) {
            Some(item) if item.starts_game() => self.deal_chosen(),
            Some(Item::Daily) => self.deal_daily(),
            Some(&Item::Shortcut(_, action)) => self.act(action),
            _ => self.adjust(row, 1),
        }
    }

    fn adjust(&mut self, row: usize, step: isize) {
        let Some(&Item::Setting(setting)) = menu_items().get(row) else { return };
        self.dialog = Some(Dialog::Menu { row });
        self.choose(setting, self.settings.stepped(setting, step));

        // A limit cannot be put on, or taken off, a game whose mistakes have begun to count.
        let is_unspoilt =
            |game: &sudoku_game::Game| game.mistakes() == 0 && game.board() == game.start();
        if let Some(play) = &mut self.play
            && setting == Setting::Mistakes
            && is_unspoilt(&play.game)
        {
            play.game.set_mistake_limit(self.settings.limits_mistakes());
            self.save();
        }
    }

    /// Changes a setting, for this run even if it cannot be stored.
    pub(super) fn choose(&mut self, setting: Setting, value: String) {
        if self.settings.get(setting) == value {
            return;
        }
        // A game that cannot be saved says so already, and for the same reason.
        if let Err(error) = self.store.set_setting(setting.key(), &value)
            && self.unsaved.is_none()
        {
            self.tell(Message::error(error));
        }
        self.settings.0.insert(setting.key().into(), value);
    }
}
