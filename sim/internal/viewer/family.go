package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// family is the relatives of a reader's selected person, as they were last searched for.
type family struct {
	of        world.Person
	searched  refreshKey
	relatives []relative
}

type relative struct {
	who      world.Person
	relation string
}

// appendFamily appends someone's relatives. Children and siblings take a scan of everyone, so that is
// done only once for each refresh.
func (v *Viewer) appendFamily(list []protocol.Relative, known *family, p world.Person) []protocol.Relative {
	w := v.w
	life := w.Lives.Get(p)
	if life == nil {
		return list
	}
	if known.of != p || known.searched != v.refreshKey {
		found := known.relatives[:0]
		found = append(found, relative{life.Partner, "Partner"}, relative{life.Parents[0], "Parent"}, relative{life.Parents[1], "Parent"})
		for other, theirs := range ecs.Query(w.Lives) {
			if theirs.IsChildOf(p) {
				found = append(found, relative{other, "Child"})
			} else if other != p && life.IsSiblingOf(theirs) {
				found = append(found, relative{other, "Sibling"})
			}
		}
		*known = family{p, v.refreshKey, found}
	}
	for _, r := range known.relatives {
		if w.People.Alive(r.who) {
			list = append(list, protocol.Relative{Member: v.member(r.who), Relation: r.relation})
		}
	}
	return list
}

func (v *Viewer) member(p world.Person) protocol.Member {
	who := v.w.Identities.At(p)
	return protocol.Member{ID: who.ID, Name: v.w.NameOf(p), Stage: who.Stage, At: v.w.Positions.At(p).Tile}
}
