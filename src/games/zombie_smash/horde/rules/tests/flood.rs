use super::scene::*;

/// A wall down column 22, with a gap of this symbol on rows 2 to 4.
fn walled(gap: char) -> Horde {
    let mut game = field_with(|column, row| match (column, row) {
        (22, 2..=4) => gap,
        (22, _) => '#',
        _ => '.',
    });
    game.players[0].shield = ticks(600.0);
    game.options.threat = Threat::Restless;
    game
}

#[test]
fn the_crowd_finds_a_gap_piles_up_behind_it_and_pours_through() {
    let mut game = walled('.');
    game.pack(vec2(4.0, -1.0), vec2(7.0, 3.0));
    let beyond = |game: &Horde| {
        (0..game.crowd.len()).filter(|&index| game.crowd.position(index).x < 11.0).count()
    };
    let hold_ground = |game: &mut Horde, seconds| {
        for _ in 0..ticks(seconds) {
            game.players[0].position = START;
            game.run(1, STILL);
        }
    };
    hold_ground(&mut game, 15.0);
    assert!((20..game.crowd.len() - 50).contains(&beyond(&game)), "{}", beyond(&game));
    hold_ground(&mut game, 30.0);
    assert_eq!(beyond(&game), game.crowd.len());
}

#[test]
fn a_barricade_creaks_bends_and_bursts_sooner_under_more_weight() {
    let holds_for = |gap, depth: f32| {
        let mut game = walled(gap);
        game.pack(vec2(3.6, -3.5), vec2(3.6 + depth, -3.5 + depth));
        let (mut creaks, mut lean) = (0, 0.0f32);
        loop {
            let events = game.run(1, STILL);
            creaks += count!(events, Event::Creaked { .. });
            lean = lean.min(game.terrain.barriers[1].lean.x);
            if count!(events, Event::Burst { .. }) > 0 {
                assert!(creaks >= 3 && lean < 0.0 && game.terrain.tiles.contains(&Tile::Rubble));
                return game.clock;
            }
            assert!(game.clock < 2 * MINUTE);
        }
    };
    let (fence, barricade) = (holds_for('+', 3.0), holds_for('=', 3.0));
    assert!(fence < barricade && (ticks(4.0)..ticks(30.0)).contains(&barricade), "{barricade}");
    assert!(holds_for('=', 0.7) > barricade * 3 / 2);
}

#[test]
fn fire_spreads_through_a_packed_crowd_but_not_across_a_gap_and_burns_out() {
    let mut game = field();
    game.players[0].shield = ticks(60.0);
    game.pack(vec2(3.0, -3.0), vec2(7.5, 3.0));
    let loner = game.put(Breed::Walker, -6.0, 0.0);
    game.apply(
        Effect::Ignite { radius: 0.2, heat: 5 },
        0,
        START + vec2(5.0, 0.0),
        Vec2::X,
        &mut Vec::new(),
    );
    let lit = game.count(|zombie| zombie.burning_beats > 0) as u64;
    game.run(ticks(8.0), STILL);
    assert!((3 * lit..300).contains(&game.kills_by(Source::Fire)), "{:?}", game.tally);
    assert!(game.count(|zombie| zombie.burning_beats > 0) == 0 && game.find(loner).is_some());
}

#[test]
fn a_shot_barrel_sets_off_its_neighbour_and_the_wave_throws_what_it_does_not_kill() {
    let mut game = field_with(|column, row| match (column, row) {
        (22, 8) => 'o',
        (24, 10) => 'P',
        _ => '.',
    });
    let (near, far) = (game.put(Breed::Walker, 3.5, -1.0), game.put(Breed::Walker, 3.6, -2.9));
    game.run(1, ATTACK);
    let mut events = game.run(ticks(1.2), STILL);
    assert!(game.find(near).is_none() && game.find(far).unwrap().1.velocity.y < 0.0);
    events.extend(game.run(ticks(1.0), STILL));
    assert_eq!(count!(events, Event::Exploded { kind: BlastKind::Fuel, .. }), 2);
}

#[test]
fn the_truck_ploughs_a_thin_crowd_bogs_down_in_a_thick_one_and_runs_dry() {
    let speed_through = |width: f32| {
        let mut game = field_with(|column, row| if (column, row) == (17, 8) { 'T' } else { '.' });
        game.pack(vec2(2.0, -width), vec2(7.5, width));
        let events = game.run(ticks(1.6), EAST);
        assert!(count!(events, Event::Boarded { .. }) == 1 && game.kills_by(Source::Truck) > 5);
        let speed = game.truck.speed;
        game.players[0].shield = MINUTE;
        assert_eq!(count!(game.run(TRUCK_FUEL, STILL), Event::Alighted { .. }), 1);
        speed
    };
    let (thin, thick) = (speed_through(0.11), speed_through(3.0));
    assert!(thin > 3.0 && thick < 2.2, "{thin} and {thick}");
}

#[test]
fn the_press_slows_a_player_and_a_dash_cuts_through_it() {
    let distance = |depth: f32, intent| {
        let mut game = field();
        game.players[0].shield = MINUTE;
        game.pack(vec2(0.0, -2.0), vec2(depth, 2.0));
        game.run(ticks(1.0), intent);
        game.players[0].position.x - START.x
    };
    assert!((distance(0.0, EAST) - HUNTER_SPEED).abs() < 0.01);
    assert!(distance(5.0, EAST) < 0.6 * HUNTER_SPEED);
    assert!(distance(5.0, Intent { dash: true, ..EAST }) > 2.0);
}
