//! What is written over a battle: each player's corner, the level's plate, banners and prompts.

use std::fmt::Display;

use super::camera::Camera;
use super::hunters::COLORS;
use super::weapons;
use crate::engine::geometry::Shape;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, FIRE, GOLD, GREY, PURPLE, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Rect, WIDTH, rect};
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, count_down};
use crate::engine::ui::hud::{Announcer, Banner, draw_prompts};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::controls::{action, switch};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{HEAD_HONCHO, Trait};
use crate::games::zombie_smash::rules::{Battle, Event, Player};

const CORNER_WIDTH: i32 = 170;
/// Each player's corner, and then the plate between them.
const PANELS: [Rect; PLAYERS + 1] = [
    rect(4, 4, CORNER_WIDTH, 42),
    rect(WIDTH - 4 - CORNER_WIDTH, 4, CORNER_WIDTH, 42),
    rect(WIDTH / 2 - 62, 4, 124, 19),
];
/// How much of a panel is taken away while a body is under it, in 256ths.
const FADED: u32 = 160;

/// For a run that is lost.
pub const OVERRUN: Banner =
    Banner { title: "OVERRUN", number: None, detail: "The dead have dined.", color: RED[2] };

/// The state of the animations in the panels.
#[derive(Default)]
pub struct Hud {
    now: Ticks,
    fades: [u32; PANELS.len()],
    /// The HP that each bar showed a moment ago. The gap to the real HP is drawn as a pale chunk.
    trailing_hp: [f32; PLAYERS],
    dna_bounce: [Ticks; PLAYERS],
    /// The banners.
    pub announcer: Announcer,
}

impl Hud {
    pub(super) fn tick(&mut self, battle: &Battle, camera: &Camera, events: &[Event]) {
        for (fade, panel) in self.fades.iter_mut().zip(PANELS) {
            let under = camera.area_seen(panel.grown(2));
            // A horde is under every panel all the time, so there only a player counts.
            let hides_body = match camera.zoom() < 1.0 {
                true => {
                    battle.living_players().any(|(_, player)| under.touches(player.body.disc()))
                }
                false => battle.has_body_in(&under),
            };
            *fade = if hides_body { (*fade + 20).min(FADED) } else { fade.saturating_sub(10) };
        }
        for (number, player) in battle.players.iter().enumerate() {
            self.trailing_hp[number] =
                player.body.hp.max(self.trailing_hp[number] - player.value(Trait::Hp) * 0.004);
            count_down(&mut self.dna_bounce[number]);
        }
        for event in events {
            if let Event::DnaTaken { player, .. } = *event {
                self.dna_bounce[player] = 12;
            }
        }
        self.now += 1;
        self.announcer.tick();
    }

    /// Draws the players' corners, any banner, and a plate that reads `left` and then `count`.
    pub fn draw(&self, battle: &Battle, left: &dyn Display, count: u64, screen: &mut Canvas) {
        for (number, player) in battle.players.iter().enumerate() {
            let area = PANELS[number];
            screen.faded(area.grown(4), 256 - self.fades[number], &mut |screen| {
                self.draw_corner(number, player, battle.drops_dna, area, screen)
            });
        }
        let plate = PANELS[PLAYERS];
        screen.faded(plate.grown(4), 256 - self.fades[PLAYERS], &mut |screen| {
            style::panel(screen, plate, GREY[3]);
            TEXT.bold().write(screen, style::text_origin(plate, 7), left);
            TEXT.bold().right().write(
                screen,
                style::text_origin(plate, plate.width - 20),
                &Grouped(count),
            );
            art::BADGE_SKULL.stamp(screen, plate.at(plate.width - 11, 9), 0.6);
        });
        if let Some(honcho) = battle.honcho() {
            let bar = rect(WIDTH / 2 - 110, 42, 220, 6);
            Pen::heading(FIRE[1], 1).write(screen, bar.at(110, -11), &"HEAD HONCHO");
            style::bar_track(screen, bar);
            style::bar(screen, bar, honcho.body.hp / HEAD_HONCHO.hp, RED[2]);
        }
        self.announcer.draw(screen);
    }

    fn draw_corner(
        &self,
        number: usize,
        player: &Player,
        drops_dna: bool,
        area: Rect,
        screen: &mut Canvas,
    ) {
        let (alive, full_hp) = (player.body.alive(), player.value(Trait::Hp));
        style::panel(screen, area, if alive { COLORS[number] } else { GREY[3] });

        let beat = player.body.hp < full_hp * 0.3 && alive && self.now % 55 < 8;
        (if alive { &art::HEART_ICON } else { &art::BADGE_SKULL }).stamp(
            screen,
            area.at(11, 10),
            if beat { 0.75 } else { 0.58 },
        );
        let bar = area.part(21, 5, 84, 9);
        style::bar_track(screen, bar);
        style::bar(screen, bar, self.trailing_hp[number] / full_hp, RED[3]);
        style::bar(screen, bar, player.body.hp / full_hp, RED[2]);
        TEXT.outlined().centred().write(screen, bar.at(42, 1), &(player.body.hp.ceil() as u32));

        let bounce = self.dna_bounce[number] as i32;
        let (icon, scale, count) = match drops_dna {
            true => (&art::DNA_SMALL, 1.0, player.dna.into()),
            false => (&art::BADGE_SKULL, 0.55, player.tally.total_kills()),
        };
        icon.stamp(screen, area.at(115, 10), scale);
        let pen = Pen::new(if bounce > 0 { BONE } else { PURPLE[3] }).bold();
        pen.write(screen, area.at(124, 6 - bounce * (12 - bounce) / 12), &count);

        if !alive {
            return QUIET.centred().write(
                screen,
                area.at(area.width / 2, 25),
                &format_args!("Player {} is down", number + 1),
            );
        }
        let weapon = player.weapon();
        weapons::style(weapon).icon.stamp(screen, area.at(27, 28), 0.95);
        TEXT.write(screen, area.at(54, 19), &weapon.row().name);
        // One pip for each weapon that the next-weapon key would bring up.
        for slot in 0..player.carried.len() as i32 {
            let pip = area.part(area.width - 9 - slot * 5, 20, 3, 5);
            let in_hand =
                player.carried.iter().filter(|&&other| other as usize > weapon as usize).count()
                    as i32;
            screen.fill(pip, Paint::Solid(if slot == in_hand { COLORS[number] } else { GREY[3] }));
        }
        draw_ammo(player, area.part(54, 30, area.width - 60, 7), screen);
    }

    /// Teaches each player their keys, along the foot of the screen.
    pub fn draw_keys(
        &self,
        battle: &Battle,
        settings: &Settings,
        basics: bool,
        screen: &mut Canvas,
    ) {
        for (number, player) in battle.living_players() {
            let has_gun = player.carried.iter().any(|weapon| weapon.row().clip.is_some());
            let mouse = number == 0 && settings.switches[switch::MOUSE_AIM];
            let lessons: [(&[usize], &str, bool); 5] = [
                (&[action::UP, action::LEFT, action::DOWN, action::RIGHT], "move", basics),
                (&[action::TURN_LEFT, action::TURN_RIGHT], "turn", basics && !mouse),
                (&[action::ATTACK], "attack", basics),
                (&[action::NEXT_WEAPON], "next weapon", player.carried.len() > 1),
                (&[action::RELOAD], "reload", has_gun),
            ];
            let row = (battle.players.len() - 1 - number) as i32;
            draw_prompts(
                number,
                &lessons,
                COLORS[number],
                HEIGHT - 62 - row * 22,
                settings,
                screen,
            );
        }
    }
}

fn draw_ammo(player: &Player, area: Rect, screen: &mut Canvas) {
    let weapon = player.weapon();
    let Some((clip, clips)) = weapon.row().clip.zip(player.clips(weapon)) else {
        return QUIET.write(screen, area.at(0, 0), &'∞');
    };
    let loaded = player.ammo[weapon as usize].loaded;
    let pen = Pen::new(if loaded * 5 <= clip.rounds { RED[3] } else { GOLD });
    match player.reloading {
        0 => pen.write(screen, area.at(0, 0), &format_args!("{loaded}/{}", clip.rounds)),
        _ => QUIET.write(screen, area.at(0, 0), &"Reloading"),
    }
    art::CLIP_ICON.stamp(screen, area.at(62, 4), 0.7);
    (if clips == 0 { Pen::new(RED[3]) } else { TEXT }).write(
        screen,
        area.at(67, 0),
        &format_args!("×{clips}"),
    );
}
