//! Poses for the dead. Every drawing of one names its parts alike, so these fit them all.

use super::stride;
use crate::engine::gfx::Pose;
use crate::engine::gfx::art::{PartTransform, part_transform};

/// What one of the dead is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    /// A frame of the walk cycle.
    Walking(usize),
    /// Arms up, just before an attack.
    Rearing,
    /// The attack itself.
    Striking,
}

/// The parts that are a head, or are worn on one.
const HEAD_PARTS: [&str; 7] = ["head", "face", "warning", "hair", "brain", "locks", "stitches"];

impl Stance {
    /// How the parts are moved. Hand them to a [`Pose`].
    pub fn transforms(self, pose: &Pose) -> [PartTransform; 12] {
        let (stride, arm_degrees, lunge) = match self {
            Self::Walking(frame) => (stride(frame), stride(frame) * 10.0, 0.0),
            Self::Rearing => (0.0, -75.0, -1.0),
            Self::Striking => (1.0, 30.0, 2.0),
        };
        // The head moves by whole pixels at any size, or the face would shimmer.
        let pixel = 1.0 / pose.scale.y;
        let limbs = [
            part_transform("near_leg", stride * -28.0, 0.0, 0.0),
            part_transform("far_leg", stride * 28.0, 0.0, 0.0),
            part_transform("arms", arm_degrees, lunge * pixel, 0.0),
            part_transform("far_arm", arm_degrees - stride * 20.0, lunge * pixel, 0.0),
            part_transform("cape", stride * 4.0, 0.0, 0.0),
        ];
        let head =
            HEAD_PARTS.map(|part| part_transform(part, 0.0, lunge * pixel, stride.abs() * pixel));
        std::array::from_fn(|n| limbs.get(n).copied().unwrap_or_else(|| head[n - limbs.len()]))
    }

    /// The parts that it leaves out.
    pub fn hidden(self) -> &'static [&'static str] {
        if self == Self::Rearing { &[] } else { &["warning"] }
    }
}
