//! `chiffres compte …`

use std::path::Path;

use serde::Serialize;

use super::args::{Compte, Jobs, PlayCompte};
use super::batch::{Report, dice_for};
use super::{Failure, Setup};
use crate::compte::{Draw, Expr, Hand, Round, Step, Value, nearest};
use crate::config::Seconds;
use crate::i18n::{Lang, t};
use crate::progress::to_the_end;
use crate::state::Tab;
use crate::tui::Opening;
use crate::words::compte::closeness;
use crate::{files, text, words};

fn parse_draw(numbers: &[String], lang: Lang) -> Result<Draw, Failure> {
    Draw::parse(&numbers.join(" ")).map_err(|error| Failure::Usage(words::compte::draw_error(lang, &error)))
}

pub fn play(args: PlayCompte, mut setup: Setup) -> Result<(), Failure> {
    if args == PlayCompte::default() {
        return setup.play(Opening::Tab(Tab::Compte), false);
    }
    let settings = &mut setup.config.compte;
    settings.rules = args.dealing.rules.unwrap_or(settings.rules);
    if let Some(seconds) = args.seconds {
        settings.seconds = Seconds::Fixed(seconds);
    }
    let draw = match args.target.zip(args.tiles) {
        Some((target, tiles)) => parse_draw(&[target, tiles], setup.lang)?,
        None => settings.order().draw(&mut dice_for(args.dealing.seed.unwrap_or_else(rand::random), 0)),
    };
    let best = to_the_end(|progress| nearest(draw.target(), draw.tiles(), progress));
    let round = Round::new(draw, best, settings.clock(), settings.show_solver);
    setup.play(Opening::Round(Box::new(round)), false)
}

pub fn run(command: Compte, setup: &Setup) -> Result<(), Failure> {
    let (lang, mut report) = (setup.lang, Report::default());
    match command {
        Compte::Solve { batch: Some(path), json, jobs, .. } => return solve_batch(&path, json, jobs, lang),
        Compte::Solve { numbers, json, jobs, .. } => {
            let draw = parse_draw(&numbers, lang)?;
            let best = jobs.watch(|progress| nearest(draw.target(), draw.tiles(), progress));
            solution(&draw, &best, json, lang, &mut report);
            if !json {
                best.steps().iter().for_each(|step| report.line(format!("  {step}")));
            }
        }
        Compte::Check { numbers, answer, json } => {
            check(&parse_draw(&numbers, lang)?, &answer, json, lang, &mut report)?
        }
    }
    report.print()
}

/// One line: JSON, or the value and its expression.
fn solution(draw: &Draw, expr: &Expr, json: bool, lang: Lang, report: &mut Report) {
    #[derive(Serialize)]
    struct Solution<'a> {
        target: Value,
        tiles: &'a [Value],
        value: Value,
        distance: Value,
        steps: Vec<Step>,
    }
    let value = expr.value();
    if json {
        let (target, tiles, distance) = (draw.target(), draw.tiles(), draw.distance(value));
        report.json(&Solution { target, tiles, value, distance, steps: expr.steps() });
    } else {
        report.line(t!(
            lang,
            "cli-solution",
            value = closeness(lang, draw, value),
            expression = expr.to_string()
        ));
    }
}

fn solve_batch(path: &Path, json: bool, jobs: Jobs, lang: Lang) -> Result<(), Failure> {
    let text =
        files::read_text(path).map_err(|error| Failure::Input(words::file_error(lang, path, &error)))?;
    let lines =
        (1..).zip(text::lines(&text)).map(|(number, line)| (number, line.split('#').next().unwrap_or(line)));
    let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| line.contains(char::is_alphanumeric)).collect();
    let complaint =
        |line, error| words::located(lang, path, Some(line), &words::compte::draw_error(lang, &error));
    if !lines.iter().any(|(_, line)| Draw::parse(line).is_ok()) {
        let first =
            lines.first().and_then(|&(number, line)| Some(complaint(number, Draw::parse(line).err()?)));
        return Err(Failure::Input(
            first.unwrap_or_else(|| words::located(lang, path, None, &t!(lang, "cli-no-round"))),
        ));
    }
    jobs.each(lines.len(), |index, report| {
        let (number, line) = lines[index];
        match Draw::parse(line) {
            Ok(draw) => {
                let best = to_the_end(|progress| nearest(draw.target(), draw.tiles(), progress));
                solution(&draw, &best, json, lang, report);
            }
            Err(error) => {
                let reason = format!("line {number}: {}", words::compte::draw_error(Lang::En, &error));
                report.invalid(json, reason, complaint(number, error));
            }
        }
    })
}

fn check(draw: &Draw, answer: &str, json: bool, lang: Lang, report: &mut Report) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Check {
        value: Value,
        distance: Value,
    }
    match Hand::new(draw.tiles()).answer(answer) {
        Ok(value) if json => report.json(&Check { value, distance: draw.distance(value) }),
        Ok(value) => report.line(closeness(lang, draw, value)),
        Err(illegal) if json => {
            report.invalid(
                true,
                words::compte::illegal(Lang::En, &illegal),
                words::compte::illegal(lang, &illegal),
            );
        }
        Err(illegal) => return Err(Failure::Input(words::compte::illegal(lang, &illegal))),
    }
    Ok(())
}
