//go:build !unix

package balance

// processorSeconds is measured only on Unix.
func processorSeconds() int64 { return 0 }
