package sim

import (
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Report is a game summed up for testers. docs/report.md explains each field.
type Report struct {
	FormatVersion int `json:"format_version"` // of saves, which this package leaves to its caller

	Tick       protocol.Tick         `json:"tick"`
	Ruleset    string                `json:"ruleset"`
	Mods       []state.Mod           `json:"mods"` // those with rules, as art changes no game
	Hash       string                `json:"hash"`
	Calendar   CalendarReport        `json:"calendar"`
	GameOver   bool                  `json:"game_over"`
	Name       string                `json:"name"` // of the town
	Rank       string                `json:"rank"` // empty in a game without ranks
	Money      protocol.Money        `json:"money"`
	Budget     BudgetReport          `json:"budget"`
	Goal       string                `json:"goal"` // "open", "won" or "lost"
	People     PeopleReport          `json:"people"`
	Deaths     map[string]int32      `json:"deaths"`     // by cause
	Departures map[string]int32      `json:"departures"` // likewise, of those who left
	Events     []EventReport         `json:"events"`     // the hazards that have struck
	Goods      map[string]GoodReport `json:"goods"`
	Power      PowerReport           `json:"power"`
	Sites      int32                 `json:"sites"`
	Commands   int                   `json:"commands"` // all that were given, the refused ones too
	Rejected   []Rejection           `json:"rejected"`
	// RejectedUnlisted counts the refusals before those of Rejected, which went as a long history was thinned.
	RejectedUnlisted int64 `json:"rejected_unlisted,omitzero"`

	Buildings []BuildingReport `json:"buildings,omitzero"`
	Persons   []PersonReport   `json:"persons,omitzero"`
	Needs     []NeedReport     `json:"needs,omitzero"` // those that people feel
	Piles     []PileReport     `json:"piles,omitzero"`
	Ground    []string         `json:"ground,omitzero"` // a string a row, in protocol.CoverMarks
}

// PeopleReport counts people.
type PeopleReport struct {
	Alive    int32 `json:"alive"`
	Died     int32 `json:"died"`
	Left     int32 `json:"left"`
	Homeless int32 `json:"homeless"`
	Employed int32 `json:"employed"`
	Hungry   int32 `json:"hungry"`
	Sick     int32 `json:"sick"`
	Walking  int32 `json:"walking"`
	Meals    int64 `json:"meals"`

	Happiness protocol.Permille `json:"happiness"` // the mean
	Useful    int32             `json:"useful"`    // those of the Employed who make or serve something that is used
}

// GoodReport accounts for one good.
type GoodReport struct {
	Total    int64           `json:"total"`
	Produced int64           `json:"produced"`
	Consumed int64           `json:"consumed"`
	Spoilt   int64           `json:"spoilt"`         // among the Consumed
	Burnt    int64           `json:"burnt"`          // likewise, in buildings on fire
	Bought   int64           `json:"bought"`         // among the Produced
	Sold     int64           `json:"sold"`           // among the Consumed
	Target   protocol.Amount `json:"target"`         // -1 for no limit
	Title    string          `json:"title,omitzero"` // if the rules give one
}

// PowerReport sums up all power networks.
type PowerReport struct {
	Capacity protocol.Power `json:"capacity"`
	Supplied protocol.Power `json:"supplied"`
}

// Rejection is a command that was refused.
type Rejection struct {
	Tick   protocol.Tick `json:"tick"`
	Do     protocol.Verb `json:"do"`
	Reason string        `json:"reason"`
}

// Stock is goods by name.
type Stock map[string]protocol.Amount

// BuildingReport describes a building or a site.
type BuildingReport struct {
	ID         protocol.BuildingID `json:"id"`
	Kind       string              `json:"kind"`
	X          int32               `json:"x"`
	Y          int32               `json:"y"`
	State      string              `json:"state"`
	Level      protocol.Level      `json:"level"`
	Status     string              `json:"status"`
	Why        string              `json:"why"`
	Chain      []string            `json:"chain,omitzero"` // what it waits for, link by link
	Powered    bool                `json:"powered"`
	RoadAccess bool                `json:"road_access"`
	Residents  int32               `json:"residents"`
	Workers    int32               `json:"workers"`
	Priority   protocol.Priority   `json:"priority"`
	Appeal     protocol.Permille   `json:"appeal"`
	Load       *protocol.Power     `json:"load,omitzero"`
	Stock      Stock               `json:"stock,omitzero"`
	Least      Stock               `json:"least,omitzero"` // of a store
	Most       Stock               `json:"most,omitzero"`  // likewise
}

// PersonReport describes someone.
type PersonReport struct {
	ID       protocol.PersonID `json:"id"`
	Name     string            `json:"name"`
	X        int32             `json:"x"`
	Y        int32             `json:"y"`
	Age      int32             `json:"age"`
	Activity string            `json:"activity"`
	Status   string            `json:"status"`
	Load     Stock             `json:"load,omitzero"`

	Needs     map[string]protocol.Permille `json:"needs"` // how pressing each is
	Happiness protocol.Permille            `json:"happiness"`
	Skill     protocol.Permille            `json:"skill"`
	Home      protocol.BuildingID          `json:"home"` // zero for none
	Job       protocol.BuildingID          `json:"job"`  // likewise
}

// PileReport describes goods on the ground.
type PileReport struct {
	X     int32 `json:"x"`
	Y     int32 `json:"y"`
	Stock Stock `json:"stock"`
}

// Hash sums up all the game's state and nothing else.
func (g *Game) Hash() string { return g.world.Hash() }

// Report sums up the game.
func (g *Game) Report() Report {
	hash := g.Hash() // It comes first, as it discards the draft that the rest needs.
	r := g.totals()
	r.Hash = hash
	return r
}

// FullReport is Report with every building, person and pile, and the ground.
func (g *Game) FullReport() Report { return g.withLists(g.Report()) }

// PartialReport fills in the fields of FullReport that are named, by JSON names such as
// "goods", "people.alive" or "persons.age", and leaves at zero any others that would cost time.
func (g *Game) PartialReport(fields ...string) Report {
	r := Report{}
	if fieldSet(fields).has("hash") {
		r.Hash = g.Hash()
	}
	g.fillTotals(&r, fields)
	g.fillLists(&r, fields)
	return r
}

// BuildingAt describes the building or site that covers a tile, if there is one.
func (g *Game) BuildingAt(tile protocol.Tile) (building BuildingReport, found bool) {
	w := g.world
	w.Draft()
	place := w.Occupant(tile)
	if w.Buildings.Get(place) == nil {
		return building, false
	}
	return g.describeWhole(place), true
}

// Building describes the building or site with an id, if there is one.
func (g *Game) Building(id protocol.BuildingID) (building BuildingReport, found bool) {
	g.world.Draft()
	for place, b := range ecs.Query(g.world.Buildings) {
		if b.ID == id {
			return g.describeWhole(place), true
		}
	}
	return building, false
}

// Person describes the person with an id, if they are in the game.
func (g *Game) Person(id protocol.PersonID) (person PersonReport, found bool) {
	g.world.Draft()
	for p, who := range ecs.Query(g.world.Identities) {
		if who.ID == id {
			return describePerson(g.world, p, wholePerson), true
		}
	}
	return person, false
}

// GroundAt returns the ground of a tile, if that is on the map.
func (g *Game) GroundAt(tile protocol.Tile) (ground protocol.Ground, found bool) {
	if !g.world.Terrain.Bounds().Contains(tile) {
		return ground, false
	}
	return g.world.Terrain.At(tile), true
}

// Refusal returns why a command was refused, or "" if it was obeyed. The index counts
// commands in the order in which they were given, and must be less than Commands.
// It is also "" for an index below DroppedCommands, whose answer is no longer known.
func (g *Game) Refusal(index int) string {
	if index < g.DroppedCommands() {
		return ""
	}
	return g.inner.KeptLog()[index-g.DroppedCommands()].Refusal
}

// fieldSet is dotted paths through a report.
type fieldSet []string

// has reports whether the set names a field, something in it or something around it.
func (s fieldSet) has(field string) bool {
	within := func(inner, outer string) bool {
		rest, found := strings.CutPrefix(inner, outer)
		return found && (rest == "" || rest[0] == '.')
	}
	return slices.ContainsFunc(s, func(named string) bool { return within(named, field) || within(field, named) })
}

func (g *Game) totals() (r Report) {
	g.fillTotals(&r, fieldSet{"people", "goods", "power", "rejected", "deaths", "departures", "events"})
	return r
}

func (g *Game) withLists(r Report) Report {
	g.fillLists(&r, fieldSet{"buildings", "persons", "needs", "piles", "ground"})
	return r
}

func (g *Game) fillTotals(r *Report, wanted fieldSet) {
	w := g.world
	if wanted.has("power") || wanted.has("goods") {
		w.Draft()
	}
	r.Tick, r.Ruleset, r.GameOver = w.Tick, g.inner.Ruleset, w.GameOver()
	r.Sites, r.Commands, r.People = int32(w.Sites.Len()), g.Commands(), countPeople(w, wanted)
	r.Mods = append([]state.Mod{}, g.inner.Mods...)
	r.RejectedUnlisted = g.inner.Dropped().Refused
	fillYear(r, w, wanted)
	fillTownLife(r, w, wanted)
	if wanted.has("departures") {
		r.Departures = countDepartures(w)
	}
	if wanted.has("power") {
		r.Power = sumPower(w)
	}
	if wanted.has("goods") {
		r.Goods = countGoods(w, wanted)
	}
	if wanted.has("rejected") {
		r.Rejected = listRejections(g.inner.KeptLog())
	}
}

func countPeople(w *world.World, wanted fieldSet) PeopleReport {
	alive := int32(w.Identities.Len())
	r := PeopleReport{Alive: alive, Homeless: alive - w.Homes.Len(), Employed: w.Jobs.Len(), Meals: w.Ledger.Meals, Sick: sickness.Count(w)}
	for i, n := range w.Ledger.Gone {
		if (world.FirstCause + protocol.Reason(i)).IsDeparture() {
			r.Left += n
		} else {
			r.Died += n
		}
	}
	if !wanted.has("people.hungry") && !wanted.has("people.walking") {
		return r
	}
	for p, position := range ecs.Query(w.Positions) {
		if w.Hungry(p) {
			r.Hungry++
		}
		if position.Stride > 0 {
			r.Walking++
		}
	}
	return r
}

func countDepartures(w *world.World) map[string]int32 {
	departures := map[string]int32{}
	for i, n := range w.Ledger.Gone {
		if cause := world.FirstCause + protocol.Reason(i); cause.IsDeparture() {
			departures[cause.String()] = n
		}
	}
	return departures
}

func sumPower(w *world.World) (r PowerReport) {
	for _, b := range ecs.Query(w.Buildings) {
		if b.Powered {
			r.Capacity += w.Rules.Kinds[b.Kind].Supplies
			r.Supplied += b.Load
		}
	}
	return r
}

func countGoods(w *world.World, wanted fieldSet) map[string]GoodReport {
	var free, atSites protocol.Amounts
	for _, good := range w.Rules.Goods {
		if wanted.has("goods." + good.Name + ".total") {
			free, atSites = w.Stocktake()
			break
		}
	}
	goods := map[string]GoodReport{}
	for i, good := range w.Rules.Goods {
		bought, sold := trade.Dealt(w, protocol.GoodID(i))
		goods[good.Name] = GoodReport{
			Title: good.Title, Bought: bought, Sold: sold,
			Total: int64(free[i] + atSites[i]), Produced: w.Ledger.Produced[i], Consumed: w.Ledger.Consumed[i],
			Spoilt: hazard.LossesOf(w).Spoilt[i], Burnt: hazard.LossesOf(w).Burnt[i], Target: w.Policy.Targets[i],
		}
	}
	return goods
}

func listRejections(log []protocol.TimedCommand) []Rejection {
	list := []Rejection{}
	for _, entry := range log {
		if entry.Refusal != "" {
			list = append(list, Rejection{entry.Tick, entry.Command.Do, entry.Refusal})
		}
	}
	return list
}
