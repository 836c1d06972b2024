//! The texts and numbers that fill the gaps of a message.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

/// Each argument with its name. They are only lent, so that the hundreds of uses of `t!` compile no code to
/// convert or drop them.
pub type Arguments<'a> = [(&'static str, &'a dyn MessageArgument)];

pub trait MessageArgument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: MessageArgument + ?Sized> MessageArgument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! arguments_by {
    ($convert:expr, $($kind:ty),+) => {$(
        impl MessageArgument for $kind {
            fn value(&self) -> FluentValue<'_> {
                $convert(self)
            }
        }
    )+};
}

arguments_by!(text, str, String, Cow<'_, str>);
arguments_by!(FluentValue::from, u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, f64);

fn text(text: &str) -> FluentValue<'_> {
    text.into()
}
