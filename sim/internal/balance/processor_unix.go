//go:build unix

package balance

import (
	"syscall"
	"time"
)

// processorTime returns how long the program has run on all cores together, or zero if the system does not say.
func processorTime() time.Duration {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
