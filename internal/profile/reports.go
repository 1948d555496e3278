package profile

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/google/uuid"

	"popline/internal/journal"
	"popline/room"
)

const (
	// Reports is the collection of lessons' reports, which [Config.Owned] must name.
	Reports = "lesson_reports"
	// maxReports is a year of several lessons a day. One more replaces the oldest.
	maxReports = 1000
	// reportIndex lists a profile's reports, so that showing the list reads none of them.
	reportIndex = "index"
)

var errNoReport = room.Refuse(room.BadMessage, "There is no such report.").Because("no_lesson_report", nil)

// ReportEntry names one report in a list.
type ReportEntry struct {
	Match string `json:"match"`
	Room  string `json:"room"`
	// At is when the match finished, in Unix milliseconds.
	At      int64 `json:"at"`
	Players int   `json:"players"`
}

// Report is what a game told the owner of a room about one match.
type Report struct {
	ReportEntry
	Names  map[room.MemberID]string `json:"names"`
	Report json.RawMessage          `json:"report"`
}

type reportList struct {
	// Cursor is that of the latest result kept, so that no node brings back a report that was deleted.
	Cursor  journal.Cursor `json:"cursor"`
	Entries []ReportEntry  `json:"entries"`
}

func reportKey(id, name string) string { return id + "/" + name }

// keepReport files a result's report under the profile of its room's owner. It can be done twice.
func (s *Service) keepReport(ctx context.Context, entry journal.FeedEntry) error {
	result := entry.Result
	if result.Report == nil || result.Owner == "" {
		return nil
	}
	if owner, err := read[identity](ctx, s, identities, result.Owner); err != nil || !owner.exists() {
		return err
	}
	report := Report{
		ReportEntry: ReportEntry{Match: result.Match, Room: result.Room, At: result.StartedAt + result.LengthMS},
		Names:       map[room.MemberID]string{}, Report: result.Report,
	}
	for _, seat := range result.Seats {
		if seat.Bot == "" {
			report.Names[seat.Member] = seat.Name
		}
	}
	report.Players = len(report.Names)

	_, err := update(ctx, s, Reports, reportKey(result.Owner, reportIndex), func(d *stored[reportList]) error {
		list := &d.value
		if list.Cursor >= entry.Cursor {
			return errUnchanged
		}
		// A report that is there already is from an attempt that got no further.
		err := write(ctx, s, Reports, reportKey(result.Owner, result.Match), stored[Report]{value: report})
		if err != nil && !errors.Is(err, room.ErrConflict) {
			return err
		}
		list.Cursor, list.Entries = entry.Cursor, append([]ReportEntry{report.ReportEntry}, list.Entries...)
		if len(list.Entries) <= maxReports {
			return nil
		}
		oldest := list.Entries[maxReports]
		list.Entries = list.Entries[:maxReports]
		return s.remove(ctx, Reports, reportKey(result.Owner, oldest.Match))
	})
	return err
}

// ListReports returns a profile's reports, newest first.
func (s *Service) ListReports(ctx context.Context, who Holder) ([]ReportEntry, error) {
	list, err := read[reportList](ctx, s, Reports, reportKey(who.ID, reportIndex))
	return append([]ReportEntry{}, list.value.Entries...), err
}

// isMatchID keeps what a request names from being another key, or too long for one.
func isMatchID(match string) bool { return uuid.Validate(match) == nil }

// ReadReport returns one of a profile's reports.
func (s *Service) ReadReport(ctx context.Context, who Holder, match string) (Report, error) {
	if !isMatchID(match) {
		return Report{}, errNoReport
	}
	found, err := read[Report](ctx, s, Reports, reportKey(who.ID, match))
	if err == nil && !found.exists() {
		err = errNoReport
	}
	return found.value, err
}

// DeleteReport removes one of a profile's reports, if it is there.
func (s *Service) DeleteReport(ctx context.Context, who Holder, match string) error {
	if !isMatchID(match) {
		return errNoReport
	}
	if err := s.remove(ctx, Reports, reportKey(who.ID, match)); err != nil {
		return err
	}
	_, err := update(ctx, s, Reports, reportKey(who.ID, reportIndex), func(d *stored[reportList]) error {
		if !d.exists() {
			return errUnchanged
		}
		d.value.Entries = slices.DeleteFunc(d.value.Entries, func(e ReportEntry) bool { return e.Match == match })
		return nil
	})
	return err
}
