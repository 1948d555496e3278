// Package journal holds what the implementations of [room.Journal] share. They
// are under it: sqlite for one server, and jetstream for a cluster.
package journal

import "popline/room"

// Format numbers what this version stores. It rises with a change that an
// earlier server could not read, and that server then refuses the journal.
const Format = 3

// Store is all that a server keeps.
type Store interface {
	room.Journal
	room.MatchEditor
	Feed
	Documents() Documents
}
