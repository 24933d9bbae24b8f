//! Files that carry games between a browser, the terminal and another browser.

use std::fs;

use gameplay::{JsonError, KeyValue, Setting, Storage};
use sudoku_game::Store;

use crate::key_value::{Browser, SMALL, Tab, put, wins};
use crate::{GIVENS, follow_hints};

fn export(tab: &mut Tab) -> String {
    let name = tab.slot().unwrap().name().to_owned();
    tab.storage().export(&name).unwrap()
}

#[test]
fn a_game_goes_to_the_terminal_and_comes_back_in_its_own_place() {
    let (browser, folder) = (Browser::default(), tempfile::tempdir().unwrap());
    let mut tab = browser.playing(GIVENS);
    put(&mut tab, 0, 1);
    let (early, path) = (export(&mut tab), folder.path().join("game.json"));
    fs::write(&path, &early).unwrap();
    let mut game = Store::peek_any(&path).unwrap();
    assert_eq!(&game, tab.play().unwrap().game());

    game.play(&sudoku_game::Move::FillNotes);
    let mut slot = Store::new(folder.path()).new_slot();
    slot.save_any(&game).unwrap();
    let late = fs::read_to_string(folder.path().join(format!("games/{}.json", slot.name())));
    tab.storage().import(&format!("\u{feff}{}", late.unwrap())).unwrap();
    tab.catch_up();
    assert_eq!((tab.play().unwrap().game(), browser.games().len()), (&game, 1));

    // An earlier save is a game beside it, once.
    let counts = [(); 2].map(|()| tab.storage().import(&early).unwrap().games);
    assert_eq!((counts, browser.games().len()), ([1, 0], 2));
}

#[test]
fn a_backup_is_merged_with_what_is_there_and_adds_nothing_the_second_time() {
    let (mut home, away) = (Browser::default(), Browser::default());
    follow_hints(&mut home.playing(SMALL[0]));
    home.set("games/a/1", "{").unwrap();
    let mut tab = home.playing(GIVENS);
    // It holds what the store has refused, too.
    home.limit(Some(0));
    put(&mut tab, 0, 1);
    tab.choose(Setting::Timer, "off");
    let backup = tab.storage().backup();

    follow_hints(&mut away.playing(SMALL[1]));
    let mut other = away.playing(GIVENS);
    put(&mut other, 0, 8);
    let restored = other.storage().import(&backup).unwrap();
    assert_eq!((restored.games, restored.results, restored.unreadable.len()), (1, 1, 1));
    assert_eq!((away.games(), wins(&mut other)), (vec!["8".into(), "1".into()], 2));
    assert_eq!(other.storage().settings()["timer"], "off");

    let theirs = other.storage().games().remove(1);
    other.resume(&theirs);
    put(&mut other, 1, 2);
    let again = other.storage().import(&backup).unwrap();
    assert_eq!((again.games, again.known_games, again.results), (0, 1, 0));
    assert_eq!(away.games(), ["12", "8"]);
}

#[test]
fn the_terminals_statistics_can_be_imported_and_other_files_change_nothing() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for text in ["", "[]", GIVENS, r#"{"version": 1}"#, r#"{"version": 1, "results": 3}"#] {
        assert!(matches!(tab.storage().import(text), Err(JsonError::Damaged(_))), "{text}");
    }
    for text in [r#"{"version": 9}"#, r#"{"version": 9, "entries": []}"#] {
        assert_eq!(tab.storage().import(text), Err(JsonError::Newer(9)));
    }
    assert!(browser.texts().is_empty());

    let file = r#"{"version": 1, "results": [{"game": "a", "finished_at_ms": 1, "size": 4,
        "level": "easy", "won": true, "elapsed_ms": 5, "mistakes": 0, "hints": 0, "had_help": false}]}"#;
    assert_eq!(tab.storage().import(file).unwrap().results, 1);
    assert_eq!(wins(&mut tab), 1);
}
