//! The law of leftovers: some lines and as many regions hold the same digits, so what sticks out of
//! the one matches what sticks out of the other.

use itertools::Itertools;

use super::{GroupName, Indexes, Kind, Rule, RuleList, Rulebook, Source};

/// The most cells on either side, on the near list and on the far one.
const MOST_CELLS: (usize, usize) = (3, 6);

pub(super) fn rules(book: &Rulebook, rule_list: RuleList) -> Vec<Rule> {
    let count = book.size.get();
    let regions = || {
        let houses = book.houses().iter().enumerate();
        houses.filter(|(_, house)| matches!(house.name, GroupName::Region(_)))
    };
    let sizes = if rule_list == RuleList::Near {
        1..=MOST_CELLS.0
    } else {
        MOST_CELLS.0 + 1..=MOST_CELLS.1
    };
    // For one line, pointing and claiming say it all.
    let runs = (2..count).flat_map(|length| book.runs(length));
    let rules = runs.filter_map(|lines| {
        let area = book.area(&lines);
        let mostly_inside = regions().filter(|(_, region)| 2 * (region.set & area).len() > count);
        let others: Indexes = mostly_inside.map(|(at, _)| at as u16).collect();
        let (innies, outies) = (area - book.area(&others), book.area(&others) - area);
        (others.len() == lines.len() && sizes.contains(&innies.len())).then(|| {
            let cells = innies.iter().chain(outies).collect();
            book.rule(cells, Kind::SameValues(innies.len()), Source::Leftovers { lines, others })
        })
    });
    let hidden = (rule_list == RuleList::Near).then(|| hidden_houses(book));
    rules.chain(hidden.into_iter().flatten()).unique_by(|rule| rule.set).collect()
}

/// Where some lines hold one extra house fewer, as three rows of a windoku hold two windows, the
/// cells that are left over hold each digit once.
fn hidden_houses(book: &Rulebook) -> impl Iterator<Item = Rule> {
    let extras = book.houses().iter().positions(|house| house.constraint().is_some()).collect_vec();
    let lengths = 2..=(extras.len() + 1).min(book.size.get() - 1);
    lengths.flat_map(|length| book.runs(length)).filter_map(move |lines| {
        let area = book.area(&lines);
        let inside = extras.iter().filter(|&&at| book.groups[at].set.is_within(area));
        let others: Indexes = inside.map(|&at| at as u16).collect();
        let rest = area - book.area(&others);
        let is_hidden = others.len() + 1 == lines.len() && rest.len() == book.size.get();
        let (kind, source) = (Kind::Sets(vec![book.digits()]), Source::Leftovers { lines, others });
        is_hidden
            .then(|| book.rule(rest.iter().collect(), kind, source))
            .filter(|rule| !rule.is_distinct)
    })
}
