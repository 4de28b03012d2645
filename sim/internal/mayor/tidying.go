package mayor

import "hearthgrid/sim/protocol"

func init() {
	register(concern{name: "tidying", urgency: improving, seldom: true, weigh: weighTidying})
}

// weighTidying pulls down a woodcutter whose wood is gone for good. The mayor demolishes nothing else.
func weighTidying(t *town) plan {
	for _, b := range those(t.all("woodcutter"), held(protocol.NoTrees)) {
		if t.woods().in(b.Area.Grow(woodReach)) < fewestTrees/2 {
			order := protocol.Command{Do: protocol.Bulldoze, At: b.Area.Min}
			return plan{what: "Demolish woodcutter", at: b.Area.Centre(), orders: []protocol.Command{order}}.
				because("The town has grown over its trees.")
		}
	}
	return plan{}
}
