package room

// commandCall is a command on its way through a room.
type commandCall struct {
	client *client
	origin
	Command
}

// permission is who may send a command.
type permission int

const (
	anyone permission = iota
	hostOnly
)

// roomCommand is a command that every room has, whatever its game.
type roomCommand struct {
	permission permission
	// chatty commands put a line in everyone's chat, and count against its limits.
	chatty bool
	run    func(*room, commandCall) error
}

var roomCommands = map[string]roomCommand{
	"chat":        {chatty: true, run: chat},
	"rename":      {chatty: true, run: rename},
	"set_role":    {chatty: true, run: setRole},
	"leave":       {run: leave},
	"add_bot":     {permission: hostOnly, run: addBot},
	"remove_bot":  {permission: hostOnly, run: kick},
	"kick":        {permission: hostOnly, run: kick},
	"set_options": {permission: hostOnly, run: setOptions},
	"start":       {permission: hostOnly, run: start},
	"end":         {permission: hostOnly, run: end},
	"restart":     {permission: hostOnly, run: restart},
}

// execute runs a command that the room knows, and gives any other to the game.
func execute(r *room, req commandCall) error {
	command, known := roomCommands[req.Type]
	switch {
	case !known:
		return r.play(req.origin, Input{Cause: Commanded, By: req.by, Command: req.Command})
	case command.permission == hostOnly && req.by != r.Host:
		return Refuse(NotHost, "Only the host can do that.")
	case command.chatty:
		inCrowd := !r.presence.online(req.by) && req.Type == "chat"
		return r.chatLimits.run(req.client, inCrowd, r.now, func() error { return command.run(r, req) })
	}
	return command.run(r, req)
}
