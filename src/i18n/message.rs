//! The macros that name a message, and the checks that they run while the program compiles.

use std::cmp::Ordering;

use strum::VariantNames;

/// A message in words. `lang` is a `Lang`, or anything else with its `message` method.
///
/// | Call | The build fails unless |
/// |---|---|
/// | `t!(lang, "in-file", file = name, cause = why)` | the message exists, and takes exactly these arguments |
/// | `t!(lang, "level-{}", level)` | every variant of the enum has its message: `level-easy`, `level-hard`… |
/// | `t!(lang, label)` | `label` is a [`Message`], from [`msg!`] |
///
/// The enum of the second form derives strum's `IntoStaticStr` and `VariantNames`. That check depends on a
/// type, so `cargo build` runs it and `cargo check` does not.
macro_rules! t {
    ($lang:expr, $id:literal $(, $name:ident = $value:expr)+ $(,)?) => {{
        const ID: &str = $crate::i18n::checked($id, &[$(stringify!($name)),+]);
        $lang.message(ID, &[$((stringify!($name), &$value)),+])
    }};
    ($lang:expr, $id:literal $(,)?) => {
        $lang.message($crate::i18n::msg!($id).id(), &[])
    };
    ($lang:expr, $pattern:literal, $variant:expr $(,)?) => {{
        struct Family;
        impl $crate::i18n::MessageFamily for Family {
            const PREFIX: &str = $crate::i18n::prefix_of($pattern);
        }
        $lang.message(<Family as $crate::i18n::MessageFamily>::member($variant).id(), &[])
    }};
    ($lang:expr, $message:expr $(,)?) => {
        $lang.message($crate::i18n::Message::id($message), &[])
    };
}
pub(crate) use t;

/// `msg!("tip-quit")` is a [`Message`]. The build fails unless it exists and takes no arguments.
macro_rules! msg {
    ($id:literal) => {{
        const MESSAGE: $crate::i18n::Message = $crate::i18n::Message::new($id);
        MESSAGE
    }};
}
pub(crate) use msg;

/// Each message's id with the names of its arguments, sorted by id. `build.rs` writes it.
pub(super) const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message that exists and takes no arguments, to be put into words later by [`t!`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    /// For [`msg!`], which calls it in a constant so that a wrong id stops the build.
    pub const fn new(id: &'static str) -> Self {
        Self(checked(id, &[]))
    }

    /// For an id that is put together as the program runs, such as a setting's. The caller needs a test that
    /// asks for every such id, and its prefix goes in `BUILT_AT_RUN_TIME` in `tests.rs`.
    pub fn find(id: &str) -> Option<Self> {
        lookup(id, "").filter(|(_, arguments)| arguments.is_empty()).map(|(id, _)| Self(id))
    }

    pub fn id(self) -> &'static str {
        self.0
    }
}

/// Messages that share a prefix, one for each variant of an enum.
pub trait MessageFamily {
    const PREFIX: &str;

    fn member<T: VariantNames + Into<&'static str>>(variant: T) -> Message {
        const { check_family(Self::PREFIX, T::VARIANTS) };
        member_named(Self::PREFIX, variant.into())
    }
}

fn member_named(prefix: &str, variant: &str) -> Message {
    Message(lookup(prefix, variant).expect("every variant was checked").0)
}

/// `level-`, from `level-{}`.
pub const fn prefix_of(pattern: &str) -> &str {
    match pattern.as_bytes() {
        [.., b'{', b'}'] => pattern.split_at(pattern.len() - 2).0,
        _ => fail(&["`", pattern, "` must end in {}, or its argument must have a name"]),
    }
}

/// Returns `id`, if that message takes exactly the arguments `given`.
pub const fn checked(id: &'static str, given: &[&str]) -> &'static str {
    let Some((_, taken)) = lookup(id, "") else { fail(&["no message `", id, "` in assets/locales"]) };
    if let Some(name) = first_missing(taken, given) {
        fail(&["the message `", id, "` needs the argument `", name, "`"]);
    }
    if let Some(name) = first_missing(given, taken) {
        fail(&["the message `", id, "` has no argument `", name, "`"]);
    }
    id
}

const fn check_family(prefix: &str, mut variants: &[&str]) {
    while let [variant, rest @ ..] = variants {
        match lookup(prefix, variant) {
            Some((_, [])) => variants = rest,
            Some((id, _)) => fail(&["the message `", id, "` must take no arguments"]),
            None => fail(&["no message `", prefix, variant, "` in assets/locales"]),
        }
    }
}

// A constant cannot use iterators, `==` on strings or `format!`, so the functions below do without.

/// The row of [`MESSAGES`] whose id is `start` followed by `end`.
const fn lookup(start: &str, end: &str) -> Option<(&'static str, &'static [&'static str])> {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(MESSAGES[middle].0.as_bytes(), start.as_bytes(), end.as_bytes()) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Some(MESSAGES[middle]),
        }
    }
    None
}

/// Compares `text` with `start` followed by `end`.
const fn compare<'a>(mut text: &[u8], mut start: &'a [u8], mut end: &'a [u8]) -> Ordering {
    loop {
        match (text, start) {
            (_, []) if !end.is_empty() => (start, end) = (end, &[]),
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            (_, []) => return Ordering::Greater,
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([a, ..], [b, ..]) if *a > *b => return Ordering::Greater,
            ([_, text_rest @ ..], [_, start_rest @ ..]) => (text, start) = (text_rest, start_rest),
        }
    }
}

/// The first of `names` that `others` lacks.
const fn first_missing<'a>(names: &[&'a str], others: &[&str]) -> Option<&'a str> {
    match names {
        [] => None,
        [name, rest @ ..] if contains(others, name) => first_missing(rest, others),
        [name, ..] => Some(name),
    }
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first.as_bytes(), name.as_bytes(), &[]).is_eq() || contains(rest, name),
    }
}

/// Stops the build, with the parts joined as the error's text.
const fn fail(mut parts: &[&str]) -> ! {
    let (mut buffer, mut length) = ([0; 256], 0);
    while let [part, rest @ ..] = parts {
        buffer.split_at_mut(length).1.split_at_mut(part.len()).0.copy_from_slice(part.as_bytes());
        (length, parts) = (length + part.len(), rest);
    }
    match str::from_utf8(buffer.split_at(length).0) {
        Ok(text) => panic!("{}", text),
        Err(_) => unreachable!(),
    }
}
