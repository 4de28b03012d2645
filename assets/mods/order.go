package mods

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// member is a mod among the others that are in use.
type member struct {
	*mod
	report   Report
	required requirements
	needs    []*member
	placed   bool
}

// ordering holds the state of putting mods in order.
type ordering struct {
	given, ordered []*member
	chain          []*member // Each is waiting for the next, on which it depends.
}

// inOrder returns the mods as they were given, except that each is brought forward to come before the first
// that depends on it. A mod whose requirements are not met is marked as left out, with the cause.
func inOrder(mods []*mod) []*member {
	var o ordering
	for _, m := range mods {
		report, required := m.describe()
		o.given = append(o.given, &member{mod: m, report: report, required: required})
	}
	for _, m := range o.given {
		o.place(m)
	}
	return o.ordered
}

func (o *ordering) place(m *member) {
	if m.placed {
		return
	}
	if wanted := m.required.game; !wanted.allows(gameVersion) {
		m.leaveOut("game_version", fmt.Errorf("it is for version %s of the game, and this is %s", wanted.text, gameVersion))
	}
	o.chain = append(o.chain, m)
	for _, d := range m.required.mods {
		o.placeDependency(m, d)
	}
	o.chain = o.chain[:len(o.chain)-1]
	m.placed, o.ordered = true, append(o.ordered, m)
}

func (o *ordering) placeDependency(m *member, d dependency) {
	other := o.find(d.name, m)
	if other == nil {
		m.leaveOut(d.key, o.missing(d, m))
		return
	}
	if first := slices.Index(o.chain, other); first >= 0 {
		var names []string
		for _, link := range o.chain[first:] {
			names = append(names, link.report.Name)
		}
		m.leaveOut(d.key, fmt.Errorf("its dependencies are circular: %s needs %s; remove one of them", m.report.Name, strings.Join(names, ", which needs ")))
		return
	}
	o.place(other)
	m.needs = append(m.needs, other)
	switch version := other.report.Version; {
	case other.err != nil || other.report.LeftOut:
		m.report.LeftOut = true
		m.report.Notes = append(m.report.Notes, fmt.Sprintf("%s is left out, as it needs %s, which cannot be used", m.report.Name, other.report.Name))
	case d.versions.allows(version):
	case version == "":
		m.leaveOut(d.key, fmt.Errorf("it needs %s %s, but the one in use gives no version", other.report.Name, d.versions.text))
	default:
		m.leaveOut(d.key, fmt.Errorf("it needs %s %s, but the one in use is %s", other.report.Name, d.versions.text, version))
	}
}

// find returns the mod with a name, or else with a folder or a zip of that name, or nil. It is the one that asks
// only if there is no other.
func (o *ordering) find(name string, asking *member) (found *member) {
	for _, byFile := range []bool{false, true} {
		for _, m := range o.given {
			own := m.report.Name
			if byFile {
				own = nameOf(m.path)
			}
			if SameName(own, name) && (found == nil || found == asking) {
				found = m
			}
		}
	}
	return found
}

func (o *ordering) missing(d dependency, asking *member) error {
	var names []string
	for _, m := range o.given {
		if m != asking {
			names = append(names, plainName(m.report.Name))
		}
	}
	advice := "switch it on under Mods, or give it with --mod"
	if near, found := tomlfile.Nearest(plainName(d.name), names); found {
		advice = fmt.Sprintf("did you mean %q?", near)
	}
	return fmt.Errorf("it needs the mod %s, which is missing; %s", strings.TrimSpace(fmt.Sprintf("%q %s", d.name, d.versions.text)), advice)
}

func (m *member) leaveOut(key string, cause error) {
	m.report.LeftOut = true
	m.report.Findings = append(m.report.Findings, m.required.file.At(key, cause))
}

// SameName reports whether two names are those of one mod, whatever their letter case and whether their
// words are joined by spaces, hyphens or underscores.
func SameName(a, b string) bool { return plainName(a) == plainName(b) }

func plainName(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.NewReplacer("-", " ", "_", " ").Replace(name))), "_")
}
