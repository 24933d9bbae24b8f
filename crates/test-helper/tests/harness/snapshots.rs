use std::fs;

use insta::{Comparator, DefaultComparator, Snapshot};
use test_helper::exact;

/// Whether `insta` takes `new` for the stored snapshot `old`. Asking its comparator leaves no
/// pending snapshot behind, as a failed assertion would.
fn insta_accepts(old: &str, new: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let stored = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::write(&path, format!("---\nsource: test\n---\n{text}\n")).unwrap();
        Snapshot::from_file(&path).unwrap()
    };
    DefaultComparator.matches(&stored("old.snap", old), &stored("new.snap", new))
}

#[test]
fn a_trailing_space_a_missing_newline_and_crlf_each_fail_a_snapshot() {
    let right = "one\ntwo\n";
    assert!(insta_accepts(&exact(right), &exact(right)));
    for wrong in ["one\ntwo \n", "one\ntwo", "one\r\ntwo\r\n"] {
        assert!(insta_accepts(right, wrong), "unguarded, {wrong:?} slips through");
        assert!(!insta_accepts(&exact(right), &exact(wrong)), "{wrong:?}");
    }
}

#[test]
fn captured_output_fits_an_inline_snapshot() {
    let printed = test_helper::capture(|| print!("Total: 3 \r\n> "));
    insta::assert_snapshot!(exact(printed), @r"
    <stdout>
    Total: 3 \r
    > </stdout>
    ");
}
