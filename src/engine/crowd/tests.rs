use super::pressure::STIFFNESS;
use super::*;
use crate::engine::geometry::{Cone, Segment, Shape};
use crate::engine::rng::Rng;

const RADIUS: f32 = 0.1;
const WIDTH: f32 = 2.0 * RADIUS;

/// Each member is its mass.
fn scattered(count: usize, size: Vec2, rng: &mut Rng) -> Crowd<f32> {
    let mut crowd = Crowd::new(size, RADIUS);
    (0..count).for_each(|_| crowd.add(rng.point(Vec2::ZERO, size), RADIUS, 1.0));
    crowd.settle(|_| true);
    crowd
}

fn positions(crowd: &Crowd<f32>) -> Vec<Vec2> {
    (0..crowd.len()).map(|index| crowd.position(index)).collect()
}

#[test]
fn contacts_agree_with_a_plain_loop_over_every_pair_from_sparse_to_packed() {
    let rng = &mut Rng::new(1);
    for count in [0, 1, 2, 7, 30, 101, 600] {
        let crowd = scattered(count, vec2(4.0, 2.0), rng);
        let all = positions(&crowd);
        for (index, &position) in all.iter().enumerate() {
            let (mut push, mut pressure) = (Vec2::ZERO, -1.0);
            for offset in all.iter().map(|&other| position - other) {
                let weight = (1.0 - offset.length_squared() / (WIDTH * WIDTH)).max(0.0);
                (push, pressure) = (push + offset * weight * STIFFNESS, pressure + weight);
            }
            let contact = crowd.contacts[index];
            let nudge = if pressure > 0.99 { 0.02 * WIDTH } else { 0.0 };
            assert!((contact.pressure - pressure).abs() < 1e-4, "{count} bodies, number {index}");
            assert!(contact.push.abs_diff_eq(push, 1e-5 + nudge));
        }
    }
}

#[test]
fn searches_agree_with_a_plain_loop_over_bodies_of_mixed_sizes() {
    fn check(crowd: &Crowd<f32>, shape: impl Shape + Copy) {
        let disc = |index| Disc { at: crowd.position(index), radius: crowd.radius(index) };
        assert!(
            crowd.touching(shape).eq((0..crowd.len()).filter(|&index| shape.touches(disc(index))))
        );
    }
    let (rng, size) = (&mut Rng::new(2), vec2(6.0, 4.0));
    let mut crowd = scattered(500, size, rng);
    (0..20).for_each(|_| crowd.add(rng.point(Vec2::ZERO, size), rng.between(0.1, 0.5), 5.0));
    crowd.settle(|_| true);
    for _ in 0..200 {
        let (at, direction) = (rng.point(-Vec2::ONE, size + 1.0), rng.direction());
        check(&crowd, Disc { at, radius: rng.between(0.0, 2.0) });
        check(&crowd, Segment { from: at, direction, length: 3.0 });
        check(&crowd, Cone::new(at, direction, 1.5, 90.0));
    }
}

#[test]
fn a_packed_crowd_squeezes_by_under_a_third_and_does_not_jitter() {
    let (size, mut travel) = (Vec2::splat(12.0), 0.0);
    let mut crowd = scattered(1500, size, &mut Rng::new(3));
    for tick in 0..1500 {
        crowd.step(|_, disc, contact| {
            let step =
                contact.push + (size / 2.0 - disc.at).clamp_length_max(0.01) * contact.freedom(0.3);
            travel += if tick >= 1400 { step.length() } else { 0.0 };
            disc.at + step
        });
        crowd.settle(|_| true);
    }
    let all = positions(&crowd);
    let gaps =
        all.iter().enumerate().flat_map(|(index, a)| all[..index].iter().map(|b| a.distance(*b)));
    assert!(gaps.fold(WIDTH, f32::min) > WIDTH * 2.0 / 3.0);
    assert!(travel / (100.0 * 1500.0) < 0.005 * WIDTH, "{travel}");
}

#[test]
fn a_heavy_body_shoves_a_light_one_and_two_on_one_spot_part() {
    let mut crowd = Crowd::new(Vec2::splat(4.0), RADIUS);
    crowd.add(vec2(1.0, 1.0), 0.3, 20.0);
    crowd.add(vec2(1.25, 1.0), RADIUS, 1.0);
    (0..2).for_each(|_| crowd.add(vec2(3.0, 3.0), RADIUS, 1.0));
    for _ in 0..60 {
        crowd.settle(|_| true);
        crowd.press_large(|&mass| mass);
        crowd.step(|_, disc, contact| disc.at + contact.push);
    }
    let [heavy, light, twin, other] = positions(&crowd)[..] else { panic!("four were added") };
    assert!(heavy.x > 0.98 && light.x > 1.38 && twin.distance(other) > 0.9 * WIDTH);
}
