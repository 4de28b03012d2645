package mayor

import (
	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

// town is a surveyed town, with the judgements of it that concerns share.
type town struct{ *planning.Town }

func (t *town) buildersBehind() bool { return t.Sites >= 2+t.People/12 }

func (t *town) streetsBehind() bool { return t.TileSites > 24+t.People/10 }

// These are the sizes at which the mayor changes its ways.
const (
	craftsFrom = 10  // It can spare hands for planks and tools.
	zonesFrom  = 24  // It turns from homes and farms to blocks of lots and farmland.
	townFrom   = 150 // It can afford a block for each service.
)

// established reports whether the town has the planks and tools for farmland and power.
func (t *town) established() bool {
	return t.free() || t.Count("residential") > 0 || t.People >= zonesFrom && t.Standing("sawmill") > 0 && t.Standing("toolmaker") > 0
}

// zoning reports whether the town grows by blocks of lots.
func (t *town) zoning() bool { return t.established() && t.Unlocked("residential") != nil }

// choosy reports whether people care where and how they live, so that it takes more than beds and food to draw them.
func (t *town) choosy() bool { return len(t.Catalog.HappinessParts) > 0 }

// free reports whether building costs nothing, as in a sandbox.
func (t *town) free() bool { return t.Kind("storage").BuildCost == protocol.Amounts{} }

// improving reports whether this is one of the turns at which the mayor looks into what can wait.
func (t *town) improving() bool { return t.Snapshot.Tick%improveEvery < turnEvery }

// aFewBlocks is how many homes make a quarter that is worth a service of its own.
const aFewBlocks = 16

// isIdle reports whether a workplace is unfinished or stopped.
func isIdle(b protocol.Outline) bool { return b.Site || b.Reason != protocol.OK }

func held(by protocol.Reason) func(protocol.Outline) bool {
	return func(b protocol.Outline) bool { return b.Reason == by }
}

func counted(n int32, noun string) string { return words.Counted(n, noun, noun+"s") }
