package notation

import "hearthgrid/sim/protocol"

// ReasonNames returns a distinct name for every reason. Two reasons share another's code in the
// report, so they get names of their own here.
func ReasonNames() (names []string) {
	for reason := range protocol.ReasonCount {
		names = append(names, reason.String())
	}
	names[protocol.NoSupplier], names[protocol.BuildersAsleep] = "no_supplier", "builders_asleep"
	return names
}

// StageNames returns the names of the stages of life, indexed by protocol.Stage.
func StageNames() []string { return []string{"child", "adult", "retired"} }
