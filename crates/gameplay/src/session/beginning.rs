//! How games begin and are resumed.

use grid::Shape;
use sudoku_game::{AnyGame, AnySaved};
use toolbox::{Level, Practice, Technique};

use super::Session;
use crate::settings::CLASSIC;
use crate::task::Work;
use crate::{Deal, Message, Play, Setting, Storage, Style, Task, stock};

impl<S: Storage> Session<S> {
    /// Asks for a game to be made. It begins when its [`Task`] is delivered.
    pub fn deal(&mut self, deal: Deal) {
        self.dealing = Some(Task::new(Work::Deal(deal)));
    }

    /// Deals a new game with a random seed.
    pub fn deal_random(&mut self, level: Level, style: impl Into<Style>) {
        self.deal(Deal::seeded(level, style, (self.host.seed)()).fresh(true));
    }

    /// Deals a new game as the settings describe it.
    pub fn deal_chosen(&mut self) {
        self.deal_in_style(self.settings.style());
    }

    /// As [`deal_chosen`](Self::deal_chosen), but an easy 9×9 game begins at once, with no task, while
    /// a small stock has one that is new to the player.
    pub fn deal_at_once(&mut self) {
        let style = self.settings.style();
        let is_stocked = (self.settings.level_at(style), style) == (stock::LEVEL, stock::STYLE);
        let (statistics, begun) = (self.storage.statistics(), self.storage.games());
        let is_new = |game: &AnyGame| {
            !statistics.has_won_board(game.board())
                && !begun.iter().any(|saved| saved.game.begins_like(game))
        };
        match is_stocked.then(|| stock::games((self.host.seed)()).find(is_new)).flatten() {
            Some(game) => self.take_up(game, true),
            None => self.deal_chosen(),
        }
    }

    /// Deals a new game at the chosen level, or at the nearest below it that the style has.
    pub fn deal_in_style(&mut self, style: Style) {
        let deal = Deal::seeded(self.settings.level_at(style), style, (self.host.seed)());
        self.deal(deal.fresh(true).or_easier());
    }

    /// Deals today's puzzle as the settings describe it.
    pub fn deal_daily(&mut self) {
        let style = self.settings.style();
        let deal = Deal::daily(self.settings.level_at(style), style, (self.host.today)());
        self.deal(deal.or_easier());
    }

    /// Deals a new exercise, with a random seed unless one is given.
    pub fn deal_exercise(&mut self, technique: Technique, shape: Shape, seed: Option<u64>) {
        let mut practice = Practice::new(technique);
        (practice.shape, practice.repertoire) = (shape, self.repertoire);
        self.deal(Deal::exercise(practice, seed.unwrap_or_else(self.host.seed)).fresh(true));
    }

    /// Gives up the game that is on its way.
    pub fn stop_dealing(&mut self) {
        self.dealing = None;
    }

    /// Goes on with the latest unfinished game that is free, and says whether there is one.
    pub fn resume_last(&mut self) -> bool {
        let games = self.storage.games();
        let resumed = games.iter().any(|saved| !saved.in_use && self.resume(saved));
        if games.first().is_some_and(|last| last.in_use) {
            self.tell(Message::plain("Your last game is open in another window. Here is another."));
        }
        resumed
    }

    /// Goes on with a listed game. If that fails, the player is told why and the answer is `false`.
    pub fn resume(&mut self, saved: &AnySaved) -> bool {
        let resumed = self.storage.resume(saved).map(|(game, slot)| self.switch_to(game, slot));
        resumed.map_err(|error| self.tell(Message::error(error))).is_ok()
    }

    /// Plays a game or, unless it must be fresh, the unfinished one that began the same way.
    pub fn take_up(&mut self, mut game: AnyGame, is_fresh: bool) {
        if !is_fresh && self.go_back_to(|other| other.begins_like(&game)) {
            return;
        }
        caveats(&game).for_each(|caveat| self.tell(caveat));
        game.set_mistake_limit(self.settings.limits_mistakes());
        self.switch_to_new(game);
    }

    /// Goes on with a game that was saved elsewhere, with its history and its clock. If an unfinished
    /// game has all its moves and has been played for as long, that one goes on instead.
    pub fn take_up_save(&mut self, game: AnyGame) {
        if !self.go_back_to(|other| other.includes(&game) && other.elapsed() >= game.elapsed()) {
            self.switch_to_new(game);
        }
    }

    /// Goes on with an unfinished game that passes a test, and says whether there is one.
    fn go_back_to(&mut self, is_it: impl Fn(&AnyGame) -> bool) -> bool {
        if self.play.as_ref().is_some_and(|play| !play.is_over() && is_it(&play.game)) {
            self.tell(Message::plain("That is the puzzle you are playing."));
            return true;
        }
        let games = self.storage.games();
        let is_back = games.iter().any(|it| !it.in_use && is_it(&it.game) && self.resume(it));
        if is_back {
            self.tell(Message::plain("Back to your unfinished game of this puzzle."));
        }
        is_back
    }

    pub(super) fn receive_deal(&mut self, deal: &Deal, game: AnyGame) {
        let made = game.details.level.as_ref().and_then(|level| level.parse().ok());
        // A save that was pasted goes on as it stood.
        if game.moves_played() > 0 {
            self.take_up_save(game);
        } else {
            self.take_up(game, deal.is_fresh);
        }
        if let Some(((wanted, style), level)) = deal.kind().zip::<Level>(made) {
            if level != wanted {
                let news = format!("No {style} {wanted} puzzle was found, so this one is {level}.");
                self.tell(Message::plain(news));
            }
            self.choose(
                Setting::Variant,
                &style.kinds().map_or(CLASSIC.into(), |it| it.to_string()),
            );
            self.choose(Setting::Size, &style.size().to_string());
            self.choose(Setting::Level, level.name());
        }
    }

    pub(super) fn switch_to_new(&mut self, game: AnyGame) {
        let slot = self.storage.new_slot();
        self.switch_to(game, slot);
    }

    fn switch_to(&mut self, mut game: AnyGame, slot: S::Slot) {
        self.save();
        if let Some(repertoire) = self.repertoire {
            game.details.techniques = Some(repertoire.to_string());
        }
        let is_unrated = game.details.level.is_none() && game.solution().is_some();
        self.rating = is_unrated.then(|| Task::new(Work::Rate(game.clone())));
        let play = Play::new(game, &self.settings, self.host.key);
        if let Some(assignment) = play.assignment().filter(|_| play.game.moves_played() == 0) {
            self.tell(assignment);
        }
        (self.play, self.slot) = (Some(play), Some(slot));
        self.save();
    }
}

/// What the player must know before beginning. Many warnings would bury it, so one stands for all.
fn caveats(game: &AnyGame) -> impl Iterator<Item = Message> + use<> {
    let several = match game.stated_solution() {
        Some(_) => "Not all its rules can be checked, so the setter's solution decides.",
        None if game.details.has_rules_in_words() => {
            "The rules that can be checked allow several solutions. Any of them wins."
        }
        None => "This puzzle has several solutions. Any of them wins.",
    };
    let warning = match &game.details.warnings[..] {
        [] => None,
        [only] => Some(Message::error(only)),
        all @ [first, ..] => Some(Message::error(format!("{first} (1 of {} warnings)", all.len()))),
    };
    game.solution().is_none().then(|| Message::plain(several)).into_iter().chain(warning)
}
