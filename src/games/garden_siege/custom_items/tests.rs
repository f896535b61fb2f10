use super::*;
use crate::games::garden_siege::rules::RunState;
use crate::games::garden_siege::saved;

const BOOTS: &str = r#"{"id":"boots","name":"Boots","rarity":"blue","stats":{"SPD":12}}"#;

fn items(entries: &str) -> Vec<ItemEntry> {
    let (items, warnings) = read(&format!("[{entries}]")).unwrap();
    assert_eq!(warnings, [""; 0]);
    items
}

#[test]
fn a_price_is_the_fair_one_unless_it_is_given() {
    let items = items(&format!(
        r#"{BOOTS}, {{"id":"b","name":"B","rarity":"red","stats":{{"HP":-9}}}},
        {{"id":"c","name":"C","rarity":"white","effect":{{"like":"Mallet"}}}},
        {{"id":"d","name":"D","rarity":"white","price":7,"limit":2,"icon":"Old Tome"}}"#
    ));
    assert_eq!(Vec::from_iter(items.iter().map(|entry| entry.price)), [50, 1, 110, 7]);
    assert_eq!((items[0].bonuses[Attribute::Speed], items[2].effect), (12, Some(Item::Mallet)));
    assert_eq!((items[3].limit, items[3].icon), (Some(2), Item::OldTome));
}

#[test]
fn letter_case_line_ends_and_blank_files_do_no_harm() {
    let saved = "\r\n\t{\"ID\": \"Boots\", \"Name\": \" Boots \",\r\n\"RARITY\": \"Blue\", \
        \"stats\": {\"spd\": 12.0}, \"limit\": null}\r\n\r\n";
    assert_eq!(items(saved), items(BOOTS));
    assert_eq!(read(" \r\n"), Ok((vec![], vec![])));
}

#[test]
fn a_bad_entry_is_skipped_with_its_place_and_reason_and_the_rest_are_kept() {
    let faults = [
        (r#""colour":"red""#, r#""colour" is not a key of an item"#),
        (r#""stats":{"FUN":1}"#, r#""FUN" is not a key of stats"#),
        (r#""stats":{"HP":1000}"#, "HP must be a whole number from -999 to 999"),
        (r#""stats":{"HP":1.5}"#, "HP must be a whole number from -999 to 999"),
        (r#""stats":[]"#, "stats must be written from { to }"),
        (r#""price":0"#, "price must be a whole number from 1 to 1000000"),
        (r#""Name":"Y""#, "name is given twice"),
        (r#""icon":"Sword""#, r#"the game has no item called "Sword""#),
        (r#""effect":{"like":"Daisy"}"#, "Daisy has no effect"),
    ];
    let faults = faults
        .map(|(field, why)| (format!(r#"{{"id":"x","name":"X","rarity":"red",{field}}}"#), why));
    let others = [
        (BOOTS, r#"the id "boots" is already used"#),
        (r#"{"id":"x","name":"X","rarity":"gold"}"#, "rarity must be white, blue, purple or red"),
        (r#"{"id":"x","rarity":"red"}"#, "it has no name"),
        (r#"{"id":"x","name":"a\nb","rarity":"red"}"#, "name must be text of 1 to 24 letters"),
        ("7", "an item must be written from { to }"),
    ];
    for (entry, why) in faults.into_iter().chain(others.map(|(entry, why)| (entry.into(), why))) {
        let expected = (items(BOOTS), vec![format!("item 2 is skipped: {why}")]);
        assert_eq!(read(&format!("[{BOOTS},{entry}]")), Ok(expected));
    }
}

#[test]
fn a_broken_or_oversized_file_is_refused_with_its_place() {
    assert_eq!(read(&format!("[\n{BOOTS},\n]")), Err("trailing comma at line 3 column 1".into()));
    assert_eq!(read(BOOTS), Err("it must be a list, from [ to ]".into()));
    assert_eq!(read(&format!("[{}1]", "1,".repeat(200))), Err("it has more than 200 items".into()));
    assert!(read(&"[".repeat(100_000)).is_err());
}

#[test]
fn own_items_join_the_shop_and_a_save_keeps_those_it_holds_whatever_the_file_becomes() {
    let mut state = RunState::new(1, 1);
    state.add_custom_items(items(&format!(r#"{BOOTS},{{"id":"a","name":"A","rarity":"red"}}"#)));
    assert!((0..200).any(|_| {
        state.open_shop();
        state.items.last().is_some_and(|boots| boots.shelf.is_some())
    }));
    state.items.last_mut().unwrap().owned = 2;
    for (file, for_sale) in [(String::new(), false), (BOOTS.replace("12", "99"), true)] {
        let mut loaded = saved::load(saved::FORMAT.version, &saved::store(&state)).unwrap();
        loaded.add_custom_items(items(&file));
        assert_eq!(
            (loaded.attributes()[Attribute::Speed], loaded.items.len()),
            (24, Item::COUNT + 1)
        );
        assert_eq!(loaded.may_offer(&loaded.items[Item::COUNT]), for_sale);
    }
}
