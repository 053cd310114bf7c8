//! Short ways to declare the usual kinds of parameter. Each `name` is a row of the table in `parameters.rs`.

/// Makes a parameter a [`Setting`](super::Setting).
macro_rules! setting {
    ($setting:ty { usual: $usual:expr, label: $label:expr }) => {
        impl $crate::ui::settings::Setting for $setting {
            fn usual() -> Self {
                $usual
            }

            fn label() -> String {
                $label
            }
        }
    };
}

/// Yes or no.
macro_rules! switch {
    ($(#[$doc:meta])* $switch:ident { name: $name:ident, usual: $usual:literal, label: $label:expr }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq)]
        pub struct $switch(pub bool);

        impl $crate::ui::settings::Choice for $switch {
            const PARAMETER: $crate::ui::parameters::Parameter = $crate::ui::parameters::Parameter::$name;
            const VALUES: &[(Self, &str)] = &[(Self(false), "0"), (Self(true), "1")];
            const DEFAULT: Self = Self($usual);

            fn label() -> String {
                $label
            }
        }
    };
}

/// Yes or no, or by default whichever the page works out.
macro_rules! overruling {
    ($(#[$doc:meta])* $answer:ident { name: $name:ident, yes: $yes:literal, no: $no:literal, label: $label:expr }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq)]
        pub struct $answer(pub Option<bool>);

        $crate::ui::settings::declare::choice! {
            $answer { name: $name, label: $label }
            "auto" => [Self(None)], t!("work-it-out");
            $yes => [Self(Some(true))], t!("yes");
            $no => [Self(Some(false))], t!("no");
        }
    };
}

/// A few values, of which the first is the default: each one's spelling in a link, the value, and its caption. With
/// `enum` it declares the type too. Otherwise the values are in brackets, and must be all that the type has.
macro_rules! choice {
    ($(#[$doc:meta])* enum $choice:ident $head:tt $($spelling:literal => $variant:ident, $caption:expr;)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $choice { $($variant),+ }

        $crate::ui::settings::declare::choice! { $choice $head $($spelling => [Self::$variant], $caption;)+ }
    };
    ($choice:ty { name: $name:ident, label: $label:expr } $($spelling:literal => [$($value:tt)+], $caption:expr;)+) => {
        impl $crate::ui::settings::Choice for $choice {
            const PARAMETER: $crate::ui::parameters::Parameter = $crate::ui::parameters::Parameter::$name;
            const VALUES: &[(Self, &str)] = &[$(($($value)+, $spelling)),+];

            fn label() -> String {
                $label
            }

            fn caption(self) -> String {
                match self { $($($value)+ => $caption),+ }
            }
        }
    };
}

/// A whole number within a range. With a default and a label, it is a setting.
macro_rules! number {
    (
        $(#[$doc:meta])*
        $number:ident { name: $name:ident, range: $range:expr $(, usual: $usual:expr, label: $label:expr)? }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $number(pub usize);

        impl $crate::ui::settings::Param for $number {
            const PARAMETER: $crate::ui::parameters::Parameter = $crate::ui::parameters::Parameter::$name;

            fn parse(text: &str) -> Result<Self, String> {
                $crate::ui::settings::whole_number(text, $range).map(Self)
            }

            fn encode(&self) -> String {
                self.0.to_string()
            }
        }

        $($crate::ui::settings::declare::setting! { $number { usual: Self($usual), label: $label } })?
    };
}

/// Any text, as the user wrote it.
macro_rules! text {
    ($(#[$doc:meta])* $text:ident { name: $name:ident }) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq)]
        pub struct $text(pub String);

        impl $crate::ui::settings::Param for $text {
            const PARAMETER: $crate::ui::parameters::Parameter = $crate::ui::parameters::Parameter::$name;

            fn parse(text: &str) -> Result<Self, String> {
                Ok(Self(text.into()))
            }

            fn encode(&self) -> String {
                self.0.clone()
            }
        }
    };
}

pub(super) use {choice, number, overruling, setting, switch, text};
