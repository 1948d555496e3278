// Generated from the events declared in Go, by their test under -update-events. DO NOT EDIT.

/**
 * @typedef {object} Move
 * @property {number} column
 * @property {number} rotation
 */

/**
 * @typedef {object} Goal
 * @property {number} kind
 * @property {number} colour
 * @property {number} n
 */

/**
 * @typedef {object} Step
 * @property {number} puyos
 * @property {number} power
 * @property {number} colour_bonus
 * @property {number} group_bonus
 * @property {number} score
 * @property {number} nuisance
 */

/**
 * @typedef {object} FieldEvent
 * @property {"field"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string[]} field
 * @property {string[]} [start]
 * @property {string[]} [pairs]
 * @property {Move[]} [moves]
 * @property {number} played
 * @property {Goal} [goal]
 * @property {string} [puzzle]
 * @property {Step[]} [steps]
 * @property {string[]} [order]
 * @property {string} [verdict]
 * @property {number} [popped]
 * @property {string[]} [landed]
 * @property {number} [chain]
 * @property {number} [score]
 * @property {string} [history]
 * @property {string} [stroke]
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number} [dropped]
 * @property {string} [auto]
 */

/**
 * @typedef {object} Aim
 * @property {number} chains
 * @property {number} score
 */

/**
 * @typedef {object} PlacedEvent
 * @property {"placed"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} column
 * @property {number} rotation
 * @property {string[]} field
 * @property {[number, number][]} cells
 * @property {Step[]} [steps]
 * @property {string[]} [order]
 * @property {boolean} [recorded]
 * @property {boolean} [stepped]
 * @property {string} [by]
 * @property {Aim} [aim]
 * @property {string} [verdict]
 * @property {number} [popped]
 */

/**
 * @typedef {object} SnapshotEvent
 * @property {"snapshot"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} [phase]
 * @property {number} chain
 * @property {number} score
 * @property {string[]} field
 * @property {[number, number][]} cells
 * @property {[number, number, number][]} [falls]
 * @property {number} step_ms
 * @property {string[]} [order]
 */

/**
 * @typedef {object} PlaybackEvent
 * @property {"playback"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} [phase]
 * @property {number} chain
 * @property {number} score
 * @property {string[]} field
 * @property {[number, number][]} cells
 * @property {[number, number, number][]} [falls]
 * @property {number} step_ms
 * @property {string[]} [order]
 * @property {boolean} paused
 */

/**
 * @typedef {object} ResolvedEvent
 * @property {"resolved"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} chains
 * @property {number} score
 * @property {string[]} field
 */

/**
 * @typedef {object} LockEvent
 * @property {"lock"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {boolean} locked
 */

/**
 * @typedef {object} SpeedEvent
 * @property {"speed"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} step_ms
 * @property {number} option
 */

/**
 * @typedef {object} AutoEvent
 * @property {"auto"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} auto
 */

/**
 * @typedef {object} ThinkingEvent
 * @property {"thinking"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} thinking
 */

/**
 * @typedef {object} SolutionEvent
 * @property {"solution"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} status
 * @property {number} played
 */

/**
 * @typedef {object} HintEvent
 * @property {"hint"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {Move} move
 * @property {number} chains
 * @property {number} score
 * @property {string[]} [field]
 * @property {[number, number][]} [trigger]
 * @property {string[]} [order]
 */

/**
 * @typedef {(
 *   | FieldEvent
 *   | PlacedEvent
 *   | SnapshotEvent
 *   | PlaybackEvent
 *   | ResolvedEvent
 *   | LockEvent
 *   | SpeedEvent
 *   | AutoEvent
 *   | ThinkingEvent
 *   | SolutionEvent
 *   | HintEvent
 * )} PuyoEvent
 */

export {};
