//! The shop's main page: research on the left, and weapons on the right.

use super::super::arenas::Arena;
use super::super::hunters::figure;
use super::super::weapons::{self, trait_icon};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, GOLD, GREEN, GREY, INK, PURPLE, RED};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, SCREEN, WIDTH, rect};
use crate::engine::settings::Device;
use crate::engine::time::TICKS_PER_SECOND;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{self, RESEARCH_PRICES, Trait, WEAPON_SLOTS, Weapon};
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::rules::{Campaign, Player, ShopAction};

const FIRST_TRAIT: Rect = rect(6, 40, 166, 63);
const FIRST_WEAPON: Rect = rect(180, 40, 454, 35);
const DONE: Rect = rect(514, 321, 120, 30);
const BETTER: Pen = Pen::new(GREEN[3]);

/// What a trait's figure means.
fn meaning(of: Trait) -> &'static str {
    match of {
        Trait::Strength => "multiplies damage",
        Trait::Speed => "metres a second",
        Trait::Hp => "at full health",
        Trait::Luck => "% of kills drop DNA",
    }
}

/// Runs the page for the player with this index, and returns what they ask for.
pub fn page(game: &Campaign, index: usize, device: Device, ui: &mut Ui) -> Option<ShopAction> {
    let (player, next_level) = (&game.battle.players[index], game.level.number + 1);
    let mut shop = Shop { ui, player, zombie_hp: data::walkers(next_level).hp, action: None };
    if let Some(screen) = shop.ui.screen() {
        screen.fill(SCREEN, Paint::Tint(INK, 170));
        header(index, player, next_level, screen);
        footer(player, device, screen);
    }
    // Done comes first, so that the first press of an arrow key finds it.
    let label = if player.dry_gun().is_some() { "Go anyway" } else { "Done" };
    if shop.ui.button(DONE, &label) {
        shop.action = Some(ShopAction::Done);
    }
    for (row, &of) in (0..).zip(Trait::ALL) {
        shop.research(of, FIRST_TRAIT.moved(0, row * 69));
    }
    for (row, &weapon) in (0..).zip(Weapon::ALL) {
        shop.weapon(weapon, FIRST_WEAPON.moved(0, row * 39 + 1));
    }
    shop.action
}

struct Shop<'a, 'b> {
    ui: &'a mut Ui<'b>,
    player: &'a Player,
    /// The HP of the next level's zombies.
    zombie_hp: f32,
    action: Option<ShopAction>,
}

impl Shop<'_, '_> {
    /// A button for `action`, with its price if it has one.
    fn offer(&mut self, area: Rect, verb: &str, action: ShopAction) {
        // With full hands, this one leads to the question of what to leave behind.
        let is_swap =
            matches!(action, ShopAction::Carry(weapon) if self.player.must_swap_for(weapon));
        let refusal = self.player.refusal(action).filter(|_| !is_swap);
        // A clip's price is worth knowing before its gun is bought.
        let price = match action {
            ShopAction::BuyClip(gun) => gun.row().clip.map(|clip| clip.price),
            _ => self.player.price(action).ok(),
        };
        let used = match price {
            Some(price @ 1..) => {
                let used = self.ui.button_unless(area, &format_args!("{verb} {price}   "), refusal);
                if let Some(screen) = self.ui.screen() {
                    let pose = Pose::PLAIN.tinted(GREY[2], if refusal.is_some() { 130 } else { 0 });
                    let x = (area.width + TEXT.width(&format_args!("{verb} {price}"))) / 2 + 1;
                    art::DNA_SMALL.draw(screen, area.at(x + 1, area.height / 2 + 1), &pose);
                }
                used
            }
            _ => self.ui.button_unless(area, &verb, refusal),
        };
        if used {
            self.action = Some(action);
        }
    }

    fn research(&mut self, of: Trait, area: Rect) {
        let steps = self.player.research[of as usize];
        let finished = steps == RESEARCH_PRICES.len();
        if let Some(screen) = self.ui.screen() {
            style::panel(screen, area, if finished { GOLD } else { GREY[3] });
            trait_icon(of).stamp(screen, area.at(19, 19), 1.2);
            TEXT.bold().write(screen, area.at(39, 8), &of.row().name);
            QUIET.write(screen, area.at(39, 22), &meaning(of));
            for step in 0..=RESEARCH_PRICES.len() {
                let pip = area.part(104 + step as i32 * 8, 8, 6, 7);
                style::rounded(
                    screen,
                    pip,
                    Paint::Solid(if step <= steps { GOLD } else { GREY[3] }),
                );
            }
            let decimals = if matches!(of, Trait::Strength | Trait::Speed) { 2 } else { 0 };
            let now = format_args!("{:.decimals$}", of.value(steps));
            TEXT.write(screen, area.at(8, 44), &now);
            if !finished {
                BETTER.write(
                    screen,
                    area.at(12 + TEXT.width(&now), 44),
                    &format_args!("→ {:.decimals$}", of.value(steps + 1)),
                );
            }
        }
        self.offer(
            area.part(80, 39, 80, 17),
            if finished { "Complete" } else { "Research" },
            ShopAction::Research(of),
        );
    }

    fn weapon(&mut self, weapon: Weapon, area: Rect) {
        let player = self.player;
        let (owned, carried) = (player.owned[weapon as usize], player.carried.contains(&weapon));
        if let Some(screen) = self.ui.screen() {
            style::panel(screen, area, if carried { GREEN[2] } else { GREY[3] });
            style::rounded(screen, area.part(3, 3, 54, area.height - 6), Paint::Solid(GREY[2]));
            weapons::style(weapon).icon.stamp(screen, area.at(30, 18), 1.1);
            TEXT.bold().write(screen, area.at(63, 6), &weapon.row().name);
            Pen::new(GREY[4]).write(
                screen,
                area.at(71 + TEXT.bold().width(&weapon.row().name), 6),
                &weapons::style(weapon).boast,
            );
            weapon_figures(player, weapon, self.zombie_hp, area.part(63, 21, 0, 0), screen);
        }
        if let Some(clips) = player.clips(weapon) {
            if let Some(screen) = self.ui.screen().filter(|_| owned) {
                let pen = if player.is_dry(weapon) { Pen::new(RED[3]) } else { QUIET };
                pen.centred().write(screen, area.at(349, 24), &format_args!("{clips} spare"));
            }
            self.offer(
                area.part(320, if owned { 4 } else { 9 }, 58, 17),
                "Clip",
                ShopAction::BuyClip(weapon),
            );
        }
        match (owned, carried) {
            (false, _) => self.offer(area.part(384, 9, 64, 17), "Buy", ShopAction::Buy(weapon)),
            (true, true) => {
                self.offer(area.part(384, 9, 64, 17), "✓ Carried", ShopAction::Carry(weapon))
            }
            (true, false) => {
                self.offer(area.part(384, 9, 64, 17), "Carry", ShopAction::Carry(weapon))
            }
        }
    }
}

/// Damage a second, beside that of the weapon in hand, and then what a kill takes.
fn weapon_figures(
    player: &Player,
    weapon: Weapon,
    zombie_hp: f32,
    area: Rect,
    screen: &mut Canvas,
) {
    let rate = |weapon: Weapon| {
        (player.damage(weapon) * (TICKS_PER_SECOND as f32 / weapon.row().cooldown as f32)).round()
    };
    let (now, then) = (rate(player.weapon()), rate(weapon));
    if player.owned[weapon as usize] {
        QUIET.write(screen, area.at(0, 0), &format_args!("{then} damage/s"))
    } else {
        (if then > now { BETTER } else { QUIET }).write(
            screen,
            area.at(0, 0),
            &format_args!("{now} → {then} damage/s"),
        )
    }
    let (hits, at) = ((zombie_hp / player.damage(weapon)).ceil() as u32, area.at(114, 0));
    let plural = if hits == 1 { "" } else { "s" };
    match (weapon, player.dna_per_kill(weapon, zombie_hp)) {
        (Weapon::Flamethrower, Some(dna)) => {
            let seconds = hits as f32 / TICKS_PER_SECOND as f32;
            QUIET.write(screen, at, &format_args!("a kill: {seconds:.1} s, {dna:.2} DNA"));
        }
        (_, Some(dna)) => {
            QUIET.write(screen, at, &format_args!("a kill: {hits} shot{plural}, {dna:.2} DNA"))
        }
        (_, None) => QUIET.write(screen, at, &format_args!("a kill: {hits} swing{plural}")),
    }
}

fn header(index: usize, player: &Player, next_level: u32, screen: &mut Canvas) {
    screen.fill(rect(0, 0, WIDTH, 33), Paint::Solid(GREY[1]));
    screen.fill(rect(0, 33, WIDTH, 1), Paint::Solid(PLAYER_COLORS[index]));
    figure(index, player.weapon(), 0.0).draw_head(ivec2(18, 18), Pose::PLAIN.scaled(1.3), screen);
    Pen::new(PLAYER_COLORS[index]).bold().write(
        screen,
        ivec2(36, 7),
        &format_args!("Player {}", index + 1),
    );
    QUIET.write(
        screen,
        ivec2(36, 19),
        &format_args!("Next: level {next_level}, {}", Arena::of_level(next_level).row().name),
    );
    Pen::heading(BONE, 2).write(screen, ivec2(WIDTH / 2, 9), &"RESEARCH");
    art::DNA_ICON.stamp(screen, ivec2(WIDTH - 16, 16), 1.1);
    Pen::heading(PURPLE[3], 2).right().write(
        screen,
        ivec2(WIDTH - 30, 9),
        &format_args!("{} DNA", Grouped(player.dna.into())),
    );
}

fn footer(player: &Player, device: Device, screen: &mut Canvas) {
    TEXT.bold().write(screen, ivec2(8, 332), &"Carrying");
    for slot in 0..WEAPON_SLOTS {
        let area = rect(68 + slot as i32 * 60, DONE.y, 54, DONE.height);
        let weapon = player.carried.get(slot);
        style::panel(screen, area, if weapon.is_some() { GREEN[2] } else { GREY[2] });
        weapon
            .into_iter()
            .for_each(|&weapon| weapons::style(weapon).icon.stamp(screen, area.centre(), 1.0));
    }
    match player.dry_gun() {
        Some(gun) => Pen::new(RED[3]).bold().right().write(
            screen,
            DONE.at(-10, 11),
            &format_args!("Your {} is empty!", gun.row().name),
        ),
        None => QUIET.right().write(
            screen,
            DONE.at(-10, 11),
            &match device {
                Device::Keys(_) => "Click, or use the arrow keys and Enter.",
                Device::Pad => "Move with the stick, and press A.",
                Device::Touch => "Tap what you want.",
            },
        ),
    }
}
