//! Feed mutated sample files to the readers.

mod mutate;
mod plant;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, panic, thread};

use anyhow::{Context, Result, ensure};
use puzzle_io::{Batch, Error, Exercise, Format, Options, Reader, Record, Writer, read_classroom};
use reference_solver::Random;

use self::plant::Planted;

/// A case takes a few milliseconds, so one that takes this long hangs.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo xtask fuzz --cases 5000\n  cargo xtask fuzz --seed 8824 --cases 1    (one case again)"
)]
pub struct Args {
    /// How many mutated files to try
    #[arg(long, default_value_t = 100_000)]
    cases: u64,
    /// The seed of the first case; each case has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let samples = samples()?;
    let Some((seed, fault)) = first_fault(&samples, args.seed, args.cases) else {
        println!("{} cases from seed {}: no fault", args.cases, args.seed);
        return Ok(ExitCode::SUCCESS);
    };
    let (mut file, path) = tempfile::Builder::new().prefix("sudoku-fuzz-").tempfile()?.keep()?;
    std::io::Write::write_all(&mut file, &case(&samples, &mut Random::new(seed)).0)?;
    println!("seed {seed}: {fault}\nThe input is in {}", path.display());
    Ok(ExitCode::FAILURE)
}

fn samples() -> Result<Vec<Vec<u8>>> {
    let mut paths = Vec::<PathBuf>::new();
    for folder in ["fixtures/formats", "fixtures/formats/faults", "fixtures/formats/variants"] {
        let folder = crate::workspace_root().join(folder);
        let entries =
            fs::read_dir(&folder).with_context(|| format!("cannot list {}", folder.display()))?;
        paths.extend(entries.flatten().map(|entry| entry.path()));
    }
    let is_sample = |end: &OsStr| !["expect", "error", "variant"].iter().any(|own| end == *own);
    paths.retain(|path| path.extension().is_some_and(is_sample));
    paths.sort();
    paths.iter().map(|path| Ok(fs::read(path)?)).collect()
}

/// A mutated sample, or in every other case a sample with a puzzle planted in it.
fn case(samples: &[Vec<u8>], random: &mut Random) -> (Vec<u8>, Option<Planted>) {
    let bytes = match random.below(4) {
        0 => samples[random.below(samples.len())].clone(),
        1 => mutate::file(samples, random),
        _ => return (mutate::file(samples, random), None),
    };
    plant::plant(&bytes, random).map_or((bytes, None), |(text, own)| (text.into(), Some(own)))
}

/// The first case that panics, hangs or breaks a promise of the readers.
fn first_fault(samples: &[Vec<u8>], first_seed: u64, cases: u64) -> Option<(u64, String)> {
    let seeds = first_seed..first_seed.saturating_add(cases);
    let (sender, results) = mpsc::channel();
    let (samples, to_try) = (samples.to_vec(), seeds.clone());
    thread::spawn(move || {
        to_try.into_iter().try_for_each(|seed| {
            let result =
                panic::catch_unwind(|| check(&samples, seed).map_err(|fault| fault.to_string()));
            sender.send(result.unwrap_or_else(|_| Err("a reader panicked".into())))
        })
    });
    seeds.into_iter().find_map(|seed| match results.recv_timeout(PATIENCE) {
        Ok(result) => Some((seed, result.err()?)),
        Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
            Some((seed, "a reader hangs".into()))
        }
    })
}

fn check(samples: &[Vec<u8>], seed: u64) -> Result<()> {
    let mut random = Random::new(seed);
    let (bytes, planted) = case(samples, &mut random);
    let mut options = Options::default();
    if planted.is_none() && random.below(8) == 0 {
        options = options.format(Format::ALL.get(random.below(2 * Format::ALL.len())).copied());
        options = options.shape(grid::Shape::from_size(random.below(26)));
    }
    let reader = || Reader::with_options(&bytes[..], options);
    let items: Vec<Result<Record, Error>> = reader().collect();
    let (_, before_last) = items.split_last().context("no puzzle and no error")?;
    let is_fatal = |item: &Result<Record, Error>| item.as_ref().is_err_and(Error::is_fatal);
    ensure!(!before_last.iter().any(is_fatal), "reading went on after a fatal error");
    for error in items.iter().filter_map(|item| item.as_ref().err()) {
        ensure!(error.is_fatal() || error.line().is_some(), "no line in: {error}");
        ensure!(!error.to_string().contains(char::is_control), "a control character in: {error:?}");
    }

    if let Some(planted) = planted {
        ensure!(planted.is_among(&items), "this puzzle is lost: {planted:?}");
    }

    let unpack = |item| match item {
        Ok(Batch::One(record)) => vec![Ok(record)],
        Ok(Batch::Block(block)) => block.records().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    };
    let comparable =
        |item: &Result<Record, Error>| item.as_ref().cloned().map_err(|error| format!("{error:?}"));
    // In a long file, where a fault ends may depend on how much text is in view.
    let counts = |item: &Result<Record, Error>| item.is_ok() || bytes.len() < 1400;
    let mut in_batches =
        reader().batches().flat_map(unpack).filter(counts).map(|item| comparable(&item));
    for single in
        items.iter().filter(|item| counts(item)).map(|item| Some(comparable(item))).chain([None])
    {
        let batched = in_batches.next();
        ensure!(batched == single, "the fast path gives {batched:?}, not {single:?}");
    }

    check_variants(&bytes, &items, &mut random)?;

    let format = Format::ALL[random.below(Format::ALL.len())];
    let mut writer = Writer::new(Vec::new(), format);
    let puzzles = items.into_iter().flatten().map(|record| record.puzzle);
    // A full grid with clashes may read back as a map of regions.
    let puzzles = puzzles.filter(|puzzle| !puzzle.is_full() || puzzle.solves(puzzle));
    let written: Vec<_> = puzzles.filter(|puzzle| writer.write(puzzle).is_ok()).collect();
    let text = writer.finish()?;
    let read_back = Reader::new(&text[..]).flatten().map(|record| record.puzzle);
    ensure!(read_back.eq(written), "its puzzles do not read back from the {format} format");

    // Any result will do, so long as there is one.
    drop(read_classroom(&bytes[..], Exercise::Game));
    Ok(())
}

/// Each variant reads back from a format that takes it, and no damage inside a link is fatal.
fn check_variants(
    bytes: &[u8],
    items: &[Result<Record, Error>],
    random: &mut Random,
) -> Result<()> {
    let formats = variant_io::Format::ALL;
    for record in items.iter().filter_map(|item| item.as_ref().err()?.as_variant()) {
        let format = formats[random.below(formats.len())];
        let Ok(text) = format.write(record) else { continue };
        let read =
            variant_io::parse(&text).with_context(|| format!("{text} does not read back"))?;
        let mut givens = record.variant.givens().filled();
        let keeps = givens.all(|(cell, digit)| read.variant.givens().get(cell) == Some(digit));
        ensure!(keeps, "a variant loses its givens in the {format} format");
    }
    // A change to a payload seldom gets past the unpacking, so the text is changed and then packed.
    let text = String::from_utf8_lossy(bytes);
    if text.starts_with('{') {
        drop(variant_io::parse(&lz_str::compress_to_base64(&*text)));
    }
    drop(variant_io::parse(&text));
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_case_panics_hangs_or_loses_a_puzzle() {
        assert_eq!(super::first_fault(&super::samples().unwrap(), 0, 3000), None);
    }
}
