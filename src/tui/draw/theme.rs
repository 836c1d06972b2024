//! Styles named by role. A theme is a TOML file that patches the default one.

use std::env;
use std::path::{Path, PathBuf};

use ratatui::style::{Color, Modifier, Style};
use toml::{Table, Value};

use crate::config::{self, Background, Config, ConfigError, Expected, Problem};
use crate::figure::SET_COLOURS;
use crate::sorting::sorted;

const BUILT_IN: [(&str, &str); 4] = [
    ("auto", include_str!("../../../assets/themes/auto.toml")),
    ("colour-blind", include_str!("../../../assets/themes/colour-blind.toml")),
    ("high-contrast", include_str!("../../../assets/themes/high-contrast.toml")),
    ("mono", include_str!("../../../assets/themes/mono.toml")),
];

/// A file's tables: for every terminal, for dark and light ones, for those of them that lack true colour, and for
/// those with 16 colours.
const SECTIONS: [&str; 6] = ["all", "dark", "light", "dark-256", "light-256", "basic"];

macro_rules! roles {
    ($($role:ident),+ $(,)?) => {
        /// `assets/themes/auto.toml` says what each role is for.
        #[derive(Clone, Debug, Default)]
        pub struct Theme {
            $(pub $role: Style,)+
            /// The colours of a heat map, from few steps to many. Empty in a theme without colour.
            pub heat: Vec<Color>,
        }

        impl Theme {
            const ROLES: &[&str] = &[$(stringify!($role),)+ "heat"];

            fn role(&mut self, name: &str) -> Option<&mut Style> {
                match name {
                    $(stringify!($role) => Some(&mut self.$role),)+
                    _ => None,
                }
            }
        }
    };
}

roles!(
    dim,
    title,
    accent,
    good,
    bad,
    warning,
    key,
    selected,
    border,
    frame,
    given,
    entry,
    mark,
    cursor,
    peer,
    same,
    conflict,
    area,
    holds,
    fails,
    removed,
    placed,
    pencil,
    selection,
    lit,
    box_mark,
    trial,
    sum,
    diagonal,
    thermometer,
    arrow,
    whisper,
    renban,
    palindrome,
    between,
    region_sum,
    shaded,
    odd,
    lit_clue,
    colour_1,
    colour_2,
    colour_3,
    colour_4,
    set_1,
    set_2,
    set_3,
    set_4,
    set_5,
    set_6,
    tint_1,
    tint_2,
    tint_3,
    tint_4,
    tint_5,
    among_tints,
);

impl Theme {
    /// One of the four colours that a player can paint with, counted from 0.
    pub fn colour(&self, index: usize) -> Style {
        [self.colour_1, self.colour_2, self.colour_3, self.colour_4][index]
    }

    /// The shade of one of a hint's sets, counted from 0.
    pub fn set_shade(&self, index: usize) -> Style {
        [self.set_1, self.set_2, self.set_3, self.set_4, self.set_5, self.set_6][index % SET_COLOURS]
    }

    /// One of the tints of outlines and regions, counted from 0.
    pub fn tint(&self, index: usize) -> Style {
        [self.tint_1, self.tint_2, self.tint_3, self.tint_4, self.tint_5][index]
    }

    /// Applies these sections of each file in turn.
    fn patched<'a>(files: impl Iterator<Item = &'a Table>, sections: &[&str]) -> Self {
        let mut theme = Self::default();
        let tables = files.flat_map(|file| sections.iter().filter_map(|&name| file.get(name)?.as_table()));
        for (role, style) in tables.flatten() {
            theme.set(role, style.as_str().unwrap_or_default());
        }
        theme
    }

    fn set(&mut self, role: &str, text: &str) -> Option<()> {
        match self.role(role) {
            Some(style) => *style = parse_style(text)?,
            None => {
                self.heat = text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?
            }
        }
        Some(())
    }
}

/// Reads words such as `bold yellow on 236`.
fn parse_style(text: &str) -> Option<Style> {
    let (mut style, mut words) = (Style::new(), text.split_whitespace());
    while let Some(word) = words.next() {
        style = match word {
            "bold" => style.add_modifier(Modifier::BOLD),
            "dim" => style.add_modifier(Modifier::DIM),
            "italic" => style.add_modifier(Modifier::ITALIC),
            "underline" => style.add_modifier(Modifier::UNDERLINED),
            "reverse" => style.add_modifier(Modifier::REVERSED),
            "on" => style.bg(words.next()?.parse().ok()?),
            colour => style.fg(colour.parse().ok()?),
        };
    }
    Some(style)
}

/// For each section of a theme file, the style of each role.
fn parse_file(text: &str) -> Result<Table, ConfigError> {
    let (table, document) = config::parse_toml(text)?;
    let unknown = |known: &[&str]| Problem::Unknown(known.iter().map(ToString::to_string).collect());
    for (section, roles) in &table {
        let (true, Value::Table(roles)) = (SECTIONS.contains(&section.as_str()), roles) else {
            return Err(ConfigError::at(&document, &[section], unknown(&SECTIONS)));
        };
        for (role, value) in roles {
            let at = |problem| ConfigError::at(&document, &[section, role], problem);
            if !Theme::ROLES.contains(&role.as_str()) {
                return Err(at(unknown(Theme::ROLES)));
            }
            let style = value.as_str().filter(|style| Theme::default().set(role, style).is_some());
            style.ok_or_else(|| at(Problem::Expected(Expected::Style)))?;
        }
    }
    Ok(table)
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Abilities {
    pub no_colour: bool,
    pub only_16_colours: bool,
    pub no_true_colour: bool,
    pub only_ascii: bool,
    /// The locale names a charset other than UTF-8, so that even an accented letter would come out wrong.
    pub no_accents: bool,
    pub is_light: bool,
}

/// True for `fr_FR.ISO-8859-1`, and false for `fr_FR.utf8`. A locale that names none, such as `C`, is most often
/// the default of a container in a UTF-8 terminal.
fn names_other_charset(locale: &str) -> bool {
    locale
        .split_once('.')
        .is_some_and(|(_, charset)| !charset.to_lowercase().replace('-', "").starts_with("utf8"))
}

impl Abilities {
    pub fn detect() -> Self {
        let term = env::var("TERM").unwrap_or_default();
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let has_true_colour = cfg!(windows)
            || env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit")
            || ["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"]
                .iter()
                .any(|t| term.contains(t));
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find(|&name| is_set(name));
        let no_accents =
            locale.and_then(|name| env::var(name).ok()).is_some_and(|locale| names_other_charset(&locale));
        Self {
            no_accents,
            no_colour: is_set("NO_COLOR"),
            only_16_colours: !(has_true_colour || term.contains("256") || is_set("COLORTERM")),
            no_true_colour: !has_true_colour,
            only_ascii: no_accents || term == "linux",
            // A first guess, which stands until the terminal says what its background is.
            is_light: env::var("COLORFGBG")
                .is_ok_and(|colours| colours.ends_with(";15") || colours.ends_with(";7")),
        }
    }
}

/// The file at fault, and its fault.
pub type ThemeError = (PathBuf, ConfigError);

/// Where the user's own themes are, and the terminal that they are loaded for.
#[derive(Clone, PartialEq)]
pub struct ThemeFolder {
    path: Option<PathBuf>,
    abilities: Abilities,
}

impl ThemeFolder {
    /// The built-in themes, then the user's, each with its name.
    pub fn load_all(&self) -> Vec<(String, Result<Look, ThemeError>)> {
        let files = self.path.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
        let own =
            files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".toml")?.to_string()));
        let own = own.filter(|name| Expected::ThemeName.accepts(&name.as_str().into()));
        let own = own.filter(|name| BUILT_IN.iter().all(|(built_in, _)| built_in != name));
        let names = BUILT_IN.iter().map(|(name, _)| name.to_string()).chain(sorted(own.collect()));
        names.map(|name| (name.clone(), Look::load(&name, self.path.as_deref(), self.abilities))).collect()
    }
}

/// The chosen theme, for both backgrounds.
pub struct Look {
    abilities: Abilities,
    folder: Option<PathBuf>,
    /// Dark, then light.
    themes: [Theme; 2],
    /// The same for a picture, which has every colour, however few the terminal's text has.
    picture_themes: [Theme; 2],
}

impl Look {
    /// `folder` holds the user's own themes.
    pub fn load(name: &str, folder: Option<&Path>, abilities: Abilities) -> Result<Self, ThemeError> {
        let built_in = |name: &str| {
            let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
            Some(parse_file(text).expect("a valid built-in theme"))
        };
        let path = folder.unwrap_or(Path::new("themes")).join(format!("{name}.toml"));
        let own =
            || config::read(&path).and_then(|text| parse_file(&text)).map_err(|error| (path.clone(), error));
        let chosen = built_in(name).filter(|_| !path.is_file()).map_or_else(own, Ok)?;
        // By the convention of NO_COLOR, a theme that the user chose wins over it.
        let files = [
            built_in("auto"),
            if abilities.no_colour && name == "auto" { built_in("mono") } else { Some(chosen) },
        ];
        let patched = |sections: &[&str]| Theme::patched(files.iter().flatten(), sections);
        let themes =
            [["dark", "dark-256"], ["light", "light-256"]].map(|[background, reduced]| match abilities {
                Abilities { only_16_colours: true, .. } => patched(&["all", "basic"]),
                Abilities { no_true_colour: true, .. } => patched(&["all", background, reduced]),
                _ => patched(&["all", background]),
            });
        let picture_themes = ["dark", "light"].map(|background| patched(&["all", background]));
        Ok(Self { abilities, folder: folder.map(Into::into), themes, picture_themes })
    }

    pub fn folder(&self) -> ThemeFolder {
        ThemeFolder { path: self.folder.clone(), abilities: self.abilities }
    }

    /// Takes the styles of another theme.
    pub fn wear(&mut self, other: &Self) {
        self.themes.clone_from(&other.themes);
        self.picture_themes.clone_from(&other.picture_themes);
    }

    pub fn set_light(&mut self, is_light: bool) {
        self.abilities.is_light = is_light;
    }

    pub fn is_light(&self, config: &Config) -> bool {
        let background = config.ui.background;
        background == Background::Light || background == Background::Auto && self.abilities.is_light
    }

    pub fn theme(&self, config: &Config) -> &Theme {
        &self.themes[usize::from(self.is_light(config))]
    }

    pub fn picture_theme(&self, config: &Config) -> &Theme {
        &self.picture_themes[usize::from(self.is_light(config))]
    }

    pub fn has_accents(&self) -> bool {
        !self.abilities.no_accents
    }

    pub fn is_ascii(&self, config: &Config) -> bool {
        config.ui.ascii || self.abilities.only_ascii
    }
}
