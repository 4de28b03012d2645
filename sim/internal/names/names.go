// Package names gives people their names. It imports dice and protocol.
package names

import (
	"strings"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/protocol"
)

// Name is an index into each list of names. Saves store it, so add only at the ends.
type Name struct {
	Given  Given
	Family Family
}

// Given is an index into the list of given names.
type Given uint16

func (g Given) String() string { return givenNames[g] }

// Family is an index into the list of family names.
type Family uint16

func (f Family) String() string { return familyNames[f] }

var givenNames = strings.Fields(`
	Ada Alden Amara Anders Anouk Arlo Asha Basil Bea Bram Briar Cass Cato Clara Corin Dara
	Dov Edda Edwin Elin Emeric Esme Fenn Flora Gideon Greta Hana Hollis Hugo Ida Idris Ines
	Ivo Jonas Juno Kai Keziah Lars Leda Linus Lotte Mabel Malik Maren Milo Nadia Nico Noor
	Odile Orin Otto Petra Piers Quinn Rafi Rosa Rowan Sabine Silas Suki Tam Thea Tomas Una
	Vera Wren Xavi Yara Yusuf Zora`)

var familyNames = strings.Fields(`
	Alder Ashby Barley Beck Birch Bramble Brook Burrow Carter Clay Cobb Cooper Croft Dale Dunn Elder
	Fallow Fenwick Fern Finch Flint Ford Furrow Garth Glen Gorse Hart Hawthorn Hazel Heath Holt Ives
	Kettle Kiln Lark Lea Linden Marsh Mason Meadow Miller Moss Nettle Oakes Orchard Pike Plover Quill
	Reed Ridge Rook Rush Sawyer Sedge Shaw Slate Sorrel Tanner Thatch Thorn Vale Weaver Wells Wick
	Willow Yarrow`)

// Random draws a name.
func Random(roll *dice.Dice) Name {
	return Name{Given(roll.Below(int32(len(givenNames)))), Family(roll.Below(int32(len(familyNames))))}
}

// Valid reports whether both indices are in their lists.
func (n Name) Valid() bool { return int(n.Given) < len(givenNames) && int(n.Family) < len(familyNames) }

// Spelled returns the name in letters.
func (n Name) Spelled() protocol.Name {
	return protocol.Name{Given: givenNames[n.Given], Family: familyNames[n.Family]}
}

// String returns the full name.
func (n Name) String() string { return n.Spelled().String() }

var townNames = strings.Fields(`
	Aldermere Ashcombe Barleyhithe Birchwold Bramblewick Brookstead Cinderby Cloverholt Coldharrow Dunmarrow
	Elderfold Emberley Fallowgate Fernhollow Flintmoor Gorsefield Hartswell Hazelmarch Heronsgate Kettleby
	Kilnworth Larkhaven Lindenlea Marlowick Millbeck Mossgarth Nettlecombe Oakhithe Orchardleigh Ploverton
	Quillbrook Reedmouth Rookhurst Rushmere Sedgeholm Slatecross Sorrelby Thatchwell Thornstead Yarrowdale`)

var naming = dice.PurposeNamed("town name")

// OfTown returns the name of the town of a seed.
func OfTown(seed int64) string {
	roll := dice.Roll(seed, 0, 0, naming)
	return townNames[roll.Below(int32(len(townNames)))]
}
