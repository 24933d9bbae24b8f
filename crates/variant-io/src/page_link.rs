//! The payload of a link to the web page: a variant as a [save](crate::saved) holds it, with its
//! texts and corner notes, packed as f-puzzles packs its own. Links last, as saves do.

use rules::{Size, Variant};
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::json::{check_members, is_stated, number};
use crate::record::{VariantRecord, mark};
use crate::saved;

const VERSION: u64 = 1;

/// Packs all that a record holds, in characters that a link can have. [`parse`](crate::parse) reads it.
pub fn page_payload(record: &VariantRecord) -> String {
    let size = record.variant.size();
    let mut variant = saved::write(record);
    if record.variant.regions() == size.boxes() {
        variant["regions"] = Value::Null;
    }
    let about = json!({
        "title": record.title,
        "author": record.author,
        "rules": record.rules,
        "warnings": Value::from_iter(record.warnings.iter().map(ToString::to_string)),
    });
    let corners = record.corner_marks.iter().flatten().copied();
    let rest = stated(json!({
        "variant": stated(variant),
        "about": stated(about),
        "corners": saved::words(size.cells().zip(corners)),
    }));
    // A payload is known by how it starts, so the version comes first.
    let text = format!("{{\"page_link\":{VERSION},{}", &rest.to_string()[1..]);
    lz_str::compress_to_encoded_uri_component(&*text)
}

/// The object without the members that say nothing.
fn stated(mut object: Value) -> Value {
    if let Some(members) = object.as_object_mut() {
        members.retain(|key, value| {
            // With no regions at all, the list is empty; the usual boxes are left out.
            let is_kept = matches!(&**key, "givens" | "constraints" | "regions");
            if is_kept { !value.is_null() } else { is_stated(value) }
        });
    }
    object
}

pub(crate) fn is_marked(puzzle: &Value) -> bool {
    puzzle["page_link"].is_number()
}

pub(crate) fn read(link: &Value) -> Result<VariantRecord> {
    if link["page_link"] != VERSION {
        let cause = format!("this link comes from a newer release (format {})", link["page_link"]);
        return Err(Error::unsupported(cause));
    }
    check_members(link, &["page_link", "variant", "about", "corners"])?;
    let mut variant = link["variant"].clone();
    let size = Size::new(saved::member(&variant, "size", number)?)?;
    if variant["regions"].is_null() {
        variant["regions"] = saved::write(&Variant::new(size).into())["regions"].take();
    }
    let mut record = saved::read(&variant)?;
    saved::read_about(&mut record, &link["about"])?;
    if is_stated(&link["corners"]) {
        for (cell, notes) in saved::member(link, "corners", |it| saved::read_words(it, size))? {
            mark(&mut record.corner_marks, size, cell, notes);
        }
    }
    Ok(record)
}
