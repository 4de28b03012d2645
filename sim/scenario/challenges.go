package scenario

// Challenges returns the names of the built-in scenarios that have a story and goals, in the order in which to try them.
func Challenges() []string {
	return []string{"first_winter", "great_fire", "barren_valley", "plague", "doomed_town"}
}
