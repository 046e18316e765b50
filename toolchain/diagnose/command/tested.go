package command

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// testedParts returns the parts of a script whose result the rest may act on. A function counts,
// since it may be called from such a part.
func testedParts(file *syntax.File) []syntax.Node {
	var parts []syntax.Node
	add := func(conditions []*syntax.Stmt) {
		for _, condition := range conditions {
			parts = append(parts, condition)
		}
	}
	for node := range syntax.Preorder(file) {
		switch node := node.(type) {
		case *syntax.IfClause:
			add(node.Cond)
		case *syntax.WhileClause:
			add(node.Cond)
		case *syntax.CmdSubst, *syntax.FuncDecl:
			parts = append(parts, node)
		case *syntax.BinaryCmd:
			next, _ := node.Y.Cmd.(*syntax.CallExpr)
			setsVariable := next != nil && len(next.Args) == 0
			if node.Op == syntax.OrStmt || node.Op == syntax.AndStmt && setsVariable {
				parts = append(parts, node.X)
			}
		}
	}
	return parts
}

func isWithin(parts []syntax.Node, at syntax.Pos) bool {
	return slices.ContainsFunc(parts, func(part syntax.Node) bool { return !part.Pos().After(at) && part.End().After(at) })
}
