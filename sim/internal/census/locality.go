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
	Goods                  []GoodCount // These are indexed by protocol.GoodID.

	Starving bool // Someone has found nothing to eat.
	Thirsty  bool // Someone has found nothing to drink.
	Growing  bool // Some workplace could make food.
	Building bool // Some site could use a pair of hands.
}

// GoodCount is what a locality has of one good.
type GoodCount struct {
	Stock   protocol.Amount // This is everywhere but at sites.
	Spare   protocol.Amount // This is free for any use, or on its way to being so.
	Making  protocol.Amount // This is in batches that are under way.
	Shelves protocol.Amount // The storages can hold so much.
	Frozen  protocol.Amount // This is in paused storages.
	Buffers protocol.Amount // The workplaces that make it can hold so much.
	Made    bool            // More is to be expected.
}

// reset empties a locality for another count, and keeps its memory.
func (l *Locality) reset(region nav.Region, goods protocol.GoodID) {
	*l = Locality{Region: region, Goods: append(l.Goods[:0], make([]GoodCount, goods)...)}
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
	for g := range l.Goods {
		sum, more := &l.Goods[g], &part.Goods[g]
		sum.Stock += more.Stock
		sum.Spare += more.Spare
		sum.Making += more.Making
		sum.Shelves += more.Shelves
		sum.Frozen += more.Frozen
		sum.Buffers += more.Buffers
	}
}
