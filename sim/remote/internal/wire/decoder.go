package wire

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hearthgrid/sim/protocol"
)

const (
	// maxChanges bounds the events in one update. No real update has this many tiles and blocks.
	maxChanges  = 1 << 18
	largestSide = 4096
)

// change applies one event, which has already been read and checked, to a model.
type change func(*Model)

// Batch is the events of one update, which a Model takes all at once.
type Batch struct{ changes []change }

// Decoder reads the events of one connection. Its zero value is ready to use. It rejects any event
// that would make a reader of the Model index outside the map or the catalog.
type Decoder struct {
	codec   *Codec
	bounds  protocol.Rect
	changes []change
}

// Codec returns the game's codec. It is nil until the first event has been read.
func (d *Decoder) Codec() *Codec { return d.codec }

// Decode reads one message. If the message completes an update, Decode returns that update's batch,
// and otherwise nil. Unknown events are ignored.
func (d *Decoder) Decode(message []byte) (*Batch, error) {
	var e event[jsontext.Value]
	if err := json.Unmarshal(message, &e); err != nil {
		return nil, fmt.Errorf("a message is no event: %w", explainJSONError(err))
	}
	if d.codec == nil && e.Type != worldSnapshot {
		return nil, fmt.Errorf("the first event is %.40q, and not %s", e.Type, worldSnapshot)
	}
	next, err := d.change(e)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", e.Type, explainJSONError(err))
	case len(d.changes) == maxChanges:
		return nil, fmt.Errorf("there were %d events with no %s", maxChanges, synced)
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
		return decode(d, e.Data, peopleFit, func(m *Model, p people) { m.People = applyDelta(m.People, p, personID) })
	case buildingsChanged:
		return decode(d, e.Data, buildingsFit, func(m *Model, b buildings) { m.Buildings = applyDelta(m.Buildings, b, buildingID) })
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
		return decode(d, e.Data, func(s sync, _ protocol.Rect) bool { return e.Tick >= 0 && s.Ahead.possible() }, func(m *Model, s sync) { m.sync(e.Tick, s) })
	default:
		if i := slices.IndexFunc(parts, func(p part) bool { return p.name == e.Type }); i >= 0 {
			return parts[i].decode(d, e.Data)
		}
		return nil, nil
	}
}

// decode reads an event's data. If fits is not nil, it checks the data against the map's bounds.
func decode[T any](d *Decoder, data []byte, fits func(T, protocol.Rect) bool, apply func(*Model, T)) (change, error) {
	var value T
	if err := json.Unmarshal(data, &value, d.codec.options); err != nil {
		return nil, err
	}
	if fits != nil && !fits(value, d.bounds) {
		return nil, errOffTheMap
	}
	return func(m *Model) { apply(m, value) }, nil
}

// world reads a WorldSnapshot. It reads the catalog's names first, because the rest of the event
// refers to goods, kinds and ranks by name.
func (d *Decoder) world(data []byte) (change, error) {
	var first struct {
		Catalog struct {
			// Only their names are needed, and Good has one.
			Goods    []protocol.Good     `json:"goods"`
			Kinds    []protocol.Good     `json:"kinds"`
			Needs    []protocol.NeedInfo `json:"needs"`
			Overlays []protocol.Good     `json:"overlays"`

			Ranks          []protocol.RankInfo    `json:"ranks"`
			Amenities      []protocol.AmenityInfo `json:"amenities"`
			HappinessParts []string               `json:"happiness_parts"`

			added
		} `json:"catalog"`
	}
	if err := json.Unmarshal(data, &first); err != nil {
		return nil, err
	}
	goods, kinds := first.Catalog.Goods, first.Catalog.Kinds
	if len(goods) == 0 || len(goods) > protocol.GoodLimit || len(kinds) == 0 || len(kinds) > len(protocol.Stats{}.Kinds) {
		return nil, errors.New("its catalog has too few or too many goods or kinds")
	}
	if len(first.Catalog.Needs) > protocol.NeedLimit || len(first.Catalog.Overlays) > math.MaxUint8 {
		return nil, errors.New("its catalog has too many needs or overlays")
	}
	named := protocol.Catalog{Goods: goods, Needs: first.Catalog.Needs, Ranks: first.Catalog.Ranks, Amenities: first.Catalog.Amenities}
	if len(named.Ranks) > math.MaxUint8 || len(named.Amenities) > protocol.AmenityLimit || len(first.Catalog.HappinessParts) > protocol.PartLimit {
		return nil, errors.New("its catalog has too many ranks, amenities or parts of happiness")
	}
	if err := first.Catalog.copyTo(&named); err != nil {
		return nil, err
	}
	for _, overlay := range first.Catalog.Overlays {
		named.Overlays = append(named.Overlays, protocol.OverlayInfo{Name: overlay.Name})
	}
	for _, kind := range kinds {
		named.Kinds = append(named.Kinds, protocol.Kind{Name: kind.Name})
	}
	d.codec, d.changes = NewCodec(&named), nil
	return decode(d, data, func(w world, _ protocol.Rect) bool {
		d.bounds = protocol.Rect{Max: protocol.Tile{X: w.Width, Y: w.Height}}
		return worldFits(w)
	}, (*Model).setWorld)
}

func worldFits(w world) bool {
	return min(w.Width, w.Height) > 0 && max(w.Width, w.Height) <= largestSide && len(w.Ground) == int(w.Height) &&
		!slices.ContainsFunc(w.Ground, func(row []protocol.Ground) bool { return len(row) != int(w.Width) }) &&
		(len(w.Fertility) == 0 || len(w.Fertility) == int(w.Height)) &&
		!slices.ContainsFunc(w.Fertility, func(row []protocol.Fertility) bool { return len(row) != int(w.Width) }) &&
		!slices.ContainsFunc(w.Catalog.Kinds, func(k protocol.Kind) bool { return k.Size < 1 || k.Depth < 0 || max(k.Size, k.Depth) > largestSide }) &&
		seasonsFit(w.Catalog.Seasons) && w.Catalog.Night >= 0 && w.Catalog.Night < protocol.TicksPerDay
}

func peopleFit(p people, bounds protocol.Rect) bool {
	return !slices.ContainsFunc(p.Changed, func(p protocol.Person) bool { return !pointFits(p.Position, bounds) })
}

func buildingsFit(b buildings, bounds protocol.Rect) bool {
	return !slices.ContainsFunc(b.Changed, func(b protocol.Building) bool { return !areaFits(b.Area, bounds) })
}

func blockFits(b block, bounds protocol.Rect) bool {
	grid := protocol.Terrain{Width: bounds.Max.X, Height: bounds.Max.Y}
	return grid.Chunks(bounds).Contains(b.Chunk) && wiresFit(b.Wires, bounds) && rasterFits(b.Wear, bounds) &&
		!slices.ContainsFunc(b.Outlines, func(o protocol.Outline) bool { return !areaFits(o.Area, bounds) })
}
