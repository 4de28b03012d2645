package condition

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/expr-lang/expr"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

const groundAt = "ground_at"

// helper is a function that conditions may call. Its arguments are whole numbers.
type helper struct {
	name      string
	arguments int
	result    reflect.Type // in the report's own types
	path      string       // where the report has such results
	call      func(c *Condition, arguments []int32) (any, error)
}

var helpers = []helper{
	{"at", 2, reflect.TypeFor[sim.BuildingReport](), "buildings", (*Condition).at},
	{"has_building", 2, reflect.TypeFor[bool](), "", (*Condition).hasBuilding},
	{groundAt, 2, reflect.TypeFor[string](), groundAt, (*Condition).groundAt},
	{"building", 1, reflect.TypeFor[sim.BuildingReport](), "buildings", (*Condition).building},
	{"person", 1, reflect.TypeFor[sim.PersonReport](), "persons", (*Condition).person},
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
			arguments := make([]int32, len(given))
			for i, argument := range given {
				n, whole := argument.(int)
				if !whole {
					return nil, fmt.Errorf("%s takes whole numbers, and not %s", h.name, show(argument))
				} else if n != int(int32(n)) {
					return nil, fmt.Errorf("%d is out of range for %s", n, h.name)
				}
				arguments[i] = int32(n)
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

func (c *Condition) at(xy []int32) (any, error) {
	building, found := c.game.BuildingAt(protocol.Tile{X: xy[0], Y: xy[1]})
	if !found {
		return nil, fmt.Errorf("there is no building at %d,%d", xy[0], xy[1])
	}
	return building, nil
}

func (c *Condition) hasBuilding(xy []int32) (any, error) {
	_, found := c.game.BuildingAt(protocol.Tile{X: xy[0], Y: xy[1]})
	return found, nil
}

func (c *Condition) groundAt(xy []int32) (any, error) {
	tile := protocol.Tile{X: xy[0], Y: xy[1]}
	ground, found := c.game.GroundAt(tile)
	if !found {
		return nil, fmt.Errorf("%d,%d is off the map", xy[0], xy[1])
	}
	return cmp.Or(c.game.AddedGroundAt(tile), groundCode(ground)), nil
}

func (c *Condition) building(id []int32) (any, error) {
	building, found := c.game.Building(protocol.BuildingID(id[0]))
	if !found {
		return nil, fmt.Errorf("there is no building with the id %d", id[0])
	}
	return building, nil
}

func (c *Condition) person(id []int32) (any, error) {
	person, found := c.game.Person(protocol.PersonID(id[0]))
	if !found {
		return nil, fmt.Errorf("nobody alive has the id %d", id[0])
	}
	return person, nil
}
