package world

import (
	"math"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/protocol"
)

// Life is someone's family and story. Everyone has one under rules that have families, and nobody otherwise.
// Its handles may be of people who are gone.
type Life struct {
	Partner  Person
	Parents  [2]Person
	Days     [MilestoneCount]uint16 // on which each happened, or zero
	FirstJob protocol.KindID        // set once they have the milestone Hired
}

// Milestone is a line of a life story. Saves store these numbers, so add only at the end.
type Milestone uint8

// The milestones.
const (
	Schooled Milestone = iota
	Hired
	Married
	BecameParent
	Mastered
	Recovered
	LostHome
	Widowed
	Parted // Their partner has left the town.
	MilestoneCount
)

var lifeComponent = Component[Person, Life]{
	Name: "life",
	Check: func(w *World, p Person, life *Life) error {
		return Unless(w.Rules.Life.Families && int(life.FirstJob) < len(w.Rules.Kinds) && life.Partner != p, "has an impossible life")
	},
}

// Remember notes that a milestone is today, unless someone has had it before.
func (w *World) Remember(p Person, m Milestone) {
	if life := w.Lives.Get(p); life != nil && life.Days[m] == 0 {
		life.Days[m] = uint16(min(w.Tick.Day(), math.MaxUint16))
	}
}

// These are the greatest difference in years between partners, and the least between a parent and a child.
const (
	partnersGap = 12
	parentsGap  = 18
)

// MayPair reports whether two people are single adults of about an age, and no kin.
func (w *World) MayPair(p, q Person) bool {
	a, b := w.Lives.Get(p), w.Lives.Get(q)
	if a == nil || b == nil || p == q || a.Partner != 0 || b.Partner != 0 || a.IsSiblingOf(b) {
		return false
	}
	one, other := w.Identities.At(p), w.Identities.At(q)
	return one.Stage != protocol.Child && other.Stage != protocol.Child && Within(-partnersGap, partnersGap, w.Age(one)-w.Age(other))
}

// IsSiblingOf reports whether two people share a parent.
func (l *Life) IsSiblingOf(other *Life) bool {
	return l.Parents[0] != 0 && other.IsChildOf(l.Parents[0]) || l.Parents[1] != 0 && other.IsChildOf(l.Parents[1])
}

// IsChildOf reports whether someone is one of the parents.
func (l *Life) IsChildOf(p Person) bool { return l.Parents[0] == p || l.Parents[1] == p }

// Pair makes two people partners.
func (w *World) Pair(p, q Person) { w.Lives.At(p).Partner, w.Lives.At(q).Partner = q, p }

// adopt makes someone the child of a person and of that person's partner.
func (w *World) adopt(child, parent Person) {
	w.Lives.At(child).Parents = [...]Person{parent, w.Lives.At(parent).Partner}
	w.Identities.At(child).Name.Family = w.Identities.At(parent).Name.Family
}

var pairing = dice.PurposeNamed("newcomers pair")

// joinFamily makes a newcomer the child or the partner of someone who has come to the same home, where one fits.
func (w *World) joinFamily(p Person, home Place) {
	const pairedPercent = 80
	if w.Lives.Get(p) == nil {
		return
	}
	who, roll := w.Identities.At(p), w.Roll(uint64(p), pairing)
	single := roll.Below(100) >= pairedPercent
	residents := w.Homes.At(home)
	first := int(roll.Below(int32(len(residents))))
	for i := range residents {
		q := residents[(first+i)%len(residents)]
		switch other := w.Identities.At(q); {
		case who.Stage == protocol.Child && w.Lives.Get(q) != nil && Within(parentsGap, w.Rules.Life.OldestParent, w.Age(other)-w.Age(who)):
			w.adopt(p, q)
			return
		case !single && w.MayPair(p, q):
			w.Pair(p, q)
			who.Name.Family = other.Name.Family
			return
		}
	}
}

// leavePartner tells the partner of someone who is going.
func (w *World) leavePartner(p Person, cause protocol.Reason) {
	life := w.Lives.Get(p)
	if life == nil || w.Lives.Get(life.Partner) == nil {
		return
	}
	left, loss := w.Lives.At(life.Partner), Widowed
	if cause.IsDeparture() {
		loss = Parted
	}
	left.Partner, left.Days[loss] = 0, 0
	w.Remember(life.Partner, loss)
}
