//! The whole screen: it routes input, keeps time and draws.

mod dialogs;
mod games;

use std::time::Duration;

use grid::Shape;
use ratatui::buffer::Buffer;
use sudoku_game::{Game, Slot, Store, StoreError, Tally};
use techniques::Level;

use crate::action::Action;
use crate::deal::Dealing;
use crate::dialog::Dialog;
use crate::job::Job;
use crate::message::Message;
use crate::play::Play;
use crate::settings::{Setting, Settings};
use crate::view::{self, Targets, Theme};
use crate::{Date, Input, Key, Start};

/// The clock is saved this often, even without a move.
const CLOCK_SAVE_PERIOD: Duration = Duration::from_secs(10);

/// A longer gap between ticks means that the computer slept or the process was stopped.
const LONGEST_TICK: Duration = Duration::from_secs(5);

/// What the screen needs from the world outside.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Host {
    /// Today's date, for the daily puzzle.
    pub today: fn() -> Date,
    /// A fresh random seed, for every other puzzle.
    pub seed: fn() -> u64,
    /// Whether colour may be used. If not, no setting brings it back.
    pub colour: bool,
}

impl Host {
    /// A host that allows colour.
    pub fn new(today: fn() -> Date, seed: fn() -> u64) -> Self {
        Self { today, seed, colour: true }
    }
}

/// The game and everything around it. Give it [`Input`] and the passing of time, and let it draw.
/// It saves every move before [`handle`](Self::handle) returns.
#[derive(Debug)]
pub struct Screen {
    pub(crate) settings: Settings,
    pub(crate) play: Option<Play>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) dealing: Option<Dealing>,
    pub(crate) message: Option<Message>,
    /// How far the text beside the board, or the list of keys, is scrolled.
    pub(crate) scroll: usize,
    /// Why the last save failed.
    pub(crate) unsaved: Option<StoreError>,
    /// The results from before the game that just ended, unless its puzzle had been won already.
    pub(crate) to_beat: Option<Tally>,
    store: Store,
    /// Where the game is saved, until it is over.
    slot: Option<Slot>,
    /// The rating of a puzzle that came without one.
    rating: Option<Job<Option<Level>>>,
    host: Host,
    light_background: bool,
    since_saved: Duration,
    targets: Targets,
    is_too_small: bool,
    closed: bool,
}

impl Screen {
    /// Opens the game. A puzzle that has to be made first is made on another thread.
    pub fn new(mut store: Store, host: Host, start: Start) -> Self {
        let mut screen = Self {
            settings: Settings(store.settings()),
            play: None,
            dialog: None,
            dealing: None,
            message: None,
            scroll: 0,
            unsaved: None,
            to_beat: None,
            store,
            slot: None,
            rating: None,
            host,
            light_background: false,
            since_saved: Duration::ZERO,
            targets: Targets::default(),
            is_too_small: false,
            closed: false,
        };
        screen.begin(start);
        screen.settle();
        screen
    }

    /// Takes a key, a click or other input.
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Key(key) => match Action::of_key(key, self.shape()) {
                Some(action) => self.act(action),
                None => self.explain_key(key),
            },
            Input::Click(x, y) => self.targets.at(x, y).into_iter().for_each(|it| self.act(it)),
            Input::RightClick(x, y) => match self.targets.at(x, y) {
                Some(Action::Write(digit)) => self.act(Action::Note(digit)),
                Some(select @ Action::Select(_)) => {
                    self.act(select);
                    self.act(Action::NotesMode);
                }
                _ => {}
            },
            Input::Paste(text) => self.deal(Dealing::pasted(text)),
            Input::Background { light } => self.light_background = light,
        }
        self.settle();
    }

    /// Lets time pass: the clock runs, and work that other threads have finished is taken in.
    pub fn tick(&mut self, time: Duration) {
        let time = time.min(LONGEST_TICK);
        let is_running = self.is_running();
        if let Some(play) = &mut self.play {
            if is_running {
                play.game.add_time(time);
                self.since_saved += time;
            }
            let hints = play.game.hints();
            self.message = play.tick(time).or(self.message.take());
            if hints != play.game.hints() || self.since_saved >= CLOCK_SAVE_PERIOD {
                self.save();
            }
        }
        self.collect_rating();
        self.collect_deal();
        self.settle();
    }

    /// How long the screen can go without a [`tick`](Self::tick) and a new frame, if no input comes.
    pub fn patience(&self) -> Duration {
        const SECOND: Duration = Duration::from_secs(1);
        const FRAME: Duration = Duration::from_millis(25);
        match &self.play {
            _ if self.dealing.is_some() || self.rating.is_some() => FRAME,
            Some(play) if play.is_searching() || play.ripple.is_some() => FRAME,
            Some(play) if self.is_running() => {
                SECOND - Duration::from_nanos(play.game.elapsed().subsec_nanos().into())
            }
            _ => SECOND,
        }
    }

    /// Draws a frame over the whole of a buffer. Clicks refer to the last frame drawn.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let drawn = view::draw(self, self.theme(), buffer);
        self.targets = drawn.targets;
        self.is_too_small = drawn.is_too_small;
        self.scroll = self.scroll.min(drawn.most_scroll);
    }

    /// Whether the player has asked to quit.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Saves the clock and the cursor, and lets the game go.
    pub fn close(mut self) -> Result<(), StoreError> {
        self.save();
        self.unsaved.map_or(Ok(()), Err)
    }

    pub(crate) fn shape(&self) -> Shape {
        self.play.as_ref().map_or(Shape::CLASSIC, |play| play.game.board().shape())
    }

    fn is_running(&self) -> bool {
        let is_covered = self.dialog.is_some() || self.dealing.is_some() || self.is_too_small;
        !is_covered && self.play.as_ref().is_some_and(|play| !play.is_over())
    }

    fn theme(&self) -> &'static Theme {
        match self.settings.get(Setting::Colours).as_str() {
            _ if !self.host.colour => &Theme::PLAIN,
            "none" => &Theme::PLAIN,
            "light" => &Theme::LIGHT,
            "auto" if self.light_background => &Theme::LIGHT,
            _ => &Theme::DARK,
        }
    }

    fn act(&mut self, action: Action) {
        if !action.only_looks() {
            self.scroll = 0;
            // What was said while a puzzle is on its way is meant to be read beside it.
            self.message.take_if(|_| self.dealing.is_none());
        }
        match action {
            Action::Quit => self.closed = true,
            Action::Scroll(step) if !matches!(self.dialog, Some(Dialog::Games { .. })) => {
                self.scroll = self.scroll.saturating_add_signed(step);
            }
            Action::Cancel | Action::Menu if self.dealing.is_some() => self.dealing = None,
            _ if self.dealing.is_some() => {}
            Action::Pause | Action::Menu | Action::Games | Action::Times | Action::Help => {
                self.toggle_dialog(action);
            }
            _ if self.dialog.is_some() => self.act_in_dialog(action),
            _ if self.is_too_small => {}
            _ => self.act_in_game(action),
        }
    }

    fn act_in_game(&mut self, action: Action) {
        let Some(play) = &mut self.play else { return };
        if play.is_over() {
            return self.act_after_ending(action);
        }
        let progress = |game: &Game| (game.moves_played(), game.hints(), game.board().clone());
        let before = progress(&play.game);
        self.message = play.act(action).or(self.message.take());
        if before != progress(&play.game) {
            self.save();
        }
    }

    /// On a large grid, a small letter that does nothing was probably meant as a digit.
    fn explain_key(&mut self, key: Key) {
        if let Key::Char(letter @ 'a'..='p') = key
            && let capital = Key::Char(letter.to_ascii_uppercase())
            && let Some(Action::Write(digit)) = Action::of_key(capital, self.shape())
        {
            self.message = Some(Message::plain(format!("Hold Shift to write {digit}.")));
        }
    }

    /// Adds to what the player is being told.
    fn tell(&mut self, mut message: Message) {
        if let Some(earlier) = self.message.take() {
            if earlier.text.contains(&message.text) {
                message = earlier;
            } else {
                message.text = format!("{}\n{}", earlier.text, message.text);
            }
        }
        self.message = Some(message);
    }

    /// Passes on what the store has to say, and makes sure that there is something to look at.
    fn settle(&mut self) {
        for notice in self.store.take_notices() {
            self.tell(Message::error(notice));
        }
        if self.play.is_none() && self.dealing.is_none() {
            self.dialog.get_or_insert(Dialog::Menu { row: 0 });
        }
    }
}
