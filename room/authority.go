package room

import "slices"

// authority is how much of a room someone may change. Each level includes those below it.
type authority int

const (
	anyone authority = iota
	// standIn is an acting host while the owner is away, who keeps play going.
	standIn
	// caretaker is an acting host in a room that its owner has left, who also keeps order.
	caretaker
	// coHost also has the lock and whatever a game keeps from its players.
	coHost
	// owner also has the password, and says who is co-host and who is owner.
	owner
)

// owner returns the holder of the owner's token, or nil if they are not in the room.
func (r *roster) owner() *person { return r.holder(r.CreatorHash) }

func (r *roster) ownerID() MemberID {
	if p := r.owner(); p != nil {
		return p.ID
	}
	return ""
}

// manages reports whether a person is the owner or a co-host.
func (r *roster) manages(p *person) bool { return p.CoHost || p.TokenHash == r.CreatorHash }

func (r *roster) coHosts() []MemberID {
	ids := []MemberID{}
	for _, p := range r.People {
		if p.CoHost {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (r *roster) authorityOf(id MemberID) authority {
	switch p := r.person(id); {
	case p == nil:
		return anyone
	case p.TokenHash == r.CreatorHash:
		return owner
	case p.CoHost:
		return coHost
	case id != r.Host:
		return anyone
	case r.owner() == nil:
		return caretaker
	}
	return standIn
}

// require refuses someone who has less authority than is needed.
func (r *roster) require(id MemberID, needed authority) error {
	switch has := r.authorityOf(id); {
	case has >= needed:
		return nil
	case has == anyone:
		return Refuse(NotHost, "Only the host can do that.")
	}
	return errOwnerOnly
}

// requireOver refuses to let anyone but the owner act against the owner or a co-host.
func (r *roster) requireOver(id, target MemberID) error {
	if p := r.person(target); p != nil && r.manages(p) {
		return r.require(id, owner)
	}
	return r.require(id, caretaker)
}

var errOwnerOnly = Refuse(NotHost, "Only the room's owner can do that.").Because("owner_only", nil)

// Manages reports whether a member is the room's owner or a co-host. What a game
// keeps from its players, such as an answer key, is for them alone.
func (t Table) Manages(id MemberID) bool {
	return id != "" && id == t.Host && !t.StandIn || slices.Contains(t.CoHosts, id)
}
