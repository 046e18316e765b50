package diagnose

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/buildlog"
)

// forgottenInclude: C let an undeclared call through, and the name is one that only a header can
// supply: a macro, or a static function.
func forgottenInclude(n *need) *verdict {
	seen := n.seenBy(n.user.source)
	unseen := filter(n.mentions, func(file string) bool { return toolchain.IsHeader(file) && !slices.Contains(seen, file) })
	found := n.entities(unseen, func(e csource.Entity) bool {
		return e.Name == n.name.Text && (e.Kind == csource.Macro || e.Static && e.Defines)
	})
	if len(found) == 0 || !n.calledImplicitly() {
		return nil
	}
	return n.onlyIn(n.rel(found[0].File))
}

// forgottenSystemInclude is the same for a macro of the system's.
func forgottenSystemInclude(n *need) *verdict {
	if !n.calledImplicitly() {
		return nil
	}
	if header := n.systemHeaderWithMacro(); header != "" {
		return n.onlyIn(header)
	}
	return nil
}

func (n *need) onlyIn(header string) *verdict {
	use := n.firstUse()
	return n.blame(Undeclared, use, "Nothing declares it at %s, so the compiler took it for a function in another file. It exists only as text in `%s`.", n.at(use), header).
		fix("Include `%s` in %s.", header, n.rel(use.file))
}

// calledImplicitly reports whether the user calls the name with no declaration in sight. The build
// may have hidden that warning, or printed it on an earlier run.
func (n *need) calledImplicitly() bool {
	if !n.name.Plain() || len(n.declarations()) > 0 || filepath.Ext(n.user.source) != ".c" || !slices.Contains(n.mentions, n.user.source) {
		return false
	}
	warning := regexp.MustCompile(`(?:implicit declaration of|undeclared) function .` + regexp.QuoteMeta(n.name.Text) + `\b`)
	if warning.MatchString(n.Output) {
		return true
	}
	c := n.compileOf(n.user.source, n.link.Command, false)
	c = c.With(c.Driver, filter(c.Words, func(word string) bool { return word != "-w" }))
	return warning.MatchString(n.run(c.Plus("-Wimplicit-function-declaration", "-fsyntax-only"), n.newOutput(".o")).Output)
}

// macroHeaders are the system's headers whose macros are most often taken for functions.
var macroHeaders = strings.Fields("assert.h stdarg.h stddef.h math.h sys/wait.h sys/stat.h sys/select.h sys/time.h sys/param.h")

// systemHeaderWithMacro asks the preprocessor which of those first defines the name.
func (n *need) systemHeaderWithMacro() string {
	var probe strings.Builder
	for _, header := range macroHeaders {
		fmt.Fprintf(&probe, "#include <%s>\n#ifdef %s\n#error <%[1]s>\n#endif\n", header, n.name.Text)
	}
	source := n.newOutput(".c")
	if os.WriteFile(source, []byte(probe.String()), 0o600) != nil {
		return ""
	}
	result := n.run(n.compileOf(source, n.link.Command, false).Plus("-E"), n.newOutput(".i"))
	stop, _ := first(buildlog.Parse(result.Output).Messages, func(m buildlog.Message) bool { return strings.HasSuffix(m.Text, ".h>") })
	return strings.TrimPrefix(stop.Text, "#error ")
}
