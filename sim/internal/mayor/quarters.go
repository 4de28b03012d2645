package mayor

import (
	"strings"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

// roomForQuarter is how much further than usual the mayor looks for room once it needs that of a quarter, in tiles.
const roomForQuarter = 16

// quarter is the shipped one with bridges for its streets, which on land become roads, so that no lake cuts it in two.
var quarter = strings.ReplaceAll(blueprint.Quarter.Text(), "\nroad ", "\nbridge ")

// inBulk reports whether the town grows by whole quarters, which it does once all that they hold is unlocked
// and it can afford their upkeep while they are half empty.
func (t *town) inBulk() bool {
	const from = 2000
	return t.choosy() && t.People >= from && t.Unlocked("clinic") != nil && t.Unlocked("depot") != nil
}

// roomWanted returns beds for several days of newcomers, as a quarter takes that long to come to life. Near the last
// rank it keeps fewer in hand, which leaves stone and builders for the monument.
func (t *town) roomWanted() int32 {
	wanted := t.People + 2*t.People/5
	if ranks := t.Catalog.Ranks; len(ranks) > 0 && t.Goals.Outcome == protocol.Open {
		goal := max(ranks[len(ranks)-1].People, t.People)
		wanted = min(wanted, goal+goal/6)
	}
	return wanted
}

// weighQuarters keeps room ahead of the newcomers by whole quarters, or by blocks once none fits.
func weighQuarters(t *town) planning.Plan {
	room := t.roomInQuarters()
	switch {
	case room >= t.roomWanted():
		return t.waitForNewcomers()
	case t.TileSites > 300+t.People/12:
		return planning.Wait("Waiting for %s of street to be laid.", counted(t.TileSites, "tile"))
	}
	const leastPercent = 60
	p := t.StampEstate(planning.Estate{Title: "Quarter", Text: quarter, LeastPercent: leastPercent, Where: func(area protocol.Rect) int32 {
		return planning.Apart(area.Centre(), t.Hub)
	}})
	if !p.Acts() {
		return weighZoning(t)
	}
	return p.Because("The homes and lots have room for %d, and %d people live here already.", room, t.People)
}

// roomInQuarters returns the beds that the lots will have. An empty lot has yet to feel its parks and shops,
// so it is taken to rise to one level below the highest, or to the third.
func (t *town) roomInQuarters() (room int32) {
	var highest protocol.Level
	for _, level := range t.Kind("residential").Levels() {
		if level.Rank <= t.Stats.Standing.Rank {
			highest++
		}
	}
	for _, lot := range t.All("residential") {
		if lot.Level == 0 {
			room += 1 << max(highest-1, min(highest, protocol.TopLevel))
		} else {
			room += 1 << t.LevelInReach(lot)
		}
	}
	return room + bedsInHome*t.Count("home")
}
