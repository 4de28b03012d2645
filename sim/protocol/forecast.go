package protocol

// ForecastRequest is the part of a View that asks about the future.
type ForecastRequest struct {
	On     bool    `json:"on,omitzero"`      // to keep Snapshot.Forecast up
	WhatIf Command `json:"what_if,omitzero"` // an order whose future is wanted too, or zero
	Show   Tick    `json:"show,omitzero"`    // a moment still to come, to describe in place of the present, or zero
}

// Forecast is what will happen if no more orders are given. It is all zero unless the View asks for
// it. Its slices are shared between snapshots, and never written again.
type Forecast struct {
	Without Future `json:"without,omitzero"` // the game as it is
	WhatIf  WhatIf `json:"what_if,omitzero"`
	Limit   string `json:"limit,omitzero"` // why it looks less than a year ahead, or not at all
	// Approach is how near it has come to the moment that the View wants shown, while that is sought.
	Approach Permille `json:"approach,omitzero"`
}

// WhatIf is the future that an order would bring.
type WhatIf struct {
	Order       Command      `json:"order,omitzero"`   // the View's, which this answers
	Refusal     string       `json:"refusal,omitzero"` // why the order would be refused, in which case there is no more
	Waiting     bool         `json:"waiting,omitzero"` // Other forecasts take all the room just now.
	With        Future       `json:"with,omitzero"`
	Differences []Difference `json:"differences,omitempty"` // as far as both futures have got, the weightiest first
}

// Difference is one way in which an order changes the future.
type Difference struct {
	Text string `json:"text"` // such as "With this granary nobody starves; without it 12 do"
	Tone Tone   `json:"tone,omitzero"`
}

// Future is one course that a game will take, as far as it has been worked out.
type Future struct {
	From    Tick `json:"from"`
	Reached Tick `json:"reached"` // It is known up to here, and is on its way to the Horizon.
	Horizon Tick `json:"horizon"` // It is no later than Reached once the forecast is complete.
	// Stale says that the Points and TurningPoints go on beyond Reached with those of the last forecast, which
	// an order has since put in doubt. They give way as the new one fills in.
	Stale bool `json:"stale,omitzero"`
	// Hash is the game's hash at the Horizon, once that is reached.
	Hash string `json:"hash,omitzero"`

	Points        []FuturePoint  `json:"points,omitempty"`         // oldest first
	TurningPoints []TurningPoint `json:"turning_points,omitempty"` // those still to come, oldest first
	Estimate      Estimate       `json:"estimate,omitzero"`
}

// Known reports whether there is anything to show, be it stale or not.
func (f *Future) Known() bool { return len(f.Points) > 1 }

// End returns the tick of the last of the Points, which is beyond Reached while the future is Stale.
func (f *Future) End() Tick {
	if len(f.Points) == 0 {
		return f.Reached
	}
	return f.Points[len(f.Points)-1].Tick
}

// FuturePoint is a point on the coming curves.
type FuturePoint struct {
	Tick   Tick   `json:"tick"`
	People int32  `json:"people"`
	Food   Amount `json:"food"`           // as in a Sample
	Fuel   Amount `json:"fuel,omitzero"`  // all that burns, as the amount of the first fuel that would give as much heat
	Money  Money  `json:"money,omitzero"` // in the treasury
}

// Estimate is a guess at food and fuel from the end of a Future until the spring after it. It is zero in a
// game without seasons.
type Estimate struct {
	Spring Tick      `json:"spring"`
	Food   Provision `json:"food"`
	Fuel   Provision `json:"fuel"`
}

// TurningKind is a kind of turning point. Later versions may add more.
type TurningKind string

// These are the kinds.
const (
	FoodRunsOut  TurningKind = "food_runs_out"
	FuelRunsOut  TurningKind = "fuel_runs_out"
	MoneyRunsOut TurningKind = "money_runs_out"
	PowerFails   TurningKind = "power_fails"
	HazardComes  TurningKind = "hazard"
	PeopleDie    TurningKind = "people_die"
	PeopleLeave  TurningKind = "people_leave"
	RankReached  TurningKind = "rank"
	GoalsWon     TurningKind = "won"
	GoalsLost    TurningKind = "lost"
	ColonyEnds   TurningKind = "colony_ends"
)

// Good reports whether a turning point of this kind is welcome.
func (k TurningKind) Good() bool { return k == RankReached || k == GoalsWon }

// TurningPoint is something of weight that will happen.
type TurningPoint struct {
	Kind    TurningKind `json:"kind"`
	Of      string      `json:"of,omitzero"`     // the name of the good, hazard, cause or rank
	Tick    Tick        `json:"tick"`            // when it begins
	Count   int32       `json:"count,omitzero"`  // of the people or buildings that it strikes
	Lost    int32       `json:"lost,omitzero"`   // those of a hazard's Count that burn down or die
	Brief   bool        `json:"brief,omitzero"`  // A shortage of food, fuel or power is over within hours.
	Text    string      `json:"text"`            // such as "Firewood runs out on day 11"
	Detail  string      `json:"detail,omitzero"` // such as "5 buildings go without"
	Located bool        `json:"located,omitzero"`
	At      Tile        `json:"at,omitzero"`
}
