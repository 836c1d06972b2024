//! The messages that people read, in each language of `assets/locales`. Start with `t!`, in `message.rs`.

mod argument;
mod lang;
mod message;
#[cfg(test)]
mod tests;
pub mod words;
mod wrap;

pub use self::argument::Arguments;
pub use self::lang::{Lang, system_locales};
pub use self::message::{Message, MessageFamily, checked, prefix_of};
pub(crate) use self::message::{msg, t};
pub use self::wrap::wrap;
