package protocol

// Update is what one of a game's many subscribers is told at a time.
type Update struct {
	// Map is set in the first update, and whenever the changes since the last were too many to keep.
	// It is shared between subscribers, and never written again.
	Map   *Map
	Tiles []TileChange // since the last update, oldest first

	// Snapshot has no Terrain. What stands still in it may be four updates older than its people.
	Snapshot Snapshot
	Fault    string // the message about a crash since the last update, if any
}

// Map is every tile and what stands on it.
type Map struct {
	Terrain   Terrain
	Buildings []Link // and sites
}

// Plot is one tile and what is on it.
type Plot struct {
	At       Tile
	Ground   Ground
	Building BuildingID // the building or site on it, or zero
	Kind     KindID     // of that building
}

// TileChange is what a tile had become by a tick.
type TileChange struct {
	Tick Tick
	Plot
}
