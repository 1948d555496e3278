package httpx

import (
	"errors"
	"net/http"

	"popline/room"
)

// The error codes that only HTTP has.
const (
	NotFound      room.ErrorCode = "not_found"
	BadMethod     room.ErrorCode = "bad_method"
	BadOrigin     room.ErrorCode = "bad_origin"
	BadSecret     room.ErrorCode = "bad_secret"
	AddressBanned room.ErrorCode = "address_banned"
	Conflict      room.ErrorCode = "conflict"
	TooLarge      room.ErrorCode = "too_large"
)

// statuses holds the refusals that are not a 400.
var statuses = map[room.ErrorCode]int{
	NotFound:           http.StatusNotFound,
	room.NoRoom:        http.StatusNotFound,
	room.NoMatch:       http.StatusNotFound,
	"no_profile":       http.StatusNotFound,
	"bad_profile":      http.StatusUnauthorized,
	BadMethod:          http.StatusMethodNotAllowed,
	BadOrigin:          http.StatusForbidden,
	BadSecret:          http.StatusUnauthorized,
	AddressBanned:      http.StatusForbidden,
	room.PrivateReplay: http.StatusForbidden,
	room.NotHost:       http.StatusForbidden,
	Conflict:           http.StatusConflict,
	room.RoomClosed:    http.StatusForbidden,
	TooLarge:           http.StatusRequestEntityTooLarge,
	room.RateLimited:   http.StatusTooManyRequests,
	room.Unavailable:   http.StatusServiceUnavailable,
	room.ServerError:   http.StatusInternalServerError,
}

var errServer = room.Refuse(room.ServerError, "The server failed on that.")

// Refusal returns what a client may be told of an error. Only a [*room.Error] is shown as it is.
func Refusal(err error) *room.Error {
	if refusal, ok := errors.AsType[*room.Error](err); ok {
		return refusal
	}
	return errServer
}

func statusOf(refusal *room.Error) int {
	if status, ok := statuses[refusal.Code]; ok {
		return status
	}
	return http.StatusBadRequest
}
