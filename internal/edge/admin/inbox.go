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

// fileReport adds a report, unless its sender has already said just that.
func (c *Console) fileReport(ctx context.Context, added report, seen evidence) error {
	var repeated bool
	var displaced string
	err := updateDocument(ctx, c.documents, inboxKey, func(inbox *[]report) (err error) {
		displaced = ""
		repeated = slices.ContainsFunc(*inbox, func(old report) bool {
			// Much later, the same words are about something new.
			return old.From == added.From && old.complaint == added.complaint && added.At-old.At < time.Minute.Milliseconds()
		})
		if repeated {
			return errUnchanged
		}
		displaced, err = makeRoom(inbox, added.From)
		*inbox = append(*inbox, added)
		return err
	})
	if err != nil || repeated {
		return err
	}
	if displaced != "" {
		if err := deleteDocument(ctx, c.documents, evidencePrefix+displaced); err != nil {
			return err
		}
	}
	return updateDocument(ctx, c.documents, evidencePrefix+added.ID, func(e *evidence) error {
		*e = seen
		return nil
	})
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
