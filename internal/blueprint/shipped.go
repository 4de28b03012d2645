package blueprint

import (
	"embed"
	"fmt"
)

//go:embed shipped/*.txt
var shipped embed.FS

// Shipped names a blueprint that comes with the game. All of them repeat every 13 tiles across, and
// every 7 down, or a multiple of those, as the blocks of a district do.
type Shipped string

// These are the shipped blueprints.
const (
	Cottages      Shipped = "cottages"
	Neighbourhood Shipped = "neighbourhood"
	Farms         Shipped = "farms"
	Stores        Shipped = "stores"
	Water         Shipped = "water"
	Power         Shipped = "power"
	Workshops     Shipped = "workshops"
	Bread         Shipped = "bread"
	Freight       Shipped = "freight" // only for rules that have its buildings
	Quarter       Shipped = "quarter" // likewise
)

// AllShipped returns the shipped blueprints in the order in which the library lists them.
func AllShipped() []Shipped {
	return []Shipped{Cottages, Neighbourhood, Farms, Stores, Water, Power, Workshops, Bread, Freight, Quarter}
}

// Text returns the blueprint as a stamp command carries it.
func (s Shipped) Text() string {
	text, err := shipped.ReadFile("shipped/" + string(s) + ".txt")
	if err != nil {
		panic(fmt.Sprintf("no blueprint called %q is shipped", string(s)))
	}
	return string(text)
}
