//! Items, their effects, their sets and their unlocks.

use super::Item::*;
use super::{Wallet, *};

#[test]
fn every_item_has_its_price_and_each_copy_grants_its_stats() {
    #[rustfmt::skip]
    let prices: [u32; 60] = [
        24, 18, 23, 21, 25, 23, 22, 22, 26, 16, 18, 20, 20, 25, 25, 24,
        62, 58, 54, 70, 54, 60, 66, 70, 62, 55, 55, 50, 54, 45, 50, 65, 55, 52, 50,
        120, 116, 100, 120, 120, 124, 110, 130, 125, 114, 116, 104, 120, 118, 125, 122, 136,
        294, 300, 310, 300, 294, 290, 290, 310,
    ];
    let bands = [10..=30, 45..=80, 100..=140, 280..=320];
    assert_eq!(Item::COUNT, prices.len());
    for (&item, price) in Item::ALL.iter().zip(prices) {
        assert_eq!(ItemEntry::of(item).price, price, "{item:?}");
        assert!(bands[item.row().rarity as usize].contains(&price));
        let mut expected = state().attributes();
        item.row()
            .bonuses
            .iter()
            .for_each(|&(attribute, points)| expected[attribute] += 2 * i32::from(points));
        assert_eq!(Field::new(&owning(&[item, item])).attributes, expected);
    }
}

/// The hero on the spot with these items' effects, but none of their stats.
fn carrying(items: &[Item]) -> Scene {
    let mut state = owning(items);
    state.items.iter_mut().for_each(|entry| entry.bonuses = Attributes::default());
    Scene::of(&state)
}

#[test]
fn the_magnet_and_the_prism_each_pull_their_own_within_2_tiles_of_the_pointer() {
    for (item, coins, sun) in [(HorseshoeMagnet, 10_001, 100_000), (DarkPrism, 10_000, 100_001)] {
        let mut scene = carrying(&[item]);
        for (loot, x) in [(Loot::Gold, 1.9), (Loot::Sun, 1.9), (Loot::Gold, 2.1), (Loot::Sun, 2.1)]
        {
            scene.field.pickups.push(Pickup {
                loot,
                worth: 1,
                position: CORNER - Vec2::X * x,
                age: 0,
            });
        }
        let command = Command { pointer: Some(CORNER), ..Command::default() };
        assert_eq!(scene.tick(command).field.wallet, Wallet { coins, sun });
    }
}

#[test]
fn with_spinach_the_pan_pushes_and_a_kill_sends_the_head_3_tiles_on() {
    let mut scene = carrying(&[Spinach, Spinach]);
    scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
    assert_near(scene.wait(0.7).field.zombies[0].position.x, SPOT.x + 2.5, 0.01);
    for (distance, head_kills) in [(5.0, 1), (6.0, 0)] {
        let mut scene = carrying(&[Spinach]);
        scene.statue(ZombieKind::Shambler, 2.0, 0.0);
        scene.statue(ZombieKind::Shambler, distance, 0.0).body = 2;
        assert_eq!(scene.wait(2.0).hits().len(), 1 + head_kills);
        assert_eq!(scene.field.unlock_counts[Unlock::Barrow as usize], 1000 + head_kills as u32);
    }
}

#[test]
fn each_barrow_crosses_a_zombies_row_every_8_seconds_and_may_hit_nothing() {
    let mut scene = carrying(&[Barrow, Barrow]).disarmed();
    [(2.0, 2.0), (9.0, 2.0), (9.0, -3.0)]
        .into_iter()
        .for_each(|(x, y)| _ = scene.dummy(ZombieKind::Shambler, x, y));
    let barrows = Vec::from_iter(scene.wait(0.5).field.shots.iter().map(|shot| shot.position));
    assert!(barrows[0].x - barrows[1].x > 1.4 && barrows[0].y != barrows[1].y);
    assert_eq!(scene.wait(14.5).losses(), [30, 30, 30]);
    scene.wait(1.4).field.zombies.clear();
    assert_eq!(scene.wait(4.0).count(|&event| event == Event::Counted(Objective::EmptyBarrow)), 2);
}

#[test]
fn a_bean_supper_blasts_behind_the_hero_and_works_once_however_many_are_owned() {
    let mut scene = carrying(&[BeanSupper, BeanSupper]).disarmed();
    [-1.7, -1.9, 1.0].into_iter().for_each(|x| _ = scene.dummy(ZombieKind::Shambler, x, 0.0));
    assert_eq!(scene.wait(2.0).losses(), [16, 0, 0]);
}

#[test]
fn each_wildfire_drains_through_invincibility_but_never_the_last_point() {
    let mut scene = carrying(&[Wildfire, Wildfire]);
    scene.field.hero.invulnerable = Ticks::MAX;
    assert_eq!(scene.wait(3.0).field.hero.health, 14);
    assert_eq!(scene.wait(30.0).field.hero.health, 1);
}

#[test]
fn the_mallet_hits_at_a_click_once_in_15_seconds_unless_a_pickup_takes_it() {
    let (mut scene, position) = (carrying(&[Mallet]), SPOT + Vec2::X * 9.0);
    [9.9, 10.2].into_iter().for_each(|x| _ = scene.dummy(ZombieKind::Shambler, x, 0.0));
    scene.field.pickups.push(Pickup { loot: Loot::Sun, worth: 25, position, age: 0 });
    assert_eq!(scene.click(position).losses(), [0, 0]);
    assert_eq!(scene.click(position).wait(1.4).click(position).losses(), [15, 0]);
    assert_eq!(scene.wait(0.1).click(position).losses(), [30, 0]);
    let hasty = Attributes::of(&[(Attribute::AttackSpeed, 50), (Attribute::Range, 100)]);
    let stats = Mallet.row().ability.unwrap().carried(&hasty);
    assert_eq!((stats[Stat::Cooldown], stats[Stat::Area]), (1.0, 1.5));
}

#[test]
fn mole_holes_work_both_ways_every_5_seconds() {
    let mut scene = carrying(&[MoleHoles]);
    let Defender { position, other_end, .. } = scene.field.defenders[1];
    scene.field.hero.position = position;
    assert!(scene.wait(4.9).field.hero.position == other_end && position != other_end);
    assert_eq!(scene.wait(0.2).field.hero.position, position);
}

#[test]
fn fog_lies_a_quarter_of_the_time_and_makes_most_ranged_attacks_miss() {
    let mut scene = carrying(&[FogMachine]).disarmed();
    scene.field.hero.health = TOUGH;
    scene.zombie(ZombieKind::LobberCart, 5.0, 0.0);
    let misses = scene.wait(4000.0).count(|&event| event == Event::Missed);
    assert_eq!(misses + scene.wounds().len(), 1000);
    assert_near(misses as f32, 1000.0 * 0.25 * 0.75, 55.0);
}

#[test]
fn a_set_adds_its_bonus_once_and_its_pieces_wait_until_it_is_complete() {
    let table = [
        (ItemSet::Disguise, Attribute::Luck, 3 + 2 * 3),
        (ItemSet::ToolShed, Attribute::Botany, 10 + 2 * 11),
        (ItemSet::Picnic, Attribute::Health, 10 + 2 * 38 + 20),
        (ItemSet::Concert, Attribute::Sunshine, 25 + 2 * 250),
        (ItemSet::Concert, Attribute::Botany, 5),
    ];
    for (set, attribute, points) in table {
        let pieces = set.row().pieces;
        assert_eq!(owning(&pieces.repeat(2)).attributes()[attribute], points);
        let once = pieces.iter().filter(|piece| piece.row().ability.is_some()).count();
        let offered = |state: RunState| {
            pieces.iter().filter(|&&p| state.may_offer(&state.items[p as usize])).count()
        };
        assert_eq!(
            [offered(owning(&pieces[1..])), offered(owning(pieces))],
            [1, pieces.len() - once]
        );
    }
}

#[test]
fn the_concert_blasts_every_second_and_its_tune_changes_no_rule() {
    let losses = (0..TRACKS).map(|track| {
        let mut state = owning(ItemSet::Concert.row().pieces);
        ask(&mut state, ShopCommand::Track(track)).unwrap();
        state.items.iter_mut().for_each(|entry| entry.bonuses = Attributes::default());
        let mut scene = Scene::of(&state).disarmed();
        [2.8, 3.1].into_iter().for_each(|x| _ = scene.dummy(ZombieKind::Shambler, x, 0.0));
        scene.wait(3.0).losses()
    });
    // Its own bonuses make 20 into 24.75.
    assert_eq!(Vec::from_iter(losses), [[74, 0]; 3]);
}

#[test]
fn each_locked_thing_is_offered_only_once_its_deed_is_done_often_enough() {
    use {Objective::*, ZombieKind::*};
    let items = [
        (Stepladder, Killed(Leaper), 1),
        (ClayCrock, Killed(Crockhead), 1),
        (OldTome, Killed(Bookworm), 1),
        (IronKettle, Killed(Kettlehead), 1),
        (GardenGate, Killed(Gatebearer), 1),
        (PaddedHelmet, Killed(Bruiser), 1),
        (Signpost, Killed(Ogre), 1),
        (Mallet, Killed(Ogre), 1),
        (Barrow, HeadKill, 20),
        (MoleHoles, HeadKill, 100),
        (SpareWheel, EmptyBarrow, 1),
        (IceShard, Played(Plant::Snowdrop), 10),
        (Wildfire, Played(Plant::Chili), 10),
    ];
    let rewards = items.map(|(item, objective, goal)| (Reward::Item(item), objective, goal));
    for (reward, objective, goal) in
        rewards.into_iter().chain([(Reward::Plant(Plant::SirenOrchid), BrawlKill, 100)])
    {
        let mut state = RunState::new(1, 0);
        state.items[Barrow as usize].owned = (reward == Reward::Item(SpareWheel)).into();
        let mut field = Field::new(&state);
        for done in 0..=goal {
            state.unlock_counts = field.unlock_counts;
            let offered = match reward {
                Reward::Item(item) => state.may_offer(&state.items[item as usize]),
                Reward::Plant(plant) => state.may_offer_seed(plant),
            };
            assert_eq!(offered, done == goal, "{reward:?}");
            field.count_objective(objective);
        }
    }
}
