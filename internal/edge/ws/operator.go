package ws

import "sync"

// closeBanned ends a socket whose address has been banned. Joining again gets the refusal that says so.
const closeBanned = 4003

// CloseBanned closes the sockets of banned addresses.
func (server *Server) CloseBanned() {
	for _, s := range server.sockets.all() {
		if server.config.Limits.Banned(s.address) {
			s.Close(closeBanned, "banned")
		}
	}
}

// announcement is a message that follows every welcome.
type announcement struct {
	// mu keeps a socket that joins during a change from hearing the old message last.
	mu      sync.RWMutex
	message []byte
}

// Announce broadcasts a message in place of the one before. If it stands, later sockets get it too.
func (server *Server) Announce(message []byte, stands bool) {
	a := &server.announcement
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.message = nil; stands {
		a.message = message
	}
	server.Broadcast(message)
}

func (a *announcement) tell(s *socket) {
	a.mu.RLock()
	defer a.mu.RUnlock()
	if a.message != nil {
		s.Send([][]byte{a.message})
	}
}
