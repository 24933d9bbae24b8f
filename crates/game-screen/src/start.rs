//! What the screen opens on.

use gameplay::{
    Date, Deal, Kinds, Level, Repertoire, SOLVING_TIME, Session, Size, Stop, Style, Technique,
    Toolbox, Unplayable,
};
use grid::Shape;
use sudoku_game::{AnyGame, Board, Game, VariantRecord};

use crate::folder::Folder;

/// What the screen opens on. The default is the last unfinished game, or else a new one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// Where the puzzle comes from.
    pub source: Source,
    /// The level of a puzzle that is to be made.
    pub level: Option<Level>,
    /// The size of a puzzle that is to be made.
    pub shape: Option<Shape>,
    /// Whether to begin afresh, even if there is an unfinished game that would do.
    pub fresh: bool,
    /// The techniques that hints use. Otherwise a saved game keeps its own, and a new one has all.
    pub techniques: Option<Repertoire>,
    /// The kinds and the size of a variant that is to be made, in place of a classic puzzle.
    pub variant: Option<(Kinds, Size)>,
}

/// Where a puzzle comes from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Source {
    /// The last game; or a random puzzle, if there is none or a level or size is asked for.
    #[default]
    Any,
    /// The puzzle of this seed. Unless said otherwise it is easy and 9×9.
    Seed(u64),
    /// Today's puzzle. Unless said otherwise it is easy and 9×9.
    Daily,
    /// A game from [`game_from`].
    Game(Box<Game>),
    /// A puzzle at the moment when a technique is the simplest move. Unless said otherwise it is 9×9.
    Practice {
        /// The technique.
        technique: Technique,
        /// The seed, if it is not to be random.
        seed: Option<u64>,
    },
    /// A game from [`game_from_record`].
    Variant(Box<AnyGame>),
    /// A game that was saved elsewhere. It goes on with its history and its clock.
    Save(Box<AnyGame>),
}

/// A game on a board that can be won. A puzzle with several solutions makes a game without hints.
pub fn game_from(board: Board) -> Result<Game, Unplayable> {
    let game = gameplay::game_from(board, &mut toolbox())?;
    Ok(game.to_classic().expect("a plain board is classic"))
}

/// As [`game_from`], for a variant with its title and its setter's words.
pub fn game_from_record(record: &VariantRecord) -> Result<AnyGame, Unplayable> {
    gameplay::game_from_record(record, &mut toolbox())
}

fn toolbox() -> Toolbox {
    let mut toolbox = Toolbox::new();
    toolbox.set_stop(Stop::never().after(SOLVING_TIME));
    toolbox
}

impl Start {
    pub(crate) fn open(self, session: &mut Session<Folder>, today: fn() -> Date) {
        let Self { source, level, shape, fresh, techniques, variant } = self;
        if let Some(repertoire) = techniques {
            session.set_repertoire(repertoire);
        }
        let names_kind = level.is_some() || shape.is_some() || variant.is_some();
        let shape = shape.unwrap_or(Shape::CLASSIC);
        let style = variant.map_or(shape.into(), |(kinds, size)| Style::Variant(kinds, size));
        // A seed or a date names the same puzzle for everybody, so the settings have no say.
        let fixed_level = level.or(style.levels().next()).unwrap_or(Level::Easy);
        match source {
            Source::Game(game) => session.take_up((*game).into(), fresh),
            Source::Variant(game) => session.take_up(*game, fresh),
            Source::Save(game) => session.take_up_save(*game),
            Source::Seed(seed) => session.deal(Deal::seeded(fixed_level, style, seed).fresh(fresh)),
            Source::Daily => session.deal(Deal::daily(fixed_level, style, today()).fresh(fresh)),
            Source::Practice { technique, seed } => session.deal_exercise(technique, shape, seed),
            Source::Any if names_kind => match level {
                Some(level) => session.deal_random(level, style),
                None => session.deal_in_style(style),
            },
            Source::Any if !fresh && session.resume_last() => {}
            Source::Any => session.deal_chosen(),
        }
    }
}
