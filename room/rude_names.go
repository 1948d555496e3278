package room

import (
	"slices"
	"strings"

	"popline/internal/text/names"
)

var errRudeName = Refuse(BadMessage, "This room does not allow that name. If it is yours, ask the host to give it to you.").Because("rude_name", nil)

// SetNameFilter says which names are refused where [Kind.FiltersNames] asks for it. Without one, none is.
func (h *Hub) SetNameFilter(rude func(name string) bool) { h.nameFilter.Store(&rude) }

func (r *room) filtersNames(options any) bool {
	return r.kind.FiltersNames != nil && r.kind.FiltersNames(options)
}

func (r *room) refusesName(options any, name string) bool {
	rude := r.hub.nameFilter.Load()
	return rude != nil && r.filtersNames(options) && (*rude)(name)
}

// Rude reports whether the room filters names and would refuse a player's text, or a word of it, as one.
// The filter reads no further than a name's length, hence the words.
func (t Table) Rude(text string) bool {
	return t.rude != nil && (t.rude(text) || slices.ContainsFunc(strings.Fields(text), t.rude))
}

// politeName is empty for a name that the room refuses, so that its bearer comes in under a nickname.
func (req *joinRequest) politeName(isOwner bool) string {
	if r := req.room; !isOwner && r.refusesName(r.options, req.name) {
		return ""
	}
	return req.name
}

// rudeNameEvents give nicknames to those who came before the filter was turned on.
func rudeNameEvents(r *room, options any, language names.Language) (events []Event) {
	if r.filtersNames(r.options) {
		return nil
	}
	var given []string
	for _, p := range r.People {
		if r.manages(p) || p.NamedByHost || !r.refusesName(options, p.Name) {
			continue
		}
		name := names.Distinct("", language, r.rand, func(look string) bool {
			return slices.Contains(given, look) || r.find(func(other *person) bool { return other.nameLook() == look }) != nil
		})
		given = append(given, names.Look(name))
		events = append(events, renamedEvent.New(renamed{Member: p.ID, Name: name}).about(p))
	}
	return events
}
