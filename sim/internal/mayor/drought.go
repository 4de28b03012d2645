package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "drought", urgency: vital, weigh: weighDrought}) }

// fieldsWillWither reports whether a drought is announced or under way, or an added hazard that water helps against.
func (t *town) fieldsWillWither() bool {
	for i, hazard := range t.Catalog.AddedHazards {
		if hazard.WaterSpares && t.AddedThreats[i].Stage != protocol.NoThreat {
			return true
		}
	}
	return t.Threats[protocol.Drought].Stage != protocol.NoThreat
}

// weighDrought pipes water to the fields once a drought is announced, if the town has power for that.
func weighDrought(t *town) planning.Plan {
	works := t.Unlocked("waterworks")
	if works == nil || !t.fieldsWillWither() || t.Standing(plants...) == 0 || t.Coming("waterworks") > t.People/2000 {
		return planning.Plan{}
	}
	fields := t.All("farm", "farmland")
	dry := planning.Uncovered(fields, t.Placed("waterworks"), works.Reach-works.Size)
	if len(dry) <= len(fields)/8 {
		return planning.Plan{}
	}
	return t.Build("waterworks", t.Serving(dry, works.Reach)).
		Because("There is no piped water to keep the drought from %s.", counted(int32(len(dry)), "field"))
}
