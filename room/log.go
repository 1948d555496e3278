package room

import (
	"slices"

	"github.com/google/uuid"
	"go.uber.org/zap"
)

// A line names a room, a member's id and an address. It never holds a name, chat, a
// command's arguments or a match's id, which are personal or let their reader in.

// logClient logs what a client did. It avoids the room's own logger, which costs memory from its first use.
func (r *room) logClient(message string, c *client, fields ...zap.Field) {
	if line := r.hub.log.Check(zap.InfoLevel, message); line != nil {
		line.Write(append(fields, zap.String("room", r.code), zap.String("member", string(c.id)), zap.String("from", c.address))...)
	}
}

// loggedCommands change who may do what, or who is there.
var loggedCommands = []string{"leave", "rename", "kick", "mute", "unban", "end", "set_options", "set_co_host", "set_owner"}

// logCommand logs a command that has been run, with whom it is about.
func (r *room) logCommand(req commandCall) {
	if !slices.Contains(loggedCommands, req.Type) {
		return
	}
	fields := []zap.Field{zap.String("command", req.Type)}
	var args aboutMember
	// A command that takes no member may have any text there.
	if req.Decode(&args) == nil && uuid.Validate(string(args.Member)) == nil {
		fields = append(fields, zap.String("target", string(args.Member)))
	}
	r.logClient("ran a command", req.client, fields...)
}

// logMatch logs a stored entry that starts or finishes a match.
func (r *room) logMatch(e entry) {
	if _, ok := e.gameEvent("finished"); ok {
		r.hub.log.Info("a match finished", zap.String("room", r.code), zap.String("game", r.Game))
	}
	if _, ok := e.gameEvent("started"); ok {
		r.hub.log.Info("a match started", zap.String("room", r.code), zap.String("game", r.Game), zap.Int("players", r.seatsTaken()))
	}
}
