//! A value, spelt both as Rust for the build and as JSON for hot reloading.

use std::fmt::Debug;

#[derive(Clone)]
pub struct Literal {
    pub rust: String,
    pub json: String,
}

impl Literal {
    /// A number, a name or an array of numbers, which both languages spell as `Debug` does.
    pub fn plain(value: impl Debug) -> Self {
        Self { rust: format!("{value:?}"), json: format!("{value:?}") }
    }

    pub fn pair(a: Self, b: Self) -> Self {
        Self { rust: format!("({}, {})", a.rust, b.rust), json: format!("[{},{}]", a.json, b.json) }
    }

    pub fn slice(items: impl IntoIterator<Item = Self>) -> Self {
        let (rust, json): (Vec<_>, Vec<_>) =
            items.into_iter().map(|item| (item.rust, item.json)).unzip();
        Self { rust: format!("&[{}]", rust.join(", ")), json: format!("[{}]", json.join(",")) }
    }

    /// A struct, whose other fields come from the expression `defaults` unless that is empty.
    pub fn record(type_name: &str, fields: &[(&str, Self)], defaults: &str) -> Self {
        let (rust, json): (String, Vec<_>) = fields
            .iter()
            .map(|(name, Self { rust, json })| {
                (format!("{name}: {rust}, "), format!("{name:?}:{json}"))
            })
            .unzip();
        let dots = if defaults.is_empty() { "" } else { ".." };
        Self {
            rust: format!("{type_name} {{ {rust}{dots}{defaults} }}"),
            json: format!("{{{}}}", json.join(",")),
        }
    }
}
