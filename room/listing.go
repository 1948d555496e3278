package room

import (
	"cmp"
	"slices"
	"strings"
)

// maxListed bounds the public room list.
const maxListed = 200

// Listing is what decides a room's place in the public list. Clients never see it.
type Listing struct {
	// Address is that of the room's host, or of whoever pays in their place.
	Address string
	// Addresses counts the different addresses that are connected.
	Addresses int
	// LoadedAt is when the room came into memory, in Unix milliseconds.
	LoadedAt int64
}

// Busiest sorts rooms for the public list, and keeps as many as it holds. Each address's
// best room comes before anyone's second. Rooms with people from more addresses come
// first, and then older ones, so that opening more connections wins nothing.
func Busiest(rooms []Summary) []Summary {
	slices.SortFunc(rooms, func(a, b Summary) int {
		return cmp.Or(b.Listing.Addresses-a.Listing.Addresses, b.Connected-a.Connected, strings.Compare(a.Code, b.Code))
	})
	round, seen := map[string]int{}, map[string]int{}
	for _, r := range rooms {
		round[r.Code] = seen[r.Listing.Address]
		seen[r.Listing.Address]++
	}
	slices.SortStableFunc(rooms, func(a, b Summary) int {
		return cmp.Or(round[a.Code]-round[b.Code], b.Listing.Addresses-a.Listing.Addresses, cmp.Compare(a.Listing.LoadedAt, b.Listing.LoadedAt))
	})
	return rooms[:min(len(rooms), maxListed)]
}
