//! Runs one program on one case after another, and judges each run by itself.

use std::time::{Duration, Instant};

use test_helper::{Ending, Limits, Outcome};

use crate::ending::{NO_MESSAGE, breakdown, mismatch};
use crate::form::{self, Slip};
use crate::options::Options;
use crate::problem::Problem;
use crate::results::dice::{self, replay};
use crate::results::{Check, Expected, Fault, Kind, Rule, has_table};
use crate::runner::{Runner, Words};
use crate::text::{self, plain};

/// After so many cases of a classroom exercise have timed out, the others get less time.
const PATIENCE: usize = 3;

/// How much of a flood is searched for results. The rest would only hold up the class.
const FLOOD_READ: usize = 128 << 10;

/// One case, as a program did it.
#[derive(Default)]
pub struct Trial {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// What stdout should have been.
    pub expected: Vec<u8>,
    /// Why it fails to the byte, if it does.
    pub mismatch: Option<String>,
    pub faults: Vec<Fault>,
    pub slips: Vec<Slip>,
}

impl Trial {
    /// One in which every result is wrong for one reason.
    pub fn failed(check: &Check, reason: &str) -> Self {
        Self { mismatch: Some(reason.into()), faults: all_wrong(check, reason), ..Self::default() }
    }
}

pub fn all_wrong(check: &Check, reason: &str) -> Vec<Fault> {
    let fault = |&kind| Fault { cause: reason.into(), ..Fault::new(kind, reason) };
    check.kinds().iter().map(fault).collect()
}

/// A program on trial.
pub struct Examiner<'a> {
    runner: &'a Runner<'a>,
    program: Words,
    options: &'a Options,
    dice_layout: Option<dice::Layout>,
    timeouts: usize,
    slowest: Duration,
}

impl<'a> Examiner<'a> {
    pub fn new(runner: &'a Runner, program: Words, options: &'a Options) -> Self {
        Self { runner, program, options, dice_layout: None, timeouts: 0, slowest: Duration::ZERO }
    }

    /// It is an error only if this machine lacks what it takes.
    pub fn try_case(&mut self, check: &Check) -> Result<Trial, Problem> {
        match self.judge(check) {
            Err(problem) if !problem.is_ours => Ok(Trial::failed(check, &problem.summary)),
            judged => judged,
        }
    }

    fn judge(&mut self, check: &Check) -> Result<Trial, Problem> {
        let stdin = check.case.stdin();
        let limits = self.limits(check);
        let mut outcome = self.run(check, stdin)?;
        let mut rolls = replay::shown(&outcome.stdout);
        let expected_for = |rolls: &[[usize; 4]]| match check.rule {
            Rule::Exact | Rule::Error => Ok(check.stdout.clone()),
            _ => replay::game(rolls, stdin),
        };
        let (mut expected, mut mismatch) = match expected_for(&rolls) {
            Ok(expected) => (expected.clone(), mismatch(check, &outcome, &expected, limits)),
            Err(reason) => (outcome.stdout.clone(), Some(reason)),
        };
        let (mut faults, mut slips) = (Vec::new(), Vec::new());

        // An unhandled exception may give the expected exit code by chance.
        if (mismatch.is_some() || breakdown(&outcome, limits).is_some()) && !self.options.exact {
            let printed = outcome.stdout.clone();
            (outcome, faults, slips) = self.best_run(check, outcome)?;
            if let Some(slip) = slips.first().filter(|_| outcome.stdout != printed) {
                mismatch = self::mismatch(check, &outcome, &expected, limits)
                    .or(Some(slip.reason().to_owned()));
            }
            if let Expected::Dice = check.expected {
                rolls = self.rolls(&outcome);
                expected = expected_for(&rolls).unwrap_or(expected);
            }
            slips.extend(form::slips(check, &expected, &outcome));
            if let Some(breakdown) = breakdown(&outcome, limits) {
                let main = check.kinds()[0];
                let kind = if check.kinds().contains(&Kind::End) { Kind::End } else { main };
                let earlier = faults.iter().find(|fault| fault.is_earlier).cloned();
                faults.push(Fault { kind, ..earlier.unwrap_or(Fault::new(kind, "")) });
                let last_words = text::letters(&text::last_lines(&outcome.stderr, 1));
                for fault in faults.iter_mut().filter(|fault| !fault.is_earlier) {
                    fault.cause = text::letters(&breakdown) + &last_words;
                    fault.reason.insert_str(0, if fault.reason.is_empty() { "" } else { "; " });
                    fault.reason.insert_str(0, &breakdown);
                }
            }
        }
        if (mismatch.is_none() || !self.options.exact)
            && let Some(fault) = self.chance_fault(check, &outcome, &rolls)?
        {
            mismatch.get_or_insert(fault.reason.clone());
            faults.push(fault);
        }
        let Outcome { stdout, stderr, .. } = outcome;
        Ok(Trial { stdout, stderr, expected, mismatch, faults, slips })
    }

    /// The run that counts, with its wrong results. Where a program stumbles over the form of its
    /// input, it gets the input as it wants it, for a slip.
    fn best_run(
        &mut self,
        check: &Check,
        mut run: Outcome,
    ) -> Result<(Outcome, Vec<Fault>, Vec<Slip>), Problem> {
        let limits = self.options.limits;
        let (mut stdin, mut slips) = (check.case.stdin().to_vec(), Vec::new());
        let mut faults = self.faults(check, &run, &stdin)?;
        let is_broken = |run: &Outcome| breakdown(run, limits).is_some();
        let lost_track = |faults: &[Fault]| faults.iter().any(|fault| fault.kind == Kind::Moves);

        let by_line = one_word_a_line(&stdin);
        if lost_track(&faults) && by_line != stdin && run.ending != Ending::TimedOut {
            let second = self.run(check, &by_line)?;
            let second_faults = self.faults(check, &second, &by_line)?;
            let gets_further = is_broken(&run) && second.stdout.len() > run.stdout.len();
            if !lost_track(&second_faults) || gets_further {
                (run, faults, stdin) = (second, second_faults, by_line);
                slips.push(Slip::Input);
            }
        }
        // Waiting for Enter at the end raises an exception in some languages, if there is none.
        if is_broken(&run) && matches!(run.ending, Ending::Exit(_)) && check.is_classroom() {
            let with_enter = [&stdin[..], b"\n\n"].concat();
            let second = self.run(check, &with_enter)?;
            if !is_broken(&second) {
                (faults, run) = (self.faults(check, &second, &with_enter)?, second);
                slips.push(Slip::Pause);
            }
        }
        Ok((run, faults, slips))
    }

    /// The wrong results of a run that was given `stdin`.
    fn faults(
        &mut self,
        check: &Check,
        run: &Outcome,
        stdin: &[u8],
    ) -> Result<Vec<Fault>, Problem> {
        let output = plain(&run.stdout);
        Ok(match &check.expected {
            Expected::Game(game) => {
                let mut faults = game.faults(&output);
                if let Some(fault) = faults.iter().find(|fault| fault.kind == Kind::Moves) {
                    faults.push(Fault { kind: Kind::End, ..fault.clone() });
                } else if self.reads_on(check, run, stdin)? {
                    faults.push(Fault::new(Kind::End, "it asks for more when the game is over"));
                }
                faults
            }
            Expected::Solver(search) => search.faults(&output),
            Expected::Dice => {
                if self.dice_layout.is_none() {
                    let lesson = self.run(check, &dice::Layout::lesson())?;
                    self.dice_layout = Some(dice::Layout::learn(&plain(&lesson.stdout)));
                }
                dice::faults(&self.dice_layout.get_or_insert_default().read(&output), stdin)
            }
            Expected::Refusal if has_table(&output) || self.reads_on(check, run, stdin)? => {
                vec![Fault::new(Kind::Refusal, "it goes on, and should refuse the file")]
            }
            Expected::Refusal => Vec::new(),
            Expected::Words(wording) if run.ending == Ending::Exit(check.case.expected_exit()) => {
                let is_silent = check.rule == Rule::Error && run.stderr.trim_ascii().is_empty();
                let silence = is_silent.then(|| Fault::new(Kind::Output, NO_MESSAGE));
                wording.fault(&check.stdout, &run.stdout).or(silence).into_iter().collect()
            }
            Expected::Words(_) | Expected::Bytes => {
                let is_broken = breakdown(run, self.options.limits).is_some();
                let reason = mismatch(check, run, &check.stdout, self.options.limits);
                let reason = reason.filter(|_| !is_broken);
                reason.map_or_else(Vec::new, |reason| all_wrong(check, &reason))
            }
        })
    }

    /// Whether a program that ended by itself had been waiting for input: given more, it says more.
    fn reads_on(&mut self, check: &Check, run: &Outcome, stdin: &[u8]) -> Result<bool, Problem> {
        if breakdown(run, self.options.limits).is_some() || run.stdout == check.stdout {
            return Ok(false);
        }
        // So much more that no random greeting makes up the difference.
        const ANSWERS: usize = 900;
        let three = if one_word_a_line(stdin).trim_ascii() == stdin.trim_ascii() {
            "1\n1\n1\n"
        } else {
            "1 1 1\n"
        };
        let longer = self.run(check, &[stdin, three.repeat(ANSWERS / 3).as_bytes()].concat())?;
        let length = |run: &Outcome| run.stdout.len() + run.stderr.len();
        Ok(length(&longer) > length(run) + ANSWERS)
    }

    /// The dice of a run, read as the program lays them out.
    fn rolls(&self, run: &Outcome) -> Vec<[usize; 4]> {
        match &self.dice_layout {
            Some(layout) => {
                layout.read(&plain(&run.stdout)).iter().filter_map(|s| s.dice).collect()
            }
            None => replay::shown(&run.stdout),
        }
    }

    /// The cells that a run names, for a program that may show no dice.
    fn cells(&self, run: &Outcome) -> Vec<[usize; 2]> {
        let steps = self.dice_layout.iter().flat_map(|layout| layout.read(&plain(&run.stdout)));
        steps.filter_map(|step| step.named).collect()
    }

    /// Whether the dice are fair, or new in each run, where the case asks for that.
    fn chance_fault(
        &mut self,
        check: &Check,
        run: &Outcome,
        rolls: &[[usize; 4]],
    ) -> Result<Option<Fault>, Problem> {
        let kind = match check.rule {
            Rule::FairDice => Kind::Fair,
            Rule::NewDice => Kind::Seeded,
            _ => return Ok(None),
        };
        let asked = text::lines(check.case.stdin()).count();
        let too_few = Fault::new(kind, "it shows too few dice to judge them by");
        if kind == Kind::Fair {
            if rolls.is_empty() || rolls.len() < asked / 4 {
                return Ok(Some(too_few));
            }
            return Ok(replay::check_fairness(rolls).err().map(|reason| Fault::new(kind, reason)));
        }
        if rolls.is_empty() && self.cells(run).is_empty() {
            return Ok(Some(too_few));
        }
        // Seeding from the clock's seconds is allowed, so a repeat is tried again after one.
        for wait in [Duration::ZERO, Duration::from_millis(1100)] {
            std::thread::sleep(wait);
            let again = self.run(check, check.case.stdin())?;
            if self.rolls(&again) != rolls || self.cells(&again) != self.cells(run) {
                return Ok(None);
            }
        }
        Ok(Some(Fault::new(kind, "every run rolls the same dice; seed them afresh")))
    }

    fn run(&mut self, check: &Check, stdin: &[u8]) -> Result<Outcome, Problem> {
        let start = Instant::now();
        let mut outcome = self.runner.run(&self.program, &check.case, stdin, self.limits(check))?;
        match outcome.ending {
            Ending::TimedOut => self.timeouts += 1,
            Ending::TooMuchOutput if !self.options.exact => outcome.stdout.truncate(FLOOD_READ),
            Ending::Exit(_) => self.slowest = self.slowest.max(start.elapsed()),
            _ => {}
        }
        Ok(outcome)
    }

    /// The cases of the exercises are all quick, so a program that keeps hanging need not hold up
    /// the class for the whole limit each time.
    fn limits(&self, check: &Check) -> Limits {
        let mut limits = self.options.limits;
        if self.timeouts >= PATIENCE && check.is_classroom() && !self.options.exact {
            let seconds = self.slowest.saturating_mul(4).as_secs() + 1;
            limits.time = Duration::from_secs(seconds).max(limits.time / 5).min(limits.time);
        }
        limits
    }
}

fn one_word_a_line(stdin: &[u8]) -> Vec<u8> {
    let words = stdin.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words.flat_map(|word| [word, b"\n"].concat()).collect()
}
