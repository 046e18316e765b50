package diagnose

import "linktutor/toolchain/diagnose/command"

// misusedOutput: -o names a source file, which it would overwrite.
func (q *inquiry) misusedOutput() *verdict {
	c, ok := first(q.commands, func(c command.Command) bool { return c.Trusted() && isCode(c.Output) && c.BadOutput() != "" })
	if !ok {
		return nil
	}
	v := blame(Unknown, q.recipeOf(c), "`-o` names the file to write, and here that is `%s`, which %s.", c.Output, c.BadOutput())
	v.Stage, v.Symbol, v.Why = UnknownStage, c.Output, "The command itself is at fault."
	if !exists(c.Product("")) {
		v.note("There is no %s now: a linker removes its output when it fails.", c.Output)
	}
	return v.fix("Put the name of the file to make after `-o`, as in `-o app`, and list the sources apart from it.")
}
