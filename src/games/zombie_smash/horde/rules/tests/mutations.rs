use super::scene::*;

/// A player with this mutation and what it needs, in the middle of a crowd.
fn holding(mutation: Mutation) -> Horde {
    let mut game = field();
    (game.options.threat, game.players[0].hunter) = (Threat::Restless, Hunter::Ronin);
    game.arm(mutation.row().evolves.map_or(Weapon::Semiautomatic, |(weapon, _)| weapon));
    for need in mutation.row().mechanisms.iter().filter_map(|mechanism| mechanism.needs()) {
        let helper = match need {
            Ingredient::Fire => Mutation::Molotov,
            Ingredient::Ice => Mutation::Glacier,
            Ingredient::Lightning => Mutation::Thunderhead,
            Ingredient::Blasts => Mutation::Mortar,
            Ingredient::Turning => Mutation::Preacher,
            Ingredient::Shots | Ingredient::Clips => continue,
        };
        assert_eq!(game.players[0].appetite(mutation), 0, "{mutation:?} is useless so far");
        game.players[0].mutate(helper);
    }
    game.pack(vec2(-5.0, -3.5), vec2(5.0, 3.5));
    game.put(Breed::Spitter, 2.5, 0.7);
    game
}

/// Fights, stands to be bitten, and walks and dashes, on the edge of death if that is a trigger.
fn brawl(game: &mut Horde) -> Vec<Event> {
    let mut events = Vec::new();
    for second in 0..12 {
        let player = &mut game.players[0];
        player.hp = if player.stat(Stat::Lives) > player.lives_used as f32 { 1.0 } else { 60.0 };
        let walk = [Vec2::X, Vec2::ZERO, Vec2::NEG_X, Vec2::ZERO][second % 4];
        events.extend(game.run(
            ticks(1.0),
            Intent { walk, dash: second % 2 == 0, aim: Some(second as f32 * 50.0), ..ATTACK },
        ));
    }
    events
}

/// What can be seen of a fight.
fn outcome(game: &Horde) -> impl PartialEq {
    let player = &game.players[0];
    (game.tally.kills_by_source.clone(), player.position, player.max_hp(), player.dash_cooldown)
}

#[test]
fn there_are_sixty_of_which_seven_evolve_and_few_only_change_a_number() {
    assert_eq!(Mutation::COUNT, 60);
    let evolved: Vec<_> =
        Mutation::ALL.iter().filter_map(|mutation| Some(mutation.row().evolves?.0)).collect();
    assert_eq!(evolved, Weapon::ALL);
    let acts = |mutation: &Mutation| {
        mutation.row().mechanisms.iter().filter(|part| !matches!(part, Mechanism::Add(..))).count()
    };
    assert!(Mutation::ALL.iter().all(|mutation| acts(mutation) <= 1), "each has one charge");
    assert!(Mutation::ALL.iter().map(acts).sum::<usize>() >= 40);
    assert_eq!(Mutation::Popcorn.text(), "On 12% of weapon kills: a small blast, 28 damage.");
    assert_eq!(Mutation::GlassCannon.text(), "+80% damage. -30% health.");
}

#[test]
fn each_mutation_does_what_its_row_says_and_changes_a_fight() {
    for &mutation in Mutation::ALL {
        let mut without = holding(mutation);
        let mut with = without.clone();
        with.players[0].mutate(mutation);
        let (before, after) = (without.players[0].clone(), with.players[0].clone());
        let (plain_events, events) = (brawl(&mut without), brawl(&mut with));
        for &mechanism in mutation.row().mechanisms {
            let does = match mechanism {
                Mechanism::Add(stat, amount) => {
                    (after.stat(stat) - before.stat(stat) - amount).abs() < 1e-5
                }
                Mechanism::On(_, wanted) => {
                    let count = |events: &[Event]| count!(events, Event::Triggered { effect, .. } if effect == wanted);
                    count(&events) > count(&plain_events)
                }
                Mechanism::Orbit(orbiter) => {
                    after.orbiters(0).count() == orbiter.row().count as usize
                }
            };
            assert!(does, "{mutation:?}: {mechanism}");
        }
        let has_healed = count!(events, Event::Healed { .. }) > 0;
        assert!(has_healed || outcome(&with) != outcome(&without), "{mutation:?}");
    }
}

#[test]
fn each_effect_does_to_a_crowd_what_its_text_says() {
    let after = |effect, duration| {
        let mut game = field();
        game.pack(vec2(2.0, -3.0), vec2(7.5, 3.0));
        game.apply(effect, 0, START + vec2(5.0, 0.0), Vec2::X, &mut Vec::new());
        game.run(duration, STILL);
        game
    };
    let around = |game: &Horde, radius| {
        game.crowd.touching(Disc { at: START + vec2(5.0, 0.0), radius }).count()
    };
    assert!(
        (60..90).contains(
            &after(Effect::Blast { radius: 1.0, damage: 20.0 }, 20).kills_by(Source::Blast)
        )
    );
    let thrown = after(Effect::Shockwave { radius: 1.0 }, 15);
    assert!(thrown.tally.kills == 0 && around(&thrown, 0.4) < 5);
    assert!(around(&after(Effect::Leave(Zone::Vortex), 40), 0.6) > 50);
    assert_eq!(
        after(Effect::Lightning { leaps: 6, damage: 20.0 }, 1).kills_by(Source::Lightning),
        6
    );
    assert!(after(Effect::Turn { radius: 0.5 }, ticks(2.0)).kills_by(Source::Turned) > 30);
    assert!(after(Effect::Leave(Zone::Sentry), ticks(1.0)).kills_by(Source::Sentry) > 10);
    assert!(after(Effect::Leave(Zone::Mine), ticks(0.5)).kills_by(Source::Blast) > 30);
    assert!(after(Effect::Leave(Zone::Slime), ticks(1.0)).kills_by(Source::Acid) > 10);
    let lured = after(Effect::Leave(Zone::Decoy), ticks(2.0));
    assert!(
        lured.count(|zombie| zombie.heading.x > 0.5) > 50,
        "they turn their backs on the player"
    );

    let mut frozen = after(Effect::Freeze { radius: 0.5 }, 1);
    let id = frozen
        .crowd
        .members()
        .iter()
        .find(|zombie| zombie.condition == Condition::Frozen)
        .unwrap()
        .id;
    let position = frozen.find(id).unwrap().0;
    frozen.run(ticks(2.0), STILL);
    assert_eq!(frozen.find(id).unwrap().0, position);
}

#[test]
fn an_evolution_is_offered_once_its_weapon_and_partner_are_held_and_not_before() {
    let mut game = field();
    assert_eq!(game.players[0].appetite(Mutation::LeadStorm), 0);
    game.players[0].mutate(Mutation::Hydra);
    game.offer_mutation(0);
    assert!(game.players[0].offer.contains(&Mutation::LeadStorm));
    game.arm(Weapon::Katana);
    for useless in [Mutation::LeadStorm, Mutation::Hydra, Mutation::Ricochet, Mutation::Flak] {
        assert_eq!(game.players[0].appetite(useless), 0, "{useless:?}");
    }
    assert_eq!(Mutation::Hydra.pairing().unwrap(), "With Semiautomatic: evolves");
}

#[test]
fn a_full_bar_stops_play_until_everyone_has_picked_and_a_held_attack_picks_nothing() {
    let mut game = field();
    game.advance(&Command { join: true, ..Command::default() }, &mut Vec::new());
    game.players[1].offer.clear();
    game.dna.collected = game.dna.needed();
    game.run(1, STILL);
    let (clock, cards) = (game.clock, game.players[0].offer.clone());
    game.run(60, ATTACK);
    assert!(game.clock == clock && cards.len() == CARDS && game.players[0].offer == cards);

    game.run(1, Intent { pick: Some(Pick::Reroll), ..STILL });
    assert!(game.players[0].offer.iter().all(|card| !cards.contains(card)));
    assert_eq!(
        count!(game.run(9, Intent { pick: Some(Pick::Reroll), ..STILL }), Event::Rerolled { .. }),
        2
    );
    let card = game.players[0].offer[2];
    game.run(5, Intent { pick: Some(Pick::Card(2)), ..STILL });
    assert!(game.players[0].mutations == [card] && game.is_choosing());
}
