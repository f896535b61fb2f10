//! Any JSON, as a small tree. `serde_json::Value` would do, but its map and the float formatting
//! of its type errors cost tens of kilobytes, and it hides a repeated key.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

pub enum Json {
    Null,
    /// A number with no fraction.
    Whole(i64),
    Text(String),
    List(Vec<Json>),
    /// Each key, followed by its value.
    Object(Vec<Json>),
    /// Anything that an item has no use for.
    Other,
}

impl Json {
    /// An object's keys and values.
    pub fn fields(&self) -> Option<impl Iterator<Item = (&str, &Json)>> {
        let Self::Object(flat) = self else { return None };
        Some(flat.chunks_exact(2).map(|pair| (pair[0].text().unwrap_or(""), &pair[1])))
    }

    /// The text, without any spaces round it.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.trim()) } else { None }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E: Error>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Whole(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Json, E> {
        Ok(number.try_into().map_or(Json::Other, Json::Whole))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Json, E> {
        Ok(if number as i64 as f64 == number { Json::Whole(number as i64) } else { Json::Other })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<Json, A::Error> {
        let mut list = Vec::new();
        while let Some(element) = from.next_element()? {
            list.push(element);
        }
        Ok(Json::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut from: A) -> Result<Json, A::Error> {
        let mut flat = Vec::new();
        while let Some(key) = from.next_key()? {
            flat.push(key);
            flat.push(from.next_value()?);
        }
        Ok(Json::Object(flat))
    }
}
