//! Tells a pupil's name from a column's heading, a title or a date. The words here are in lower case, with no accents.

use crate::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    FirstName,
    LastName,
    FullName,
    /// `Name`, which is whatever the other columns leave.
    Name,
    /// A usual column that holds no name of a pupil.
    Other,
}

/// Each is written without its spaces, its `PUPIL` words and its `FILLERS`.
const HEADINGS: [(Heading, &str); 5] = [
    (
        Heading::FirstName,
        "prenom prenoms prenom1 prenomusuel first firstname firstnames givenname givennames \
        forename forenames legalforename legalfirstname fname vorname",
    ),
    (
        Heading::LastName,
        "nom noms nomfamille nomnaissance nompatronymique last lastname surname familyname \
        legalsurname legallastname lname nachname",
    ),
    (
        Heading::FullName,
        "nomprenom nomsprenoms nomprenoms prenomnom nomcomplet identite fullname displayname \
        lastfirst lastnamefirstname firstnamelastname firstlastname surnameforename",
    ),
    (Heading::Name, "name names pseudo nickname"),
    (
        Heading::Other,
        "n no num numero number id ine classe class libelleclasse niveau groupe group form sexe sex \
        genre gender age date datenaissance naissance nele neele dob datebirth birthdate birthday email mail \
        courriel emailaddress adresseemail adressemail adresse address nomusage username login identifiant \
        role note notes points score moyenne average",
    ),
];

/// On its own, one of these heads a column of whole names. In `Nom de l’élève` it adds nothing.
const PUPIL: &str = "eleve eleves etudiant etudiants apprenant apprenants enfant enfants joueur joueurs \
    participant participants student students pupil pupils learner learners player players children";
const FILLERS: &str = "de d l la du des et s of the and required";

/// A title or a total starts with one of these.
const CAPTION_STARTS: &str = "liste list total totaux effectif effectifs nombre moyenne college ecole lycee annee \
    groupe group professeur enseignant enseignante teacher mme mr mrs imprime exporte export printed \
    exported generated source sep cp ce1 ce2 cm1 cm2 sixieme cinquieme quatrieme troisieme seconde premiere \
    terminale maths mathematiques";
/// Or it has one of these anywhere.
const CAPTION_WORDS: &str = "classe class eleves students pupils school register roster pronote";
/// Or it has a digit and one of these. With no digit they may be names: April, Léa Janvier, Tom Page.
const NUMBERED_WORDS: &str = "page year grade period room salle trimestre semestre term \
    janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre \
    january february march april may june july august september october november december \
    jan janv feb fevr mar apr avr jun jul juil aug sep sept oct nov dec";

/// What fills a column of sexes or of marks, which could pass for names.
const NO_NAMES: &str = "f m g h x feminin masculin fille garcon female male girl boy oui non yes no true false \
    vrai faux present absent na null";

fn words(cell: &str) -> Vec<String> {
    let plain = names::unaccented(cell);
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        // `Student D` is somebody, though the `d` of `Nom d’usage` is a filler.
        let ends_in_initial = matches!(cell.as_bytes(), [.., b' ', b'A'..=b'Z']);
        let mut words = words(cell);
        let names_a_pupil = words.iter().any(|word| is_among(word, PUPIL));
        words.retain(|word| !is_among(word, PUPIL) && !is_among(word, FILLERS));

        match words.concat() {
            _ if ends_in_initial => None,
            rest if rest.is_empty() => names_a_pupil.then_some(Self::FullName),
            rest => HEADINGS.iter().find(|(_, list)| is_among(&rest, list)).map(|&(heading, _)| heading),
        }
    }
}

/// Whether a heading that we do not know may still be of first or last names, as `1er prénom` is.
pub fn may_head_names(cell: &str) -> bool {
    Heading::of(cell).is_none() && words(cell).iter().any(|word| is_among(word, "nom prenom name surname"))
}

/// Whether it reads as a title, a label or a total: `Classe de 6e B`, `Professeur : Mme Roy`, `25 élèves`.
pub fn is_caption(cell: &str) -> bool {
    let words = words(cell);
    let has_any = |list| words.iter().any(|word| is_among(word, list));
    // A spreadsheet's `#N/A` is no comment.
    let is_comment = cell.starts_with('#') && cell.contains(|c: char| c == ' ' || c.is_lowercase());
    let is_label = is_comment || (cell.contains(':') && cell.contains(char::is_alphabetic));
    let is_heading = cell.chars().count() > 2 && Heading::of(cell).is_some();
    is_label
        || is_heading
        || words.first().is_some_and(|first| is_among(first, CAPTION_STARTS))
        || has_any(CAPTION_WORDS)
}

/// Whether it could be somebody's name. A digit may tell two pupils apart, as in `Léa 2`.
pub fn is_name(cell: &str) -> bool {
    // No title, date or address starts like a formula.
    if cell.starts_with('=') && cell.len() > 1 {
        return true;
    }
    let is_address = cell.find('@').is_some_and(|at| at > 0);
    let has_odd_sign = cell.contains(['#', ';', '|', '<', '>', '{', '}', '\u{fffd}']);
    cell.contains(char::is_alphabetic)
        && !(is_address || has_odd_sign || is_date_or_class(cell) || is_caption(cell))
}

/// `6e B`, `Rentrée 2026-2027`, `lundi 4 janvier`
fn is_date_or_class(cell: &str) -> bool {
    let joins_numbers = |three: &[u8]| matches!(three, [b'0'..=b'9', b'/' | b'-' | b'.', b'0'..=b'9']);
    let is_numbered = cell.contains(|c: char| c.is_ascii_digit())
        && words(cell).iter().any(|word| is_among(word, NUMBERED_WORDS));
    cell.starts_with(|c: char| c.is_ascii_digit())
        || cell.as_bytes().windows(3).any(joins_numbers)
        || is_numbered
}

/// Whether a cell speaks for its column being one of names, where there is no heading to go by.
pub fn suggests_names(cell: &str) -> bool {
    is_name(cell) && !is_among(&words(cell).concat(), NO_NAMES)
}

/// `Léa`, from `12. Léa`, `12 Léa` or `- Léa`. But `6 B` is a class, and `4 janvier` a date.
pub fn without_numbering(cell: &str) -> &str {
    let after_number = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() == cell.len() {
        ["- ", "* ", "• ", "– "].iter().find_map(|bullet| cell.strip_prefix(bullet))
    } else if let Some(rest) = after_number.trim_start().strip_prefix(['.', ')', '-', '–']) {
        Some(rest.trim_start())
    } else {
        let is_a_date = |rest: &str| words(rest).first().is_some_and(|word| is_among(word, NUMBERED_WORDS));
        after_number.strip_prefix(' ').filter(|rest| rest.starts_with(char::is_uppercase) && !is_a_date(rest))
    };
    rest.filter(|rest| rest.chars().count() > 1 && is_name(rest)).unwrap_or(cell)
}
