package room

type role string

const (
	rolePlayer    role = "player"
	roleSpectator role = "spectator"
)

func (wanted role) check() error {
	if wanted != rolePlayer && wanted != roleSpectator {
		return Refuse(BadMessage, `"role" must be "player" or "spectator".`)
	}
	return nil
}

// Join is the first message on a connection.
type Join struct {
	Name     string `json:"name"`
	Role     string `json:"role"`
	Token    string `json:"token"`
	Password string `json:"password"`
	// Key is a secret that the client makes up. Joining again with it gives the
	// same identity, so that a lost welcome cannot leave a seat behind.
	Key string `json:"key"`
	// Beside is the token of someone in the room. It lets a second screen watch,
	// past the lock and the password, and leaves their seat alone. Any
	// other word stands for the place that the join's profile has.
	Beside string `json:"beside,omitempty"`
	// Language is a tag such as "ko", for the names that the room makes up. One
	// that the server does not know means English.
	Language string `json:"language,omitempty"`
	// Avatar is a newcomer's picture, such as "fox-3".
	Avatar string `json:"avatar,omitempty"`
	// Profile is a profile's token. The server checks it, and sets ProfileID in its place.
	Profile   string `json:"profile,omitempty"`
	ProfileID string `json:"-"`
	// Address is where the connection comes from. The server sets it, never the client.
	Address string `json:"-"`
}

// ParseJoin reads a connection's first message. A failure is an [*Error].
func ParseJoin(raw []byte) (Join, error) {
	var join Join
	command, _, err := parseCommand(raw)
	if err != nil {
		return join, err
	}
	if command.Type != "join" {
		return join, Refuse(BadMessage, `The first message must be "join".`)
	}
	return join, command.Decode(&join)
}
