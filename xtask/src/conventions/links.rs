//! Each link of the manual leads to a file and a heading, and the README leads to each page.

use std::fs;
use std::path::Path;

use super::files::files;

/// The lines of a page that are not in a code block.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("\n```").step_by(2).flat_map(str::lines)
}

/// The targets of a page's links and pictures, without those on other sites.
fn links(page: &str) -> impl Iterator<Item = &str> {
    let starts =
        prose(page).flat_map(|line| line.split("](").skip(1).chain(line.split("src=\"").skip(1)));
    starts.filter_map(|rest| rest.split([')', '"']).next()).filter(|link| !link.contains("://"))
}

/// The anchors that GitHub gives the headings of a page.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    prose(page).filter(|line| line.starts_with('#')).map(|line| {
        let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    })
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    match anchor {
        "" => target.exists(),
        _ => fs::read_to_string(target).is_ok_and(|text| anchors(&text).any(|own| own == anchor)),
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let root = crate::workspace_root();
    let mut broken = Vec::new();
    for page in files(&root.join("docs"), "md").into_iter().chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let lost = links(&text).filter(|link| !leads_somewhere(&page, link));
        broken.extend(lost.map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));

    let readme = root.join("README.md");
    assert!(
        !leads_somewhere(&readme, "docs/cli.md#absent") && !leads_somewhere(&readme, "absent.md")
    );
}

#[test]
fn the_readme_links_to_every_page() {
    let root = crate::workspace_root();
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    for entry in root.join("docs").read_dir().unwrap() {
        let page = format!("docs/{}", entry.unwrap().file_name().display());
        assert!(!page.ends_with(".md") || links(&readme).any(|link| link == page), "{page}");
    }
}
