package inspect

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"linktutor/toolchain/build"
	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/text"
)

// Product is the file that an input gives the linker.
type Product struct {
	Steps   []build.Step   // what made it
	Files   []objfile.File // none if it could not be made or read
	Bytes   int
	Problem string // one line on why it has no files, or not all of them

	operand string          // how the link names it, or "" if it cannot go in one
	unasked map[string]bool // the library calls in it that its source does not name

	recipe string // what it was made by, and from which files, when
	reads  []string
	at     int
}

// Added says why a name is in the product, if its source did not ask for it.
func (p *Product) Added(s objfile.Symbol) (reason string, ok bool) {
	if s.Role == objfile.Needs && p.unasked[s.Bare] {
		return "the compiler or a system header called it to do the same job", true
	}
	return objfile.Added(s)
}

// produce makes and reads an input, unless nothing that it comes from has changed.
func (b *Bench) produce(ctx context.Context, in Input, level string) (*Product, error) {
	if in.Kind == SystemLibrary {
		return &Product{operand: in.Name}, nil
	}
	key, recipe := in.Name+" "+in.output, ""
	if in.Kind != OnDisk {
		recipe = fmt.Sprint(in.driver, in.flags, in.parts, level)
	}
	entry, _ := b.built.LoadOrStore(key, new(slot))
	last, _ := entry.(*slot)
	last.Lock()
	defer last.Unlock()
	if p := last.product; p != nil && p.recipe == recipe && b.isFresh(p) {
		return p, nil
	}
	last.product = nil
	started := time.Now()
	p := &Product{recipe: recipe, at: b.files.time()}
	var err error
	switch in.Kind {
	case Source:
		err = b.compile(ctx, p, in, level)
	case OnDisk:
		p.reads = []string{b.path(in.Name)}
		b.read(p, in.Name, in.label)
		if p.Problem == "" && len(p.Files) == 1 && p.Files[0].Stripped() && len(p.Files[0].Linkable()) == 0 {
			p.Problem = text.Line(p.Files[0].Label()) + " has no symbols: it is stripped, or defines nothing"
		}
	default:
		err = b.makeLibrary(ctx, p, in, level)
	}
	if err != nil {
		return nil, err
	}
	b.files.follow(started, p.reads...)
	last.product = p
	return p, nil
}

// isFresh reports whether making a product again would give the same. A build that failed did not
// list all that it read, so any change at all puts it out of date.
func (b *Bench) isFresh(p *Product) bool {
	if p.operand == "" {
		return p.at == b.files.time()
	}
	return b.files.unchangedSince(p.at, p.reads)
}

// slot holds an input's last product. It is locked while that is being made.
type slot struct {
	sync.Mutex
	product *Product
}

func (b *Bench) read(p *Product, operand, label string) {
	var err error
	if p.Files, err = objfile.Read(b.path(operand)); err != nil {
		p.Problem, _, _ = strings.Cut(strings.NewReplacer(b.Dir+"/", "", b.Out+"/", "").Replace(err.Error()), "\n")
	}
	if info, err := os.Stat(b.path(operand)); err == nil {
		p.Bytes = int(info.Size())
	}
	for i := range p.Files {
		if label != "" {
			p.Files[i].Path = label
		}
	}
	switch {
	case len(p.Files) > 0 && p.Files[0].Kind == objfile.Program:
		p.Problem = text.Line(filepath.Base(operand)) + " is a finished program, which cannot be linked again"
	case err == nil || len(p.Files) > 0 || errors.Is(err, objfile.ErrLTO) || errors.Is(err, objfile.ErrScript):
		p.operand = operand // The linker can use more than the map can read.
	}
}

// makeLibrary makes a library from its parts.
func (b *Bench) makeLibrary(ctx context.Context, p *Product, in Input, level string) error {
	library := filepath.Join(b.Out, in.output)
	var operands []string
	for _, part := range in.parts {
		made, err := b.produce(ctx, part, level)
		if err != nil {
			return err
		}
		p.Steps, p.reads = append(p.Steps, made.Steps...), append(p.reads, made.reads...)
		operands = append(operands, made.operand)
		if made.operand == "" {
			p.Problem = made.Problem
			return nil
		}
	}
	_ = os.Remove(library) // ar would keep the old members.
	args := slices.Concat(in.driver, []string{"rcs", library}, operands)
	if in.Kind == SharedLibrary {
		args = ccargs.Parse(in.driver, slices.Concat(in.flags, operands)).Into(library).Argv()
	}
	step, err := b.run(ctx, args, nil)
	p.Steps = append(p.Steps, step)
	if step.OK() {
		b.read(p, library, "")
	} else {
		p.Problem = text.Line(in.Name) + " could not be made"
	}
	return err
}
