package room

import "encoding/json"

// DirectCommand is a game's command from the owner or a co-host that comes by no
// connection, because it or its answer is too large for one.
type DirectCommand struct {
	// Token is the sender's in this room. Without one, Profile says who they are.
	Token   string `json:"token,omitempty"`
	Profile string `json:"profile,omitempty"`
	// Address pays for what is stored.
	Address string  `json:"address"`
	Command Command `json:"command"`
}

// absentOwner is who a game hears from when the owner has yet to come in.
const absentOwner MemberID = "owner"

// Direct gives a command to a room's game. It returns the data of the event, if
// there is one, that the game addresses to the sender alone.
func (h *Hub) Direct(code string, command DirectCommand) (answer json.RawMessage, err error) {
	err = h.visit(code, func(r *room) (err error) {
		answer, err = runDirect(r, command)
		return err
	})
	return answer, err
}

func runDirect(r *room, command DirectCommand) (answer json.RawMessage, err error) {
	by, err := r.manager(command)
	if err != nil {
		return nil, err
	}
	table := r.liveTable()
	table.CoHosts = append([]MemberID{by}, table.CoHosts...)
	decided, err := r.game.Decide(Input{Cause: Commanded, Now: r.now, Rand: r.rand, Table: table, By: by, Command: command.Command, Direct: true})
	if err != nil {
		return nil, err
	}
	var events []Event
	for _, e := range decided {
		if e.fromGame = true; e.to == by && !e.stored() && !e.freshView {
			answer = e.Data
		} else {
			events = append(events, e)
		}
	}
	if len(events) == 0 {
		return answer, nil
	}
	if err := r.hub.limits().CheckJournal(command.Address); err != nil {
		return nil, err
	}
	defer r.payers.onBehalfOf(&client{address: command.Address})()
	return answer, r.commit(origin{}, events...)
}

// manager returns the owner or co-host who sent a command, and refuses anyone else.
func (r *roster) manager(command DirectCommand) (MemberID, error) {
	hash := r.tokenHashOf(command.Profile)
	if command.Token != "" {
		hash = hashToken(command.Token)
	}
	switch p := r.holder(hash); {
	case hash == "":
	case p != nil && r.manages(p):
		return p.ID, nil
	case hash == r.CreatorHash:
		return absentOwner, nil
	}
	return "", errOwnerOnly
}
