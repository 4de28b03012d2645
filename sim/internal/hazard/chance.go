package hazard

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// choice is what was chosen about hazards when the game began.
type choice struct {
	Off bool // None comes by chance.
}

var chosen = world.DeclareRecord(world.Record[choice]{Name: "hazards"})

// TurnOff keeps every hazard from coming by chance. Scheduled events still happen.
func TurnOff(w *world.World) { chosen.In(w).Off = true }

// Threatens reports whether the colony is old and large enough for a hazard to come by chance at a tick.
func Threatens(w *world.World, kind protocol.Hazard, at protocol.Tick) bool {
	rule := &w.Rules.Hazards
	if !rule.Has(kind) {
		return false
	}
	onset := rule.OnsetOf(kind)
	return !chosen.In(w).Off && w.Unlocked(onset.Rank) && at >= onset.After && int32(w.Identities.Len()) >= max(onset.People, 1)
}

// MayStrike is Threatens, if the colony has also had time to recover from the last of the kind.
func MayStrike(w *world.World, kind protocol.Hazard, at protocol.Tick) bool {
	if !Threatens(w, kind, at) || First(w, kind, UnderWay) != nil || First(w, kind, Announced) != nil {
		return false
	}
	ended, found := LastEnded(w, kind)
	return !found || at >= ended+w.Rules.Hazards.OnsetOf(kind).Recovery
}

// KeyOf returns what keys the draws for a place. It is the tile and not the handle, so that a building
// meets the same luck whatever else has been built since a rewind.
func KeyOf(t protocol.Tile) uint64 { return uint64(t.Y)<<32 | uint64(t.X) }

var sparks = [protocol.HazardCount]dice.Purpose{protocol.Fire: dice.PurposeNamed("fire starts"), protocol.Sickness: dice.PurposeNamed("sickness starts")}

// Sparks draws whether a hazard starts at a place in this Round. starts is its chance in a day at full
// risk, in a colony of the size at which it first threatens. The chance follows the square of the risk, so
// the worst places stand out. It falls as the colony grows, so a hundred times the people meet it ten times as often.
func Sparks(w *world.World, kind protocol.Hazard, at protocol.Tile, risk, starts protocol.Permille) bool {
	const billion = 1_000_000_000
	rule := &w.Rules.Hazards
	thinned := squareRoot(int64(max(rule.OnsetOf(kind).People, 1)) * 1_000_000 / int64(max(w.Identities.Len(), 1)))
	chance := rule.Often(int64(risk)*int64(risk)*int64(starts)) * int64(world.Round) / int64(protocol.TicksPerDay) * thinned / int64(protocol.Full)
	roll := dice.Roll(w.Settings.Seed, w.Tick/world.Round, KeyOf(at), sparks[kind])
	return int64(roll.Below(billion)) < chance
}

// squareRoot rounds down. It keeps to whole numbers, as all of the simulation does.
func squareRoot(n int64) int64 {
	root := n
	for next := (n + 1) / 2; next < root; next = (root + n/root) / 2 {
		root = next
	}
	return root
}

// Fading returns a chance as it is by now, if it falls evenly to nothing over a span from its origin.
func Fading(w *world.World, chance int64, origin protocol.Origin, span protocol.Tick) int64 {
	return chance * int64(max(origin.Tick+span-w.Tick, 0)) / int64(max(span, 1))
}
