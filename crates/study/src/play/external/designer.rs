//! A team's own program as the designer of its levels.

use super::{MAX_LINE, Program, VERSION};
use crate::call::{Call, CallError};
use crate::host::Host;
use permille_calibration::generate::{Brief, Design, Designer, Edit};
use permille_config::{Fault, Within, from_value, printable};
use serde_json::{Value, json};
use std::time::Duration;

/// The most cells along a side of a board.
const MAX_SIDE: usize = 64;

struct ProgramDesigner<'a> {
    program: Program,
    move_limit_path: String,
    host: &'a dyn Host,
}

pub(super) fn new<'a>(
    template: &Value,
    host: &'a dyn Host,
) -> Result<Box<dyn Designer + 'a>, Fault> {
    let program: Program = from_value(template)?;
    if program.command.is_empty() {
        return Err(Fault::at("command", "expected a program and its arguments"));
    }
    Ok(Box::new(ProgramDesigner {
        move_limit_path: program.move_limit_path().unwrap_or_else(|| "config.moves".to_owned()),
        program,
        host,
    }))
}

impl ProgramDesigner<'_> {
    fn ask(&self, request: &Value) -> Result<Option<Design>, Fault> {
        let (line, mut reply) = (format!("{request}\n"), None);
        let call = Call::new(
            line.as_bytes(),
            Duration::from_secs(self.program.timeout_seconds.u64()),
            MAX_LINE,
        );
        let ended = self.host.converse(&self.program.command, &call, &mut |line| {
            let shown = || printable(&line.chars().take(200).collect::<String>());
            let value: Value = serde_json::from_str(line)
                .map_err(|_| Fault::new(format_args!("wrote `{}`, which is not JSON", shown())))?;
            reply = from_value::<Option<Design>>(&value)
                .map_err(|fault| Fault::new(format_args!("wrote `{}`: {fault}", shown())))?;
            Ok(false)
        });
        let fault = match ended {
            Ok(()) => {
                return reply
                    .map(|design| self.whole(design))
                    .transpose()
                    .within("game.external.command");
            }
            Err(CallError::Refused(fault)) => fault,
            Err(CallError::Failed(why) | CallError::Rejected { body: why, .. }) => {
                let (why, log) = why.split_once('\n').unwrap_or((&why, "to generate levels, it must answer a line that has `brief` in place of `trials`"));
                Fault::new(format_args!("when asked for a design, the program {why}"))
                    .with_help(log)
            }
        };
        Err(fault.within("game.external.command"))
    }

    /// The program knows only its own `config`, which is one key of the game's.
    fn whole(&self, mut design: Design) -> Result<Design, Fault> {
        if design.layers.iter().any(|rows| {
            rows.len() > MAX_SIDE || rows.iter().any(|row| row.chars().count() > MAX_SIDE)
        }) {
            return Err(Fault::new(format_args!(
                "a design's board may have at most {MAX_SIDE} cells each way"
            )));
        }
        let own = std::mem::replace(&mut design.config, json!(self.program));
        design.config["config"] =
            from_value::<serde_json::Map<String, Value>>(&own).within("config")?.into();
        Ok(design)
    }
}

impl Designer for ProgramDesigner<'_> {
    fn draft(&self, brief: &Brief, seed: u32) -> Result<Option<Design>, Fault> {
        self.ask(&json!({ "version": VERSION, "config": self.program.config, "brief": brief, "seed": seed }))
    }

    fn edit(&self, brief: &Brief, design: &Design, edit: Edit) -> Result<Option<Design>, Fault> {
        let mut own = design.clone();
        own.config = design.config["config"].clone();
        self.ask(&json!({ "version": VERSION, "config": self.program.config, "brief": brief, "seed": edit.seed, "design": own, "harder": edit.harder }))
    }

    fn move_limit_path(&self) -> &str {
        &self.move_limit_path
    }
}
