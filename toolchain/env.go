package toolchain

import (
	"os"
	"slices"
	"strings"

	"linktutor/toolchain/scratch"
	"linktutor/toolchain/text"
)

// SearchVariables can make a missing header or library appear, and so change a verdict. Some
// toolchains need them to work at all, so the probe decides which to keep.
var SearchVariables = []string{
	"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH", "LD_RUN_PATH",
	"DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH",
}

// hiddenFlags change what a command does without showing in it.
var hiddenFlags = []string{
	"CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "LDLIBS", "LOADLIBES", "ARFLAGS", "TARGET_ARCH",
	"MAKEFLAGS", "GNUMAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEFILES",
	"CCC_OVERRIDE_OPTIONS", "DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES",
	"LD_PRELOAD", "LD_BIND_NOW", "LD_DEBUG", "DYLD_INSERT_LIBRARIES",
	"PKG_CONFIG_PATH", "PKG_CONFIG_LIBDIR", "PKG_CONFIG_SYSROOT_DIR",
	"LANGUAGE", "CDPATH", "POSIXLY_CORRECT", "GREP_OPTIONS", "CLICOLOR_FORCE",
}

// Env is the environment that course commands run in: the learner's own, in English, less what
// would change a result unseen.
func (t *Toolchain) Env() []string {
	set := map[string]string{"LC_ALL": "C"}
	if root, err := scratch.Root(); err == nil {
		set["TMPDIR"] = root // A compiler that is stopped cannot remove its temporary files.
	}
	for _, tool := range []Tool{CC, CXX, AR} {
		if command := t.Commands[tool]; command != nil {
			set[lookups[tool].variable] = text.Quote(command...) // For make, and for the prompt.
		}
	}
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return set[name] != "" || slices.Contains(hiddenFlags, name) ||
			slices.Contains(SearchVariables, name) && !slices.Contains(t.KeptEnv, name)
	})
	for name, value := range set {
		env = append(env, name+"="+value)
	}
	return env
}
