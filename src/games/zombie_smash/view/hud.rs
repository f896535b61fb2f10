//! The HUD: each player's corner, the level's plate, captions and banners. All but the banners
//! stay above the floor, so no body is ever under them.

use super::arenas::Arena;
use super::hunters::figure;
use super::sound::HEARTBEAT_PERIOD;
use super::weapons;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, FIRE, GOLD, GREEN, GREY, INK, PURPLE, RED};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, WIDTH, rect};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::hud::{Announcer, Banner};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{ENTRANCE, HEAD_HONCHO, PLAYERS, Trait};
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::rules::{Battle, Campaign, Event, Honcho, Phase, Player, Zombie};

const CORNER_WIDTH: i32 = 204;
const CORNERS: [Rect; PLAYERS] =
    [rect(3, 3, CORNER_WIDTH, 32), rect(WIDTH - 3 - CORNER_WIDTH, 3, CORNER_WIDTH, 32)];
const PLATE: Rect = rect(WIDTH / 2 - 74, 3, 148, 19);
/// The line under the plate, for whatever is being announced.
pub const CAPTION: Rect = rect(WIDTH / 2 - 110, 40, 220, 20);
const WAVE_SHOWN: Ticks = ticks(2.5);

/// The state of the HUD's animations.
#[derive(Default)]
pub struct Hud {
    now: Ticks,
    /// The HP that each bar showed a moment ago. The gap to the real HP is drawn as a pale chunk.
    trailing_hp: [f32; PLAYERS],
    dna_bounce: [Ticks; PLAYERS],
    /// How much longer the wave's number is shown.
    wave_caption: Ticks,
    announcer: Announcer,
}

impl Hud {
    pub fn new(game: &Campaign) -> Self {
        let mut hud = Self::default();
        if game.tick == 0 {
            hud.announce(game, &Event::LevelBegan);
        }
        hud
    }

    pub fn tick(&mut self, game: &Campaign, events: &[Event]) {
        self.now += 1;
        self.announcer.tick();
        count_down(&mut self.wave_caption);
        for (index, player) in game.battle.players.iter().enumerate() {
            let trailing = self.trailing_hp[index] - player.value(Trait::Hp) * 0.004;
            self.trailing_hp[index] = player.body.hp.max(trailing);
            count_down(&mut self.dna_bounce[index]);
        }
        for event in events {
            match *event {
                Event::DnaTaken { player, .. } => self.dna_bounce[player] = 12,
                Event::WaveBegan => self.wave_caption = WAVE_SHOWN,
                _ => self.announce(game, event),
            }
        }
    }

    fn announce(&mut self, game: &Campaign, event: &Event) {
        let level = game.level.number;
        let (title, number, detail, color) = match event {
            Event::LevelBegan => ("LEVEL", Some(level), Arena::of_level(level).row().name, BONE),
            Event::LevelCleared => ("LEVEL CLEARED", None, "Back to the laboratory.", GREEN[3]),
            Event::Won => ("VICTORY", None, "The Head Honcho is dead, for good this time.", GOLD),
            Event::Lost => ("OVERRUN", None, "The dead have dined.", RED[2]),
            _ => return,
        };
        self.announcer.announce(Banner { title, number, detail, color });
    }

    /// Whether the caption's line is in use.
    pub fn has_caption(&self, battle: &Battle) -> bool {
        self.wave_caption > 0 || battle.honcho().is_some()
    }

    pub fn draw(&self, game: &Campaign, screen: &mut Canvas) {
        for (index, player) in game.battle.players.iter().enumerate() {
            self.draw_corner(index, player, game.phase, screen);
        }
        draw_plate(game, screen);
        match game.battle.honcho() {
            Some(honcho) => draw_honcho_bar(honcho, &game.battle, screen),
            None if self.wave_caption > 0 => self.draw_wave_caption(game, screen),
            None => {}
        }
        self.announcer.draw(screen);
    }

    fn draw_corner(&self, index: usize, player: &Player, phase: Phase, screen: &mut Canvas) {
        let (area, color, weapon) = (CORNERS[index], PLAYER_COLORS[index], player.weapon());
        let (is_alive, full_hp) = (player.body.alive(), player.value(Trait::Hp));
        style::panel(screen, area, if is_alive { color } else { GREY[3] });
        let is_throbbing = player.is_low_on_hp() && self.now % HEARTBEAT_PERIOD < 20;
        style::rounded(
            screen,
            area.part(3, 3, 26, 26),
            Paint::Solid(if is_throbbing { RED[1] } else { GREY[2] }),
        );
        let pose = Pose::PLAIN.tinted(INK, if is_alive { 0 } else { 150 });
        figure(index, weapon, 0.0).draw_head(area.at(16, 17), pose, screen);

        let bar = area.part(33, 5, 118, 9);
        style::bar_track(screen, bar);
        style::bar(screen, bar, self.trailing_hp[index] / full_hp, RED[3]);
        style::bar(screen, bar, player.body.hp / full_hp, RED[2]);
        TEXT.outlined().centred().write(screen, bar.at(59, 1), &(player.body.hp.ceil() as u32));

        let bounce = self.dna_bounce[index] as i32;
        art::DNA_SMALL.stamp(screen, area.at(162, 10), 1.0);
        let pen = Pen::new(if bounce > 0 { BONE } else { PURPLE[3] }).bold();
        pen.write(screen, area.at(170, 6 - bounce * (12 - bounce) / 12), &player.dna);

        if !is_alive && phase != Phase::Lost {
            return QUIET.write(screen, area.at(34, 20), &"Back for the next level");
        }
        weapons::style(weapon).icon.stamp(screen, area.at(48, 23), 0.65);
        TEXT.write(screen, area.at(66, 20), &weapon.row().name);
        draw_ammo(player, area.part(area.width - 5, 20, 0, 0), screen);
    }

    /// It drops in from under the plate.
    fn draw_wave_caption(&self, game: &Campaign, screen: &mut Canvas) {
        let (wave, waves) = (game.level.wave(), game.level.wave_starts.len());
        let lift = 6u32.saturating_sub(WAVE_SHOWN - self.wave_caption) as i32;
        let (pen, at) = (Pen::heading(FIRE[1], 2), CAPTION.at(CAPTION.width / 2, 3 - lift * 2));
        style::rounded(screen, CAPTION.moved(0, -lift * 2), Paint::Tint(INK, 190));
        match game.level.honcho {
            Honcho::Coming if wave == waves => pen.write(screen, at, &"HE IS COMING"),
            _ if wave == waves => pen.write(screen, at, &"FINAL WAVE"),
            _ => pen.write(screen, at, &format_args!("WAVE {wave} OF {waves}")),
        }
    }
}

/// The level, a pip for each of its waves, and how many zombies are left in it.
fn draw_plate(game: &Campaign, screen: &mut Canvas) {
    style::panel(screen, PLATE, GREY[3]);
    TEXT.bold().write(
        screen,
        style::text_origin(PLATE, 6),
        &format_args!("Level {}", game.level.number),
    );
    let waves = game.level.wave_starts.len().min(5) as i32;
    for wave in 0..waves {
        let color = if wave < game.level.wave() as i32 { FIRE[1] } else { GREY[3] };
        screen.fill(PLATE.part(86 - waves * 3 + wave * 6, 6, 4, 7), Paint::Solid(color));
    }
    let left = Grouped(game.zombies_left() as u64);
    TEXT.bold().right().write(screen, style::text_origin(PLATE, PLATE.width - 20), &left);
    art::BADGE_SKULL.stamp(screen, PLATE.at(PLATE.width - 11, 9), 0.6);
}

/// It fills during his entrance, and is purple for as long as he is shielded.
fn draw_honcho_bar(honcho: &Zombie, battle: &Battle, screen: &mut Canvas) {
    let (bar, guards) = (rect(CAPTION.x + 8, 44, CAPTION.width - 16, 6), battle.guards().count());
    style::rounded(screen, rect(CAPTION.x, 25, CAPTION.width, 40), Paint::Tint(INK, 190));
    Pen::heading(FIRE[1], 2).write(screen, ivec2(WIDTH / 2, 27), &"HEAD HONCHO");
    let risen = 1.0 - honcho.rising as f32 / ENTRANCE as f32;
    let color = if battle.is_shielded(honcho) { PURPLE[2] } else { RED[2] };
    style::bar_track(screen, bar);
    style::bar(screen, bar, honcho.body.hp / HEAD_HONCHO.hp * risen, color);
    let (pen, at) = (TEXT.centred(), ivec2(WIDTH / 2, 55));
    match guards {
        0 if honcho.rising > 0 => {}
        0 => pen.write(screen, at, &"Kill him, and it is over"),
        _ => pen.write(screen, at, &format_args!("His guard shields him: {guards} left")),
    }
}

/// Rounds and spare clips, ending at `end`.
fn draw_ammo(player: &Player, end: Rect, screen: &mut Canvas) {
    let weapon = player.weapon();
    let Some((clip, clips)) = weapon.row().clip.zip(player.clips(weapon)) else {
        return QUIET.right().write(screen, end.at(0, 0), &'∞');
    };
    let (loaded, spare) = (player.ammo[weapon as usize].loaded, format_args!("×{clips}"));
    (if clips == 0 { Pen::new(RED[3]) } else { TEXT }).right().write(screen, end.at(0, 0), &spare);
    let x = -TEXT.width(&spare) - 5;
    art::CLIP_ICON.stamp(screen, end.at(x, 3), 0.8);
    let pen = Pen::new(if loaded * 5 <= clip.rounds { RED[3] } else { GOLD }).bold();
    pen.right().write(screen, end.at(x - 7, 0), &loaded);
}
