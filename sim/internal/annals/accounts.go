package annals

import (
	"errors"
	"slices"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Flow is one way in which goods or people come or go.
type Flow uint8

// The flows.
const (
	Made     Flow = iota // by a workplace
	Salvaged             // from what a deposit leaves behind
	Bought

	Eaten
	Needed   // for a need other than hunger
	Equipped // as someone's tool
	Worked   // as an input of a workplace
	Fuelled
	Served // to the visitors of an amenity
	Built
	Spoilt
	Burnt
	Sold

	Arrived
	Born
	Gone
	flowCount
)

// flowNames are what saves store.
var flowNames = [flowCount]string{
	"made", "salvaged", "bought", "eaten", "needed", "equipped", "worked", "fuelled", "served", "built", "spoilt", "burnt", "sold",
	"arrived", "born", "gone",
}

// OfGoods reports whether it is goods that flow, and not people.
func (f Flow) OfGoods() bool { return f < Arrived }

// Adds reports whether it is a way in, and not a way out.
func (f Flow) Adds() bool { return f < Eaten || f == Arrived || f == Born }

// Key says what an Account counts.
type Key struct {
	Flow Flow
	Of   uint8 // the GoodID, or for Gone the Reason
	By   int16 // the KindID of the building, or for Needed and DiedOfNeed the Need; or else Nobody
}

// Nobody is the By of what happened in the open, or of a flow that is not told apart by building.
const Nobody = -1

// Span is a stretch of time that ends now.
type Span uint8

// The spans.
const (
	LastDay  Span = iota // the present hour and the 23 before it
	LastDays             // the present day and those before it, DaysKept in all
	Ever
)

// DaysKept is the length of LastDays.
const DaysKept = 12

const (
	hoursKept = 24
	hour      = protocol.TicksPerDay / hoursKept
)

// Account counts one flow.
type Account struct {
	Key
	At protocol.Tile // where it last happened

	total int64
	// These are rings of what the total was as each of the latest hours and days began.
	hours [hoursKept]int64
	days  [DaysKept]int64
}

// Accounts has an Account for each Key that has had anything to count. The rules bound their number.
type Accounts struct {
	since, now protocol.Tick
	all        []Account
	index      map[Key]int
}

// usualAccounts is more than most games ever have, so that the list is allocated once.
const usualAccounts = 128

// newAccounts takes stored accounts that have been checked. If they were not kept, the new ones begin now.
func newAccounts(stored state.Accounts, now protocol.Tick) Accounts {
	a := Accounts{since: now, now: now, all: make([]Account, 0, usualAccounts), index: make(map[Key]int, usualAccounts)}
	if stored.Kept {
		a.since = stored.Since
	}
	for _, line := range stored.Lines {
		account := a.find(keyOf(&line))
		account.At, account.total, account.hours, account.days = line.At, line.Total, [hoursKept]int64(line.Hours), [DaysKept]int64(line.Days)
	}
	return a
}

func keyOf(line *state.Account) Key {
	return Key{Flow(slices.Index(flowNames[:], line.Flow)), line.Of, line.By}
}

func (a *Accounts) find(key Key) *Account {
	i, found := a.index[key]
	if !found {
		i = len(a.all)
		a.all, a.index[key] = append(a.all, Account{Key: key}), i
	}
	return &a.all[i]
}

// Since returns the tick at which counting began. It is above zero only in a game from an older save.
func (a *Accounts) Since() protocol.Tick { return a.since }

// All returns the accounts in the order in which they were opened. The caller must not change them.
func (a *Accounts) All() []Account { return a.all }

// Now returns the tick that counting has reached.
func (a *Accounts) Now() protocol.Tick { return a.now }

// Get returns an account, or nil if it has had nothing to count.
func (a *Accounts) Get(key Key) *Account {
	if i, found := a.index[key]; found {
		return &a.all[i]
	}
	return nil
}

// Count returns what one of the accounts has counted over a span.
func (a *Accounts) Count(account *Account, span Span) int64 {
	switch span {
	case LastDay:
		return account.total - account.hours[(a.now/hour+1)%hoursKept]
	case LastDays:
		return account.total - account.days[(a.now/protocol.TicksPerDay+1)%DaysKept]
	default:
		return account.total
	}
}

// Add counts something that has happened on a tile.
func (a *Accounts) Add(key Key, n int64, at protocol.Tile) {
	if n > 0 {
		account := a.find(key)
		account.total, account.At = account.total+n, at
	}
}

// Reach must be told each tick that the game comes to.
func (a *Accounts) Reach(tick protocol.Tick) {
	a.now = tick
	if tick%hour != 0 {
		return
	}
	for i := range a.all {
		account := &a.all[i]
		account.hours[tick/hour%hoursKept] = account.total
		if tick%protocol.TicksPerDay == 0 {
			account.days[tick/protocol.TicksPerDay%DaysKept] = account.total
		}
	}
}

// Export returns a copy for a moment or a save.
func (a *Accounts) Export() state.Accounts {
	stored := state.Accounts{Kept: true, Since: a.since}
	copies := slices.Clone(a.all)
	for i := range copies {
		c := &copies[i]
		stored.Lines = append(stored.Lines, state.Account{Flow: flowNames[c.Flow], Of: c.Of, By: c.By, At: c.At, Total: c.total, Hours: c.hours[:], Days: c.days[:]})
	}
	return stored
}

// CheckAccounts says why stored accounts cannot be those of a game at a tick.
func CheckAccounts(stored state.Accounts, r *rules.Rules, bounds protocol.Rect, now protocol.Tick) error {
	const largest = 1 << 46 // The sum of as many accounts as there can be does not overflow.
	seen := map[Key]bool{}
	impossible := func(line state.Account) bool {
		key := keyOf(&line)
		repeated := seen[key]
		seen[key] = true
		beyondTotal := func(n int64) bool { return n < 0 || n > line.Total }
		return repeated || !key.fits(r) || !bounds.Contains(line.At) || line.Total > largest || len(line.Hours) != hoursKept || len(line.Days) != DaysKept ||
			slices.ContainsFunc(line.Hours, beyondTotal) || slices.ContainsFunc(line.Days, beyondTotal)
	}
	if stored.Since < 0 || stored.Since > now || slices.ContainsFunc(stored.Lines, impossible) {
		return errors.New("its accounts of goods and people are impossible")
	}
	return nil
}

func (k Key) fits(r *rules.Rules) bool {
	isNeed := k.By >= 0 && k.By < int16(r.NeedCount())
	switch cause := protocol.Reason(k.Of); {
	case k.Flow >= flowCount, k.Flow.OfGoods() && k.Of >= uint8(r.GoodCount()):
		return false
	case k.Flow == Needed, k.Flow == Gone && cause == protocol.DiedOfNeed:
		return isNeed
	case k.Flow == Gone:
		return k.By == Nobody && cause < protocol.ReasonCount
	default:
		return k.By >= Nobody && int(k.By) < len(r.Kinds)
	}
}
