//! A panic in WebAssembly traps and prints nothing, so the code that words its message is of no use.

use std::collections::BTreeSet;
use walrus::ir::{Instr, InstrLocId, Unreachable, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, Data, DataKind, FunctionId, Module};

/// How the paths of the functions in `core` that only panic start.
const PANICS: [&str; 7] = [
    "panicking::",
    "option::unwrap_failed",
    "option::expect_failed",
    "result::unwrap_failed",
    "slice::index::slice_index_fail",
    "str::slice_error_fail",
    "cell::panic_already",
];

fn is_panic(name: &str) -> bool {
    // The crate's name may be followed by a hash.
    let path = name.split_once("::").filter(|(root, _)| root.starts_with("core"));
    path.is_some_and(|(_, path)| PANICS.iter().any(|start| path.starts_with(start)))
}

struct Traps(BTreeSet<FunctionId>);

impl VisitorMut for Traps {
    fn visit_instr_mut(&mut self, instruction: &mut Instr, _: &mut InstrLocId) {
        if matches!(instruction, Instr::Call(call) if self.0.contains(&call.func)) {
            *instruction = Unreachable {}.into();
        }
    }
}

/// Traps at once, wherever a panic would start.
pub(crate) fn trap(module: &mut Module) {
    let panics =
        module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut traps = Traps(panics.map(|function| function.id()).collect());
    for (_, body) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut traps, body, body.entry_block());
    }
}

/// Blanks each record of where a panic would come from: a file's address and length, a line and a column.
/// The files' names go too, since they are paths on the machine that built this.
pub(crate) fn blank_locations(module: &mut Module) {
    for id in Vec::from_iter(module.data.iter().map(Data::id)) {
        let Data { kind, value: bytes, .. } = module.data.get_mut(id);
        let &mut DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = kind else {
            continue;
        };
        let file_of = |at: usize| {
            let [address, length, line, column] = [0, 4, 8, 12].map(|field| {
                bytes[at + field..]
                    .first_chunk()
                    .map_or(0, |word| u32::from_le_bytes(*word) as usize)
            });
            let start = address.checked_sub(base as usize)?;
            let name = bytes
                .get(start..start + length)
                .filter(|name| name.ends_with(b".rs") && name.contains(&b'/'))?;
            let is_place = (1..100_000).contains(&line) && (1..1000).contains(&column);
            (is_place && name.iter().all(u8::is_ascii_graphic))
                .then_some([at..at + 16, start..start + length])
        };
        let ranges = Vec::from_iter(
            (0..bytes.len().saturating_sub(15)).step_by(4).filter_map(file_of).flatten(),
        );
        ranges.into_iter().for_each(|range| bytes[range].fill(0));
    }
}
