//! What teaches the game on the field: the keys along the foot of the screen, and in the first
//! level one tip at a time, each when it first matters.

use super::hud::CAPTION;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::palette::GOLD;
use crate::engine::gfx::{Canvas, Drawing, HEIGHT, Pen, Pose, Rect};
use crate::engine::settings::{Device, Settings};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::hud::draw_prompts;
use crate::engine::ui::style::{self, TEXT};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::controls::{self, Aim, action};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::rules::{Battle, Campaign, Event};

/// How long the keys are shown to a newcomer, and at the start of each later level.
const BASICS_SHOWN: Ticks = ticks(10.0);
const REMINDER_SHOWN: Ticks = ticks(4.0);
const TIP_SHOWN: Ticks = ticks(6.0);

struct TipRow {
    icon: &'static Drawing,
    title: &'static str,
    text: &'static str,
    is_prompted_by: fn(&Event) -> bool,
}

static TIPS: [TipRow; 4] = [
    TipRow {
        icon: &art::SPEED_ICON,
        title: "Back away as you swing.",
        text: "You are four times as fast as they are.",
        is_prompted_by: |event| matches!(event, Event::ZombieSpawned { .. }),
    },
    TipRow {
        icon: &art::HEART_ICON,
        title: "Arms up means a blow.",
        text: "One step back and it misses.",
        is_prompted_by: |event| matches!(event, Event::ZombieWoundUp { .. }),
    },
    TipRow {
        icon: &art::DNA_ICON,
        title: "Pick up DNA.",
        text: "It buys research and weapons after the level.",
        is_prompted_by: |event| matches!(event, Event::DnaDropped { .. }),
    },
    TipRow {
        icon: &art::BADGE_BURST,
        title: "Circle round to bunch them.",
        text: "One swing hits all in the brackets.",
        is_prompted_by: |event| matches!(event, Event::WaveBegan),
    },
];

pub struct Tutorial {
    /// How much longer each player is shown how to move, aim and attack.
    basics: [Ticks; PLAYERS],
    /// How much longer they are all shown the keys for their weapons.
    reminder: Ticks,
    /// For each tip, how much longer it is to be shown, or nothing until it is prompted.
    tips: [Option<Ticks>; TIPS.len()],
}

impl Tutorial {
    pub fn new(game: &Campaign) -> Self {
        let basics = if game.tick < BASICS_SHOWN.into() { BASICS_SHOWN } else { 0 };
        Self { basics: [basics; PLAYERS], reminder: REMINDER_SHOWN, tips: [None; TIPS.len()] }
    }

    /// Tips wait their turn while `is_covered` by a caption.
    pub fn tick(&mut self, level: u32, events: &[Event], is_covered: bool) {
        self.basics.iter_mut().for_each(|left| _ = count_down(left));
        count_down(&mut self.reminder);
        if events.contains(&Event::LevelBegan) {
            (self.reminder, self.tips) = (REMINDER_SHOWN, [Some(0); TIPS.len()]);
        }
        if events.contains(&Event::PlayerJoined) {
            self.basics[1] = BASICS_SHOWN;
        }
        for (left, tip) in self.tips.iter_mut().zip(&TIPS) {
            if level == 1 && events.iter().any(tip.is_prompted_by) {
                left.get_or_insert(TIP_SHOWN);
            }
        }
        if let Some(left) = self.tips.iter_mut().flatten().find(|left| **left > 0 && !is_covered) {
            *left -= 1;
        }
    }

    pub fn draw_tip(&self, screen: &mut Canvas) {
        let Some((tip, _)) = TIPS.iter().zip(self.tips).find(|(_, left)| left > &Some(0)) else {
            return;
        };
        let pen = Pen::new(GOLD).bold();
        let title_width = pen.width(&tip.title) + 6;
        let area = Rect::around(
            CAPTION.centre() + ivec2(0, 2),
            title_width + TEXT.width(&tip.text) + 38,
            22,
        );
        style::panel(screen, area, GOLD);
        tip.icon.draw_within(screen, area.at(15, 11), 16, Pose::PLAIN);
        pen.write(screen, style::text_origin(area, 29), &tip.title);
        TEXT.write(screen, style::text_origin(area, 29 + title_width), &tip.text);
    }

    pub fn draw_keys(&self, battle: &Battle, settings: &Settings, screen: &mut Canvas) {
        for (index, player) in battle.living_players() {
            let basics = self.basics[index] > 0;
            let weapons = basics || self.reminder > 0;
            let has_gun = player.carried.iter().any(|weapon| weapon.row().clip.is_some());
            let (aim, on_pad) =
                (controls::aim_of(index, settings), settings.device(index) == Device::Pad);
            let attack = match aim {
                Aim::Mouse => "or click: attack.  The mouse aims",
                Aim::Auto => "attack.  You aim at the nearest",
                Aim::Keys if on_pad => "attack.  The right stick aims",
                Aim::Keys if settings.device(index) == Device::Touch => {
                    "aim, and push far to attack"
                }
                Aim::Keys => "attack",
            };
            let prompts: [(&[usize], &str, bool); 5] = [
                (&action::MOVES, "move", basics),
                (
                    &[action::TURN_LEFT, action::TURN_RIGHT],
                    "turn",
                    basics && aim == Aim::Keys && !on_pad,
                ),
                (&[action::ATTACK], attack, basics),
                (&[action::NEXT_WEAPON], "next weapon", weapons && player.carried.len() > 1),
                (&[action::RELOAD], "reload", weapons && has_gun),
            ];
            let y = HEIGHT - 21 * (battle.players.len() - index) as i32;
            draw_prompts(index, &prompts, PLAYER_COLORS[index], y, settings, screen);
        }
    }
}
