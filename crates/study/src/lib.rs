//! The study engine. A *study* is a JSON document that asks one question, and its `kind` says which.
//!
//! A [`Registry`] lists the games and kinds that studies may name. It starts with the kinds that
//! work on any game, such as `simulate`, `calibrate` and `sweep`, and with the balance gate. This
//! crate knows no genre: a game joins through [`StudyGame`] and a kind through [`StudyKind`],
//! whether it is built into Permille or is your own.
//!
//! ```
//! use permille_study::config::Document;
//! use permille_study::report::Report;
//! use permille_study::{Failure, Local, Registry, Study, StudyKind, StudyResult};
//!
//! /// Works out the gold that a quest pays.
//! #[derive(serde::Deserialize, schemars::JsonSchema)]
//! struct Quest {
//!     level: u16,
//! }
//!
//! #[derive(serde::Serialize, schemars::JsonSchema)]
//! struct Reward {
//!     gold: u32,
//! }
//!
//! impl StudyKind for Quest {
//!     const NAME: &'static str = "quest";
//!     type Result = Reward;
//!
//!     fn solve(self, _: &Study<'_>) -> Result<Reward, Failure> {
//!         Ok(Reward { gold: 25 * u32::from(self.level) })
//!     }
//! }
//!
//! impl StudyResult for Reward {
//!     fn title(&self) -> String {
//!         "Quest reward".to_owned()
//!     }
//!
//!     fn report(&self, report: &mut Report) {
//!         report.fact("gold", self.gold);
//!     }
//! }
//!
//! let mut registry = Registry::new();
//! registry.kind::<Quest>();
//! let study = Document::parse("quest.json", r#"{ "version": 1, "kind": "quest", "level": 4 }"#)?;
//! assert_eq!(registry.run(&study, &Local)?.result()["gold"], 100);
//! assert_eq!(registry.solve::<Quest>(&study, &Local)?.gold, 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod error;
mod gate;
mod host;
mod kind;
pub mod kinds;
mod play;
mod registry;
#[cfg(feature = "schema")]
mod schema;
mod study;
mod tables;

pub use answer::Answer;
pub use error::{Error, Failure};
#[doc(hidden)]
pub use gate::CheckedLevel;
pub use gate::{Check, DiffOptions, Gate, Side};
pub use host::{Call, CallError, Host, Local, Progress};
pub use kind::{PairedGames, StudyKind, StudyResult, TunedValue};
pub use kinds::VerdictName;
pub use permille_calibration::generate;
pub use play::{
    Batch, ChangeInterval, DiagnoseVTable, Estimate, ExactValue, GameKeys, GoalDiagnosis,
    LossDiagnosis, MeanEstimate, Measured, MechanicsVTable, PackedGame, Percentiles, Played,
    PlayerKeys, PlayerTally, PreparedGame, RegimeSummary, Retry, Setup, StudyGame, TurnLimit,
    floor_permille,
};
pub use registry::Registry;
pub use study::{FORMAT_VERSION, Study};
pub use {permille_config as config, permille_report as report, permille_sim as sim};
