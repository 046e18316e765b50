package inspect

import (
	"slices"

	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/objfile"
)

// Entry is an input's place in a trial link.
type Entry struct {
	Input
	Out   bool // taken out of the link
	Whole bool // for an archive: take every member, needed or not
	// Product is nil until the input has been built.
	Product *Product
}

// Linked reports whether the entry is given to the linker.
func (e Entry) Linked() bool { return !e.Out && e.Product != nil && e.Product.operand != "" }

// IsArchive reports whether the entry has members.
func (e Entry) IsArchive() bool {
	return e.Product != nil && len(e.Product.Files) > 0 && e.Product.Files[0].Member != ""
}

func (e Entry) isObject() bool {
	return e.Product != nil && len(e.Product.Files) > 0 && !e.IsArchive() && e.Product.Files[0].Kind == objfile.Object
}

// Provides reports whether the entry could meet a need for a name.
func (e Entry) Provides(bare string) bool {
	return e.Product != nil && slices.ContainsFunc(e.Product.Files, func(file objfile.File) bool {
		return slices.ContainsFunc(file.Linkable(), func(s objfile.Symbol) bool { return s.Bare == bare && s.Offers() })
	})
}

// IsProgram reports whether the entry is an object that defines main.
func (e Entry) IsProgram() bool { return e.isObject() && e.Provides("main") }

// Plan is the inputs of a trial link, in order.
type Plan []Entry

// For returns the plan for a project as it now stands: inputs that are gone are dropped, and new ones
// go at the end.
func (plan Plan) For(p Project) Plan {
	var fresh Plan
	for _, entry := range plan {
		if i := slices.IndexFunc(p.Inputs, func(in Input) bool { return in.ID == entry.ID }); i >= 0 {
			entry.Input = p.Inputs[i]
			fresh = append(fresh, entry)
		}
	}
	for _, in := range p.Inputs {
		if !slices.ContainsFunc(fresh, func(e Entry) bool { return e.ID == in.ID }) {
			fresh = append(fresh, Entry{Input: in, Out: in.Aside != "", Whole: in.whole})
		}
	}
	return fresh
}

// guess makes one program of a folder that holds several, and opens up libraries that are there alone.
func (plan Plan) guess(p Project) {
	var programs []int
	for i, entry := range plan {
		if !entry.Out && entry.IsProgram() {
			programs = append(programs, i)
		}
	}
	if p.guessed && len(programs) > 1 {
		plan.Choose(programs[0])
	}
	if !slices.ContainsFunc(plan, func(e Entry) bool { return e.Kind == Source || e.isObject() || e.Provides("main") }) {
		for i := range plan {
			plan[i].Whole = plan[i].IsArchive()
		}
	}
}

// Choose keeps in the link the program whose main is at index, and only the objects that it needs.
// It finds them as a linker would if they were all in one archive.
func (plan Plan) Choose(index int) {
	inputs := []linkmap.Input{{Files: plan[index].Product.Files}, {}}
	candidates := []int{index}
	for i, entry := range plan {
		if i == index || !entry.isObject() || entry.label != "" && entry.Out {
			continue
		}
		plan[i].Out, plan[i].Aside = true, "another program, with its own main"
		if !entry.IsProgram() {
			plan[i].Aside = "not needed by " + plan[index].Name
			member := entry.Product.Files[0]
			member.Member = entry.Name
			inputs[1].Files, candidates = append(inputs[1].Files, member), append(candidates, i)
		}
	}
	for _, entry := range plan { // A library may need an object too.
		if entry.Linked() && !entry.isObject() {
			inputs = append(inputs, linkmap.Input{Files: entry.Product.Files})
		}
	}
	for _, unit := range linkmap.Resolve(inputs, linkmap.Options{}).Units {
		i := slices.IndexFunc(candidates, func(i int) bool { return plan[i].Name == unit.File.Member })
		if unit.Input == 1 && unit.Taken {
			plan[candidates[i]].Out, plan[candidates[i]].Aside = false, ""
		}
	}
	plan[index].Out, plan[index].Aside = false, ""
}
