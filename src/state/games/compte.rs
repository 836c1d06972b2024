//! What the tab of Le compte est bon holds.

use serde::{Deserialize, Deserializer, Serialize};

use crate::compte::{Contest, DealFilter, Round};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompteState {
    pub round: Round,
    /// The match or sprint being played, or just finished.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "sound_contest")]
    pub contest: Option<Contest>,
    /// What the next practice rounds should be like.
    pub wish: DealFilter,
}

impl CompteState {
    pub fn new(round: Round) -> Self {
        Self { round, contest: None, wish: DealFilter::default() }
    }

    /// The match or sprint that has rounds still to play.
    pub fn open_contest(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|contest| !contest.is_over())
    }
}

fn sound_contest<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Contest>, D::Error> {
    match Option::<Contest>::deserialize(deserializer)? {
        Some(contest) if !contest.is_sound() => Err(serde::de::Error::custom("a contest past its limits")),
        contest => Ok(contest),
    }
}
