//! Horde as it is seen, heard and worked. Scenes are staged, so that tuning the rules changes none.

use zombie_smash::engine::audio::{Cue, Cues};
use zombie_smash::engine::game::{Game, Setup, Stage};
use zombie_smash::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use zombie_smash::engine::gfx::{Canvas, Rect, SCREEN};
use zombie_smash::engine::settings::{Amount, Settings};
use zombie_smash::games::zombie_smash::horde::Horde;
use zombie_smash::games::zombie_smash::horde::data::{Breed, MINUTE, Mutation, Source};
use zombie_smash::games::zombie_smash::horde::rules::{Action, BlastKind, Event, Wound};

use crate::harness::Player;
use crate::pictures::{check_as, check_picture};
use crate::sound::{mixed, peak, rms};

/// A game that stands still, with a view that does not.
struct Scene {
    game: Horde,
    view: <Horde as Game>::View,
    settings: Settings,
    cues: Cues,
}

impl Scene {
    /// The town's square in the dead of night, empty until `stage` has changed it.
    fn new(players: usize, stage: impl Fn(&mut Horde)) -> Self {
        let mut game = Horde::new(&Setup { players, ..Setup::usual(Horde::INFO, 1) });
        (game.crowd, game.clock) = (Horde::empty_crowd(&game.terrain), 6 * MINUTE);
        game.players.iter_mut().for_each(|player| player.shield = 0);
        stage(&mut game);
        game.settle();
        let mut settings = Settings::default();
        settings.adopt(Horde::INFO.actions, Horde::INFO.switches);
        Self { view: game.view(), game, settings, cues: Cues::default() }
    }

    /// Shows these events, and then waits.
    fn shows(&mut self, events: &[Event], ticks: u32) -> &mut Self {
        for tick in 0..ticks {
            let events = if tick == 0 { events } else { &[] };
            let stage = &mut Stage::new(&self.settings, &mut self.cues);
            self.game.present(&mut self.view, events, stage);
        }
        self
    }

    fn picture(&self) -> Canvas {
        let mut screen = Canvas::screen();
        self.game.draw_scene(&self.view, &self.settings, &mut screen);
        screen
    }

    fn kills(&self, count: usize) -> Vec<Event> {
        let position = self.game.terrain.start + vec2(2.0, 0.0);
        let (breed, direction, source) = (Breed::Walker, Vec2::X, Source::Katana);
        let wound = Wound { breed, position, direction, source, burning: false, frozen: false };
        vec![Event::ZombieKilled(wound); count]
    }
}

/// Packs the screen with walkers, but for a clearing. One of each special breed stands among them.
fn surround(game: &mut Horde) {
    let centre = game.terrain.start;
    let mut raise = |breed: Breed, offset: Vec2| {
        if offset.length() > 1.3 && game.terrain.is_reachable(centre + offset) {
            let zombie = game.raise(breed, centre + offset);
            (zombie.action, zombie.heading) = (Action::Walking, -offset.normalize());
            zombie.burning_beats = u8::from(offset.distance(vec2(5.0, -2.0)) < 0.9);
        }
    };
    for (column, row) in (-40..40).flat_map(|column| (-26..26).map(move |row| (column, row))) {
        raise(
            Breed::Walker,
            vec2(column as f32 + (row & 1) as f32 / 2.0, row as f32 * 0.87) * 0.22,
        );
    }
    for (breed, offset) in specials() {
        raise(breed, offset);
    }
}

fn specials() -> impl Iterator<Item = (Breed, Vec2)> {
    let offset = |breed: Breed| vec2((breed as u8 as f32 - 4.0) * 0.7, 2.0);
    Breed::ALL[1..8].iter().map(move |&breed| (breed, offset(breed)))
}

fn pixels(picture: &Canvas, area: Rect) -> Vec<u32> {
    let points = (0..area.width * area.height).map(|n| area.at(n % area.width, n / area.width));
    points.filter_map(|point| picture.get(point)).collect()
}

fn grey(pixel: u32) -> u32 {
    let [blue, green, red, _] = pixel.to_le_bytes().map(u32::from);
    (77 * red + 150 * green + 29 * blue) / 256
}

#[test]
fn four_players_in_the_thickest_crowd() {
    let mut scene = Scene::new(4, surround);
    let position = scene.game.terrain.start + vec2(-4.0, -1.5);
    scene.shows(&[Event::Exploded { kind: BlastKind::Fuel, position, radius: 1.5 }], 10);
    let mut screen = scene.picture();
    scene.game.draw_interface(&scene.view, &scene.settings, &mut screen);
    check_picture("horde", &screen);
}

#[test]
fn in_greyscale_the_mass_is_dim_and_hunters_and_special_breeds_stand_out() {
    let picture = Scene::new(1, surround).picture();
    let brightest = |offset: Vec2, side: i32| {
        let area = Rect::around(SCREEN.centre() + (offset * 40.0).as_ivec2(), side, side);
        pixels(&picture, area).into_iter().map(grey).max().unwrap()
    };
    let mass = brightest(vec2(0.0, 3.2), 40);
    assert!(mass < 90, "{mass}");
    for (breed, offset) in specials().chain([(Breed::Walker, Vec2::ZERO)]) {
        assert!(brightest(offset, 20) > 2 * mass, "{breed:?}");
    }
}

#[test]
fn with_gore_off_kills_leave_no_mark_and_with_it_on_their_marks_fade() {
    let marks = |gore: Amount, ticks: u32| {
        let [mut clean, mut scene] = [(); 2].map(|()| Scene::new(1, |_| {}));
        scene.settings.options.gore = gore;
        let kills = scene.kills(12);
        let pictures = [
            clean.shows(&[], 60 + ticks).picture(),
            scene.shows(&[], 60).shows(&kills, ticks).picture(),
        ];
        let [before, after] = pictures.map(|picture| pixels(&picture, SCREEN));
        before.iter().zip(after).filter(|&(&a, b)| grey(a).abs_diff(grey(b)) > 8).count()
    };
    assert!(marks(Amount::Full, 90) > 50);
    assert_eq!((marks(Amount::Off, 90), marks(Amount::Full, 2 * MINUTE)), (0, 0));
}

#[test]
fn a_blast_lights_and_shakes_the_picture_only_if_the_options_allow() {
    let changes = |flashes: Amount, shake: Amount| {
        let mut scene = Scene::new(1, |_| {});
        (scene.settings.options.flashes, scene.settings.options.shake) = (flashes, shake);
        // Beyond the fireball and its sparks, but within its light.
        let watched = Rect::around(SCREEN.centre() + ivec2(-110, 60), 20, 20);
        let before = pixels(&scene.shows(&[], 200).picture(), watched);
        let position = scene.game.terrain.start;
        scene.shows(&[Event::Exploded { kind: BlastKind::Fuel, position, radius: 2.5 }], 2);
        before != pixels(&scene.picture(), watched)
    };
    assert!(changes(Amount::Full, Amount::Off) && changes(Amount::Off, Amount::Full));
    assert!(!changes(Amount::Off, Amount::Off));
}

#[test]
fn the_camera_keeps_a_player_well_inside_the_picture_in_every_corner() {
    for corner in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE] {
        for degrees in [45.0, 225.0] {
            let mut scene = Scene::new(1, |game| {
                game.players[0].position = game.terrain.tiling.size() * corner.as_vec2();
                game.players[0].facing = degrees;
            });
            scene.shows(&[], 200);
            let inside = SCREEN.grown(-55);
            let [min, max] = [inside.at(0, 0), inside.at(inside.width, inside.height)]
                .map(|pixel| scene.view.world_position(pixel));
            let position = scene.game.players[0].position;
            assert_eq!(position.clamp(min, max), position, "facing {}", heading(degrees));
        }
    }
}

#[test]
fn many_kills_have_sounds_of_their_own_and_are_at_most_6_db_louder_than_one() {
    let heard = [1, 10, 40, 200].map(|count| {
        let mut scene = Scene::new(1, |_| {});
        let kills = scene.kills(count);
        let cues = scene.shows(&kills, 1).cues.drain();
        let cues: Vec<_> = cues.filter(|cue| matches!(cue, Cue::Play { .. })).collect();
        let Some(Cue::Play { sound, .. }) = cues.last() else { panic!("{count} were silent") };
        (sound.name, mixed(cues, 1))
    });
    assert_eq!(
        heard.each_ref().map(|(name, _)| *name)[1..],
        ["horde_mow", "horde_mangle", "horde_massacre"]
    );
    for (name, samples) in &heard {
        let louder = rms(samples) / rms(&heard[0].1);
        assert!(peak(samples) < 0.89 && louder <= 2.0, "{name}: {louder}");
    }
}

/// A run in which every player has just been offered the same three cards.
fn choosing(players: usize) -> Player {
    let mut game = Scene::new(players, |_| {}).game;
    for player in &mut game.players {
        player.offer = vec![Mutation::Popcorn, Mutation::Glacier, Mutation::Crescent];
    }
    let run = Horde::INFO.run_format.unwrap().seal(&game.save().unwrap());
    Player::with_files("horde", vec![("horde.run".to_string(), run)])
}

#[test]
fn the_mutation_screen() {
    check_as("horde_mutation", "mutation", choosing(2).does("wait 60; tap d; wait 1"));
}

#[test]
fn no_attack_picks_a_card_whether_it_is_held_mashed_or_pressed_late() {
    let mut player = choosing(1);
    player.does("down space; down leftmouse; wait 90; up space; up leftmouse");
    player.does("wait 60; tap space; tap enter");
    assert_eq!(player.0.screen(), "mutation");
    let mut masher = choosing(1);
    masher.does(&"tap d; tap space; click 320 180; wait 20;".repeat(20));
    assert_eq!(masher.0.screen(), "mutation");
}

#[test]
fn numbers_the_mouse_and_each_players_own_keys_pick_and_reroll() {
    let picked = |player: &Player, number: usize| player.field(number, "mutations")[0].clone();
    assert_eq!(picked(choosing(1).does("wait 20; tap 2"), 0), "Glacier");
    assert_eq!(picked(choosing(1).does("wait 60; click 500 180"), 0), "Crescent");
    let offer = choosing(1).field(0, "offer");
    assert_ne!(choosing(1).does("wait 20; tap 4").field(0, "offer"), offer);

    let mut two = choosing(2);
    two.does("wait 60; tap right; tap right; tap enter");
    assert!(picked(&two, 1) == "Glacier" && picked(&two, 0).is_null());
    assert_eq!(two.does("tap d; tap space; wait 1").0.screen(), "play");
}

#[test]
fn the_second_players_attack_key_joins_once_and_alt_does_not() {
    let mut player = Player::launch("horde --seed 1");
    assert!(player.does("wait 5; tap leftalt").field(1, "hp").is_null());
    player.does("tap slash; wait 5; tap slash");
    assert!(!player.field(1, "hp").is_null() && player.field(2, "hp").is_null());
}
