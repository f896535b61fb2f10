//! The player's own items, from `items.json`.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde_json::Value;

use super::data::{Attribute, Attributes, Item, Rarity, fair_price};
use super::rules::ItemEntry;

/// The most entries that the file may have.
const MAX_ITEMS: usize = 200;
/// The most letters in an id or a name.
const MAX_NAME_LENGTH: usize = 24;
const MAX_PRICE: i64 = 1_000_000;
/// No stat may be further from zero than this.
pub const MAX_BONUS: i64 = 999;
const KEYS: [&str; 8] = ["id", "name", "rarity", "stats", "price", "limit", "icon", "effect"];

/// The valid items in the file's text, and a warning for each entry that was skipped. Or else, why
/// none of it can be used.
pub fn read(text: &str) -> Result<(Vec<ItemEntry>, Vec<String>), String> {
    let text = if text.trim().is_empty() { "[]" } else { text };
    let Value::Array(entries) = serde_json::from_str(text).map_err(|error| error.to_string())?
    else {
        return Err("it must be a list, from [ to ]".into());
    };
    if entries.len() > MAX_ITEMS {
        return Err(format!("it has more than {MAX_ITEMS} items"));
    }
    let (mut items, mut warnings) = (Vec::new(), Vec::new());
    for (number, entry) in (1usize..).zip(&entries) {
        match parse_item(entry, &items) {
            Ok(entry) => items.push(entry),
            Err(why) => warnings.push(format!("item {number} is skipped: {why}")),
        }
    }
    Ok((items, warnings))
}

/// Whether some text will do as an id or a name.
pub fn is_valid_name(text: &str) -> bool {
    (1..=MAX_NAME_LENGTH).contains(&text.chars().count()) && !text.chars().any(char::is_control)
}

fn parse_item(entry: &Value, earlier: &[ItemEntry]) -> Result<ItemEntry, String> {
    let fields = by_key(entry, "an item", &KEYS)?;
    let [id, name, rarity, bonuses, price, limit, icon, effect] =
        std::array::from_fn(|n| fields[n]);
    let id = name_text(id, "id")?.to_ascii_lowercase();
    if earlier.iter().any(|entry| entry.id == id) {
        return Err(format!("the id \"{id}\" is already used"));
    }
    let rarity = name_text(rarity, "rarity")?;
    let rarity = *Rarity::ALL
        .iter()
        .find(|known| known.row().name.eq_ignore_ascii_case(rarity))
        .ok_or("rarity must be white, blue, purple or red")?;
    let bonuses = bonuses.map_or(Ok(Attributes::default()), attributes)?;
    let effect = effect.map(borrowed_effect).transpose()?;
    let value = effect.map_or(0, |item| item.row().value.into());
    let count = |json, key| integer(json, key, 1..=MAX_PRICE).map(|number| number as u32);
    Ok(ItemEntry {
        built_in: None,
        id,
        name: name_text(name, "name")?.into(),
        rarity,
        price: price
            .map_or(Ok(fair_price(rarity, &bonuses, value)), |price| count(price, "price"))?,
        bonuses,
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
fn by_key<'a>(
    json: &'a Value,
    what: &str,
    keys: &[&str],
) -> Result<Vec<Option<&'a Value>>, String> {
    let mut values = vec![None; keys.len()];
    for (key, value) in
        json.as_object().ok_or_else(|| format!("{what} must be written from {{ to }}"))?
    {
        let Some(number) = keys.iter().position(|known| known.eq_ignore_ascii_case(key.trim()))
        else {
            return Err(format!("\"{}\" is not a key of {what}", quoted(key)));
        };
        if values[number].is_some() {
            return Err(format!("{key} is given twice"));
        }
        values[number] = Some(value).filter(|value| !value.is_null());
    }
    Ok(values)
}

/// The player's text, made short and plain enough to stand in a message.
fn quoted(text: &str) -> String {
    text.chars().take(MAX_NAME_LENGTH).filter(|letter| !letter.is_control()).collect()
}

fn name_text<'a>(json: Option<&'a Value>, key: &str) -> Result<&'a str, String> {
    let text = json.ok_or_else(|| format!("it has no {key}"))?.as_str().map(str::trim);
    text.filter(|text| is_valid_name(text))
        .ok_or_else(|| format!("{key} must be text of 1 to {MAX_NAME_LENGTH} letters"))
}

fn integer(json: &Value, key: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
    // 12.0 is as good as 12.
    let number = json.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{key} must be a whole number from {} to {}", range.start(), range.end())
    })
}

fn attributes(json: &Value) -> Result<Attributes, String> {
    let codes: [&str; Attribute::COUNT] = std::array::from_fn(|n| Attribute::ALL[n].row().code);
    let mut bonuses = Attributes::default();
    for (number, points) in by_key(json, "stats", &codes)?.into_iter().enumerate() {
        if let Some(points) = points {
            bonuses.0[number] = integer(points, codes[number], -MAX_BONUS..=MAX_BONUS)? as i32;
        }
    }
    Ok(bonuses)
}

fn built_in(json: Option<&Value>, key: &str) -> Result<Item, String> {
    let name = name_text(json, key)?;
    let item = Item::ALL.iter().find(|item| item.row().name.eq_ignore_ascii_case(name));
    item.copied().ok_or_else(|| format!("the game has no item called \"{name}\""))
}

fn borrowed_effect(json: &Value) -> Result<Item, String> {
    let item = built_in(by_key(json, "effect", &["like"])?[0], "like")?;
    item.row().ability.and(Some(item)).ok_or_else(|| format!("{} has no effect", item.row().name))
}
