//! Whether the setter's words say more than the data does.
//!
//! No program can know that. This one errs towards a warning: a sentence about the puzzle passes only
//! if it keeps to the words in which the usual rules are stated, and if the puzzle has a constraint
//! for each rule that it speaks of.

mod topics;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rules::Variant;

use self::topics::{SUBJECTS, TOPICS, Topic, WORDINGS};
use crate::record::VariantRecord;

/// The words that say no rule by themselves.
static PLAIN: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let topics = TOPICS.iter().chain(WORDINGS).map(|topic| topic.0);
    let lists = [include_str!("plain.txt"), SUBJECTS].into_iter().chain(topics);
    lists.flat_map(str::split_whitespace).collect()
});

/// Warns of the first sentence that may state a rule which the variant lacks.
pub(crate) fn check(record: &mut VariantRecord, prose: &str) {
    let [absent, needless] = [TOPICS, WORDINGS].map(|table| absent_words(table, &record.variant));
    let is_unusual = |word: &str| !PLAIN.contains(word) || needless.contains(word);
    let is_doubtful = |sentence: &&str| {
        let words = words(sentence);
        let has_subject = SUBJECTS.split(' ').any(|own| words.iter().any(|word| word == own));
        words.iter().any(|word| absent.contains(&**word) || (has_subject && is_unusual(word)))
    };
    if let Some(sentence) = prose.split(['.', '!', '?', '\n']).find(is_doubtful) {
        warn(record, sentence);
    }
}

/// Warns if a title names a rule that the variant lacks.
pub(crate) fn check_title(record: &mut VariantRecord, title: &str) {
    let absent = absent_words(TOPICS, &record.variant);
    if title.contains(char::is_lowercase)
        && words(title).iter().any(|word| word.len() > 3 && absent.contains(&**word))
    {
        warn(record, title);
    }
}

fn warn(record: &mut VariantRecord, sentence: &str) {
    let sentence = sentence.trim_matches(|c: char| c.is_whitespace() || ")-*•".contains(c));
    let shown: String =
        sentence.chars().take(120).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let more = if sentence.chars().count() > 120 { "…" } else { "" };
    record.warn(format!("the text may state a rule that is not applied: \"{shown}{more}\""));
}

/// The words for the rules that a variant does not have.
fn absent_words(table: &[Topic], variant: &Variant) -> BTreeSet<&'static str> {
    let absent = table.iter().filter(|topic| !variant.constraints().iter().any(topic.1));
    absent.flat_map(|topic| topic.0.split_whitespace()).collect()
}

/// The words in lower case and without a plural `s`, and a word for each rule that it takes several
/// to state. Cells such as `r1c2` and numbers are left out.
fn words(sentence: &str) -> Vec<String> {
    let sentence = sentence.to_lowercase().replace("not necessarily consecutively", "");
    let all: Vec<&str> =
        sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let singular = |word: &&str| match word.strip_suffix('s') {
        Some(stem) if stem.len() > 2 && !stem.ends_with('s') => stem.to_owned(),
        _ => (*word).to_owned(),
    };
    let mut words: Vec<String> =
        all.iter().filter(|word| word.chars().all(char::is_alphabetic)).map(singular).collect();
    let has = |list: &str| list.split(' ').any(|own| words.iter().any(|word| word == own));
    let is_denied = has("not t no cannot never necessarily");
    let phrases = [
        (
            "allmarked",
            !is_denied
                && has("dot x xs v vs xv")
                && (has("negative") || (has("all every") && has("given shown marked"))),
        ),
        (
            "repeatsincages",
            !is_denied
                && has("cage")
                && !has("arrow diagonal")
                && has("may can")
                && has("repeat repeated"),
        ),
        ("fromzero", all.windows(2).any(|pair| matches!(pair, ["0", "8" | "9" | "to"]))),
    ];
    words.extend(phrases.into_iter().filter(|phrase| phrase.1).map(|phrase| phrase.0.into()));
    words
}
