//! Loot tables, drops with pity, banners, and how long a player waits for each.
//!
//! ```
//! use permille_loot::Banner;
//! use permille_loot::rng::{Purpose, Stream};
//!
//! let banner = Banner::from_json(r#"{ "rule": { "chancePermille": "0.9%" }, "spark": 150, "copies": 2 }"#)?;
//! assert_eq!(format!("{:.1}", banner.wait()?.mean().to_f64()), "147.2");
//!
//! let mut pity = banner.new_player();
//! banner.pull(&mut pity, &mut Stream::new(1, Purpose::new("pulls"), 0));
//! assert_eq!(banner.load(banner.save(&pity))?, pity);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[rustfmt::skip]
pub mod builders;
mod banner;
mod banner_wait;
mod copies;
mod luck;
mod odds;
mod table;
mod valued;
mod wait;

pub use banner::{Banner, BannerConfig, BoxConfig, Featured, Pity, Pull, Start};
#[doc(hidden)]
pub use luck::mean_tries;
pub use luck::{Luck, LuckConfig};
pub use permille_formula as formula;
pub use permille_sim::{self as sim, config, math, rng};
pub use table::{Entry, Loot, Table, Tables};
pub use valued::ValuedTable;
pub use wait::Wait;

permille_sim::precompile!(Banner, permille_sim::Random);
