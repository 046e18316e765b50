package rules

import (
	"slices"

	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/project"
)

var sourceIncluded = Rule[facts.Duplicate]{
	Name:   "source-included",
	Doc:    "A source file is compiled once by itself and once inside another.",
	Causes: []Cause{SourceIncluded},
	Run:    checkSourceIncluded,
}

func checkSourceIncluded(c facts.Duplicate) *Verdict {
	for _, d := range c.Definers {
		file := d.Written.File
		shared := !slices.ContainsFunc(c.Definers, func(other facts.Definer) bool { return other.Written.File != file })
		if !project.IsUnit(file) || file == d.Source || !shared {
			continue
		}
		include := c.Files.IncludedVia(d.Source)[file]
		return blameDuplicate(c, SourceIncluded, include, "It is written once, at %s, but %s includes that source file, so it is compiled twice.", c.At(project.SpotOf(d.Written)), c.At(include)).
			fix("Include a header that declares it in place of %s.", c.Rel(file))
	}
	return nil
}
