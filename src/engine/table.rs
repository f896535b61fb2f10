//! Data tables: an enum in which each variant has a row of figures.
//!
//! This is data-driven design. A new weapon or enemy is one more row, and no array has to be kept
//! in step with the enum by hand.
//!
//! ```
//! pub struct FruitRow {
//!     pub points: u32,
//! }
//!
//! zombie_smash::table! {
//!     /// What can be caught.
//!     Fruit: FruitRow {
//!         Cherry => FruitRow { points: 10 },
//!         Melon => FruitRow { points: 50 },
//!     }
//! }
//!
//! assert_eq!(Fruit::Melon.row().points, 50);
//! assert_eq!(Fruit::from_id("Cherry"), Some(Fruit::ALL[0]));
//! ```

#[doc(hidden)]
pub use serde;

/// Declares a [data table](crate::engine::table). A variant is serialised by its name, so rows can
/// be added and reordered without changing what a save means.
#[macro_export]
macro_rules! table {
    (
        $(#[$doc:meta])* $name:ident: $row:ty {
            $($(#[$variant_doc:meta])* $variant:ident => $value:expr,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[allow(missing_docs, reason = "a variant's row describes it")]
        pub enum $name { $($(#[$variant_doc])* $variant,)* }

        impl $name {
            /// Every variant, in the table's order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            /// How many variants there are.
            pub const COUNT: usize = Self::ALL.len();
            const IDS: &[&str] = &[$(stringify!($variant),)*];

            /// Its row of the table.
            pub const fn row(self) -> &'static $row {
                static ROWS: [$row; $name::COUNT] = [$($value,)*];
                &ROWS[self as usize]
            }

            /// The variant's name in the source, which saves know it by.
            pub const fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }

            /// The variant with this [`id`](Self::id).
            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.id() == id)
            }
        }

        const _: () = {
            use $crate::engine::table::serde;

            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                    out.serialize_str(self.id())
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    let id = <&str>::deserialize(from)?;
                    Self::from_id(id).ok_or_else(|| serde::de::Error::unknown_variant(id, Self::IDS))
                }
            }
        };
    };
}
