//! The build script. It reads every `.ftl` file of every folder of `assets/locales`, checks that the languages
//! agree, and writes what `lang.rs` and `message.rs` include: the languages, and the table of messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const LOCALES: &str = "assets/locales";
/// The language that the others are compared with.
const REFERENCE: &str = "en";

struct Language {
    code: String,
    /// All its files, end to end.
    text: String,
    /// Each message's id, with the names of its arguments.
    messages: BTreeMap<String, BTreeSet<String>>,
}

fn main() {
    println!("cargo::rerun-if-changed={LOCALES}");
    let folders = sorted_entries(Path::new(LOCALES)).into_iter().filter(|path| path.is_dir());
    let languages: Vec<Language> = folders.map(|folder| read_language(&folder)).collect();
    let reference = languages.iter().find(|language| language.code == REFERENCE).expect("an English folder");
    languages.iter().for_each(|language| compare(language, reference));

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let write = |name: &str, text: &str| fs::write(out.join(name), text).expect("a writable OUT_DIR");
    languages.iter().for_each(|language| write(&format!("{}.ftl", language.code), &language.text));
    write("languages.rs", &languages_source(&languages));
    write("messages.rs", &messages_source(reference));
    let codes: Vec<&str> = languages.iter().map(|language| language.code.as_str()).collect();
    println!("cargo::rustc-env=LANGUAGE_CODES={}", codes.join(" "));
}

/// Fails the build once the script has ended, so that every fault is reported.
fn report(fault: String) {
    println!("cargo::error={fault}");
}

fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().expect("a readable folder");
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.expect("a readable folder").path()).collect();
    paths.sort();
    paths
}

fn read_language(folder: &Path) -> Language {
    let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if !(2..=3).contains(&code.len()) || !code.chars().all(|letter| letter.is_ascii_lowercase()) {
        report(format!("{}: name the folder by its language's code, such as `de`", folder.display()));
    }
    let mut language = Language { code, text: String::new(), messages: BTreeMap::new() };
    for path in sorted_entries(folder) {
        if path.extension().is_some_and(|extension| extension == "ftl") {
            read_file(&path, &mut language);
        }
    }
    language
}

fn read_file(path: &Path, language: &mut Language) {
    let file = path.display();
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{file}: {error}"));
    let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            let line = text.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
            report(format!("{file}:{line}: {error}"));
        }
        resource
    });
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut arguments) = (message.id.name, BTreeSet::new());
        if !message.value.is_some_and(|pattern| collect_pattern(&pattern, &mut arguments)) {
            report(format!("{file}: `{id}` must be made of text, arguments and selectors only"));
        }
        if language.messages.insert(id.into(), arguments).is_some() {
            report(format!("{file}: `{id}` is defined twice"));
        }
    }
    language.text += &text;
    language.text.push('\n');
}

/// Adds the pattern's arguments to `names`. It returns false at a call or a reference to another message,
/// which nothing would check.
fn collect_pattern(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) -> bool {
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. } => true,
        PatternElement::Placeable { expression: Expression::Inline(value) } => collect_value(value, names),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            collect_value(selector, names)
                && variants.iter().all(|variant| collect_pattern(&variant.value, names))
        }
    })
}

fn collect_value(value: &InlineExpression<&str>, names: &mut BTreeSet<String>) -> bool {
    match value {
        InlineExpression::VariableReference { id } => {
            names.insert(id.name.into());
            true
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => true,
        _ => false,
    }
}

fn compare(language: &Language, reference: &Language) {
    let folder = format!("{LOCALES}/{}", language.code);
    for (id, expected) in &reference.messages {
        match language.messages.get(id) {
            None => report(format!("{folder} lacks `{id}`")),
            Some(found) if found != expected => {
                report(format!("{folder}: `{id}` takes {found:?}, but {expected:?} in {REFERENCE}"));
            }
            Some(_) => {}
        }
    }
    for id in language.messages.keys().filter(|id| !reference.messages.contains_key(*id)) {
        report(format!("{LOCALES}/{REFERENCE} lacks `{id}`, which {folder} has"));
    }
}

/// `enum Lang { En, Fr }`, and the catalogues in the same order.
fn languages_source(languages: &[Language]) -> String {
    let (mut variants, mut catalogues) = (String::new(), String::new());
    for Language { code, .. } in languages {
        let (initial, rest) = code.split_at_checked(1).unwrap_or_default();
        write!(variants, "{}{rest},", initial.to_uppercase()).unwrap();
        write!(catalogues, "include_str!(\"{code}.ftl\"),").unwrap();
    }
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
        #[strum(serialize_all = \"lowercase\")]
        pub enum Lang {{ {variants} }}
        const CATALOGUES: [&str; {}] = [{catalogues}];",
        languages.len()
    )
}

/// `&[("at-line", &["cause", "file", "line"]), …]`, sorted by id.
fn messages_source(language: &Language) -> String {
    let mut rows = String::new();
    for (id, arguments) in &language.messages {
        writeln!(rows, "({id:?}, &{:?}),", Vec::from_iter(arguments)).unwrap();
    }
    format!("&[\n{rows}]")
}
