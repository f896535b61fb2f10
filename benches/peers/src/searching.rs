//! Pairs, cones and shots by parry2d, broccoli and flat_spatial. Each finds candidates, and the
//! same plain test then settles them.

use broccoli::aabb::pin::AabbPin;
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry2d::query::Ray;
use zombie_smash::engine::geometry::{Shape, Vec2, heading, vec2};

use crate::Peers;
use crate::workloads::Timing;
use crate::workloads::crowd::{CONE, Crowd, Finds, RADIUS};

type Cells = flat_spatial::Grid<u32, [f32; 2]>;

fn aabb(min: Vec2, max: Vec2) -> Aabb {
    Aabb::new(Vector::new(min.x, min.y), Vector::new(max.x, max.y))
}

fn bvh(crowd: &Crowd) -> Bvh {
    Bvh::from_leaves(
        BvhBuildStrategy::Binned,
        &Vec::from_iter(crowd.centres.iter().map(|&at| aabb(at - RADIUS, at + RADIUS))),
    )
}

fn boxed(min: Vec2, max: Vec2) -> broccoli::axgeom::Rect<f32> {
    broccoli::rect(min.x, max.x, min.y, max.y)
}

fn boxes(crowd: &Crowd) -> impl Iterator<Item = (broccoli::axgeom::Rect<f32>, u32)> {
    (0..).zip(&crowd.centres).map(|(id, &at)| (boxed(at - RADIUS, at + RADIUS), id))
}

/// flat_spatial's best time over several sizes of cell. Its slots are numbered as the discs are.
fn best_cells(crowd: &Crowd, time: impl Fn(&mut Cells) -> Timing) -> Timing {
    let timings = [16, 32, 64, 128].map(|size| {
        let mut cells = Cells::new(size);
        (0..).zip(&crowd.centres).for_each(|(id, at)| _ = cells.insert(at.to_array(), id));
        time(&mut cells)
    });
    timings.into_iter().min_by(|a, b| a.ms.total_cmp(&b.ms)).unwrap()
}

fn within(offset: Vec2, length: f32) -> bool {
    offset.length_squared() < length * length
}

fn seen_along(direction: Vec2, offset: Vec2) -> Vec2 {
    vec2(direction.dot(offset), direction.perp_dot(offset))
}

fn near_line(seen: Vec2, length: f32) -> bool {
    within(vec2(seen.x - seen.x.clamp(0.0, length), seen.y), RADIUS)
}

/// The trees and cells that can be updated in place are, which is faster than building anew.
pub fn pairs(crowd: &Crowd) -> Peers {
    let centres = &crowd.centres;
    let disc = |id: u32| (id as usize, centres[id as usize]);
    let settle = |finds: &mut Finds, (a, at_a): (usize, Vec2), (b, at_b): (usize, Vec2)| {
        if within(at_a - at_b, 2.0 * RADIUS) {
            finds.add(a, b);
        }
    };
    let (mut tree, mut workspace) = (bvh(crowd), BvhWorkspace::default());
    let parry = Finds::time(|finds| {
        (0..).zip(centres).for_each(|(id, &at)| {
            _ = tree.insert_or_update_partially(aabb(at - RADIUS, at + RADIUS), id, 0.0)
        });
        tree.refit(&mut workspace);
        tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| {
            settle(finds, disc(a), disc(b));
        });
    });
    let mut leaves = Vec::from_iter(boxes(crowd));
    let broccoli = Finds::time(|finds| {
        broccoli::Tree::new(&mut leaves)
            .find_colliding_pairs(|a, b| settle(finds, disc(a.1), disc(b.1)))
    });
    let flat = best_cells(crowd, |cells| {
        let handles = Vec::from_iter(cells.handles());
        Finds::time(|finds| {
            handles
                .iter()
                .zip(centres)
                .for_each(|(&handle, at)| cells.set_position(handle, at.to_array()));
            cells.maintain();
            for (a, &at) in centres.iter().enumerate() {
                // Only those to the right, so that each pair is met once.
                cells.query_aabb_visitor(
                    [at.x, at.y - 2.0 * RADIUS],
                    (at + 2.0 * RADIUS).into(),
                    |(handle, other)| {
                        let b = *cells.get(handle).unwrap().1 as usize;
                        if other[0] > at.x || b > a {
                            settle(finds, (a, at), (b, other.into()));
                        }
                    },
                );
            }
        })
    });
    vec![("parry2d", parry), ("broccoli", broccoli), ("flat_spatial", flat)]
}

/// Each library searches the box round each shape, and `touches` settles what it finds.
fn by_bounds(crowd: &Crowd, shapes: &[impl Shape], touches: impl Fn(usize, Vec2) -> bool) -> Peers {
    let bounds = || shapes.iter().map(Shape::bounds).enumerate();
    let tree = bvh(crowd);
    let parry = Finds::time(|finds| {
        for (attack, (min, max)) in bounds() {
            let area = aabb(min, max);
            let found = tree.intersect_aabb(&area).map(|id| id as usize);
            found
                .filter(|&id| touches(attack, crowd.centres[id]))
                .for_each(|id| finds.add(attack, id));
        }
    });
    let mut leaves = Vec::from_iter(boxes(crowd));
    let mut tree = broccoli::Tree::new(&mut leaves);
    let broccoli = Finds::time(|finds| {
        for (attack, (min, max)) in bounds() {
            tree.find_all_intersect_rect(AabbPin::new(&mut boxed(min, max)), |_, leaf| {
                if touches(attack, crowd.centres[leaf.1 as usize]) {
                    finds.add(attack, leaf.1 as usize);
                }
            });
        }
    });
    let flat = best_cells(crowd, |cells| {
        Finds::time(|finds| {
            for (attack, (min, max)) in bounds() {
                cells.query_aabb_visitor(
                    (min - RADIUS).into(),
                    (max + RADIUS).into(),
                    |(handle, at)| {
                        if touches(attack, at.into()) {
                            finds.add(attack, *cells.get(handle).unwrap().1 as usize);
                        }
                    },
                );
            }
        })
    });
    vec![("parry2d", parry), ("broccoli", broccoli), ("flat_spatial", flat)]
}

pub fn cones(crowd: &Crowd) -> Peers {
    let (reach, edge) = (CONE.0, heading(CONE.1 / 2.0));
    by_bounds(crowd, &crowd.cones(), |attack, at| {
        let (tip, direction) = crowd.attacks[attack];
        let seen = seen_along(direction, at - tip);
        let from_edge = seen_along(edge, vec2(seen.x, seen.y.abs()));
        (from_edge.y <= 0.0) & within(seen, RADIUS + reach) | near_line(from_edge, reach)
    })
}

pub fn shots(crowd: &Crowd, radii: f32) -> Peers {
    let (shots, tree) = (crowd.shots(radii), bvh(crowd));
    let touches = |attack: usize, at: Vec2| {
        near_line(
            seen_along(shots[attack].direction, at - shots[attack].from),
            shots[attack].length,
        )
    };
    // parry2d can also follow the ray itself, which is far better for a long one.
    let by_ray = Finds::time(|finds| {
        for (attack, shot) in shots.iter().enumerate() {
            let ray = Ray::new(shot.from.to_array().into(), shot.direction.to_array().into());
            let found = tree
                .leaves(|node| node.cast_ray(&ray, shot.length) < f32::MAX)
                .map(|id| id as usize);
            found
                .filter(|&id| touches(attack, crowd.centres[id]))
                .for_each(|id| finds.add(attack, id));
        }
    });
    let mut peers = by_bounds(crowd, &shots, touches);
    peers.push(("parry2d", by_ray));
    peers
}
