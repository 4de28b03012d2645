package mayor

func init() { register(concern{name: "leisure", urgency: improving, weigh: weighLeisure}) }

// weighLeisure gives the town its first tavern. Shops amuse those who come later.
func weighLeisure(t *town) plan {
	if !t.zoning() || t.ordered("tavern") > 0 {
		return plan{}
	}
	return t.build("tavern", t.central()).because("People with somewhere to relax break off work less often.")
}
