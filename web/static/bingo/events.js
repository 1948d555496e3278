// Generated from the events declared in Go, by their test under -update-events. DO NOT EDIT.

/**
 * @typedef {object} StartedEvent
 * @property {"started"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} match
 * @property {string[]} order
 */

/**
 * @typedef {object} Place
 * @property {string[]} players
 * @property {number} calls
 * @property {string[]} [beaten]
 */

/**
 * @typedef {object} StageEvent
 * @property {"stage"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} stage
 * @property {string | null} turn
 * @property {number | null} deadline
 * @property {number} turn_ms
 * @property {Place[] | null} podium
 */

/**
 * @typedef {object} ReadyEvent
 * @property {"ready"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 */

/**
 * @typedef {object} Leader
 * @property {string} by
 * @property {number} away
 */

/**
 * @typedef {object} Nearness
 * @property {number[]} counts
 * @property {Leader[]} leaders
 */

/**
 * @typedef {object} CalledEvent
 * @property {"called"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {number} number
 * @property {boolean} stand_in
 * @property {string} [clue]
 * @property {Record<string, number>} lines
 * @property {string | null} turn
 * @property {number | null} deadline
 * @property {Nearness} [near]
 * @property {string} [word]
 * @property {Record<string, number>} [cells]
 */

/**
 * @typedef {object} ProgressEvent
 * @property {"progress"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {number} lines
 */

/**
 * @typedef {object} ClaimedEvent
 * @property {"claimed"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 */

/**
 * @typedef {object} ClockEvent
 * @property {"clock"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number | null} deadline
 */

/**
 * @typedef {object} AbandonedEvent
 * @property {"abandoned"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 */

/**
 * @typedef {object} FinishedEvent
 * @property {"finished"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} match
 * @property {string[]} winners
 * @property {boolean} [ended]
 * @property {Record<string, number[]>} cards
 * @property {Record<string, number>} wins
 * @property {Place[]} [podium]
 * @property {Record<string, number[][]>} [more_cards]
 * @property {Record<string, string[]>} [written]
 */

/**
 * @typedef {object} ListEvent
 * @property {"list"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} words
 * @property {number} clues
 * @property {number} [picked]
 * @property {number} [sample]
 */

/**
 * @typedef {object} ClueEvent
 * @property {"clue"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} clue
 */

/**
 * @typedef {object} MarksEvent
 * @property {"marks"} type
 * @property {string} by
 * @property {number[]} marks
 */

/**
 * @typedef {object} Entry
 * @property {string} word
 * @property {string} [clue]
 */

/**
 * @typedef {object} WordsEvent
 * @property {"words"} type
 * @property {Entry[]} words
 * @property {string[]} [picked]
 * @property {number} [sample]
 */

/**
 * @typedef {object} WinningCard
 * @property {string} [by]
 * @property {string} [paper]
 * @property {number[]} card
 */

/**
 * @typedef {object} PrizeEvent
 * @property {"prize"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} pattern
 * @property {string[]} players
 * @property {number} calls
 * @property {string[]} [paper]
 * @property {WinningCard[]} [cards]
 */

/**
 * @typedef {object} NearEvent
 * @property {"near"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number[]} counts
 * @property {Leader[]} leaders
 */

/**
 * @typedef {object} PaceEvent
 * @property {"pace"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} seconds
 * @property {number | null} deadline
 */

/**
 * @typedef {object} CheckedEvent
 * @property {"checked"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} id
 * @property {number[]} card
 * @property {string} pattern
 * @property {number} away
 */

/**
 * @typedef {object} PaperClaimsEvent
 * @property {"paper_claims"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string[]} cards
 */

/**
 * @typedef {object} Winner
 * @property {string} [by]
 * @property {string} [name]
 * @property {string} [paper]
 * @property {Record<string, number>} prizes
 * @property {number} total
 */

/**
 * @typedef {object} EveningEvent
 * @property {"evening"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {number} games
 * @property {Winner[] | null} winners
 */

/**
 * @typedef {object} SayAgainEvent
 * @property {"say_again"} type
 */

/**
 * @typedef {object} PaperCard
 * @property {string} id
 * @property {number[]} card
 */

/**
 * @typedef {object} PaperEvent
 * @property {"paper"} type
 * @property {string} style
 * @property {PaperCard[]} cards
 */

/**
 * @typedef {object} Goal
 * @property {string} pattern
 * @property {number[]} parts
 * @property {number} need
 */

/**
 * @typedef {object} PatternsEvent
 * @property {"patterns"} type
 * @property {Record<string, Goal[]>} styles
 */

/**
 * @typedef {object} EnteredEvent
 * @property {"entered"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {Record<string, string>} names
 * @property {number} lines
 * @property {number} [team]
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
 * @property {number | null} deadline
 */

/**
 * @typedef {object} Answer
 * @property {number} number
 * @property {string} verdict
 * @property {number} [during]
 */

/**
 * @typedef {object} ReportedFor
 * @property {string} id
 * @property {number} [team]
 * @property {number} [place]
 * @property {boolean} [late]
 * @property {boolean} [left]
 * @property {Answer[]} answers
 */

/**
 * @typedef {object} ReportEvent
 * @property {"report"} type
 * @property {string} match
 * @property {number} at
 * @property {number} size
 * @property {number} lines
 * @property {string[]} [words]
 * @property {string[]} [clues]
 * @property {number[]} called
 * @property {ReportedFor[]} players
 * @property {Record<string, string>} names
 */

/**
 * @typedef {object} TeamsEvent
 * @property {"teams"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {Record<string, number>} teams
 * @property {boolean} [whole]
 */

/**
 * @typedef {object} OfferedEvent
 * @property {"offered"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {number} serial
 * @property {number} number
 * @property {string} caller
 */

/**
 * @typedef {object} AcceptedEvent
 * @property {"accepted"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {number} number
 * @property {string} word
 * @property {Record<string, number>} cells
 * @property {Record<string, number>} lines
 */

/**
 * @typedef {object} DeclinedEvent
 * @property {"declined"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 */

/**
 * @typedef {object} OwnWordsEvent
 * @property {"own_words"} type
 * @property {string[]} words
 * @property {number[]} [repeats]
 * @property {number[]} [rude]
 */

/**
 * @typedef {object} OfferWord
 * @property {string} by
 * @property {number} serial
 * @property {number} number
 * @property {string} caller
 * @property {string} word
 */

/**
 * @typedef {object} OffersEvent
 * @property {"offers"} type
 * @property {OfferWord[]} offers
 */

/**
 * @typedef {(
 *   | StartedEvent
 *   | StageEvent
 *   | ReadyEvent
 *   | CalledEvent
 *   | ProgressEvent
 *   | ClaimedEvent
 *   | ClockEvent
 *   | AbandonedEvent
 *   | FinishedEvent
 *   | ListEvent
 *   | ClueEvent
 *   | MarksEvent
 *   | WordsEvent
 *   | PrizeEvent
 *   | NearEvent
 *   | PaceEvent
 *   | CheckedEvent
 *   | PaperClaimsEvent
 *   | EveningEvent
 *   | SayAgainEvent
 *   | PaperEvent
 *   | PatternsEvent
 *   | EnteredEvent
 *   | PausedEvent
 *   | ResumedEvent
 *   | ReportEvent
 *   | TeamsEvent
 *   | OfferedEvent
 *   | AcceptedEvent
 *   | DeclinedEvent
 *   | OwnWordsEvent
 *   | OffersEvent
 * )} BingoEvent
 */

export {};
