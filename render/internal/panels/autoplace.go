package panels

import (
	"time"

	"hearthgrid/internal/guide"
	"hearthgrid/sim/protocol"
)

// nearbyWait keeps a request from taking effect long after the player has turned the camera elsewhere.
const nearbyWait = 5 * time.Second

// nearbyPlacing is a request to put the building in hand near the spot that the guide names.
type nearbyPlacing struct {
	tool   Tool
	target protocol.Tile
	until  time.Time // It waits up to then for a snapshot that shows what stands there.
	full   bool      // There was no room.
}

// AutoPlace orders the building in hand near the spot for which the guide wants it, or else wherever the game finds room.
func (h *HUD) AutoPlace() {
	switch {
	case h.placesNearby():
		h.nearby = nearbyPlacing{tool: h.Tool, target: h.goal.Spot.At, until: time.Now().Add(nearbyWait)}
		h.game.Show(protocol.Spot{At: h.nearby.target})
	case h.canAutoPlace():
		h.game.Send(protocol.Command{Do: protocol.AutoPlace, Kind: h.catalog.Kinds[h.Tool.Kind].Name})
	}
}

func (h *HUD) canAutoPlace() bool {
	shape := h.catalog.Kinds[h.Tool.Kind].Shape
	return h.Tool.Do == protocol.Place && shape != protocol.ShapeTile && shape != protocol.ShapeDistrict
}

// placesNearby is false for a mod's kind that needs a certain site, as only the simulation can find one.
func (h *HUD) placesNearby() bool {
	kind := &h.catalog.Kinds[h.Tool.Kind]
	guided := h.settings.Guide && !h.s.Mayor.On // The advice holds even while an inspector has taken the guide's place.
	return h.canAutoPlace() && guided && h.goal.Order == kind.Name && h.goal.Nearby && h.goal.Located && kind.Site == ""
}

// placeNearby answers a request, once a snapshot shows the ground around its target.
func (h *HUD) placeNearby() {
	request := &h.nearby
	switch {
	case request.tool != h.Tool:
		*request = nearbyPlacing{}
	case time.Now().Before(request.until) && h.showsAround(request.target):
		order, found := guide.PlaceNear(h.s, &h.catalog.Kinds[h.Tool.Kind], request.target)
		request.until, request.full = time.Time{}, !found
		if found {
			h.game.Send(order)
			h.game.LookAt(order.At) // The nearest room may be off the screen.
		}
	}
}

// showsAround reports whether the snapshot is one of the camera's present view, and that has a tile in it.
func (h *HUD) showsAround(t protocol.Tile) bool {
	seen := h.game.Visible().Intersect(h.s.Terrain.Bounds())
	return seen.Contains(t) && seen.Intersect(h.s.View.Area) == seen
}

// autoPlaceFollowsTheGuide reports whether the guide wants the building in hand, and auto-place would put it where the
// guide says. It would settle for a few lone trees, so a gatherer is left to the player.
func (h *HUD) autoPlaceFollowsTheGuide() bool {
	kind := &h.catalog.Kinds[h.Tool.Kind]
	gathers := kind.Reach > 0 && kind.Outputs != protocol.Amounts{}
	return h.wanted(h.Tool.Kind) && !gathers && (!h.goal.Nearby || h.placesNearby())
}
