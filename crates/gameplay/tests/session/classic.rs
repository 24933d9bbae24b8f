//! Classic games: deals, hints, exercises and saves.

use std::time::Duration;

use gameplay::{
    BestTime, Cell, Command, Deal, Digit, Level, Memory, Setting, Shape, Status, Stop, Storage,
    Technique,
};
use sudoku_game::{Choices, Json, JsonError, Save, Statistics};

use crate::{GIVENS, Player, follow_hints, on, open, work, write};

/// The standard repertoire takes a direct hidden pair in it where a naked single would do.
const TWO_WAYS: &str =
    ".7.9...81...4.......3.27..........4...68....99.7....532..6.......91.......4.5.83.";

#[test]
fn hints_finish_a_dealt_game_and_its_result_is_recorded() {
    let mut player = open(Memory::default());
    player.deal(Deal::seeded(Level::Hard, Shape::CLASSIC, 3));
    assert!(player.play().is_none());
    work(&mut player);
    player.tick(Duration::from_secs(4), true);
    player.tick(Duration::from_secs(1), false);
    follow_hints(&mut player);

    let board = player.play().unwrap().game().board();
    assert_eq!(reference_solver::solutions(&board.givens().values(), 2), [board.digits().values()]);
    assert_eq!(player.best_time(), Some(BestTime::First));
    let tally = player.storage().statistics().tally(Shape::CLASSIC, Some("hard"));
    assert_eq!((tally.best, tally.best_with_help), (None, Some(Duration::from_secs(4))));
    assert!(player.storage().games().is_empty());
}

#[test]
fn a_hint_that_comes_after_a_move_is_dropped() {
    let mut player = on(GIVENS);
    work(&mut player);
    player.act(Command::Hint);
    let late = player.tasks().remove(0);
    write(&mut player, 1);
    assert!(player.tasks().is_empty());
    player.act(Command::Hint);
    player.deliver(late.run(Stop::never()));
    let play = player.play().unwrap();
    assert!(play.is_searching() && play.hint().is_none() && play.game().hints() == 0);
}

#[test]
fn a_callback_stops_each_kind_of_task() {
    let mut player = on(GIVENS);
    player.act(Command::Hint);
    player.deal(Deal::seeded(Level::Extreme, Shape::CLASSIC, 1));
    assert_eq!(player.tasks().len(), 3);
    for task in player.tasks() {
        player.deliver(task.run(Stop::never().when(|| true)));
    }
    let game = player.play().unwrap().game();
    assert_eq!((game.start().givens().to_string().as_str(), game.hints()), (GIVENS, 0));
    assert!(game.details.level.is_none() && player.tasks().is_empty());
}

#[test]
fn hints_use_every_technique_unless_the_game_has_others() {
    let has_direct_pair =
        |player: &mut Player| follow_hints(player).contains(&"Direct hidden pair".into());
    assert!(!has_direct_pair(&mut on(TWO_WAYS)));

    let mut first = open(Memory::default());
    first.set_repertoire("standard".parse().unwrap());
    first.deal(Deal::pasted(TWO_WAYS));
    work(&mut first);
    let mut resumed = open(first.storage().clone());
    assert!(resumed.resume_last() && has_direct_pair(&mut resumed));
}

#[test]
fn an_exercise_restarts_at_its_own_moment_and_is_followed_by_another() {
    let mut player = open(Memory::default());
    player.deal_exercise(Technique::NakedPair, Shape::CLASSIC, Some(1));
    work(&mut player);
    let board = |player: &Player| player.play().unwrap().game().board().clone();
    let start = board(&player);
    player.act(Command::WipeNotes);
    player.act(Command::Restart);
    assert_eq!(board(&player), start);

    assert_eq!(follow_hints(&mut player)[0], "Naked pair");
    player.act(Command::Restart);
    assert_eq!(board(&player), start);
    follow_hints(&mut player);
    player.act(Command::Confirm);
    work(&mut player);
    assert_ne!(board(&player), start);
    assert_eq!(follow_hints(&mut player)[0], "Naked pair");
}

#[test]
fn a_lost_game_goes_on_without_the_limit() {
    let mut player = on(GIVENS);
    player.choose(Setting::Mistakes, "limited");
    (2..=7).for_each(|wrong| write(&mut player, wrong));
    assert_eq!(player.play().unwrap().game().status(), Status::Lost);
    player.act(Command::Undo);
    let game = player.play().unwrap().game();
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.board().digits().get(Cell::new(0, 0)), Digit::new(6));
}

#[test]
fn messages_name_the_keys_of_the_host() {
    let mut player = on(GIVENS);
    write(&mut player, 1);
    player.act(Command::Restart);
    assert_eq!(player.message().unwrap().text, "Back at the start. Press Back to undo that.");
}

#[test]
fn a_game_goes_through_its_text_and_plays_on() {
    let mut player = on(GIVENS);
    write(&mut player, 1);
    let game = player.storage().games().remove(0).game;
    let save = Save { game, saved_at: Duration::from_secs(9) };
    let read = Save::from_json(save.to_json().as_bytes()).unwrap();
    assert_eq!(read, save);

    let mut later = open(Memory::default());
    later.take_up(read.game, true);
    later.act(Command::Undo);
    assert_eq!(later.play().unwrap().game().board().entries().count(), 0);
    assert_eq!(Statistics::from_json(br#"{"version": 2}"#), Err(JsonError::Newer(2)));
    assert!(matches!(Choices::from_json(b"{"), Err(JsonError::Damaged(_))));
}

#[test]
fn a_hint_is_the_same_from_a_worker_as_from_a_thread() {
    let [mut near, mut far] = [(); 2].map(|()| open(Memory::default()));
    near.deal_exercise(Technique::XyChain, Shape::CLASSIC, Some(1));
    far.deal_exercise(Technique::XyChain, Shape::CLASSIC, Some(1));
    for _ in 0..2 {
        near.tasks().into_iter().for_each(|task| near.deliver(task.run(Stop::never())));
        work(&mut far);
        near.act(Command::Hint);
        far.act(Command::Hint);
    }
    near.tasks().into_iter().for_each(|task| near.deliver(task.run(Stop::never())));
    work(&mut far);
    let [near, far] = [&near, &far].map(|player| player.play().unwrap());
    assert!(!far.hint().unwrap().marks.links.is_empty());
    assert_eq!(format!("{:?}", far.hint()), format!("{:?}", near.hint()));
    assert_eq!(far.game(), near.game());
}

#[test]
fn a_task_that_could_not_run_says_why_and_is_over() {
    let mut player = on(GIVENS);
    player.act(Command::Hint);
    player.deal_daily();
    let [hint, rating, deal] = player.tasks().try_into().unwrap();
    player.deliver(hint.failed("there is no connection"));
    player.deliver(rating.failed("nobody needs to know"));
    player.deliver(deal.answered("{}"));
    let told = &player.message().unwrap().text;
    assert!(told.starts_with("There is no connection.\nThe worker's answer makes no"), "{told}");
    assert!(player.tasks().is_empty());
}

#[test]
fn a_link_that_is_damaged_or_takes_too_long_says_so() {
    let told = |text: &str, stop: Stop| {
        let mut player = open(Memory::default());
        player.deal(Deal::linked(text));
        let [task] = player.tasks().try_into().unwrap();
        assert_eq!(task.time_limit(), Some(Duration::from_secs(30)));
        player.deliver(task.run(stop));
        assert!(player.play().is_none() && player.dealing().is_none());
        player.message().unwrap().text.clone()
    };
    assert_eq!(told("abc", Stop::never()), "This link cannot be opened: no puzzle was found.");
    assert_eq!(told(" ", Stop::never()), "This link holds no puzzle.");
    let late = Stop::never().when(|| true);
    assert_eq!(told(&("0".repeat(625) + "~"), late), "No solution was found in 30 seconds.");
}

#[test]
fn games_come_from_the_stock_until_it_is_used_up_or_does_not_fit() {
    let mut player = open(Memory::default());
    let mut seeds = Vec::new();
    while player.dealing().is_none() {
        seeds.extend(player.play().and_then(|play| play.game().details.seed));
        player.deal_at_once();
    }
    assert_eq!(seeds, Vec::from_iter((8..=32).chain(1..8)));

    let mut player = open(Memory::default());
    player.choose(Setting::Level, "hard");
    player.deal_at_once();
    assert_eq!(player.dealing().unwrap().activity(), "Making a new puzzle: 9×9 hard…");
}
