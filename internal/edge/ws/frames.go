package ws

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/gorilla/websocket"
)

// This is the little of RFC 6455, section 5.2, that costs too much in gorilla with many clients.
const (
	finalFrame = 0x80
	// These stand in place of a length that follows in 2 or 8 bytes.
	twoByteLength, eightByteLength = 126, 127
	// A pong that answers the server's empty ping is this head and a 4-byte mask.
	emptyPongHead, emptyPongSize = "\x8a\x80", 6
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

func isCloseFrame(frame []byte) bool {
	return len(frame) > 0 && frame[0] == finalFrame|websocket.CloseMessage
}
