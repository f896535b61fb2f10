//! Short scenarios: each sets a scene, acts, and checks what came of it.

mod breeds;
mod flood;
mod mutations;
mod night;
mod players;
mod properties;
mod scene;
