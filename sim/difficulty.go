package sim

import (
	"embed"

	"hearthgrid/internal/tomlfile"
)

//go:embed difficulty/*.toml
var difficulties embed.FS

// Difficulty returns a Setup's Rules for "gentle", "normal" or "harsh".
func Difficulty(name string) ([]byte, error) {
	names := []string{"gentle", "normal", "harsh"}
	i, err := tomlfile.Choose("difficulty", name, names)
	if err != nil || names[i] == "normal" {
		return nil, err
	}
	return difficulties.ReadFile("difficulty/" + names[i] + ".toml")
}
