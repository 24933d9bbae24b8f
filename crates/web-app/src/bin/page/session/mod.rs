//! The player's `gameplay::Session`, for `view/game/session.ts`.

mod command;
mod games;
mod host;
mod settings;
mod statistics;
mod tasks;
mod view;

use std::time::Duration;

use gameplay::{AnyGame, AnyPuzzle, Deal, KeyValueStorage, Play};
use serde::Serialize;
use sudoku_game::Imported;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_app::board::Picture;

use self::command::Command;
use self::host::TextStore;
use self::tasks::Tasks;
use self::view::{Ending, GameMessage, GameView};

/// One player's games, one at a time.
#[wasm_bindgen]
pub struct Session {
    inner: gameplay::Session<KeyValueStorage<TextStore>>,
    tasks: Tasks,
    /// The puzzle whose picture the view has.
    pictured: Option<AnyPuzzle>,
}

/// What there is to show.
#[derive(Serialize, Tsify)]
pub struct SessionState {
    game: Option<GameView>,
    /// Only if the puzzle has changed since the last state.
    picture: Option<Picture>,
    message: Option<GameMessage>,
    /// What to say while a game is on its way.
    dealing: Option<String>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(store: TextStore) -> Self {
        let inner = gameplay::Session::new(KeyValueStorage::new(store), host::host());
        Self { inner, tasks: Tasks::default(), pictured: None }
    }

    pub fn state(&mut self) -> Result<Ts<SessionState>, JsError> {
        let win = self.inner.best_time().map(|best_time| (best_time, self.inner.streak()));
        let play = self.inner.play();
        let puzzle = play.map(|play| play.game().board().rules().puzzle());
        let is_new = puzzle != self.pictured.as_ref();
        if is_new {
            self.pictured = puzzle.cloned();
        }
        let view = |play: &Play| {
            GameView::new(play, win.map(|(best, streak)| Ending::new(play.game(), best, streak)))
        };
        let state = SessionState {
            game: play.map(view),
            picture: puzzle.filter(|_| is_new).map(Picture::from),
            message: self.inner.message().map(GameMessage::from),
            dealing: self.inner.dealing().map(Deal::activity),
        };
        Ok(state.into_ts()?)
    }

    /// The name that the game in play is saved under, until it is over.
    pub fn name(&self) -> Option<String> {
        self.inner.slot().map(|slot| slot.name().into())
    }

    /// The time played.
    pub fn seconds(&self) -> u32 {
        self.game().map_or(0, |game| seconds(game.elapsed()))
    }

    /// Why something is only in memory, if anything is.
    pub fn unsaved(&mut self) -> Option<String> {
        self.inner.storage().refusal().map(String::from)
    }

    pub fn act(&mut self, command: Ts<Command>) -> Result<(), JsError> {
        let size = self.game().map_or(1, |game| game.board().rules().size());
        if let Some(command) = command.to_rust()?.translate(size) {
            self.inner.act(command);
        }
        Ok(())
    }

    pub fn tick(&mut self, milliseconds: f64, is_on_show: bool) {
        let time = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        self.inner.tick(time, is_on_show);
    }

    /// Goes on with the last unfinished game, or else begins one.
    pub fn open(&mut self) {
        if !self.inner.resume_last() {
            self.inner.deal_at_once();
        }
    }

    #[wasm_bindgen(js_name = dealChosen)]
    pub fn deal_chosen(&mut self) {
        self.inner.deal_chosen();
    }

    #[wasm_bindgen(js_name = dealDaily)]
    pub fn deal_daily(&mut self) {
        self.inner.deal_daily();
    }

    #[wasm_bindgen(js_name = dealLinked)]
    pub fn deal_linked(&mut self, text: String) {
        self.inner.deal(Deal::linked(text));
    }

    #[wasm_bindgen(js_name = stopDealing)]
    pub fn stop_dealing(&mut self) {
        self.inner.stop_dealing();
    }

    /// Takes the message away.
    pub fn dismiss(&mut self) {
        self.inner.dismiss();
    }

    /// Saves the clock and the cursor. Moves are saved as they are made.
    pub fn save(&mut self) {
        self.inner.save();
    }

    /// Takes in what other tabs have stored.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) {
        self.inner.catch_up();
    }

    /// The puzzle for a link, with or without what the player has written.
    #[wasm_bindgen(js_name = linkText)]
    pub fn link_text(&self, with_position: bool) -> Option<String> {
        let position = Imported::from(self.game()?);
        Some(if with_position { position } else { position.restarted() }.to_text())
    }

    fn game(&self) -> Option<&AnyGame> {
        self.inner.play().map(Play::game)
    }
}

fn seconds(time: Duration) -> u32 {
    time.as_secs().try_into().unwrap_or(u32::MAX)
}
