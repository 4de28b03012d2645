package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// mayImport gives, for the first pattern that a package matches, which of the
// project's packages it may import.
var mayImport = []struct{ from, to string }{
	{`^cmd/hearthgrid$`, `^(assets/mods$|cmd/|internal/|render$|saves$|sim)`},
	{`^cmd/.*/host$`, `^(assets/mods$|cmd/.*/(modrules|savestore|source)$|internal/|render$|saves$|sim)`},
	{`^cmd/.*/joining$`, `^(render|sim/(protocol|remote))$`},
	{`^cmd/.*/benchreport$`, `^(cmd/.*/output|render|sim/bench)$`},
	{`^cmd/.*/source$`, `^(cmd/.*/savestore$|internal/|sim)`},
	{`^cmd/.*/modrules$`, `^(assets|internal/|sim)`},
	{`^cmd/.*/savediff$`, `^(internal/commandkey$|saves$|sim)`},
	{`^cmd/.*/condition$`, `^(internal/|saves$|sim)`},
	{`^cmd/.*/series$`, `^(cmd/.*/condition$|sim)`},
	{`^cmd/.*/testrun$`, `^(cmd/.*/(condition|modrules|output)$|internal/|saves$|sim)`},
	{`^cmd/.*/verdict$`, `^(internal/words$|sim)`},
	{`^cmd/`, `^(saves$|sim)`},
	{`^internal/release$`, `^internal/webpage$`},
	{`^internal/ruleset$`, `^internal/tomlfile$`},
	{`^internal/blueprint$`, `^(internal/tomlfile|sim/protocol)$`},
	{`^internal/guide$`, `^(internal/(ruleset|words)|sim/protocol)$`},
	{`^internal/imagediff$`, `^sim/state$`},
	{`^render`, `^(render/|assets$|internal/|sim/protocol$)`},
	{`^saves`, `^(internal/|sim/(state|protocol)$)`},
	{`^assets`, `^(assets|internal/)`},
	{`^(ecs|sim/protocol)$`, `^$`},
	{`^(sim/state|sim/internal/nav|internal/commandkey)$`, `^sim/protocol$`},
	{`^sim/internal/mayor`, `^(sim/protocol|internal/(blueprint|ruleset|words)|sim/internal/(falloff|mayor/planning))$`}, // It sees only what a player can.
	{`^sim`, `^(sim|ecs|internal/)`},
}

func TestImportsRunOneWay(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "hearthgrid/...").Output()
	if err != nil || !strings.Contains(string(out), "hearthgrid/render ") {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	for line := range strings.Lines(string(out)) {
		imports := strings.Fields(line)
		from, allowed := strings.TrimPrefix(imports[0], "hearthgrid/"), `^$`
		for _, rule := range mayImport {
			if regexp.MustCompile(rule.from).MatchString(from) {
				allowed = rule.to
				break
			}
		}
		for _, path := range imports[1:] {
			to, ours := strings.CutPrefix(path, "hearthgrid/")
			switch {
			case ours && !regexp.MustCompile(allowed).MatchString(to),
				strings.Contains(path, "/ebiten") && !strings.HasPrefix(from, "render"),
				to == "internal/apirecord",                   // it is for tests, and would link package testing into the game
				to == "sim/internal/runner" && from != "sim", // through it, the clock would reach the game
				to == "internal/guide" && strings.HasPrefix(from, "sim"),
				from == "ecs" && strings.Contains(path, "."),
				strings.HasPrefix(from, "sim/internal/") && (path == "time" && from != "sim/internal/runner" || strings.HasPrefix(path, "math/rand")):
				t.Errorf("%s must not import %s", from, path)
			}
		}
	}
}
