// Generated from the events declared in Go, by their test under -update-events. DO NOT EDIT.

/**
 * @typedef {object} Handicap
 * @property {number} rate
 * @property {number} rows
 * @property {number} fall_frames
 */

/**
 * @typedef {object} SoloRules
 * @property {string} mode
 * @property {number} [limit_ms]
 * @property {number} [limit_pairs]
 * @property {number} first_piece
 * @property {string} [day]
 */

/**
 * @typedef {object} StartedEvent
 * @property {"started"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} match
 * @property {string[]} order
 * @property {Record<string, string>} names
 * @property {number} target
 * @property {Record<string, Handicap>} [handicaps]
 * @property {SoloRules} [solo]
 */

/**
 * @typedef {object} CountdownEvent
 * @property {"countdown"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} round
 * @property {number} ms
 * @property {number} go_at
 * @property {boolean} resumed
 */

/**
 * @typedef {object} GoEvent
 * @property {"go"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} round
 * @property {number} [began]
 */

/**
 * @typedef {object} MarginEvent
 * @property {"margin"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} rate
 */

/**
 * @typedef {object} RoundEvent
 * @property {"round"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string | null} winner
 * @property {number} round
 * @property {Record<string, number>} wins
 * @property {string} reason
 */

/**
 * @typedef {object} FinishedEvent
 * @property {"finished"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} match
 * @property {string[]} winners
 * @property {Record<string, number>} wins
 * @property {string} reason
 * @property {boolean} [ended]
 * @property {number} [score]
 * @property {Record<string, number>} [places]
 * @property {string[]} [left]
 * @property {string} champion
 * @property {string[]} played
 * @property {Record<string, number>} matches_won
 */

/**
 * @typedef {object} Queue
 * @property {number} ready
 * @property {number} pending
 * @property {Record<string, number>} [from]
 */

/**
 * @typedef {object} SetupEvent
 * @property {"setup"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {Record<string, string[]>} fields
 * @property {Record<string, Queue>} queues
 */

/**
 * @typedef {object} WaveEvent
 * @property {"wave"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} wave
 * @property {Record<string, Queue>} queues
 */

/**
 * @typedef {object} ForfeitedEvent
 * @property {"forfeited"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {Record<string, Queue>} queues
 */

/**
 * @typedef {object} PausedEvent
 * @property {"paused"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 */

/**
 * @typedef {object} ResumedEvent
 * @property {"resumed"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 */

/**
 * @typedef {object} PieceEvent
 * @property {"piece"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {number} piece
 * @property {string[]} pairs
 */

/**
 * @typedef {object} PlacedEvent
 * @property {"placed"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {number} piece
 * @property {number} column
 * @property {number} rotation
 * @property {string[]} field
 * @property {[[number, number], [number, number]]} cells
 * @property {boolean} pops
 * @property {boolean} auto
 */

/**
 * @typedef {object} Attack
 * @property {number} cancelled
 * @property {number} sent
 * @property {number} carry
 * @property {number} total
 * @property {Record<string, Queue>} queues
 */

/**
 * @typedef {object} SnapshotEvent
 * @property {"snapshot"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {string} [phase]
 * @property {number} chain
 * @property {number} score
 * @property {string[]} field
 * @property {[number, number][]} cells
 * @property {[number, number, number][]} [falls]
 * @property {Attack} [attack]
 */

/**
 * @typedef {object} ResolvedEvent
 * @property {"resolved"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {number} chains
 * @property {number} score
 * @property {string[]} field
 * @property {boolean} all_clear
 * @property {Record<string, Queue>} queues
 */

/**
 * @typedef {object} NuisanceEvent
 * @property {"nuisance"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {string[]} field
 * @property {[number, number][]} cells
 * @property {number} count
 * @property {Record<string, Queue>} queues
 */

/**
 * @typedef {object} LostEvent
 * @property {"lost"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 */

/**
 * @typedef {object} PoseEvent
 * @property {"pose"} type
 * @property {string} by
 * @property {number} piece
 * @property {number} row
 * @property {number} column
 * @property {number} rotation
 */

/**
 * @typedef {object} AimEvent
 * @property {"aim"} type
 * @property {string} by
 * @property {number} piece
 * @property {number} column
 * @property {number} rotation
 * @property {number} ms
 */

/**
 * @typedef {(
 *   | StartedEvent
 *   | CountdownEvent
 *   | GoEvent
 *   | MarginEvent
 *   | RoundEvent
 *   | FinishedEvent
 *   | SetupEvent
 *   | WaveEvent
 *   | ForfeitedEvent
 *   | PausedEvent
 *   | ResumedEvent
 *   | PieceEvent
 *   | PlacedEvent
 *   | SnapshotEvent
 *   | ResolvedEvent
 *   | NuisanceEvent
 *   | LostEvent
 *   | PoseEvent
 *   | AimEvent
 * )} VersusEvent
 */

export {};
