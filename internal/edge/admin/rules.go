package admin

import (
	"context"
	"net/netip"
	"reflect"
	"slices"
	"time"
	"unicode/utf8"

	"go.uber.org/zap"

	"popline/internal/text/names"
	"popline/room"
)

const (
	// rulesEvery is how soon a node follows another's change, or the end of a ban or a notice.
	rulesEvery = time.Second
	pruneEvery = time.Hour
	// maxMinutes bounds how long a ban or a notice with an end may last: ten years.
	maxMinutes = 10 * 366 * 24 * 60
)

// rules are what every node applies to its visitors.
type rules struct {
	Bans   []ban   `json:"bans,omitempty"`
	Notice *Notice `json:"notice,omitempty"`
}

// period is when a rule holds, in Unix milliseconds. Until is zero for one with no end.
type period struct {
	At    int64 `json:"at"`
	Until int64 `json:"until,omitempty"`
}

func periodOf(minutes int) (period, error) {
	if minutes < 0 || minutes > maxMinutes {
		return period{}, room.Refuse(room.BadMessage, `"minutes" must be from 1 to %d, or 0 for no end.`, maxMinutes)
	}
	p := period{At: time.Now().UnixMilli()}
	if minutes > 0 {
		p.Until = p.At + (time.Duration(minutes) * time.Minute).Milliseconds()
	}
	return p, nil
}

func (p period) over() bool { return p.Until != 0 && p.Until <= time.Now().UnixMilli() }

// dropExpired reports whether it dropped anything.
func (r *rules) dropExpired() bool {
	bans, noticeOver := len(r.Bans), r.Notice != nil && r.Notice.over()
	r.Bans = slices.DeleteFunc(r.Bans, ban.over)
	if noticeOver {
		r.Notice = nil
	}
	return noticeOver || len(r.Bans) < bans
}

func (c *Console) readRules(ctx context.Context) (rules, error) {
	current, _, err := readDocument[rules](ctx, c.documents, rulesKey)
	current.dropExpired()
	return current, err
}

// changeRules stores a change, and applies it on this node at once.
func (c *Console) changeRules(ctx context.Context, change func(*rules) error) error {
	err := updateDocument(ctx, c.documents, rulesKey, func(r *rules) error {
		r.dropExpired()
		return change(r)
	})
	if err != nil {
		return c.storageFailure(err)
	}
	// The change is stored, so a failure here only leaves it to the next reading.
	_ = c.ApplyRules(ctx)
	return nil
}

// ApplyRules reads the bans and the notice, and hands over what has changed.
// If they cannot be read, those from before stay in force.
func (c *Console) ApplyRules(ctx context.Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	current, err := c.readRules(ctx)
	if err != nil {
		return err
	}
	if !slices.Equal(current.Bans, c.applied.Bans) {
		banned := make([]netip.Prefix, len(current.Bans))
		for i, b := range current.Bans {
			banned[i] = b.Range
		}
		c.config.Visitors.SetBans(banned)
	}
	if !reflect.DeepEqual(current.Notice, c.applied.Notice) {
		c.config.Visitors.SetNotice(current.Notice)
	}
	c.applied = current
	return nil
}

// Run follows the rules, and deletes records that have run out, until ctx ends.
func (c *Console) Run(ctx context.Context) {
	var failing bool
	var prunedAt time.Time
	for ticks := time.Tick(rulesEvery); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		err := c.ApplyRules(ctx)
		if err == nil && time.Since(prunedAt) > pruneEvery {
			prunedAt, err = time.Now(), c.prune(ctx)
		}
		if err != nil && !failing {
			_ = c.storageFailure(err)
		}
		failing = err != nil
	}
}

// prune keeps addresses and chat from being stored for longer than they are of use.
func (c *Console) prune(ctx context.Context) error {
	err := updateDocument(ctx, c.documents, rulesKey, func(r *rules) error {
		if !r.dropExpired() {
			return errUnchanged
		}
		return nil
	})
	if err != nil {
		return err
	}
	removed, err := c.removeReports(ctx, func(r report) bool { return time.Since(time.UnixMilli(r.At)) > reportLife })
	if removed > 0 {
		c.config.Log.Info("expired", zap.Int("reports", removed))
	}
	return err
}

// cleanText makes one line of what someone typed, or refuses it for its length.
func cleanText(typed string, limit int) (string, error) {
	text := names.CleanLine(typed)
	if utf8.RuneCountInString(text) > limit {
		return "", room.Refuse(room.BadMessage, "That text holds at most %d characters.", limit).
			Because("text_too_long", map[string]any{"max": limit})
	}
	return text, nil
}
