package condition

import (
	"reflect"
	"slices"
	"strings"

	"hearthgrid/sim"
)

// Numbers reads every number of a game's report that is not in a list, under the names
// that conditions use. The tick is the first. After them come the figures of each need that
// people feel, named as in "needs.hunger.mean".
type Numbers struct {
	game    *sim.Game
	report  reflect.Type
	names   []string
	indices [][]int // of each field but the needs', as reflect.Value.FieldByIndex takes them
}

// NumbersOf returns those of a game. They stay the same, and in the same order, however it goes on.
func NumbersOf(game *sim.Game) *Numbers {
	n := &Numbers{game: game, report: newSchema(game).report}
	n.collect(n.report, "", nil)
	for _, need := range game.PartialReport("needs").Needs {
		n.names = append(n.names, "needs."+need.Name+".mean", "needs."+need.Name+".unmet")
	}
	return n
}

func (n *Numbers) collect(table reflect.Type, path string, index []int) {
	for field := range table.Fields() {
		name, at := strings.TrimPrefix(path+"."+field.Tag.Get("expr"), "."), slices.Concat(index, field.Index)
		if field.Type.Kind() == reflect.Struct {
			n.collect(field.Type, name, at)
		} else if field.Type.Kind() == reflect.Int && name != "format_version" { // that one is not the game's
			n.names, n.indices = append(n.names, name), append(n.indices, at)
		}
	}
}

// Names returns their names, such as "people.alive".
func (n *Numbers) Names() []string { return n.names }

// Read returns their values now, in the order of Names.
func (n *Numbers) Read() []int64 {
	report := n.game.PartialReport(n.names...)
	mirror := mirrorOf(report, n.report)
	values := make([]int64, 0, len(n.names))
	for _, index := range n.indices {
		values = append(values, mirror.FieldByIndex(index).Int())
	}
	for _, need := range report.Needs {
		values = append(values, int64(need.Mean), int64(need.Unmet))
	}
	return values
}
