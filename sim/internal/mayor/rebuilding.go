package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "rebuilding", urgency: unblocking, weigh: weighRebuilding}) }

// clearOfFire is how far a ruin has to be from any flames for it not to catch again, in tiles.
const clearOfFire = 12

// weighRebuilding orders the ruins rebuilt: all at once when the fire is out, and until then those that
// it has left behind. Every other concern counts a ruin as a building that is on its way.
func weighRebuilding(t *town) planning.Plan {
	if t.Alerted(protocol.AlertRuins) == 0 {
		return planning.Plan{}
	}
	burning := t.Having(protocol.Burning)
	ruins := planning.Uncovered(t.Having(protocol.Ruined), burning, clearOfFire)
	if len(ruins) == 0 {
		return planning.Wait("Waiting for the fire to be put out.")
	}
	if len(burning) > 0 {
		ruins = ruins[:1]
	}
	area := planning.Bounds(ruins)
	order := protocol.Command{Do: protocol.Rebuild, At: area.Min, Drag: true, To: area.Max.Add(protocol.Tile{X: -1, Y: -1})}
	return planning.Plan{What: "Rebuild", At: ruins[0].Area.Centre(), Orders: []protocol.Command{order}}.
		Because("Fire has destroyed %s.", counted(int32(len(ruins)), "building"))
}
