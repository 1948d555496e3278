package rig

import "net/http"

// AdminSecret is the secret for a server that is started with -admin-secret.
const AdminSecret = "the secret of a test's operator"

// Admin calls an admin route that must succeed: a POST if there is a body.
func (s *Server) Admin(path, body string) Message {
	s.t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	status, answer := s.Request(method, "/api/admin"+path, body, "Authorization", "Bearer "+AdminSecret)
	if status != http.StatusOK {
		s.t.Fatalf("%s %s: status %d, %v", method, path, status, answer)
	}
	return answer
}

// JoinFrom is [Server.TryJoin] as a trusted proxy would pass it on from an address.
func (s *Server) JoinFrom(address, code string, fields ...any) *Client {
	s.t.Helper()
	client := Connect(s.t, s.URL, code, "X-Forwarded-For", address)
	client.Write(JoinMessage(fields...))
	return client
}
