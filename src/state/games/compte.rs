//! What the tab of Le compte est bon holds.

use std::collections::VecDeque;

use serde::{Deserialize, Deserializer, Serialize};

use crate::compte::{Blackboard, Contest, DealFilter, Draw, Mode, Round};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompteState {
    pub round: Round,
    /// The match or sprint being played, or just finished.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "sound_contest")]
    pub contest: Option<Contest>,
    /// What the next practice rounds should be like.
    #[serde(rename = "wish")]
    pub filter: DealFilter,
    #[serde(default, skip_serializing_if = "Supply::is_default")]
    pub supply: Supply,
    #[serde(default, skip_serializing_if = "Blackboard::is_empty")]
    pub blackboard: Blackboard,
}

/// Where the next rounds come from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    /// These are played first, in order.
    pub prepared: VecDeque<Draw>,
    pub seed: Option<Seed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seed {
    pub number: u64,
    /// How many rounds it has dealt.
    pub dealt: u64,
}

impl Supply {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// What a player would abandon by leaving for another round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum UnderWay {
    Round,
    Match,
    Sprint,
    Class,
}

impl CompteState {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            contest: None,
            filter: DealFilter::default(),
            supply: Supply::default(),
            blackboard: Blackboard::default(),
        }
    }

    /// The match or sprint that has rounds still to play.
    pub fn open_contest(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|contest| !contest.is_over())
    }

    /// `None` if leaving costs nothing, as with a contest whose first round has not begun.
    pub fn under_way(&self) -> Option<UnderWay> {
        let round_is_under_way = self.round.is_under_way();
        match self.open_contest().filter(|contest| round_is_under_way || !contest.played().is_empty()) {
            Some(Contest::Match(_)) => Some(UnderWay::Match),
            Some(Contest::Sprint(_)) => Some(UnderWay::Sprint),
            None if self.round.mode == Mode::Class => round_is_under_way.then_some(UnderWay::Class),
            None => round_is_under_way.then_some(UnderWay::Round),
        }
    }
}

fn sound_contest<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Contest>, D::Error> {
    match Option::<Contest>::deserialize(deserializer)? {
        Some(contest) if !contest.is_sound() => Err(serde::de::Error::custom("a contest past its limits")),
        contest => Ok(contest),
    }
}
