package guide

import "hearthgrid/sim/protocol"

// Harm is how much a turning point costs the town.
type Harm uint8

// These are the degrees of Harm, the least first.
const (
	Harmless Harm = iota // good news, weather, a brief gap, or a hazard that takes no toll
	Costly               // It takes buildings, money, power or people who leave.
	Deadly               // It takes lives or the game, or food or fuel runs out.
)

// HarmOf weighs a turning point, for the guide and the timeline alike.
func HarmOf(turn *protocol.TurningPoint) Harm {
	switch turn.Kind {
	case protocol.PeopleDie, protocol.GoalsLost, protocol.ColonyEnds:
		return Deadly
	case protocol.HazardComes:
		if turn.Lost == 0 {
			return Harmless
		}
		return Costly // Those who die of it are a turning point of their own.
	default:
	}
	switch {
	case turn.Kind.Good(), turn.Brief:
		return Harmless
	case turn.Kind == protocol.FoodRunsOut, turn.Kind == protocol.FuelRunsOut:
		return Deadly
	default:
		return Costly
	}
}

// Headline returns the turning point that most wants the player's eye: the first of those that do most harm.
func Headline(turns []protocol.TurningPoint) (worst protocol.TurningPoint, found bool) {
	for _, turn := range turns {
		if !found || HarmOf(&turn) > HarmOf(&worst) {
			worst, found = turn, true
		}
	}
	return worst, found
}
