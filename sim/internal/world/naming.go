package world

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/names"
	"hearthgrid/sim/protocol"
)

// TypedName is a name that the player has chosen, as UTF-8 with zeros after it. It is all zero if there is none.
type TypedName [protocol.LongestName * utf8.UTFMax]byte

// NewTypedName checks a name, and trims the space around it.
func NewTypedName(typed string) (name TypedName, err error) {
	typed = strings.TrimSpace(typed)
	switch length := utf8.RuneCountInString(typed); {
	case length == 0:
		return name, errors.New("the name is empty")
	case length > protocol.LongestName:
		return name, fmt.Errorf("the name has %d characters; the limit is %d", length, protocol.LongestName)
	case !words.IsOneLine(typed):
		return name, errors.New("a name is one line of text, with no control characters")
	}
	copy(name[:], typed)
	return name, nil
}

func (n *TypedName) String() string { return string(bytes.TrimRight(n[:], "\x00")) }

func (n *TypedName) valid() bool {
	again, _ := NewTypedName(n.String())
	return again == *n
}

// or returns it as a person's name, whose last word is the family's, or else the name that they were born with.
func (n *TypedName) or(born names.Name) protocol.Name {
	if n == nil || n[0] == 0 {
		return born.Spelled()
	}
	whole := n.String()
	if space := strings.LastIndexByte(whole, ' '); space > 0 {
		return protocol.Name{Given: whole[:space], Family: whole[space+1:]}
	}
	return protocol.Name{Given: whole}
}

// renamed is the name that the player has given to someone. It is a list and no component, which would
// take as much room for everyone.
type renamed struct {
	Who  Person
	Name TypedName
}

var renamedList = DeclareList(List[renamed]{
	Name: "person_names",
	Check: func(w *World, all []renamed) error {
		for i := range all {
			if !w.People.Alive(all[i].Who) || !all[i].Name.valid() || i > 0 && all[i-1].Who >= all[i].Who {
				return errors.New("a person's name is impossible, or out of order")
			}
		}
		return nil
	},
})

var townName = DeclareRecord(Record[TypedName]{
	Name:  "town_name",
	Check: func(_ *World, name *TypedName) error { return Unless(name.valid(), "the town's name is impossible") },
})

func (w *World) findRenamed(p Person) (index int, found bool) {
	return slices.BinarySearchFunc(*renamedList.In(w), p, func(r renamed, p Person) int { return cmp.Compare(r.Who, p) })
}

func (w *World) typedNameOf(p Person) *TypedName {
	if i, found := w.findRenamed(p); found {
		return &(*renamedList.In(w))[i].Name
	}
	return nil
}

// IsRenamed reports whether the player has given someone a name.
func (w *World) IsRenamed(p Person) bool { return w.typedNameOf(p) != nil }

// NameOf returns what someone is called.
func (w *World) NameOf(p Person) protocol.Name { return w.typedNameOf(p).or(w.Identities.At(p).Name) }

// Rename gives someone a name of the player's choosing.
func (w *World) Rename(p Person, name TypedName) {
	w.forgetName(p)
	i, _ := w.findRenamed(p)
	*renamedList.In(w) = slices.Insert(*renamedList.In(w), i, renamed{p, name})
}

// forgetName returns the typed name that someone had.
func (w *World) forgetName(p Person) (name TypedName) {
	if i, found := w.findRenamed(p); found {
		all := renamedList.In(w)
		name = (*all)[i].Name
		*all = slices.Delete(*all, i, i+1)
	}
	return name
}

// TownName returns what the town is called. Until the player chooses, that follows from the seed.
func (w *World) TownName() string {
	if name := townName.In(w); name[0] != 0 {
		return name.String()
	}
	return names.OfTown(w.Settings.Seed)
}

// RenameTown gives the town a name of the player's choosing.
func (w *World) RenameTown(name TypedName) { *townName.In(w) = name }
