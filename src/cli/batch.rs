//! Runs one job for each entry on several cores, and prints the results in the entries' order.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use super::args::size;
use super::failure::{Failure, complain};
use crate::Dice;
use crate::i18n::Lang;
use crate::job::{Progress, in_parallel};

/// Work goes in blocks that take about this long, so that output flows and a closed pipe stops it soon.
const BLOCK_TIME: Duration = Duration::from_millis(100);
/// The most entries in a block, which bounds the output that is held in memory.
const LARGEST_BLOCK: usize = 1 << 15;
/// A block is shared out in this many pieces, so that a few slow entries do not leave cores idle.
const PIECES_PER_BLOCK: usize = 128;
/// The length of a bar that shows a fraction: more steps than a terminal has columns.
const BAR_STEPS: u64 = 1000;

/// The output and the error messages of some jobs, held until it is their turn to be printed.
#[derive(Default)]
pub struct Report {
    output: Vec<u8>,
    complaints: Vec<(Lang, String)>,
    has_failed: bool,
}

impl Report {
    pub fn line(&mut self, text: impl AsRef<[u8]>) {
        self.output.extend_from_slice(text.as_ref());
        self.output.push(b'\n');
    }

    pub fn json(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.output, value).expect("plain data written to memory");
        self.output.push(b'\n');
    }

    /// Makes the exit code 1.
    pub fn fail(&mut self) {
        self.has_failed = true;
    }

    /// Reports a bad entry. It still gets a line of output, so that results stay in step with the input.
    /// `error` goes in the JSON, for programs, so it is in English. `complaint` goes to standard error, for people.
    pub fn invalid(&mut self, lang: Lang, as_json: bool, error: String, complaint: String) {
        if as_json {
            self.json(&serde_json::json!({ "error": error }))
        } else {
            self.line("invalid")
        }
        self.complaints.push((lang, complaint));
        self.fail();
    }

    pub fn print(self) -> Result<(), Failure> {
        stdout().write_all(&self.output)?;
        self.complaints.iter().for_each(|(lang, complaint)| complain(*lang, complaint));
        if self.has_failed { Err(Failure::Reported) } else { Ok(()) }
    }
}

/// The random numbers for one entry. Each has its own stream, so that results do not depend on the number of jobs.
pub fn dice_for(seed: u64, index: usize) -> Dice {
    let mut dice = crate::seeded(seed);
    dice.set_stream(index as u64);
    dice
}

/// What a terminal shows of work that has a size, and of a single job, whose end cannot be foreseen.
const BAR: &str = "{spinner} {elapsed} {wide_bar} {percent:>3}% {eta:>4}";
const SPINNER: &str = "{spinner} {elapsed}";

/// Runs the work, and on a terminal shows that it is alive: a spinner that turns however slow one job is, the time
/// spent, and the fraction done if that is known. Work that is over within [`BLOCK_TIME`] shows nothing. The work
/// is handed the bar, so that it can take it off the screen while it prints.
fn with_signs_of_life<T>(work: impl FnOnce(&ProgressBar) -> T, progress: &Progress) -> T {
    let bar = ProgressBar::with_draw_target(Some(BAR_STEPS), ProgressDrawTarget::hidden());
    let (mut work, mut result) = (Some(work), None);
    draw_during(&mut || result = work.take().map(|work| work(&bar)), &bar, progress);
    result.expect("the work is run once")
}

/// This part is not generic, because a thread takes long to compile for each closure.
fn draw_during(work: &mut dyn FnMut(), bar: &ProgressBar, progress: &Progress) {
    if !stderr().is_terminal() {
        return work();
    }
    let (finished, is_finished) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while is_finished.recv_timeout(BLOCK_TIME) == Err(RecvTimeoutError::Timeout) {
                draw(bar, progress.fraction());
            }
        });
        let _ends_the_watcher = finished;
        work();
    });
    bar.finish_and_clear();
}

fn draw(bar: &ProgressBar, fraction: Option<f64>) {
    let template = if fraction.is_some() { BAR } else { SPINNER };
    bar.set_style(ProgressStyle::with_template(template).expect("a valid template").tick_chars("|/-\\ "));
    bar.set_position((fraction.unwrap_or(0.0) * BAR_STEPS as f64) as u64);
    if bar.is_hidden() {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.tick();
}

/// Runs one long computation, with signs of life on a terminal.
pub fn watch<T>(work: impl FnOnce(&Progress) -> Option<T>) -> T {
    let progress = Progress::default();
    with_signs_of_life(|_| work(&progress), &progress).expect("work stops early only when it is cancelled")
}

#[derive(Args, Clone, Copy)]
pub struct Jobs {
    #[arg(long, value_name = "N", value_parser = size(1, 1024))]
    pub jobs: Option<usize>,
}

impl Jobs {
    /// Makes parallel work use this many threads; with one, it stays on this thread.
    fn apply(self) {
        let _ = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.unwrap_or(0))
            .use_current_thread()
            .build_global();
    }

    /// Runs `job` on each index below `count`. A failed entry sets the exit code but does not stop the others.
    pub fn each(self, count: usize, job: impl Fn(usize, &mut Report) + Sync) -> Result<(), Failure> {
        self.apply();
        let progress = Progress::default();
        if count > 1 {
            progress.start(count as u64);
        }
        with_signs_of_life(|bar| in_blocks(count, &job, &progress, bar), &progress)
    }

    /// The same as [`watch`], for a computation that uses these jobs.
    pub fn watch<T>(self, work: impl FnOnce(&Progress) -> Option<T>) -> T {
        self.apply();
        watch(work)
    }
}

fn in_blocks(
    count: usize,
    job: &(dyn Fn(usize, &mut Report) + Sync),
    progress: &Progress,
    bar: &ProgressBar,
) -> Result<(), Failure> {
    let mut block = 4 * rayon::current_num_threads();
    let (mut done, mut outcome) = (0, Ok(()));
    while done < count {
        let (block_started, end) = (Instant::now(), count.min(done + block));
        let piece_length = block.div_ceil(PIECES_PER_BLOCK);
        let reports = in_parallel((end - done).div_ceil(piece_length), |piece| {
            let (first, mut report) = (done + piece * piece_length, Report::default());
            (first..end.min(first + piece_length)).for_each(|index| job(index, &mut report));
            report
        });
        bar.suspend(|| {
            for report in reports {
                match report.print() {
                    Err(Failure::Reported) => outcome = Err(Failure::Reported),
                    printed => printed?,
                }
            }
            Ok::<_, Failure>(())
        })?;
        progress.advance((end - done) as u64);
        done = end;
        if block_started.elapsed() < BLOCK_TIME {
            block = (block * 4).min(LARGEST_BLOCK);
        }
    }
    outcome
}
