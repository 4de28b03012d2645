package wire

import (
	"errors"
	"slices"

	"hearthgrid/sim/protocol"
)

// part is a piece of a snapshot that is sent whole whenever it changes.
type part struct {
	name   eventType
	encode func(*Encoder, *protocol.Snapshot) ([]byte, error)
	decode func(*Decoder, []byte) (change, error)
}

func partOf[T any](name eventType, get func(*protocol.Snapshot) T, set func(*protocol.Snapshot, T), fits func(T, protocol.Rect) bool) part {
	return part{
		name:   name,
		encode: func(e *Encoder, s *protocol.Snapshot) ([]byte, error) { return marshal(e.codec, get(s)) },
		decode: func(d *Decoder, data []byte) (change, error) {
			return decode(d, data, fits, func(m *Model, value T) { set(&m.Snapshot, value) })
		},
	}
}

// field returns a part that consists of one field of the snapshot.
func field[T any](name eventType, of func(*protocol.Snapshot) *T, fits func(T, protocol.Rect) bool) part {
	return partOf(name, func(s *protocol.Snapshot) T { return *of(s) }, func(s *protocol.Snapshot, value T) { *of(s) = value }, fits)
}

type (
	snapshot = protocol.Snapshot

	alerts struct {
		Alerts []protocol.Alert `json:"alerts"`
	}
	litter struct {
		Piles  []protocol.Pile  `json:"piles"`
		Stumps []protocol.Stump `json:"stumps"`
	}
	wires struct {
		Wires []protocol.Wire `json:"wires"`
	}
	crowd struct {
		Figures []protocol.Figure `json:"figures"`
	}
	selection struct {
		Person   *protocol.PersonDetail   `json:"person,omitzero"`
		Building *protocol.BuildingDetail `json:"building,omitzero"`
	}
	diagnosis struct {
		*protocol.Diagnosis
	}
)

var parts = []part{
	field("StatsChanged", func(s *snapshot) *protocol.Stats { return &s.Stats }, nil),
	partOf("AlertsChanged", func(s *snapshot) alerts { return alerts{s.Alerts} }, func(s *snapshot, a alerts) { s.Alerts = a.Alerts },
		func(a alerts, _ protocol.Rect) bool {
			return !slices.ContainsFunc(a.Alerts, func(a protocol.Alert) bool { return a.Count < 1 })
		}),
	partOf("LitterChanged", func(s *snapshot) litter { return litter{s.Piles, s.Stumps} }, func(s *snapshot, l litter) { s.Piles, s.Stumps = l.Piles, l.Stumps }, nil),
	partOf("CaravansChanged", func(s *snapshot) caravans { return caravans{s.Caravans} }, func(s *snapshot, c caravans) { s.Caravans = c.Caravans }, caravansFit),
	partOf("WiresChanged", func(s *snapshot) wires { return wires{s.Wires} }, func(s *snapshot, w wires) { s.Wires = w.Wires },
		func(w wires, bounds protocol.Rect) bool { return wiresFit(w.Wires, bounds) }),
	partOf("CrowdChanged", func(s *snapshot) crowd { return crowd{s.Crowd} }, func(s *snapshot, c crowd) { s.Crowd = c.Figures }, nil),
	field("GradesChanged", func(s *snapshot) *protocol.Raster[protocol.Grade] { return &s.Grades }, rasterFits),
	field("MinimapChanged", func(s *snapshot) *protocol.Thumbnail { return &s.Minimap }, func(t protocol.Thumbnail, _ protocol.Rect) bool {
		return min(t.Width, t.Height) >= 0 && max(t.Width, t.Height) <= protocol.MinimapSide && int(t.Width*t.Height) == len(t.Covers)
	}),
	field("MayorChanged", func(s *snapshot) *protocol.Mayor { return &s.Mayor }, nil),
	field("UndoingChanged", func(s *snapshot) *protocol.Undoing { return &s.Undoing }, nil),
	field("ForecastChanged", func(s *snapshot) *protocol.Forecast { return &s.Forecast }, forecastFits),
	screenPart,
	partOf("SelectionChanged", selected, selectIn, nil),
	partOf("PreviewChanged", previewed, func(s *snapshot, p protocol.Preview) { s.Preview = p }, nil),
	field("CopyChanged", func(s *snapshot) *protocol.Copy { return &s.Copy }, nil),
	partOf("DiagnosisChanged", func(s *snapshot) diagnosis { return diagnosis{s.Diagnosis} }, func(s *snapshot, d diagnosis) { s.Diagnosis = d.Diagnosis },
		func(d diagnosis, bounds protocol.Rect) bool {
			return d.Diagnosis == nil || rasterFits(d.Regions, bounds) && rasterFits(d.Flow, bounds)
		}),
}

func selected(s *snapshot) (chosen selection) {
	if s.Person.ID != 0 {
		chosen.Person = &s.Person
	}
	if s.Building.ID != 0 {
		chosen.Building = &s.Building
	}
	return chosen
}

func selectIn(s *snapshot, chosen selection) {
	s.Person, s.Building = protocol.PersonDetail{}, protocol.BuildingDetail{}
	if chosen.Person != nil {
		s.Person = *chosen.Person
	}
	if chosen.Building != nil {
		s.Building = *chosen.Building
	}
}

// maxPieces is the most pieces that one order can place. Only a bulldozer's preview can have more,
// and it is cut short.
const maxPieces = 128 * 128

func previewed(s *snapshot) protocol.Preview {
	p := s.Preview
	p.Pieces = p.Pieces[:min(len(p.Pieces), maxPieces)]
	return p
}

var errOffTheMap = errors.New("it does not fit the map")

func areaFits(area, bounds protocol.Rect) bool {
	return !area.Empty() && area.Intersect(bounds) == area
}

func pointFits(p protocol.Point, bounds protocol.Rect) bool {
	return bounds.Contains(protocol.Tile{X: p.X / protocol.PointsPerTile, Y: p.Y / protocol.PointsPerTile})
}

func wiresFit(all []protocol.Wire, bounds protocol.Rect) bool {
	return !slices.ContainsFunc(all, func(w protocol.Wire) bool { return !bounds.Contains(w.At) })
}

func rasterFits[T any](r protocol.Raster[T], bounds protocol.Rect) bool {
	if r.Area.Empty() {
		return len(r.Cells) == 0
	}
	size := writeRect(r.Area)
	return r.Side > 0 && protocol.ChunkSize%r.Side == 0 && areaFits(r.Area, bounds) && int(size.Width)*int(size.Height) == len(r.Cells)
}
