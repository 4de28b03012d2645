package library

// FromMod returns the entry for one of a mod's blueprints. One that does not name itself is named after its file.
func FromMod(mod, file, text string) Entry {
	return Entry{Mod: mod, Name: nameOf(text, file), Text: text}
}
