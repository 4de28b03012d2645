package wire

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hearthgrid/sim/protocol"
)

const (
	// mostChanges is more than the tiles and the blocks that an update can have.
	mostChanges = 1 << 18
	largestSide = 4096
)

// change is an event, read and checked.
type change func(*Model)

// Batch is the events of one update, which a Model takes all at once.
type Batch struct{ changes []change }

// Decoder reads the events of one connection. Its zero value is ready. It refuses what
// would lead a reader of the Model off the map or out of the catalog.
type Decoder struct {
	language *Language
	bounds   protocol.Rect
	changes  []change
}

// Language returns that of the game, once a batch has been read.
func (d *Decoder) Language() *Language { return d.language }

// Decode reads a message, and returns the batch that it ends, if it does. It
// passes over events that it does not know.
func (d *Decoder) Decode(message []byte) (*Batch, error) {
	var e event[jsontext.Value]
	if err := json.Unmarshal(message, &e); err != nil {
		return nil, fmt.Errorf("a message is no event: %w", explain(err))
	}
	if d.language == nil && e.Type != worldSnapshot {
		return nil, fmt.Errorf("the first event is %.40q, and not %s", e.Type, worldSnapshot)
	}
	next, err := d.change(e)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", e.Type, explain(err))
	case len(d.changes) == mostChanges:
		return nil, fmt.Errorf("there were %d events with no %s", mostChanges, synced)
	case next != nil:
		d.changes = append(d.changes, next)
	}
	if e.Type != synced {
		return nil, nil
	}
	batch := &Batch{d.changes}
	d.changes = nil
	return batch, nil
}

func (d *Decoder) change(e event[jsontext.Value]) (change, error) {
	switch e.Type {
	case worldSnapshot:
		return d.world(e.Data)
	case tileChanged:
		return decode(d, e.Data, func(t tile, bounds protocol.Rect) bool { return bounds.Contains(t.Tile) }, (*Model).setTile)
	case peopleChanged:
		return decode(d, e.Data, peopleFit, func(m *Model, p people) { m.People = patch(m.People, p, personID) })
	case buildingsChanged:
		return decode(d, e.Data, buildingsFit, func(m *Model, b buildings) { m.Buildings = patch(m.Buildings, b, buildingID) })
	case blockChanged:
		return decode(d, e.Data, blockFits, (*Model).setBlock)
	case historyChanged:
		return decode(d, e.Data, nil, (*Model).setHistory)
	case noticePosted:
		return decode(d, e.Data, nil, func(m *Model, n protocol.Notice) { m.Notices.Add(n) })
	case refused:
		return decode(d, e.Data, nil, func(m *Model, r Refusal) { m.Notices.Add(protocol.Refused(m.Tick, r.Reason)) })
	case crashed:
		return decode(d, e.Data, nil, func(m *Model, r Refusal) { m.Fault = r.Reason })
	case synced:
		return decode(d, e.Data, func(sync, protocol.Rect) bool { return e.Tick >= 0 }, func(m *Model, s sync) { m.sync(e.Tick, s) })
	default:
		if i := slices.IndexFunc(parts, func(p part) bool { return p.name == e.Type }); i >= 0 {
			return parts[i].decode(d, e.Data)
		}
		return nil, nil
	}
}

// decode reads an event's data. fits, if there is one, checks it against the map.
func decode[T any](d *Decoder, data []byte, fits func(T, protocol.Rect) bool, apply func(*Model, T)) (change, error) {
	var value T
	if err := json.Unmarshal(data, &value, d.language.options); err != nil {
		return nil, err
	}
	if fits != nil && !fits(value, d.bounds) {
		return nil, errOffTheMap
	}
	return func(m *Model) { apply(m, value) }, nil
}

// world reads the names of the catalog first, as the rest is written in them.
func (d *Decoder) world(data []byte) (change, error) {
	var first struct {
		Catalog struct {
			Goods []protocol.Good `json:"goods"`
			Kinds []protocol.Good `json:"kinds"` // for the name alone
		} `json:"catalog"`
	}
	if err := json.Unmarshal(data, &first); err != nil {
		return nil, err
	}
	goods, kinds := first.Catalog.Goods, first.Catalog.Kinds
	if len(goods) == 0 || len(goods) > protocol.MaxGoods || len(kinds) == 0 || len(kinds) > len(protocol.Stats{}.Kinds) {
		return nil, errors.New("its catalog has too few or too many goods or kinds")
	}
	named := protocol.Catalog{Goods: goods}
	for _, kind := range kinds {
		named.Kinds = append(named.Kinds, protocol.Kind{Name: kind.Name})
	}
	d.language, d.changes = NewLanguage(&named), nil
	return decode(d, data, func(w world, _ protocol.Rect) bool {
		d.bounds = protocol.Rect{Max: protocol.Tile{X: w.Width, Y: w.Height}}
		return worldFits(w)
	}, (*Model).setWorld)
}

func worldFits(w world) bool {
	return min(w.Width, w.Height) > 0 && max(w.Width, w.Height) <= largestSide && len(w.Ground) == int(w.Height) &&
		!slices.ContainsFunc(w.Ground, func(row []protocol.Ground) bool { return len(row) != int(w.Width) }) &&
		!slices.ContainsFunc(w.Catalog.Kinds, func(k protocol.Kind) bool { return k.Size < 1 || k.Size > largestSide }) &&
		w.Catalog.Night >= 0 && w.Catalog.Night < protocol.TicksPerDay
}

func peopleFit(p people, bounds protocol.Rect) bool {
	return !slices.ContainsFunc(p.Changed, func(p protocol.Person) bool {
		return !bounds.Contains(protocol.Tile{X: p.Position.X / protocol.PointsPerTile, Y: p.Position.Y / protocol.PointsPerTile})
	})
}

func buildingsFit(b buildings, bounds protocol.Rect) bool {
	return !slices.ContainsFunc(b.Changed, func(b protocol.Building) bool { return !areaFits(b.Area, bounds) })
}

func blockFits(b block, bounds protocol.Rect) bool {
	grid := protocol.Terrain{Width: bounds.Max.X, Height: bounds.Max.Y}
	return grid.Chunks(bounds).Contains(b.Chunk) && wiresFit(b.Wires, bounds) &&
		!slices.ContainsFunc(b.Outlines, func(o protocol.Outline) bool { return !areaFits(o.Area, bounds) })
}
