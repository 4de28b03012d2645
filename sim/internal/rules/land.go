package rules

import (
	"errors"

	"hearthgrid/sim/protocol"
)

// Land is what a map has besides meadow, lakes, woods and rock. The
// zero value adds nothing.
type Land struct {
	// The rivers of a generated map. One of them is near the camp.
	Rivers Rivers `toml:"rivers"`
	// How fertility varies. It is richest by rivers.
	Soil Soil `toml:"soil"`
	// Fishing grounds, which a workplace that `gathers` "fish" uses. The camp has one of its own.
	Fish Deposit `toml:"fish"`
	// Seams, which a workplace that `gathers` "coal" uses up.
	Coal Deposit `toml:"coal"`
	// Old ruins, which a workplace that `gathers` "ruin" uses up. The camp has one of its own.
	Ruin Deposit `toml:"ruin"`
}

// Rivers is how a generated map is crossed by them.
type Rivers struct {
	// There is a river every so many tiles, which is 96 or more. With 0 there are none.
	Spacing int32 `toml:"spacing" range:"0,4096"`
	// How wide a river is.
	Width int32 `toml:"width" range:"0,12"`
}

// Soil is how fertility varies, and what it does to a field.
type Soil struct {
	// Soil varies in patches of about this size, which is 8 or more. With 0 it is even.
	Patch int32 `toml:"patch" range:"0,512"`
	// The pace of a workplace with `soil` on poor soil.
	PoorPercent int32 `toml:"poor_percent" range:"0,100"`
	// Its pace on rich soil.
	RichPercent int32 `toml:"rich_percent" range:"0,1000"`
}

// Deposit is something that lies in patches on the map, and that work uses up.
type Deposit struct {
	// There is about one in each square of this side, which is 16 or more. With 0 there are none.
	Spacing int32 `toml:"spacing" range:"0,4096"`
	// The least distance from the camp.
	Beyond int32 `toml:"beyond" range:"0,4096"`
	// About how large one is.
	Radius int32 `toml:"radius" range:"0,16"`
	// The batches of work that each tile holds. With 0 it never runs out.
	Batches int32 `toml:"batches" range:"0,10000"`
	// The time in which a tile regains one batch. With 0, worked-out coal or ruin becomes grass.
	Regrow protocol.Tick `toml:"regrow" range:"0,1000000"`
	// The pile that a worked-out tile leaves.
	NamedLeaves NamedAmounts `toml:"leaves,inline"`

	Leaves protocol.Amounts `toml:"-"`
}

// DepositOf returns the rules of what is gathered from a ground, or nil if it is no deposit. Fish are
// gathered from water.
func (l *Land) DepositOf(ground protocol.Ground) *Deposit {
	switch ground {
	case protocol.Water:
		return &l.Fish
	case protocol.Coal:
		return &l.Coal
	case protocol.Ruin:
		return &l.Ruin
	default:
		return nil
	}
}

// These are the least spacings, at which there is still room to live between the things spaced.
const (
	closestRivers   = 96
	closestDeposits = 16
	smallestPatch   = 8
)

func (r *Rules) resolveLand(a *checker) {
	land := &r.Land
	if river := land.Rivers; river.Spacing > 0 && (river.Spacing < closestRivers || river.Width == 0) {
		a.report("land.rivers", errors.New("rivers need a spacing of 96 or more and a width, or a spacing of 0 for none"))
	}
	if land.Soil.Patch > 0 && land.Soil.Patch < smallestPatch {
		a.report("land.soil.patch", errors.New("a patch of soil is 8 tiles or more across, or 0 for even soil"))
	}
	for _, each := range [...]struct {
		key     string
		deposit *Deposit
	}{{"land.fish", &land.Fish}, {"land.coal", &land.Coal}, {"land.ruin", &land.Ruin}} {
		d := each.deposit
		if d.NamedLeaves == nil {
			d.NamedLeaves = NamedAmounts{} // so that Text spells it out
		}
		var err error
		d.Leaves, err = r.Count(d.NamedLeaves)
		a.report(each.key+".leaves", err)
		if d.Spacing > 0 && (d.Spacing < closestDeposits || d.Radius == 0) {
			a.report(each.key, errors.New("a deposit needs a spacing of 16 or more and a radius, or a spacing of 0 for none"))
		}
		if len(d.NamedLeaves) > 0 && (d == &land.Fish || d.Regrow > 0 || d.Batches == 0) {
			a.report(each.key+".leaves", errors.New("only coal and ruins that run out for good leave anything"))
		}
	}
}
