package condition

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

const groundAt = "ground_at"

// helper is a function that conditions may call. Its arguments are whole numbers.
type helper struct {
	name      string
	arguments int
	reads     string       // the list of the report that it searches, if any
	result    reflect.Type // in the report's own types
	path      string       // where the report has such results
	call      func(c *Condition, arguments []int) (any, error)
}

var helpers = []helper{
	{"at", 2, "", reflect.TypeFor[sim.BuildingReport](), "buildings", (*Condition).at},
	{"has_building", 2, "", reflect.TypeFor[bool](), "", (*Condition).hasBuilding},
	{groundAt, 2, "ground", reflect.TypeFor[string](), groundAt, (*Condition).groundAt},
	{"building", 1, "buildings", reflect.TypeFor[sim.BuildingReport](), "buildings", (*Condition).building},
	{"person", 1, "persons", reflect.TypeFor[sim.PersonReport](), "persons", (*Condition).person},
}

func helperNamed(name string) (h helper, found bool) {
	i := slices.IndexFunc(helpers, func(h helper) bool { return h.name == name })
	if i < 0 {
		return h, false
	}
	return helpers[i], true
}

func (c *Condition) helperOptions() (options []expr.Option) {
	for _, h := range helpers {
		result := c.schema.mirrorType(h.result, h.path)
		signature := reflect.FuncOf(slices.Repeat([]reflect.Type{reflect.TypeFor[int]()}, h.arguments), []reflect.Type{result}, false)
		call := func(given ...any) (any, error) {
			arguments := make([]int, len(given))
			for i, argument := range given {
				n, whole := argument.(int)
				if !whole {
					return nil, fmt.Errorf("%s takes whole numbers, and not %s", h.name, show(argument))
				}
				arguments[i] = n
			}
			value, err := h.call(c, arguments)
			if err != nil {
				return nil, err
			}
			return mirrorOf(value, result).Interface(), nil
		}
		options = append(options, expr.Function(h.name, call, reflect.New(signature).Interface()))
	}
	return options
}

func (c *Condition) buildingAt(x, y int) (building sim.BuildingReport, found bool) {
	tile := protocol.Tile{X: int32(x), Y: int32(y)}
	if int(tile.X) != x || int(tile.Y) != y {
		return building, false
	}
	return c.game.BuildingAt(tile)
}

func (c *Condition) at(xy []int) (any, error) {
	building, found := c.buildingAt(xy[0], xy[1])
	if !found {
		return nil, fmt.Errorf("there is no building at %d,%d", xy[0], xy[1])
	}
	return building, nil
}

func (c *Condition) hasBuilding(xy []int) (any, error) {
	_, found := c.buildingAt(xy[0], xy[1])
	return found, nil
}

func (c *Condition) groundAt(xy []int) (any, error) {
	x, y, rows := xy[0], xy[1], c.report.Ground
	if y < 0 || y >= len(rows) || x < 0 || x >= len(rows[y]) {
		return nil, fmt.Errorf("%d,%d is off the map", x, y)
	}
	return groundCode(protocol.Ground(strings.IndexByte(protocol.CoverMarks(), rows[y][x]))), nil
}

func (c *Condition) building(id []int) (any, error) {
	i, found := slices.BinarySearchFunc(c.report.Buildings, id[0], func(b sim.BuildingReport, id int) int { return cmp.Compare(int(b.ID), id) })
	if !found {
		return nil, fmt.Errorf("there is no building with the id %d", id[0])
	}
	return c.report.Buildings[i], nil
}

func (c *Condition) person(id []int) (any, error) {
	i, found := slices.BinarySearchFunc(c.report.Persons, id[0], func(p sim.PersonReport, id int) int { return cmp.Compare(int(p.ID), id) })
	if !found {
		return nil, fmt.Errorf("nobody alive has the id %d", id[0])
	}
	return c.report.Persons[i], nil
}
