package rules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// longestWords limits the length of a need's texts in the inspector and in notices, in characters.
const longestWords = 80

// numberNeeds numbers the needs: first those that every game has, and then the added ones by name. It
// reports whether every need has a valid name and says what meets it.
func (r *Rules) numberNeeds(a *checker) bool {
	r.needNames = protocol.NeedNames()
	for _, name := range slices.Sorted(maps.Keys(r.Needs)) {
		switch {
		case slices.Contains(protocol.NeedNames(), name):
		case r.Needs[name].MetByName == "":
			_, misspelt := tomlfile.Choose("need", name, protocol.NeedNames())
			a.report("needs."+name, fmt.Errorf("%w. To add a need, say what it is met_by", cmp.Or(misspelt, fmt.Errorf("unknown need %q", name))))
		case len(r.needNames) == protocol.NeedLimit:
			a.report("needs."+name, fmt.Errorf("at most %d needs can be defined", protocol.NeedLimit))
		default:
			a.report("needs."+name, addName(&r.needNames, name))
		}
	}
	return len(r.needNames) == len(r.Needs)
}

// resolveNeeds checks the needs, fills in what they leave out, and turns their names into numbers.
func (r *Rules) resolveNeeds(a *checker) {
	for n, name := range r.needNames {
		need := r.Needs[name]
		report := func(key string, err error) {
			for _, mistake := range tomlfile.Each(err) {
				a.report("needs."+name+"."+key, fmt.Errorf("need %q: %w", name, mistake))
			}
		}
		need.Name, need.Icon = name, "icon_"+name
		report("met_by", r.resolveRemedy(protocol.Need(n), need))
		if a.validSoFar("needs." + name) {
			need.fillDefaults()
			report("", r.checkNeed(protocol.Need(n), need))
		}
		r.needs = append(r.needs, *need)
	}
}

func (r *Rules) resolveRemedy(n protocol.Need, need *Need) error {
	first, allowed := ByService, remedyNames[ByService:]
	if n < protocol.NeedCount {
		first, allowed = Remedy(n), remedyNames[n:n+1]
	}
	i, err := tomlfile.Choose("met_by", need.MetByName, allowed)
	need.MetBy = first + Remedy(i)
	if err == nil && need.MetBy == ByHeat {
		if r.Warmth != 0 {
			return fmt.Errorf("heat already meets %s, and can meet only one need", r.needNames[r.Warmth])
		}
		r.Warmth = n
	}
	if err == nil && need.MetBy == ByGood {
		if need.GoodName == "" {
			return errors.New(`it is met by a good, so it has to name one, as in good = "bread"`)
		}
		need.Good, err = r.GoodNamed(need.GoodName)
	}
	return err
}

func (need *Need) fillDefaults() {
	noun := strings.ReplaceAll(need.Name, "_", " ")
	need.Title = cmp.Or(need.Title, titleOf(need.Name))
	need.Action, need.Overlay = cmp.Or(need.Action, need.Title), cmp.Or(need.Overlay, need.Title)
	need.RaisedBy, need.Lifts = cmp.Or(need.RaisedBy, WithTheClock), cmp.Or(need.Lifts, protocol.Full)
	if len(need.Grades) == 0 {
		need.Grades = []string{"Content", "In need", "Desperate, or finds none"}
	}
	if need.MetBy >= ByService {
		need.Lacking, need.Desperate = cmp.Or(need.Lacking, "No "+noun+" within reach"), cmp.Or(need.Desperate, "Desperate for "+noun)
		if need.Fatal > 0 {
			need.Death = cmp.Or(need.Death, "Died for want of "+noun)
		}
	}
	need.LackingReason = reasonFor(need.Lacking, protocol.NeedLacking, protocol.NoFood, protocol.NoWater)
	need.DesperateReason = reasonFor(need.Desperate, protocol.NeedDesperate, protocol.Exhausted, protocol.Lonely)
	if need.Fatal > 0 && need.MetBy == ByHeat {
		need.DeathReason = reasonFor(need.Death, protocol.DiedOfNeed, protocol.Froze)
	} else if need.Fatal > 0 {
		need.DeathReason = reasonFor(need.Death, protocol.DiedOfNeed, protocol.Starved, protocol.DiedOfThirst)
	}
}

// reasonFor returns the specific reason whose text is words, or else the general one. Empty words give
// OK.
func reasonFor(words string, general protocol.Reason, specific ...protocol.Reason) protocol.Reason {
	if words == "" {
		return protocol.OK
	}
	if i := slices.IndexFunc(specific, func(r protocol.Reason) bool { return r.Text() == words }); i >= 0 {
		return specific[i]
	}
	return general
}

// checkNeed checks that a need's values go together, and that none of them would be ignored.
func (r *Rules) checkNeed(n protocol.Need, need *Need) error {
	var wrong mistakeList
	added := n >= protocol.NeedCount
	served := slices.ContainsFunc(r.Kinds, func(k Kind) bool {
		serves, err := r.NeedNamed(k.ServesName)
		misspelt := err != nil && k.ServesName != "" // That is the building's mistake, and it may mean this need.
		return err == nil && serves == n || misspelt
	})
	wrong.addIf(need.MetBy == ByService && !served, fmt.Sprintf("no building serves it; give one some seats and serves = %q", need.Name))
	wrong.addIf(need.MetBy != ByGood && need.GoodName != "", `it names a good, so it has to have met_by = "good"`)
	wrong.addIf(!added && (need.Reach != 0 || need.Lifts != protocol.Full), "only an added need has a reach, or lifts less than 1000")
	wrong.addIf(added && need.Death != "" && need.Fatal == 0, "it has words for a death, so it needs a fatal time")
	wrong.addIf(len(need.Grades) != len(protocol.OverlayInfo{}.Meanings), "its grades are three: for the content, those in need, and the desperate")
	for _, words := range slices.Concat(need.Grades, []string{need.Title, need.Action, need.Overlay, need.Lacking, need.Desperate, need.Death}) {
		wrong.addIf(utf8.RuneCountInString(words) > longestWords, fmt.Sprintf("%.20q… is longer than the limit of %d characters", words, longestWords))
	}
	return wrong.errWith(nil)
}

// resolveService finds the need that a building's seats are for, which is fun unless it names another.
func (r *Rules) resolveService(k *Kind) (err error) {
	if k.ServesName == "" {
		k.Serves = protocol.Fun
		return nil
	}
	k.Serves, err = r.NeedNamed(k.ServesName)
	switch {
	case err != nil && slices.Contains(r.goodNames, k.ServesName):
		return fmt.Errorf("%s is a good, and no need; to serve it to guests, write serves_good = %[1]q", k.ServesName)
	case err != nil:
		return err
	case k.Seats == 0:
		return errors.New("it serves a need, so it has to have seats")
	case k.Serves == protocol.Hunger || k.Serves == protocol.Thirst:
		if !k.ServesGuests() {
			return fmt.Errorf("it cannot serve %s without a serves_good", r.Need(k.Serves).Name)
		}
	case k.Serves != protocol.Fun && r.Need(k.Serves).MetBy != ByService:
		return fmt.Errorf(`it cannot serve %s, which does not have met_by = "service"`, r.Need(k.Serves).Name)
	}
	return nil
}

// resolveServing finds the good that a building serves to its guests. It runs once the rest of the building is resolved.
func (r *Rules) resolveServing(k *Kind) (err error) {
	if !k.ServesGuests() {
		return nil
	}
	if k.ServesGood, err = r.GoodNamed(k.ServesGoodName); err != nil {
		return err
	}
	k.Keeps[k.ServesGood] = true
	good := &r.Goods[k.ServesGood]
	var wrong mistakeList
	wrong.addIf(k.Seats == 0, "it serves a good to guests, so it has to have seats")
	wrong.addIf(k.Holds == 0, "it serves a good to guests, so it has to hold some")
	wrong.addIf(k.Stores || k.Trades || k.Beds > 0 || k.Wards > 0, "a store, a trading post, a home or a clinic serves no good to guests")
	wrong.addIf(k.BurnsGood(k.ServesGood), "it cannot both burn and serve "+good.Name)
	wrong.addIf(k.Serves == protocol.Hunger && good.Feeds == 0, "it serves hunger, so its good has to be one that feeds")
	wrong.addIf(k.Serves == protocol.Thirst && good.Quenches == 0, "it serves thirst, so its good has to be one that quenches")
	return wrong.errWith(nil)
}
