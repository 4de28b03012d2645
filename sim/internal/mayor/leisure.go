package mayor

import "hearthgrid/sim/internal/mayor/planning"

func init() { register(concern{name: "leisure", urgency: improving, weigh: weighLeisure}) }

// weighLeisure gives the town its first tavern. Shops amuse those who come later.
func weighLeisure(t *town) planning.Plan {
	if !t.established() || t.Ordered("tavern") > 0 {
		return planning.Plan{}
	}
	return t.Build("tavern", t.Central()).Because("People with somewhere to relax break off work less often.")
}
