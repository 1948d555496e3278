// Package journal holds what the implementations of [room.Journal] share. They
// are under it: sqlite for one server, and jetstream for a cluster.
package journal

// Format numbers what this version stores. It rises with a change that an
// earlier server could not read, and that server then refuses the journal.
const Format = 2
