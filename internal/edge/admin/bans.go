package admin

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"go.uber.org/zap"
	"golang.org/x/text/unicode/norm"

	"popline/internal/edge/httpx"
	"popline/room"
)

const (
	maxBans       = 1000
	maxNoteLength = 200
	// A wider range than these is taken for a slip of the hand.
	widestIPv4, widestIPv6 = 8, 19
	// visitorIPv6 is what one visitor has, and all that the server tells apart.
	visitorIPv6 = 64
)

type ban struct {
	Range netip.Prefix `json:"range"`
	Note  string       `json:"note,omitempty"`
	period
}

var (
	errBadAddress = room.Refuse(room.BadMessage, "Give an address such as 203.0.113.7, or a range no wider than /8 (/19 in IPv6).").
			Because("bad_address", nil)
	errOwnAddress = room.Refuse(room.BadState, `That covers your own address. Behind a proxy, it may be every player's. Send "force" to go on.`).
			Because("own_address", nil)
	errTooManyBans = room.Refuse(room.BadState, "There are already %d bans. Lift some, or ban a range.", maxBans).
			Because("too_many_bans", map[string]any{"max": maxBans})
)

// parseRange reads an address or a range as it is pasted from a log: in quotes, with a port, or in any width.
func parseRange(typed string) (netip.Prefix, error) {
	text := strings.Trim(norm.NFKC.String(typed), " \t\r\n\",\ufeff\u200b")
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		address, err := netip.ParseAddr(strings.Trim(text, "[]"))
		if err != nil {
			withPort, _ := netip.ParseAddrPort(text)
			address = withPort.Addr()
		}
		address = address.Unmap()
		prefix = netip.PrefixFrom(address, address.BitLen())
	}
	address := prefix.Addr()
	if !prefix.IsValid() || address.Is4In6() || prefix.Bits() < widestIPv4 || address.Is6() && prefix.Bits() < widestIPv6 {
		return netip.Prefix{}, errBadAddress
	}
	return address.Prefix(min(prefix.Bits(), visitorIPv6))
}

func (r *rules) lift(banned netip.Prefix) {
	r.Bans = slices.DeleteFunc(r.Bans, func(b ban) bool { return b.Range == banned })
}

func (c *Console) ban(w http.ResponseWriter, r *http.Request) error {
	args, err := httpx.ReadJSON[struct {
		Address, Note string
		Minutes       int
		Force         bool
	}](w, r)
	if err != nil {
		return err
	}
	var added ban
	if added.Range, err = parseRange(args.Address); err != nil {
		return err
	}
	if added.Note, err = cleanText(args.Note, maxNoteLength); err != nil {
		return err
	}
	if added.period, err = periodOf(args.Minutes); err != nil {
		return err
	}
	if added.Range.Contains(httpx.ClientAddress(r)) && !args.Force {
		return errOwnAddress
	}
	err = c.changeRules(r.Context(), func(current *rules) error {
		if current.lift(added.Range); len(current.Bans) >= maxBans {
			return errTooManyBans
		}
		current.Bans = append(current.Bans, added)
		return nil
	})
	if err != nil {
		return err
	}
	c.config.Log.Info("the operator banned an address", zap.Stringer("range", added.Range), zap.Int("minutes", args.Minutes), from(r))
	return httpx.WriteJSON(w, http.StatusOK, added)
}

func (c *Console) unban(w http.ResponseWriter, r *http.Request) error {
	args, err := httpx.ReadJSON[struct{ Address string }](w, r)
	if err != nil {
		return err
	}
	banned, err := parseRange(args.Address)
	if err != nil {
		return err
	}
	err = c.changeRules(r.Context(), func(current *rules) error {
		current.lift(banned)
		return nil
	})
	if err != nil {
		return err
	}
	c.config.Log.Info("the operator lifted a ban", zap.Stringer("range", banned), from(r))
	return writeDone(w)
}
