package progress

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// longestPassage is the most characters in each of a story's texts.
const longestPassage = 4000

// passages is the texts of a scenario's story as UTF-8, with a zero between each and the next. It is empty
// if there is no story.
var passages = world.DeclareList(world.List[byte]{
	Name: "story",
	Check: func(_ *world.World, text []byte) error {
		return world.Unless(len(text) == 0 || strings.Count(string(text), "\x00") == 3 && CheckStory(storyIn(text)) == nil, "the story is impossible")
	},
})

// CheckStory says what is wrong with a story, or returns nil.
func CheckStory(story protocol.Story) error {
	if story.Title != "" {
		if _, err := world.NewTypedName(story.Title); err != nil {
			return fmt.Errorf("the title: %w", err)
		}
	}
	for _, text := range [...]string{story.Description, story.Won, story.Lost} {
		if length := utf8.RuneCountInString(text); length > longestPassage {
			return fmt.Errorf("a description or an ending has %d characters; the limit is %d", length, longestPassage)
		}
		if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
			return errors.New("a description or an ending has a control character")
		}
	}
	return nil
}

// Tell gives a new game its story, or says what is wrong with that.
func Tell(w *world.World, story protocol.Story) error {
	if err := CheckStory(story); err != nil || story == (protocol.Story{}) {
		return err
	}
	*passages.In(w) = []byte(strings.Join([]string{story.Title, story.Description, story.Won, story.Lost}, "\x00"))
	return nil
}

// Story returns the words of the game's scenario.
func Story(w *world.World) protocol.Story { return storyIn(*passages.In(w)) }

func storyIn(text []byte) protocol.Story {
	texts := strings.Split(string(text), "\x00")
	if len(texts) < 4 {
		return protocol.Story{}
	}
	return protocol.Story{Title: texts[0], Description: texts[1], Won: texts[2], Lost: texts[3]}
}
