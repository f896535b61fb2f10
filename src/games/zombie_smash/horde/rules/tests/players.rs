use super::scene::*;

fn pair(friendly_fire: bool) -> Horde {
    let mut game = field();
    (game.dna.level, game.options.friendly_fire) = (0, friendly_fire);
    game.advance(&Command { join: true, ..Command::default() }, &mut Vec::new());
    game.players[1].position = START + Vec2::X * 2.0;
    game
}

#[test]
fn each_hunter_has_their_own_weapon_and_an_ability_that_goes_off() {
    for &hunter in Hunter::ALL {
        let mut game = field();
        game.players[0] = Player::new(hunter, &[], START);
        let events = game.run(ticks(9.0), Intent { dash: true, ..ATTACK });
        assert!(count!(events, Event::Triggered { .. }) > 0, "{hunter:?}");
        assert_eq!(count!(events, Event::Dashed { .. }), 4);
        assert_eq!(
            Hunter::ALL.iter().filter(|other| other.row().weapon == hunter.row().weapon).count(),
            1
        );
    }
}

#[test]
fn the_fastest_shot_hits_a_walker_at_any_distance_and_each_body_once() {
    for step in 0..40 {
        let mut game = field();
        game.arm(Weapon::Sniper);
        game.put(Breed::Walker, 0.05 + step as f32 * 0.13, 0.2);
        let brute = game.put(Breed::Brute, 6.0, 0.0);
        game.run(1, ATTACK);
        game.run(20, STILL);
        assert_eq!((game.tally.kills, game.find(brute).unwrap().1.hp), (1, 260.0 - 70.0));
    }
}

#[test]
fn no_weapon_reaches_through_a_building() {
    for &weapon in Weapon::ALL {
        let mut game = field_with(|column, _| if column == 17 { '#' } else { '.' });
        game.arm(weapon);
        game.put(Breed::Walker, 0.9, 0.0);
        assert_eq!(count!(game.run(60, ATTACK), Event::ZombieHit(_) | Event::ZombieKilled(_)), 0);
    }
}

#[test]
fn a_dry_gun_gives_way_to_the_next_weapon_or_else_to_the_club() {
    let mut game = field();
    game.players[0].slots =
        [Weapon::Handgun, Weapon::Sniper].map(|weapon| Slot { weapon, loaded: 1, spare: 1 }).into();
    let events = game.run(ticks(5.0), ATTACK);
    assert_eq!(count!(events, Event::Attacked { weapon: Weapon::Handgun | Weapon::Sniper, .. }), 4);
    assert!(count!(events, Event::Attacked { weapon: Weapon::Club, .. }) > 0);
}

#[test]
fn friendly_fire_is_only_by_choice_and_spares_a_newcomer() {
    for friendly_fire in [false, true] {
        let mut game = pair(friendly_fire);
        assert_eq!(count!(game.run(START_SHIELD - 2, ATTACK), Event::PlayerHurt { .. }), 0);
        assert_eq!(
            count!(game.run(60, ATTACK), Event::PlayerHurt { player: 1, .. }) > 0,
            friendly_fire
        );
    }
}

#[test]
fn a_friend_who_stands_close_revives_the_fallen_and_the_run_ends_when_all_are_down() {
    let mut game = pair(false);
    game.players[1].hp = 0.0;
    assert_eq!(count!(game.run(2 * REVIVE_TIME, STILL), Event::Revived { .. } | Event::Lost), 0);
    game.players[0].position.x += 1.5;
    game.run(REVIVE_TIME, STILL);
    assert_eq!(game.players[1].hp, 70.0, "half of the Ronin's 140");
    game.players.iter_mut().for_each(|player| player.hp = 0.0);
    assert_eq!(count!(game.run(9, STILL), Event::Lost), 1);
}

#[test]
fn up_to_four_join_with_the_mutations_they_missed_and_the_crowd_grows() {
    let mut game = Horde::start(options(Threat::Hungry), 1, 5);
    let alone = game.planned_crowd();
    let pick = Intent { pick: Some(Pick::Card(0)), ..STILL };
    (0..9).for_each(|_| {
        game.advance(&Command { join: true, intents: [pick; 4], play_on: false }, &mut Vec::new())
    });
    assert_eq!(Vec::from_iter(game.players.iter().map(|player| player.mutations.len())), [6; 4]);
    assert!(game.planned_crowd() > alone * 4 / 3);
}

#[test]
fn nobody_can_walk_out_of_the_shared_picture() {
    let mut game = pair(false);
    game.players[1].position = vec2(1.0, 4.0);
    game.run(ticks(5.0), EAST);
    assert!((game.players[0].position.x - 1.0 - TETHER.x).abs() < 0.1);
}

#[test]
fn each_crate_gives_what_it_shows() {
    for &supply in Supply::ALL {
        let mut game = field();
        game.players[0].hp = 10.0;
        game.put(Breed::Walker, 3.0, 0.0);
        assert!(game.drop_crate(supply, START) && !game.drop_crate(supply, START + 0.5));
        game.run(CRATE_FALL + 20, STILL);
        let player = &game.players[0];
        let gave = match supply {
            Supply::Ammo => player.slots[0].clips() == Some(13),
            Supply::Health => player.hp == 40.0,
            Supply::Weapon => player.slots.len() == 2,
            Supply::Frenzy => player.frenzy > 0,
            Supply::Juggernaut => player.juggernaut > 0,
            Supply::Bomb => game.kills_by(Source::Blast) == 1,
        };
        assert!(gave && game.crates.is_empty(), "{supply:?}");
    }
}

#[test]
fn crates_land_a_short_run_away_and_never_behind_a_tree() {
    let mut game =
        field_with(|column, row| if (column % 3, row % 5) == (0, 2) { 'Y' } else { '.' });
    game.options.threat = Threat::Restless;
    let events = game.run(4 * MINUTE, STILL);
    let is_fair = |position: Vec2| {
        (2.6..4.2).contains(&position.distance(START))
            && [0.5, 0.9]
                .iter()
                .all(|&y| game.terrain.obstacle(position + Vec2::Y * y) == Obstacle::Open)
    };
    assert!(count!(events, Event::CrateLanded { position } if is_fair(position)) > 12);
    assert_eq!(count!(events, Event::CrateLanded { position } if !is_fair(position)), 0);
}

#[test]
fn a_fall_names_its_cause() {
    for breed in [Breed::Walker, Breed::Spitter, Breed::Brute] {
        let mut game = field();
        game.players[0].hp = 1.0;
        game.put(breed, 1.5, 0.0);
        let fall = Event::PlayerFell { player: 0, cause: Cause::Zombie(breed) };
        assert!(game.run(ticks(5.0), STILL).contains(&fall), "{breed:?}");
    }
}
