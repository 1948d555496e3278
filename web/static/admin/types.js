/** @import { Failure, Listing } from "../types.js" */

/**
 * What the admin routes answer with. Times are Unix milliseconds.
 * @typedef {{at: number, until?: number}} Period
 * @typedef {Period & {range: string, note?: string}} Ban
 * @typedef {Period & {text: string, translations?: Record<string, string>}} Notice
 * @typedef {{id: string, at: number, from: string, reason: string}} ReportHead
 * @typedef {ReportHead & {room?: string, member?: string, name?: string, match?: string, text?: string}} Report
 * @typedef {{bans?: Ban[], notice?: Notice, reports?: Report[], you: string}} State
 * @typedef {{id: string, name: string, owner?: boolean, seated?: boolean, online?: boolean, address?: string}} Person
 * @typedef {Listing & {connected: number, public: boolean, closed?: boolean, unlisted?: boolean}} RoomHead
 * @typedef {RoomHead & {people?: Person[], chat?: {by: string, name: string, text: string}[], matches?: string[]}} Room
 * @typedef {{rooms: Room[], total: number, partial?: boolean}} Overview
 * @typedef {{id: string, game: string, started_at: number, members: {name: string}[] | null}} Match
 */

/**
 * The way to the admin routes, for a part of the page.
 * @typedef {object} Admin
 * @property {(path: string) => Promise<any>} read shows a refusal itself, and then resolves to nothing
 * @property {(path: string, body: object) => Promise<{data?: any, failure?: Failure}>} change then refreshes the page
 */

/** @typedef {{element: HTMLElement, render?: (state: State, overview: Overview) => void}} Panel */

export {};
