package room

import (
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"popline/internal/text/names"
)

// chatHistory is how many lines a newcomer is shown.
const chatHistory = 50

// Chat limits: characters in a line, then lines a second and at once, for one
// person and for all of a room's spectators together.
const (
	maxChatLength  = 500
	chatRate       = 2
	chatBurst      = 10
	crowdChatRate  = 10
	crowdChatBurst = 64
)

type chatLine struct {
	By   MemberID `json:"by"`
	Name string   `json:"name"`
	Text string   `json:"text"`
}

// chatLog is the latest lines.
type chatLog []chatLine

func (l *chatLog) add(line chatLine) { *l = append((*l)[max(0, len(*l)+1-chatHistory):], line) }

func (l chatLog) rename(id MemberID, name string) {
	for i, line := range l {
		if line.By == id {
			l[i].Name = name
		}
	}
}

func (l chatLog) lastBy(id MemberID) (chatLine, bool) {
	for _, line := range slices.Backward(l) {
		if line.By == id {
			return line, true
		}
	}
	return chatLine{}, false
}

// chatLimits is the rate limit on whatever puts a line in everyone's chat.
type chatLimits struct {
	// crowd limits all spectators together, as each line goes to all.
	crowd *rate.Limiter
	// people is by id, so that connecting again does not start the limit afresh.
	people map[MemberID]*rate.Limiter
}

func (l *chatLimits) of(id MemberID, now time.Time) *rate.Limiter {
	if limiter := l.people[id]; limiter != nil {
		return limiter
	}
	if l.people == nil {
		l.people = map[MemberID]*rate.Limiter{}
	}
	// A full limiter is the same as none.
	maps.DeleteFunc(l.people, func(_ MemberID, limiter *rate.Limiter) bool { return limiter.TokensAt(now) >= chatBurst })
	l.people[id] = rate.NewLimiter(chatRate, chatBurst)
	return l.people[id]
}

// run counts only an action that succeeds, so that retries in an outage are free.
func (l *chatLimits) run(id MemberID, inCrowd bool, now time.Time, action func() error) error {
	limiters := []*rate.Limiter{l.of(id, now)}
	if inCrowd {
		if l.crowd == nil {
			l.crowd = rate.NewLimiter(crowdChatRate, crowdChatBurst)
		}
		limiters = append(limiters, l.crowd)
	}
	for _, limiter := range limiters {
		if limiter.TokensAt(now) < 1 {
			return Refuse(RateLimited, "That is going too fast. Wait a moment.")
		}
	}
	if err := action(); err != nil {
		return err
	}
	for _, limiter := range limiters {
		limiter.AllowN(now, 1)
	}
	return nil
}

func (s *state) checkUnmuted(c *client) error {
	if s.visitor(c.principal()).Muted && s.authorityOf(c.id) < owner {
		return Refuse(BadState, "The host has muted you.").Because("muted", nil)
	}
	return nil
}

func (s *state) checkMaySpeak(c *client) error {
	if s.ChatOff {
		return Refuse(BadState, "The host has turned chat off.").Because("chat_off", nil)
	}
	return s.checkUnmuted(c)
}

func chat(r *room, req commandCall) error {
	var args struct{ Text string }
	if err := req.Decode(&args); err != nil {
		return err
	}
	if err := r.checkMaySpeak(req.client); err != nil {
		return err
	}
	text := names.CleanLine(args.Text)
	if names.Clean(text) == "" {
		return Refuse(BadMessage, "A chat line cannot be blank.")
	}
	if utf8.RuneCountInString(text) > maxChatLength {
		return Refuse(BadMessage, "A chat line holds at most %d characters.", maxChatLength).
			Because("chat_too_long", map[string]any{"max": maxChatLength})
	}
	line := chatLine{req.by, r.nameOf(req.client), text}
	if p := r.person(req.client.beside); p != nil {
		// A second screen speaks as its person, whom the host can then hold to it.
		line.By, line.Name = p.ID, p.Name
	}
	return r.commit(req.origin, chatEvent.New(line))
}
