package protocol

// Money counts coins.
type Money int64

// Price is what one unit of a good costs, in hundredths of a coin.
type Price int32

// Line is one kind of income or spending. Saves store these numbers, so add only at the end.
type Line uint8

// The lines of a budget.
const (
	Taxes Line = iota
	Exports
	Contracts
	Upkeep
	Imports
	Works // These are the stages of a monument.
	LineCount
)

// String returns the line's code, as in reports.
func (l Line) String() string {
	return [LineCount]string{"taxes", "exports", "contracts", "upkeep", "imports", "works"}[l]
}

// Budget is the state of the treasury. Spending is negative.
type Budget struct {
	InUse      bool             `json:"in_use"` // The game has money.
	Money      Money            `json:"money"`
	TaxPercent int32            `json:"tax_percent"`
	Resented   int32            `json:"resented,omitzero"` // the rate that people remember, which they feel while it is the higher
	Daily      [LineCount]Money `json:"daily"`             // taxes and upkeep as they are now, and the rest as a mean of the last three days
	Closed     int32            `json:"closed,omitzero"`   // how many kinds of the Catalog's ClosingOrder are closed for want of money
}

// Balance returns what the treasury gains in a day.
func (b *Budget) Balance() (sum Money) {
	for _, line := range b.Daily {
		sum += line
	}
	return sum
}

// NeverSell is the SellAbove of a good that is not for sale.
const NeverSell Amount = -1

// Dealing is the standing order for one good, and its prices. It is zero for a good that is not traded.
type Dealing struct {
	BuyBelow  Amount `json:"buy_below"`  // Caravans bring the stock up to this.
	SellAbove Amount `json:"sell_above"` // They take what the stock has beyond this, unless it is NeverSell.
	Buying    Price  `json:"buying"`     // what the town would pay for the next unit
	Selling   Price  `json:"selling"`    // what it would get for one
}

// Trade is how things stand with the caravans.
type Trade struct {
	Posts    int32    `json:"posts"`             // the trading posts that stand
	Next     Tick     `json:"next,omitzero"`     // when a caravan next sets out, unless one is Coming
	Coming   bool     `json:"coming,omitzero"`   // A caravan is on its way to a post.
	Contract Contract `json:"contract,omitzero"` // the one that is offered or accepted
}

// Contract is an order for goods, to be brought to a trading post by a deadline. It is zero if there is none.
type Contract struct {
	Good     GoodID `json:"good"`
	Amount   Amount `json:"amount"`
	Ready    Amount `json:"ready,omitzero"` // how much of it is at the post, once it is accepted
	Reward   Money  `json:"reward"`
	Forfeit  Money  `json:"forfeit,omitzero"` // what it costs to miss or drop it once it is accepted
	Deadline Tick   `json:"deadline"`
	Accepted bool   `json:"accepted,omitzero"`
}

// Caravan is what it takes to draw one. Its traders are not among the town's people.
type Caravan struct {
	Previous Point  `json:"previous"` // one tick ago
	Position Point  `json:"position"`
	Facing   Facing `json:"facing"`
	Walking  bool   `json:"walking,omitzero"`
}
