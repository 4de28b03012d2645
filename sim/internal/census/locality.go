package census

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Locality is the people and goods that can all reach each other.
type Locality struct {
	Region                 nav.Region
	People, Adults, Elders int32
	Employed, Homeless     int32

	Stock   protocol.Goods // everywhere but at sites
	Spare   protocol.Goods // free for any use, or on its way to being so
	Making  protocol.Goods // in batches under way
	Shelves protocol.Goods // what the storages can hold
	Frozen  protocol.Goods // what is in paused storages
	Buffers protocol.Goods // what the workplaces can hold of their products

	Starving bool                    // someone has found nothing to eat
	Thirsty  bool                    // someone has found nothing to drink
	Made     [protocol.MaxGoods]bool // more is to be expected
	Growing  bool                    // some workplace could make food
	Building bool                    // some site could use a pair of hands
}

// Welcome counts one more person.
func (l *Locality) Welcome(stage protocol.Stage) {
	l.People++
	switch stage {
	case protocol.Adult:
		l.Adults++
	case protocol.Retired:
		l.Elders++
	default:
	}
}

// add takes in the count of one slice.
func (l *Locality) add(part *Locality) {
	l.People += part.People
	l.Adults += part.Adults
	l.Elders += part.Elders
	l.Employed += part.Employed
	l.Homeless += part.Homeless
	l.Starving, l.Thirsty = l.Starving || part.Starving, l.Thirsty || part.Thirsty
	for g := range l.Stock {
		l.Stock[g] += part.Stock[g]
		l.Spare[g] += part.Spare[g]
		l.Making[g] += part.Making[g]
		l.Shelves[g] += part.Shelves[g]
		l.Frozen[g] += part.Frozen[g]
		l.Buffers[g] += part.Buffers[g]
	}
}
