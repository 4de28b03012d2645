package wire

import (
	"cmp"
	"errors"
	"fmt"

	"hearthgrid/sim/protocol"
)

// maxCoordinate bounds a rectangle, so that no sum of its sides overflows.
const maxCoordinate = 1 << 20

type rect struct {
	X      int32 `json:"x"`
	Y      int32 `json:"y"`
	Width  int32 `json:"width"`
	Height int32 `json:"height"`
}

func writeRect(r protocol.Rect) rect {
	return rect{r.Min.X, r.Min.Y, max(r.Max.X-r.Min.X, 0), max(r.Max.Y-r.Min.Y, 0)}
}

func readRect(r rect) (protocol.Rect, error) {
	if min(r.X, r.Y) < -maxCoordinate || min(r.Width, r.Height) < 0 || max(r.X, r.Y, r.Width, r.Height) > maxCoordinate {
		return protocol.Rect{}, fmt.Errorf("x and y must be within %d of 0, and width and height from 0 to that", maxCoordinate)
	}
	corner := protocol.Tile{X: r.X, Y: r.Y}
	return protocol.Rect{Min: corner, Max: corner.Add(protocol.Tile{X: r.Width, Y: r.Height})}, nil
}

// person is protocol.Person as it is sent. It omits Previous, because a client moves people on from
// where it last drew them.
type person struct {
	ID       protocol.PersonID `json:"id"`
	X        float64           `json:"x"` // in tiles, and exact, as PointsPerTile is a power of two
	Y        float64           `json:"y"`
	Facing   protocol.Facing   `json:"facing"`
	Activity protocol.Activity `json:"activity"`
	Stage    protocol.Stage    `json:"stage"`
	Walking  bool              `json:"walking,omitzero"`
	Hungry   bool              `json:"hungry,omitzero"`
	Indoors  bool              `json:"indoors,omitzero"`
	Good     *protocol.GoodID  `json:"good,omitzero"`
	Load     protocol.Amount   `json:"load,omitzero"`
	Cart     bool              `json:"cart,omitzero"`
	Cold     bool              `json:"cold,omitzero"`
	Sick     bool              `json:"sick,omitzero"`
	Trade    *protocol.KindID  `json:"trade,omitzero"` // the kind of their workplace, if they have one
}

func writePerson(p protocol.Person) person {
	var trade *protocol.KindID
	if p.Employed {
		trade = new(p.Trade)
	}
	return person{
		p.ID, float64(p.Position.X) / protocol.PointsPerTile, float64(p.Position.Y) / protocol.PointsPerTile,
		p.Facing, p.Activity, p.Stage, p.Walking, p.Hungry, p.Indoors, goodIf(p.Load > 0, p.Good), p.Load, p.Cart, p.Cold, p.Sick, trade,
	}
}

func readPoint(x, y float64) (protocol.Point, error) {
	if min(x, y) < 0 || max(x, y) > maxCoordinate {
		return protocol.Point{}, errOffTheMap
	}
	return protocol.Point{X: int32(x * protocol.PointsPerTile), Y: int32(y * protocol.PointsPerTile)}, nil
}

func readPerson(p person) (protocol.Person, error) {
	at, err := readPoint(p.X, p.Y)
	return protocol.Person{
		ID: p.ID, Previous: at, Position: at, Facing: p.Facing, Walking: p.Walking, Activity: p.Activity, Stage: p.Stage,
		Hungry: p.Hungry, Indoors: p.Indoors, Good: *cmp.Or(p.Good, new(protocol.GoodID)), Load: p.Load, Cart: p.Cart,
		Cold: p.Cold, Sick: p.Sick, Employed: p.Trade != nil, Trade: *cmp.Or(p.Trade, new(protocol.KindID)),
	}, err
}

type status struct {
	Reason protocol.Reason  `json:"reason"`
	Good   *protocol.GoodID `json:"good,omitzero"`
}

func writeStatus(s protocol.Status) status {
	return status{s.Reason, goodIf(s.Reason.AboutAGood(), s.Good)}
}

func readStatus(s status) (protocol.Status, error) {
	return protocol.Status{Reason: s.Reason, Good: *cmp.Or(s.Good, new(protocol.GoodID))}, nil
}

func goodIf(meant bool, good protocol.GoodID) *protocol.GoodID {
	if !meant {
		return nil
	}
	return &good
}

// writeCrowd packs each figure into three numbers, because there can be tens of thousands.
func writeCrowd(crowd []protocol.Figure) []uint16 {
	numbers := make([]uint16, 0, 3*len(crowd))
	for _, f := range crowd {
		looks := uint16(f.Look)<<5 | uint16(f.Stage)<<3 | uint16(f.Facing)<<1
		if f.Walking {
			looks++
		}
		numbers = append(numbers, f.X, f.Y, looks)
	}
	return numbers
}

func readCrowd(numbers []uint16) ([]protocol.Figure, error) {
	if len(numbers)%3 != 0 {
		return nil, errors.New("a crowd has three numbers for each figure")
	}
	crowd := make([]protocol.Figure, len(numbers)/3)
	for i := range crowd {
		x, y, looks := numbers[3*i], numbers[3*i+1], numbers[3*i+2]
		crowd[i] = protocol.Figure{
			X: x, Y: y, Look: uint8(looks >> 5), Stage: min(protocol.Stage(looks>>3&3), protocol.Retired),
			Facing: protocol.Facing(looks >> 1 & 3), Walking: looks&1 == 1,
		}
	}
	return crowd, nil
}
