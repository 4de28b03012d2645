package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "tidying", urgency: improving, weigh: weighTidying})
}

// weighTidying pulls down a woodcutter whose wood is gone for good. The mayor demolishes nothing else.
func weighTidying(t *town) planning.Plan {
	if t.inBulk() { // It costs nothing to keep, and a city has more pressing orders.
		return planning.Plan{}
	}
	for _, b := range planning.Those(t.All("woodcutter"), held(protocol.NoTrees)) {
		if t.Trees(b.Area.Grow(planning.WoodReach)) < fewestTrees/2 {
			order := protocol.Command{Do: protocol.Bulldoze, At: b.Area.Min}
			return planning.Plan{What: "Demolish woodcutter", At: b.Area.Centre(), Orders: []protocol.Command{order}}.
				Because("The town has grown over its trees.")
		}
	}
	return planning.Plan{}
}
