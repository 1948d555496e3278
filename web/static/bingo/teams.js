/** A team plays one card, so the page shows it as one player. */
/** @import { Member } from "../types.js" */
import { lookup } from "../text/index.js";

const TEAM_ANIMALS = ["cat", "bear", "rabbit", "fox", "penguin", "owl", "dragon", "koala"];

/**
 * A team's name and face.
 * @param {number} team from 1
 * @returns {Member}
 */
export function teamFace(team) {
  const animal = TEAM_ANIMALS[team - 1];
  return { id: `team-${team}`, name: lookup(`team.${animal}`, animal), avatar: `${animal}-${(team - 1) % 7}` };
}
