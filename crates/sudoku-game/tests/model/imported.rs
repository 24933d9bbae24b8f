//! Puzzles from any text, and the text that a link holds.

use std::time::Duration;

use reference_solver::Random;
use reference_variants::{KINDS, Maker};
use sudoku_game::{AnyBoard, AnyGame, Board, Imported, Json, Move, Puzzle, Save, Shape};

use crate::variant_saves::any_move;
use crate::{GIVENS, cell, digit, place};

/// These stand for the links that people have shared: they are never edited.
const POSITION: &str = "1204040020030300~u3-0-12-0-0-0-0-0-0";
const PACKED: &str = "N4IgDghg5gpg+gGwJYDsDWIBcBGANCCAIwHsBXAFy1HKXIRixAB5CA+AMQCcAfgCyYD0bAAQAyYQGc\
    wAE8r4A7hE4pUUCVgDaBYQBNOEeauEBbCAE9JvYvOERhnUvRABdAL74AbkqQQUlTKAAxsQoEuT6qOT\
    qmBpBMAgI0SCc2IHY9qkATCD4aKg6jIHQDPgopMaEMJxYAMyuzvhQSB4woYycACyBHQC82DkgEkgAX\
    gyYHa6uQA";

fn outcomes(text: &str) -> Vec<Result<Imported, String>> {
    Imported::read(text.as_bytes()).map(|it| it.map_err(|error| error.to_string())).collect()
}

fn only(text: &str) -> Imported {
    let [outcome] =
        <[_; 1]>::try_from(outcomes(text)).unwrap_or_else(|all| panic!("{text}: {all:?}"));
    outcome.unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Plays some moves, and reads the text back bare, in a link, escaped, and in a sentence.
fn assert_travels(board: AnyBoard, random: &mut Random) {
    let (size, mut game) = (board.rules().size(), AnyGame::new(board, None).unwrap());
    for _ in 0..random.below(12) {
        game.play(&any_move(random, size));
    }
    let (board, text) = (game.board(), Imported::from(&game).to_text());
    let link = format!("https://example.org/sudoku/#/solve?puzzle={text}");
    let escaped = link.replace('+', "%2B").replace('~', "%7E") + "&step=12";
    // If the givens clash, a full stop may as well be one cell too many.
    let stop = if board.conflicts().is_empty() { "." } else { "" };
    for text in [&text, &link, &escaped, &format!("Try {link}{stop}\n")] {
        let read = only(text).board;
        assert_eq!((read.rules(), read.digits()), (board.rules(), board.digits()), "{text}");
        for cell in board.rules().cells() {
            assert_eq!(read.notes(cell), board.notes(cell), "{text}");
            assert!(size == 25 || read.corners(cell) == board.corners(cell), "{text}");
        }
    }
}

#[test]
fn every_variant_and_position_travels_in_a_link() {
    let (mut maker, mut random) = (Maker::new(5), Random::new(5));
    for (size, kind) in
        [4, 7, 9].into_iter().flat_map(|size| KINDS.iter().map(move |&it| (size, it)))
    {
        let (mut variant, grid) = maker.arbitrary(size, &[kind; 3]);
        maker.give(&mut variant, &grid, random.below(size));
        assert_travels((&variant).into(), &mut random);
    }
}

#[test]
fn every_classic_size_travels_however_few_its_givens_and_if_they_clash() {
    let mut random = Random::new(6);
    for size in [4, 6, 8, 9, 12, 16, 25] {
        for count in [0, 1, 2, size, size * size / 3, size * size * 9].repeat(3) {
            let mut givens = Puzzle::empty(Shape::from_size(size).unwrap());
            for _ in 0..count {
                let [row, column, value] = [(); 3].map(|()| 1 + random.below(size));
                givens.set(cell(row, column), Some(digit(value as u8)));
            }
            assert_travels(Board::new(givens).into(), &mut random);
        }
    }
}

/// Between two entries, a run of notes may happen to be as long as a puzzle.
#[test]
fn a_position_with_all_its_notes_travels_wherever_its_entries_stand() {
    let mut game = AnyGame::new(only(GIVENS).board, None).unwrap();
    game.play(&Move::FillNotes);
    for (cell, digit) in crate::new_game().solution().unwrap().givens() {
        let text = Imported::from(game.board().after(&Move::Place(cell, digit))).to_text();
        assert_eq!(only(&text).to_text(), text);
    }
}

#[test]
fn shared_links_keep_their_meaning() {
    let position = only(POSITION);
    assert_eq!(position.board.digits().to_string(), "1234.4..2..3.3..");
    assert_eq!(position.notes(cell(2, 3)).to_string(), "12");
    assert_eq!(position.to_text(), POSITION);
    assert_eq!(only(GIVENS).to_text(), GIVENS.replace('.', "0"));

    let mut killer = only(".Shape~4x4.Cage~3~R1C1~R1C2.~R4C4_1");
    killer.details.title = Some("<b>Früh</b> & spät".into());
    killer.details.warnings.push("a drawing may show a rule".into());
    assert_eq!(killer.to_text(), PACKED);
    assert_eq!(only(PACKED), killer);
}

#[test]
fn a_damaged_link_is_an_error_that_says_why() {
    let cases = [
        (
            &POSITION[..26],
            "line 1: this position has 4 fields for 9 open cells; copy all of it again",
        ),
        (&POSITION.replace("u3", "u7"), "line 1: this position has 'u7' in r1c3"),
        (&POSITION.replace("-12-", "--"), "line 1: this position has '' in r2c3"),
        (&PACKED[..PACKED.len() / 2], "line 1: this link is cut short; copy all of it again"),
    ];
    for (text, message) in cases {
        assert_eq!(outcomes(text), [Err(message.into())]);
    }
}

#[test]
fn a_file_gives_each_puzzle_or_fault_with_its_line() {
    let text = format!("{GIVENS}\n{}\n.Shape~4x4.AntiKnight\n", &GIVENS[1..]);
    let kind = |it: Imported| (it.line, it.board.rules().kind());
    assert_eq!(
        Vec::from_iter(outcomes(&text).into_iter().map(|it| it.map(kind))),
        [
            Ok((1, "classic".into())),
            Err("line 2: this puzzle has 80 cells, not 81".into()),
            Ok((3, "anti-knight".into()))
        ]
    );
    assert_eq!(outcomes("Dear all,"), [Err("no puzzle was found".into())]);
}

#[test]
fn a_table_keeps_its_columns_and_owns_up_to_a_second_puzzle() {
    let other = String::from_iter(GIVENS.chars().rev());
    let table = format!("id,puzzle,other\nfirst,{GIVENS},{other}\nsecond,{other},\n");
    let id = |it: Imported| it.columns[0].text.to_string();
    assert_eq!(
        Vec::from_iter(outcomes(&table).into_iter().map(|it| it.map(id))),
        [
            Ok("first".into()),
            // The command would go on to advise one of its flags.
            Err("line 2: the column 'other' holds another puzzle".into()),
            Ok("second".into())
        ]
    );
}

#[test]
fn a_classic_save_gives_its_position() {
    let mut game = AnyGame::new(only(GIVENS).board, None).unwrap();
    game.play(&place(1, 1, 8));
    game.play(&Move::ToggleNote(cell(1, 4), digit(5)));
    let text = Save { game: game.clone(), saved_at: Duration::ZERO }.to_json();
    assert_eq!(only(&text).board, *game.board());
    assert!(outcomes(&text[..200])[0].as_ref().is_err_and(|it| it.starts_with("the save: ")));
}
