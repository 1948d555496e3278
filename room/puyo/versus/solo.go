package versus

import (
	"cmp"
	"hash/fnv"
	"time"

	"popline/room"
	"popline/room/puyo"
)

// soloMode is what one player plays alone. It is also the mode of the result.
type soloMode string

const (
	endless     soloMode = "endless"
	scoreAttack soloMode = "score_attack"
	drill       soloMode = "drill"
	daily       soloMode = "daily"
)

const (
	scoreAttackTime = 2 * time.Minute
	dailyPairs      = 60
	// A drill's wave is pending until the next one comes, and is waveGrowth larger than the last.
	waveEvery  = 10 * time.Second
	waveGrowth = 2
	// maxGivenNuisance is more than any field survives.
	maxGivenNuisance = 9999
)

func (m soloMode) check() error {
	switch m {
	case "", endless, scoreAttack, drill, daily:
		return nil
	}
	return room.Refuse(room.BadMessage, `"mode" must be %q, %q, %q or %q, not %.40q.`, endless, scoreAttack, drill, daily, m)
}

// position is where a solo game starts, to take up play from a point of another game.
type position struct {
	Field puyo.Field `json:"field"`
	// Pairs come first. Shuffled ones follow.
	Pairs []puyo.Pair `json:"pairs,omitempty"`
	// Nuisance is ready to fall.
	Nuisance int `json:"nuisance,omitempty"`
}

func (p *position) check() error {
	switch {
	case p == nil:
		return nil
	case len(p.Pairs) > len(puyo.Sequence{}):
		return room.Refuse(room.BadMessage, `"from" takes at most %d pairs.`, len(puyo.Sequence{}))
	case p.Field != p.Field.Settled():
		return room.Refuse(room.BadMessage, `The field in "from" has floating puyos.`)
	case p.Field.Dead():
		return room.Refuse(room.BadMessage, `The field in "from" has no room for a pair to appear.`)
	}
	for i, pair := range p.Pairs {
		if !pair.Valid() {
			return room.Refuse(room.BadMessage, `Pair %d in "from" is not two colours.`, i+1)
		}
	}
	return room.CheckRange("nuisance", p.Nuisance, 0, maxGivenNuisance)
}

// soloRules is what a solo game is played under. A limit of 0 is none.
type soloRules struct {
	Mode       soloMode `json:"mode"`
	LimitMS    int64    `json:"limit_ms,omitempty"`
	LimitPairs int      `json:"limit_pairs,omitempty"`
	FirstPiece int      `json:"first_piece"`
	// Day is the date, in UTC, of a daily sequence.
	Day string `json:"day,omitempty"`
}

func (g *game) newSoloRules(mode soloMode, now time.Time) *soloRules {
	rules := &soloRules{Mode: cmp.Or(mode, endless), FirstPiece: g.LastPiece + 1}
	if mode == scoreAttack {
		rules.LimitMS = scoreAttackTime.Milliseconds()
	}
	if mode == daily {
		rules.LimitPairs, rules.Day = dailyPairs, now.UTC().Format(time.DateOnly)
	}
	return rules
}

// dailySeed depends on the date alone, so that every node and every server deals the same.
func dailySeed(day string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(day))
	return hash.Sum64()
}

// nextAlone adds a solo game's own timers to those of its board.
func (g *game) nextAlone() timer {
	id := g.Order[0]
	b := g.Boards[id]
	if b.State == defeated {
		return timer{b.Since.after(frames(entranceFrames)), func(in room.Input) []room.Event { return g.endSolo(in, reasonDefeat) }}
	}
	next := g.boardTimer(id)
	// A chain that has begun is played out, and nextPair then ends the game.
	if g.Solo.LimitMS > 0 && b.State == falling {
		next.keepEarlier(g.Began+instant(g.Solo.LimitMS), func(in room.Input) []room.Event { return g.endSolo(in, reasonTime) })
	}
	if g.Solo.Mode == drill {
		next.keepEarlier(g.Began.after(time.Duration(g.Waves+1)*waveEvery), g.sendWave)
	}
	return next
}

func (g *game) sendWave(room.Input) []room.Event {
	id, number := g.Order[0], g.Waves+1
	waiting := g.Boards[id].Queue
	after := queue{Ready: waiting.Ready + waiting.Pending, Pending: number * waveGrowth}
	return []room.Event{waveEvent.New(wave{number, queues{id: after}})}
}

// limitReached says which of a solo game's limits, if any, denies it another pair.
func (g *game) limitReached(now instant) (reason string) {
	switch s := g.Solo; {
	case s == nil:
	case s.LimitMS > 0 && now >= g.Began+instant(s.LimitMS):
		return reasonTime
	case s.LimitPairs > 0 && g.LastPiece+1-s.FirstPiece >= s.LimitPairs:
		return reasonPairs
	}
	return ""
}

func (g *game) endSolo(in room.Input, reason string) []room.Event {
	return []room.Event{
		roundEvent.New(roundOver{Round: g.Round, Wins: g.Wins, Reason: reason}),
		g.finish(in.Table, finished{Wins: g.Wins, Reason: reason}),
	}
}
