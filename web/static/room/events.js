// Generated from the events declared in Go, by their test under -update-events. DO NOT EDIT.

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {string} [bot]
 * @property {string} [avatar]
 * @property {boolean} [online]
 */

/**
 * @typedef {object} JoinedEvent
 * @property {"joined"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {Member} member
 */

/**
 * @typedef {object} LeftEvent
 * @property {"left"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} member
 * @property {string} name
 * @property {string} reason
 */

/**
 * @typedef {object} RenamedEvent
 * @property {"renamed"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} member
 * @property {string} name
 * @property {boolean} [by_host]
 */

/**
 * @typedef {object} HostEvent
 * @property {"host"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} host
 * @property {string} owner
 */

/**
 * @typedef {object} ChatEvent
 * @property {"chat"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} by
 * @property {string} name
 * @property {string} text
 */

/**
 * @typedef {object} OptionsEvent
 * @property {"options"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {unknown} options
 * @property {boolean} public
 * @property {boolean} password
 * @property {number} seats
 * @property {string} [unrated]
 * @property {boolean} [chat_off]
 * @property {boolean} [locked]
 * @property {boolean} [private_replays]
 * @property {boolean} [auto_start]
 * @property {boolean} [auto_next]
 */

/**
 * @typedef {object} AvatarEvent
 * @property {"avatar"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} member
 * @property {string} avatar
 */

/**
 * @typedef {object} CoHostEvent
 * @property {"co_host"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} member
 * @property {boolean} co_host
 */

/**
 * @typedef {object} MutedEvent
 * @property {"muted"} type
 * @property {number} seq
 * @property {number} [at_ms]
 * @property {string} member
 * @property {boolean} muted
 */

/**
 * @typedef {object} ChatLine
 * @property {string} by
 * @property {string} name
 * @property {string} text
 */

/**
 * @typedef {object} UpNext
 * @property {string[]} players
 * @property {number} [starts_at]
 */

/**
 * @typedef {object} RoomView
 * @property {string} code
 * @property {string} game
 * @property {string} phase
 * @property {string} host
 * @property {string} owner
 * @property {string[]} co_hosts
 * @property {string[]} muted
 * @property {boolean} [waiting]
 * @property {string} [unrated]
 * @property {unknown} options
 * @property {boolean} public
 * @property {boolean} password
 * @property {string} [match]
 * @property {string[]} bots
 * @property {number} seats
 * @property {number} spectators
 * @property {Member[]} members
 * @property {ChatLine[]} chat
 * @property {boolean} [quick]
 * @property {UpNext} up_next
 * @property {boolean} [chat_off]
 * @property {boolean} [locked]
 * @property {boolean} [private_replays]
 * @property {boolean} [auto_start]
 * @property {boolean} [auto_next]
 */

/**
 * @typedef {object} WelcomeEvent
 * @property {"welcome"} type
 * @property {string} you
 * @property {string} name
 * @property {string} role
 * @property {string} [token]
 * @property {number} seq
 * @property {number} last_id
 * @property {number} now
 * @property {RoomView} room
 * @property {unknown} game
 * @property {string} replay_key
 */

/**
 * @typedef {object} YouEvent
 * @property {"you"} type
 * @property {string} name
 * @property {string} role
 * @property {string} [token]
 */

/**
 * @typedef {object} ViewEvent
 * @property {"view"} type
 * @property {unknown} game
 */

/**
 * @typedef {object} PresenceEvent
 * @property {"presence"} type
 * @property {string} member
 * @property {boolean} online
 */

/**
 * @typedef {object} SpectatorsEvent
 * @property {"spectators"} type
 * @property {number} count
 */

/**
 * @typedef {object} WaitingEvent
 * @property {"waiting"} type
 * @property {boolean} waiting
 */

/**
 * @typedef {object} LimitedEvent
 * @property {"limited"} type
 * @property {boolean} limited
 */

/**
 * @typedef {object} PeopleEvent
 * @property {"people"} type
 * @property {Member[]} spectators
 * @property {Member[]} bans
 */

/**
 * @typedef {object} UpNextEvent
 * @property {"up_next"} type
 * @property {string[]} players
 * @property {number} [starts_at]
 */

/**
 * @typedef {object} MovedEvent
 * @property {"moved"} type
 * @property {string} code
 * @property {string} token
 */

/**
 * @typedef {object} ReactionEvent
 * @property {"reaction"} type
 * @property {string} by
 * @property {string} name
 * @property {string} [avatar]
 * @property {string} reaction
 */

/**
 * @typedef {object} PongEvent
 * @property {"pong"} type
 * @property {number} now
 */

/**
 * @typedef {(
 *   | JoinedEvent
 *   | LeftEvent
 *   | RenamedEvent
 *   | HostEvent
 *   | ChatEvent
 *   | OptionsEvent
 *   | AvatarEvent
 *   | CoHostEvent
 *   | MutedEvent
 *   | WelcomeEvent
 *   | YouEvent
 *   | ViewEvent
 *   | PresenceEvent
 *   | SpectatorsEvent
 *   | WaitingEvent
 *   | LimitedEvent
 *   | PeopleEvent
 *   | UpNextEvent
 *   | MovedEvent
 *   | ReactionEvent
 *   | PongEvent
 * )} RoomEvent
 */

export {};
