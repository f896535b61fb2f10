//! The player's own items, from `items.json`.

mod json;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::data::{Attribute, Attributes, Item, Rarity, fair_price};
use super::rules::Ware;
use json::Json;

/// The most entries that the file may have.
const MAX_ITEMS: usize = 200;
/// The most letters in an id or a name.
const LONGEST_NAME: usize = 24;
const HIGHEST_PRICE: i64 = 1_000_000;
/// No stat may be further from zero than this.
pub const MAX_STAT: i64 = 999;
const KEYS: [&str; 8] = ["id", "name", "rarity", "stats", "price", "limit", "icon", "effect"];

/// The valid items in the file's text, and a note on each entry that was skipped. Or else, why
/// none of it can be used.
pub fn read(text: &str) -> Result<(Vec<Ware>, Vec<String>), String> {
    let text = if text.trim().is_empty() { "[]" } else { text };
    let Json::List(entries) = serde_json::from_str(text).map_err(|error| error.to_string())? else {
        return Err("it must be a list, from [ to ]".into());
    };
    if entries.len() > MAX_ITEMS {
        return Err(format!("it has more than {MAX_ITEMS} items"));
    }
    let (mut wares, mut notes) = (Vec::new(), Vec::new());
    for (number, entry) in (1usize..).zip(&entries) {
        match ware(entry, &wares) {
            Ok(ware) => wares.push(ware),
            Err(why) => notes.push(format!("item {number} is skipped: {why}")),
        }
    }
    Ok((wares, notes))
}

/// Whether some text will do as an id or a name.
pub fn is_fit_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.chars().count()) && !text.chars().any(char::is_control)
}

fn ware(entry: &Json, earlier: &[Ware]) -> Result<Ware, String> {
    let fields = by_key(entry, "an item", &KEYS)?;
    let [id, name, rarity, stats, price, limit, icon, effect] = std::array::from_fn(|n| fields[n]);
    let id = words(id, "id")?.to_ascii_lowercase();
    if earlier.iter().any(|ware| ware.id == id) {
        return Err(format!("the id \"{id}\" is already used"));
    }
    let rarity = words(rarity, "rarity")?;
    let rarity = *Rarity::ALL
        .iter()
        .find(|known| known.row().name.eq_ignore_ascii_case(rarity))
        .ok_or("rarity must be white, blue, purple or red")?;
    let stats = stats.map_or(Ok(Attributes::default()), attributes)?;
    let effect = effect.map(borrowed_effect).transpose()?;
    let value = effect.map_or(0, |item| item.row().value.into());
    let count = |json, key| whole(json, key, 1..=HIGHEST_PRICE).map(|number| number as u32);
    Ok(Ware {
        item: None,
        id,
        name: words(name, "name")?.into(),
        rarity,
        price: price
            .map_or(Ok(fair_price(rarity, &stats, value)), |price| count(price, "price"))?,
        stats,
        limit: limit.map(|limit| count(limit, "limit")).transpose()?,
        icon: if icon.is_some() {
            built_in(icon, "icon")?
        } else {
            effect.unwrap_or(Item::JokeBox)
        },
        effect,
        for_sale: true,
        owned: 0,
        shelf: None,
    })
}

/// An object's value for each of `keys`, which it may write in any letter case.
fn by_key<'a>(json: &'a Json, what: &str, keys: &[&str]) -> Result<Vec<Option<&'a Json>>, String> {
    let mut values = vec![None; keys.len()];
    for (key, value) in
        json.fields().ok_or_else(|| format!("{what} must be written from {{ to }}"))?
    {
        let Some(number) = keys.iter().position(|known| known.eq_ignore_ascii_case(key)) else {
            return Err(format!("\"{}\" is not a key of {what}", quoted(key)));
        };
        if values[number].is_some() {
            return Err(format!("{key} is given twice"));
        }
        values[number] = Some(value).filter(|value| !matches!(value, Json::Null));
    }
    Ok(values)
}

/// The player's text, made short and plain enough to stand in a message.
fn quoted(text: &str) -> String {
    text.chars().take(LONGEST_NAME).filter(|letter| !letter.is_control()).collect()
}

fn words<'a>(json: Option<&'a Json>, key: &str) -> Result<&'a str, String> {
    let text =
        json.ok_or_else(|| format!("it has no {key}"))?.text().filter(|text| is_fit_name(text));
    text.ok_or_else(|| format!("{key} must be text of 1 to {LONGEST_NAME} letters"))
}

fn whole(json: &Json, key: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
    match json {
        Json::Whole(number) if range.contains(number) => Ok(*number),
        _ => Err(format!("{key} must be a whole number from {} to {}", range.start(), range.end())),
    }
}

fn attributes(json: &Json) -> Result<Attributes, String> {
    let codes: [&str; Attribute::COUNT] = std::array::from_fn(|n| Attribute::ALL[n].row().code);
    let mut stats = Attributes::default();
    for (number, points) in by_key(json, "stats", &codes)?.into_iter().enumerate() {
        if let Some(points) = points {
            stats.0[number] = whole(points, codes[number], -MAX_STAT..=MAX_STAT)? as i32;
        }
    }
    Ok(stats)
}

fn built_in(json: Option<&Json>, key: &str) -> Result<Item, String> {
    let name = words(json, key)?;
    let item = Item::ALL.iter().find(|item| item.row().name.eq_ignore_ascii_case(name));
    item.copied().ok_or_else(|| format!("the game has no item called \"{name}\""))
}

fn borrowed_effect(json: &Json) -> Result<Item, String> {
    let item = built_in(by_key(json, "effect", &["like"])?[0], "like")?;
    item.row().power.and(Some(item)).ok_or_else(|| format!("{} has no effect", item.row().name))
}
