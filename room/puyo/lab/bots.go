package lab

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"popline/internal/puyo/playback"
	"popline/internal/puyo/position"
	"popline/internal/puyo/puzzle"
	"popline/room"
	"popline/room/puyo"
)

const (
	// A bot moves once in each of the room's step_ms, and no more often than minMoveIntervalMS.
	minMoveIntervalMS = 150
	// restartDelay is how many move intervals a builder's full field stays up before it starts over.
	restartDelay = 5
	// finishedChain is the shortest chain that ends a builder's work.
	finishedChain = 4
	// seenPairs is the current pair and those shown as next.
	seenPairs = 3

	hintLevel = "expert"
	aboutHint = "hint"

	moveTimeout   = 10 * time.Second
	solverTimeout = 30 * time.Second
	// gaveUp is the type of the result that stands in for a worker's.
	gaveUp = "gave_up"
)

var errNobodyToAsk = room.Refuse(room.BadState, "This server has no bot to ask.")

// aim is the chain that a builder is working towards.
type aim struct {
	Chains int `json:"chains"`
	Score  int `json:"score"`
}

// hint is a move for the current pair, and the reason for it.
type hint struct {
	Move puyo.Move `json:"move"`
	aim
	// Field is the longest chain that stands after the move: the field with the Trigger puyos that would set it off.
	Field   *puyo.Field `json:"field,omitempty"`
	Trigger []puyo.Pos  `json:"trigger,omitempty"`
	Order   []string    `json:"order,omitempty"`
}

func (g *game) afterMoveIntervals(t room.Table, count int) time.Time {
	return time.UnixMilli(g.ShownAt + int64(count*max(g.stepMS(t), minMoveIntervalMS)))
}

func (g *game) build(in room.Input) ([]room.Event, error) {
	var args struct{ Level string }
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if !g.hasWorker(args.Level) || args.Level == Solver {
		return nil, room.Refuse(room.BadMessage, "There is no builder of level %.40q.", args.Level)
	}
	// Whether it needs pairs depends on how those events leave the room.
	events, next := g.startAuto(args.Level), *g
	for _, e := range events {
		if err := next.Apply(e); err != nil {
			return nil, err
		}
	}
	if next.needsDeal() && !next.Resolving {
		events = append(events, next.dealToBot(in.Rand)...)
	}
	return events, nil
}

// startAuto ends any pause, which would otherwise hold the first move back. Recorded moves get their own start.
func (g *game) startAuto(auto string) []room.Event {
	var events []room.Event
	if g.Paused || auto == recordedMoves && g.poppedStart() {
		events = g.show(fieldSet{setup: g.Setup})
	}
	return append(events, only(autoEvent.New(autoSet{auto}))...)
}

// stop ends both a bot's play and a search.
func (g *game) stop(room.Input) ([]room.Event, error) { return only(autoEvent.New(autoSet{})), nil }

// finishedBuilding reports whether a builder has fired its chain, which then stays for people to study.
func (g *game) finishedBuilding() bool { return g.AutoMoved && g.Shown.Chain >= finishedChain }

// shouldRestart reports whether a builder has no more use for the field.
func (g *game) shouldRestart() bool {
	return g.Shown.Chain >= finishedChain && !g.Paused || g.Setup.Goal != nil || g.landingField().Settled().Dead()
}

func (g *game) needsDeal() bool { return len(g.coming()) == 0 || g.shouldRestart() }

func (g *game) dealToBot(random *rand.Rand) []room.Event {
	s := setup{Pairs: shuffled(random)}
	if !g.shouldRestart() {
		s.Start = new(g.landingField().Resolve().Final)
	}
	return g.show(fieldSet{setup: s, Auto: g.Auto})
}

func (g *game) hint(room.Input) ([]room.Event, error) {
	switch {
	case len(g.coming()) == 0:
		return nil, errNoPairs
	case g.landingField().Settled().Dead():
		return nil, room.Refuse(badMove, "The pair cannot get in.").Because("unreachable", nil)
	case !g.hasWorker(hintLevel) || !g.hasWorker(Solver):
		return nil, errNobodyToAsk
	}
	return only(thinkingEvent.New(thinkingSet{aboutHint})), nil
}

func (g *game) Jobs(t room.Table) []room.Job {
	job := room.Job{Key: fmt.Sprint(g.Revision), Timeout: moveTimeout}
	switch {
	case g.Thinking != "" && g.Setup.Goal != nil:
		job.Bot, job.View, job.Timeout = Solver, g.solverTask(), solverTimeout
		return []room.Job{job}
	case g.Thinking == aboutHint:
		job.Bot = hintLevel
	case g.Auto != "" && g.Auto != recordedMoves && !g.Resolving && !g.Paused && !g.needsDeal():
		job.Bot, job.NotBefore = g.Auto, g.afterMoveIntervals(t, 1)
	default:
		return nil
	}
	job.View = position.Position{Field: g.landingField(), Pairs: slices.Clone(g.coming()[:min(len(g.coming()), seenPairs)])}
	return []room.Job{job}
}

// fallback leaves the choice to [game.giveUp], since a job does not say whether it is for a hint or a move.
func fallback(room.Job) (room.Command, bool) { return room.NewCommand(gaveUp, struct{}{}), true }

// giveUp keeps a builder going with any legal move. A hint or a search says that it found nothing in time, as a
// move that nobody has weighed is no advice.
func (g *game) giveUp() ([]room.Event, error) {
	if g.Thinking == "" {
		return g.land(placed{Move: g.firstLegalMove()})
	}
	result := solution{Status: puzzle.OutOfBudget}
	if g.Thinking == aboutHint {
		result.Played = g.Setup.Played
	}
	return only(solutionEvent.New(result)), nil
}

func (g *game) firstLegalMove() puyo.Move { return g.landingField().Moves(nil, g.coming()[0])[0] }

func (g *game) jobDone(answer room.Command) ([]room.Event, error) {
	if answer.Type == gaveUp {
		return g.giveUp()
	}
	if g.Setup.Goal != nil {
		return g.solverDone(answer)
	}
	var h hint
	if err := answer.Decode(&h); err != nil {
		return nil, err
	}
	// A builder plans on the field as it will be after any pop that is waiting, so its move may not fit this one.
	landed, ok := g.landingField().Place(g.coming()[0], h.Move)
	if !ok {
		h = hint{Move: g.firstLegalMove()}
		landed, _ = g.landingField().Place(g.coming()[0], h.Move)
	}
	if g.Thinking != aboutHint {
		return g.land(placed{Move: h.Move, Aim: &h.aim})
	}
	h.attachChain(landed)
	return only(hintEvent.New(h)), nil
}

// attachChain finds the chain that the move sets off, or else the longest that it leaves ready.
func (h *hint) attachChain(landed puyo.Field) {
	best, longest := landed, landed.Resolve().Chains
	if longest == 0 {
		for _, trigger := range landed.Triggers(nil) {
			if chains := trigger.Field.Resolve().Chains; chains > max(longest, 1) {
				best, longest = trigger.Field, chains
			}
		}
	}
	if longest > 0 {
		h.Field, h.Trigger, h.Order = &best, added(landed, best), popOrder(playback.Snapshot{Field: best})
	}
}
