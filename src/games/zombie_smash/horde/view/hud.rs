//! The HUD: the DNA bar, the night's clock, a corner for each player, the boss's health and a map.

use super::assets::art;
use super::camera::Frame;
use super::density::Density;
use super::figures::{player_figure, shared};
use crate::engine::geometry::{IVec2, Vec2, ivec2};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, GREY, INK, PURPLE, RED};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, Pen, Pose, Rect, WIDTH, rect};
use crate::engine::time::{Clock, Ticks};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::horde::data::{
    Breed, DASH_COOLDOWN, MAX_PLAYERS, NIGHT, TILE_SIZE, Tile,
};
use crate::games::zombie_smash::horde::rules::{BossFight, Horde, Player};
use crate::games::zombie_smash::view::weapons;

/// Where the shell may put its status marks.
pub const STATUS_CORNER: IVec2 = ivec2(WIDTH - 130, HEIGHT);

const CLOCK: Rect = rect(WIDTH / 2 - 86, 3, 172, 36);
const DNA_BAR: Rect = CLOCK.part(30, 27, 136, 6);
const PANEL_SIZE: IVec2 = ivec2(122, 30);
const BOSS_BAR: Rect = rect(WIDTH / 2 - 130, 42, 260, 11);
/// The map is painted again once in this many ticks.
const MAP_PERIOD: Ticks = 12;

pub struct Hud {
    /// Each player's share of full health a moment ago, which trails behind the bar.
    trailing_health: [f32; MAX_PLAYERS],
    /// How full the DNA bar looks.
    dna_shown: f32,
    /// One pixel for each tile.
    map: Canvas,
}

impl Hud {
    pub fn new(game: &Horde) -> Self {
        let map = Canvas::new(game.terrain.tiling.columns as i32, game.terrain.tiling.rows as i32);
        let mut hud = Self { trailing_health: [0.0; MAX_PLAYERS], dna_shown: 0.0, map };
        hud.paint_map(game, std::iter::repeat(0));
        hud
    }

    pub fn tick(&mut self, game: &Horde, density: &Density, now: Ticks) {
        for (trailing, player) in self.trailing_health.iter_mut().zip(&game.players) {
            *trailing = (*trailing - 0.005).max(player.hp / player.max_hp());
        }
        let dna = game.dna.collected as f32 / game.dna.needed() as f32;
        self.dna_shown = dna.min(self.dna_shown + 0.01);
        if now % MAP_PERIOD == 1 {
            self.paint_map(game, density.bodies());
        }
    }

    fn paint_map(&mut self, game: &Horde, mut bodies: impl Iterator<Item = u16>) {
        for (y, tiles) in (0..).zip(game.terrain.tiles.chunks(game.terrain.tiling.columns)) {
            for ((pixel, tile), bodies) in
                self.map.row_mut(y).iter_mut().zip(tiles).zip(&mut bodies)
            {
                *pixel = match (bodies, tile) {
                    (4.., _) => GREEN[2],
                    (1.., _) => GREEN[1],
                    (_, Tile::Water) => BLUE[0],
                    (_, Tile::Fence | Tile::Barricade) => EARTH[1],
                    (_, Tile::Building | Tile::Stack | Tile::Car | Tile::Tree) => GREY[3],
                    _ => GREY[1],
                };
            }
        }
    }

    pub fn draw(&self, frame: &Frame, screen: &mut Canvas) {
        let game = frame.game;
        draw_clock(game, screen);
        Pen::new(PURPLE[3]).write(screen, CLOCK.at(6, 26), &"DNA");
        screen.fill(DNA_BAR, Paint::Solid(PURPLE[0]));
        style::bar(screen, DNA_BAR, self.dna_shown, PURPLE[2]);
        for (number, player) in game.players.iter().enumerate() {
            self.draw_panel(number, player, screen);
        }
        self.draw_map(frame, screen);
        if let Some(boss) = &game.boss {
            draw_boss(boss, screen);
        }
    }

    fn draw_panel(&self, number: usize, player: &Player, screen: &mut Canvas) {
        let x = if number.is_multiple_of(2) { 4 } else { WIDTH - 4 - PANEL_SIZE.x };
        let y = if number < 2 { 4 } else { HEIGHT - 4 - PANEL_SIZE.y };
        let area = rect(x, y, PANEL_SIZE.x, PANEL_SIZE.y);
        let color = if player.is_alive() { PLAYER_COLORS[number] } else { GREY[3] };
        style::panel(screen, area, color);
        let pose = Pose::PLAIN.tinted(GREY[2], if player.is_alive() { 0 } else { 170 });
        player_figure(number, player).draw_head(area.at(14, 13), pose, screen);

        let dash = area.part(4, 25, 21, 2);
        let charged = 1.0 - player.dash_cooldown as f32 / DASH_COOLDOWN as f32;
        style::bar(screen, dash, charged, if player.dash_cooldown == 0 { color } else { GREY[4] });
        let health = area.part(29, 4, 89, 7);
        style::bar_track(screen, health);
        style::bar(screen, health, self.trailing_health[number], BONE);
        style::bar(screen, health, player.hp / player.max_hp(), RED[2]);

        let (weapon, slot) = (player.weapon(), &player.slots[0]);
        let outline = if player.evolution(weapon).is_some() { GOLD } else { INK };
        let icon = weapons::style(shared(weapon)).icon;
        icon.draw_within(screen, area.at(45, 20), 28, Pose { outline, ..Pose::PLAIN });
        match slot.clips().filter(|_| !slot.is_dry()) {
            Some(clips) => {
                let clip = area.part(64, 19, 32, 3);
                style::bar_track(screen, clip);
                style::bar(screen, clip, slot.loaded as f32 / weapon.row().clip as f32, GOLD);
                let pen = if clips < 2 { Pen::new(RED[3]) } else { QUIET };
                pen.right().write(screen, area.at(118, 17), &format_args!("×{clips}"));
            }
            None if slot.is_dry() => Pen::new(RED[3]).write(screen, area.at(64, 17), &"No ammo"),
            None => QUIET.write(screen, area.at(64, 17), &weapon.name()),
        }
    }

    fn draw_map(&self, frame: &Frame, screen: &mut Canvas) {
        let (game, size) = (frame.game, self.map.area());
        let lift = if game.players.len() == MAX_PLAYERS { PANEL_SIZE.y + 5 } else { 0 };
        let area = size.moved(WIDTH - 5 - size.width, HEIGHT - 5 - lift - size.height);
        // It gives way to a player who walks under it.
        if game
            .players
            .iter()
            .any(|player| area.grown(24).contains(frame.camera.pixel(player.position)))
        {
            return;
        }
        screen.paste(&self.map, area.at(0, 0));
        screen.frame(area.grown(1), Paint::Solid(GREY[4]));
        let mut dot = |position: Vec2, side: i32, color: Color| {
            let at = area.at(0, 0) + (position / TILE_SIZE).as_ivec2();
            screen.fill(Rect::around(at, side, side), Paint::Solid(color));
        };
        game.crates.iter().for_each(|supply| dot(supply.position, 2, BONE));
        if game.truck.absence == 0 {
            dot(game.truck.position, 3, FIRE[1]);
        }
        game.boss.iter().for_each(|boss| dot(boss.position, 5, RED[2]));
        for (number, player) in game.players.iter().enumerate() {
            dot(player.position, 5, INK);
            dot(player.position, 3, PLAYER_COLORS[number]);
        }
    }
}

/// The moon crosses a line from dusk to dawn, past a mark for each boss.
fn draw_clock(game: &Horde, screen: &mut Canvas) {
    style::rounded(screen, CLOCK, Paint::Tint(INK, 200));
    let line = CLOCK.part(9, 6, CLOCK.width - 20, 2);
    let along = |ticks: Ticks| line.at((line.width as u32 * ticks.min(NIGHT) / NIGHT) as i32, 1);
    screen.fill(line, Paint::Solid(GREY[3]));
    style::bar(screen, line, game.progress(), BLUE[1]);
    for boss in &Breed::BOSSES[..2] {
        let dimming = if game.clock > boss.row().joins { 170 } else { 0 };
        art::SKULL.draw(screen, along(boss.row().joins), &Pose::PLAIN.tinted(GREY[2], dimming));
    }
    art::SUN.stamp(screen, along(NIGHT), 1.0);
    if !game.tally.has_won {
        art::MOON.stamp(screen, along(game.clock), 1.0);
    }
    TEXT.write(screen, CLOCK.at(6, 15), &Clock(game.clock.into()));
    let kills = format_args!("{} kills", Grouped(game.tally.kills));
    Pen::new(GOLD).bold().right().write(screen, CLOCK.at(CLOCK.width - 6, 15), &kills);
}

fn draw_boss(boss: &BossFight, screen: &mut Canvas) {
    style::bar_track(screen, BOSS_BAR);
    style::bar(screen, BOSS_BAR, boss.hp / boss.max_hp, RED[2]);
    let phases = boss.breed.phases().len() as i32;
    for phase in 1..phases {
        let notch = BOSS_BAR.part(BOSS_BAR.width * phase / phases, 0, 1, BOSS_BAR.height);
        screen.fill(notch, Paint::Solid(INK));
    }
    let middle = BOSS_BAR.at(BOSS_BAR.width / 2, 2);
    Pen::heading(BONE, 1).write(screen, middle, &boss.breed.row().name);
}
