//! The settings for what the board points out by itself.

use gameplay::{Cell, Command, Digit, Setting};

use crate::{GIVENS, Player, on, write};

const FIRST: Cell = Cell::new(0, 0);

fn notes(player: &Player) -> String {
    player.play().unwrap().notes(FIRST).to_string()
}

#[test]
fn automatic_notes_follow_the_digits_and_can_be_edited() {
    let mut player = on(GIVENS);
    player.choose(Setting::AutoNotes, "on");
    assert_eq!(notes(&player), "189");
    assert_eq!(player.play().unwrap().game().moves_played(), 0);

    let eight = Command::Note(Digit::new(8).unwrap());
    player.act(eight);
    assert_eq!(notes(&player), "19");
    player.act(eight);
    assert_eq!(notes(&player), "189");
    player.act(Command::Erase);
    player.act(Command::Select(Cell::new(0, 4)));
    write(&mut player, 9);
    assert_eq!(notes(&player), "18");

    player.choose(Setting::AutoNotes, "off");
    assert_eq!(notes(&player), "");
}

#[test]
fn clashes_and_highlights_can_be_turned_off() {
    for value in ["on", "off"] {
        let mut player = on(GIVENS);
        player.choose(Setting::Clashes, value);
        player.choose(Setting::Highlights, value);
        write(&mut player, 3);
        let play = player.play().unwrap();
        let shown = [
            play.shows_clash(FIRST),
            player.message().is_some(),
            play.highlights_peers(),
            play.highlighted_digit() == Digit::new(3),
        ];
        assert_eq!(shown, [value == "on"; 4]);
    }
}
