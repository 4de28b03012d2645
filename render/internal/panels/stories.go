package panels

import (
	"regexp"
	"strings"

	"hearthgrid/sim/protocol"
)

// story is a run of notices about the whole map, of which only the latest holds true.
type story string

// The story of a hazard that the rules add is its title.
const (
	noStory       story = ""
	seasonStory   story = "season"
	droughtStory  story = "drought"
	coldSnapStory story = "cold snap"
)

var (
	seasonNews      = regexp.MustCompile(`^[^.:]+ has come($|[.,:])`)
	addedHazardNews = regexp.MustCompile(`^(.+?): (coming in |under way, |over$)`)
)

// storyOf goes by the opening words, because news of the weather has no origin to tell it by.
func storyOf(notice protocol.Notice) story {
	opens := func(words string) bool { return !notice.Located && strings.HasPrefix(notice.Text, words) }
	switch added := addedHazardNews.FindStringSubmatch(notice.Text); {
	case !notice.Located && seasonNews.MatchString(notice.Text):
		return seasonStory
	case !notice.Located && added != nil:
		return story(added[1])
	case opens("A drought "), opens("The drought "):
		return droughtStory
	case opens("A cold snap "), opens("The cold snap "):
		return coldSnapStory
	default:
		return noStory
	}
}

// supersedes reports whether a notice makes an older one needless. Only the latest loss to a fire is shown,
// so that the news does not hide the flames, and the news that it is out ends the story. Deaths always stay.
func supersedes(notice, old protocol.Notice) bool {
	sameTrouble := notice.Origin.Known && notice.Origin == old.Origin && !notice.Death && !old.Death
	sameStory := storyOf(notice) != noStory && storyOf(notice) == storyOf(old)
	return notice.Text == old.Text || sameStory || sameTrouble && (!notice.Bad || !old.Alarm)
}
