package protocol

// PersonID names one person for good: it is never used again. Zero is nobody.
type PersonID uint32

// BuildingID names one building from its order to its demolition. Zero is none.
type BuildingID uint32

// View is what the player is looking at: a request that later snapshots answer.
// It is not logged and never changes the game.
type View struct {
	Area     Rect       `json:"area,omitzero"`     // people, buildings, piles and stumps are listed in full only here
	Wide     Rect       `json:"wide,omitzero"`     // Snapshot.Blocks are kept up, and the crowd is listed, only here
	Crowd    Crowd      `json:"crowd,omitzero"`    // who to list in Snapshot.Crowd
	Person   PersonID   `json:"person,omitzero"`   // to describe in Snapshot.Person
	Building BuildingID `json:"building,omitzero"` // to describe in Snapshot.Building
	Order    Command    `json:"order,omitzero"`    // a Place, Stamp, Bulldoze, SetActive, TakeBack or Redo to try out in Snapshot.Preview, or zero
	Copy     Rect       `json:"copy,omitzero"`     // an area to make a blueprint of, in Snapshot.Copy
	Overlay  Overlay    `json:"overlay,omitzero"`
	Minimap  bool       `json:"minimap,omitzero"`
	Probe    Probe      `json:"probe,omitzero"` // to answer in Snapshot.Diagnosis

	Screen   ScreenRequest   `json:"screen,omitzero"`
	Forecast ForecastRequest `json:"forecast,omitzero"`
}

// Preview is what an order would do if it were given now.
type Preview struct {
	Order     Command  `json:"order,omitzero"` // the View's order that this answers
	Pieces    []Piece  `json:"pieces"`
	BuildCost Amounts  `json:"-"`                // of the pieces that are allowed
	Razed     int32    `json:"razed,omitzero"`   // finished buildings that it would demolish
	Skipped   string   `json:"skipped,omitzero"` // why the first refused piece is refused
	Refusal   string   `json:"refusal,omitzero"` // why the whole order would be refused; empty if it would be obeyed
	Rows      []Row    `json:"rows,omitzero"`    // how well it would do there, or what depends on what it would demolish
	Effects   []Effect `json:"effects,omitzero"` // on the homes and lots around it

	Weighty bool   `json:"weighty,omitzero"` // So much is at stake, as the Rows say, that the player should be asked first.
	Goes    []Rect `json:"goes,omitzero"`    // what a TakeBack or a Redo would remove
	Returns []Rect `json:"returns,omitzero"` // what it would put back

	// Deprecated: It has only the first MaxGoods goods. Use BuildCost.
	Cost Goods `json:"cost,omitzero"`
}

// Copy is a blueprint of what stands or is ordered in an area.
type Copy struct {
	Area      Rect   `json:"area,omitzero"`      // the View's Copy that this answers
	Corner    Tile   `json:"corner,omitzero"`    // where the blueprint's top-left tile is on the map
	Blueprint string `json:"blueprint,omitzero"` // its text, as a Stamp takes it
	Refusal   string `json:"refusal,omitzero"`   // why there is none
}

// Piece is one thing that an order would place or remove.
type Piece struct {
	Kind    KindID `json:"kind"` // of what is placed, or of the building or site that is removed
	Area    Rect   `json:"area"`
	Allowed bool   `json:"allowed"`
	HasDoor bool   `json:"has_door,omitzero"`
	Door    Tile   `json:"door,omitzero"`
}

// PersonDetail is all that the inspector shows of a person.
type PersonDetail struct {
	Person  `json:"person"` // ID is zero if nobody is selected, or they are gone
	Name    Name            `json:"name"`
	Age     int32           `json:"age"`
	Status  Status          `json:"status"`  // why they are idle; OK while they are busy
	Trouble Reason          `json:"trouble"` // what ails them most, or OK
	Misery  Permille        `json:"misery"`
	Tool    Permille        `json:"tool"` // what is left of their tool

	Needs  [NeedCount]Permille `json:"needs"`  // 0 is content, Full is desperate
	Feels  [NeedCount]bool     `json:"feels"`  // the needs that this game has
	Unmet  [NeedCount]bool     `json:"unmet"`  // the needs that they found no way to meet
	Scores [OptionCount]Score  `json:"scores"` // as they stood at the last choice
	Chosen Option              `json:"chosen"`

	Home      Link   `json:"home,omitzero"`
	Workplace Link   `json:"workplace,omitzero"`
	Route     []Tile `json:"route"` // the planned way ahead, from the tile that they are on
	Rows      []Row  `json:"rows"`  // covering every need and option of the game, added ones too

	Doing  string     `json:"doing"` // in words, such as "Hungry: going to the bakery"
	Family []Relative `json:"family,omitempty"`
}

// Link points at a building. Its ID is zero if there is none.
type Link struct {
	ID   BuildingID `json:"id"`
	Kind KindID     `json:"kind"`
	Area Rect       `json:"area"`
}

// BuildingDetail is all that the inspector shows of a building or site.
type BuildingDetail struct {
	Building `json:"building"` // ID is zero if nothing is selected, or it is gone
	Priority Priority          `json:"priority"`
	Active   bool              `json:"active"`
	Queue    int32             `json:"queue"`   // a site's place in the order of building, from 1
	Growth   Status            `json:"growth"`  // why a developed lot does not gain a level
	Network  PowerBalance      `json:"network"` // of the one that it is connected to
	Incoming Amounts           `json:"-"`       // being carried to it
	People   []Member          `json:"people"`  // who lives or works there
	Rows     []Row             `json:"rows"`
	Limits   []StoreLimit      `json:"limits,omitempty"` // of a store or its site, for each good that it keeps

	// Deprecated: It has only the first MaxGoods goods. Use Incoming.
	Coming Goods `json:"coming"`
}

// StoreLimit is how much of one good a store should hold.
type StoreLimit struct {
	Good  GoodID `json:"good"`
	Least Amount `json:"least"`        // Carters bring more while it has less.
	Most  Amount `json:"most"`         // It takes no more, and any excess is carried away.
	Why   string `json:"why,omitzero"` // while it has less than its Least, what is being done or why nothing is
}

// Member is a resident or a worker.
type Member struct {
	ID    PersonID `json:"id"`
	Name  Name     `json:"name"`
	Stage Stage    `json:"stage"`
	At    Tile     `json:"at"`
}

// Name is what a person is called.
type Name struct {
	Given  string `json:"given"`
	Family string `json:"family"`
}

// String returns the full name. One that the player has chosen may have no Family.
func (n Name) String() string {
	if n.Family == "" {
		return n.Given
	}
	return n.Given + " " + n.Family
}
