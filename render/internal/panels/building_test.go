package panels

import (
	"testing"

	"hearthgrid/sim/protocol"
)

// inspecting returns a village's screen with a finished building of a new kind selected.
func inspecting(t *testing.T, kind protocol.Kind) *screen {
	catalog, state := village()
	catalog.Goods = append(catalog.Goods, protocol.Good{Name: "tools"}, protocol.Good{Name: "wares"})
	catalog.Kinds = append(catalog.Kinds, kind)
	state.View.Building, state.Building.ID, state.Building.Kind = 1, 1, protocol.KindID(len(catalog.Kinds)-1)
	return newScreen(t, usualWindow, catalog, state)
}

func TestAPlantThatServesNothingIsNotWell(t *testing.T) {
	s := inspecting(t, protocol.Kind{Title: "Power plant", Supplies: 300})
	s.state.Building.Network = protocol.PowerBalance{Capacity: 300}
	s.look()
	s.expect("Joined to nothing that uses power")
	s.expectNo("All is well")
	s.state.Building.Network.Wanted = 10
	s.look()
	s.expect("All is well")
}

func TestTheTargetsOfAWorkplaceWithTwoProductsNameThem(t *testing.T) {
	s := inspecting(t, protocol.Kind{Title: "Works", Jobs: 2, Outputs: protocol.Amounts{1: 1, 2: 1}})
	s.state.Stats.ByGood[1].Follows = true
	s.look()
	s.expect("Tools target (auto)", "Wares target")
	s.expectLegible()
}
