//go:build !unix

package wholefile

// checkReplaceable has nothing to find where folders have no sticky bit.
func checkReplaceable(string, int) error { return nil }
