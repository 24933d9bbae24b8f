//! The whole screen: it routes input, keeps time and draws.

mod dialogs;
mod input;

use std::time::Duration;

use gameplay::{Message, Session, Setting, Streak};
use grid::Cell;
use ratatui::buffer::Buffer;
use sudoku_game::{Store, StoreError};

use crate::action::{Prefix, key_name};
use crate::dialog::Dialog;
use crate::folder::Folder;
use crate::jobs::Jobs;
use crate::view::{self, Ripple, Shown, Targets, Theme, Viewport};
use crate::{Date, Input, Start};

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
    session: Session<Folder>,
    dialog: Option<Dialog>,
    /// How far the text beside the board, or the list of keys, is scrolled.
    scroll: usize,
    /// The key that has changed what the next one means.
    prefix: Option<Prefix>,
    viewport: Viewport,
    /// Whether a board that scrolls shows the hint rather than the cursor.
    follows_hint: bool,
    /// The daily streak, once the game is over.
    streak: Option<Streak>,
    /// The cell that the mouse button is down on.
    pressed: Option<Cell>,
    jobs: Jobs,
    allows_colour: bool,
    light_background: bool,
    targets: Targets,
    is_too_small: bool,
    closed: bool,
}

impl Screen {
    /// Opens the game. A puzzle that has to be made first is made on another thread.
    pub fn new(store: Store, host: Host, start: Start) -> Self {
        let mut session =
            Session::new(Folder(store), gameplay::Host::new(host.today, host.seed, key_name));
        start.open(&mut session, host.today);
        let mut screen = Self {
            session,
            dialog: None,
            scroll: 0,
            prefix: None,
            viewport: Viewport::default(),
            follows_hint: false,
            streak: None,
            pressed: None,
            jobs: Jobs::default(),
            allows_colour: host.colour,
            light_background: false,
            targets: Targets::default(),
            is_too_small: false,
            closed: false,
        };
        screen.settle();
        screen
    }

    /// Takes a key, a click or other input.
    pub fn handle(&mut self, input: Input) {
        self.take(input);
        self.settle();
    }

    /// Lets time pass: the clock runs, and work that other threads have finished is taken in.
    pub fn tick(&mut self, time: Duration) {
        self.session.tick(time, self.is_on_show());
        for done in self.jobs.collect() {
            self.session.deliver(done);
        }
        self.settle();
    }

    /// How long the screen can go without a [`tick`](Self::tick) and a new frame, if no input comes.
    pub fn patience(&self) -> Duration {
        const SECOND: Duration = Duration::from_secs(1);
        const FRAME: Duration = Duration::from_millis(25);
        match self.session.play() {
            _ if !self.jobs.is_empty() => FRAME,
            Some(play) if Ripple::of(play).is_some() => FRAME,
            Some(play) if self.is_on_show() && !play.is_over() => {
                SECOND - Duration::from_nanos(play.game().elapsed().subsec_nanos().into())
            }
            _ => SECOND,
        }
    }

    /// Draws a frame over the whole of a buffer. Clicks refer to the last frame drawn.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let drawn = view::draw(&self.shown(), self.theme(), buffer);
        self.targets = drawn.targets;
        self.viewport = drawn.viewport;
        self.is_too_small = drawn.is_too_small;
        self.scroll = self.scroll.min(drawn.most_scroll);
    }

    /// Whether the player has asked to quit.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Saves the clock and the cursor, and lets the game go.
    pub fn close(self) -> Result<(), StoreError> {
        self.session.close()
    }

    fn shown(&self) -> Shown<'_> {
        let Self {
            ref session, ref dialog, scroll, prefix, viewport, follows_hint, streak, ..
        } = *self;
        Shown { session, dialog, scroll, prefix, viewport, follows_hint, streak }
    }

    fn is_on_show(&self) -> bool {
        self.dialog.is_none() && !self.is_too_small
    }

    fn theme(&self) -> &'static Theme {
        match self.session.settings().get(Setting::Colours).as_str() {
            _ if !self.allows_colour => &Theme::PLAIN,
            "none" => &Theme::PLAIN,
            "light" => &Theme::LIGHT,
            "auto" if self.light_background => &Theme::LIGHT,
            _ => &Theme::DARK,
        }
    }

    /// Starts and stops work, passes on what the store has to say, and makes sure that there is
    /// something to look at.
    fn settle(&mut self) {
        self.jobs.keep_up_with(self.session.tasks());
        for notice in self.session.storage().0.take_notices() {
            self.session.tell(Message::error(notice));
        }
        let is_over = self.session.play().is_some_and(|play| play.is_over());
        self.streak = is_over.then(|| self.streak.unwrap_or_else(|| self.session.streak()));
        if self.session.dealing().is_some() {
            self.dialog = None;
        } else if self.session.play().is_none() {
            self.dialog.get_or_insert(Dialog::Menu { row: 0 });
        }
    }
}
