//! A game's rules, a worked example, and its keys as they are bound now. A screen may have a topic of its own.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Span;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantNames};

use crate::config::keys::Command;
use crate::i18n::{Message, msg, t, words};
use crate::state::Tab;
use crate::tui::draw::canvas::{Canvas, centred, columns};
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::screen::context::Context;
use crate::tui::screen::{HelpTopic, Input, Screen, Tip, Typing, UP_DOWN, tip};
use crate::tui::tabs::sudoku;

const COLUMN: u16 = 74;

#[derive(Default)]
pub struct HelpScreen {
    /// In the place of the game's help.
    topic: Option<(HelpTopic, Typing)>,
    scroll: Scroll,
}

impl HelpScreen {
    /// It lists no key that the screen below is `typing`.
    pub fn about(topic: HelpTopic, typing: Typing) -> Self {
        Self { topic: Some((topic, typing)), scroll: Scroll::default() }
    }
}

/// The headings of the keys, in their order.
#[derive(Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum KeyGroup {
    Game,
    Playing,
    Coach,
    Marks,
    Moving,
    Tools,
    Puzzles,
    Everywhere,
}

impl KeyGroup {
    /// Only the sudoku has enough keys to need several groups.
    fn of(command: Command, tab: Tab) -> Self {
        use Command::*;
        match command {
            _ if !words::keys::is_particular(command, tab) => Self::Everywhere,
            _ if tab != Tab::Sudoku => Self::Game,
            Undo | Redo | Check | Restart | EnterCell | DigitFirst => Self::Playing,
            Hint | OtherStep | AllSteps | Walkthrough | Train => Self::Coach,
            Marks | FillMarks | BoxMarks | HideMarks | ClearMarks => Self::Marks,
            Select | PreviousEmpty | NextBox | GoTo | SelectCell | SelectClue => Self::Moving,
            SelectUp | SelectDown | SelectLeft | SelectRight => Self::Moving,
            New | Open | Collection | Shelf | Editor | GridSize | Export | PageUp | PageDown => Self::Puzzles,
            _ => Self::Tools,
        }
    }
}

fn write_sections(page: &mut Page, sections: &[(Message, String)], canvas: &Canvas) {
    for (heading, text) in sections {
        page.gap().text(&t!(canvas, *heading), canvas.theme.accent).plain(text);
    }
}

fn write_key(page: &mut Page, labels: &[String], description: String, canvas: &Canvas) {
    page.entry(Span::styled(labels.join(" "), canvas.theme.key), 18, description.into());
}

fn labels(command: Command, typing: Typing, cx: &Context) -> Vec<String> {
    let keys = cx.config().keys.keys(command).iter().filter(|&&key| !typing.takes(key));
    keys.map(|&key| words::keys::label(cx.lang(), key)).collect()
}

fn write_rules(page: &mut Page, canvas: &Canvas, cx: &Context) {
    let (lang, tab) = (canvas.lang, cx.state().tab);
    let shape = cx.state().sudoku.game.shape();
    let is_variant = tab == Tab::Sudoku && !shape.is_classic();
    let rules = if is_variant {
        words::kinds::rules(lang, shape, canvas.medium())
    } else {
        t!(lang, "rules-{}", tab)
    };
    let operations = cx.state().compte.round.draw.operations();
    let (rules, example, playing) = match tab {
        Tab::Compte if !operations.are_all() => (
            words::class::rules(lang, operations),
            words::class::example(lang, operations),
            words::class::how_to_play(lang, operations),
        ),
        _ => (rules, t!(lang, "example-{}", tab), t!(lang, "playing-{}", tab)),
    };
    let sections =
        [(msg!("help-rules"), rules), (msg!("help-example"), example), (msg!("help-playing"), playing)];
    let puzzle = &cx.state().sudoku.game.log().puzzle;
    if is_variant && sudoku::has_page_of_rules(puzzle) {
        page.text(&t!(lang, "help-rules"), canvas.theme.accent);
        sudoku::write_rules(page, canvas, puzzle, &words::kinds::basic_rule(lang, shape));
        write_sections(page, &sections[1..], canvas);
    } else {
        write_sections(page, &sections, canvas);
    }
    if let Some(grade) = puzzle.grade.filter(|_| tab == Tab::Sudoku) {
        let (level, rating) = (t!(lang, "level-{}", grade.level), words::coach::rating(lang, grade.rating));
        let text = t!(lang, "help-rating", level = level, rating = rating);
        write_sections(page, &[(msg!("help-this-puzzle"), text)], canvas);
    }
}

fn write_keys(page: &mut Page, canvas: &Canvas, cx: &Context) {
    let theme = canvas.theme;
    let (lang, tab) = (cx.lang(), cx.state().tab);
    let has_key = |&command: &Command| !cx.config().keys.keys(command).is_empty();
    let commands =
        Command::iter().filter(|command| command.works_in(tab) && command.digit().is_none()).filter(has_key);
    for group in KeyGroup::iter() {
        let members = commands.clone().filter(|&command| KeyGroup::of(command, tab) == group).collect_vec();
        if !members.is_empty() {
            page.gap().text(&t!(lang, "help-keys-{}", group), theme.accent);
        }
        for command in members {
            write_key(
                page,
                &labels(command, Typing::Nothing, cx),
                words::keys::description(lang, command, tab).unwrap_or_default(),
                canvas,
            );
        }
    }
    page.gap().text(&t!(lang, "help-palette", key = cx.key(Command::Palette)), theme.dim);
    if cx.preferences().is_azerty() {
        let digits = Command::iter().filter(|command| command.digit().is_some());
        let keys = digits.map(|digit| labels(digit, Typing::Nothing, cx).join("")).join(" ");
        page.gap().text(&t!(lang, "help-digits"), theme.accent).text(&keys, theme.key);
    }
}

impl Screen for HelpScreen {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if !self.scroll.handle(&input) && matches!(input, Input::Command(Command::Close | Command::Confirm)) {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        if let Some((HelpTopic { title, sections, keys }, typing)) = &self.topic {
            let mut page = Page::new(COLUMN);
            write_sections(&mut page, sections, canvas);
            page.gap();
            for &(command, label) in keys {
                write_key(&mut page, &labels(command, *typing, cx), t!(cx, label), canvas);
            }
            let inner =
                canvas.popup(area, COLUMN + 2, page.height(), &t!(cx, "help-title", game = title.as_str()));
            return page.draw_scrolled(canvas, centred(inner, COLUMN, inner.height), &mut self.scroll);
        }
        let title = t!(canvas, "help-title", game = t!(canvas, "tab-{}", cx.state().tab));
        let rules_in = |width: u16| {
            let mut page = Page::new(width);
            write_rules(&mut page, canvas, cx);
            page
        };
        // Beside the keys the rules cannot scroll, so they must fit.
        let half = COLUMN.min((area.width - 10) / 2);
        let is_wide = area.width >= 130 && area.height >= 36 && rules_in(half).height() + 2 <= area.height;
        let width = if is_wide { half } else { COLUMN };
        let (mut rules, mut keys) = (rules_in(width), Page::new(width));
        write_keys(if is_wide { &mut keys } else { &mut rules }, canvas, cx);
        let across = if is_wide { 2 * width + 4 } else { width };
        let inner = canvas.popup(area, across + 2, rules.height().max(keys.height()), &title);
        if is_wide {
            let (left, right) = columns(centred(inner, across, inner.height), width, 4);
            rules.draw(canvas, left);
            keys.draw_scrolled(canvas, right, &mut self.scroll);
        } else {
            rules.draw_scrolled(canvas, centred(inner, across, inner.height), &mut self.scroll);
        }
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![Tip(UP_DOWN, msg!("tip-scroll")), tip(Command::Close, msg!("tip-close"))]
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::Help)
    }
}
