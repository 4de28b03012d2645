package rules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// Rank is a stage in a town's growth. A building names the one that unlocks it.
type Rank struct {
	// What rules, scenarios and reports call it.
	Name string `toml:"name"`
	// What the player sees it called.
	Title string `toml:"title"`
	// The population that it takes.
	People int32 `toml:"people" range:"0,10000000"`
	// What it takes besides.
	Achieve Achievement `toml:"achieve,inline"`
	// The level to which lots may rise from then on.
	Levels int32 `toml:"levels" range:"0,5"`
	// What the player is told will go wrong from then on.
	Problem string `toml:"problem"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

	Aims []Aim `toml:"-"` // its people, and then its achievement
}

// WithArticle returns the rank as a sentence names it, as in "a market town".
func (r *Rank) WithArticle() string { return words.WithArticle(strings.ToLower(r.Title)) }

// Achievement is what a rank takes besides its people.
type Achievement struct {
	// The goods to have made.
	Made NamedAmounts `toml:"made,inline,omitempty"`
	// The buildings to have standing. One that is paused, closed, on fire or without the staff that it needs does not count.
	Standing map[string]int32 `toml:"standing,inline,omitempty" names:"building"`
	// The coins to have earned from caravans.
	Exports protocol.Money `toml:"exports,omitempty" range:"0,1000000000"`
	// The coins to have.
	Money protocol.Money `toml:"money,omitempty" range:"0,1000000000"`
	// The mean happiness to have.
	Happiness protocol.Permille `toml:"happiness,omitempty" range:"0,1000"`
	// The winters to have come through.
	Winters int32 `toml:"winters,omitempty" range:"0,1000"`
	// The lots to have above level 3.
	TallLots int32 `toml:"tall_lots,omitempty" range:"0,1000000"`
}

// Aim is a figure to reach, for a rank or for a scenario's goal.
type Aim struct {
	Measure protocol.Measure
	Of      uint8 // the good or the kind of building, if the measure counts one
	Need    int64
}

// NameOf returns the name of the good or the building that an aim counts, or "".
func (r *Rules) NameOf(a Aim) string {
	switch a.Measure {
	case protocol.MeasureStock, protocol.MeasureMade:
		return r.Goods[a.Of].Name
	case protocol.MeasureBuildings:
		return r.Kinds[a.Of].Name
	default:
		return ""
	}
}

// AimText returns an aim as an instruction, such as "Make 12 bread".
func (r *Rules) AimText(a Aim) string {
	words := message.NewPrinter(language.BritishEnglish) // It puts commas in large numbers.
	counted := func(one, many string) string {
		if a.Need == 1 {
			return one
		}
		return words.Sprintf(many, a.Need)
	}
	switch a.Measure {
	case protocol.MeasurePeople:
		return counted("Keep someone alive", "Have %d people")
	case protocol.MeasureMoney:
		return counted("Have a coin", "Have %d coins")
	case protocol.MeasureHappiness:
		return fmt.Sprintf("Have a happiness of %d%%", (a.Need+9)/10)
	case protocol.MeasureRank:
		return "Become " + r.Ranks[a.Need].WithArticle()
	case protocol.MeasureStock:
		return words.Sprintf("Have %d %s in stock", a.Need, r.Goods[a.Of].Noun())
	case protocol.MeasureMade:
		return words.Sprintf("Make %d %s", a.Need, r.Goods[a.Of].Noun())
	case protocol.MeasureBuildings:
		noun := r.Kinds[a.Of].Noun()
		if a.Need == 1 {
			return "Build one " + noun
		}
		return fmt.Sprintf("Build %d × %s", a.Need, noun)
	case protocol.MeasureExports:
		return words.Sprintf("Earn %d coins from caravans", a.Need)
	case protocol.MeasureWinters:
		return counted("Come through a winter", "Come through %d winters")
	case protocol.MeasureTallLots:
		return fmt.Sprintf("Raise %d lots above level %d", a.Need, protocol.TopLevel)
	default:
		if a.Need == 0 {
			return "Lose nobody"
		}
		return counted("Lose at most one person", "Lose at most %d people")
	}
}

// RankNamed looks up a rank. The error offers the nearest name.
func (r *Rules) RankNamed(name string) (protocol.Rank, error) {
	if len(r.Ranks) == 0 {
		return 0, errors.New("these rules have no ranks; try the ruleset full")
	}
	var names []string
	for i := range r.Ranks {
		names = append(names, r.Ranks[i].Name)
	}
	i, err := tomlfile.Choose("rank", name, names)
	return protocol.Rank(i), err
}

// OptionalRank is RankNamed for a value that may be left out. Under rules without ranks nothing is locked,
// so any name will do, and a mod or a scenario that gives one serves every ruleset.
func (r *Rules) OptionalRank(name string) (protocol.Rank, error) {
	if name == "" || len(r.Ranks) == 0 {
		return 0, nil
	}
	return r.RankNamed(name)
}

// RankForLevel returns the first rank at which lots may reach a level.
func (r *Rules) RankForLevel(level protocol.Level) protocol.Rank {
	for i := range r.Ranks {
		if r.Ranks[i].Levels >= int32(level) {
			return protocol.Rank(i)
		}
	}
	return 0
}

const mostRanks = 32

// sortRanks puts a rank that a mod has added in its place among the others.
func (r *Rules) sortRanks() {
	slices.SortStableFunc(r.Ranks, func(a, b Rank) int { return cmp.Compare(a.People, b.People) })
}

func (r *Rules) resolveRanks(a *checker) {
	if len(r.Ranks) > mostRanks {
		a.report("rank", fmt.Errorf("at most %d ranks can be defined", mostRanks))
		return
	}
	for kind := range protocol.HazardCount {
		var err error
		onset := r.Hazards.OnsetOf(kind)
		onset.Rank, err = r.OptionalRank(onset.RankName)
		a.report("hazards."+kind.String()+".onset", err)
	}
	var names []string
	for i := range r.Ranks {
		rank := &r.Ranks[i]
		var wrong mistakeList
		wrong.addIf(rank.Title == "", "it needs a title")
		for _, mistake := range tomlfile.Each(wrong.errWith(cmp.Or(addName(&names, rank.Name), r.resolveAims(rank)))) {
			a.report(fmt.Sprint("rank.", i), fmt.Errorf("rank %q: %w", rank.Name, mistake))
		}
	}
}

func (r *Rules) resolveAims(rank *Rank) error {
	rank.Aims = []Aim{{Measure: protocol.MeasurePeople, Need: int64(rank.People)}}
	add := func(measure protocol.Measure, of uint8, need int64) {
		if need > 0 {
			rank.Aims = append(rank.Aims, Aim{measure, of, need})
		}
	}
	achieve := &rank.Achieve
	made, err := r.Count(achieve.Made)
	if err != nil {
		return err
	}
	for g, n := range made {
		add(protocol.MeasureMade, uint8(g), int64(n))
	}
	for _, name := range slices.Sorted(maps.Keys(achieve.Standing)) {
		kind, err := r.KindNamed(name)
		if err != nil {
			return err
		}
		add(protocol.MeasureBuildings, uint8(kind), int64(achieve.Standing[name]))
	}
	add(protocol.MeasureExports, 0, int64(achieve.Exports))
	add(protocol.MeasureMoney, 0, int64(achieve.Money))
	add(protocol.MeasureHappiness, 0, int64(achieve.Happiness))
	add(protocol.MeasureWinters, 0, int64(achieve.Winters))
	add(protocol.MeasureTallLots, 0, int64(achieve.TallLots))
	if len(rank.Aims) > protocol.RankAimLimit {
		return fmt.Errorf("it can ask to achieve at most %d things", protocol.RankAimLimit-1)
	}
	return nil
}
