//! The view as a whole: how it moves on by a tick, and the order in which a frame is drawn.

use super::camera::{Camera, Frame, on_ground};
use super::clouds::Vapour;
use super::crowd::{self, CrowdSprites};
use super::density::Density;
use super::ground::Ground;
use super::hud::Hud;
use super::hunters::Hunters;
use super::lessons::Lessons;
use super::notices::Notices;
use super::offers::Offers;
use super::reactions::Reactions;
use super::sound::Sound;
use super::{barriers, debug_overlay, lighting, things, warnings};
use crate::engine::game::Stage;
use crate::engine::geometry::{IVec2, Vec2, heading};
use crate::engine::gfx::palette::INK;
use crate::engine::gfx::{Canvas, Paint};
use crate::engine::input::Input;
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::hud::draw_damage_vignette;
use crate::games::zombie_smash::horde::data::MAX_PLAYERS;
use crate::games::zombie_smash::horde::rules::{Cause, Event, Horde, Phase, Pick};

/// A shake of this many pixels comes with a hit-stop, at most once in this long.
const HIT_STOP_SHAKE: f32 = 6.0;
const HIT_STOP_REST: Ticks = ticks(1.5);

/// Everything about a run that is only seen or heard.
pub struct View {
    camera: Camera,
    ground: Ground,
    density: Density,
    sprites: CrowdSprites,
    hunters: Hunters,
    reactions: Reactions,
    sound: Sound,
    hud: Hud,
    notices: Notices,
    lessons: Lessons,
    offers: Offers,
    now: Ticks,
    next_hit_stop: Ticks,
    /// What last brought a player down.
    pub(super) last_fall: Option<Cause>,
}

impl View {
    /// A view of the run as it stands.
    pub fn new(game: &Horde) -> Self {
        Self {
            camera: Camera::new(game),
            ground: Ground::new(&game.terrain, game.options.map),
            density: Density::new(game),
            sprites: CrowdSprites::new(),
            hunters: Hunters::default(),
            reactions: Reactions::new(),
            sound: Sound::new(),
            hud: Hud::new(game),
            notices: Notices::new(game),
            lessons: Lessons::new(game),
            offers: Offers::new(),
            now: 0,
            next_hit_stop: 0,
            last_fall: None,
        }
    }

    /// The position under a pixel of the screen. It ignores any shake, which must not move the aim.
    pub fn world_position(&self, pixel: IVec2) -> Vec2 {
        self.camera.on_map(pixel + self.camera.shake.offset)
    }

    /// What each player has just chosen on the mutation screen.
    pub fn read_picks(
        &mut self,
        game: &Horde,
        input: &Input,
        stage: &mut Stage,
    ) -> [Option<Pick>; MAX_PLAYERS] {
        self.offers.read(game, input, stage.cues)
    }

    /// Moves on by a tick, and shows and sounds that tick's events.
    pub fn present(&mut self, game: &Horde, events: &[Event], stage: &mut Stage) {
        let options = stage.settings.options;
        if !game.is_choosing() {
            self.now += 1;
            // The sun bleaches the night's stains away.
            let is_sunrise = matches!(game.phase, Phase::Sunrise(_) | Phase::Won);
            (0..if is_sunrise { 16 } else { 2 }).for_each(|_| self.ground.wash());
            self.density.tick(game, self.now);
            self.reactions.tick(game, options.gore.share(), &mut self.ground.picture);
            self.hunters.tick(game, events);
            self.lessons.tick(game, events);
            self.notices.tick();
            self.leave_tracks(game);
        }
        self.reactions.react(game, events, &self.camera, &mut self.ground.picture);
        self.notices.react(events);
        self.offers.tick(game, events);
        self.hud.tick(game, &self.density, self.now);
        self.sound.present(game, events, &self.camera, &self.density, stage.cues);

        self.camera.shake.kick(self.reactions.shake);
        self.camera.follow(game, options.shake.share());
        if self.reactions.shake >= HIT_STOP_SHAKE && self.now >= self.next_hit_stop {
            (stage.hit_stop, self.next_hit_stop) = (true, self.now + HIT_STOP_REST);
        }
        for event in events {
            match *event {
                Event::PlayerHurt { player, .. } => stage.rumble[player] = 0.7,
                Event::PlayerFell { cause, .. } => self.last_fall = Some(cause),
                _ => {}
            }
        }
    }

    /// The truck's tyres mark the ground, and its engine smokes.
    fn leave_tracks(&mut self, game: &Horde) {
        let truck = &game.truck;
        if truck.driver.is_none() && truck.fuse == 0 {
            return;
        }
        let way = heading(truck.facing);
        let tail = on_ground(truck.position) - way * 12.0 + Vec2::Y * 4.0;
        for side in [-8.0, 8.0].into_iter().filter(|_| truck.speed.abs() > 0.3) {
            self.ground.picture.disc(tail + way.perp() * side, 2.6, Paint::Tint(INK, 70));
        }
        if self.now.is_multiple_of(5) {
            let vapour = if truck.fuse > 0 { Vapour::Fire } else { Vapour::Dust };
            self.reactions.clouds.puff(vapour, tail - way * 8.0, way * -8.0);
        }
    }

    fn frame<'a>(&'a self, game: &'a Horde, settings: &Settings) -> Frame<'a> {
        Frame { game, camera: &self.camera, now: self.now, flash: settings.options.flash() }
    }

    /// Draws the field: first all that the night dims, then the light, then all that must be seen.
    pub fn draw_scene(&self, game: &Horde, settings: &Settings, screen: &mut Canvas) {
        let frame = &self.frame(game, settings);
        self.ground.draw(frame, screen);
        things::draw_puddles(frame, screen);
        self.sprites.draw_mass(frame, screen);
        self.reactions.draw_lit(frame, screen);
        barriers::draw(frame, screen);
        self.ground.draw_tall_things(frame, screen);

        let mut light_map = lighting::light_map(frame, &self.density);
        self.ground.add_lights(frame, &mut light_map);
        self.reactions.add_lights(frame, &mut light_map);
        light_map.apply(screen);

        self.ground.draw_glowing(frame, screen);
        things::draw_standing(frame, &self.sprites, screen);
        self.sprites.draw_standouts(frame, screen);
        game.blasts.iter().for_each(|blast| things::draw_wave(blast, frame, screen));
        game.shots.iter().for_each(|shot| things::draw_shot(shot, frame, screen));
        self.reactions.draw_glowing(frame, screen);
        things::draw_truck(frame, screen);
        game.crates.iter().for_each(|supply| things::draw_crate(supply, frame, screen));
        warnings::draw(frame, screen);
        crowd::draw_boss(frame, screen);
        self.hunters.draw(frame, &self.sprites, screen);
        if game.phase != Phase::Lost {
            draw_damage_vignette(self.hunters.pain(), frame.flash, screen);
        }
        if settings.debug_overlay {
            debug_overlay::draw(frame, screen);
        }
    }

    /// Draws the HUD, or else the mutation screen.
    pub fn draw_interface(&self, game: &Horde, settings: &Settings, screen: &mut Canvas) {
        if game.is_choosing() {
            return self.offers.draw(game, settings, screen);
        }
        let frame = &self.frame(game, settings);
        warnings::draw_surge(frame, screen);
        self.hud.draw(frame, screen);
        self.notices.draw(if game.boss.is_some() { 57 } else { 42 }, screen);
        self.lessons.draw(frame, settings, screen);
    }
}
