//! Pairs, cones and shots by parry2d, broccoli and flat_spatial. Each finds candidates, and the
//! same plain test then settles them.

use broccoli::aabb::pin::AabbPin;
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use zombie_smash::engine::geometry::{Disc, Shape, Vec2, heading, vec2};

use crate::Peers;
use crate::workloads::Timing;
use crate::workloads::discs::{CONE, Discs, Finds, RADIUS};

type Cells = flat_spatial::Grid<u32, [f32; 2]>;

fn aabb(min: Vec2, max: Vec2) -> Aabb {
    Aabb::new(Vector::new(min.x, min.y), Vector::new(max.x, max.y))
}

fn bvh(discs: &Discs) -> Bvh {
    Bvh::from_leaves(
        BvhBuildStrategy::Binned,
        &Vec::from_iter(discs.iter().map(|Disc { at, radius }| aabb(at - radius, at + radius))),
    )
}

fn boxed(min: Vec2, max: Vec2) -> broccoli::axgeom::Rect<f32> {
    broccoli::rect(min.x, max.x, min.y, max.y)
}

fn boxes(discs: &Discs) -> impl Iterator<Item = (broccoli::axgeom::Rect<f32>, u32)> {
    (0..).zip(discs.iter()).map(|(id, Disc { at, radius })| (boxed(at - radius, at + radius), id))
}

/// flat_spatial's best time over several sizes of cell. Its slots are numbered as the discs are.
fn best_cells(discs: &Discs, time: impl Fn(&mut Cells) -> Timing) -> Timing {
    let timings = [16, 32, 64, 128].map(|size| {
        let mut cells = Cells::new(size);
        (0..).zip(&discs.centres).for_each(|(id, at)| _ = cells.insert(at.to_array(), id));
        time(&mut cells)
    });
    timings.into_iter().min_by(|a, b| a.ms.total_cmp(&b.ms)).unwrap()
}

fn within(offset: Vec2, length: f32) -> bool {
    offset.length_squared() < length * length
}

fn to_local(direction: Vec2, offset: Vec2) -> Vec2 {
    vec2(direction.dot(offset), direction.perp_dot(offset))
}

fn near_line(local: Vec2, length: f32) -> bool {
    within(vec2(local.x - local.x.clamp(0.0, length), local.y), RADIUS)
}

/// The trees and cells that can be updated in place are, which is faster than building anew.
pub fn pairs(discs: &Discs) -> Peers {
    let centres = &discs.centres;
    let disc = |id: u32| (id as usize, centres[id as usize]);
    let settle = |finds: &mut Finds, (a, at_a): (usize, Vec2), (b, at_b): (usize, Vec2)| {
        if within(at_a - at_b, discs.radii[a] + discs.radii[b]) {
            finds.add(a, b);
        }
    };
    let (mut tree, mut workspace) = (bvh(discs), BvhWorkspace::default());
    let parry = Finds::time(|finds| {
        (0..).zip(discs.iter()).for_each(|(id, Disc { at, radius })| {
            _ = tree.insert_or_update_partially(aabb(at - radius, at + radius), id, 0.0)
        });
        tree.refit(&mut workspace);
        tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| {
            settle(finds, disc(a), disc(b));
        });
    });
    let mut leaves = Vec::from_iter(boxes(discs));
    let broccoli = Finds::time(|finds| {
        broccoli::Tree::new(&mut leaves)
            .find_colliding_pairs(|a, b| settle(finds, disc(a.1), disc(b.1)))
    });
    let max_radius = discs.radii.iter().copied().fold(0.0, f32::max);
    let flat = best_cells(discs, |cells| {
        let handles = Vec::from_iter(cells.handles());
        Finds::time(|finds| {
            handles
                .iter()
                .zip(centres)
                .for_each(|(&handle, at)| cells.set_position(handle, at.to_array()));
            cells.maintain();
            for (a, &at) in centres.iter().enumerate() {
                let reach = discs.radii[a] + max_radius;
                // Only those to the right, so that each pair is met once.
                cells.query_aabb_visitor(
                    [at.x, at.y - reach],
                    (at + reach).into(),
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
fn by_bounds(discs: &Discs, shapes: &[impl Shape], touches: impl Fn(usize, Vec2) -> bool) -> Peers {
    let bounds = || shapes.iter().map(Shape::bounds).enumerate();
    let tree = bvh(discs);
    let parry = Finds::time(|finds| {
        for (attack, (min, max)) in bounds() {
            let area = aabb(min, max);
            let found = tree.intersect_aabb(&area).map(|id| id as usize);
            found
                .filter(|&id| touches(attack, discs.centres[id]))
                .for_each(|id| finds.add(attack, id));
        }
    });
    let mut leaves = Vec::from_iter(boxes(discs));
    let mut tree = broccoli::Tree::new(&mut leaves);
    let broccoli = Finds::time(|finds| {
        for (attack, (min, max)) in bounds() {
            tree.find_all_intersect_rect(AabbPin::new(&mut boxed(min, max)), |_, leaf| {
                if touches(attack, discs.centres[leaf.1 as usize]) {
                    finds.add(attack, leaf.1 as usize);
                }
            });
        }
    });
    let flat = best_cells(discs, |cells| {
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

pub fn cones(discs: &Discs) -> Peers {
    let (reach, edge) = (CONE.0, heading(CONE.1 / 2.0));
    by_bounds(discs, &discs.cones(), |attack, at| {
        let (tip, direction) = discs.attacks[attack];
        let local = to_local(direction, at - tip);
        let from_edge = to_local(edge, vec2(local.x, local.y.abs()));
        (from_edge.y <= 0.0) & within(local, RADIUS + reach) | near_line(from_edge, reach)
    })
}

pub fn shots(discs: &Discs, radii: f32) -> Peers {
    let (shots, tree) = (discs.shots(radii), bvh(discs));
    let touches = |attack: usize, at: Vec2| {
        near_line(to_local(shots[attack].direction, at - shots[attack].from), shots[attack].length)
    };
    // parry2d can also follow the ray itself, which is far better for a long one. Its own test
    // divides at every node, so this slab test works out the inverse once.
    let by_ray = Finds::time(|finds| {
        for (attack, shot) in shots.iter().enumerate() {
            let from = Vector::from(shot.from.to_array());
            let inverse = Vector::from(shot.direction.recip().to_array());
            let found = tree.leaves(|node| {
                let (a, b) = ((node.mins() - from) * inverse, (node.maxs() - from) * inverse);
                let (near, far) = (a.min(b), a.max(b));
                near.max(Vector::ZERO).max_element()
                    <= far.min(Vector::splat(shot.length)).min_element()
            });
            let found = found.map(|id| id as usize);
            found
                .filter(|&id| touches(attack, discs.centres[id]))
                .for_each(|id| finds.add(attack, id));
        }
    });
    let mut peers = by_bounds(discs, &shots, touches);
    peers.push(("parry2d", by_ray));
    peers
}
