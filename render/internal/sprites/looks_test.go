package sprites

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAnUnheatedHomeIsDark(t *testing.T) {
	room, lot := &protocol.Kind{Shape: protocol.ShapeRoom}, &protocol.Kind{Zone: protocol.Residential}
	for kind, cold := range map[*protocol.Kind]protocol.Reason{room: protocol.NoFuel, lot: protocol.NoHeating} {
		home := protocol.Outline{State: protocol.Developed, Powered: true}
		if !IsLit(kind, &home) {
			t.Errorf("a warm home is dark: %+v", kind.Shape)
		}
		home.Reason = cold
		if IsLit(kind, &home) {
			t.Errorf("a home is lit with %v", cold)
		}
	}
}
