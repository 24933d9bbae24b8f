//! Makes books, and reads their grids back from the SVG.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use puzzle_book::{
    Book, BookFile, Error, ErrorKind, Font, Printable, Remark, Stop, Toolbox, VariantRecord,
};
use reference_solver::{parse, solutions};
use toolbox::{Engine, Fingerprint, Level, Made, MinlexBy, Order, Puzzle, options};

const NINE: &str =
    ".37....246...3.7.....28......9..43...6..5..8...31..9......12.....8.7...652....19.";

/// `text` may name the file `mine`.
fn read(text: impl AsRef<[u8]>, mine: &str) -> Result<BookFile, Error> {
    let open = |name: &str| (name == "mine").then_some(mine.as_bytes());
    BookFile::read(text.as_ref(), |name| open(name).ok_or(io::ErrorKind::NotFound.into()))
}

fn make(text: &str, mine: &str) -> Result<Book, Error> {
    read(text, mine)?.make(&mut Toolbox::new(), |_| {})
}

fn svg(book: &Book) -> String {
    let mut svg = Vec::new();
    book.paperback.write_svg(&mut svg).unwrap();
    String::from_utf8(svg).unwrap()
}

/// The line of each puzzle, in order.
fn puzzles_of(book: &Book) -> Vec<String> {
    let svg = svg(book);
    let texts = svg.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1));
    let is_row = |text: &&str| text.len() > 3 && text.bytes().all(|b| b".123456789".contains(&b));
    let mut rows = texts.skip_while(|text| !text.starts_with("Puzzle ")).filter(is_row).peekable();
    let grid = || rows.peek().map(|row| row.len()).map(|size| rows.by_ref().take(size).collect());
    std::iter::from_fn(grid).filter(|grid: &String| grid.contains('.')).collect()
}

/// The puzzles of each section, given its keys and its count.
fn sections(all: &[(&str, usize)]) -> Vec<Vec<String>> {
    let text = all.iter().map(|(keys, count)| format!("[[section]]\n{keys}\ncount = {count}\n"));
    let book = make(&format!("seed = 3\npaper = 'a4'\n{}", String::from_iter(text)), "").unwrap();
    let mut puzzles = puzzles_of(&book).into_iter();
    let sections = all.iter().map(|(_, count)| puzzles.by_ref().take(*count).collect());
    let sections: Vec<Vec<String>> = sections.collect();
    assert!(sections.iter().zip(all).all(|(section, (_, count))| section.len() == *count));
    sections
}

#[test]
fn sections_climb_evenly_and_each_level_meets_the_next() {
    let made =
        sections(&[("level = 'easy'", 16), ("level = 'medium'", 18), ("level = 'hard'", 12)]);
    let (mut toolbox, mut last) = (Toolbox::new(), None);
    let expected = [(Level::Easy, 2, 40), (Level::Medium, 6, 33), (Level::Hard, 6, 28)];
    for (section, (level, rungs, first)) in made.iter().zip(expected) {
        let puzzles = Vec::from_iter(section.iter().map(|line| line.parse::<Puzzle>().unwrap()));
        let ratings = Vec::from_iter(puzzles.iter().map(|it| toolbox.rate(it).unwrap().rating));
        assert!(ratings.is_sorted() && ratings.iter().all(|rating| rating.level() == level));
        let most = ratings.chunk_by(|a, b| a == b).map(<[_]>::len).max();
        assert!(most <= Some(section.len() / rungs), "{ratings:?}");
        assert_eq!(puzzles[0].clue_count(), first);
        assert!(last.is_none_or(|last: usize| last.abs_diff(first) <= 1));
        last = puzzles.last().map(Puzzle::clue_count);
    }
}

#[test]
fn a_section_stays_when_others_grow_move_or_are_added() {
    for [first, second] in [["level = 'easy'", "size = 6"], ["size = 4", "size = 4"]] {
        let before = sections(&[(first, 10), (second, 20)]);
        let longer = sections(&[(first, 40), (second, 20)]);
        assert_eq!(before[1], longer[1]);
        assert!(before[0].iter().all(|puzzle| longer[0].contains(puzzle)));
    }
    // Only 48 grids keep this rule.
    let scarce = "size = 6\nvariant = 'non-consecutive'\nlevel = 'easy'";
    let [before, longer] = [2, 12].map(|count| sections(&[(scarce, count), (scarce, 8)]));
    assert_eq!(before[1], longer[1]);

    let before = sections(&[("level = 'easy'", 3), ("size = 6", 3)]);
    let twin = ("level = 'Easy'\neffort = 2", 3);
    let after = sections(&[("size = 8", 2), ("size = 6\ntitle = 'Six'", 3), twin, twin]);
    assert_eq!([&after[2], &after[1]], [&before[0], &before[1]]);
    assert_ne!(after[2], after[3]);
}

#[test]
fn tiny_sections_use_each_grid_once_and_say_when_none_is_left() {
    let all = sections(&[("size = 4", 160), ("size = 4\nlevel = 'easy'", 40)]).concat();
    let solved = HashSet::<_>::from_iter(all.iter().map(|line| solutions(&parse(line), 2)));
    let mut toolbox = Toolbox::new();
    let mut form = |line: &String| toolbox.canonical(&line.parse().unwrap(), MinlexBy::Puzzle);
    let forms = HashSet::<_>::from_iter(all.iter().map(|line| form(line).unwrap().puzzle));
    assert_eq!((solved.len(), forms.len()), (200, 200));

    let error = make("[[section]]\nsize = 4\nminimal = true\ncount = 37", "").unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::TooFewPuzzles, Some(1)));
    assert!(error.to_string().starts_with("made 36 of this section's 37"), "{error}");
}

#[test]
fn threads_the_engine_and_the_way_of_saving_do_not_change_a_byte() {
    let text = "title = \"\"\"Sudoku\nà deux\"\"\"\n[[section]]\nlevel = 'easy,medium'\ncount = 4\n\
                [[section]]\nvariant = 'killer'\nsize = 6\ncount = 3\n";
    let plain = svg(&make(text, "").unwrap());
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let engines = Engine::ALL.iter().filter_map(|&engine| Toolbox::with_engine(engine).ok());
    for (mut toolbox, bytes) in engines.zip([windows.as_bytes(), &utf16].repeat(2)) {
        toolbox.set_threads(NonZeroUsize::new(3).unwrap());
        assert!(svg(&read(bytes, "").unwrap().make(&mut toolbox, |_| {}).unwrap()) == plain);
    }
}

#[test]
fn the_sample_of_version_1_keeps_its_puzzles() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/books");
    let bytes = fs::read(folder.join("version-1.toml")).unwrap();
    let file = BookFile::read(&bytes, |name| File::open(folder.join(name))).unwrap();
    let mut progress = Vec::new();
    let book = file.make(&mut Toolbox::new(), |ready| progress.push(ready)).unwrap();
    assert_eq!(progress, Vec::from_iter(1..=16));
    assert!(svg(&book).contains(">Puzzle 116<") && svg(&book).contains(">moyen<"));
    // The grid of "How to play" comes first, and the last two are from a file.
    let grids = puzzles_of(&book);
    assert_eq!(grids.len(), 17);
    let pins = [&grids[..12], &grids[12..15]].map(|it| Fingerprint::of(it.concat().as_bytes()));
    assert_eq!(
        pins.map(Fingerprint::number),
        [9170409383253160797, 1975840658389840404],
        "{grids:?}"
    );
}

#[test]
fn a_stop_ends_the_search() {
    let mut toolbox = Toolbox::new();
    toolbox.set_stop(Stop::never().when(|| true));
    for keys in ["count = 9", "count = 9\nvariant = 'killer'", "file = 'mine'"] {
        let file = read(format!("[[section]]\n{keys}"), NINE).unwrap();
        assert_eq!(file.make(&mut toolbox, |_| {}).unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

#[test]
fn a_mistake_has_its_line_and_its_cause() {
    // `§` stands for the two lines of a sound section.
    for (text, line, cause) in [
        ("large_print = true\n§", 1, "did you mean \"large-print\""),
        ("\nlevel = 'easy'\n§", 2, "but of a [[section]]"),
        ("§paper = 'a4'", 3, "move it above the first [[section]]"),
        ("§levl = 'easy'", 3, "the keys are title, introduction, per-page, count"),
        ("new = 1\nversion = 2\n§", 2, "needs a later release"),
        ("title = “My book”\n§", 1, "curly quotes"),
        ("title\u{a0}= 'a'\n§", 1, "special space"),
        ("font = \"C:\\Windows\\a.ttf\"\n§", 1, "backslash"),
        ("large-print = 'yes'\n§", 1, "true or false"),
        ("paper = 6\n§", 1, "6x9in"),
        ("introduction = ['One.', 'Two.']\n§", 1, "not a list"),
        ("seed = -1\n§", 1, "from 0"),
        ("[section]\ncount = 1", 1, "double brackets"),
        ("§\n[[section]]\nlevel = 'easy'", 4, "needs a count"),
        ("[[section]]\ncount = 0", 2, "from 1 to 10000"),
        ("[[section]]\ncount = 1_000_000", 2, "from 1 to 10000"),
        ("§[[section]]\ncount = 10000", 3, "up to 10000"),
        ("§level = 3", 3, "easy, medium, hard"),
        ("§level = 'hard'\nrating = 4.2", 4, "give one of"),
        ("§size = 4\nlevel = 'hard'", 1, "they are all easy"),
        ("§variant = 'killer'\nclues = 20", 4, "for classic puzzles"),
        ("§pattern = 'heart.txt'", 3, "heart.txt: "),
        ("§file = 'mine'\nlevel = 'easy'", 4, "with a file"),
        ("[[section]]\nfile = 'mine'\ncount = 2", 3, "has only 1"),
        ("§file = 'yours'", 3, "yours: "),
        ("font = 'mine'\n§", 1, "not a TrueType"),
        ("title = 'a'\n§title = '数独'", 4, "name a font"),
        ("large-print = true\n§per-page = 6", 4, "16 pt"),
        ("§[phrases]\npuzzle = 'No. {n}'", 4, "{number}"),
        ("§[phrases]\ncontent = 'x'", 4, "did you mean \"contents\""),
    ] {
        let error = read(text.replace('§', "[[section]]\ncount = 1\n"), NINE).unwrap_err();
        assert!(
            error.line() == Some(line) && error.to_string().contains(cause),
            "{text}: {error:?}"
        );
    }
    let error = read(b"\ntitle = 'caf\xe9'", "").unwrap_err();
    assert!(error.line() == Some(2) && error.to_string().contains("UTF-8"), "{error:?}");
    assert!(read("", "").unwrap_err().to_string().contains("needs a [[section]]"));
}

#[test]
fn a_fault_of_the_cover_has_its_line() {
    let text = format!("seed = 1\nblurb = '{}'\n[[section]]\nfile = 'mine'", "word ".repeat(999));
    let file = read(text, NINE).unwrap();
    let error = file.cover(&file.make(&mut Toolbox::new(), |_| {}).unwrap()).unwrap_err();
    assert!(error.line() == Some(2) && error.to_string().starts_with("blurb: "), "{error:?}");
}

#[test]
fn a_fault_in_a_file_of_puzzles_is_named_with_its_places() {
    let swap = |line: &str| line.replace('1', "x").replace('2', "1").replace('x', "2");
    let fuller = NINE.replacen('.', "1", 1);
    let text = "[[section]]\nfile = 'mine'";
    for (mine, cause) in [
        (format!("{NINE}\n\n{fuller}"), "mine:3: this puzzle has the solution of mine:1"),
        (format!("{NINE}\n{}", swap(NINE)), "mine:2: this puzzle is equivalent to mine:1"),
        (format!("{NINE}\n{}", &NINE[1..]), "mine:2: "),
        ("12..............".into(), "mine:1: the puzzle has more than one solution"),
    ] {
        let error = make(text, &mine).unwrap_err();
        assert!(error.line() == Some(2) && error.to_string().starts_with(cause), "{error:?}");
    }
    let turned = "1234341243212...\n432121431234...2";
    let error = make(&format!("{text}\nvariant = 'diagonal'"), turned).unwrap_err();
    assert!(error.to_string().contains("is equivalent to mine:1"), "{error}");

    let book = make(text, &format!("{NINE}\n{}", swap(&fuller))).unwrap();
    assert_eq!(
        book.warnings[0].to_string(),
        "mine:2: its solution is equivalent to that of mine:1"
    );
    assert_eq!(puzzles_of(&book), [NINE.into(), swap(&fuller)]);
}

/// The pages of sheets with solutions.
fn sheet(puzzles: impl Iterator<Item = Printable>, font: Font) -> Vec<String> {
    let entries = puzzles.map(|puzzle| puzzle.entry(&mut Toolbox::new(), true));
    let (entries, remarks): (_, Vec<_>) = entries.unzip();
    assert_eq!(remarks.concat(), []);
    print_sheets::Book::new(entries, &print_sheets::Options::with_font(font)).unwrap().svg_pages(9)
}

#[test]
fn a_new_puzzle_is_printed_as_if_it_had_been_solved_and_graded() {
    let asked: [fn(&mut Order); 5] = [
        |_| {},
        |order| order.levels = Level::ALL.to_vec(),
        |order| order.ratings = options::ratings("2.6..2.8").ok(),
        |order| order.ratings = options::ratings("1.5..4.0").ok(),
        |order| (order.variant, order.size) = ("killer,thermo".parse().ok(), Some(6)),
    ];
    let file = |weight| fs::read(format!("../print-sheets/fonts/NotoSans-{weight}.ttf")).unwrap();
    let fetched = Font::noto_sans(file("Regular"), file("Bold")).unwrap();
    for ask in asked {
        let mut order = Order::default();
        ask(&mut order);
        let made = Toolbox::new().make(&order, 3).unwrap().take(6).map(Result::unwrap);
        let made = Vec::from_iter(made);
        let new = made.iter().enumerate().map(|(at, it)| Printable::new(it.clone(), &order, at));
        let given = made.iter().map(|made| match made.clone() {
            Made::Classic(new) => Printable::from(new.puzzle),
            Made::Variant(new) => VariantRecord::from(new.puzzle).into(),
        });
        let pages = sheet(new, fetched.clone());
        assert!(pages.last().unwrap().contains(">Solution 6<"));
        assert!(pages == sheet(given, Font::default()), "{order:?}");
    }
}

#[test]
fn a_new_puzzle_of_a_known_level_takes_no_search() {
    let (mut toolbox, mut order) = (Toolbox::new(), Order::default());
    order.levels = vec![Level::Hard];
    let made = toolbox.make(&order, 1).unwrap().next().unwrap().unwrap();
    toolbox.set_stop(Stop::never().when(|| true));
    assert_eq!(Printable::new(made.clone(), &order, 0).entry(&mut toolbox, true).1, []);
    let Made::Classic(new) = made else { unreachable!() };
    assert_eq!(Printable::from(new.puzzle).entry(&mut toolbox, true).1, [Remark::Unknown]);
}
