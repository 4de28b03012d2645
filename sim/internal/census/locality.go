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
	Goods                  []GoodCount // by protocol.GoodID

	Starving bool // Someone has found nothing to eat.
	Thirsty  bool // Someone has found nothing to drink.
	Growing  bool // Some workplace could make food.
	Building bool // Some site has work for a builder.
}

// GoodCount is what a locality has of one good.
type GoodCount struct {
	Stock           protocol.Amount // everywhere but at sites
	Spare           protocol.Amount // free for any use, or being carried to where it will be
	Making          protocol.Amount // in batches that are under way
	StorageCapacity protocol.Amount // what the storages that are not paused can hold
	InPausedStorage protocol.Amount // held in paused storages
	MakerCapacity   protocol.Amount // what the workplaces that make it can hold
	Made            bool            // Some workplace is making it, or will when it is needed.
}

// reset empties a locality for another count, and keeps its memory.
func (l *Locality) reset(region nav.Region, goods protocol.GoodID) {
	*l = Locality{Region: region, Goods: append(l.Goods[:0], make([]GoodCount, goods)...)}
}

// AddPerson counts one more person.
func (l *Locality) AddPerson(stage protocol.Stage) {
	l.People++
	switch stage {
	case protocol.Adult:
		l.Adults++
	case protocol.Retired:
		l.Elders++
	default:
	}
}

// add adds the partial count of one slice.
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
		sum.StorageCapacity += more.StorageCapacity
		sum.InPausedStorage += more.InPausedStorage
		sum.MakerCapacity += more.MakerCapacity
	}
}
