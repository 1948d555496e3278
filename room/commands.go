package room

// commandCall is a command on its way through a room.
type commandCall struct {
	client *client
	origin
	Command
}

// roomCommand is a command that every room has, whatever its game.
type roomCommand struct {
	needs authority
	// chatty commands put a line in everyone's chat, and count against its limits.
	chatty bool
	// free commands work even for an address that has used its share of the journal.
	free bool
	run  func(*room, commandCall) error
}

var roomCommands = map[string]roomCommand{
	"chat":        {chatty: true, run: chat},
	"rename":      {chatty: true, run: rename},
	"set_avatar":  {chatty: true, run: setAvatar},
	"react":       {run: react},
	"set_role":    {chatty: true, run: setRole},
	"leave":       {free: true, run: leave},
	"add_bot":     {needs: standIn, run: addBot},
	"remove_bot":  {needs: standIn, run: removeBot},
	"start":       {needs: standIn, run: start},
	"end":         {needs: standIn, run: end},
	"restart":     {needs: standIn, run: restart},
	"hold_next":   {needs: standIn, run: holdNext},
	"kick":        {needs: standIn, free: true, run: kick},
	"set_options": {needs: caretaker, run: setOptions},
	"mute":        {needs: caretaker, run: mute},
	"unban":       {needs: coHost, run: unban},
	"list_people": {needs: caretaker, run: listPeople},
	"set_co_host": {needs: owner, run: setCoHost},
	"set_owner":   {needs: owner, run: setOwner},
}

// execute runs a command that the room knows, and gives any other to the game.
func execute(r *room, req commandCall) error {
	command, known := roomCommands[req.Type]
	if !known {
		return r.play(req.origin, Input{Cause: Commanded, By: req.by, Command: req.Command})
	}
	if err := r.require(req.by, command.needs); err != nil {
		return err
	}
	if command.chatty {
		inCrowd := !r.presence.online(req.by) && req.Type == "chat"
		return r.chatLimits.run(req.client.principal(), inCrowd, r.now, func() error { return command.run(r, req) })
	}
	return command.run(r, req)
}
