/** What the routes in docs/puyo-practice.md return. */
/** @import { Move } from "../puyo/events.js" */
/** @import { Cell, Fall, Field } from "../puyo/state.js" */

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {Field} field
 * @property {string[]} pairs
 * @property {number} chains
 * @property {boolean} guided
 * @property {Move[]} solution
 * @property {Field} target
 * @typedef {{id: string, steps: Step[]}} Lesson
 * @typedef {{phase: string, chain: number, field: Field, cells: Cell[], falls?: Fall[]}} Snapshot
 * @typedef {{verdict: string, played: number, chains: number, snapshots: Snapshot[]}} Attempt
 */

/**
 * @typedef {Move & {landed: Field, chains: number, potential: number}} Placement
 * @typedef {{field: Field, played: Placement, before: number, after: number, incoming: number, within: number}} Turn
 * @typedef {{turn: number, from: number, to: number, cause: string}} Drop
 * @typedef {{turns: Turn[], drops: Drop[]}} Board
 * @typedef {{number: number, pairs: string[], boards: Record<string, Board>}} Round
 * @typedef {{players: {id: string, name: string, bot?: string}[], rounds: Round[]}} Match
 */

export {};
