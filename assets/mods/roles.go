package mods

import (
	"slices"
	"strings"
	"time"
)

// How long the window shows each frame of a sheet that has no JSON.
const (
	strideTime = 167 * time.Millisecond
	workTime   = 267 * time.Millisecond
)

// role is an animation that a tag can replace, and the frames that it has in a strip.
type role struct {
	tag         string
	first, last int
	duration    time.Duration
}

// roles returns the animations of a sprite that has so many frames. The last is
// the one that matters most.
func (l layout) roles(frames int) (roles []role) {
	switch l.use {
	case still:
		return []role{{"idle", 0, 0, workTime}}
	case working:
		return []role{{"idle", 0, 0, workTime}, {"work", 1, max(frames-1, 1), workTime}}
	case posed:
		at := 0
		for _, facing := range [...]string{"south", "west", "north", "east"} {
			roles = append(roles, role{"stand_" + facing, at, at, workTime},
				role{"walk_" + facing, at + 1, at + 2, strideTime}, role{"work_" + facing, at + 3, at + 4, workTime})
			at += 5
		}
		return append(roles, role{"sleep", at, at, workTime})
	default:
		return nil
	}
}

// tagSynonyms turns the words of most sprite packs, as in "IdleDown", into ours.
var tagSynonyms = strings.NewReplacer("_", "", "-", "", " ", "", "idle", "stand", "down", "south", "left", "west", "up", "north", "right", "east")

func (r role) matchesTag(tag string) bool {
	return tagSynonyms.Replace(strings.ToLower(tag)) == tagSynonyms.Replace(r.tag)
}

// playedBy returns the index of the role that a tag names, or -1.
func playedBy(roles []role, tag string) int {
	return slices.IndexFunc(roles, func(r role) bool { return r.matchesTag(tag) })
}

func tagsOf(roles []role) string {
	tags := make([]string, len(roles))
	for i, r := range roles {
		tags[i] = r.tag
	}
	return strings.Join(tags, ", ")
}
