package rules

import "strings"

// fillWorldDefaults gives added seasons, hazards and grounds those values that they leave out and that are not
// zero: a season has the weather of the one that it is like, and a percentage of something is all of it.
func fillWorldDefaults(merged table) table {
	year, _ := merged["year"].(table)
	fillEntries(merged["season"], func(season table) table {
		like, _ := season["like"].(string)
		weather, _ := year[strings.ToLower(strings.TrimSpace(like))].(table)
		return weather
	})
	fillEntries(merged["hazard"], func(table) table { return table{"fire_percent": 100, "cold_percent": 100} })
	fillEntries(merged["ground"], func(table) table { return table{"yield_percent": 100} })
	return merged
}

func fillEntries(list any, defaults func(entry table) table) {
	entries, _ := list.([]any)
	for _, each := range entries {
		entry, isTable := each.(table)
		for key, value := range defaults(entry) {
			if _, given := entry[key]; isTable && !given {
				entry[key] = value
			}
		}
	}
}
