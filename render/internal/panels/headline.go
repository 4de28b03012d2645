package panels

import "hearthgrid/sim/protocol"

// harm is how much a turning point costs the town.
type harm uint8

const (
	harmless harm = iota // good news, weather, a brief gap, or a hazard that takes no toll
	costly               // It takes buildings, money, power or people who leave.
	deadly               // It takes lives or the game, or food or fuel runs out.
)

func harmOf(turn protocol.TurningPoint) harm {
	switch turn.Kind {
	case protocol.PeopleDie, protocol.GoalsLost, protocol.ColonyEnds:
		return deadly
	case protocol.HazardComes:
		if turn.Lost == 0 {
			return harmless
		}
		return costly // Those who die of it are a turning point of their own.
	default:
	}
	switch {
	case turn.Kind.Good(), turn.Brief:
		return harmless
	case turn.Kind == protocol.FoodRunsOut, turn.Kind == protocol.FuelRunsOut:
		return deadly
	default:
		return costly
	}
}

// headline returns the turning point that most wants the player's eye: the first of those that do most harm.
func headline(turns []protocol.TurningPoint) (worst protocol.TurningPoint, found bool) {
	for _, turn := range turns {
		if !found || harmOf(turn) > harmOf(worst) {
			worst, found = turn, true
		}
	}
	return worst, found
}
