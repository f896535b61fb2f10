//! What the player can mean.

use super::visit::Offer;
use crate::engine::geometry::Vec2;

/// What the player means in one tick. Positions are in tiles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Command {
    /// The way to walk, of any length.
    pub walk: Vec2,
    /// Where the pointer is.
    pub pointer: Option<Vec2>,
    /// Where a click landed.
    pub click: Option<Vec2>,
    /// The slot of a card to pick up, or to put back if it is in hand.
    pub pick: Option<usize>,
    /// Whether to put back the card in hand.
    pub cancel: bool,
    /// Whether to start or stop hurrying the wave.
    pub toggle_hurry: bool,
    /// Something to do outside a wave.
    pub shop: Option<ShopCommand>,
}

impl From<ShopCommand> for Command {
    fn from(command: ShopCommand) -> Self {
        Self { shop: Some(command), ..Self::default() }
    }
}

/// Something to do between waves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShopCommand {
    /// Buy the item at this index on the shelf.
    BuyItem(usize),
    /// Buy the seed at this index on the shelf.
    BuySeed(usize),
    /// Keep an offer through rerolls and waves, or stop keeping it.
    ToggleLock(Offer),
    /// Replace every offer that is not locked.
    Reroll,
    /// Sprout the seed at this plot in the garden.
    Sprout(usize),
    /// Improve one of a plant's traits: its plot, and which trait.
    Grow(usize, usize),
    /// Apply the waiting evolution seed to the plant at this plot.
    Evolve(usize),
    /// Eat the food at this plot.
    Eat(usize),
    /// Swap two plots.
    Move(usize, usize),
    /// Sell the plant at this plot, or else its empty pot.
    Sell(usize),
    /// Clear the soil from this plot.
    Dig(usize),
    /// Put the plant at this plot in a free card slot.
    Slot(usize),
    /// Take it out again.
    Unslot(usize),
    /// Choose the Concert's music.
    Track(u8),
    /// Look at the shop or the garden.
    Show(Page),
    /// Start the next wave, skip the opening, play on after a win, or retry Boss Fight.
    Continue,
}

impl ShopCommand {
    /// The page that is showing once it has been given.
    pub fn page(self) -> Page {
        match self {
            Self::BuyItem(_) | Self::BuySeed(_) | Self::ToggleLock(_) | Self::Reroll => Page::Shop,
            Self::Show(page) => page,
            _ => Page::Garden,
        }
    }
}

/// The two screens between waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Where coins are spent.
    Shop,
    /// Where sun is spent.
    Garden,
}
