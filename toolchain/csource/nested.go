package csource

import (
	"slices"
	"strings"
)

// statementWords can stand where a definition has its type or its name.
var statementWords = strings.Fields("if else for while do switch catch return new constexpr")

// findNested records each "TYPE NAME(...) {" in the body of outer.
func (p *parser) findNested(outer Entity, body statement) {
	isName := func(t token) bool { return t.isWord() && !slices.Contains(statementWords, t.text) }
	var opened []int
	for i, t := range body {
		if t.text == "(" {
			opened = append(opened, i)
		}
		if t.text != ")" || len(opened) == 0 {
			continue
		}
		name := opened[len(opened)-1] - 1
		opened = opened[:len(opened)-1]
		if name > 0 && i+1 < len(body) && body[i+1].text == "{" && isName(body[name]) && (isName(body[name-1]) || slices.Contains([]string{"*", "&", "::"}, body[name-1].text)) {
			p.outline.Nested = append(p.outline.Nested, body.entity(Function, name, Entity{Scope: []string{outer.Name}, Defines: true}))
		}
	}
}
