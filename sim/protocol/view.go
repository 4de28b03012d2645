package protocol

// PersonID names one person for good: it is never used again. Zero is nobody.
type PersonID uint32

// BuildingID names one building from its order to its demolition. Zero is none.
type BuildingID uint32

// View is what the player is looking at: a request that later snapshots answer.
// It is not logged and never changes the game.
type View struct {
	Area     Rect       // people, buildings, piles and stumps are listed in full only here
	Wide     Rect       // Snapshot.Blocks are kept up, and the crowd is listed, only here
	Crowd    Crowd      // who to list in Snapshot.Crowd
	Person   PersonID   // to describe in Snapshot.Person
	Building BuildingID // to describe in Snapshot.Building
	Order    Command    // a Place or Bulldoze to try out in Snapshot.Preview, or zero
	Overlay  Overlay
	Minimap  bool
	Probe    Probe // to answer in Snapshot.Diagnosis
}

// Preview is what an order would do if it were given now.
type Preview struct {
	Order   Command // the View's order that this answers
	Pieces  []Piece
	Cost    Goods  // of the pieces that are allowed
	Razed   int32  // finished buildings that it would demolish
	Skipped string // why the first piece that is not allowed is not
	Refusal string // why the whole order would be refused; empty if it would be obeyed
}

// Piece is one thing that an order would place or remove.
type Piece struct {
	Kind    KindID // of what is placed
	Area    Rect
	Allowed bool
	HasDoor bool
	Door    Tile
}

// PersonDetail is all that the inspector shows of a person.
type PersonDetail struct {
	Person  // ID is zero if nobody is selected, or they are gone
	Name    Name
	Age     int32
	Status  Status // why they are idle; OK while they are busy
	Trouble Reason // what ails them most, or OK
	Misery  Permille
	Tool    Permille // what is left of their tool

	Needs  [NeedCount]Permille // 0 is content, Full is desperate
	Feels  [NeedCount]bool     // the needs that this game has
	Unmet  [NeedCount]bool     // they looked for a way to meet it in vain
	Scores [OptionCount]Score  // as they stood at the last choice
	Chosen Option

	Home, Workplace Link
	Route           []Tile // the planned way ahead, from the tile that they are on
}

// Link points at a building. Its ID is zero if there is none.
type Link struct {
	ID   BuildingID
	Kind KindID
	Area Rect
}

// BuildingDetail is all that the inspector shows of a building or site.
type BuildingDetail struct {
	Building // ID is zero if nothing is selected, or it is gone
	Priority Priority
	Active   bool
	Queue    int32        // a site's place in the order of building, from 1
	Growth   Status       // why a developed lot does not gain a level
	Network  PowerBalance // of the one that it is connected to
	Coming   Goods        // being carried to it
	People   []Member     // who lives or works there
}

// Member is a resident or a worker.
type Member struct {
	ID    PersonID
	Name  Name
	Stage Stage
	At    Tile
}

// Name is what a person is called.
type Name struct{ Given, Family string }

// String returns the full name.
func (n Name) String() string { return n.Given + " " + n.Family }
