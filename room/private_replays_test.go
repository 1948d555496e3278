package room_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

func shortMatch(host *roomtest.Client) string {
	host.Do("start")
	host.Do("end")
	return host.Await("finished").Text("match")
}

func TestAPrivateReplayOpensOnlyWithItsRoomsKey(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		otherKey := r.Peek().Text("replay_key")
		r.Create(room.Settings{PrivateReplays: true})
		ann, ben := r.Host("Ann"), r.Player("Ben")
		key, match := ben.Welcome.Text("replay_key"), shortMatch(ann)
		ben.Refused("not_host", "set_options", "private_replays", false)
		// Rewriting the record must keep its lock.
		ann.Do("rename", "member", ben.ID, "name", "Benjamin")
		r.Restart(0)

		for _, wrong := range []string{"", "x", otherKey, key[:12], key + "0"} {
			_, err := r.Hub.Replay(t.Context(), match, wrong)
			refusal, _ := errors.AsType[*room.Error](err)
			if codeOf(err) != room.PrivateReplay || refusal.Details["key_id"] != key[:12] {
				t.Errorf("the key %q got %v", wrong, err)
			}
		}
		roomtest.Want(t, "open without a key", r.Match(match) != nil, false)
		record, err := r.Hub.Replay(t.Context(), match, key)
		if err != nil || !json.Valid(record) || !bytes.Contains(record, []byte("Benjamin")) || bytes.Contains(record, []byte(`"lock"`)) {
			t.Errorf("the room's key got %s, %v", record, err)
		}
		stored, _ := r.Journal.Match(t.Context(), match)
		roomtest.Want(t, "the key is stored", strings.Contains(string(stored), key), false)
		roomtest.Want(t, "a later spectator's key", r.Peek().Text("replay_key"), key)
	})
}

func TestEarlierReplaysFollowTheOption(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		matches := []string{shortMatch(ann), shortMatch(ann), shortMatch(ann)}
		before := r.Match(matches[0]).String()
		for _, private := range []bool{true, false} {
			ann.Do("set_options", "private_replays", private)
			roomtest.Want(t, "the latest is private at the ack", r.Match(matches[2]) == nil, private)
			ann.Drop()
			ben.Drop()
			roomtest.Wait(time.Second)

			feed, err := r.Journal.Results(t.Context(), 0, 10)
			if err != nil || len(feed) != len(matches) {
				t.Fatal(feed, err)
			}
			for i, match := range matches {
				roomtest.Want(t, "private", r.Match(match) == nil, private)
				roomtest.Want(t, "marked in the feed", feed[i].Result.Private, private)
			}
			ann = r.Return(ann)
		}
		roomtest.Want(t, "the record once it is open again", r.Match(matches[0]).String(), before)
	})
}
