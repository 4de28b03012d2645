package rules

// replaceKey is the key by which a named entry of a layer takes the place of its namesake, and keeps none of
// that one's values. Each type of entry has a field for it, which is false in any finished rules.
const replaceKey = "replace"

func replaces(entry table) bool { return lowerKeys(entry)[replaceKey] == true }
