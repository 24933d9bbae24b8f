//! What each dialog says.

use gameplay::words::{ago, clock, kind_name};
use gameplay::{Command, Level, Setting, Settings, Streak};
use grid::DigitSet;
use ratatui::layout::Rect;
use sudoku_game::{ALLOWED_MISTAKES, AnyGame, AnySaved, Statistics};

use super::{Page, Row};
use crate::action::{Action, digit_keys, shift_selects};
use crate::dialog::{Item, MENU, menu_items};
use crate::view::canvas::{shorten, width};
use crate::view::keys::button;
use crate::view::layout::Layout;
use crate::view::legend;
use crate::view::panel::{name, streak_text, title};
use crate::view::picture::Picture;
use crate::view::theme::Theme;

pub(super) fn menu(theme: &Theme, settings: &Settings, chosen: usize) -> Page {
    let mut rows = Vec::new();
    let mut numbers = 0..;
    for group in MENU {
        for (&(label, item), number) in group.iter().zip(&mut numbers) {
            let (pick, step) = (Some(Action::Pick(number)), |by| Some(Action::Adjust(number, by)));
            let row = Row { is_chosen: number == chosen, ..Row::default() };
            rows.push(match item {
                Item::Setting(setting) => row
                    .and(format!("{label:12}"), theme.text, step(0))
                    .and(" ‹ ", theme.accent, step(-1))
                    .and(format!("{:^15.15}", value(settings, setting)), theme.entry, step(1))
                    .and(" › ", theme.accent, step(1)),
                Item::Shortcut(key, _) => {
                    row.and(format!("{label:31}"), theme.text, pick).and(key, theme.accent, pick)
                }
                Item::NewGame | Item::Daily => row.and(format!("{label:32}"), theme.strong, pick),
            });
        }
        rows.push(Row::default());
    }
    rows.pop();
    let starts_game = menu_items().get(chosen).is_some_and(|item| item.starts_game());
    let enter = button(
        "Enter",
        if starts_game { "new game" } else { "choose" },
        Action::Do(Command::Confirm),
    );
    let buttons = vec![button("↓↑", "move", None), button("←→", "change", None), enter];
    Page { title: "Sudoku".into(), rows, buttons }
}

fn value(settings: &Settings, setting: Setting) -> String {
    match setting {
        Setting::Size => format!("{0}×{0}", settings.get(setting)),
        Setting::Mistakes if settings.limits_mistakes() => format!("{ALLOWED_MISTAKES} allowed"),
        Setting::Input => settings.get(setting).replace('-', " "),
        _ => settings.get(setting),
    }
}

pub(super) fn unfinished(theme: &Theme, games: &[AnySaved], chosen: usize, deleting: bool) -> Page {
    let describe = |game: &AnyGame| {
        let daily = if game.details.daily.is_some() { "daily" } else { "" };
        let words = [title(game), daily.into(), name(game)];
        shorten(&Vec::from_iter(words.into_iter().filter(|it| !it.is_empty())).join(" "), 34)
    };
    let room = games.iter().map(|saved| width(&describe(&saved.game))).fold(20, u16::max);
    let padded = |text: &str| text.to_string() + &" ".repeat((room - width(text)).into());
    let row = |(number, saved): (usize, &AnySaved)| {
        let (game, board) = (&saved.game, saved.game.board());
        let to_fill = board.rules().cells().filter(|&cell| board.is_open(cell)).count();
        let filled = format!("{}/{to_fill}", board.entries().count());
        let when = match saved.in_use {
            _ if deleting && number == chosen => "Delete it for good?".into(),
            true => "in another window".into(),
            false => ago(saved.age),
        };
        let text = format!(
            "{}{filled:>7}{:>9}  {when:19}",
            padded(&describe(game)),
            clock(game.elapsed())
        );
        let row = Row { is_chosen: number == chosen, ..Row::default() };
        row.and(text, theme.text, Some(Action::Pick(number)))
    };
    let heading = format!("{}{:>7}{:>9}  Last played", padded("Puzzle"), "Filled", "Time");
    let mut rows = vec![Row::of(heading, theme.quiet)];
    rows.extend(games.iter().enumerate().map(row));
    let mut buttons = vec![button(
        "Enter",
        if deleting { "delete" } else { "play" },
        Action::Do(Command::Confirm),
    )];
    buttons.extend((!deleting).then(|| button("x", "delete", Action::Do(Command::Erase))));
    if games.is_empty() {
        (rows, buttons) = (vec![Row::of("No other game is unfinished.", theme.text)], Vec::new());
    }
    Page { title: "Unfinished games".into(), rows, buttons }
}

pub(super) fn best_times(
    theme: &Theme,
    statistics: &Statistics,
    (kind, size): &(String, usize),
    streak: Streak,
) -> Page {
    let columns =
        |[level, won, best, helped]: [&str; 4]| format!("{level:9}{won:>10}{best:>10}{helped:>12}");
    let mut rows = vec![Row::of(columns(["Level", "Won", "Best", "With help"]), theme.quiet)];
    for level in Level::ALL.iter().map(|level| Some(level.to_string())).chain([None]) {
        let tally = statistics.tally_of(kind, *size, level.as_deref());
        let [best, helped] =
            [tally.best, tally.best_with_help].map(|time| time.map_or("–".into(), clock));
        let won = format!("{} of {}", tally.won, tally.finished);
        if level.is_some() || tally.finished > 0 {
            let text = columns([level.as_deref().unwrap_or("unrated"), &won, &best, &helped]);
            rows.push(Row::of(text, if tally.won > 0 { theme.strong } else { theme.text }));
        }
    }
    if streak.best > 0 {
        rows.extend([Row::default(), Row::of(streak_text(streak), theme.accent)]);
    }
    let has_variants = statistics.kinds().iter().any(|(kind, _)| !kind_name(kind).is_empty());
    let label = if has_variants { "size and kind" } else { "size" };
    let buttons = vec![button("←→", label, Action::Do(Command::Go(0, 1)))];
    let title = format!("Best times, {size}×{size} {}", kind_name(kind));
    Page { title: shorten(title.trim_end(), 40), rows, buttons }
}

pub(super) fn rules(theme: &'static Theme, game: &AnyGame, window: Rect) -> Page {
    let plan = Picture::plan(game.board().rules());
    let layout = Layout::fit(plan, window).unwrap_or_else(|_| Layout::largest(plan));
    let lines = legend::whole(game, &layout, theme, window.width.saturating_sub(6).min(70));
    let rows = lines.into_iter().map(|line| {
        line.into_iter().fold(Row::default(), |row, span| row.and(span.content, span.style, None))
    });
    Page { title: "Rules".into(), rows: rows.collect(), buttons: Vec::new() }
}

pub(super) fn help(theme: &Theme, digits: DigitSet) -> Page {
    let select = if shift_selects(digits) { "Shift-arrows, v" } else { "v, then arrows" };
    let digits = digit_keys(digits);
    let keys = [
        ("arrows, h j k l", "Move; so does a click on a cell"),
        ("Tab, Shift-Tab", "Go to the next or previous empty cell"),
        (select, "Select several cells; or drag, or Ctrl-click"),
        (&digits, "Write a digit or note; or click it by the board"),
        ("Alt-digit", "Write one note; so does , or + and then a digit"),
        ("x 0 . Backspace", "Erase the digit, or else the notes"),
        ("n, Space", "Switch between digits and notes; or right-click"),
        ("d", "Digit first: choose it, then click or press Enter"),
        ("y, then 1-9", "Colour the cells, or take that colour off"),
        ("f, w", "Fill in the notes of cells with none; wipe all notes"),
        ("u, r", "Undo, redo; so do Ctrl-Z and Ctrl-Y"),
        ("t", "Hint: the technique, then where, then the step"),
        ("Enter, Esc", "Apply the hint; close it"),
        ("PgDn, PgUp", "Scroll a long explanation; or use the wheel"),
        ("c, b", "Check my digits; go back to before my first mistake"),
        ("i", "Show the rules of this puzzle"),
        ("p, z", "Pause; restart this puzzle"),
        ("m", "Menu: new game, level, size, variant, today's puzzle"),
        ("o, s", "Open an unfinished game; see best times and streak"),
        ("paste", "Play the puzzle in the pasted text"),
        ("q, Ctrl-C", "Quit; every move is already saved"),
    ];
    let row = |(key, what): (&str, &str)| {
        Row::of(format!("{key:17}"), theme.accent).and(what, theme.text, None)
    };
    Page { title: "Keys".into(), rows: keys.into_iter().map(row).collect(), buttons: Vec::new() }
}
