//! `sudoku play`.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use etcetera::BaseStrategy;
use game_screen::{
    Date, Host, Screen, Source, Start, Unplayable, VariantRecord, game_from, game_from_record,
};
use grid::Shape;
use sudoku_game::{AnyGame, Board, Store};
use toolbox::{Kind, Kinds, Level, Practice, Repertoire, Request, Size, Technique, VariantRequest};

use crate::criteria;
use crate::input::{self, FromFormat, InputArgs, Item};
use crate::messages::{self, Messages, Place, Problem};
use crate::status::Status;
use crate::terminal::{Extras, Terminal};

const NO_TERMINAL: &str =
    "play needs a terminal; sudoku-game plays at a plain prompt, which also works in a pipe";

/// Play in the terminal
///
/// Every move is saved, and with no arguments the last unfinished game goes on. In the game, ? lists
/// the keys and m opens the menu. SUDOKU_DATA_DIR names another folder for the saves.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  sudoku play                        go on with the last game, or start one
  sudoku play --level hard           start a hard game
  sudoku play --daily --level medium play today's medium puzzle
  sudoku play --variant killer       start a killer
  sudoku play --practice x-wing      find an X-wing, with the notes filled in
  sudoku play puzzle.sdk             play the first puzzle of a file, classic or variant")]
pub struct Args {
    /// A file, `-` for stdin, or a puzzle or its link
    #[arg(value_hint = clap::ValueHint::FilePath, conflicts_with_all = ["level", "seed", "daily"])]
    input: Option<OsString>,

    /// Start a new game at this level
    #[arg(long, value_name = "L", value_parser = criteria::level())]
    level: Option<Level>,

    /// Start a new game of this size: 4, 6, 8, 9, 12, 16 or 25; for a variant, 4 to 16
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    #[arg(long, value_name = "KINDS", help = variant_help(), conflicts_with = "practice")]
    variant: Option<String>,

    /// Play the puzzle of this seed
    #[arg(long, value_name = "S", conflicts_with = "daily")]
    seed: Option<u64>,

    /// Play today's puzzle, which is the same for everyone at a level and size
    #[arg(long)]
    daily: bool,

    /// Start afresh; unfinished games are kept
    #[arg(long)]
    new: bool,

    /// Start a new puzzle at the moment when this technique is the simplest move
    #[arg(long, visible_alias = "practise", value_name = "TECHNIQUE")]
    #[arg(conflicts_with_all = ["input", "level", "daily"])]
    practice: Option<Technique>,

    /// The techniques that hints use [default: all, or those of a saved game]
    ///
    /// Write `all`, `standard`, or techniques and families with commas between them. A minus takes
    /// one out, as in `all,-uniqueness`.
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    techniques: Option<Repertoire>,

    /// The format of INPUT, where its content leaves doubt
    #[arg(long, value_name = "FORMAT", requires = "input")]
    from: Option<FromFormat>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    ensure!(io::stdout().is_terminal() && !is_dumb && has_keyboard(), NO_TERMINAL);

    let mut start = Start::default();
    start.variant = args.new_variant()?;
    if start.variant.is_none() {
        start.shape = args.shape()?;
        args.check_kind(start.shape.unwrap_or(Shape::CLASSIC))?;
    }
    (start.level, start.fresh) = (args.level, args.new);
    start.techniques = args.techniques;
    let mut messages = Messages::default();
    let save = args.saved_game();
    let puzzle = if save.is_some() { None } else { args.read_puzzle(&mut messages)? };
    start.source = match puzzle {
        Some((place, item)) => match source_of(item) {
            Ok(source) => source,
            Err(reason) => {
                messages.report(problem_of(&reason), &place, reason);
                return Ok(messages.finish());
            }
        },
        None => match (save, args.practice, args.seed) {
            (Some(game), ..) => Source::Save(game.into()),
            (_, Some(technique), seed) => Source::Practice { technique, seed },
            (_, _, Some(seed)) => Source::Seed(seed),
            _ if args.daily => Source::Daily,
            _ => Source::Any,
        },
    };

    // The seed is on show, and a short one is easier to pass on.
    let mut host = Host::new(today, || rand::random::<u32>().into());
    host.colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let store = Store::new(data_folder()?);
    let extras = Extras { mouse_and_paste: true, background: host.colour };
    let mut terminal = Terminal::take(extras).context(NO_TERMINAL)?;
    let mut screen = Screen::new(store, host, start);
    let played = play(&mut screen, &mut terminal);
    let saved = screen.close();
    terminal.release();
    played.context("the terminal failed")?;
    if let Err(error) = saved {
        messages::say(format_args!("sudoku: the game is not saved: {error}"));
        messages.raise(Status::Failed);
    }
    Ok(messages.finish())
}

impl Args {
    fn shape(&self) -> anyhow::Result<Option<Shape>> {
        let Some(rows) = self.size else { return Ok(None) };
        let refusal = |sizes| anyhow!("--size {rows}: {sizes}, and with --variant 4 to 16");
        input::parse_size(&rows.to_string()).map(Some).map_err(refusal)
    }

    /// The variant to make, unless it cannot be made.
    fn new_variant(&self) -> anyhow::Result<Option<(Kinds, Size)>> {
        let (Some(kinds), None) = (&self.variant, &self.input) else { return Ok(None) };
        let (kinds, size) = (kinds.parse()?, self.size.map_or(Ok(Size::CLASSIC), Size::new)?);
        self.level
            .into_iter()
            .fold(VariantRequest::new(kinds, size), VariantRequest::level)
            .check()?;
        Ok(Some((kinds, size)))
    }

    /// Refuses a level or a technique that the size cannot have, before the screen is taken.
    fn check_kind(&self, shape: Shape) -> anyhow::Result<()> {
        if let Some(level) = self.level {
            Request::new(shape).target(level).check()?;
        }
        if let Some(technique) = self.practice {
            let mut practice = Practice::new(technique);
            (practice.shape, practice.repertoire) = (shape, self.techniques);
            practice.check()?;
        }
        Ok(())
    }

    /// The whole game, if INPUT is a sound save. With a flag that makes another game of it, only its
    /// position is read, as from any other file.
    fn saved_game(&self) -> Option<AnyGame> {
        let is_whole = !self.new && self.variant.is_none() && self.from.is_none();
        Store::peek_any(self.input.as_ref().filter(|_| is_whole)?.as_ref()).ok()
    }

    /// The first puzzle of INPUT, or of a pipe if nothing else says what to play.
    fn read_puzzle(&self, messages: &mut Messages) -> anyhow::Result<Option<(Place, Item)>> {
        let names_puzzle = self.level.is_some()
            || self.seed.is_some()
            || self.daily
            || self.practice.is_some()
            || self.variant.is_some();
        let is_piped = !io::stdin().is_terminal() && !names_puzzle;
        let Some(input) = self.input.clone().or_else(|| is_piped.then(|| "-".into())) else {
            return Ok(None);
        };
        let variant = self.variant.as_deref().map(str::parse).transpose()?;
        let args = InputArgs { inputs: vec![input], from: self.from, size: self.shape()?, variant };
        let item = args.read_first(messages).map(Some);
        if self.input.is_none() { item.context(NO_TERMINAL) } else { item }
    }
}

fn variant_help() -> String {
    let names = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())).join(", ");
    format!(
        "Start a variant, or a mix with commas between: {names}. With INPUT, add rules for the whole grid to it"
    )
}

/// Whether keys can be read: from stdin, or from the terminal itself when stdin is a pipe.
fn has_keyboard() -> bool {
    io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok()
}

fn source_of(item: Item) -> Result<Source, Unplayable> {
    let whole = |record: &VariantRecord| Ok(Source::Variant(game_from_record(record)?.into()));
    match item {
        Item::Variant(record) => whole(&record),
        // A link may hold nothing but givens as data, and all else in words.
        Item::Classic(record) => match record.as_variant() {
            Some(record) => whole(record),
            None => {
                let (entries, marks) = (record.entries.as_ref(), record.marks.as_deref());
                Ok(Source::Game(game_from(Board::begun(record.puzzle, entries, marks))?.into()))
            }
        },
    }
}

fn problem_of(reason: &Unplayable) -> Problem {
    match reason {
        Unplayable::Clash(_) | Unplayable::Conflict(_) => Problem::Clash,
        Unplayable::NoSolution => Problem::NoSolution,
        Unplayable::TimedOut => Problem::TimedOut,
        _ => Problem::Unreadable,
    }
}

fn play(screen: &mut Screen, terminal: &mut Terminal) -> io::Result<()> {
    /// Time for the terminal to name its background, and for a quick puzzle to be made, so that the
    /// first frame is not replaced at once.
    const FIRST_WAIT: Duration = Duration::from_millis(40);

    let (mut last_tick, mut patience) = (Instant::now(), FIRST_WAIT);
    while !screen.is_closed() && !terminal.is_ending() {
        let input = terminal.next(patience)?;
        screen.tick(std::mem::replace(&mut last_tick, Instant::now()).elapsed());
        if let Some(input) = input {
            screen.handle(input);
        }
        terminal.draw(|frame| screen.draw(frame.buffer_mut()))?;
        patience = screen.patience();
    }
    Ok(())
}

fn today() -> Date {
    let date = jiff::ZonedDateTime::now().date();
    let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
    Date { year: date.year().unsigned_abs(), month, day }
}

fn data_folder() -> anyhow::Result<PathBuf> {
    if let Some(folder) = env::var_os("SUDOKU_DATA_DIR").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy()
        .context("there is no home folder to save games in; set SUDOKU_DATA_DIR")?;
    Ok(platform.data_dir().join("sudoku"))
}
