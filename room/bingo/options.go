package bingo

import (
	"encoding/json"

	"popline/room"
)

const (
	minSize, maxSize = 3, 7
	maxPool          = 200
	maxTurnSeconds   = 300
	maxBotDelayMS    = 5000

	maxArrangeSeconds = 600
	maxCallSeconds    = 120
	maxPlaces         = 3

	callerTurns = "turns"
	callerHost  = "host"
	callerTimer = "timer"

	tiesCaller = "caller"
	tiesShare  = "share"
)

type options struct {
	Size        int    `json:"size"`
	Lines       int    `json:"lines"`
	Pool        int    `json:"pool"`
	Ties        string `json:"ties"`
	TurnSeconds int    `json:"turn_seconds"`
	BotDelayMS  int    `json:"bot_delay_ms"`

	Words          bool   `json:"words"`
	ArrangeSeconds int    `json:"arrange_seconds"`
	Caller         string `json:"caller"`
	CallSeconds    int    `json:"call_seconds"`
	Claim          bool   `json:"claim"`
	Places         int    `json:"places"`
	OpenCards      bool   `json:"open_cards"`
	LateCards      bool   `json:"late_cards"`
	Teams          int    `json:"teams,omitempty"`
	FilterNames    bool   `json:"filter_names,omitempty"`
	hallOptions
	topicOptions
}

var defaults = options{
	Size: 5, Lines: 5, Pool: 25, Ties: tiesCaller, TurnSeconds: 30, BotDelayMS: 800,
	Caller: callerTurns, CallSeconds: 6, Places: 1,
}

// byTurns holds for a match from before there was a choice, too.
func (o options) byTurns() bool { return o.Caller != callerHost && o.Caller != callerTimer }

func parseOptions(current any, change json.RawMessage) (any, error) {
	before, ok := current.(options)
	if !ok {
		before = defaults
	}
	// The change is read twice: once for the size and the style, and once over what follows from it.
	o := before.detached()
	if err := room.DecodeOptions(change, &o); err != nil {
		return nil, err
	}
	o = before.detached().resized(o.Size).restyled(o.Style)
	if err := room.DecodeOptions(change, &o); err != nil {
		return nil, err
	}
	return o, o.check()
}

// resized moves the lines and the pool along with the size, unless the host
// has chosen values that still fit.
func (o options) resized(size int) options {
	if o.Lines == o.Size || o.Lines > lineCount(size) {
		o.Lines = size
	}
	if o.Pool == o.Size*o.Size || o.Pool < size*size {
		o.Pool = size * size
	}
	o.Size = size
	return o
}

func (o options) check() error {
	if err := o.checkHall(); err != nil {
		return err
	}
	for _, err := range []error{
		o.checkTeams(),
		room.CheckRange("size", o.Size, minSize, maxSize),
		room.CheckRange("lines", o.Lines, 1, lineCount(o.Size)),
		room.CheckRange("pool", o.Pool, o.Size*o.Size, maxPool),
		room.CheckRange("turn_seconds", o.TurnSeconds, 0, maxTurnSeconds),
		room.CheckRange("bot_delay_ms", o.BotDelayMS, 0, maxBotDelayMS),
		room.CheckRange("arrange_seconds", o.ArrangeSeconds, 0, maxArrangeSeconds),
		room.CheckRange("call_seconds", o.CallSeconds, 1, maxCallSeconds),
		room.CheckRange("places", o.Places, 1, maxPlaces),
		o.checkTopic(),
	} {
		if err != nil {
			return err
		}
	}
	if o.Ties != tiesCaller && o.Ties != tiesShare {
		return room.Refuse(room.BadMessage, `"ties" must be %q or %q.`, tiesCaller, tiesShare)
	}
	if o.byTurns() && o.Caller != callerTurns {
		return room.Refuse(room.BadMessage, `"caller" must be %q, %q or %q.`, callerTurns, callerHost, callerTimer)
	}
	return nil
}
