//! The messages that people read, in each language of `assets/locales`. Start with `t!`, in `message.rs`.

mod lang;
mod message;
#[cfg(test)]
mod tests;
pub mod words;
mod wrap;

pub use fluent_bundle::FluentArgs;

pub use self::lang::{Lang, system_locales};
pub use self::message::{Message, MessageFamily, arguments, checked, prefix_of};
pub(crate) use self::message::{msg, t};
pub use self::wrap::wrap;
