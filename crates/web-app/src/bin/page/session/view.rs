//! The game in play, as the view shows it.

use gameplay::words::kind_name;
use gameplay::{ALLOWED_MISTAKES, AnyGame, BestTime, Cell, Digit, Play, Status, Streak, Tone};
use serde::Serialize;
use tsify::Tsify;
use web_app::board::{Marks, index_of};

use super::command::Mode;

/// A game with the player's settings applied. The lists of digits, notes and colours have an item
/// for each cell, where 0 is none.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    size: usize,
    digits: Vec<u8>,
    centre: Vec<u32>,
    corner: Vec<u32>,
    colours: Vec<u8>,
    selected: Vec<usize>,
    cursor: usize,
    peers: Vec<usize>,
    lit: u8,
    clashes: Vec<usize>,
    wrong: Vec<usize>,
    marks: Option<Marks>,
    /// Only until time has passed.
    completion: Option<CompletionView>,
    /// How often each digit is still to be written.
    remaining: Vec<usize>,
    mode: Mode,
    held: u8,
    digit_first: bool,
    can_undo: bool,
    can_redo: bool,
    hint: Option<HintView>,
    searching: bool,
    #[tsify(type = "'playing' | 'won' | 'lost'")]
    status: &'static str,
    mistakes: u32,
    mistake_limit: Option<u32>,
    hints: u32,
    cage: Option<CageView>,
    about: GameAbout,
    ending: Option<Ending>,
}

#[derive(Serialize, Tsify)]
pub struct CompletionView {
    origin: usize,
    cells: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct HintView {
    name: String,
    /// As in the address of its lesson.
    technique: Option<String>,
    text: String,
    #[tsify(type = "1 | 2 | 3")]
    depth: u8,
}

/// The cursor's killer cage, with the combinations that are still possible.
#[derive(Serialize, Tsify)]
pub struct CageView {
    total: u16,
    combinations: Vec<String>,
}

/// What puzzle it is. Any of it may come from a stranger.
#[derive(Serialize, Tsify)]
pub struct GameAbout {
    style: String,
    level: Option<String>,
    daily: Option<String>,
    seed: Option<String>,
    practice: Option<String>,
    title: Option<String>,
    author: Option<String>,
    rules: Option<String>,
    warnings: Vec<String>,
}

/// What a winner is told. Only a daily puzzle has a streak.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    verdict: String,
    is_best: bool,
    streak: Option<StreakView>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StreakView {
    current: usize,
    best: usize,
    is_today_won: bool,
}

#[derive(Serialize, Tsify)]
pub struct GameMessage {
    #[tsify(type = "'plain' | 'good' | 'bad'")]
    tone: &'static str,
    text: String,
}

impl GameView {
    pub fn new(play: &Play, ending: Option<Ending>) -> Self {
        let (game, board) = (play.game(), play.game().board());
        let (rules, size) = (board.rules(), board.rules().size());
        let index = |cell| index_of(cell, size);
        let indices = |cells: &[Cell]| cells.iter().copied().map(index).collect();
        let those = |test: fn(&Play, Cell) -> bool| {
            rules.cells().filter(|&cell| test(play, cell)).map(index).collect()
        };
        let value = |digit: Option<Digit>| digit.map_or(0, Digit::get);
        let colour = |cell| board.colour(cell).map_or(0, |colour| colour as u8 + 1);
        let peers = play.highlights_peers().then(|| rules.peers(play.cursor()));
        let completion = play.completion().filter(|it| it.age.is_zero() && !it.cells.is_empty());
        Self {
            size,
            digits: board.digits().values(),
            centre: rules.cells().map(|cell| play.notes(cell).bits()).collect(),
            corner: rules.cells().map(|cell| board.corners(cell).bits()).collect(),
            colours: rules.cells().map(colour).collect(),
            selected: indices(play.selection()),
            cursor: index(play.cursor()),
            peers: indices(&peers.unwrap_or_default()),
            lit: value(play.highlighted_digit()),
            clashes: those(Play::shows_clash),
            wrong: those(is_shown_wrong),
            marks: Marks::of_hint(play),
            completion: completion
                .map(|it| CompletionView { origin: index(it.origin), cells: indices(&it.cells) }),
            remaining: rules.digits().iter().map(|digit| board.left(digit)).collect(),
            mode: play.mode().into(),
            held: value(play.held()),
            digit_first: play.is_digit_first(),
            can_undo: game.moves_played() > 0 && game.status() != Status::Won,
            can_redo: game.can_redo(),
            hint: play.hint().map(|hint| HintView {
                name: hint.name.clone(),
                technique: hint.technique.clone(),
                text: hint.text(play.depth()).into(),
                depth: play.depth() as u8 + 1,
            }),
            searching: play.is_searching(),
            status: match game.status() {
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            mistakes: game.mistakes(),
            mistake_limit: game.has_mistake_limit().then_some(ALLOWED_MISTAKES),
            hints: game.hints(),
            cage: board.cage_at(play.cursor()).map(|cage| {
                let possible = cage.combinations.iter().filter(|it| it.is_possible);
                let combinations = possible.map(|it| it.digits.to_string()).collect();
                CageView { total: cage.total, combinations }
            }),
            about: GameAbout {
                practice: play.practice().map(|technique| technique.title().into()),
                ..game.into()
            },
            ending,
        }
    }
}

fn is_shown_wrong(play: &Play, cell: Cell) -> bool {
    let whole_hint = play.hint().filter(|_| play.depth() == gameplay::Depth::Whole);
    play.is_exposed(cell) || whole_hint.is_some_and(|hint| hint.marks.wrong.contains(&cell))
}

/// Such as `9×9` or `6×6 killer`.
pub fn style_name(kind: &str, size: usize) -> String {
    format!("{size}×{size} {}", kind_name(kind)).trim_end().into()
}

impl From<&AnyGame> for GameAbout {
    fn from(game: &AnyGame) -> Self {
        let (details, rules) = (game.details.clone(), game.board().rules());
        Self {
            style: style_name(&rules.kind(), rules.size()),
            level: details.level,
            daily: details.daily,
            seed: details.seed.map(|seed| seed.to_string()),
            practice: details.practice,
            title: details.title,
            author: details.author,
            rules: details.rules,
            warnings: details.warnings,
        }
    }
}

impl Ending {
    pub fn new(game: &AnyGame, best_time: BestTime, streak: Streak) -> Self {
        Self {
            verdict: best_time.describe(game),
            is_best: matches!(best_time, BestTime::First | BestTime::Beaten(_)),
            streak: game.details.daily.is_some().then(|| streak.into()),
        }
    }
}

impl From<Streak> for StreakView {
    fn from(Streak { current, best, is_today_won, .. }: Streak) -> Self {
        Self { current, best, is_today_won }
    }
}

impl From<&gameplay::Message> for GameMessage {
    fn from(message: &gameplay::Message) -> Self {
        let tone = match message.tone {
            Tone::Plain => "plain",
            Tone::Good => "good",
            Tone::Bad => "bad",
        };
        Self { tone, text: message.text.clone() }
    }
}
