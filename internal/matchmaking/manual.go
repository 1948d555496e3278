package matchmaking

import (
	"context"
	"fmt"
	"strings"
	"time"

	"popline/room"
)

// findManual pairs those who start their own match. A game's entry in the queue is one
// ticket, "CODE MILLISECONDS", which is spent when it is handed out.
func (m *Matchmaker) findManual(ctx context.Context, game string) (answer Assignment, err error) {
	var own Assignment
	err = m.update(ctx, game, func(ctx context.Context, entry string) (next string, err error) {
		if own.Code != "" && strings.HasPrefix(entry, own.Code) {
			// A write that seemed to fail went through.
			answer = own
			return entry, nil
		}
		if code, ok := m.hostStillWaits(entry); ok {
			answer = Assignment{Code: code}
			return "", nil
		}
		if own.Code == "" {
			own.Code, own.Token, err = m.rooms.Create(ctx, room.Settings{Game: game})
		}
		answer = own
		return fmt.Sprint(own.Code, " ", time.Now().UnixMilli()), err
	})
	if err != nil {
		return Assignment{}, err
	}
	return answer, nil
}

func (m *Matchmaker) hostStillWaits(entry string) (code string, ok bool) {
	var madeAt int64
	if _, err := fmt.Sscan(entry, &code, &madeAt); err != nil {
		return "", false
	}
	s, err := m.rooms.Lookup(code)
	alone := s.Players == 1 && s.Connected > s.Spectators
	return code, err == nil && s.Phase == "lobby" && !s.Locked && (alone || awaitsMaker(s, madeAt))
}
