package world

import (
	"fmt"
	"reflect"
	"strings"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/notation"
	"hearthgrid/sim/protocol"
)

// AppendRows appends the inspector's rows for each component that an entity has.
func AppendRows[E Entity](rows []protocol.Row, w *World, entity E) []protocol.Row {
	for _, appendRows := range familyOf[E](w).rows {
		rows = appendRows(entity, rows)
	}
	return rows
}

// AppendCounts appends the size of each family of entities, and of each of its components.
func (w *World) AppendCounts(counts []protocol.Count) []protocol.Count {
	return w.schema.AppendCounts(counts)
}

// AppendComponents appends every component that an entity has, for the debug panels.
func AppendComponents[E Entity](components []protocol.Component, w *World, entity E) []protocol.Component {
	return familyOf[E](w).AppendComponents(components, entity, w.Words)
}

// TypeOf returns the Go type of one of the columns of ExportAll.
func (w *World) TypeOf(table, column string) reflect.Type { return w.schema.TypeOf(table, column) }

// Words names what a stored value stands for in this game, if its type does not say so itself.
func (w *World) Words(value reflect.Value) (words string, known bool) {
	switch v := value.Interface().(type) {
	case Place:
		return w.placeWords(v), true
	case protocol.GoodID:
		return w.Rules.Goods[v].Name, true
	case protocol.KindID:
		return w.Rules.Kinds[v].Name, true
	case protocol.Option:
		if n, forNeed := v.Need(); forNeed && n >= protocol.NeedCount {
			return "need_" + w.Rules.Need(n).Name, true
		}
		return strings.ToLower(v.Text()), true
	case protocol.Reason:
		return notation.ReasonNames()[v], true
	case protocol.Ground:
		return protocol.GroundNames()[v], true
	case protocol.Hazard:
		return w.Rules.Hazards.NameOf(v), true
	case protocol.Facing:
		return protocol.FacingNames()[v], true
	case protocol.Stage:
		return notation.StageNames()[v], true
	case nav.Path:
		return v.Words(), true
	case protocol.Need:
		return w.Rules.Need(v).Name, true
	default:
		return "", false
	}
}

// ItemName names an index into an array, if its type says what the indices stand for and the game has such a thing.
func (w *World) ItemName(array reflect.Type, index int) (name string, known bool) {
	var indices []string
	switch array {
	case reflect.TypeFor[protocol.Amounts](), reflect.TypeFor[Totals](), reflect.TypeFor[GoodSet]():
		indices = w.Rules.GoodNames()
	case reflect.TypeFor[ByNeed[bool]](), reflect.TypeFor[ByNeed[int32]](), reflect.TypeFor[ByNeed[protocol.Tick]]():
		indices = w.Rules.NeedNames()
	case reflect.TypeFor[addedScores]():
		indices = w.Rules.NeedNames()[protocol.NeedCount:]
	case reflect.TypeOf(Choice{}.Scores):
		return w.Words(reflect.ValueOf(protocol.Option(index)))
	case reflect.TypeOf(Ledger{}.Gone):
		indices = notation.ReasonNames()[FirstCause:]
	case reflect.TypeOf(Policy{}.Demand):
		indices = protocol.ZoneNames()
	}
	if index >= len(indices) || indices[index] == "" {
		return "", false
	}
	return indices[index], true
}

func (w *World) placeWords(place Place) string {
	switch b := w.Buildings.Get(place); {
	case place == 0:
		return "none"
	case b != nil:
		return w.PlanOf(place).String()
	case w.Places.Alive(place):
		return fmt.Sprint("the pile at ", w.Centre(place))
	default:
		return "gone"
	}
}

// Share returns a part of a whole, up to Full.
func Share(part, whole protocol.Tick) protocol.Permille {
	return protocol.Permille(min(part, whole) * protocol.Tick(protocol.Full) / max(whole, 1))
}

// Gauge returns a row that shows a share as a bar.
func Gauge(label, icon string, share protocol.Permille, tone protocol.Tone) protocol.Row {
	return protocol.Row{Section: protocol.ConditionSection, Form: protocol.ShareRow, Label: label, Icon: icon, Share: share, Tone: tone}
}

// Days returns a span of time in words, to the nearest tenth of a day.
func Days(span protocol.Tick) string {
	switch tenths := (span*10 + protocol.TicksPerDay/2) / protocol.TicksPerDay; {
	case tenths == 10:
		return "a day"
	case tenths%10 == 0 && tenths > 0:
		return fmt.Sprint(tenths/10, " days")
	default:
		return fmt.Sprintf("%d.%d days", tenths/10, max(tenths%10, 1))
	}
}
