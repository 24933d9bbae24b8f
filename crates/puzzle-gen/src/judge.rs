//! Compares a puzzle with the difficulty asked for, and counts the work that this takes.

use grid::{Puzzle, Shape};
use techniques::{Analyst, Level, Rating, Repertoire, Stopped, Technique};

use crate::Target;
use crate::error::Cancelled;
use crate::plan::is_large;

/// How a puzzle stands to the target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Fits,
    TooEasy(Score),
    TooHard(Score),
}

/// The higher it is, the likelier that a small change makes a puzzle fit.
pub(crate) type Score = u32;

/// What a search has cost. It is reckoned from results alone, so it is the same on every machine.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    /// One unit is about the time that it takes to dig and rate an easy 9×9 puzzle.
    pub(crate) work: u64,
    pub(crate) tried: u64,
    /// The highest rating that was too low.
    pub(crate) nearest: Option<Rating>,
    /// Whether any puzzle had the pattern or the number of clues asked for.
    pub(crate) has_the_clues: bool,
}

impl Cost {
    pub(crate) fn add(&mut self, other: Self) {
        self.work += other.work;
        self.tried += other.tried;
        self.nearest = self.nearest.max(other.nearest);
        self.has_the_clues |= other.has_the_clues;
    }
}

pub(crate) struct Judge {
    analyst: Analyst,
    repertoire: Repertoire,
    pub(crate) cost: Cost,
}

impl Judge {
    pub(crate) fn new(repertoire: Repertoire, mut analyst: Analyst) -> Self {
        analyst.set_repertoire(repertoire);
        Self { analyst, repertoire, cost: Cost::default() }
    }

    pub(crate) fn fit(&mut self, puzzle: &Puzzle, target: &Target) -> Result<Fit, Cancelled> {
        let judged = match *target {
            Target::Technique(technique) => self.by_technique(puzzle, technique),
            _ => self.by_rating(puzzle, *target.ratings().start(), *target.ratings().end()),
        };
        // With no deadline and exactly one solution, nothing else stops an analyst.
        let (fit, reached) = judged.map_err(|_| Cancelled)?;
        self.cost.work += match target {
            Target::Technique(_) => self.path_work(puzzle.shape(), reached),
            _ => work(puzzle.shape(), reached),
        };
        Ok(fit)
    }

    /// Whether the repertoire is enough for a puzzle.
    pub(crate) fn can_solve(&mut self, puzzle: &Puzzle) -> Result<bool, Cancelled> {
        let used = self.analyst.techniques(puzzle).map_err(|_| Cancelled)?;
        // A path that gets stuck has tried them all.
        let is_stuck = used.contains(Technique::Trial);
        let tried = self
            .repertoire
            .iter()
            .filter(|&t| t != Technique::Trial && (is_stuck || used.contains(t)));
        let reached = tried.map(|technique| *technique.ratings().start()).max();
        self.cost.work += self.path_work(puzzle.shape(), reached.unwrap_or(Rating::MIN));
        Ok(!is_stuck)
    }

    /// The units of work in explaining a puzzle up to `reached`. The standard path has short cuts.
    fn path_work(&self, shape: Shape, reached: Rating) -> u64 {
        work(shape, reached) * if self.repertoire == Repertoire::STANDARD { 1 } else { 4 }
    }

    /// The fit, and the rating that the analyst had to go up to.
    fn by_rating(
        &mut self,
        puzzle: &Puzzle,
        least: Rating,
        most: Rating,
    ) -> Result<(Fit, Rating), Stopped> {
        let (ceiling, beyond) = if is_large(puzzle.shape()) {
            // Far above what was asked for, a large grid takes minutes to rate or to hint at.
            let enough = least.max(*Level::Extreme.ratings().start()).tenths() + 13;
            (most.min(Rating::from_tenths(enough)), Fit::TooHard(0))
        } else if most == Rating::MAX {
            // To be hard enough is all that counts, so the slowest part of rating can be skipped.
            (Rating::from_tenths(least.tenths().saturating_sub(1)), Fit::Fits)
        } else {
            (most, Fit::TooHard(0))
        };
        let Some(found) = self.analyst.rate_up_to(puzzle, ceiling)? else {
            return Ok((beyond, ceiling));
        };
        if found.rating >= least {
            return Ok((Fit::Fits, found.rating));
        }
        self.cost.nearest = self.cost.nearest.max(Some(found.rating));
        let wanted =
            Repertoire::STANDARD.iter().filter(|t| (least..=most).contains(t.ratings().start()));
        let similarity =
            wanted.map(|wanted| similarity(wanted, |t| found.hardest == Some(t))).max();
        let score = similarity.unwrap_or(0) + Score::from(found.rating.tenths());
        Ok((Fit::TooEasy(score), found.rating))
    }

    fn by_technique(
        &mut self,
        puzzle: &Puzzle,
        wanted: Technique,
    ) -> Result<(Fit, Rating), Stopped> {
        if wanted > Technique::DynamicChains {
            // Among such long chains, only the rating shows which puzzle is nearer.
            let Some(found) = self.analyst.rate_up_to(puzzle, *wanted.ratings().end())? else {
                return Ok((Fit::TooHard(0), *wanted.ratings().end()));
            };
            let fits = found.hardest == Some(wanted) && self.analyst.peaks_at(puzzle, wanted)?;
            let fit = if fits { Fit::Fits } else { Fit::TooEasy(found.rating.tenths().into()) };
            return Ok((fit, found.rating));
        }
        let used = self.analyst.techniques_up_to(puzzle, wanted)?;
        let hardest = self.repertoire.hardest(used).unwrap_or(Technique::FullHouse);
        // A path that gets stuck is too hard, whatever the repertoire says of a trial.
        let rank = self.repertoire.iter().position(|t| t == hardest && t != Technique::Trial);
        let is_beyond = self.repertoire.iter().skip_while(|&t| t != wanted).any(|t| t == hardest);
        let similarity = similarity(wanted, |technique| used.contains(technique));
        let fit = match rank {
            None => Fit::TooHard(similarity),
            Some(_) if used.contains(wanted) && self.is_peak(puzzle, wanted, hardest)? => Fit::Fits,
            Some(_) if is_beyond && hardest != wanted => Fit::TooHard(similarity),
            Some(rank) => Fit::TooEasy(similarity + rank as Score),
        };
        Ok((fit, *hardest.min(wanted).ratings().start()))
    }

    /// Whether a path that uses `wanted` peaks there. With the standard repertoire the rating must
    /// name it too, if it knows it: the rating takes its own path, without the named patterns.
    fn is_peak(
        &mut self,
        puzzle: &Puzzle,
        wanted: Technique,
        hardest: Technique,
    ) -> Result<bool, Stopped> {
        if self.repertoire != Repertoire::STANDARD {
            // No step beyond the wanted technique and its types was tried.
            return Ok(true);
        }
        if hardest != wanted || !wanted.is_rated() {
            return Ok(hardest == wanted);
        }
        let rated = self.analyst.rate_up_to(puzzle, *wanted.ratings().end())?;
        Ok(rated.is_some_and(|difficulty| difficulty.hardest == Some(wanted)))
    }
}

/// How near a puzzle comes to a technique by using it, or smaller patterns of its kind. It outweighs
/// any rating.
fn similarity(wanted: Technique, uses: impl Fn(Technique) -> bool) -> Score {
    use Technique::*;
    let smaller: &[Technique] = match wanted {
        Swordfish => &[XWing],
        Jellyfish => &[XWing, Swordfish],
        HiddenTriple => &[HiddenPair],
        NakedQuad => &[NakedTriple, HiddenTriple],
        HiddenQuad => &[HiddenTriple, NakedQuad],
        _ => &[],
    };
    let steps = smaller.iter().chain([&wanted]).zip(1..).filter(|&(&technique, _)| uses(technique));
    steps.map(|(_, step)| 256 * step).max().unwrap_or(0)
}

/// The units of work in rating a puzzle up to `reached`.
fn work(shape: Shape, reached: Rating) -> u64 {
    let classic = match reached.tenths() {
        ..=44 => 1,
        45..=64 => 2,
        65..=74 => 10,
        75..=84 => 40,
        85..=89 => 150,
        90..=94 => 500,
        _ => 2_500,
    };
    classic * (shape.size() as u64).pow(4).div_ceil(9_u64.pow(4))
}
