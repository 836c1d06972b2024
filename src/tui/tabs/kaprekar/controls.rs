//! The keys that work in every view: length, base, zeros and speed.

use crate::config::keys::Command;
use crate::i18n::{msg, t};
use crate::kaprekar::{Base, LONGEST_NUMBER, Number, Zeros};
use crate::state::KaprekarAction;
use crate::tui::popups::Prompt;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Tip, TipKeys, Typing};

pub const TIPS: [Tip; 4] = [
    Tip(TipKeys::Command(Command::Longer), msg!("tip-longer")),
    Tip(TipKeys::Command(Command::Shorter), msg!("tip-shorter")),
    Tip(TipKeys::Command(Command::Base), msg!("tip-base")),
    Tip(TipKeys::Command(Command::Zeros), msg!("tip-zeros")),
];

const FASTEST: u8 = 5;

/// Returns whether the command was one of these.
pub fn handle(command: Command, cx: &mut Context) -> bool {
    let speed = cx.config().kaprekar.speed;
    match command {
        Command::Longer => set_length(start(cx).longer(cx.dice()), cx),
        Command::Shorter => set_length(start(cx).shorter(), cx),
        Command::Faster => set_speed(speed + 1, cx),
        Command::Slower => set_speed(speed - 1, cx),
        Command::Zeros => switch_zeros(cx),
        Command::Base => {
            cx.open(Prompt::new(t!(cx, "base-title"), t!(cx, "base-help"), Typing::Numbers, set_base))
        }
        _ => return false,
    }
    true
}

/// The start as the routine takes it, which is without its leading zeros if they are dropped.
fn start(cx: &Context) -> Number {
    cx.state().kaprekar.orbit.numbers()[0].clone()
}

fn set_length(start: Option<Number>, cx: &mut Context) {
    match start {
        Some(start) => cx.act(KaprekarAction::Reshape(start)),
        None => cx.warn(t!(cx, "length-limit", most = LONGEST_NUMBER)),
    }
}

fn set_speed(speed: u8, cx: &mut Context) {
    cx.kaprekar_settings().speed = speed.clamp(1, FASTEST);
    cx.say(t!(cx, "sequence-speed", speed = cx.config().kaprekar.speed, most = FASTEST));
}

fn switch_zeros(cx: &mut Context) {
    let drops = cx.state().kaprekar.zeros == Zeros::Kept;
    cx.act(KaprekarAction::SetZeros(Zeros::dropped_if(drops)));
    cx.say(if drops { t!(cx, "zeros-now-dropped") } else { t!(cx, "zeros-now-kept") });
}

fn set_base(text: &str, cx: &mut Context) -> Result<(), String> {
    let base = text.trim().parse::<u8>().ok().and_then(|base| Base::try_from(base).ok());
    let base = base.ok_or_else(|| t!(cx, "base-wrong"))?;
    let start = start(cx).in_base(base, cx.dice());
    cx.act(KaprekarAction::Reshape(start));
    Ok(())
}
