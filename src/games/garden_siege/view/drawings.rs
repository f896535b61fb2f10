//! Which drawing stands for each thing. The lists follow the order of the tables in `data`.

use crate::engine::gfx::palette::{BLUE, GREY, PURPLE, RED};
use crate::engine::gfx::{Color, Drawing};
use crate::games::garden_siege::assets::art::*;
use crate::games::garden_siege::data::{Attribute, Gardener, Item, Plant, Rarity, ZombieKind};
use crate::games::garden_siege::rules::Loot;

#[rustfmt::skip]
static PLANTS: [&Drawing; Plant::COUNT] = [
    &PEA_PIPE, &DOUBLE_POD, &QUAD_POD, &FROST_POD, &TWO_WAY_POD, &FAN_POD, &BUTTON_CAP, &SHY_MOREL,
    &CACTUS, &LOTUS, &CATTAIL, &CORN_SLINGER, &STAR_ANISE, &CONKER, &STINKHORN, &FAIRY_RING,
    &FLYTRAP, &THISTLE, &IRON_THISTLE, &SUNFLOWER, &SUN_CROWN, &MARIGOLD, &PENNYWORT,
    &LODESTONE_MOSS, &CLOVER, &LANTERN_LILY, &EMBER_BUSH, &GRAVE_IVY, &SIREN_ORCHID, &DECOY_OAK,
    &PUMPKIN, &GARLIC, &COFFEE_BUSH, &BLAST_BEET, &SQUASH, &POMEGRANATE, &SNOWDROP, &MAIZE_MORTAR,
    &CHILI, &DEATH_CAP,
];

#[rustfmt::skip]
static ITEMS: [&Drawing; Item::COUNT] = [
    &ITEM_JAWBONE, &ITEM_WEEPING_HEART, &ITEM_TIN_PLATE, &ITEM_GULLET, &ITEM_KELP_CAP,
    &ITEM_STRAW_HAT, &ITEM_BEARD, &ITEM_SPECTACLES, &ITEM_MOUSTACHE, &ITEM_LEAF, &ITEM_DAISY,
    &ITEM_COMPOST, &ITEM_PURSE, &ITEM_SHED_KEY, &ITEM_HORSESHOE_MAGNET, &ITEM_DARK_PRISM,
    &ITEM_GEMSTONE, &ITEM_SEED_HEAD, &ITEM_BASKET, &ITEM_RAKE, &ITEM_WATERING_CAN, &ITEM_JOKE_BOX,
    &ITEM_SPRINKLER, &ITEM_TURF_ROLL, &ITEM_HOBNAILS, &ITEM_SNAIL, &ITEM_BUG_SPRAY,
    &ITEM_FIELD_GUIDE, &ITEM_TROPHY, &ITEM_PADLOCK, &ITEM_GRAMOPHONE, &ITEM_SANDWICH,
    &ITEM_CARD_SLEEVE, &ITEM_SHOVEL, &ITEM_SPARE_WHEEL, &ITEM_ICED_MELON, &ITEM_WATERMELON,
    &ITEM_WATER_POT, &ITEM_GILDED_PETALS, &ITEM_RICH_MULCH, &ITEM_LEATHER_BALL, &ITEM_BULLDOZER,
    &ITEM_SPINACH, &ITEM_BARROW, &ITEM_BEAN_SUPPER, &ITEM_IRON_KETTLE, &ITEM_CLAY_CROCK,
    &ITEM_GARDEN_GATE, &ITEM_OLD_TOME, &ITEM_STEPLADDER, &ITEM_PADDED_HELMET, &ITEM_SIGNPOST,
    &ITEM_ICE_SHARD, &ITEM_WILDFIRE, &ITEM_MALLET, &ITEM_MOLE_HOLES, &ITEM_FOG_MACHINE,
    &ITEM_STAGE_LIGHTS, &ITEM_MICROPHONE, &ITEM_SPEAKERS,
];

#[rustfmt::skip]
static ZOMBIES: [&Drawing; ZombieKind::COUNT] = [
    &SHAMBLER, &LEAPER, &CROCKHEAD, &BELLRINGER, &BOOKWORM, &KETTLEHEAD, &DRIFTER, &GATEBEARER,
    &FROST_CART, &BRUISER, &LOBBER_CART, &OGRE, &ELDER_OGRE, &CRYPT_BARON,
];

#[rustfmt::skip]
static ATTRIBUTE_ICONS: [&Drawing; Attribute::COUNT] = [
    &HEART, &SIGN_REGENERATION, &SIGN_ADRENALINE, &SIGN_STRENGTH, &SIGN_DAMAGE, &SIGN_ATTACK_SPEED,
    &SIGN_RANGE, &SIGN_CRITICAL, &SIGN_SPEED, &SIGN_ARMOR, &SIGN_LUCK, &SUN, &GOLD, &SIGN_BOTANY,
];

/// Each kind of loot.
pub static LOOT: [&Drawing; 5] = [&SILVER, &GOLD, &DIAMOND, &SUN, &SLICE];

/// Each kind of projectile.
pub static PROJECTILES: [&Drawing; 10] =
    [&PEA, &SPORE, &NEEDLE, &KERNEL, &BUTTER, &STAR, &ROLLING_CONKER, &ITEM_BARROW, &PAN, &HEAD];

pub const fn plant(plant: Plant) -> &'static Drawing {
    PLANTS[plant as usize]
}

pub const fn item(item: Item) -> &'static Drawing {
    ITEMS[item as usize]
}

pub fn gardener(gardener: Gardener) -> &'static Drawing {
    match gardener {
        Gardener::Farmer => &GARDENER,
        Gardener::Cook => &COOK,
        Gardener::Botanist => &BOTANIST,
        Gardener::Sapper => &SAPPER,
    }
}

pub fn zombie(kind: ZombieKind) -> &'static Drawing {
    ZOMBIES[kind as usize]
}

pub fn icon(attribute: Attribute) -> &'static Drawing {
    ATTRIBUTE_ICONS[attribute as usize]
}

pub fn loot(loot: Loot) -> &'static Drawing {
    LOOT[loot as usize]
}

/// What flies off when a zombie is stripped.
pub fn gear(kind: ZombieKind) -> &'static Drawing {
    match kind {
        ZombieKind::Crockhead => &ITEM_CLAY_CROCK,
        ZombieKind::Bookworm => &ITEM_OLD_TOME,
        ZombieKind::Kettlehead => &ITEM_IRON_KETTLE,
        ZombieKind::Gatebearer => &ITEM_GARDEN_GATE,
        ZombieKind::Bruiser => &ITEM_PADDED_HELMET,
        ZombieKind::Drifter => &ITEM_DAISY,
        _ => &JUNK,
    }
}

pub fn color(rarity: Rarity) -> Color {
    [GREY[5], BLUE[3], PURPLE[2], RED[2]][rarity as usize]
}
