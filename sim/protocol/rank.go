package protocol

// Rank is how far a town has come. It is an index into a Catalog's Ranks, and is zero in a game that has none.
type Rank uint8

// RankInfo describes one rank of a game.
type RankInfo struct {
	Name        string `json:"name"`
	Title       string `json:"title"`
	People      int32  `json:"people"`               // that it takes
	Achievement string `json:"achievement,omitzero"` // what it takes besides, in words
	Problem     string `json:"problem,omitzero"`     // what will go wrong from then on, in a sentence or two
}

// Standing is a town's rank, and how near it is to the next.
type Standing struct {
	Rank  Rank                 `json:"rank"`
	Since Tick                 `json:"since"`         // when it was promoted; zero for the rank that it began at
	Next  [RankAimLimit]Target `json:"next,omitzero"` // what the next rank takes, its people first
}

// These are the most targets that a rank and a scenario can set.
const (
	RankAimLimit = 4
	GoalLimit    = 12
)

// Target is one figure that a town has to reach. The unused ones of an array are zero, and come last.
type Target struct {
	Measure Measure `json:"measure"`
	Of      string  `json:"of,omitzero"` // the name of the good or the building that is counted
	Text    string  `json:"text"`        // such as "Have 200 people by day 36"
	Have    int64   `json:"have"`
	Need    int64   `json:"need"`
	Met     bool    `json:"met,omitzero"`
}

// Measure is what a Target counts. Saves store these numbers, so add only at the end.
type Measure uint8

// The measures.
const (
	NoMeasure        Measure = iota
	MeasurePeople            // who are alive
	MeasureMoney             // in the treasury
	MeasureHappiness         // the mean, out of Full
	MeasureRank
	MeasureStock     // of a good
	MeasureMade      // of a good in the whole game, not counting what was bought
	MeasureBuildings // of a kind, that stand
	MeasureExports   // the money that they have earned in the whole game
	MeasureWinters   // that the town has come through
	MeasureTallLots  // above TopLevel
	MeasureLosses    // those who have left or died before their time. This one must not pass its Need.
	MeasureCount
)

// Outcome is whether a game's goals have been reached. Saves store these numbers.
type Outcome uint8

// The outcomes. Play goes on after either end.
const (
	Open Outcome = iota
	Won
	Lost
	OutcomeCount
)

// String returns the outcome's code, as in reports.
func (o Outcome) String() string { return [...]string{"open", "won", "lost"}[o] }

// Goals is how a game stands against a scenario's goals. A game with none is won by finishing a monument.
type Goals struct {
	Outcome Outcome           `json:"outcome"`
	Decided Tick              `json:"decided,omitzero"` // when it was won or lost
	Targets [GoalLimit]Target `json:"targets,omitzero"`
}

// Story is the words of a scenario. All are empty in any other game.
type Story struct {
	Title       string `json:"title"`
	Description string `json:"description,omitzero"`
	Won         string `json:"won,omitzero"`  // its ending
	Lost        string `json:"lost,omitzero"` // and the other one
}
