package room

import (
	"bytes"
	"encoding/json"
	"slices"
)

// A private replay's record begins with a lock, the hash of its room's replay key.
// So it is checked without the room, which may be on another node or have expired.
const lockField = `{"lock":"`

// keyIDLength is how much of a replay key only names it.
const keyIDLength = 12

// replayKey is given to everyone whom the room lets in. It follows from the room's id, which clients never see.
func (s *store) replayKey() string {
	return hashToken("replay key id " + s.id)[:keyIDLength] + hashToken("replay key " + s.id)[:32]
}

// replayLock is what the room's records begin with, and empty while they are open to all.
func (s *store) replayLock() string {
	if !s.PrivateReplays {
		return ""
	}
	return lockOf(s.replayKey())
}

// lockOf keeps the key's id in the clear, so that a refusal can say which key it wants without naming the room.
func lockOf(key string) string { return key[:min(len(key), keyIDLength)] + hashToken(key) }

// splitLock returns a record's lock, if it has one, and the record without it.
func splitLock(record []byte) (lock string, open []byte) {
	rest, locked := bytes.CutPrefix(record, []byte(lockField))
	if !locked {
		return "", record
	}
	value, rest, _ := bytes.Cut(rest, []byte(`",`))
	return string(value), slices.Concat([]byte("{"), rest)
}

// unlock returns a record as clients get it, or refuses a key that does not fit.
func unlock(record []byte, key string) ([]byte, error) {
	lock, open := splitLock(record)
	if lock != "" && !sameSecret(lock, lockOf(key)) {
		refusal := Refuse(PrivateReplay, "This replay is only for the people who were in its room.")
		refusal.Details = map[string]any{"key_id": lock[:min(len(lock), keyIDLength)]}
		return nil, refusal
	}
	return open, nil
}

// relock makes a finished match private or open, as the room's replays now are.
func (s *store) relock(stored StoredMatch) (StoredMatch, error) {
	lock := s.replayLock()
	old, open := splitLock(stored.Record)
	if old == lock {
		return stored, errNoEdit
	}
	if stored.Record = open; lock != "" {
		stored.Record = slices.Concat([]byte(lockField+lock+`",`), open[1:])
	}
	if result := (Result{}); json.Unmarshal(stored.Result, &result) == nil {
		result.Private = lock != ""
		stored.Result = mustEncode(result)
	}
	return stored, nil
}
