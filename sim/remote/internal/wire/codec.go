package wire

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"hearthgrid/sim/internal/notation"
	"hearthgrid/sim/protocol"
)

// Codec reads and writes the JSON of one game, in which goods and kinds of building appear by name.
type Codec struct {
	names   notation.Names
	options json.Options
}

// NewCodec returns the codec for the game that the catalog describes.
func NewCodec(catalog *protocol.Catalog) *Codec {
	var names notation.Names
	for _, good := range catalog.Goods {
		names.Goods = append(names.Goods, good.Name)
	}
	for _, kind := range catalog.Kinds {
		names.Kinds = append(names.Kinds, kind.Name)
	}
	codec, needs := &Codec{names: names}, protocol.NeedNames()
	allNeeds, overlays := needAndOverlayNames(catalog)
	codec.options = jsonOptions(
		asName[protocol.GoodID]("good", names.Goods...),
		asName[protocol.KindID]("kind", names.Kinds...),
		asName[protocol.Ground]("ground", groundNames()...),
		asName[protocol.Facing]("facing", protocol.FacingNames()...),
		asName[protocol.Activity]("activity", stringsOf(protocol.ActivityCount)...),
		asName[protocol.Reason]("reason", notation.ReasonNames()...),
		asName[protocol.LotState]("state", stringsOf(protocol.Abandoned+1)...),
		asName[protocol.Zone]("zone", append([]string{"none"}, protocol.ZoneNames()[1:]...)...),
		asName[protocol.Stage]("stage", notation.StageNames()...),
		asName[protocol.Option]("option", allOptionNames(allNeeds)...),
		asName[protocol.AlertKind]("alert", alertNames[:]...),
		asName[protocol.Supply]("supply", "unsupplied", "overloaded", "supplied"),
		asName[protocol.Staffing]("staffing", "none", "fully_staffed", "jobs_open", "out_of_work"),
		asName[protocol.Crowd]("crowd", "none", "outdoors", "walkers"),
		asName[protocol.Overlay]("overlay", overlays...),
		asName[protocol.Section]("section", "status", "condition", "choice", "part", "story"),
		asName[protocol.RowForm]("form", "text", "number", "share", "ranked"),
		asName[protocol.Tone]("tone", "plain", "good", "notable", "bad"),
		asName[protocol.Layer]("layer", "none", "regions", "water", "food", "meeting"),
		asName[protocol.Season]("season", protocol.SeasonNames()...),
		asName[protocol.Sky]("sky", "clear", "rain", "snowfall"),
		asName[protocol.Verdict]("verdict", "not_needed", "stocked", "on_course", "short"),
		asName[protocol.ThreatStage]("stage", "none", "announced", "under_way"),
		asName[protocol.Rank]("rank", rankNames(catalog)...),
		asName[protocol.Measure]("measure", measureNames[:]...),
		asName[protocol.Outcome]("outcome", stringsOf(protocol.OutcomeCount)...),

		asObject("good", names.Goods, true, func(a *protocol.Amounts) []protocol.Amount { return a[:] }),
		asObject("good", names.Goods, false, func(a *[protocol.GoodLimit]protocol.GoodStats) []protocol.GoodStats { return a[:] }),
		asObject("kind", names.Kinds, true, func(a *[len(protocol.Stats{}.Kinds)]protocol.KindCount) []protocol.KindCount { return a[:] }),
		asObject("reason", notation.ReasonNames(), true, func(a *[protocol.ReasonCount]int32) []int32 { return a[:] }),
		asObject("zone", protocol.ZoneNames()[1:], false, func(a *protocol.Demand) []protocol.Permille { return a[1:] }),
		asObject("need", needs, false, func(a *[protocol.NeedCount]protocol.Permille) []protocol.Permille { return a[:] }),
		asObject("need", needs, false, func(a *[protocol.NeedCount]bool) []bool { return a[:] }),
		asObject("need", allNeeds, true, func(a *[protocol.NeedLimit]int32) []int32 { return a[:] }),
		asObject("hazard", protocol.HazardNames(), true, func(a *[protocol.HazardCount]protocol.Threat) []protocol.Threat { return a[:] }),
		asObject("hazard", addedHazardNames(catalog), true, func(a *[protocol.AddedHazardLimit]protocol.Threat) []protocol.Threat { return a[:] }),
		asObject("option", optionNames, false, func(a *[protocol.OptionCount]protocol.Score) []protocol.Score { return a[:] }),
		asObject("line", stringsOf(protocol.LineCount), false, func(a *[protocol.LineCount]protocol.Money) []protocol.Money { return a[:] }),
		asObject("amenity", amenityNames(catalog), false, func(a *[protocol.AmenityLimit]protocol.Permille) []protocol.Permille { return a[:] }),

		asList(0, func(a *[len(protocol.Alert{}.Places)]protocol.Spot) []protocol.Spot { return a[:] }),
		asList(0, func(a *[protocol.RankAimLimit]protocol.Target) []protocol.Target { return a[:] }),
		asList(0, func(a *[protocol.GoalLimit]protocol.Target) []protocol.Target { return a[:] }),
		asList(len(catalog.HappinessParts), func(a *[protocol.PartLimit]protocol.Points) []protocol.Points { return a[:] }),
		asList(len(catalog.AddedParts), func(a *[protocol.AddedPartLimit]protocol.Points) []protocol.Points { return a[:] }),

		asCharacters[protocol.Ground]("ground", notation.Grounds),
		asCharacters[protocol.Cover]("cover", protocol.CoverMarks()+addedMarks(catalog)),
		asCharacters[protocol.Fertility]("fertility", ".,:"+addedMarks(catalog)),
		asCharacters[protocol.Grade]("grade", "0123"),
		inRange("a level", 0, protocol.LevelLimit),
		inRange("a share", 0, protocol.Full),

		convertedTo(writeRect, readRect),
		convertedTo(writePerson, readPerson),
		convertedTo(writeKind, readKind),
		convertedTo(writeBuilding, readBuilding),
		convertedTo(writeBuildingDetail, readBuildingDetail),
		convertedTo(writePile, readPile),
		convertedTo(writeStats, readStats),
		convertedTo(writeAlert, readAlert),
		convertedTo(writePreview, readPreview),
		convertedTo(writeReading, readReading),
		convertedTo(writeStatus, readStatus),
		convertedTo(writeCrowd, readCrowd),
		convertedTo(writeCaravan, readCaravan),
		convertedTo(notation.Write, codec.readCommand),
		convertedTo(time.Duration.Nanoseconds, func(n int64) (time.Duration, error) { return time.Duration(n), nil }),
	)
	return codec
}

func (codec *Codec) readCommand(c notation.Command) (protocol.Command, error) {
	order, mistake := c.Read(codec.names)
	if mistake != nil {
		return order, mistake
	} else if c.Tick() != nil {
		return order, errors.New("a command takes no tick here: it applies at once")
	}
	return order, nil
}

func stringsOf[T interface {
	~uint8
	String() string
}](count T) (names []string) {
	for value := range count {
		names = append(names, value.String())
	}
	return names
}

// needAndOverlayNames falls back on those that every game has, as an older server's catalog lists none.
func needAndOverlayNames(catalog *protocol.Catalog) (needs, overlays []string) {
	needs = protocol.NeedNames()
	overlays = append([]string{"none", "power", "road", "jobs", "traffic", "needs"}, needs...)
	for _, need := range catalog.Needs[min(len(needs), len(catalog.Needs)):] {
		needs = append(needs, need.Name)
	}
	for _, overlay := range catalog.Overlays[min(len(overlays), len(catalog.Overlays)):] {
		overlays = append(overlays, overlay.Name)
	}
	return needs, overlays
}

// allOptionNames is indexed by protocol.Option, and has gaps where there is no such option.
func allOptionNames(needs []string) []string {
	names := slices.Concat(optionNames, make([]string, int(protocol.OptionFightFire)-len(optionNames)), []string{"fight_fire", "flee", "rest", "visit"})
	for n := protocol.NeedCount; int(n) < len(needs); n++ {
		names = append(names, make([]string, int(n.Option())-len(names))...)
		names = append(names, "need_"+needs[n])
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

var optionNames = []string{"eat", "drink", "sleep", "relax", "deliver", "work", "build", "haul", "wander"}

var alertNames = [protocol.AlertCount]string{
	"starving", "parched", "no_food", "food_short", "miserable", "homeless", "no_power", "no_road",
	"unreachable", "sealing", "no_supplier", "no_resource", "storage_full", "no_workers", "empty_home", "no_farm",
	"need_lacking", "fire", "freezing", "sick", "no_fuel", "no_heating", "winter_food", "winter_fuel", "winter_power",
	"ruins", "fire_risk", "sickness_risk", "unhappy", "money_low", "unfunded", "declining", "sold_out",
}

var measureNames = [protocol.MeasureCount]string{
	"none", "people", "money", "happiness", "rank", "stock", "made", "buildings", "exports", "winters", "tall_lots", "losses",
}

// rankNames has a name for rank zero even in a game without ranks.
func rankNames(catalog *protocol.Catalog) (names []string) {
	if len(catalog.Ranks) == 0 {
		return []string{"none"}
	}
	for _, rank := range catalog.Ranks {
		names = append(names, rank.Name)
	}
	return names
}

func amenityNames(catalog *protocol.Catalog) (names []string) {
	for _, amenity := range catalog.Amenities {
		names = append(names, amenity.Name)
	}
	return names
}
