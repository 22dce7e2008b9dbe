//! Puts like functions together, so that gzip, which looks back only 32 KB, finds their likeness.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use walrus::ir::{Instr, InstrLocId, Visitor, dfs_in_order};
use walrus::{FunctionId, Module};

/// The most called functions go first, where a call to them takes fewest bytes.
const POPULAR: usize = 100;

#[derive(Default)]
struct Reader {
    calls: BTreeMap<FunctionId, u32>,
    /// Of one function's instructions, without their operands.
    shape: DefaultHasher,
}

impl Visitor<'_> for Reader {
    fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
        std::mem::discriminant(instruction).hash(&mut self.shape);
        if let Instr::Call(call) = instruction {
            *self.calls.entry(call.func).or_default() += 1;
        }
    }
}

/// Names each function by its place, since wasm-opt can sort by name.
pub(crate) fn by_likeness(module: &mut Module) {
    let (mut reader, mut functions) = (Reader::default(), Vec::new());
    for (id, body) in module.funcs.iter_local() {
        dfs_in_order(&mut reader, body, body.entry_block());
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default();
        let path = name.rsplit_once("::h").map_or(name, |(path, _)| path);
        // The copies of a generic function are alike, and so are those of one method of a trait.
        let is_of_trait = path.starts_with('<') || path.contains("<impl");
        let family = path.rsplit("::").next().filter(|_| is_of_trait).unwrap_or(path);
        functions.push((
            family.to_owned(),
            body.size(),
            std::mem::take(&mut reader.shape).finish(),
            id,
        ));
    }
    functions.sort_by_key(|function| Reverse(reader.calls.get(&function.3)));
    functions.get_mut(POPULAR..).unwrap_or_default().sort_unstable();
    for (place, (.., id)) in functions.into_iter().enumerate() {
        module.funcs.get_mut(id).name = Some(format!("{place:08}"));
    }
}
