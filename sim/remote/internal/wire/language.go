package wire

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"hearthgrid/sim/internal/notation"
	"hearthgrid/sim/protocol"
)

// Language is the JSON of one game, in which its goods and buildings go by their names.
type Language struct {
	names   notation.Names
	options json.Options
}

// NewLanguage returns the language of the game that has a catalog.
func NewLanguage(catalog *protocol.Catalog) *Language {
	var names notation.Names
	for _, good := range catalog.Goods {
		names.Goods = append(names.Goods, good.Name)
	}
	for _, kind := range catalog.Kinds {
		names.Kinds = append(names.Kinds, kind.Name)
	}
	l, needs := &Language{names: names}, protocol.NeedNames()
	l.options = join(
		named[protocol.GoodID]("good", names.Goods...),
		named[protocol.KindID]("kind", names.Kinds...),
		named[protocol.Ground]("ground", groundNames()...),
		named[protocol.Facing]("facing", protocol.FacingNames()...),
		named[protocol.Activity]("activity", codes(protocol.ActivityCount)...),
		named[protocol.Reason]("reason", reasonNames()...),
		named[protocol.LotState]("state", codes(protocol.Abandoned+1)...),
		named[protocol.Zone]("zone", append([]string{"none"}, protocol.ZoneNames()[1:]...)...),
		named[protocol.Stage]("stage", "child", "adult", "retired"),
		named[protocol.Option]("option", optionNames...),
		named[protocol.AlertKind]("alert", alertNames[:]...),
		named[protocol.Supply]("supply", "unsupplied", "overloaded", "supplied"),
		named[protocol.Staffing]("staffing", "none", "fully_staffed", "jobs_open", "out_of_work"),
		named[protocol.Crowd]("crowd", "none", "outdoors", "walkers"),
		named[protocol.Overlay]("overlay", append([]string{"none", "power", "road", "jobs", "traffic", "needs"}, needs...)...),
		named[protocol.Layer]("layer", "none", "regions", "water", "food", "meeting"),

		keyed("good", names.Goods, true, func(a *protocol.Goods) []protocol.Amount { return a[:] }),
		keyed("good", names.Goods, false, func(a *[protocol.MaxGoods]protocol.GoodStats) []protocol.GoodStats { return a[:] }),
		keyed("kind", names.Kinds, true, func(a *[len(protocol.Stats{}.Kinds)]protocol.KindCount) []protocol.KindCount { return a[:] }),
		keyed("reason", reasonNames(), true, func(a *[protocol.ReasonCount]int32) []int32 { return a[:] }),
		keyed("zone", protocol.ZoneNames()[1:], false, func(a *protocol.Demand) []protocol.Permille { return a[1:] }),
		keyed("need", needs, false, func(a *[protocol.NeedCount]protocol.Permille) []protocol.Permille { return a[:] }),
		keyed("need", needs, false, func(a *[protocol.NeedCount]bool) []bool { return a[:] }),
		keyed("option", optionNames, false, func(a *[protocol.OptionCount]protocol.Score) []protocol.Score { return a[:] }),

		drawn[protocol.Ground]("ground", notation.Grounds),
		drawn[protocol.Cover]("cover", fmt.Sprintf("%-*s%s", int(protocol.CoverHomes), notation.Grounds, "HSWFO")),
		drawn[protocol.Grade]("grade", "0123"),
		within("a level", 0, protocol.TopLevel),
		within("a share", 0, protocol.Full),

		via(writeRect, readRect),
		via(writePerson, readPerson),
		via(writeStatus, readStatus),
		via(writeCrowd, readCrowd),
		via(writePlaces, readPlaces),
		via(notation.Write, l.readCommand),
		via(time.Duration.Nanoseconds, func(n int64) (time.Duration, error) { return time.Duration(n), nil }),
	)
	return l
}

func (l *Language) readCommand(c notation.Command) (protocol.Command, error) {
	order, mistake := c.Read(l.names)
	if mistake != nil {
		return order, mistake
	} else if c.Tick != nil {
		return order, errors.New("a command takes no tick here: it applies at once")
	}
	return order, nil
}

func codes[T interface {
	~uint8
	String() string
}](count T) (names []string) {
	for value := range count {
		names = append(names, value.String())
	}
	return names
}

func groundNames() []string {
	names := protocol.GroundNames()
	for i, name := range names {
		names[i] = strings.ReplaceAll(name, " ", "_")
	}
	return names
}

// reasonNames tells apart two reasons that a report gives the code of another.
func reasonNames() []string {
	names := codes(protocol.ReasonCount)
	names[protocol.NoSupplier], names[protocol.BuildersAsleep] = "no_supplier", "builders_asleep"
	return names
}

var optionNames = []string{"eat", "drink", "sleep", "relax", "deliver", "work", "build", "haul", "wander"}

var alertNames = [protocol.AlertCount]string{
	"starving", "parched", "no_food", "food_short", "miserable", "homeless", "no_power", "no_road",
	"unreachable", "sealing", "no_supplier", "no_resource", "storage_full", "no_workers", "empty_home", "no_farm",
}

type places = [len(protocol.Alert{}.Places)]protocol.Spot

func writePlaces(all places) []protocol.Spot {
	n := len(all)
	for n > 0 && all[n-1] == (protocol.Spot{}) {
		n--
	}
	return slices.Clone(all[:n])
}

func readPlaces(some []protocol.Spot) (all places, err error) {
	copy(all[:], some)
	return all, nil
}
