package ws

import (
	"encoding/binary"
	"math"
	"sync"
	"unicode/utf8"

	"github.com/gorilla/websocket"
)

// This is the little of RFC 6455, section 5.2, that costs too much in gorilla with many clients.
const (
	finalFrame, masked = 0x80, 0x80
	// A short frame from a client has two bytes and a 4-byte mask before its payload.
	shortHeadSize = 6
	// These stand in place of a length that follows in 2 or 8 bytes.
	twoByteLength, eightByteLength = 126, 127
	// A pong that answers the server's empty ping is this head and a mask.
	emptyPongHead = "\x8a\x80"
)

var frameBuffers = sync.Pool{New: func() any { return new([]byte) }}

// appendTextFrames frames messages for one write. gorilla would do the same,
// but its state is several cache misses for each spectator.
func appendTextFrames(frames []byte, messages [][]byte) []byte {
	for _, message := range messages {
		frames = append(frames, finalFrame|websocket.TextMessage)
		switch size := len(message); {
		case size < twoByteLength:
			frames = append(frames, byte(size))
		case size <= math.MaxUint16:
			frames = binary.BigEndian.AppendUint16(append(frames, twoByteLength), uint16(size))
		default:
			frames = binary.BigEndian.AppendUint64(append(frames, eightByteLength), uint64(size))
		}
		frames = append(frames, message...)
	}
	return frames
}

// parseShortFrame returns the size of the frame that begins a client's input, and a copy of
// its message, which is nil for an empty pong. The size is 0 for all that is left to gorilla:
// anything but such a pong or a whole, valid text message of 1 to 125 bytes.
func parseShortFrame(input []byte) (message []byte, size int) {
	if len(input) < shortHeadSize {
		return nil, 0
	}
	if string(input[:len(emptyPongHead)]) == emptyPongHead {
		return nil, shortHeadSize
	}
	length := int(input[1]) - masked
	if input[0] != finalFrame|websocket.TextMessage || length <= 0 || length >= twoByteLength || len(input) < shortHeadSize+length {
		return nil, 0
	}
	mask, message := input[2:shortHeadSize], make([]byte, length)
	for i := range message {
		message[i] = input[shortHeadSize+i] ^ mask[i%4]
	}
	if !utf8.Valid(message) {
		return nil, 0
	}
	return message, shortHeadSize + length
}

func isCloseFrame(frame []byte) bool {
	return len(frame) > 0 && frame[0] == finalFrame|websocket.CloseMessage
}
