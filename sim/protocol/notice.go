package protocol

// AlertKind is a kind of lasting trouble.
type AlertKind uint8

// The alerts. Their numbers are promised, so add only at the end.
const (
	AlertStarving AlertKind = iota
	AlertParched
	AlertNoFood
	AlertFoodShort
	AlertMiserable
	AlertHomeless
	AlertNoPower
	AlertNoRoad
	AlertUnreachable
	AlertSealing
	AlertNoSupplier
	AlertNoResource
	AlertStorageFull
	AlertNoWorkers
	AlertEmptyHome
	AlertNoFarm
	AlertNeedLacking
	AlertFire
	AlertFreezing
	AlertSick
	AlertNoFuel
	AlertNoHeating
	AlertWinterFood
	AlertWinterFuel
	AlertWinterPower
	AlertRuins
	AlertFireRisk
	AlertSicknessRisk
	AlertUnhappy
	AlertMoneyLow
	AlertUnfunded
	AlertDeclining
	AlertSoldOut
	AlertCount
)

// Text returns the alert in a few plain words.
func (k AlertKind) Text() string {
	return [AlertCount]string{
		AlertStarving:     "Starving",
		AlertParched:      "Going thirsty",
		AlertNoFood:       "Hungry, with no food",
		AlertFoodShort:    "Food is short",
		AlertMiserable:    "Miserable, may leave",
		AlertHomeless:     "Homeless",
		AlertNoPower:      "No power",
		AlertNoRoad:       "No road access",
		AlertUnreachable:  "Unreachable",
		AlertSealing:      "Would seal something in",
		AlertNoSupplier:   "Short of materials",
		AlertNoResource:   "Nothing to gather in reach",
		AlertStorageFull:  "No room in storage",
		AlertNoWorkers:    "No workers",
		AlertEmptyHome:    "Beds empty for want of food",
		AlertNoFarm:       "Nothing grows food",
		AlertNeedLacking:  "A need goes unmet",
		AlertFire:         "On fire",
		AlertFreezing:     "Freezing",
		AlertSick:         "Sick",
		AlertNoFuel:       "Out of fuel",
		AlertNoHeating:    "No power for heating",
		AlertWinterFood:   "Food will not last the winter",
		AlertWinterFuel:   "Fuel will not last the winter",
		AlertWinterPower:  "Too little power for winter",
		AlertRuins:        "Burnt down",
		AlertFireRisk:     "High risk of fire",
		AlertSicknessRisk: "High risk of sickness",
		AlertUnhappy:      "Unhappy, may leave",
		AlertMoneyLow:     "The treasury is running out",
		AlertUnfunded:     "Closed for want of money",
		AlertDeclining:    "Too little appeal, will lose a level",
		AlertSoldOut:      "Sold out",
	}[k]
}

// Grave reports whether someone is already going without food, water or warmth, or something burns.
func (k AlertKind) Grave() bool { return k <= AlertNoFood || k == AlertFire || k == AlertFreezing }

// Alert groups everyone or everything with the same trouble, for as long as it lasts.
type Alert struct {
	Kind   AlertKind `json:"kind"`
	Count  int32     `json:"count"`
	Places [8]Spot   `json:"places"`         // the first Count of them, or as many as fit
	ByGood Amounts   `json:"-"`              // how many of the Count are about each good
	Minor  bool      `json:"minor,omitzero"` // A healthy town has this much of it, so it is no cause for alarm.

	// Deprecated: It has only the first MaxGoods goods. Use ByGood.
	Goods Goods `json:"goods,omitzero"`
}

// Spot is somewhere to look, and who or what to select there, if anything.
type Spot struct {
	At       Tile       `json:"at"`
	Person   PersonID   `json:"person,omitzero"`
	Building BuildingID `json:"building,omitzero"`
}

// Notice is something that happened.
type Notice struct {
	Tick    Tick   `json:"tick"`
	Text    string `json:"text"`
	Bad     bool   `json:"bad,omitzero"`     // a loss or a refusal
	Located bool   `json:"located,omitzero"` // Spot is set
	Spot    Spot   `json:"spot,omitzero"`
	Death   bool   `json:"death,omitzero"` // Spot.Person is gone, and can be seen only by going back

	Origin Origin `json:"origin,omitzero"` // of the trouble that led to it
	Alarm  bool   `json:"alarm,omitzero"`  // A hazard is announced, or has struck without warning.
}

// Refused returns the notice that an order was not obeyed.
func Refused(tick Tick, reason string) Notice {
	return Notice{Tick: tick, Text: "Refused: " + reason, Bad: true}
}

// Notices is a ring of the latest notices, numbered from zero, so that a reader
// who skips snapshots can tell which are new.
type Notices struct {
	Next uint64 // the number that the next notice gets
	Ring [32]Notice
}

// Add records a notice in place of the oldest.
func (n *Notices) Add(notice Notice) {
	n.Ring[n.Next%uint64(len(n.Ring))] = notice
	n.Next++
}

// Since appends the notices numbered first or later that are still in the ring.
func (n *Notices) Since(first uint64, to []Notice) []Notice {
	size := uint64(len(n.Ring))
	for i := max(first, max(n.Next, size)-size); i < n.Next; i++ {
		to = append(to, n.Ring[i%size])
	}
	return to
}
