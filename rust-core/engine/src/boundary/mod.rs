//! Everything that crosses between a host and the engine. The serde forms are the wire format.

mod declarations;
mod effect;
mod event;
mod permissions;
mod question;
mod records;
mod surroundings;

pub use declarations::{Declarations, DeclaredCommand, DeclaredPermission};
pub use effect::{BarColor, Cell, Effect, Facing, Wall};
pub use event::{Event, PackStatus, Timed};
pub use permissions::{Permission, Permissions};
pub use question::{Question, Reply};
pub use records::{Pose, Score};
pub use surroundings::{Area, Block, Cuboid, Surroundings};
