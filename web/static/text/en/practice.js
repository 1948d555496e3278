export const messages = {
  "practice.pairs": "Pairs: {names}",
  "lesson_name.stairs": "Stairs",
  "lesson_name.sandwich": "Sandwich",
  "lesson_name.gtr": "GTR",
  "lesson_name.tail": "Tails",
  "lesson_step.stairs_first":
    "Stairs: three of a colour stand in a column, and the fourth waits on top of the column before. Put green on the reds, as the small puyos show. Then pop the reds from the left.",
  "lesson_step.stairs_longer":
    "Each new column adds a link. A blue already waits on the greens, so stand three blues beside them, and fire. This is called 3-1 stairs.",
  "lesson_step.stairs_two_two":
    "Pairs will not always suit 3-1. In 2-2 stairs, two stand below and two wait above. Put two greens on the reds and two blues on the lower greens, with two more blues to their right.",
  "lesson_step.stairs_alone":
    "Now on your own: four stairs from an empty field, in the order red, green, blue, yellow. Leave a column free beside the reds, to fire from.",
  "lesson_step.sandwich_first":
    "A sandwich puts one colour between two parts of the next. When the filling pops, the top falls onto the bottom. Close this one with green, then bring a red up beside the reds.",
  "lesson_step.sandwich_longer":
    "The bread of one sandwich is the filling of the next: one green below, one above, and two beside them, held between blues. Finish the blues, then fire with red on the second row.",
  "lesson_step.sandwich_alone":
    "Now on your own: green around red, blue around green, yellow around blue. Lay each bottom slice before its filling.",
  "lesson_step.gtr_first":
    "GTR is the best-known way to turn a chain at the wall. Lay two greens flat in the corner and an L of reds on them. One green sits in the L, and one at its tip. Fire from above.",
  "lesson_step.gtr_longer":
    "From a GTR the chain runs along the floor. The blue under the green starts the third link: add two beside it, and one on top of the green.",
  "lesson_step.gtr_upstairs":
    "A GTR is fired from above, so a second floor can lead into it. Cover the reds with yellow, and put the last red on top. Popping the yellows now drops it into place.",
  "lesson_step.gtr_alone":
    "Now on your own, in other colours and at either wall: blue on the floor, an L of yellow, and red for the third link.",
  "lesson_step.tail_first":
    "A tail lengthens a chain at its end, and leaves the trigger free. Gather three yellows at the far side, and rest the fourth on the blues. It slides down last, like an avalanche.",
  "lesson_step.tail_under":
    "A tail can also slip under the link before it. Lay two yellows on the floor and cover them with blue. The other yellows join them once the blues are gone.",
  "lesson_step.tail_alone":
    "Now on your own: finish the yellow tail, and hang a red one on it. Picture where each puyo lies once the blues, and then the yellows, are gone. Keep the last red to fire with.",
  "lesson.step": "Step {number}",
  "lesson.done": "{name}, done",
  "lesson.goal": "Build it, and fire a {count}-chain.",
  "lesson.next": "Next step",
  "lesson.took_back": { one: "Took back {count} move.", other: "Took back {count} moves." },
  "lesson_verdict.solved": "{count}-chain. Well built!",
  "lesson_verdict.too_short": "That was a {count}-chain, and this step needs {goal}. Undo, or take a hint.",
  "lesson_verdict.other_shape": "A good {count}-chain, but not in this lesson's shape. Try the hint.",
  "lesson_verdict.no_pop": "The pairs ran out, and nothing popped. Undo, or take a hint.",
  "lesson_verdict.no_room": "The pair cannot get there. Undo, or take a hint.",
  "review.empty": "Nobody placed a pair in this match, so there is nothing to review.",
  "review.player": "Player",
  "review.round": "Round",
  "review.round_number": "Round {number}",
  "review.expert": "Expert",
  "review.thinking": "Thinking…",
  "review.leaves": "Potential {potential}",
  "review.fires": "Fires {count}, leaves {potential}",
  "review.potential": "Potential is the longest chain that up to three more puyos of one colour would set off.",
  "review.legend": "Potential · ● chain fired · ▼ worst drops",
  "review.reading": "Move {number}, potential {count}",
  "review.agrees": "The expert plays the same.",
  "review.incoming": "{count} nuisance on the way.",
  "review.drops": "The worst drops in potential",
  "review.drop": "▼ #{number}: {from}→{to}",
  "review.no_drops": "No chain was lost in this round.",
  "review_drop.blocked": "This move blocked the chain: its potential fell from {from} to {to}.",
  "review_drop.misfired": "This pop broke the chain: its potential fell from {from} to {to}.",
  "review_drop.buried": "Nuisance buried the chain after this move: its potential fell from {from} to {to}.",
  "review.take_up": "Play from here",
};
