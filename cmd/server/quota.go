package main

import (
	"errors"
	"flag"
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"popline/internal/edge/limit"
)

// quotaFlags adds the flags for what one address may add to the journal.
func quotaFlags(set *flag.FlagSet, quota *limit.JournalQuota) {
	*quota = limit.DefaultJournalQuota
	for span, bytes := range map[string]*int64{"minute": &quota.Minute, "hour": &quota.Hour, "day": &quota.Day} {
		usage := fmt.Sprintf("the `size` that an address may add to the journal in one %s (default %s)", span, humanize.Bytes(uint64(*bytes)))
		set.Func("ip-bytes-per-"+span, usage, func(text string) error {
			size, err := humanize.ParseBytes(text)
			if err != nil || size == 0 || size > math.MaxInt64 {
				return errors.New("a size is above zero, and looks like 50MB or 2GB; -ip-limits=false turns the limits off")
			}
			*bytes = int64(size)
			return nil
		})
	}
}
