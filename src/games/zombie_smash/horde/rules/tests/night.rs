use super::super::damage::Hit;
use super::scene::*;

/// A run in the town, at this time, with a player who cannot be hurt.
fn at(clock: Ticks, threat: Threat) -> Horde {
    let mut game = Horde::start(options(threat), 1, 1);
    (game.clock, game.players[0].shield) = (clock, 10 * MINUTE);
    game
}

#[test]
fn every_map_is_whole_and_all_its_ground_can_be_reached() {
    for &map in Map::ALL {
        let text = map.row().tiles;
        let game = Horde::start(Options { map, ..options(Threat::Hungry) }, 4, 1);
        let (terrain, tiling) = (&game.terrain, game.terrain.tiling);
        assert!(text.lines().all(|line| line.len() == tiling.columns));
        assert!(text.matches(START_SYMBOL).count() == 1 && text.matches(TRUCK_SYMBOL).count() == 1);
        let mut centres = (0..tiling.count()).map(|index| tiling.centre(index));
        assert!(
            centres.all(|centre| terrain.walls.contain(centre) || terrain.is_reachable(centre)),
            "{map:?}"
        );
        let as_windows_saves_it = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
        assert_eq!(Terrain::parse(&as_windows_saves_it).tiles, terrain.tiles);
    }
}

#[test]
fn a_surge_is_announced_comes_from_that_side_out_of_sight_and_gives_way_to_a_lull() {
    let mut game = at(2 * MINUTE, Threat::Hungry);
    let events = game.run(SURGE_WARNING, STILL);
    let (surge, first) = (game.surge.unwrap(), game.next_id);
    assert!(
        events.contains(&Event::SurgeAnnounced { from: surge.from })
            && !events.contains(&Event::SurgeBegan)
    );
    assert!(game.run(20, STILL).contains(&Event::SurgeBegan));
    let offsets: Vec<_> =
        (first..game.next_id).map(|id| game.find(id).unwrap().0 - game.focus()).collect();
    assert!(
        offsets.len() > 100 && offsets.iter().all(|offset| offset.abs().cmpgt(VIEW / 2.0).any())
    );
    assert!(offsets.iter().sum::<Vec2>().normalize().dot(surge.from) > 0.8);
    assert!(game.run(SURGE_LENGTH, STILL).contains(&Event::LullBegan));
}

#[test]
fn the_peak_is_over_ten_thousand_and_twenty_at_the_top_threat() {
    for (threat, peak) in [(Threat::Restless, 10_000), (Threat::Apocalypse, 20_000)] {
        let mut game = at(17 * SURGE_PERIOD, threat);
        game.run(SURGE_WARNING + SURGE_LENGTH, STILL);
        assert!(game.tally.peak_crowd > peak, "{}", game.tally.peak_crowd);
    }
}

#[test]
fn each_threat_adds_its_own_danger() {
    let dangers = |threat| {
        let mut game = at(4 * SURGE_PERIOD, threat);
        let spitter = game.focus() + 1.0;
        game.raise(Breed::Spitter, spitter);
        let events = game.run(ticks(6.1), STILL);
        [
            count!(events, Event::Marked { strike: Strike::Digger, .. }) > 0,
            game.patches.iter().any(|patch| patch.zone == Zone::Acid),
            game.surge.unwrap().is_pincer,
            game.count(|zombie| zombie.breed == Breed::Brute) > 0,
        ]
    };
    for (number, &threat) in Threat::ALL.iter().enumerate() {
        assert_eq!(dangers(threat), [1, 2, 3, 4].map(|first| number >= first), "{threat:?}");
    }
}

#[test]
fn breeds_join_one_at_a_time_and_bosses_come_at_four_eight_and_twelve_minutes() {
    for &breed in Breed::ALL.iter().filter(|breed| breed.row().period > 0 || breed.is_boss()) {
        let mut game = at(breed.row().joins - 2, Threat::Hungry);
        game.run(1, STILL);
        assert_eq!(game.count(|zombie| zombie.breed == breed), 0);
        game.run(2, STILL);
        assert!(game.count(|zombie| zombie.breed == breed) > 0, "{breed:?}");
        assert_eq!(
            Breed::ALL.iter().filter(|other| other.row().joins == breed.row().joins).count(),
            1
        );
    }
    assert_eq!(Breed::BOSSES.map(|boss| boss.row().joins / MINUTE), [4, 8, 12]);
}

#[test]
fn killing_the_honcho_wins_even_as_the_last_player_falls_and_the_winners_may_play_on() {
    let mut game = at(NIGHT, Threat::Hungry);
    game.run(2, STILL);
    let index =
        game.crowd.members().iter().position(|zombie| zombie.breed == Breed::HeadHoncho).unwrap();
    game.players[0].hp = 0.0;
    game.kill_zombie(index, Hit::new(Source::Blast, 0, 0.0), &mut Vec::new());
    let events = game.run(2 * SUNRISE, STILL);
    assert_eq!((count!(events, Event::Won), count!(events, Event::Lost)), (1, 0));
    assert!(game.crowd.is_empty() && game.kills_by(Source::Sunrise) > 200);
    assert_eq!(game.tally.kills_by_source.values().sum::<u64>(), game.tally.kills);

    game.advance(&Command { play_on: true, ..Command::default() }, &mut Vec::new());
    game.run(60, STILL);
    assert!(game.phase == Phase::Encore && game.boss.is_none() && game.crowd.len() > 100);
}

#[test]
fn the_dead_flee_the_sunrise_which_takes_most_of_its_time_to_cross_the_screen() {
    let mut game = at(NIGHT - MINUTE + 2, Threat::Hungry);
    game.phase = Phase::Sunrise(0);
    let (view, mut ticks_in_view) = (game.view_area(), 0);
    game.run(ticks(1.0), STILL);
    assert!(game.crowd.members().iter().all(|zombie| zombie.heading == Vec2::NEG_X));
    while let Some(edge) = game.sunlight_edge() {
        ticks_in_view += Ticks::from((view.min.x..view.max.x).contains(&edge));
        game.run(1, STILL);
    }
    assert!(ticks_in_view > SUNRISE / 2 && game.crowd.is_empty());
}
