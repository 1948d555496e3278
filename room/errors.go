package room

import "fmt"

// Error is a refusal that a client is told about.
type Error struct {
	Code    ErrorCode `json:"code"`
	Message string    `json:"message"`
	// Reason and Details let a page word the message in its own language.
	Reason  string         `json:"reason,omitempty"`
	Details map[string]any `json:"details,omitempty"`
}

// ErrorCode is the kind of a refusal, as the protocol names it.
type ErrorCode string

// The codes that every room shares. A game adds its own.
const (
	BadMessage    ErrorCode = "bad_message"
	NoRoom        ErrorCode = "no_room"
	NoMatch       ErrorCode = "no_match"
	BadToken      ErrorCode = "bad_token"
	BadPassword   ErrorCode = "bad_password"
	RoomFull      ErrorCode = "room_full"
	RoomLocked    ErrorCode = "room_locked"
	RoomClosed    ErrorCode = "room_closed"
	PrivateReplay ErrorCode = "private_replay"
	Banned        ErrorCode = "banned"
	NotHost       ErrorCode = "not_host"
	NotPlayer     ErrorCode = "not_player"
	BadState      ErrorCode = "bad_state"
	RateLimited   ErrorCode = "rate_limited"
	Unavailable   ErrorCode = "unavailable"
	ServerError   ErrorCode = "server_error"
)

// Refuse builds a refusal. The message is a sentence for a person to read.
func Refuse(code ErrorCode, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Because returns the refusal with a key and values for translating it.
func (e *Error) Because(reason string, details map[string]any) *Error {
	return &Error{Code: e.Code, Message: e.Message, Reason: reason, Details: details}
}

func (e *Error) Error() string { return e.Message }

var (
	errNoRoom      = Refuse(NoRoom, "There is no room with that code. It may have expired.")
	errUnavailable = Refuse(Unavailable, "The server cannot save anything just now. Nothing is lost: send it again.")
	errServer      = Refuse(ServerError, "The server failed on that, and has logged why.")
	errRoomFull    = Refuse(RoomFull, "Every seat is taken. You can watch.")
	errLocked      = Refuse(RoomLocked, "The host has locked this room.")
	errBanned      = Refuse(Banned, "The host has removed you from this room.")
	errBadPassword = Refuse(BadPassword, "This room needs its password.")
)
