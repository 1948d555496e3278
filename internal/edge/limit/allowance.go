package limit

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// Allowance is how much of something one address may do: a token bucket.
type Allowance struct {
	bound
	burst  int
	refill rate.Limit
}

// NewAllowance lets an address spend burst at once, and then one more each refill. The
// name labels the refusal in metrics and logs, and is the reason that the page translates.
func NewAllowance(name string, burst int, refill time.Duration, message string) *Allowance {
	return &Allowance{rateLimited(name, message), burst, rate.Every(refill)}
}

// Spend charges an address, or refuses it and charges nothing.
func (l *Limits) Spend(allowance *Allowance, address netip.Addr, amount int) error {
	if !l.addresses.allows(address, func(u *usage) bool { return u.bucket(allowance).AllowN(time.Now(), amount) }) {
		return l.refuse(allowance.bound, address)
	}
	return nil
}
