package room

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"time"

	"go.uber.org/zap"
)

const (
	// maxEarlier bounds the finished matches, before the latest, from which a replaced name is taken.
	maxEarlier = 100
	// maxRedactions bounds the replaced names that wait to be taken out of replays.
	maxRedactions = 256
	// redactEvery spaces the rewriting of matches, so that play goes on between them.
	redactEvery = 20 * time.Millisecond
)

// redaction is a name that the host has replaced, and the finished matches that may still show it.
// With no member, it is the matches that have yet to follow the option for private replays.
type redaction struct {
	Member MemberID `json:"member"`
	Name   string   `json:"name"`
	// Matches is oldest first, and is worked through from the end.
	Matches []string `json:"matches"`
}

func (m *matchState) finishedMatches() []string {
	if m.Phase == phaseFinished && m.MatchID != "" {
		return append(slices.Clone(m.Earlier), m.MatchID)
	}
	return m.Earlier
}

// queueRedaction puts the newest first, in place of an older name for the same member.
func (m *matchState) queueRedaction(next redaction) {
	others := slices.DeleteFunc(m.Redactions, func(r redaction) bool { return r.Member == next.Member })
	m.Redactions = append([]redaction{next}, others[:min(len(others), maxRedactions-1)]...)
}

// finishRedaction records that the next match has been rewritten.
func (m *matchState) finishRedaction() {
	next := &m.Redactions[0]
	if next.Matches = next.Matches[:len(next.Matches)-1]; len(next.Matches) == 0 {
		m.Redactions = m.Redactions[1:]
	}
}

// redactLatest has the latest replay rewritten by the time of the ack. If that fails, the timer tries again.
func redactLatest(r *room) {
	if len(r.Redactions) > 0 {
		_ = redactNext(r)
	}
}

// redactNext rewrites one match. Doing that twice, after a crash, is harmless.
func redactNext(r *room) error {
	next := r.Redactions[0]
	edit := next.rename
	if next.Member == "" {
		edit = r.relock
	}
	if err := r.editMatch(next.Matches[len(next.Matches)-1], edit); err != nil {
		r.log.Warn("cannot rewrite a finished match", zap.Error(err))
		return errUnavailable
	}
	return r.commit(origin{}, redactedEvent.New(struct{}{}))
}

func (s *store) editMatch(match string, edit func(StoredMatch) (StoredMatch, error)) error {
	editor, ok := s.journal.(MatchEditor)
	if !ok {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), journalTimeout)
	defer cancel()
	err := editor.ReplaceMatch(ctx, match, edit)
	if errors.Is(err, ErrNotFound) || errors.Is(err, errNoEdit) {
		return nil
	}
	return err
}

var errNoEdit = errors.New("the match needs no change")

func (r redaction) rename(stored StoredMatch) (StoredMatch, error) {
	var recorded recording
	if json.Unmarshal(stored.Record, &recorded) != nil || !recorded.rename(r.Member, r.Name) {
		return stored, errNoEdit
	}
	stored.Record = mustEncode(recorded)
	if result := (Result{}); json.Unmarshal(stored.Result, &result) == nil {
		result.rename(r.Member, r.Name)
		stored.Result = mustEncode(result)
	}
	return stored, nil
}

func (r *Result) rename(id MemberID, name string) {
	for i := range r.Seats {
		if r.Seats[i].Member == id {
			r.Seats[i].Name = name
		}
	}
}

// jsonString matches one string in JSON. A quote inside one is escaped, so no text of a user's can pose as a field.
const jsonString = `"(?:[^"\\]|\\.)*"`

// rename replaces a member's name, also wherever the game keeps it under
// "names". It reports whether the member is in the match at all.
func (r *recording) rename(id MemberID, name string) bool {
	i := slices.IndexFunc(r.Members, func(m member) bool { return m.ID == id })
	if i < 0 {
		return false
	}
	r.Members[i].Name = name
	// Editing the text keeps each event's fields in the order that it was written in.
	entry := regexp.MustCompile(`"names":\{(?:` + jsonString + `:` + jsonString + `,)*"` + regexp.QuoteMeta(string(id)) + `":(` + jsonString + `)`)
	replace := func(message json.RawMessage) json.RawMessage {
		if at := entry.FindSubmatchIndex(message); at != nil {
			return slices.Concat(message[:at[2]], mustEncode(name), message[at[3]:])
		}
		return message
	}
	r.View = replace(r.View)
	for i, event := range r.Events {
		r.Events[i] = replace(event)
	}
	return true
}
