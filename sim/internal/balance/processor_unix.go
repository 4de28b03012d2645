//go:build unix

package balance

import "syscall"

// processorSeconds returns how long the program has run on all cores together, or zero if the system does not say.
func processorSeconds() int64 {
	const nanosPerSecond = 1_000_000_000
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return (usage.Utime.Nano() + usage.Stime.Nano()) / nanosPerSecond
}
