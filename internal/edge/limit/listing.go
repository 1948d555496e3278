package limit

import "popline/room"

// listedPerAddress holds a school's classes and a tournament's matches together.
const listedPerAddress = 30

// TrimList returns the public list without each address's rooms past its share.
func (l *Limits) TrimList(rooms []room.Summary) []room.Summary {
	if !l.addresses.enabled {
		return rooms
	}
	kept, counts := []room.Summary{}, map[string]int{}
	for _, r := range rooms {
		if counts[r.Listing.Address]++; counts[r.Listing.Address] <= listedPerAddress {
			kept = append(kept, r)
		}
	}
	return kept
}
