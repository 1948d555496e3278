package admin

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/room"
)

const (
	maxReportLength = 500
	// The evidence keeps this much of a room.
	evidencePeople, evidenceLines = 100, 30
)

var reasons = []string{"name", "chat", "content", "cheating", "other"}

// complaint is what a player says. It names a room, and perhaps someone in it, or a match.
type complaint struct {
	Room   string        `json:"room,omitempty"`
	Member room.MemberID `json:"member,omitempty"`
	Match  string        `json:"match,omitempty"`
	Reason string        `json:"reason"`
	Text   string        `json:"text,omitempty"`
}

// report is a complaint as the operator's inbox holds it.
type report struct {
	ID   string     `json:"id"`
	At   int64      `json:"at"`
	From netip.Addr `json:"from"`
	// Name is what the member was called then.
	Name string `json:"name,omitempty"`
	complaint
}

// evidence is what was reported, as the server saw it then: people leave, and chat scrolls away.
type evidence struct {
	Room  *room.Inspection `json:"room,omitempty"`
	Match *matchSummary    `json:"match,omitempty"`
}

func (c *Console) takeReport(w http.ResponseWriter, r *http.Request) error {
	said, err := httpx.ReadJSON[complaint](w, r)
	if err != nil {
		return err
	}
	if (said.Room == "") == (said.Match == "") || !slices.Contains(reasons, said.Reason) {
		return room.Refuse(room.BadMessage, `A report has "room" or "match", and a "reason" from %q.`, reasons)
	}
	if said.Text, err = cleanText(said.Text, maxReportLength); err != nil {
		return err
	}
	added := report{ID: rand.Text(), At: time.Now().UnixMilli(), From: httpx.ClientAddress(r), complaint: said}
	if err := c.config.Limits.Report(added.From); err != nil {
		return err
	}
	var seen evidence
	err = c.config.Limits.Guess(added.From, false, func() (err error) {
		seen, err = c.gatherEvidence(r.Context(), &added)
		return err
	})
	if err != nil {
		return err
	}
	// A report is two writes, which its sender's going away must not part.
	if err := c.fileReport(context.WithoutCancel(r.Context()), added, seen); err != nil {
		return c.storageFailure(err)
	}
	c.config.Log.Info("a player sent a report", zap.String("room", added.Room), zap.String("reason", added.Reason), from(r))
	return httpx.WriteJSON(w, http.StatusCreated, struct{}{})
}

// gatherEvidence also puts what the report names in its clean form.
func (c *Console) gatherEvidence(ctx context.Context, added *report) (evidence, error) {
	if added.Match != "" {
		match, err := c.summarise(ctx, added.Match)
		added.Match, added.Member = match.ID, ""
		return evidence{Match: &match}, err
	}
	seen, err := c.config.Rooms.Inspect(added.Room, room.Restriction{})
	if err != nil {
		return evidence{}, err
	}
	added.Room = seen.Code
	seen.Chat = seen.Chat[max(0, len(seen.Chat)-evidenceLines):]
	if i := slices.IndexFunc(seen.People, func(p room.InspectedPerson) bool { return p.ID == added.Member }); i >= 0 {
		seen.People[0], seen.People[i] = seen.People[i], seen.People[0]
		added.Name = seen.People[0].Name
	} else {
		added.Member = ""
	}
	seen.People = seen.People[:min(len(seen.People), evidencePeople)]
	return evidence{Room: &seen}, nil
}

func (c *Console) readEvidence(w http.ResponseWriter, r *http.Request) error {
	seen, at, err := readDocument[evidence](r.Context(), c.documents, evidencePrefix+r.PathValue("report"))
	if err != nil {
		return c.storageFailure(err)
	}
	if at == 0 {
		return room.Refuse(httpx.NotFound, "Nothing is kept of that report.").Because("no_report", nil)
	}
	return httpx.WriteJSON(w, http.StatusOK, seen)
}

func (c *Console) dismissReports(w http.ResponseWriter, r *http.Request) error {
	args, err := httpx.ReadJSON[struct{ Reports []string }](w, r)
	if err != nil {
		return err
	}
	removed, err := c.removeReports(r.Context(), func(old report) bool { return slices.Contains(args.Reports, old.ID) })
	if err != nil {
		return c.storageFailure(err)
	}
	c.config.Log.Info("the operator dismissed reports", zap.Int("reports", removed), from(r))
	return writeDone(w)
}
