//! Saves of variants, and of colours and corner notes.

use std::fs;
use std::path::Path;
use std::time::Duration;

use reference_solver::Random;
use reference_variants::{KINDS, Maker};
use rules::{Cell, Constraint, Grid, Variant};
use serde_json::Value;
use sudoku_game::{
    AnyBoard, AnyGame, Board, Colour, Json, JsonError, Move, Save, Shape, Store, StoreError,
};

use crate::{cell, digit, new_game, place};

/// These samples stand for the files on players' disks: they are never edited.
const KILLER: &str = include_str!("../version-2/games/sample.json");
const COLOURED: &str = include_str!("../version-1/games/annotated.json");

fn text(game: &AnyGame) -> String {
    Save { game: game.clone(), saved_at: Duration::from_secs(1) }.to_json()
}

fn read(text: &str) -> Result<AnyGame, JsonError> {
    Save::from_json(text.as_bytes()).map(|save| save.game)
}

pub fn any_move(random: &mut Random, size: usize) -> Move {
    let count = 1 + random.below(3);
    let cells =
        Vec::from_iter((0..count).map(|_| Cell::new(random.below(size), random.below(size))));
    let digit = digit(1 + random.below(size) as u8);
    match random.below(16) {
        0 => Move::FillNotes,
        1 => [Move::ClearNotes, Move::Restart][random.below(2)].clone(),
        2..5 => Move::EraseAll(cells),
        5..8 => Move::Paint(cells, Colour::ALL.get(random.below(12)).copied()),
        8..10 => Move::ToggleNotes(cells, digit),
        10..13 => Move::ToggleCorners(cells, digit),
        _ => Move::PlaceAll(cells, digit),
    }
}

#[test]
fn every_kind_of_variant_comes_back_with_every_board_of_its_history() {
    let (mut maker, mut random) = (Maker::new(4), Random::new(4));
    let sizes = [4, 6, 7, 9, 12].into_iter();
    for (size, kind) in sizes.flat_map(|size| KINDS.iter().map(move |&kind| (size, kind))) {
        let (mut variant, grid) = maker.arbitrary(size, &[kind; 3]);
        maker.give(&mut variant, &grid, size);
        let mut game = AnyGame::new((&variant).into(), None).unwrap();
        let mut boards = vec![game.board().clone()];
        for _ in 0..12 {
            if game.play(&any_move(&mut random, size)) {
                boards.push(game.board().clone());
            }
        }
        (0..random.below(4)).for_each(|_| drop(game.undo()));

        let mut loaded = read(&text(&game)).unwrap();
        assert_eq!(loaded, game);
        while loaded.redo().is_some() {}
        for board in boards.iter().rev() {
            assert_eq!(loaded.board(), board);
            loaded.undo();
        }
    }
}

#[test]
fn a_save_of_version_2_opens_and_is_written_the_same() {
    let save = Save::from_json(KILLER.as_bytes()).unwrap();
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&save.to_json()), json(KILLER));

    let (details, board) = (&save.game.details, save.game.board());
    assert_eq!(
        [&details.title, &details.author].map(|it| it.as_deref()),
        [Some("Spring"), Some("Your Name")]
    );
    assert_eq!(board.digits().to_string(), "1..............1");
    assert_eq!(board.cage_at(cell(1, 2)).unwrap().total, 3);
    assert_eq!((board.colour(cell(4, 4)), board.colour(cell(1, 1))), (Some(Colour::Red), None));
    assert_eq!(
        [board.notes(cell(2, 1)), board.corners(cell(2, 1))].map(|it| it.to_string()),
        ["34", "4"]
    );
}

#[test]
fn colours_and_corner_notes_leave_a_classic_save_at_version_1() {
    let mut game = AnyGame::from(new_game());
    game.play(&Move::ToggleCorners(vec![cell(1, 1)], digit(8)));
    game.play(&Move::Paint(vec![cell(1, 1), cell(1, 2)], Some(Colour::Blue)));
    game.play(&place(1, 4, 5));
    assert_eq!(read(COLOURED).unwrap(), game);

    // A reader that ignores the annotations has the same digits, after as many moves.
    let mut fields: Value = serde_json::from_str(&text(&game)).unwrap();
    assert_eq!(fields["version"], 1);
    fields.as_object_mut().unwrap().remove("annotations").unwrap();
    let plain = read(&fields.to_string()).unwrap();
    assert_eq!((plain.board().digits(), plain.moves_played()), (game.board().digits(), 3));
}

#[test]
fn a_damaged_variant_says_where() {
    let cases = [
        ("\"cage\"", "\"cave\"", "constraint 1"),
        ("\"number\": 3", "\"number\": -3", "constraint 1: 'number'"),
        ("r4c4=1\"", "r4c44=1\"", "'givens'"),
        ("\"size\": 4", "\"size\": 40", "4 to 16 rows"),
        ("\"size\": 4", "\"size\": 4, \"fog\": true", "fog"),
        ("\"number\": 3", "\"number\": 4", "does not solve"),
        ("\"variant\"", "\"other\"", "`variant`"),
        ("/red", "/mauve", "mauve"),
        ("\"3\": ", "\"30\": ", "history"),
    ];
    for (old, new, words) in cases {
        assert!(KILLER.contains(old), "{old}");
        let Err(JsonError::Damaged(reason)) = read(&KILLER.replacen(old, new, 1)) else {
            panic!("{new}")
        };
        assert!(reason.contains(words), "{reason}");
    }
    let later = KILLER.replace("\"version\": 2", "\"version\": 3");
    assert_eq!(read(&later), Err(JsonError::Newer(3)));
    assert!(Board::from_text(&later).unwrap().unwrap_err().to_string().contains("newer release"));
}

#[test]
fn the_reader_of_puzzles_takes_a_save_as_its_variant_however_long_its_history() {
    let mut game = read(KILLER).unwrap();
    for moves in [0, 20_000] {
        (0..moves).for_each(|_| assert!(game.play(&Move::ToggleNote(cell(3, 1), digit(2)))));
        let refusal = Board::from_text(&text(&game)).unwrap().unwrap_err();
        let record = refusal.as_variant().unwrap();
        let (board, details) = (AnyBoard::from(record), sudoku_game::Details::from(record));
        assert_eq!((board.rules(), board.digits()), (game.board().rules(), game.board().digits()));
        assert_eq!(
            (&*board.notes(cell(2, 1)).to_string(), &details.rules),
            ("34", &game.details.rules)
        );
    }
}

#[test]
fn a_caller_that_knows_only_classic_games_never_gets_a_variant() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::new(folder.path());
    store.new_slot().save(&new_game()).unwrap();
    let path = folder.path().join("games/killer.json");
    fs::write(&path, KILLER).unwrap();

    assert_eq!((store.games().len(), store.all_games().len()), (1, 2));
    assert!(matches!(store.take_notices()[..], [StoreError::Variant { .. }]));
    assert!(matches!(Store::peek(&path), Err(StoreError::Variant { .. })));
    assert_eq!(fs::read_to_string(path).unwrap(), KILLER);
}

/// A game with one cage and no givens, won in so many seconds.
fn won_killer(total: u16, solution: &str, seconds: u64) -> AnyGame {
    let solution: Grid = solution.parse().unwrap();
    let mut variant = Variant::new(solution.size());
    variant
        .add(Constraint::Cage { cells: vec![cell(1, 1), cell(1, 2)], total: Some(total) })
        .unwrap();
    let mut game = AnyGame::new((&variant).into(), None).unwrap();
    game.add_time(Duration::from_secs(seconds));
    solution.filled().for_each(|(cell, digit)| assert!(game.play(&Move::Place(cell, digit))));
    game
}

#[test]
fn results_of_variants_are_kept_apart_and_told_apart_by_their_rules() {
    let folder = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/version-1");
    for name in ["statistics.json", "variant-statistics.json"] {
        fs::copy(samples.join(name), folder.path().join(name)).unwrap();
    }
    let mut store = Store::new(folder.path());
    let mut finish = |game| store.finish_any(&game, store.new_slot()).unwrap();
    // The sample has won the first of these in 50 seconds.
    finish(won_killer(3, "1234341221434321", 10));
    let statistics = finish(won_killer(7, "3412123421434321", 40));

    let tally = statistics.tally_of("killer", 4, None);
    assert_eq!((tally.won, tally.best), (3, Some(Duration::from_secs(40))));
    assert_eq!(statistics.tally(Shape::from_size(4).unwrap(), None).finished, 0);
    assert!(!statistics.has_won(&".".repeat(16).parse().unwrap()));
    assert_eq!(statistics.kinds(), [("classic".into(), 9), ("killer".into(), 4)]);
    let classic = |folder: &Path| fs::read(folder.join("statistics.json")).unwrap();
    assert_eq!(classic(folder.path()), classic(&samples));
}

#[test]
fn a_huge_file_is_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::File::create(folder.path().join("games/huge.json")).unwrap().set_len(65 << 20).unwrap();
    let mut store = Store::new(folder.path());
    assert!(store.all_games().is_empty());
    assert!(store.take_notices()[0].to_string().contains("larger than 64 MiB"));
    assert_eq!(fs::metadata(folder.path().join("games/huge.damaged-1")).unwrap().len(), 65 << 20);
}
