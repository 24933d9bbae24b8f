//! The panel beside the board: the clock, the digits left, and whatever there is to say.

mod pad;

use gameplay::words::{clock, count, kind_name};
use gameplay::{BestTime, Depth, Play, Setting, Streak};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use sudoku_game::{ALLOWED_MISTAKES, AnyGame, Status};

use self::pad::Pad;
use super::Shown;
use super::canvas::{Canvas, harmless, paragraph, shorten, width, wrap};
use super::legend;
use super::picture::Picture;
use super::theme::Theme;
use crate::action::{Action, PAGE};

type Paragraph = (String, Style);

/// Draws the panel, and returns how far its text can be scrolled.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    shown: &Shown,
    play: &Play,
    picture: Option<&Picture>,
) -> usize {
    let shows_clock = play.is_over() || shown.session.settings().is_on(Setting::Timer);
    let mut y = draw_heading(canvas, area, play, shows_clock) + 1;
    let paragraphs = paragraphs(canvas.theme, shown, play);
    let wrapped = |(text, style): Paragraph| paragraph(&text, style, area.width);
    let mut lines = Vec::from_iter(paragraphs.into_iter().flat_map(wrapped));

    // Long text has the first claim on the room.
    let pad = Pad::new(play, shown.prefix, area.width);
    let room = usize::from(area.bottom().saturating_sub(y));
    let is_playing = !play.is_over() && shown.dialog.is_none();
    if is_playing && (usize::from(pad.height()) + lines.len() <= room || shown.prefix.is_some()) {
        y = pad.draw(canvas, area.x, y);
    }
    if is_playing && play.hint().is_none() {
        let rules = legend::brief(play, picture, canvas.theme, area.width);
        lines.extend((!lines.is_empty() && !rules.is_empty()).then(Line::default));
        lines.extend(rules);
    }
    draw_scrolled(
        canvas,
        Rect { y, height: area.bottom().saturating_sub(y), ..area },
        &lines,
        shown.scroll,
    )
}

/// Draws lines from `scroll` on, and returns how far they can be scrolled.
fn draw_scrolled(canvas: &mut Canvas, area: Rect, lines: &[Line], scroll: usize) -> usize {
    let overflows = lines.len() > area.height.into();
    let room = usize::from(area.height).saturating_sub(overflows.into());
    let most = lines.len().saturating_sub(room);
    for (y, line) in (area.y..).zip(lines.iter().skip(scroll.min(most)).take(room)) {
        line.iter().fold(area.x, |x, span| canvas.text(x, y, &span.content, span.style));
    }
    if overflows && !area.is_empty() {
        let (label, step) =
            if scroll < most { ("↓ PgDn for more", PAGE) } else { ("↑ PgUp", -PAGE) };
        let foot = Rect { y: area.bottom() - 1, height: 1, ..area };
        canvas.text(foot.x, foot.y, label, canvas.theme.accent);
        canvas.on_click(foot, Action::Scroll(step));
    }
    most
}

/// The size and level, such as `9×9 hard`.
pub fn title(game: &AnyGame) -> String {
    let level = game.details.level.as_deref().unwrap_or("");
    format!("{0}×{0} {level:.8}", game.board().rules().size()).trim_end().into()
}

/// The setter's title, or else the kind of a variant.
pub fn name(game: &AnyGame) -> String {
    match harmless(game.details.title.as_deref().unwrap_or("")).replace('\n', " ") {
        title if title.is_empty() => kind_name(&game.board().rules().kind()),
        title => title,
    }
}

/// Returns the row after the heading.
fn draw_heading(canvas: &mut Canvas, area: Rect, play: &Play, shows_clock: bool) -> u16 {
    let (theme, game) = (canvas.theme, play.game());
    let time = if shows_clock { clock(game.elapsed()) } else { String::new() };
    canvas.text(area.x, area.y, &title(game), theme.accent);
    canvas.text(area.right().saturating_sub(width(&time)), area.y, &time, theme.strong);

    let mistakes = game.mistakes();
    let origin = match (&game.details.daily, game.details.seed) {
        (Some(date), _) => vec![format!("Daily {date:.10}")],
        (None, Some(seed)) => wrap(&format!("Seed {seed}"), area.width),
        (None, None) => Vec::new(),
    };
    let limit = (game.has_mistake_limit() && game.status() == Status::Playing).then(|| {
        let style = if mistakes >= ALLOWED_MISTAKES { theme.bad } else { theme.text };
        (format!("Mistakes {mistakes} of {ALLOWED_MISTAKES}"), style)
    });
    let practice = play.practice().map(|it| wrap(&format!("Practice: {}", it.title()), area.width));
    let practice = practice.into_iter().flatten().map(|line| (line, theme.accent));
    let name = Some(name(game)).filter(|name| !name.is_empty());
    let name = name.map(|name| (shorten(&name, area.width), theme.strong));
    let origin = origin.into_iter().map(|line| (line, theme.quiet));
    let mut y = area.y + 1;
    for (line, style) in name.into_iter().chain(origin).chain(practice).chain(limit) {
        canvas.text(area.x, y, &line, style);
        y += 1;
    }
    y
}

fn paragraphs(theme: &Theme, shown: &Shown, play: &Play) -> Vec<Paragraph> {
    let mut groups: Vec<Vec<Paragraph>> = Vec::new();
    if play.is_over() {
        groups.push(ending(theme, play.game(), shown.session.best_time()));
        let streak = shown.streak.filter(|_| play.game().details.daily.is_some());
        let streak = streak.filter(|_| play.game().status() == Status::Won);
        groups.extend(streak.map(|streak| vec![(streak_text(streak), theme.accent)]));
    }
    groups.extend(shown.session.message().map(|it| vec![(it.text.clone(), theme.of(it.tone))]));
    if shown.dialog.is_none() {
        groups.extend(hint(theme, play));
    }
    if let Some(error) = shown.session.unsaved() {
        // The warning comes first; its long reason must not push the rest out of sight.
        groups.insert(0, vec![("Not saved!".into(), theme.bad)]);
        if groups.len() == 1 {
            groups[0].push((format!("{error}. Each move tries again."), theme.text));
        }
    }
    groups.join(&(String::new(), theme.text))
}

fn hint(theme: &Theme, play: &Play) -> Option<Vec<Paragraph>> {
    if play.is_searching() {
        return Some(vec![("Looking for a step… Play on, or press Esc.".into(), theme.quiet)]);
    }
    let hint = play.hint()?;
    let mut paragraphs = vec![
        (format!("Hint {} of 3", play.depth() as u8 + 1), theme.quiet),
        (hint.name.clone(), theme.accent),
        (hint.text(play.depth()).into(), theme.text),
    ];
    if play.depth() == Depth::Whole && !hint.marks.links.is_empty() {
        paragraphs.extend([
            ("\nAlong the chain,".into(), theme.quiet),
            ("these notes are false".into(), theme.supposed_false_note),
            ("and these are true".into(), theme.kept_note),
        ]);
    }
    Some(paragraphs)
}

fn against_best(theme: &Theme, game: &AnyGame, best_time: BestTime) -> Paragraph {
    let is_new = matches!(best_time, BestTime::Beaten(_));
    (best_time.describe(game), if is_new { theme.accent } else { theme.text })
}

/// How many days in a row a daily puzzle has been won.
pub fn streak_text(streak: Streak) -> String {
    let [current, best] = [streak.current, streak.best].map(|days| count(days, "day"));
    format!("Daily streak: {current} (best: {best})")
}

/// A game that was lost has no `best_time`.
fn ending(theme: &Theme, game: &AnyGame, best_time: Option<BestTime>) -> Vec<Paragraph> {
    let Some(best_time) = best_time else {
        let why =
            format!("That was mistake {}, and {ALLOWED_MISTAKES} are allowed.", game.mistakes());
        return vec![("Game over".into(), theme.bad), (why, theme.text)];
    };
    let [mistakes, hints] = [game.mistakes(), game.hints()].map(|number| number as usize);
    vec![
        (format!("Solved in {}!", clock(game.elapsed())), theme.good),
        (format!("{}, {}", count(mistakes, "mistake"), count(hints, "hint")), theme.text),
        (String::new(), theme.text),
        against_best(theme, game, best_time),
    ]
}
