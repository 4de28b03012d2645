package census

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Locality is the people and goods that can all reach each other.
type Locality struct {
	Tally
	Region nav.Region
	Goods  []GoodCount // by protocol.GoodID

	tile   protocol.Tile // in the region; where one of its people stood, if it has any
	claims []claim
}

// Tally is what is known of a locality besides its goods.
type Tally struct {
	People, Adults, Elders int32
	Employed, Homeless     int32

	// Supplied is how much of each zone's demand the lots meet, or soon will.
	Supplied [protocol.ZoneCount]int32

	FoodShort bool // Food comes before all other work.
	Starving  bool // Someone has found nothing to eat.
	Thirsty   bool // Someone has found nothing to drink.
	Freezing  bool // Someone has found no warmth.
	Growing   bool // Some workplace could make food.
	Building  bool // Some site has work for a builder.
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
	Wanted          bool            // A site or a lot is short of it, or there is none at all.

	Batch         protocol.Amount  // the most that a waiting workplace or lot needs at once
	Owed          protocol.Amount  // to sites, and to the workplaces that those wait for
	Promised      protocol.Amount  // by the promoted workplaces that have claimed their inputs
	Urgency       world.Precedence // what its makers are promoted to during a Shortage
	MakerPromoted bool             // A site that will make it has been promoted.
}

// Shortage returns how much more is owed than there is, or is being made.
func (g *GoodCount) Shortage() protocol.Amount { return max(g.Owed-max(g.Spare, 0)-g.Making, 0) }

// reset empties a locality for another count, and keeps its memory.
func (l *Locality) reset(region nav.Region, tile protocol.Tile, goods protocol.GoodID) {
	*l = Locality{Region: region, tile: tile, Goods: append(l.Goods[:0], make([]GoodCount, goods)...), claims: l.claims[:0]}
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
	l.Freezing = l.Freezing || part.Freezing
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
