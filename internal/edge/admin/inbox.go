package admin

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"popline/room"
)

// The inbox is one document, oldest first, so that its bounds hold across a cluster.
const (
	maxReports        = 500
	reportsPerAddress = 50
	reportLife        = 90 * 24 * time.Hour
)

var errInboxFull = room.Refuse(room.RateLimited, "The operator has too many unread reports to take this one. Try again later.").
	Because("inbox_full", nil)

// fileReport adds a report, unless its sender has just said the same. A repeat
// still supplies the evidence, in case the first try failed before storing it.
func (c *Console) fileReport(ctx context.Context, added report, seen evidence) error {
	var id, displaced string
	err := updateDocument(ctx, c.documents, inboxKey, func(inbox *[]report) (err error) {
		if i := slices.IndexFunc(*inbox, added.repeats); i >= 0 {
			id, displaced = (*inbox)[i].ID, ""
			return errUnchanged
		}
		id = added.ID
		displaced, err = makeRoom(inbox, added.From)
		*inbox = append(*inbox, added)
		return err
	})
	if err == nil && displaced != "" {
		err = deleteDocument(ctx, c.documents, evidencePrefix+displaced)
	}
	if err != nil {
		return err
	}
	return updateDocument(ctx, c.documents, evidencePrefix+id, func(e *evidence) error {
		if *e != (evidence{}) {
			return errUnchanged
		}
		*e = seen
		return nil
	})
}

// repeats is false for the same words much later, which are about something new.
func (r report) repeats(old report) bool {
	return old.From == r.From && old.complaint == r.complaint && r.At-old.At < time.Minute.Milliseconds()
}

// makeRoom takes the place, in a full inbox, from the address that has sent most,
// so that a few cannot silence the rest. It returns the id of the report that went.
func makeRoom(inbox *[]report, sender netip.Addr) (displaced string, err error) {
	counts, most, latest := map[netip.Addr]int{}, 0, 0
	for i, old := range *inbox {
		if counts[old.From]++; counts[old.From] > most {
			most, latest = counts[old.From], i
		}
	}
	full := len(*inbox) >= maxReports
	if counts[sender] >= reportsPerAddress || full && most <= counts[sender]+1 {
		return "", errInboxFull
	}
	if full {
		displaced = (*inbox)[latest].ID
		*inbox = slices.Delete(*inbox, latest, latest+1)
	}
	return displaced, nil
}

// removeReports deletes the evidence first, so that a failure leaves none that the inbox does not list.
func (c *Console) removeReports(ctx context.Context, unwanted func(report) bool) (int, error) {
	inbox, _, err := readDocument[[]report](ctx, c.documents, inboxKey)
	if err != nil {
		return 0, err
	}
	gone := map[string]bool{}
	for _, old := range inbox {
		if !unwanted(old) {
			continue
		}
		if err := deleteDocument(ctx, c.documents, evidencePrefix+old.ID); err != nil {
			return 0, err
		}
		gone[old.ID] = true
	}
	if len(gone) == 0 {
		return 0, nil
	}
	return len(gone), updateDocument(ctx, c.documents, inboxKey, func(inbox *[]report) error {
		*inbox = slices.DeleteFunc(*inbox, func(old report) bool { return gone[old.ID] })
		return nil
	})
}
