package mayor

import "hearthgrid/sim/internal/mayor/planning"

func init() { register(concern{name: "monument", urgency: supporting, weigh: weighMonument}) }

// weighMonument begins the monument once the town is near the rank that can finish it. The tax saves for its stages.
func weighMonument(t *town) planning.Plan {
	if t.Ordered("monument") > 0 || !t.nearNextRank() && int(t.Stats.Standing.Rank) < len(t.Catalog.Ranks)-1 || t.free() {
		return planning.Plan{}
	}
	return t.Build("monument", t.Central()).Because("Finishing it wins the game.")
}
