/**
 * @typedef {{type: string, [field: string]: any}} Message anything that the server sends
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {{code: string, message?: string, reason?: string, details?: Record<string, string | number>}} Failure
 * @typedef {{id: string, name: string, online?: boolean, bot?: string, avatar?: string}} Member
 * @typedef {{code: string, game: string, phase: string, players: number, spectators: number, password: boolean,
 *   locked?: boolean}} Listing
 * @typedef {Record<string, any>} Options
 */

/**
 * A way to set a room up, shown as a mode card. It changes only what it names.
 * @typedef {object} Preset
 * @property {string} name its messages are `preset.NAME` and `preset_line.NAME`
 * @property {() => Element} picture
 * @property {number} shade
 * @property {Options} options
 * @property {string[]} [keeps] switches that stay on if the card tried before it turned them on
 * @property {boolean} [chat_off]
 * @property {boolean} [private_replays]
 * @property {string} [role] the host's
 * @property {Command[]} [opening] sent after it when it is chosen on the home page
 */

/**
 * What a game may know of its surroundings. It is current whenever `reset` or `apply` runs.
 * @typedef {object} Table
 * @property {string} [code] the room's
 * @property {string} you empty in a replay
 * @property {string} role
 * @property {string} host
 * @property {string} [owner] empty once they have left
 * @property {boolean} [manages] whether `you` is the owner or a co-host
 * @property {Member[]} members
 * @property {Options} options
 * @property {string} [match]
 */

/**
 * @template [E=any] the union in the game's events.js
 * @typedef {object} GameContext
 * @property {Table} table
 * @property {(command: Command) => Promise<Failure | null>} request resolves to null once accepted
 * @property {(command: Command) => Promise<boolean>} send as `request`, but shows a refusal itself
 * @property {(command: Command) => void} [tell] sends with no id, no answer and no second try; not in a replay
 * @property {() => number} now server time, in Unix milliseconds
 * @property {boolean} [projector] the screen is for a whole room to see, so it shows no one's secrets
 * @property {E[]} [events] in a replay, all of them
 * @property {Extract<E, {type: "finished"}>} [ending] in a replay, the `finished` event to come
 */

/**
 * What the room's own parts have beyond a game's context.
 * @typedef {object} RoomExtras
 * @property {string} code the room's
 * @property {() => string | undefined} token this person's, if they have one
 * @property {(listener: (message: Message) => void) => () => void} subscribe returns what ends it
 * @typedef {GameContext & RoomExtras} RoomContext
 */

/**
 * @template [E=any]
 * @typedef {object} MountedGame
 * @property {HTMLElement} [briefing] what the lobby shows of the game, such as its rules. The game keeps it current
 * @property {() => Tool[]} [tools] the game's own buttons in the bar, asked for after each message
 * @property {(view: any) => void} reset
 * @property {(event: E) => void} apply gets every message, so it can follow the roster too
 */

/** @typedef {{id: string, icon: import("./ui/icons.js").IconName, label: string, onclick: () => unknown}} Tool */

/**
 * One setting in the host's form: a list of choices, a number in a range, or a checkbox if it starts as a boolean.
 * @typedef {object} OptionField
 * @property {string} name
 * @property {(options: Options) => number | string | boolean} initial
 * @property {(options: Options) => [number, number]} [range]
 * @property {string[]} [choices]
 * @property {(options: Options) => boolean} [when] whether it applies, and so is shown
 * @property {string} [follows] the option whose change puts this one back to its initial value
 */

/**
 * @template [E=any]
 * @typedef {object} GameModule
 * @property {(root: HTMLElement, context: GameContext<E>) => MountedGame<E>} mount
 * @property {OptionField[]} optionFields
 * @property {boolean} hasMatches false for a room that is always in play
 * @property {boolean} [hasQueue] whether a match takes only the first in line
 * @property {boolean} [realTime] whether a replay keeps short gaps as they were
 * @property {boolean} [hasReview] whether a replay links to a review
 * @property {boolean} [hasProjector] whether `mount` honours `projector`
 * @property {Preset[]} [presets]
 * @property {(values: Options) => Options} [optionsToSend] what of the settings form's values the server is to get
 * @property {(options: Options) => number} [fewestPlayers] how many seats a match needs, if not two
 */

export {};
