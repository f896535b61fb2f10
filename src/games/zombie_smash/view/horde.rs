//! What only Horde mode shows: crates, boosts and the minimap.

use super::BattleView;
use super::hunters::COLORS;
use crate::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use crate::engine::gfx::effects::{Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GOLD, GREEN, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::{
    Canvas, Color, Drawing, HEIGHT, Paint, Pen, Pose, Rect, SCREEN, WIDTH, rect,
};
use crate::engine::ui::style;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::rules::{Crate, Horde, Supply};

const MINIMAP: Rect = rect(WIDTH - 101, HEIGHT - 59, 96, 54);
/// How many ticks a crate takes to fall, and how many it blinks for before it goes.
const FALL: u32 = 14;
const BLINKING: u32 = 180;

/// Each supply's name, picture and colour.
static LOOKS: [(&str, &Drawing, Color); Supply::ALL.len()] = [
    ("AMMO", &art::CLIP_ICON, GOLD),
    ("HEALTH", &art::HEART_ICON, RED[3]),
    ("RESEARCH", &art::DNA_ICON, PURPLE[3]),
    ("FRENZY", &art::BADGE_BOLT, FIRE[3]),
    ("JUGGERNAUT", &art::BADGE_SHIELD, BLUE[4]),
    ("BOMB", &art::BADGE_BURST, FIRE[1]),
];

impl BattleView {
    pub(super) fn supplied(&mut self, metres: Vec2, supply: Supply) {
        let (at, (text, _, color)) = (self.camera.on_ground(metres), LOOKS[supply as usize]);
        self.effects.add(Form::Words { number: 0, text, color }, at, 60);
        self.effects.scatter(Speck::Magic, at, 30, 3.0, Vec2::ZERO);
        self.shock_wave(at, 50.0, color, if supply == Supply::Bomb { 10.0 } else { 0.0 });
        self.big_hit |= supply == Supply::Bomb;
    }

    /// Draws the crates, the auras of boosted players and any bomb's wave.
    pub fn draw_supplies(&self, game: &Horde, screen: &mut Canvas) {
        game.supplies.crates.iter().for_each(|supply| self.draw_crate(supply, screen));
        for (player, boost) in game.battle.players.iter().zip(game.supplies.boosts) {
            let Some((supply, left)) = boost else { continue };
            let (at, color) = (self.camera.on_screen(player.body.at), LOOKS[supply as usize].2);
            screen.disc(at, 27.0, Paint::Glow(mix(0, color, 40)));
            screen.ring(at, 27.0 + (self.now / 6 % 2) as f32, 2.0, Paint::Tint(color, 200));
            let bar = Rect::around(at.as_ivec2() + ivec2(0, 33), 30, 3);
            style::bar_track(screen, bar);
            style::bar(screen, bar, left as f32 / Supply::BOOST as f32, color);
        }
        if let Some((wave, _)) = game.supplies.shock {
            let (at, radius) =
                (self.camera.on_screen(wave.at), wave.radius * self.camera.pixels_per_metre);
            for (thickness, paint) in [
                (26.0, Paint::Glow(0x401800)),
                (10.0, Paint::Tint(FIRE[1], 200)),
                (3.0, Paint::Solid(FIRE[3])),
            ] {
                screen.ring(at, radius, thickness, paint);
            }
        }
    }

    fn draw_crate(&self, supply: &Crate, screen: &mut Canvas) {
        let (at, (name, icon, color)) =
            (self.camera.on_screen(supply.at), LOOKS[supply.supply as usize]);
        let fall = FALL.saturating_sub(Crate::LIFE - supply.ticks_left).pow(2) as f32;
        let bob = heading((self.now % 60 * 6) as f32).y * 1.5;
        screen.disc(at, 22.0, Paint::Glow(mix(0, color, 50)));
        screen.ellipse(at + vec2(1.0, 9.0), vec2(11.0, 4.0), Paint::Tint(INK, 150));
        let dimming =
            if supply.ticks_left < BLINKING && supply.ticks_left % 30 < 12 { 150 } else { 0 };
        // One that is out of view waits at the screen's edge, to show which way it lies.
        let inside = SCREEN.grown(-14);
        let at = (at + vec2(0.0, bob - fall)).as_ivec2().clamp(
            inside.at(0, -200 * i32::from(fall > 0.0)),
            inside.at(inside.width, inside.height),
        );
        art::CRATE.draw(screen, at, &Pose { outline: color, ..Pose::PLAIN }.tinted(INK, dimming));
        icon.draw(screen, at, &Pose::PLAIN.scaled(0.62).tinted(INK, dimming));
        let pen = Pen::new(color);
        let margin = pen.width(&name) / 2 + 7;
        style::plated(screen, ivec2(at.x.clamp(margin, WIDTH - margin), at.y - 21), pen, &name);
    }

    /// Draws the whole arena in a corner, with a dot for each zombie.
    pub fn draw_minimap(&self, game: &Horde, screen: &mut Canvas) {
        screen.fill(MINIMAP, Paint::Tint(INK, 215));
        screen.frame(MINIMAP.grown(1), Paint::Solid(GREY[4]));
        let scale = MINIMAP.width as f32 / game.battle.size.x;
        let dot = |metres: Vec2| -> IVec2 { MINIMAP.at(0, 0) + (metres * scale).as_ivec2() };
        game.battle.zombies.iter().for_each(|zombie| screen.put(dot(zombie.body.at), GREEN[2]));
        let (corner, size) = (dot(game.view_area().min), (Horde::VIEW * scale).as_ivec2());
        screen.frame(rect(corner.x, corner.y, size.x, size.y), Paint::Tint(BONE, 150));
        for supply in &game.supplies.crates {
            screen.fill(Rect::around(dot(supply.at), 2, 2), Paint::Solid(BONE));
        }
        for (number, player) in game.battle.living_players() {
            screen.fill(Rect::around(dot(player.body.at), 3, 3), Paint::Solid(COLORS[number]));
        }
    }
}
