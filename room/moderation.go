package room

import "slices"

// Past these bounds the room forgets the oldest.
const (
	maxBans     = 1000
	maxVisitors = 2000
)

// moderation is what a room remembers of people by their id, with or without a seat.
type moderation struct {
	Bans     []ban     `json:"bans,omitempty"`
	Visitors []visitor `json:"visitors,omitempty"`
}

// ban keeps out whoever has a kicked person's token, their profile or one of their keys.
type ban struct {
	Member    MemberID `json:"member"`
	Name      string   `json:"name"`
	TokenHash string   `json:"token_hash,omitempty"`
	Profile   string   `json:"profile,omitempty"`
	// Aliases are the ids that the keys of their other connections give.
	Aliases []MemberID `json:"aliases,omitempty"`
}

// visitor outlasts a connection and a seat, so that coming back undoes none of it.
type visitor struct {
	ID MemberID `json:"id"`
	// Name is one that the host chose.
	Name  string `json:"name,omitempty"`
	Muted bool   `json:"muted,omitempty"`
	// Admitted lets a spectator return past the lock and the password.
	Admitted bool `json:"admitted,omitempty"`
}

func (m *moderation) addBan(b ban) {
	m.liftBan(b.Member)
	m.Bans = append(m.Bans[max(0, len(m.Bans)+1-maxBans):], b)
}

func (m *moderation) liftBan(id MemberID) {
	m.Bans = slices.DeleteFunc(m.Bans, func(b ban) bool { return b.Member == id })
}

func (m *moderation) banOf(id MemberID) *ban {
	if i := slices.IndexFunc(m.Bans, func(b ban) bool { return b.Member == id }); i >= 0 {
		return &m.Bans[i]
	}
	return nil
}

// banned reports whether the id that a key gives, the profile or any of the tokens is a kicked person's.
func (m *moderation) banned(id MemberID, profile string, tokenHashes ...string) bool {
	return slices.ContainsFunc(m.Bans, func(b ban) bool {
		return b.Member == id || profile != "" && b.Profile == profile ||
			slices.Contains(b.Aliases, id) || slices.Contains(tokenHashes, b.TokenHash)
	})
}

// visitor returns what is remembered of an id, which may be nothing.
func (m *moderation) visitor(id MemberID) visitor {
	if i := slices.IndexFunc(m.Visitors, func(v visitor) bool { return v.ID == id }); i >= 0 {
		return m.Visitors[i]
	}
	return visitor{ID: id}
}

func (m *moderation) updateVisitor(id MemberID, change func(*visitor)) {
	v := m.visitor(id)
	change(&v)
	m.Visitors = slices.DeleteFunc(m.Visitors, func(other visitor) bool { return other.ID == id })
	if v == (visitor{ID: id}) {
		return
	}
	if len(m.Visitors) >= maxVisitors {
		// A crowd that was merely let in must not push out a mute.
		oldest := max(0, slices.IndexFunc(m.Visitors, func(v visitor) bool { return !v.Muted && v.Name == "" }))
		m.Visitors = slices.Delete(m.Visitors, oldest, oldest+1)
	}
	m.Visitors = append(m.Visitors, v)
}

func (m *moderation) admitSpectators(ids []MemberID) {
	for _, id := range ids {
		m.updateVisitor(id, func(v *visitor) { v.Admitted = true })
	}
}
