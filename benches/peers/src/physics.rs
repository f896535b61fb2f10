//! The crowd by rapier2d and Box2D 3. Each has its default solver, one thread, and none of what a
//! crowd can do without: rotation, friction, sleeping and continuous collision.

use boxdd_sys::ffi::*;
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};
use zombie_smash::engine::geometry::{Vec2, vec2};

use crate::Peers;
use crate::workloads::crowd::{RADIUS, SPEED, Solver, scattered, time};

// The crate that compiles Box2D leaves its assertions on, which Box2D's own release build does not.
const _: &str = env!("CFLAGS", "set CFLAGS='-O3 -DNDEBUG', so that Box2D is built for speed");

/// The number of sub-steps that Box2D's manual advises.
const SUB_STEPS: i32 = 4;

pub fn crowds(seed: u64) -> Peers {
    let positions = scattered(seed);
    vec![
        ("rapier2d", time("rapier2d", Rapier::new(&positions))),
        ("Box2D", time("Box2D", Box2d::new(&positions))),
    ]
}

/// A body's velocity, in widths a second, turned a little towards its walk. Setting it outright
/// would throw away the solver's answer, and crush the middle of the crowd.
fn steered(position: Vec2, velocity: Vec2, target: Vec2) -> Vec2 {
    velocity.lerp((target - position).normalize_or_zero() * SPEED * 60.0, 0.05)
}

struct Rapier(PhysicsWorld);

impl Rapier {
    fn new(positions: &[Vec2]) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        for position in positions {
            let body = RigidBodyBuilder::dynamic().translation(position.to_array().into());
            let collider = ColliderBuilder::ball(RADIUS).friction(0.0);
            world.insert(body.lock_rotations().can_sleep(false), collider);
        }
        Self(world)
    }
}

impl Solver for Rapier {
    fn tick(&mut self, target: Vec2) {
        for (_, body) in self.0.bodies.iter_mut() {
            let [position, velocity] = [body.translation(), body.linvel()].map(|v| vec2(v.x, v.y));
            body.set_linvel(steered(position, velocity, target).to_array().into(), false);
        }
        self.0.step();
    }

    fn positions(&self) -> Vec<Vec2> {
        self.0.bodies.iter().map(|(_, body)| body.translation().to_array().into()).collect()
    }
}

/// Through its C interface, so that no wrapper's checks are timed. The world is never destroyed.
struct Box2d {
    world: b2WorldId,
    bodies: Vec<b2BodyId>,
}

impl Box2d {
    fn new(positions: &[Vec2]) -> Self {
        // SAFETY: every definition starts from Box2D's default, and outlives the call that reads it.
        unsafe {
            let zero = b2Vec2 { x: 0.0, y: 0.0 };
            let mut world = b2DefaultWorldDef();
            (world.gravity, world.enableSleep, world.enableContinuous) = (zero, false, false);
            let world = b2CreateWorld(&world);
            let (mut body, mut shape) = (b2DefaultBodyDef(), b2DefaultShapeDef());
            (body.type_, body.motionLocks.angularZ) = (b2BodyType_b2_dynamicBody, true);
            shape.material.friction = 0.0;
            let create = |&Vec2 { x, y }| {
                body.position = b2Vec2 { x, y };
                let id = b2CreateBody(world, &body);
                b2CreateCircleShape(id, &shape, &b2Circle { center: zero, radius: RADIUS });
                id
            };
            Self { world, bodies: positions.iter().map(create).collect() }
        }
    }
}

impl Solver for Box2d {
    fn tick(&mut self, target: Vec2) {
        // SAFETY: the world and its bodies are alive, and only this thread uses them.
        unsafe {
            for &body in &self.bodies {
                let [position, velocity] =
                    [b2Body_GetPosition(body), b2Body_GetLinearVelocity(body)]
                        .map(|v| vec2(v.x, v.y));
                let Vec2 { x, y } = steered(position, velocity, target);
                b2Body_SetLinearVelocity(body, b2Vec2 { x, y });
            }
            b2World_Step(self.world, 1.0 / 60.0, SUB_STEPS);
        }
    }

    fn positions(&self) -> Vec<Vec2> {
        // SAFETY: as in `tick`.
        let positions = self.bodies.iter().map(|&body| unsafe { b2Body_GetPosition(body) });
        positions.map(|position| vec2(position.x, position.y)).collect()
    }
}
