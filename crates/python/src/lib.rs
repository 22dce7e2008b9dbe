//! `permille._native`, the compiled half of the Python package. `python/permille` has the rest,
//! and `_native.pyi` there describes what is here.

mod dice;
mod error;
mod generators;
mod idle;
mod job;
mod match3;
mod rewards;
mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<generators::Stream>()?;
    module.add_class::<generators::Lcg32>()?;
    module.add_class::<dice::Dice>()?;
    module.add_class::<dice::Distribution>()?;
    module.add_class::<match3::Level>()?;
    module.add_class::<match3::Bot>()?;
    module.add_class::<match3::Match3>()?;
    module.add_class::<rewards::Formula>()?;
    module.add_class::<rewards::Loot>()?;
    module.add_class::<rewards::Banner>()?;
    module.add_class::<rewards::Pity>()?;
    module.add_class::<rewards::Progression>()?;
    module.add_class::<rewards::Player>()?;
    module.add_class::<idle::Economy>()?;
    module.add_class::<idle::Run>()?;
    module.add_class::<job::Request>()?;
    module.add_class::<job::Study>()?;
    module.add_class::<job::Job>()?;
    module.add_class::<job::Finished>()?;
    module.add_function(wrap_pyfunction!(idle::short, module)?)?;
    module.add_function(wrap_pyfunction!(job::command, module)?)?;
    module.add_function(wrap_pyfunction!(job::play, module)?)?;
    module.add_function(wrap_pyfunction!(job::schema, module)?)?;
    module.add_function(wrap_pyfunction!(job::write, module)?)
}
