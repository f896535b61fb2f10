//! The palette that all the art shares, in ramps from dark to light, and colour blending.

/// `0x00RRGGBB`, as the window takes it.
pub type Color = u32;

/// Panels, stone and text.
pub const GREY: [Color; 7] = [0x14101c, 0x211d30, 0x322f45, 0x4a4860, 0x77768c, 0xb1b2c2, 0xf2eddc];
/// Blood and danger.
pub const RED: [Color; 4] = [0x4a0f1f, 0x8f1627, 0xd92b34, 0xf2766b];
/// Flame, sparks and gold.
pub const FIRE: [Color; 4] = [0xa8431f, 0xf0812a, 0xfbc23b, 0xfff1a8];
/// Soil, wood and skin.
pub const EARTH: [Color; 4] = [0x3d2a26, 0x6e4630, 0xb07c4f, 0xeab98c];
/// Grass, leaves and zombies.
pub const GREEN: [Color; 4] = [0x1c3b35, 0x2f6340, 0x5a9e45, 0xa8d458];
/// Water, ice and player 1.
pub const BLUE: [Color; 5] = [0x1d2f5c, 0x2c62b5, 0x1f9e94, 0x4fb0e8, 0xb5f0f5];
/// Magic and DNA.
pub const PURPLE: [Color; 4] = [0x45224f, 0x7d3fa3, 0xd655b5, 0xf7aed0];

/// The darkest colour, for outlines and shadows.
pub const INK: Color = GREY[0];
/// The lightest colour, for text and flashes.
pub const BONE: Color = GREY[6];
/// What is chosen, won or worth noticing.
pub const GOLD: Color = FIRE[2];

const RAMPS: [&[Color]; 7] = [&GREY, &RED, &FIRE, &EARTH, &GREEN, &BLUE, &PURPLE];

/// Every colour. Art stores a colour as its index in this list.
pub const COLORS: [Color; 32] = {
    let (mut all, mut filled, mut ramp) = ([0; 32], 0, 0);
    while ramp < RAMPS.len() {
        let room = all.split_at_mut(filled).1;
        room.split_at_mut(RAMPS[ramp].len()).0.copy_from_slice(RAMPS[ramp]);
        (filled, ramp) = (filled + RAMPS[ramp].len(), ramp + 1);
    }
    all
};

/// The colour `steps` lighter on its own ramp, or darker if negative, stopping at the ends.
pub fn shade(color: Color, steps: isize) -> Color {
    let stepped = RAMPS.iter().find_map(|ramp| {
        let index = ramp.iter().position(|&known| known == color)?;
        Some(ramp[index.saturating_add_signed(steps).min(ramp.len() - 1)])
    });
    stepped.unwrap_or(color)
}

/// Alpha blending: `from`, moved `alpha` 256ths of the way to `to`.
#[inline]
pub const fn mix(from: Color, to: Color, alpha: u32) -> Color {
    // Red and blue lie far enough apart to be multiplied together.
    let red_blue = (from & 0xff00ff) * (256 - alpha) + (to & 0xff00ff) * alpha;
    let green = (from & 0xff00) * (256 - alpha) + (to & 0xff00) * alpha;
    (red_blue & 0xff00ff00 | green & 0xff0000) >> 8
}

/// Additive blending: two lights together. Each channel stops at its brightest.
#[inline]
pub fn add(a: Color, b: Color) -> Color {
    let channel = |mask: Color| ((a & mask) + (b & mask)).min(mask);
    channel(0xff0000) | channel(0xff00) | channel(0xff)
}
