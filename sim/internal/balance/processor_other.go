//go:build !unix

package balance

import "time"

// processorTime is measured only on Unix.
func processorTime() time.Duration { return 0 }
