package world

import (
	"fmt"
	"reflect"

	"hearthgrid/ecs"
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
	return familyOf[E](w).AppendComponents(components, entity, w.words)
}

// words names what a number stands for in this game.
func (w *World) words(value reflect.Value) (words string, known bool) {
	switch v := value.Interface().(type) {
	case Place:
		return w.placeWords(v), true
	case protocol.GoodID:
		return w.Rules.Goods[v].Name, true
	case protocol.KindID:
		return w.Rules.Kinds[v].Name, true
	case protocol.Need:
		return w.Rules.Need(v).Name, true
	default:
		return "", false
	}
}

func (w *World) placeWords(place Place) string {
	switch b := w.Buildings.Get(place); {
	case place == 0:
		return "none"
	case b != nil:
		return fmt.Sprint(w.KindOf(place).Name, " ", b.ID)
	case w.Places.Alive(place):
		return fmt.Sprint("pile in slot ", ecs.Index(place))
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
