//! The game in play and all that surrounds it: settings, saves and work under way.

mod beginning;
mod ending;

use std::time::Duration;

use sudoku_game::AnyGame;
use toolbox::Repertoire;

pub use self::ending::BestTime;
use crate::task::Outcome;
use crate::{
    Command, Deal, Done, Elsewhere, Host, Message, Play, Setting, Settings, Storage, Streak, Task,
};

/// The clock is saved this often, even without a move.
const CLOCK_SAVE_PERIOD: Duration = Duration::from_secs(10);

/// A longer gap between ticks means that the computer slept or the program was stopped.
const LONGEST_TICK: Duration = Duration::from_secs(5);

/// One player's games, one at a time. It saves every move before [`act`](Self::act) returns.
#[derive(Debug)]
pub struct Session<S: Storage> {
    storage: S,
    host: Host,
    settings: Settings,
    /// The techniques that the player has chosen for this session's hints.
    repertoire: Option<Repertoire>,
    play: Option<Play>,
    /// Where the game is saved, until it is over.
    slot: Option<S::Slot>,
    dealing: Option<Task>,
    /// The rating of a puzzle that came without one.
    rating: Option<Task>,
    message: Option<Message>,
    unsaved: Option<S::Error>,
    since_saved: Duration,
    best_time: BestTime,
}

impl<S: Storage> Session<S> {
    /// A session with no game yet.
    pub fn new(mut storage: S, host: Host) -> Self {
        Self {
            settings: Settings(storage.settings()),
            storage,
            host,
            repertoire: None,
            play: None,
            slot: None,
            dealing: None,
            rating: None,
            message: None,
            unsaved: None,
            since_saved: Duration::ZERO,
            best_time: BestTime::Replay,
        }
    }

    /// Chooses the techniques for the hints of the games that are begun or resumed from now on. A
    /// game keeps its own otherwise, and a new one has them all.
    pub fn set_repertoire(&mut self, repertoire: Repertoire) {
        self.repertoire = Some(repertoire);
    }

    /// The game in play, or the one that has just ended.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// The game that is on its way.
    pub fn dealing(&self) -> Option<&Deal> {
        self.dealing.as_ref()?.deal()
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What the player is being told.
    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    /// Why the last save failed.
    pub fn unsaved(&self) -> Option<&S::Error> {
        self.unsaved.as_ref()
    }

    /// Where the game in play is saved, until it is over.
    pub fn slot(&self) -> Option<&S::Slot> {
        self.slot.as_ref()
    }

    /// The storage, for listing games and results.
    pub fn storage(&mut self) -> &mut S {
        &mut self.storage
    }

    /// The runs of daily puzzles. It reads the statistics, which another window may have added to.
    pub fn streak(&mut self) -> Streak {
        Streak::of(&self.storage.statistics(), (self.host.today)())
    }

    /// Carries out a command, unless there is no game or a new one is on its way.
    pub fn act(&mut self, command: Command) {
        if !command.only_looks() {
            self.dismiss();
        }
        self.follow_game();
        if command == Command::DigitFirst {
            let other = usize::from(!self.settings.is_digit_first());
            return self.choose(Setting::Input, &self.settings.values(Setting::Input)[other]);
        }
        let Some(play) = self.play.as_mut().filter(|_| self.dealing.is_none()) else { return };
        if play.is_over() {
            return self.act_after_ending(command);
        }
        let progress = |game: &AnyGame| (game.moves_played(), game.hints(), game.board().clone());
        let before = progress(&play.game);
        let message = play.act(command);
        let has_moved = before != progress(&play.game);
        // A click that only seemed to look around may have written a digit.
        self.message = message.or(self.message.take().filter(|_| !has_moved));
        if has_moved {
            self.store();
        }
    }

    /// Lets time pass. The game's clock runs only while the board is on show.
    pub fn tick(&mut self, time: Duration, is_on_show: bool) {
        let (Some(play), time) = (&mut self.play, time.min(LONGEST_TICK)) else { return };
        play.age_completion(time);
        if is_on_show && self.dealing.is_none() && !play.is_over() {
            play.game.add_time(time);
            self.since_saved += time;
        }
        if self.since_saved >= CLOCK_SAVE_PERIOD {
            self.save();
        }
    }

    /// The work that is wanted now. Ask after each other call: start the tasks that are new, and
    /// stop those that are no longer listed.
    pub fn tasks(&self) -> Vec<Task> {
        let search = self.play.iter().flat_map(|play| &play.search);
        search.chain(&self.rating).chain(&self.dealing).cloned().collect()
    }

    /// Takes in the result of a task. One that is no longer wanted changes nothing.
    pub fn deliver(&mut self, Done { task, outcome }: Done) {
        self.follow_game();
        let claim = |place: &mut Option<Task>| place.take_if(|wanted| *wanted == task).is_some();
        match (outcome, &mut self.play) {
            (Outcome::Dealt(game), _) => {
                if let Some(deal) = task.deal().filter(|_| claim(&mut self.dealing)) {
                    self.receive_deal(deal, *game);
                }
            }
            (Outcome::Rated(level), Some(play)) => {
                if claim(&mut self.rating) {
                    play.game.details.level = level.map(|level| level.to_string());
                    self.store();
                }
            }
            (Outcome::Advised(advice), Some(play)) => {
                if claim(&mut play.search) {
                    self.message = play.receive(advice).or(self.message.take());
                    self.store();
                }
            }
            // A game can do without its level, so a rating fails in silence.
            (Outcome::Failed(reason), play) => {
                let searcher = play.as_mut().filter(|play| play.search.as_ref() == Some(&task));
                if searcher.map(Play::drop_hint).is_some() || claim(&mut self.dealing) {
                    self.tell(Message::error(reason));
                }
                claim(&mut self.rating);
            }
            (_, None) => {}
        }
    }

    /// Adds to what the player is being told.
    pub fn tell(&mut self, message: Message) {
        self.message = Some(match self.message.take() {
            Some(earlier) => earlier.followed_by(message),
            None => message,
        });
    }

    /// Takes the message away. What is said while a puzzle is on its way stays, to be read beside it.
    pub fn dismiss(&mut self) {
        self.message.take_if(|_| self.dealing.is_none());
    }

    /// Changes a setting, for this session even if it cannot be stored.
    pub fn choose(&mut self, setting: Setting, value: &str) {
        if self.settings.get(setting) == value {
            return;
        }
        self.follow_game();
        // A game that cannot be saved says so already, and for the same reason.
        if let Err(error) = self.storage.set_setting(setting.key(), value)
            && self.unsaved.is_none()
        {
            self.tell(Message::error(error));
        }
        self.settings.0.insert(setting.key().into(), value.into());
        if let Some(play) = &mut self.play {
            play.apply(&self.settings);
        }

        // A limit cannot be put on, or taken off, a game whose mistakes have begun to count.
        if let (Setting::Mistakes, Some(Play { game, .. })) = (setting, &mut self.play)
            && game.mistakes() == 0
            && game.board() == game.start()
        {
            game.set_mistake_limit(self.settings.limits_mistakes());
            self.store();
        }
    }

    /// Saves the game with its clock and cursor and, if it is over, moves it into the statistics.
    pub fn save(&mut self) {
        self.follow_game();
        self.store();
    }

    /// Takes in the moves and the settings of other windows. Call it when the storage has changed.
    pub fn catch_up(&mut self) {
        self.settings = Settings(self.storage.settings());
        self.follow_game();
        if let Some(play) = &mut self.play {
            play.apply(&self.settings);
        }
    }

    /// Saves the game and puts it away, so that none is in play.
    pub fn leave(&mut self) {
        self.save();
        (self.play, self.slot, self.rating, self.message) = (None, None, None, None);
    }

    /// Saves the clock and the cursor, and lets the game go.
    pub fn close(mut self) -> Result<(), S::Error> {
        self.save();
        self.unsaved.map_or(Ok(()), Err)
    }

    /// It comes before every change to the game, so that none is made to an old position.
    fn follow_game(&mut self) {
        let (Some(play), Some(slot)) = (&mut self.play, &mut self.slot) else { return };
        match self.storage.changed_elsewhere(slot) {
            Some(Elsewhere::Played(game)) => play.follow(*game),
            Some(Elsewhere::Finished) => {
                (self.play, self.slot, self.rating) = (None, None, None);
                self.message = Some(Message::plain("Your game was finished in another window."));
            }
            None => {}
        }
    }

    fn store(&mut self) {
        self.since_saved = Duration::ZERO;
        let (Some(play), Some(slot)) = (&mut self.play, &mut self.slot) else { return };
        play.game.details.cursor = Some(play.cursor());
        self.unsaved = self.storage.save(&play.game, slot).err();

        if let Some(slot) = self.slot.take_if(|_| play.is_over()) {
            (self.rating, self.unsaved) = (None, None);
            self.best_time = BestTime::of(&play.game, &self.storage.statistics());
            if let Err(error) = self.storage.finish(&play.game, slot) {
                self.tell(Message::error(format_args!("the result is not recorded: {error}")));
            }
        }
    }
}
