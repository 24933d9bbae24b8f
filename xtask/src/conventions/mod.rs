//! Tests of the workspace as a whole: which code may import which, and the links of the manual.

mod files;
mod imports;
mod layers;
mod links;
