package sprites

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

// gardenSeasons is the order of a garden's frames. Summer is first, as it serves a game without seasons.
var gardenSeasons = [...]protocol.Season{protocol.Summer, protocol.Autumn, protocol.Winter, protocol.Spring}

// IsGarden reports whether a kind is a field that is there to be enjoyed, and so has no crop.
func IsGarden(kind *protocol.Kind) bool {
	return kind.Shape == protocol.ShapeField && (kind.Amenity != "" || kind.Appeal > 0) && kind.Outputs == protocol.Amounts{}
}

func (l *Library) garden(kind *protocol.Kind, look climate.Look) *ebiten.Image {
	frame := 0
	for i, season := range gardenSeasons {
		if look.Phase.In(season) {
			frame = i
		}
	}
	return l.Treated(l.Named(kind.Name).Frame(frame), look.Dusted())
}
