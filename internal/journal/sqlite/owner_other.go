//go:build !unix

package sqlite

// giveToDirOwner has nothing to do where a file inherits its directory's permissions.
func giveToDirOwner(string) error { return nil }
