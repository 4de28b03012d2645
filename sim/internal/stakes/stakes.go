// Package stakes says what depends on something that is about to be demolished, in figures, and whether that is
// enough to ask the player first. It changes nothing. It looks around what goes, and passes over all the
// buildings only when a network is cut or loses a plant. It imports world, what world imports, words and climate.
package stakes

import (
	"iter"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// loss is all that one order would demolish.
type loss struct {
	w       *world.World
	preview *protocol.Preview

	places    []world.Place // the sites too
	buildings []world.Place // only those that are finished
	tiles     []protocol.Tile
	covered   sparseLayer[bool] // all their tiles
}

// Weigh adds to a preview what would come of demolishing some buildings or sites, and some tiles that have
// none on them. The gravest comes first.
func Weigh(preview *protocol.Preview, w *world.World, places []world.Place, tiles []protocol.Tile) {
	l := loss{w: w, preview: preview, places: places, covered: newSparseLayer[bool](&w.Terrain)}
	for _, place := range places {
		if w.Finished(place) {
			l.buildings = append(l.buildings, place)
			for t := range w.PlanOf(place).Area.Tiles() {
				l.covered.set(t, true)
			}
		}
	}
	for _, t := range tiles {
		if w.Terrain.At(t).Conducts() { // Nothing depends on any other.
			l.tiles = append(l.tiles, t)
			l.covered.set(t, true)
		}
	}
	preview.Razed = int32(len(l.buildings))
	roadless := l.losingRoadAccess()
	l.weighWater()
	l.weighPower(roadless)
	l.weighRoadAccess(roadless)
	l.weighCarts()
	l.weighPipes()
	l.weighPeople()
	l.weighStores()
	l.weighLastOfKind()
	l.weighMonuments()
}

// Warn adds to a preview a reason to ask the player first.
func Warn(preview *protocol.Preview, text string) {
	preview.Weighty = true
	preview.Rows = append(preview.Rows, protocol.Row{Section: protocol.StatusSection, Tone: protocol.BadTone, Label: text})
}

// Mention adds to a preview something that is worth knowing, but no reason to ask.
func Mention(preview *protocol.Preview, text string) {
	preview.Rows = append(preview.Rows, protocol.Row{Section: protocol.StatusSection, Tone: protocol.NotableTone, Label: text})
}

func (l *loss) say(weighty bool, text string) {
	if weighty {
		Warn(l.preview, text)
	} else {
		Mention(l.preview, text)
	}
}

// stays reports whether a finished building is not among those that go.
func (l *loss) stays(building world.Place) bool { return !l.covered.at(l.w.Centre(building)) }

// staying visits the buildings that make an offer, but for those that go.
func (l *loss) staying(offer world.Offer) iter.Seq[world.Place] {
	return func(yield func(world.Place) bool) {
		for place := range l.w.Offering(offer).Around(spatial.Query{}) {
			if l.stays(place) && !yield(place) {
				return
			}
		}
	}
}

// dependants counts some buildings, and who lives and works in them.
type dependants struct {
	buildings, residents, workers int
	inhabitedLots                 bool
}

func (d *dependants) add(w *world.World, place world.Place) {
	residents, workers := len(w.Homes.At(place)), len(w.Jobs.At(place))
	d.buildings, d.residents, d.workers = d.buildings+1, d.residents+residents, d.workers+workers
	d.inhabitedLots = d.inhabitedLots || residents+workers > 0 && w.Lots.Get(place) != nil
}

func (d *dependants) merge(other *dependants) {
	d.buildings, d.residents, d.workers = d.buildings+other.buildings, d.residents+other.residents, d.workers+other.workers
	d.inhabitedLots = d.inhabitedLots || other.inhabitedLots
}

// whoIsThere returns a clause such as ", where 12 people live and 3 work", or "".
func (d *dependants) whoIsThere() string {
	switch {
	case d.residents > 0 && d.workers > 0:
		return ", where " + peopleLive(d.residents) + " and " + words.Counted(d.workers, "works", "work")
	case d.residents > 0:
		return ", where " + peopleLive(d.residents)
	case d.workers > 0:
		return ", where " + words.Counted(d.workers, "person works", "people work")
	default:
		return ""
	}
}

func people(n int) string { return words.Counted(n, "person", "people") }

func peopleLive(n int) string { return words.Counted(n, "person lives", "people live") }
