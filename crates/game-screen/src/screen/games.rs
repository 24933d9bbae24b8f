//! How games begin, are saved and end.

use std::time::Duration;

use grid::Shape;
use sudoku_game::{Game, Move, Saved, Slot, Status};
use techniques::Level;

use super::Screen;
use crate::action::Action;
use crate::deal::{self, Dealing};
use crate::job::Job;
use crate::message::Message;
use crate::play::Play;
use crate::settings::Setting;
use crate::start::{Source, Start};

impl Screen {
    pub(super) fn begin(&mut self, start: Start) {
        let Start { source, level, shape, fresh } = start;
        // A seed or a date names the same puzzle for everybody, so the settings have no say.
        let (fixed_level, fixed_shape) =
            (level.unwrap_or(Level::Easy), shape.unwrap_or(Shape::CLASSIC));
        let mut dealing = match source {
            Source::Game(game) => return self.take_up(*game, fresh),
            Source::Seed(seed) => Dealing::seeded(fixed_level, fixed_shape, seed),
            Source::Daily => Dealing::daily(fixed_level, fixed_shape, (self.host.today)()),
            Source::Any if level.is_some() || shape.is_some() => {
                let level = level.unwrap_or_else(|| self.settings.level_at(fixed_shape));
                return self.deal_random(level, fixed_shape);
            }
            Source::Any if !fresh && self.resume_last() => return,
            Source::Any => return self.deal_chosen(),
        };
        dealing.fresh = fresh;
        self.deal(dealing);
    }

    fn resume_last(&mut self) -> bool {
        let games = self.store.games();
        let resumed = games.iter().any(|saved| !saved.in_use && self.resume(saved));
        if games.first().is_some_and(|last| last.in_use) {
            self.tell(Message::plain("Your last game is open in another window. Here is another."));
        }
        resumed
    }

    pub(super) fn resume(&mut self, saved: &Saved) -> bool {
        let resumed = self.store.resume(saved).map(|(game, slot)| self.switch_to(game, slot));
        resumed.map_err(|error| self.tell(Message::error(error))).is_ok()
    }

    /// Deals a new game as the menu describes it.
    pub(super) fn deal_chosen(&mut self) {
        let shape = self.settings.shape();
        self.deal_random(self.settings.level_at(shape), shape);
    }

    pub(super) fn deal_daily(&mut self) {
        let shape = self.settings.shape();
        self.deal(Dealing::daily(self.settings.level_at(shape), shape, (self.host.today)()));
    }

    fn deal_random(&mut self, level: Level, shape: Shape) {
        let mut dealing = Dealing::seeded(level, shape, (self.host.seed)());
        dealing.fresh = true;
        self.deal(dealing);
    }

    pub(super) fn deal(&mut self, dealing: Dealing) {
        self.dialog = None;
        self.dealing = Some(dealing);
    }

    pub(super) fn collect_deal(&mut self) {
        let Some(dealing) = &mut self.dealing else { return };
        let Some(dealt) = Job::collect(&mut dealing.job) else { return };
        let (fresh, kind) = (dealing.fresh, dealing.kind);
        self.dealing = None;
        match dealt {
            Ok(game) => self.take_up(game, fresh),
            Err(reason) => return self.tell(Message::error(reason)),
        }
        if let Some((level, shape)) = kind {
            self.choose(Setting::Size, shape.size().to_string());
            self.choose(Setting::Level, level.to_string());
        }
    }

    /// Plays a game or, unless it must be `fresh`, the unfinished one that began the same way.
    fn take_up(&mut self, mut game: Game, fresh: bool) {
        let is_same = |other: &Game| other.start() == game.start();
        if !fresh {
            if self.play.as_ref().is_some_and(|play| !play.is_over() && is_same(&play.game)) {
                return self.tell(Message::plain("That is the puzzle you are playing."));
            }
            let games = self.store.games();
            if games.iter().any(|saved| !saved.in_use && is_same(&saved.game) && self.resume(saved))
            {
                return self.tell(Message::plain("Back to your unfinished game of this puzzle."));
            }
        }
        if game.solution().is_none() {
            self.tell(Message::plain("This puzzle has several solutions. Any of them wins."));
        }
        game.set_mistake_limit(self.settings.limits_mistakes());
        self.switch_to(game, self.store.new_slot());
    }

    fn switch_to(&mut self, game: Game, slot: Slot) {
        self.save();
        let givens = game.board().givens().clone();
        let is_unrated = game.details.level.is_none() && game.solution().is_some();
        self.rating = is_unrated.then(|| Job::start(move |unwanted| deal::rate(&givens, unwanted)));
        (self.play, self.slot, self.dialog) = (Some(Play::new(game)), Some(slot), None);
        self.save();
    }

    pub(super) fn collect_rating(&mut self) {
        if let (Some(Some(level)), Some(play)) = (Job::collect(&mut self.rating), &mut self.play) {
            play.game.details.level = Some(level.to_string());
            self.save();
        }
    }

    pub(super) fn is_in_play(&self, saved: &Saved) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.name() == saved.name)
    }

    /// Saves the game and, if it is over, moves it into the statistics.
    pub(super) fn save(&mut self) {
        self.since_saved = Duration::ZERO;
        let (Some(play), Some(slot)) = (&mut self.play, &mut self.slot) else { return };
        play.game.details.cursor = Some(play.cursor);
        self.unsaved = slot.save(&play.game).err();

        if let Some(slot) = self.slot.take_if(|_| play.is_over()) {
            let game = &play.game;
            self.rating = None;
            self.unsaved = None;
            let statistics = self.store.statistics();
            self.to_beat = (!statistics.has_won(game.board().givens()))
                .then(|| statistics.tally(game.board().shape(), game.details.level.as_deref()));
            if let Err(error) = self.store.finish(game, slot) {
                self.tell(Message::error(format_args!("the result is not recorded: {error}")));
            }
        }
    }

    pub(super) fn act_after_ending(&mut self, action: Action) {
        let Some(Play { game, .. }) = &self.play else { return };
        match action {
            Action::Confirm => self.deal_chosen(),
            Action::Undo if game.status() == Status::Lost => {
                let mut game = game.clone();
                game.set_mistake_limit(false);
                game.undo();
                self.switch_to(game, self.store.new_slot());
                self.tell(Message::plain("The game goes on, without the limit."));
            }
            Action::Restart => {
                let board = game.board().after(&Move::Restart);
                let Ok(mut again) = Game::new(board, game.solution().cloned()) else { return };
                again.details = game.details.clone();
                again.details.cursor = None;
                self.take_up(again, true);
            }
            _ => {}
        }
    }
}
