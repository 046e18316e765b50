package diagnose

import (
	"slices"
	"strings"

	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/linkmap"
)

// refusal is a linker's complaint about a file, and not about a name.
type refusal struct {
	*inquiry
	link    *link
	message buildlog.Message
}

// refusals returns the complaints about files that are faults in their own right.
func (q *inquiry) refusals() []buildlog.Message {
	missing := q.messages(buildlog.NoLibrary)
	skipped := func(m buildlog.Message) bool {
		return m.Kind == buildlog.BadInput && strings.Contains(m.Text, "skipping incompatible")
	}
	wanted := func(file, library buildlog.Message) bool { return linkmap.Flag(file.Name) == "-l"+library.Name }
	all := q.messages(buildlog.BadInput, buildlog.NoLibrary, buildlog.NoInput, buildlog.NotPIC)
	return filter(all, func(m buildlog.Message) bool {
		switch {
		case skipped(m): // That matters only if no other library would do.
			return slices.ContainsFunc(missing, func(library buildlog.Message) bool { return wanted(m, library) })
		case m.Kind == buildlog.NoLibrary:
			return !slices.ContainsFunc(all, func(file buildlog.Message) bool { return skipped(file) && wanted(file, m) })
		case m.Kind == buildlog.NotPIC: // GNU ld says so of a hidden name that is simply missing.
			return !strings.Contains(m.Text, "undefined hidden symbol") || len(q.messages(buildlog.Undefined)) == 0
		}
		return true
	})
}
