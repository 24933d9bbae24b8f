//! Windows that share a store without a lock, as the tabs of a browser do.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use gameplay::{
    Cell, Command, Deal, JsonError, KeyValue, KeyValueStorage, Session, Setting, Shape, Storage,
};

use crate::{GIVENS, follow_hints, open, work, write};

pub type Tab = Session<KeyValueStorage<Browser>>;
type Texts = BTreeMap<String, String>;

#[derive(Clone, Debug, Default)]
pub struct Browser(Rc<RefCell<Profile>>);

#[derive(Debug, Default)]
struct Profile {
    texts: Texts,
    /// The most bytes that it takes.
    quota: Option<usize>,
}

thread_local! {
    /// The clock and the dice of every browser.
    static COUNT: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

impl KeyValue for Browser {
    fn keys(&self) -> Vec<String> {
        self.texts().into_keys().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let size = self.size() + text.len();
        if self.0.borrow().quota.is_some_and(|quota| size > quota) {
            return Err("it is full".into());
        }
        let old = self.0.borrow_mut().texts.insert(key.into(), text.into());
        assert_eq!(old, None, "{key} is overwritten");
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().texts.remove(key);
    }

    fn now(&self) -> Duration {
        Duration::from_secs(COUNT.replace(COUNT.get() + 1).into())
    }

    fn random(&mut self) -> u32 {
        COUNT.get()
    }
}

impl Browser {
    pub fn tab(&self) -> Tab {
        let mut tab = open(KeyValueStorage::new(self.clone()));
        tab.resume_last();
        tab
    }

    pub fn playing(&self, puzzle: &str) -> Tab {
        let mut tab = open(KeyValueStorage::new(self.clone()));
        tab.deal(Deal::pasted(puzzle));
        work(&mut tab);
        work(&mut tab);
        tab
    }

    /// The digits of each unfinished game, the latest first.
    pub fn games(&self) -> Vec<String> {
        let games = KeyValueStorage::new(self.clone()).games();
        games.iter().map(|saved| entries(saved.game.board())).collect()
    }

    pub fn limit(&self, quota: Option<usize>) {
        self.0.borrow_mut().quota = quota;
    }

    pub fn texts(&self) -> Texts {
        self.0.borrow().texts.clone()
    }

    fn size(&self) -> usize {
        self.0.borrow().texts.values().map(String::len).sum()
    }

    /// Does two things so close together that neither sees what the other writes.
    fn at_once(&self, first: impl FnOnce(), second: impl FnOnce()) {
        let before = self.texts();
        first();
        let mut theirs = std::mem::replace(&mut self.0.borrow_mut().texts, before.clone());
        second();
        let texts = &mut self.0.borrow_mut().texts;
        texts.retain(|key, _| theirs.contains_key(key) || !before.contains_key(key));
        theirs.retain(|key, _| !before.contains_key(key));
        texts.extend(theirs);
    }
}

/// Two puzzles that hints finish in a move or two.
pub const SMALL: [&str; 2] = ["..34341221434321", "..43431212343421"];

pub fn put(tab: &mut Tab, row: usize, digit: u8) {
    tab.act(Command::Select(Cell::new(row, row)));
    write(tab, digit);
}

pub fn wins(tab: &mut Tab) -> usize {
    tab.storage().statistics().tally(Shape::from_size(4).unwrap(), Some("easy")).won
}

fn entries(board: &gameplay::AnyBoard) -> String {
    board.entries().map(|(_, digit)| digit.symbol()).collect()
}

fn shown(tab: &Tab) -> String {
    entries(tab.play().unwrap().game().board())
}

#[test]
fn two_tabs_play_one_game_in_turns_even_if_nobody_tells_them() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.playing(GIVENS), browser.tab());
    put(&mut first, 0, 1);
    put(&mut second, 1, 2);
    put(&mut first, 2, 3);
    // An old position is not saved over a newer one.
    second.tick(Duration::from_secs(4), true);
    second.save();
    assert_eq!((shown(&first), shown(&second)), ("123".into(), "123".into()));

    second.act(Command::Undo);
    second.choose(Setting::Timer, "off");
    first.catch_up();
    assert_eq!((shown(&first), first.settings().is_on(Setting::Timer)), ("12".into(), false));
    assert_eq!((browser.games(), browser.texts().len()), (vec!["12".into()], 2));
}

#[test]
fn moves_at_the_same_moment_make_two_games() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.playing(GIVENS), browser.tab());
    browser.at_once(|| put(&mut first, 0, 1), || put(&mut second, 1, 2));
    assert_eq!(browser.games(), ["2", "1"]);
    put(&mut first, 2, 3);
    put(&mut second, 2, 4);
    assert_eq!(browser.games(), ["24", "13"]);
}

#[test]
fn a_clock_that_is_saved_at_the_moment_of_a_move_neither_hides_it_nor_makes_a_game() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.playing(GIVENS), browser.tab());
    second.tick(Duration::from_secs(4), true);
    browser.at_once(|| put(&mut first, 0, 1), || second.save());
    assert_eq!(browser.games(), ["1"]);
    put(&mut second, 1, 2);
    put(&mut first, 2, 3);
    assert_eq!((browser.games(), browser.texts().len()), (vec!["123".into()], 1));
}

#[test]
fn results_and_settings_of_the_same_moment_are_all_kept() {
    let browser = Browser::default();
    let [mut first, mut second] = SMALL.map(|puzzle| browser.playing(puzzle));
    browser.at_once(|| drop(follow_hints(&mut first)), || drop(follow_hints(&mut second)));
    browser.at_once(|| first.choose(Setting::Timer, "off"), || second.choose(Setting::Size, "6"));
    let mut later = browser.tab();
    assert_eq!((wins(&mut later), browser.games().len()), (2, 0));
    assert_eq!([Setting::Timer, Setting::Size].map(|it| later.settings().get(it)), ["off", "6"]);
}

#[test]
fn a_game_that_another_tab_finishes_counts_once_and_stays_finished() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.playing(SMALL[0]), browser.tab());
    follow_hints(&mut first);
    second.tick(Duration::from_secs(4), true);
    second.save();
    assert_eq!(second.message().unwrap().text, "Your game was finished in another window.");
    assert_eq!((second.play().is_none(), wins(&mut second), browser.games().len()), (true, 1, 0));
}

#[test]
fn a_deleted_game_comes_back_only_by_a_move() {
    let browser = Browser::default();
    let mut tab = browser.playing(GIVENS);
    put(&mut tab, 0, 1);
    KeyValueStorage::new(browser.clone()).delete(tab.slot().unwrap().name());
    tab.tick(Duration::from_secs(4), true);
    tab.save();
    assert!(browser.games().is_empty());
    put(&mut tab, 1, 2);
    assert_eq!(browser.games(), ["12"]);
}

#[test]
fn what_a_full_store_refuses_waits_in_memory_and_the_last_save_stays() {
    let browser = Browser::default();
    let mut tab = browser.playing(GIVENS);
    put(&mut tab, 0, 1);
    browser.limit(Some(browser.size()));
    put(&mut tab, 1, 2);
    assert_eq!(tab.unsaved().unwrap().to_string(), "it is full");
    tab.deal(Deal::pasted(SMALL[0]));
    work(&mut tab);
    work(&mut tab);
    follow_hints(&mut tab);
    assert!(tab.resume_last());
    assert_eq!((shown(&tab), wins(&mut tab), browser.games()), ("12".into(), 1, vec!["1".into()]));

    browser.limit(None);
    tab.save();
    assert_eq!((tab.storage().refusal(), browser.games()), (None, vec!["12".into()]));
    assert_eq!((wins(&mut browser.tab()), browser.texts().len()), (1, 2));
}

#[test]
fn damaged_and_newer_entries_are_reported_and_left_as_they_are() {
    let mut browser = Browser::default();
    let newer = r#"{"version": 99}"#;
    let strangers = [("games/a/1", "{"), ("settings/1", newer), ("statistics/1", newer)];
    strangers.iter().for_each(|(key, text)| browser.set(key, text).unwrap());
    let mut tab = browser.playing(SMALL[0]);
    tab.choose(Setting::Timer, "off");
    follow_hints(&mut tab);

    assert!(strangers.iter().all(|&(key, text)| browser.get(key).as_deref() == Some(text)));
    assert_eq!(wins(&mut browser.tab()), 1);
    let (keys, errors): (Vec<_>, Vec<_>) = tab.storage().unreadable().into_iter().unzip();
    assert_eq!(keys, strangers.map(|it| it.0));
    assert!(matches!(
        errors[..],
        [JsonError::Damaged(_), JsonError::Newer(99), JsonError::Newer(99)]
    ));
}
