//! A font as the caller gives it.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use subsetter::GlyphRemapper;
use ttf_parser::{Face, Permissions, Tag, name_id};

/// The axis of a variable font on which 400 is regular and 700 bold.
pub const WEIGHT: Tag = Tag::from_bytes(b"wght");

/// A typeface, with its bold weight if it has one. It is Noto Sans by default, and cheap to clone.
///
/// ```
/// use print_sheets::{Font, FontError};
///
/// let file = include_bytes!("../../fonts/NotoSans-Bold.ttf");
/// assert_eq!(Font::new(file.to_vec())?.name(), "NotoSans-Bold");
/// assert_eq!(Font::new(file[..9999].to_vec()).unwrap_err(), FontError::Damaged);
/// # Ok::<(), FontError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Font {
    pub(super) regular: FontFile,
    pub(super) bold: Option<FontFile>,
    pub(super) is_built_in: bool,
}

/// One face of a file, which is known to parse.
#[derive(Clone)]
pub struct FontFile {
    /// Its PostScript name, in ASCII.
    pub name: String,
    pub bytes: Arc<Cow<'static, [u8]>>,
    pub index: u32,
    /// Where it stands on the [`WEIGHT`] axis, if it is a variable font with one.
    pub weight: Option<f32>,
}

/// Why a file cannot serve as a [`Font`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// It is some other kind of file, or a font for the web.
    #[error("it is not a TrueType or OpenType font (.ttf, .otf or .ttc)")]
    NotAFont,
    /// It starts as a font does, and cannot be read.
    #[error("the font is damaged or cut short")]
    Damaged,
    /// The collection has only the faces with these names.
    #[error("the font has no such face; it has {}", .0.join(", "))]
    NoSuchFace(Vec<String>),
    /// It has bitmaps or colour pictures alone, or lacks a digit.
    #[error("the font does not have the digits 0 to 9 as outlines")]
    NoDigits,
    /// Its maker has marked it as not to be embedded.
    #[error("the font's licence does not allow it to be embedded in a document")]
    Restricted,
}

impl Font {
    /// Reads a TrueType or OpenType file. Of a collection it takes the first face, and of a
    /// variable font the regular and the bold weight.
    pub fn new(file: Vec<u8>) -> Result<Self, FontError> {
        Self::from_collection(file, "0")
    }

    /// Reads one face of a collection, given its number from 0 or its name, such as
    /// `Noto Sans CJK SC`.
    pub fn from_collection(file: Vec<u8>, face: &str) -> Result<Self, FontError> {
        if Face::parse(&file, 0).is_err_and(|why| why == ttf_parser::FaceParsingError::UnknownMagic)
        {
            return Err(FontError::NotAFont);
        }
        let count = ttf_parser::fonts_in_collection(&file).unwrap_or(1);
        let faces = (0..count).map(|index| Face::parse(&file, index));
        let faces: Vec<Face> = faces.collect::<Result<_, _>>().or(Err(FontError::Damaged))?;
        let is_named = |it: &Face| {
            let ids = [name_id::FULL_NAME, name_id::POST_SCRIPT_NAME, name_id::FAMILY];
            ids.iter().flat_map(|&id| names(it, id)).any(|name| name.eq_ignore_ascii_case(face))
        };
        let index = face.parse().ok().or_else(|| faces.iter().position(is_named));
        let Some(index) = index.filter(|&index| index < faces.len()) else {
            let known = faces.iter().filter_map(|it| names(it, name_id::FULL_NAME).next());
            return Err(FontError::NoSuchFace(known.map(|name| format!("{name:?}")).collect()));
        };
        check(&faces[index], &file, index as u32)?;

        let mut name = names(&faces[index], name_id::POST_SCRIPT_NAME).next().unwrap_or_default();
        name.retain(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        name.truncate(63);
        let name = if name.is_empty() { "Unnamed".into() } else { name };
        let weights = faces[index].variation_axes().into_iter().find(|axis| axis.tag == WEIGHT);
        let file =
            FontFile { name, bytes: Arc::new(file.into()), index: index as u32, weight: None };
        let Some(weights) = weights else {
            return Ok(Self { regular: file, bold: None, is_built_in: false });
        };
        let family = file.name.split('-').next().unwrap_or_default();
        let at = |weight, style| FontFile {
            name: format!("{family}-{style}"),
            weight: Some(weight),
            ..file.clone()
        };
        let bold = (weights.max_value >= 600.0).then(|| at(700.0, "Bold"));
        Ok(Self { regular: at(400.0, "Regular"), bold, is_built_in: false })
    }

    /// Sets headings and other bold text in another font. Without one, the letters are thickened.
    #[must_use]
    pub fn with_bold(self, bold: Self) -> Self {
        let bold =
            Some(bold.bold.unwrap_or(bold.regular)).filter(|bold| bold.name != self.regular.name);
        Self { bold, is_built_in: false, ..self }
    }

    /// Its PostScript name, such as `NotoSans-Regular`.
    pub fn name(&self) -> &str {
        &self.regular.name
    }

    /// The default font, from the two files in this crate's `fonts` folder.
    ///
    /// A program that must be small fetches them when it needs them. They are a megabyte, which the
    /// linker leaves out unless something calls `default` on a font, on options or on a manuscript.
    pub fn noto_sans(regular: Vec<u8>, bold: Vec<u8>) -> Result<Self, FontError> {
        Face::parse(&regular, 0).and(Face::parse(&bold, 0)).or(Err(FontError::Damaged))?;
        Ok(Self::built_in(regular.into(), bold.into()))
    }

    fn built_in(regular: Cow<'static, [u8]>, bold: Cow<'static, [u8]>) -> Self {
        let file = |name: &str, bytes| FontFile {
            name: name.into(),
            bytes: Arc::new(bytes),
            index: 0,
            weight: None,
        };
        let bold = Some(file("NotoSans-Bold", bold));
        Self { regular: file("NotoSans-Regular", regular), bold, is_built_in: true }
    }
}

impl Default for Font {
    fn default() -> Self {
        static REGULAR: &[u8] = include_bytes!("../../fonts/NotoSans-Regular.ttf");
        static BOLD: &[u8] = include_bytes!("../../fonts/NotoSans-Bold.ttf");
        Self::built_in(REGULAR.into(), BOLD.into())
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

fn names(face: &Face, id: u16) -> impl Iterator<Item = String> {
    face.names().into_iter().filter(move |name| name.name_id == id).filter_map(|it| it.to_string())
}

/// Finds now what would otherwise fail when a document is written.
fn check(face: &Face, file: &[u8], index: u32) -> Result<(), FontError> {
    let raw = face.raw_face();
    if raw
        .table_records
        .into_iter()
        .any(|table| table.offset as u64 + table.length as u64 > file.len() as u64)
    {
        return Err(FontError::Damaged);
    }
    if face.permissions() == Some(Permissions::Restricted) {
        return Err(FontError::Restricted);
    }
    let mut digits = GlyphRemapper::new();
    for digit in '0'..='9' {
        let id = face.glyph_index(digit).filter(|&id| face.glyph_bounding_box(id).is_some());
        digits.remap(id.ok_or(FontError::NoDigits)?.0);
    }
    let can_embed = face.is_variable() || subsetter::subset(file, index, &digits).is_ok();
    if can_embed { Ok(()) } else { Err(FontError::Damaged) }
}
