package api

import (
	"encoding/json"
	"net/http"

	"popline/ai"
	"popline/internal/edge/httpx"
	"popline/room"
	"popline/room/bingo"
)

// record is what the coach reads of a finished match.
type record struct {
	Game    string
	Members []struct {
		ID  room.MemberID
		Bot string
	}
	View   bingo.View
	Events []struct {
		Type    string
		By      room.MemberID
		Number  int
		StandIn bool `json:"stand_in"`
		// Cards is by player only in the last event: a prize has a list of them.
		Cards json.RawMessage
	}
}

// note is what a bot makes of one call.
type note struct {
	// Level is "hard" for a hard bot's own call, and "expert" for any other.
	Level string `json:"level"`
	ai.BingoAim
}

func (h handlers) coach(w http.ResponseWriter, r *http.Request) error {
	raw, err := h.matches.Replay(r.Context(), r.PathValue("match"), httpx.Bearer(r))
	if err != nil {
		return err
	}
	var calls []*note
	err = h.limits.Compute(r, func() error {
		var match record
		if json.Unmarshal(raw, &match) != nil || match.Game != "bingo" {
			return room.Refuse(room.NoMatch, "Only a bingo match has a coach.")
		}
		calls, err = match.notes()
		return err
	})
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, map[string][]*note{"calls": calls})
}

// notes has an entry for each call, which is nil unless a player chose it in turn from a dealt card.
func (m record) notes() ([]*note, error) {
	levels := map[room.MemberID]string{}
	for _, member := range m.Members {
		if levels[member.ID] = "expert"; member.Bot == "hard" {
			levels[member.ID] = "hard"
		}
	}
	byTurns := m.View.Caller != "host" && m.View.Caller != "timer"
	notes, view, cards := []*note{}, m.View, map[room.MemberID][]int{}
	if err := json.Unmarshal(m.Events[len(m.Events)-1].Cards, &cards); err != nil {
		return nil, err
	}
	for _, event := range m.Events {
		if event.Type != "called" {
			continue
		}
		var n *note
		if view.Card = cards[event.By]; byTurns && !event.StandIn && m.View.Topic == "" {
			n = &note{levels[event.By], ai.ExplainBingo(levels[event.By], view)}
		}
		notes, view.Called = append(notes, n), append(view.Called, event.Number)
	}
	return notes, nil
}
