package scenario

import (
	"errors"
	"fmt"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// goal is a [[goal]], which may give several figures that share its day. A nil field was not given.
type goal struct {
	People    *int64  `toml:"people"`
	Money     *int64  `toml:"money"`
	Happiness *int64  `toml:"happiness"`
	Rank      *string `toml:"rank"`
	Good      *string `toml:"good"`
	Amount    *int64  `toml:"amount"`
	Made      *int64  `toml:"made"`
	Kind      *string `toml:"kind"`
	Standing  *int64  `toml:"standing"`
	Exports   *int64  `toml:"exports"`
	Winters   *int64  `toml:"winters"`
	TallLots  *int64  `toml:"tall_lots"`
	MostLost  *int64  `toml:"most_lost"`

	ByDay *int32 `toml:"by_day"`
	OnDay *int32 `toml:"on_day"`
}

// lastGoalDay is the simulation's limit, which is checked here too so that the day's own line is named.
const lastGoalDay = 1_000_000

// goals returns a goal for each figure in the table at path, and notes the key of each in r.goalKeys.
func (r *reader) goals(path string, g goal) (list []sim.Goal) {
	day, onDay := r.deadline(path, g)
	add := func(key string, measure protocol.Measure, of string, need *int64) {
		if need != nil {
			list = append(list, sim.Goal{Measure: measure, Of: of, Need: *need, Day: day, OnDay: onDay})
			r.goalKeys = append(r.goalKeys, path+"."+key)
		}
	}
	add("people", protocol.MeasurePeople, "", g.People)
	add("money", protocol.MeasureMoney, "", g.Money)
	add("happiness", protocol.MeasureHappiness, "", g.Happiness)
	if g.Rank != nil {
		add("rank", protocol.MeasureRank, *g.Rank, new(int64))
	}
	if g.Good != nil || g.Amount != nil || g.Made != nil {
		good := required(r, path, "good", g.Good)
		_, err := r.rules.GoodNamed(good)
		r.fail(path+".good", err)
		if g.Made == nil {
			required(r, path, "amount", g.Amount)
		}
		add("amount", protocol.MeasureStock, good, g.Amount)
		add("made", protocol.MeasureMade, good, g.Made)
	}
	if g.Kind != nil || g.Standing != nil {
		kind := r.kind(path, g.Kind)
		add("standing", protocol.MeasureBuildings, kind, new(required(r, path, "standing", g.Standing)))
	}
	add("exports", protocol.MeasureExports, "", g.Exports)
	add("winters", protocol.MeasureWinters, "", g.Winters)
	add("tall_lots", protocol.MeasureTallLots, "", g.TallLots)
	add("most_lost", protocol.MeasureLosses, "", g.MostLost)
	if len(list) == 0 {
		r.fail(path, errors.New("the goal asks for nothing; give a figure, such as people = 200"))
	}
	return list
}

func (r *reader) deadline(path string, g goal) (day int32, onDay bool) {
	key, given := "by_day", g.ByDay
	if g.OnDay != nil {
		key, given = "on_day", g.OnDay
	}
	switch {
	case given == nil:
		return 0, false
	case g.ByDay != nil && g.OnDay != nil:
		r.fail(path+".on_day", errors.New("give either by_day or on_day, not both"))
	case *given < 1 || *given > lastGoalDay:
		r.fail(path+"."+key, fmt.Errorf("%s is %d; it must be from 1 to %d", key, *given, lastGoalDay))
	}
	return *given, g.OnDay != nil
}
