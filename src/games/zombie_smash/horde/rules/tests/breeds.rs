use super::scene::*;

fn hp(game: &Horde) -> f32 {
    game.players[0].hp
}

/// What each breed's text promises, with one of them 3 m to the east.
fn check(breed: Breed, game: &mut Horde, id: u16) -> bool {
    let north = Intent { walk: Vec2::NEG_Y, ..STILL };
    match breed {
        Breed::Walker => {
            count!(game.run(ticks(3.0), STILL), Event::PlayerHurt { .. }) == 0
                && count!(game.run(ticks(3.0), STILL), Event::PlayerHurt { .. }) > 0
        }
        Breed::Runner => count!(game.run(ticks(2.2), STILL), Event::PlayerHurt { .. }) > 0,
        Breed::Spitter => {
            game.run(ticks(0.2), STILL);
            let mut dodger = game.clone();
            let is_marked = game.marks[0].position == START;
            game.run(ticks(1.5), STILL);
            dodger.run(ticks(1.5), north);
            is_marked && hp(game) < 100.0 && hp(&dodger) == 100.0
        }
        Breed::Digger => {
            (game.clock, game.players[0].shield) = (breed.row().joins, MINUTE);
            let mut mover = game.clone();
            let laps = [1.0, -1.0].repeat(3).into_iter();
            let moved: Vec<_> = laps
                .flat_map(|x| mover.run(ticks(1.5), Intent { walk: vec2(x, 0.0), ..STILL }))
                .collect();
            game.run(ticks(9.0), STILL);
            game.count(|zombie| zombie.breed == breed) == 2
                && count!(moved, Event::Marked { .. }) == 0
        }
        Breed::Bloater => {
            game.pack(vec2(3.5, -1.0), vec2(4.5, 1.0));
            game.run(ticks(1.5), ATTACK);
            game.find(id).is_none() && game.kills_by(Source::Blast) > 10
        }
        Breed::Screamer => {
            let walker = game.put(Breed::Walker, 4.0, 1.0);
            game.run(ticks(1.5), STILL);
            game.find(walker).unwrap().1.stride * 60.0 > 2.0 * Breed::Walker.row().speed
        }
        Breed::RiotCop => {
            let (mut from_behind, mut with_fire) = (game.clone(), game.clone());
            let blocked = count!(game.run(ticks(1.0), ATTACK), Event::Blocked { .. });
            from_behind.players[0].position.x += 4.0;
            from_behind.run(ticks(0.6), Intent { aim: Some(180.0), ..ATTACK });
            with_fire.arm(Weapon::Flamethrower);
            with_fire.run(ticks(4.0), ATTACK);
            let is_whole = game.find(id).unwrap().1.hp == breed.row().hp;
            blocked > 3
                && is_whole
                && from_behind.find(id).is_none()
                && with_fire.find(id).is_none()
        }
        Breed::Brute => {
            let walker = game.put(Breed::Walker, 2.0, 0.1);
            let mut dodger = game.clone();
            let events = game.run(ticks(2.3), STILL);
            dodger.run(ticks(0.5), STILL);
            dodger.run(ticks(1.8), north);
            let is_parted = (game.find(walker).unwrap().0.y - START.y).abs() > 0.2;
            count!(events, Event::Burst { .. }) > 0
                && is_parted
                && hp(game) < 90.0
                && hp(&dodger) == 100.0
        }
        Breed::Butcher | Breed::Shepherd | Breed::HeadHoncho => {
            unreachable!("they have their own tests")
        }
    }
}

#[test]
fn each_breed_does_what_its_text_says() {
    for &breed in Breed::ALL.iter().filter(|breed| !breed.is_boss()) {
        let mut game = field_with(|column, row| if (column, row) == (12, 8) { '=' } else { '.' });
        let id = game.put(breed, 3.0, 0.0);
        game.crowd.member_mut(0).heading = Vec2::NEG_X;
        assert!(check(breed, &mut game, id), "{breed:?}");
    }
}

fn facing(boss: Breed) -> Horde {
    let mut game = field();
    game.players[0].shield = 10 * MINUTE;
    game.options.threat = Threat::Restless;
    game.pack(vec2(2.0, -2.0), vec2(4.0, 2.0));
    game.summon_boss(boss, &mut Vec::new());
    game.settle();
    game
}

#[test]
fn each_boss_signals_every_attack_of_each_phase_and_its_marks_land() {
    for boss in Breed::BOSSES {
        let mut game = facing(boss);
        for (phase, attacks) in boss.phases().iter().enumerate() {
            let index =
                game.crowd.members().iter().position(|zombie| zombie.breed == boss).unwrap();
            game.crowd.member_mut(index).hp =
                game.boss.unwrap().max_hp * (1.0 - 0.35 * phase as f32);
            let events = game.run(ticks(25.0), STILL);
            assert_eq!(game.boss.unwrap().phase, phase);
            for wanted in *attacks {
                assert!(
                    count!(events, Event::BossSignalled { attack, .. } if attack == *wanted) > 0,
                    "{wanted:?}"
                );
            }
            assert!(count!(events, Event::Struck { .. }) >= 3);
        }
    }
    assert_eq!(Breed::HeadHoncho.phases().len(), 3);
}

#[test]
fn the_shepherd_rings_a_player_whips_the_crowd_and_hides() {
    let mut game = facing(Breed::Shepherd);
    game.run(ticks(4.5), STILL);
    assert!(game.count(|zombie| zombie.action == Action::Rising) > 150);
    game.run(ticks(4.5), STILL);
    assert!(game.count(|zombie| zombie.condition == Condition::Hasted) > 250);
    game.run(ticks(3.5), STILL);
    assert_eq!(game.count(|zombie| !zombie.is_target()), 1);
}

#[test]
fn a_boss_outlasts_half_a_minute_of_a_strong_build() {
    let mut boss = facing(Breed::Butcher).boss.unwrap();
    for _ in 0..ticks(30.0) {
        boss.hp -= boss.absorb(400.0 / 60.0, 0);
        boss.recent_damage *= 59.0 / 60.0;
    }
    assert!(boss.hp > 0.0);
}
