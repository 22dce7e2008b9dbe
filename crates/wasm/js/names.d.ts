// `cargo xtask npm` writes `names.js`, by asking each wasm file what it has.

import type { StudyPart } from "./load.js";

/** The games and kinds that only one part has. */
export const NAMES: Record<StudyPart, { games: string[]; kinds: string[] }>;
