package world

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/names"
	"hearthgrid/sim/protocol"
)

var tickRecord = Record[protocol.Tick]{
	Name: "tick",
	Check: func(_ *World, tick *protocol.Tick) error {
		return Unless(Within(0, LongestTime, *tick), "the tick is out of range")
	},
}

// Settings are fixed when a game starts.
type Settings struct {
	Seed          int64
	Width, Height int32
	Sandbox       bool
	Newcomers     bool
	Feels         ByNeed[bool]
}

var settingsRecord = Record[Settings]{
	Name: "settings",
	Check: func(w *World, s *Settings) error {
		return cmp.Or(
			Unless(Within(SmallestSide, LargestSide, s.Width, s.Height), "the map's size is out of range"),
			Unless(!slices.Contains(s.Feels[w.needCount:], true), "a need is felt that the rules lack"),
		)
	},
}

// Totals is Amounts summed over a whole game.
type Totals [protocol.GoodLimit]int64

// FirstCause is the first Reason for which someone can be gone. Every later one has a count in the Ledger.
const FirstCause = protocol.Starved

// Ledger counts what has happened since tick 0.
type Ledger struct {
	LastPerson   protocol.PersonID
	LastBuilding protocol.BuildingID

	Started, Produced, Consumed Totals

	Meals       int64
	Gone        [protocol.ReasonCount - FirstCause]int32 // by cause, from FirstCause on
	DiedOfNeeds ByNeed[int32]                            // by need, for the cause DiedOfNeed
	Last        Farewell
}

// Farewell is the latest death or departure.
type Farewell struct {
	Tick  protocol.Tick
	Name  names.Name
	Typed TypedName // what the player called them instead
	Cause protocol.Reason
	Need  protocol.Need // set if Cause is DiedOfNeed
}

var ledgerRecord = Record[Ledger]{
	Name: "ledger",
	Check: func(w *World, l *Ledger) error {
		return Unless(l.Last.Name.Valid() && l.Last.Typed.valid() && l.Last.Cause < protocol.ReasonCount && l.Last.Need < w.Rules.NeedCount(), "the last farewell is out of range")
	},
}

// GoodSet has a flag for each good.
type GoodSet [protocol.GoodLimit]bool

// Policy is the player's stock targets, and what the last town step found of the whole colony.
type Policy struct {
	Targets   protocol.Amounts
	Chosen    GoodSet                   // the targets that the player has set
	Surplus   protocol.Amounts          // unused, but a column of every save; see Leftover
	FoodShort bool                      // in any Settlement
	Demand    [protocol.ZoneCount]int32 // in beds, places in shops, and jobs, summed over the regions for the player
}

var policyRecord = Record[Policy]{Name: "policy"}

var groundList = List[protocol.Ground]{
	Name: GroundTable,
	Check: func(w *World, ground []protocol.Ground) error {
		// The tiles are checked only while loading, which is when the world has no grid yet.
		return cmp.Or(
			Unless(int64(len(ground)) == int64(w.Settings.Width)*int64(w.Settings.Height), "the ground does not match the map's size"),
			Unless(w.Grid != nil || Within(protocol.Grass, protocol.GroundCount-1, ground...), "a tile has unknown ground"),
		)
	},
}

var fertilityList = List[protocol.Fertility]{
	Name: FertilityTable,
	Check: func(w *World, fertility []protocol.Fertility) error {
		return cmp.Or(
			Unless(len(fertility) == 0 || len(fertility) == len(w.Terrain.Ground), "the fertility does not match the map's size"),
			Unless(w.Grid != nil || Within(protocol.Ordinary, w.Rules.LastFertility(), fertility...), "a tile has unknown fertility"),
		)
	},
}

// Stump is a tree that will grow back.
type Stump struct {
	At     protocol.Tile
	Felled protocol.Tick
}

var stumpList = List[Stump]{
	Name: "stumps",
	Check: func(w *World, stumps []Stump) error {
		wrong := func(s Stump) bool { return !w.InBounds(s.At) || !Within(0, w.Tick, s.Felled) }
		return Unless(!slices.ContainsFunc(stumps, wrong), "a stump is out of range")
	},
}

// Placed is one piece of a recent order.
type Placed struct {
	Order    protocol.BuildingID // of the order's first piece
	Building protocol.BuildingID
	Kind     protocol.KindID
	At       protocol.Tile
	Was      protocol.Ground
}

var orderList = List[Placed]{
	Name: "orders",
	Check: func(w *World, pieces []Placed) error {
		wrong := func(p Placed) bool {
			return !w.InBounds(p.At) || int(p.Kind) >= len(w.Rules.Kinds) || p.Was >= protocol.GroundCount
		}
		return Unless(!slices.ContainsFunc(pieces, wrong), "an order is out of range")
	},
}

var chronicleList = List[protocol.Sample]{
	Name: "chronicle",
	Check: func(w *World, samples []protocol.Sample) error {
		since := protocol.Tick(0)
		for _, sample := range samples {
			if !Within(since, w.Tick, sample.Tick) || sample.People < 0 || sample.Food < 0 {
				return errors.New("the chronicle is out of range")
			}
			since = sample.Tick
		}
		return nil
	},
}

var recentList = List[protocol.Amounts]{Name: "recent"}

// Announce tells the player of something that happened at a spot.
func (w *World) Announce(text string, spot protocol.Spot, bad bool) {
	w.Post(protocol.Notice{Tick: w.Tick, Text: text, Bad: bad, Located: true, Spot: spot})
}

// SoundAlarm tells the player of a hazard, and has a fast game slow down. Weather has no origin.
func (w *World) SoundAlarm(text string, spot protocol.Spot, origin protocol.Origin) {
	w.Alarms++
	w.Post(protocol.Notice{Tick: w.Tick, Text: text, Bad: true, Alarm: true, Located: origin.Known, Spot: spot, Origin: origin})
}

// AnnounceFrom tells the player of something that came of some trouble.
func (w *World) AnnounceFrom(origin protocol.Origin, text string, spot protocol.Spot, bad bool) {
	w.Post(protocol.Notice{Tick: w.Tick, Text: text, Bad: bad, Located: origin.Known, Spot: spot, Origin: origin})
}

// IsVillage reports whether there are so few people that everyday events are still news.
func (w *World) IsVillage() bool { return w.Identities.Len() <= 150 }

// AnnounceInVillage announces an everyday event, but only in a village. In a town there would be too
// many of them.
func (w *World) AnnounceInVillage(p Person, news string) {
	if w.IsVillage() {
		w.Announce(w.NameOf(p).String()+" "+news, w.SpotOf(p), false)
	}
}

// LastFarewell returns the latest death or departure, in words.
func (w *World) LastFarewell() protocol.Farewell {
	last := &w.Ledger.Last
	farewell := protocol.Farewell{Tick: last.Tick, Name: last.Typed.or(last.Name), Cause: last.Cause}
	if last.Cause == protocol.DiedOfNeed {
		farewell.Words = w.Rules.Need(last.Need).Death
	}
	return farewell
}

// announceGone tells the player of the death or departure that the Ledger has just recorded.
func (w *World) announceGone(p Person, origin protocol.Origin) {
	death := protocol.Death{Farewell: w.LastFarewell(), Spot: w.SpotOf(p)}
	w.LastDeath = death
	if !death.Untimely() && !w.IsVillage() {
		return
	}
	text := death.Name.String() + " " + strings.ToLower(death.Text())
	notice := protocol.Notice{Tick: w.Tick, Text: text, Bad: death.Untimely(), Located: true, Spot: death.Spot, Death: true, Origin: origin}
	if death.Cause == protocol.Unhappy && !w.IsVillage() { // A town loses a few every day, which is too often for a message.
		w.log(annals.Deaths, notice)
	} else {
		w.Post(notice)
	}
}
