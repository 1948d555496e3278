package room

import "go.uber.org/zap"

// A line names a room, a member's id and an address. It never holds a name, chat, a
// command's arguments or a match's id, which are personal or let their reader in.

// logClient logs what a client did. It avoids the room's own logger, which costs memory from its first use.
func (r *room) logClient(message string, c *client, fields ...zap.Field) {
	if line := r.hub.log.Check(zap.InfoLevel, message); line != nil {
		line.Write(append(fields, zap.String("room", r.code), zap.String("member", string(c.id)), zap.String("from", c.address))...)
	}
}

// logCommand logs a command that only a host may give, with whom it is about.
func (r *room) logCommand(req commandCall) {
	fields := []zap.Field{zap.String("command", req.Type)}
	var args aboutMember
	if req.Decode(&args) == nil && (r.person(args.Member) != nil || r.banOf(args.Member) != nil || r.presence.spectator(args.Member) != nil) {
		fields = append(fields, zap.String("target", string(args.Member)))
	}
	r.logClient("a host gave a command", req.client, fields...)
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
